"""All results of an evaluation together: as one HTML page, or as a folder with every format."""

import base64
from collections.abc import Collection, Mapping, Sequence
from html import escape
from itertools import groupby
from os import PathLike
from pathlib import Path

from explorer.evaluation.catalogue import EXPERIMENTS
from explorer.evaluation.figures import Figure
from explorer.evaluation.trial import Result
from explorer.export import figures, page
from explorer.export.tables import write_tables
from explorer.files import replacing
from explorer.progress import Progress

REPORT = "report.html"
_TITLE = "Thesaurus Explorer: evaluation"
_INTERVALS = (
    "Under each score are its 95% bootstrap interval over the test nouns, and n, the number of "
    "cases. An empty cell had no cases."
)
_Drawings = Mapping[tuple[str, str], bytes]


def write_report(
    results: Sequence[Result], path: str | PathLike[str], *, progress: Progress | None = None
) -> None:
    """One HTML file that needs no other."""
    _write(_page(results, _draw(results, {"svg"}, progress or Progress())), Path(path))


def write_folder(
    results: Sequence[Result],
    folder: str | PathLike[str],
    *,
    figure_formats: Collection[str] = ("svg",),
    decimal_comma: bool = True,
    progress: Progress | None = None,
) -> None:
    """The report, all tables in one .xlsx, .tex and .md, a CSV for each, and the figures."""
    folder, progress = Path(folder), progress or Progress()
    drawings = _draw(results, {"svg", *figure_formats}, progress)
    progress.stage("Writing the files")
    _write(_page(results, drawings), folder / REPORT)
    tables = [result.table for result in results if not result.missing]
    for suffix in ("xlsx", "tex", "md") * bool(tables):
        write_tables(tables, folder / f"tables.{suffix}")
    for table in tables:
        write_tables(table, folder / f"{table.name}.csv", decimal_comma=decimal_comma)
    for (name, form), content in drawings.items():
        if form in figure_formats:
            _write(content, folder / "figures" / f"{name}.{form}")


def _write(content: bytes, path: Path) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content)


def _draw(results: Sequence[Result], forms: Collection[str], progress: Progress) -> _Drawings:
    wanted = [figure for result in results for figure in result.figures]
    progress.stage("Drawing the figures", len(wanted))
    drawings: dict[tuple[str, str], bytes] = {}
    for figure in wanted:
        drawings |= {(figure.name, form): figures.render(figure, form) for form in forms}
        progress.advance()
    return drawings


def _page(results: Sequence[Result], drawings: _Drawings) -> bytes:
    contents, sections = [], []
    for group, members in groupby(results, lambda result: EXPERIMENTS[result.name].group):
        listed = list(members)
        links = (f'<a href="#{r.name}">{escape(EXPERIMENTS[r.name].title)}</a>' for r in listed)
        contents.append(f"<dt>{escape(group)}</dt><dd>{' · '.join(links)}</dd>\n")
        sections += [f"<h2>{escape(group)}</h2>\n", *(_section(r, drawings) for r in listed)]
    top = f"<h1>{_TITLE}</h1>\n<p>{_INTERVALS}</p>\n<nav><dl>\n{''.join(contents)}</dl></nav>\n"
    return page.document(_TITLE, top + "".join(sections)).encode()


def _section(result: Result, drawings: _Drawings) -> str:
    def image(figure: Figure) -> str:
        content = base64.b64encode(drawings[figure.name, "svg"]).decode()
        return f'<img alt="{escape(figure.title)}" src="data:image/svg+xml;base64,{content}">\n'

    if result.missing:
        body = f"<h3>{escape(result.table.title)}</h3>\n<p>Not run. {escape(result.missing)}</p>\n"
    else:
        body = page.table(result.table) + "".join(map(image, result.figures[:1]))
    more = (
        f"<details><summary>{escape(figure.part)}</summary>{image(figure)}</details>\n"
        for figure in result.figures[1:]
    )
    return f'<section id="{result.name}">\n{body}{"".join(more)}</section>\n'
