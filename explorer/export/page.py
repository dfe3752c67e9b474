"""The pieces of a self-contained HTML page."""

from collections.abc import Mapping
from html import escape

from explorer.tables import Cell, Estimate, Table, cell_text

_STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; color: #1d2329; background: #fff;
       max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 3rem; border-bottom: 1px solid #c8ced4 }
h3 { margin: 2rem 0 .5rem }
img { max-width: 100% }
.scroll { overflow: auto; max-height: 48rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th { position: sticky; top: 0; background: #eef1f4; vertical-align: bottom }
th, td { padding: .25rem .7rem; text-align: left; border-bottom: 1px solid #e1e5e9 }
.number { text-align: right; white-space: nowrap }
th.number { white-space: normal }
small, .about { color: #59636e; font-size: 12px }
small { display: block }
@media print { .scroll { max-height: none } }
"""


def document(title: str, body: str) -> str:
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n</head>\n"
        f"<body>\n{body}</body>\n</html>\n"
    )


def table(table: Table) -> str:
    kinds = [' class="number"' if table.is_numeric(x) else "" for x in range(len(table.columns))]
    head = "".join(
        f"<th{kind}>{escape(name)}</th>" for kind, name in zip(kinds, table.columns, strict=True)
    )
    body = "".join(
        "<tr>"
        + "".join(f"<td{kind}>{_cell(cell)}</td>" for kind, cell in zip(kinds, row, strict=True))
        + "</tr>\n"
        for row in table.rows
    )
    return (
        f'<h3>{escape(table.title)}</h3>\n<div class="scroll"><table>\n'
        f"<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody>\n</table></div>\n"
        f"<p>{escape(table.note)}</p>\n{about(table.about)}"
    )


def about(provenance: Mapping[str, str]) -> str:
    lines = "<br>".join(escape(f"{key}: {value}") for key, value in provenance.items())
    return f'<p class="about">{lines}</p>\n'


def _cell(cell: Cell) -> str:
    if isinstance(cell, Estimate):
        return f"{cell_text(cell)}<small>{cell.interval}, n={cell.n}</small>"
    return escape(cell_text(cell))
