"""Tables whose columns are found by their headings."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

import polars as pl

from explorer.errors import InputError
from explorer.files import decode
from explorer.sheets.text import (
    MAX_TITLE_ROWS,
    SEPARATORS,
    as_heading,
    split_line,
    unix_lines,
)
from explorer.sheets.workbooks import filled_sheets, is_workbook

MAX_COLUMNS = 1000


def has_header(head: str, columns: Sequence[str]) -> bool:
    """Whether the start of a text file holds a row that names all of `columns`."""
    return _find_header(unix_lines(head.replace("\ufeff", "")), columns) is not None


def read_table(
    data: bytes,
    name: str | Path,
    columns: Sequence[str],
    *,
    optional: Sequence[str] = (),
    empty: str | None = None,
    encoding: str = "utf-8",
) -> pl.DataFrame:
    """The named columns as trimmed text (`empty` where empty), and each row's `line`.

    Headings match in any order and letter case. Titles above the header, empty rows, repeated
    headers and other columns are left out. An `optional` column that is absent is all null.
    """
    if is_workbook(data, name):
        tables = [
            table for sheet in filled_sheets(data, name) if (table := _sheet_table(sheet, columns))
        ]
    else:
        table = _text_table(unix_lines(decode(data, name, encoding=encoding)), name, columns)
        tables = [table] if table else []
    if not tables:
        raise InputError(name, f"no header row with the columns {', '.join(columns)}")
    return pl.concat(
        _select(header, body, name, columns, optional, empty) for header, body in tables
    )


def _names_all(cells: Iterable[str | None], columns: Sequence[str]) -> bool:
    return {as_heading(cell) for cell in cells} >= {as_heading(column) for column in columns}


def _find_header(text: str, columns: Sequence[str]) -> tuple[int, int, str, list[str]] | None:
    """The header's line number, the offset after it, its separator and its cells."""
    for number, line in enumerate(islice(re.finditer(r".*\n?", text), MAX_TITLE_ROWS), 1):
        for separator in SEPARATORS + " ":
            cells = split_line(line[0].rstrip("\n"), separator)
            if len(cells) <= MAX_COLUMNS and _names_all(cells, columns):
                return number, line.end(), separator, cells
    return None


def _text_table(
    text: str, name: str | Path, columns: Sequence[str]
) -> tuple[list[str], pl.DataFrame] | None:
    if not (found := _find_header(text, columns)):
        return None
    number, offset, separator, header = found
    body = text[offset:]
    rows = None
    if '"' in body or separator == " ":
        rows = _quoted_rows(body, separator, name, number + 1)
    if rows is None:
        lines = pl.Series("cells", [body]).str.split("\n").explode().to_frame()
        rows = lines.select(pl.col("cells").str.split(separator)).with_row_index("line", number + 1)
    surplus = pl.col("cells").list.slice(len(header)).list.join("").str.strip_chars() != ""
    wide = rows.filter(pl.col("cells").list.len() > len(header)).filter(surplus)
    if wide.height:
        cause = f"more cells than the header has; put quotes around text that holds '{separator}'"
        raise InputError(name, cause, wide["line"][0])
    cells = (
        pl.col("cells").list.get(i, null_on_oob=True).alias(str(i)) for i in range(len(header))
    )
    return header, rows.select("line", *cells)


def _quoted_rows(body: str, separator: str, name: str | Path, first: int) -> pl.DataFrame | None:
    """Rows under CSV's quoting rules; None for tab-separated text whose quotes are just text."""
    reader = csv.reader(io.StringIO(body), delimiter=separator, skipinitialspace=True, strict=True)
    lines, rows = [first], []
    try:
        for row in reader:
            if separator == "\t" and "\t" in "".join(row):
                return None
            rows.append("\0".join(row))  # polars takes strings far faster than lists
            lines.append(first + reader.line_num)
    except csv.Error as error:
        if separator == "\t":
            return None
        cause = f"a quotation mark is not closed, or text follows it ({error})"
        raise InputError(name, cause, lines[-1]) from error
    frame = pl.DataFrame([lines[:-1], rows], {"line": pl.UInt32, "cells": pl.String}, orient="col")
    return frame.with_columns(pl.col("cells").str.split("\0"))


def _sheet_table(
    sheet: pl.DataFrame, columns: Sequence[str]
) -> tuple[list[str], pl.DataFrame] | None:
    for line, *cells in sheet.head(MAX_TITLE_ROWS).iter_rows():
        if _names_all(cells, columns):
            return cells, sheet.slice(line)
    return None


def _select(
    header: Sequence[str],
    body: pl.DataFrame,
    name: str | Path,
    columns: Sequence[str],
    optional: Sequence[str],
    empty: str | None,
) -> pl.DataFrame:
    headings = [as_heading(cell) for cell in header]
    cells = []
    for column in (*columns, *optional):
        places = [i for i, heading in enumerate(headings, 1) if heading == as_heading(column)]
        if len(places) > 1:
            raise InputError(name, f"the header has two columns called '{column}'")
        cell = pl.nth(places[0]).str.strip_chars() if places else pl.lit(None, pl.String)
        cells.append(pl.when(cell != "").then(cell).alias(column))
    table = body.select(*cells, pl.col("line").cast(pl.Int64))
    filled = pl.any_horizontal(pl.exclude("line").is_not_null())
    repeats_header = pl.all_horizontal(
        pl.col(column).eq_missing(header[headings.index(as_heading(column))].strip())
        for column in columns
    )
    present = [column for column in (*columns, *optional) if as_heading(column) in headings]
    table = table.filter(filled & ~repeats_header)
    return table if empty is None else table.with_columns(pl.col(present).fill_null(empty))
