"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass

from explorer.tables import Cell, Table

# Apostrophes count too, so that a reader can always take the added one off again.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@])")


@dataclass(frozen=True)
class Dialect:
    separator: str
    decimal: str
    newline: str
    mark: str


# Without a byte-order mark Excel takes UTF-8 for the system's code page.
CSV = Dialect(",", ".", "\r\n", "\ufeff")
TSV = Dialect("\t", ".", "\n", "")


def render(tables: Sequence[Table], dialect: Dialect) -> str:
    """A header and rows, with the provenance in last columns so that the file stays a rectangle.

    Several tables follow each other, each under its title.
    """
    text = io.StringIO(newline="")
    writer = csv.writer(text, delimiter=dialect.separator, lineterminator=dialect.newline)
    for at, table in enumerate(table.flat() for table in tables):
        if at:
            writer.writerow([])
        if len(tables) > 1:
            writer.writerow([_field(table.title, dialect)])
        header = [*table.columns, *(f"about {key}" for key in table.about)]
        about = [_field(value, dialect) for value in table.about.values()]
        writer.writerow(_field(name, dialect) for name in header)
        writer.writerows([*(_field(cell, dialect) for cell in row), *about] for row in table.rows)
    return dialect.mark + text.getvalue()


def _field(cell: Cell, dialect: Dialect) -> str:
    if isinstance(cell, str):
        return f"'{cell}" if _FORMULA.match(cell) else cell
    return "" if cell is None else f"{cell:.12g}".replace(".", dialect.decimal)
