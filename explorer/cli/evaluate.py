"""`evaluate`: score the models against the wordnet, or redo both studies."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from explorer.cli.options import EncodingOption, FormatOption, with_thesaurus
from explorer.cli.output import Format, print_table, terminal_progress, warn
from explorer.errors import ExplorerError, StorageError
from explorer.tables import Cell, Estimate, Table, cell_text
lazy from explorer import evaluation
lazy from explorer.curation.project import Project
lazy from explorer.export.report import REPORT, write_folder
lazy from explorer.index import Index
lazy from explorer.sheets import read_words

if TYPE_CHECKING:
    from explorer.evaluation import Result
    from explorer.thesaurus import Thesaurus

app = typer.Typer()
_ROWS_PRINTED = 30


class FigureFormat(StrEnum):
    SVG = "svg"
    PDF = "pdf"
    PNG = "png"


@app.command()
@with_thesaurus
def evaluate(
    thesaurus: Thesaurus,
    output: Annotated[Path, typer.Option("-o", "--output", help="A folder for the results.")],
    everything: Annotated[
        bool, typer.Option("--all", help="Also redo both studies, and rank all combinations.")
    ] = False,
    only: Annotated[
        list[str] | None,
        typer.Option(help="Run just this experiment, or those of plas or heylen. Repeatable."),
    ] = None,
    model: Annotated[
        list[str] | None,
        typer.Option(help="A model to score. Repeatable.", show_default="every model"),
    ] = None,
    k: Annotated[
        list[int] | None, typer.Option("-k", help="Score this many neighbours besides 1 and 5.")
    ] = None,
    words: Annotated[
        Path | None, typer.Option(help="Your own test words, in place of the frequency bands.")
    ] = None,
    other_index: Annotated[
        Path | None, typer.Option(help="The index of a second corpus, to set beside the first.")
    ] = None,
    additions: Annotated[
        Path | None, typer.Option(help="A project whose additions are to count as gold.")
    ] = None,
    figures: Annotated[
        list[FigureFormat] | None,
        typer.Option(help="A format for figures. Repeatable.", show_default="svg"),
    ] = None,
    decimal_comma: Annotated[
        bool, typer.Option("--decimal-comma/--decimal-point", help="How CSV writes numbers.")
    ] = True,
    form: FormatOption = Format.TEXT,
    encoding: EncodingOption = "utf-8",
) -> None:
    """Score the models against the wordnet, and write tables, figures and a report."""
    options = evaluation.Options(
        k=k or (),
        words=read_words(words, encoding=encoding) if words else (),
        models=model or (),
        other_index=other_index,
        additions=additions is not None,
    )
    if other_index:
        Index.open(other_index)  # A wrong path should fail before the work, not midway.
    if additions:
        thesaurus = _with_additions(thesaurus, additions)
    names = [*(evaluation.EXPERIMENTS if everything else ()), *(only or ())] or evaluation.QUICK
    _prepare(output)
    with terminal_progress() as progress:
        results = evaluation.evaluate(thesaurus, names, options, progress=progress)
        done = [result for result in results if not result.missing]
        if not done:
            raise ExplorerError(results[0].missing)
        write_folder(
            results,
            output,
            figure_formats=figures or ["svg"],
            decimal_comma=decimal_comma,
            progress=progress,
        )
    for result in results:
        if result.missing:
            warn(f"{result.name} was not run. {result.missing}")
        for caveat in result.caveats:
            warn(f"{result.name} is incomplete. {caveat}")
    if form is Format.TEXT:
        print_table(_glimpse(done[0].table, output / REPORT))
    else:
        print_table(_every_score(done), form)


def _with_additions(thesaurus: Thesaurus, path: Path) -> Thesaurus:
    with Project.open(path, create=False) as project:
        return thesaurus.with_wordnet(project.extend(thesaurus.wordnet))


def _prepare(folder: Path) -> None:
    """A folder that cannot be made should fail before the work, not after it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot make the folder {folder}: {error.strerror}.") from error


def _glimpse(table: Table, report: Path) -> Table:
    rows = [
        [cell_text(cell) if isinstance(cell, Estimate) else cell for cell in row]
        for row in table.rows[:_ROWS_PRINTED]
    ]
    return replace(table, rows=rows, note=f"\nAll results, with intervals and n: {report}")


def _every_score(results: Sequence[Result]) -> Table:
    def label(row: Sequence[Cell], table: Table) -> str:
        return " · ".join(map(str, row[: table.estimates[0]]))

    rows = [
        (table.name, label(row, table), column, float(cell), cell.low, cell.high, cell.n)
        for table in (result.table for result in results)
        for row in table.rows
        for column, cell in zip(table.columns, row, strict=True)
        if isinstance(cell, Estimate)
    ]
    return Table(["experiment", "row", "column", "score", "low", "high", "n"], rows)
