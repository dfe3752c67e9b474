"""LaTeX with booktabs: a document that compiles as it is, whose tables can be lifted out."""

import re
from collections.abc import Iterable, Iterator, Sequence

from explorer.tables import Cell, Estimate, Table, cell_text

_PREAMBLE = r"""\documentclass[10pt]{article}
\usepackage[a4paper,landscape,margin=15mm]{geometry}
\usepackage[T1]{fontenc}
\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
\usepackage{array,booktabs}
\setlength{\parindent}{0pt}
\newcommand{\estimate}[3]{\begin{tabular}[t]{@{}r@{}}#1\\[-3pt]{\tiny #2, $n$=#3}\end{tabular}}
"""
_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    # After \\ a bracket or star would be read as its argument.
    | {sign: f"{{{sign}}}" for sign in "[]*"}
    | {
        "\\": r"\textbackslash{}",
        "−": "$-$",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "`": r"\textasciigrave{}",
    }
)
# Widths are in characters.
_PAGE, _GAP, _ESTIMATE, _WRAP = 160, 3, 15, 45
_LINES = 38


def render(tables: Sequence[Table]) -> str:
    body = "\n".join(map(_table, tables))
    return f"{_PREAMBLE}{_stand_ins(body)}\\begin{{document}}\n\n{body}\n\\end{{document}}\n"


def _stand_ins(body: str) -> str:
    """pdfLaTeX stops at a character that it has no glyph for: let it print the number instead."""
    return "".join(
        rf"\ifdefined\DeclareUnicodeCharacter\ifcsname u8:\detokenize{{{sign}}}\endcsname\else"
        rf"\DeclareUnicodeCharacter{{{ord(sign):04X}}}{{(U+{ord(sign):04X})}}\fi\fi" + "\n"
        for sign in sorted(set(body))
        if ord(sign) > 0xFF
    )


def _table(table: Table) -> str:
    """A float on each page. longtable would need a second run to line up its columns."""
    widths = [_width(table, x) for x in range(len(table.columns))]
    layouts = [_layout(table, x, width) for x, width in enumerate(widths)]
    parts = [
        _tabular([table.columns, *rows], columns, layouts)
        for columns in _pages(table, widths)
        for rows in _rows_per_page(table)
    ]
    caption = f"\\caption{{{_escape(table.title)}}}\\medskip\n" if table.title else ""
    continued = f"{_escape(table.title)} (continued)\\par\\medskip\n"
    remarks = [table.note, "; ".join(f"{key}: {value}" for key, value in table.about.items())]
    small = "".join(f"{_escape(remark)}\\par\n" for remark in remarks if remark)
    return "".join(
        f"\\begin{{table}}[!ht]\n\\centering\\small\n{continued if at else caption}{part}"
        f"\\par\\medskip\\scriptsize\\raggedright\n{small}\\end{{table}}\n\\clearpage\n"
        for at, part in enumerate(parts)
    )


def _rows_per_page(table: Table) -> Iterator[list[Sequence[Cell]]]:
    page: list[Sequence[Cell]] = []
    used = 0.0
    for row in table.rows:
        lines = max(1.8 if isinstance(c, Estimate) else len(cell_text(c)) // _WRAP + 1 for c in row)
        if page and used + lines > _LINES:
            yield page
            page, used = [], 0
        page.append(row)
        used += lines
    yield page


def _width(table: Table, x: int) -> int:
    cells = (_ESTIMATE if x in table.estimates else len(cell_text(row[x])) for row in table.rows)
    return max(len(table.columns[x]), max(cells, default=0))


def _pages(table: Table, widths: Sequence[int]) -> Iterator[list[int]]:
    """Groups of columns that fit the page. Each repeats the columns that name the rows."""
    labels = list(range(min(table.estimates, default=1) or 1))[:3]
    page = list(labels)
    for x in range(len(labels), len(widths)):
        if sum(min(widths[at], _WRAP) + _GAP for at in [*page, x]) > _PAGE and page != labels:
            yield page
            page = list(labels)
        page.append(x)
    yield page


def _layout(table: Table, x: int, width: int) -> str:
    if width > _WRAP:
        return rf">{{\raggedright\arraybackslash}}p{{{_WRAP // 2}em}}"
    return "r" if table.is_numeric(x) else "l"


def _tabular(rows: Iterable[Sequence[Cell]], columns: Sequence[int], layouts: Sequence[str]) -> str:
    layout = "".join(layouts[x] for x in columns)
    head, *body = (_row(row[x] for x in columns) for row in rows)
    return (
        f"\\begin{{tabular}}{{{layout}}}\n\\toprule\n{head}\\midrule\n"
        f"{''.join(body)}\\bottomrule\n\\end{{tabular}}\n"
    )


def _row(cells: Iterable[Cell]) -> str:
    return " & ".join(map(_cell, cells)) + " \\\\\n"


def _cell(cell: Cell) -> str:
    if isinstance(cell, Estimate):
        return rf"\estimate{{{cell_text(cell)}}}{{{cell.interval}}}{{{cell.n}}}"
    return _escape(cell_text(cell))


def _escape(text: str) -> str:
    text = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text).translate(_ESCAPES)
    # Doubled hyphens, commas and apostrophes would fuse into dashes and quotation marks.
    return re.sub(r"([-,'])(?=\1)", r"\1{}", text)
