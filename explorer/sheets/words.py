"""Word lists as users type, paste or save them."""

import csv
import re
from collections.abc import Iterable, Sequence
from itertools import dropwhile
from pathlib import Path

import polars as pl

from explorer.errors import EncodingError, InputError
from explorer.files import decode
from explorer.sheets.text import (
    MAX_TITLE_ROWS,
    SEPARATORS,
    as_heading,
    read_file,
    split_line,
    unix_lines,
)
from explorer.sheets.workbooks import filled_sheets, is_workbook

_WORD_HEADINGS = {"word", "words", "headword", "headwords", "woorden", "lemmas"}
# These are nouns in their own right, so they are headings only beside other headings.
_NOUN_HEADINGS = {"woord", "trefwoord", "lemma", "noun", "term"}
_TOTALS = {"total", "totals", "grand total", "sum", "totaal", "eindtotaal", "som"}
_NOT_WORDS = ("#", "sep=", "```")
_COUNT = re.compile(r"[0-9]{1,18}")
_NUMBER = re.compile(r"[-+]?[\d.,\s]+%?")
_BULLET = re.compile(r"^(?:[-*•–]|\d+[.)])\s+")
_COUNTED = re.compile(r"^\d+\s+(?=\D)|(?<=\D)\s+\d+$")


def read_words(path: Path, *, encoding: str = "utf-8") -> list[str]:
    """The words of a text file, or of a workbook's first filled sheet. See `parse_words`."""
    data = read_file(path)
    if is_workbook(data, path):
        sheet = next(filled_sheets(data, path), pl.DataFrame({"line": []}))
        rows = [[cell or "" for cell in row] for row in sheet.drop("line").iter_rows()]
        words = _words(rows, in_columns=True)
    else:
        words = parse_words(decode(data, path, encoding=encoding), name=path)
    if not words:
        raise InputError(path, "there are no words in this file")
    return words


def parse_words(text: str, *, name: str | Path = "The word list") -> list[str]:
    """Words in their order, each once: one a line, between commas, or a table's `word` column.

    Titles, bullets, numbering, frequencies, a total and lines that begin with # are left out.
    """
    text = unix_lines(decode(text.encode(errors="replace"), name))
    if "\0" in text:
        raise EncodingError(name, "plain")
    lines = [line for line in text.split("\n") if not line.lstrip().startswith(_NOT_WORDS)]
    separator = max(SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    try:
        spanning = (f"{line}\n" for line in lines)
        rows = list(csv.reader(spanning, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # A stray quotation mark must not swallow the lines after it.
        rows = [split_line(line, separator) for line in lines]
    rows = [row for row in rows if "".join(row).strip()]
    if len(rows) == 1 and len(rows[0]) == 1 and len(rows[0][0].split()) > 2:
        rows = [rows[0][0].split()]
    return _words(rows, in_columns=separator == "\t")


def _words(rows: Iterable[Sequence[str]], *, in_columns: bool) -> list[str]:
    filled = [cells for row in rows if any(cells := [cell.strip() for cell in row])]
    if filled and _is_total(filled[-1], filled[:-1]):
        filled.pop()
    if heading := _word_heading(filled):
        top, column = heading
        found = [row[column] for row in filled[top + 1 :] if row[column:] and row != filled[top]]
    else:
        body = _below_titles(filled)
        texts = [[cell for cell in row if cell and not _NUMBER.fullmatch(cell)] for row in body]
        width = 1 if in_columns and len(texts) > 1 else None
        found = [cell for row in texts for cell in row[:width]]
    words = [" ".join(_BULLET.sub("", word).split()) for word in found if word]
    # A number is a frequency if most lines have one. Otherwise it belongs: "formule 1".
    if len(words) > 1 and 2 * sum(bool(_COUNTED.search(word)) for word in words) > len(words):
        words = [_COUNTED.sub("", word) for word in words]
    return list(dict.fromkeys(filter(None, words)))


def _is_total(row: Sequence[str], above: Sequence[Sequence[str]]) -> bool:
    """Whether the row is called a total, and its first number is the sum of those above it."""
    column = next((at for at, cell in enumerate(row) if _COUNT.fullmatch(cell)), None)
    if column is None or as_heading(next(filter(None, row))) not in _TOTALS:
        return False
    numbers = [int(r[column]) for r in above if r[column:] and _COUNT.fullmatch(r[column])]
    return len(numbers) > 1 and int(row[column]) == sum(numbers)


def _below_titles(rows: list[list[str]]) -> list[list[str]]:
    """A title has a colon at its end, or is a lone phrase above rows of several cells."""
    tabular = 2 * sum(sum(map(bool, row)) > 1 for row in rows) > len(rows)

    def is_title(row: list[str]) -> bool:
        first, *others = filter(None, row)
        return not others and (first.endswith(":") or (tabular and " " in first))

    return list(dropwhile(is_title, rows))


def _word_heading(rows: Sequence[Sequence[str]]) -> tuple[int, int] | None:
    """The row and column of the heading above the words, if they have one."""
    begun = 0
    for top, row in enumerate(rows[:MAX_TITLE_ROWS]):
        cells = [cell for cell in row if cell]
        beside_others = len(cells) > 1 and len(rows) > 1
        headings = (
            _WORD_HEADINGS | _NOUN_HEADINGS if beside_others and not begun else _WORD_HEADINGS
        )
        for column, cell in enumerate(row):
            if as_heading(cell) in headings and (beside_others or not begun):
                return top, column
        begun += not any(" " in cell or ":" in cell for cell in cells)
        if begun > 1:  # One such row may be the upper half of a header.
            break
    return None
