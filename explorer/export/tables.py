"""Write tables in the format that a file's suffix names."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from explorer.errors import ExplorerError
from explorer.export import delimited, latex, markdown, page
from explorer.files import replacing
from explorer.tables import Table
lazy from explorer.export.workbook import write_workbook

TABLE_FORMATS = {
    "xlsx": "Excel",
    "csv": "CSV",
    "tsv": "TSV",
    "tex": "LaTeX",
    "md": "Markdown",
    "html": "HTML",
}


def format_of(path: Path, formats: Collection[str]) -> str:
    suffix = path.suffix.lower().removeprefix(".")
    if suffix not in formats:
        endings = ", ".join(f".{name}" for name in formats)
        raise ExplorerError(f"Cannot tell the format of {path}: end its name in one of {endings}.")
    return suffix


def write_tables(
    tables: Table | Sequence[Table], path: str | PathLike[str], *, decimal_comma: bool = True
) -> None:
    """Write one file, whole or not at all: .xlsx, .csv, .tsv, .tex, .md or .html.

    CSV is for spreadsheets. It has semicolons and decimal commas, as Excel expects wherever
    numbers are written that way; without `decimal_comma` it has commas and points. TSV is for
    scripts, and always has points.
    """
    path = Path(path)
    tables = [tables] if isinstance(tables, Table) else tables
    with replacing(path) as scratch:
        match format_of(path, TABLE_FORMATS):
            case "xlsx":
                write_workbook(tables, scratch)
                return
            case "csv":
                dialect = replace(delimited.CSV, separator=";", decimal=",")
                text = delimited.render(tables, dialect if decimal_comma else delimited.CSV)
            case "tsv":
                text = delimited.render(tables, delimited.TSV)
            case "tex":
                text = latex.render(tables)
            case "md":
                text = markdown.render(tables)
            case _:
                text = page.document(path.stem, "".join(map(page.table, tables)))
        scratch.write_text(text, encoding="utf-8", newline="")
