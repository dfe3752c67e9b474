"""The sheets of an XLSX file as text, within limits of size."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

import polars as pl
lazy import fastexcel

from explorer.errors import InputError

MAX_WORKBOOK_BYTES = 1 << 30  # unpacked
MAX_WORKBOOK_CELLS = 30_000_000

# zipfile has no error family: what it raises depends on which bytes are wrong.
_BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def is_workbook(data: bytes, name: str | Path) -> bool:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(name, "this is an old or password-protected workbook; save it as .xlsx")
    return data.startswith(b"PK\x03\x04")


def filled_sheets(data: bytes, name: str | Path) -> Iterator[pl.DataFrame]:
    """Each filled sheet as text, with its row numbers under `line`."""
    try:
        _check_workbook_size(data, name)
        workbook = fastexcel.read_excel(data)
        for title in workbook.sheet_names:
            sheet = workbook.load_sheet(title, header_row=None, skip_rows=0, dtypes="string")
            if sheet.width:
                cells = sheet.to_polars().select(pl.all().str.normalize("NFC"))
                yield cells.with_row_index("line", 1)
    except (fastexcel.FastExcelError, *_BROKEN_ZIP) as error:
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
