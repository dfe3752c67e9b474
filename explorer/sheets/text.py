"""What tables and word lists share: the file, its lines and its headings."""

import csv
import re
from pathlib import Path

from explorer.errors import InputError

MAX_TITLE_ROWS = 100
MAX_FILE_BYTES = 256 << 20  # for word lists and review sheets
SEPARATORS = "\t;,|"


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


def unix_lines(text: str) -> str:
    return re.sub(r"\r+\n?", "\n", text) if "\r" in text else text


def as_heading(cell: str | None) -> str:
    return " ".join((cell or "").replace("_", " ").casefold().split()).strip("#:* ")


def split_line(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return [line]
