"""Tables and word lists as users save them: CSV, TSV, semicolons or XLSX."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import polars as pl

from explorer.errors import InputError
from explorer.files import decode

MAX_TITLE_ROWS = 100
MAX_COLUMNS = 1000
MAX_FILE_BYTES = 256 << 20  # for word lists and review sheets
MAX_WORKBOOK_BYTES = 1 << 30  # unpacked
MAX_WORKBOOK_CELLS = 30_000_000

_SEPARATORS = "\t;,|"
_WORD_HEADINGS = {"word", "words", "headword", "headwords", "woorden", "lemmas"}
# These are nouns in their own right, so they are headings only beside other headings.
_NOUN_HEADINGS = {"woord", "trefwoord", "lemma", "noun", "term"}
_NUMBER = re.compile(r"[-+]?[\d.,\s]+%?")
_BULLET = re.compile(r"^(?:[-*•–]|\d+[.)])\s+")
_COUNTED = re.compile(r"^\d+\s+(?=\D)|(?<=\D)\s+\d+$")


def read_file(path: Path) -> bytes:
    """The bytes of a word list or review sheet."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from error
    if len(data) > MAX_FILE_BYTES:
        raise InputError(path, f"larger than the limit of {MAX_FILE_BYTES >> 20} MB")
    return data


def has_header(head: bytes, columns: Sequence[str]) -> bool:
    """Whether the start of a text file holds a row that names all of `columns`."""
    text = head.decode("utf-8", "ignore").replace("\ufeff", "").replace("\0", "")
    return _find_header(_unix_lines(text), columns) is not None


def read_table(
    data: bytes,
    name: str | Path,
    columns: Sequence[str],
    *,
    optional: Sequence[str] = (),
    encoding: str = "utf-8",
) -> pl.DataFrame:
    """The named columns as trimmed text (null where empty), and each row's `line` in the file.

    Headings match in any order and letter case. Titles above the header, empty rows, repeated
    headers and other columns are left out. An `optional` column that is absent is all null.
    """
    if _is_workbook(data, name):
        tables = [table for sheet in _sheets(data, name) if (table := _sheet_table(sheet, columns))]
    else:
        table = _text_table(_unix_lines(decode(data, name, encoding=encoding)), name, columns)
        tables = [table] if table else []
    if not tables:
        raise InputError(name, f"no header row with the columns {', '.join(columns)}")
    return pl.concat(_select(header, body, name, columns, optional) for header, body in tables)


def read_words(path: Path, *, encoding: str = "utf-8") -> list[str]:
    """The words of a text file, or of a workbook's first filled sheet. See `parse_words`."""
    data = read_file(path)
    if _is_workbook(data, path):
        sheet = next(_sheets(data, path), pl.DataFrame({"line": []}))
        rows = [[cell or "" for cell in row] for row in sheet.drop("line").iter_rows()]
        words = _words(rows, in_columns=True)
    else:
        words = parse_words(decode(data, path, encoding=encoding), name=path)
    if not words:
        raise InputError(path, "there are no words in this file")
    return words


def parse_words(text: str, *, name: str | Path = "The word list") -> list[str]:
    """Words in their order, each once: one a line, between commas, or a table's `word` column.

    Bullets, numbering, frequencies and lines that begin with # are left out.
    """
    text = _unix_lines(decode(text.encode(errors="replace"), name))
    if "\0" in text:
        raise InputError(name, "this is not plain text; save it as UTF-8, or choose its encoding")
    lines = [line for line in text.split("\n") if not line.lstrip().startswith(("#", "sep="))]
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    rows = [_cells(line, separator) for line in lines if line.strip()]
    if len(rows) == 1 and len(rows[0]) == 1 and len(rows[0][0].split()) > 2:
        rows = [rows[0][0].split()]
    return _words(rows, in_columns=separator == "\t")


def _words(rows: Iterable[Sequence[str]], *, in_columns: bool) -> list[str]:
    filled = [cells for row in rows if any(cells := [cell.strip() for cell in row])]
    if heading := _word_heading(filled):
        top, column = heading
        found = [row[column] for row in filled[top + 1 :] if row[column:] and row != filled[top]]
    else:
        texts = [[cell for cell in row if cell and not _NUMBER.fullmatch(cell)] for row in filled]
        width = 1 if in_columns and len(texts) > 1 else None
        found = [cell for row in texts for cell in row[:width]]
    words = (" ".join(_COUNTED.sub("", _BULLET.sub("", word)).split()) for word in found)
    return list(dict.fromkeys(filter(None, words)))


