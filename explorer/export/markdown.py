"""Markdown pipe tables."""

import re
from collections.abc import Iterable, Sequence

from explorer.tables import Cell, Estimate, Table, cell_text


def render(tables: Sequence[Table]) -> str:
    return "\n".join(map(_table, tables))


def _table(table: Table) -> str:
    rules = ["---:" if table.is_numeric(x) else "---" for x in range(len(table.columns))]
    lines = [_line(map(_escape, table.columns)), _line(rules)]
    lines += [_line(map(_cell, row)) for row in table.rows]
    blocks = [
        table.title and f"## {_escape(table.title)}",
        "\n".join(lines),
        _escape(table.note),
        "\n".join(f"- {_escape(key)}: {_escape(value)}" for key, value in table.about.items()),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _cell(cell: Cell) -> str:
    if isinstance(cell, Estimate):
        return f"{cell_text(cell)} ({cell.interval}; n={cell.n})"
    return _escape(cell_text(cell))


def _escape(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&#~$]", r"\\\g<0>", " ".join(text.split()))
