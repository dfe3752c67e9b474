"""XLSX: a sheet per table with its header in row 1, and a last sheet that says what each is."""

import io
import re
from collections.abc import Sequence
from pathlib import Path

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from explorer.errors import ExplorerError
from explorer.tables import Cell, Table, cell_text

_ABOUT = "About"
_MAX_ROWS, _MAX_TEXT, _MAX_SHEET_NAME = 1_048_575, 32_767, 31


def write_workbook(tables: Sequence[Table], path: Path) -> None:
    names = _sheet_names(tables)
    # In memory, a full disk is our own write's OSError and no scratch files are left behind.
    content = io.BytesIO()
    with Workbook(content, {"in_memory": True, "nan_inf_to_errors": True}) as book:
        for name, table in zip(names, tables, strict=True):
            _add_sheet(book, name, table.flat())
        _add_sheet(book, _ABOUT, _about(names, tables))
    path.write_bytes(content.getvalue())


def _sheet_names(tables: Sequence[Table]) -> list[str]:
    # Excel keeps "History" for itself.
    taken, names = {_ABOUT.lower(), "history"}, []
    for table in tables:
        stem = re.sub(r"[\[\]:*?/\\'\x00-\x1f]", " ", table.name or table.title).strip() or "Table"
        name, copy = stem[:_MAX_SHEET_NAME], 0
        while name.lower() in taken:
            copy += 1
            name = f"{stem[: _MAX_SHEET_NAME - 4]} {copy}"
        taken.add(name.lower())
        names.append(name)
    return names


def _about(names: Sequence[str], tables: Sequence[Table]) -> Table:
    keys = list(dict.fromkeys(key for table in tables for key in table.about))
    rows = [
        [name, table.title, *map(table.about.get, keys), table.note]
        for name, table in zip(names, tables, strict=True)
    ]
    return Table(["sheet", "title", *keys, "note"], rows)


def _add_sheet(book: Workbook, name: str, table: Table) -> None:
    if len(table.rows) > _MAX_ROWS:
        raise ExplorerError(f"An Excel sheet holds {_MAX_ROWS:,} rows; export '{name}' as CSV.")
    sheet = book.add_worksheet(name)
    sheet.set_row(0, None, book.add_format({"bold": True}))
    for y, row in enumerate([table.columns, *table.rows]):
        for x, cell in enumerate(row):
            _write(sheet, y, x, cell)
    for x, column in enumerate(table.columns):
        widest = max((len(cell_text(row[x])) for row in table.rows[:200]), default=0)
        sheet.set_column(x, x, min(max(widest + 2, len(column) + 4), 70))
    sheet.freeze_panes(1, 0)
    if table.rows:
        sheet.autofilter(0, 0, len(table.rows), len(table.columns) - 1)


def _write(sheet: Worksheet, y: int, x: int, cell: Cell) -> None:
    if cell is None or cell == "":
        return
    if not isinstance(cell, str):
        sheet.write_number(y, x, cell)
    elif len(cell) > _MAX_TEXT:
        raise ExplorerError(f"Row {y} has a text too long for an Excel cell; export it as CSV.")
    elif cell.startswith("<r>"):
        # XlsxWriter would take this for its own markup and store it unescaped.
        sheet.write_rich_string(y, x, cell[0], cell[1], cell[2:])
    else:
        sheet.write_string(y, x, cell)