def _word_heading(rows: Sequence[Sequence[str]]) -> tuple[int, int] | None:
    """The row and column of the heading above the words, if they have one."""
    for top, row in enumerate(rows[: min(MAX_TITLE_ROWS, len(rows) - 1)]):
        cells = [cell for cell in row if cell]
        headings = _WORD_HEADINGS | _NOUN_HEADINGS if len(cells) > 1 else _WORD_HEADINGS
        for column, cell in enumerate(row):
            if _heading(cell) in headings:
                return top, column
        if not any(" " in cell or ":" in cell for cell in cells):
            break  # not a title, so the words have begun
    return None


def _unix_lines(text: str) -> str:
    return re.sub(r"\r+\n?", "\n", text) if "\r" in text else text


def _heading(cell: str | None) -> str:
    return " ".join((cell or "").replace("_", " ").casefold().split()).strip("#:* ")


def _names_all(cells: Iterable[str | None], columns: Sequence[str]) -> bool:
    return {_heading(cell) for cell in cells} >= {_heading(column) for column in columns}


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return [line]


def _find_header(text: str, columns: Sequence[str]) -> tuple[int, int, str, list[str]] | None:
    """The header's line number, the offset after it, its separator and its cells."""
    for number, line in enumerate(islice(re.finditer(r".*\n?", text), MAX_TITLE_ROWS), 1):
        for separator in _SEPARATORS + " ":
            cells = _cells(line[0].rstrip("\n"), separator)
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


def _is_workbook(data: bytes, name: str | Path) -> bool:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(name, "this is an old or password-protected workbook; save it as .xlsx")
    return data.startswith(b"PK\x03\x04")


def _sheets(data: bytes, name: str | Path) -> Iterator[pl.DataFrame]:
    """Each filled sheet as text, with its row numbers under `line`."""
    import fastexcel

    try:
        _check_workbook_size(data, name)
        workbook = fastexcel.read_excel(data)
        for title in workbook.sheet_names:
            sheet = workbook.load_sheet(title, header_row=None, skip_rows=0, dtypes="string")
            if sheet.width:
                cells = sheet.to_polars().select(pl.all().str.normalize("NFC"))
                yield cells.with_row_index("line", 1)
    except (fastexcel.FastExcelError, zipfile.BadZipFile) as error:
        raise InputError(name, "this is not a workbook, or it is damaged") from error


def _check_workbook_size(data: bytes, name: str | Path) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_WORKBOOK_BYTES:
            raise InputError(name, f"unpacks to over {MAX_WORKBOOK_BYTES >> 30} GB; save it as CSV")
        for member in archive.namelist():
            if not re.fullmatch(r"xl/worksheets/[^/]+\.xml", member):
                continue
            # A sheet is loaded as a full rectangle, so one far-off cell could fill the memory.
            with archive.open(member) as sheet:
                corner = re.search(rb'dimension ref="\w+:([A-Z]+)(\d+)"', sheet.read(4096))
            if corner:
                width = sum((c - 64) * 26**i for i, c in enumerate(reversed(corner[1])))
                if width * int(corner[2]) > MAX_WORKBOOK_CELLS:
                    cause = f"a sheet spans over {MAX_WORKBOOK_CELLS:,} cells; save it as CSV"
                    raise InputError(name, cause)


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
) -> pl.DataFrame:
    headings = [_heading(cell) for cell in header]
    cells = []
    for column in (*columns, *optional):
        places = [i for i, heading in enumerate(headings, 1) if heading == _heading(column)]
        if len(places) > 1:
            raise InputError(name, f"the header has two columns called '{column}'")
        cell = pl.nth(places[0]).str.strip_chars() if places else pl.lit(None, pl.String)
        cells.append(pl.when(cell != "").then(cell).alias(column))
    table = body.select(*cells, pl.col("line").cast(pl.Int64))
    filled = pl.any_horizontal(pl.exclude("line").is_not_null())
    repeats_header = pl.all_horizontal(
        pl.col(column).eq_missing(header[headings.index(_heading(column))].strip())
        for column in columns
    )
    return table.filter(filled & ~repeats_header)
