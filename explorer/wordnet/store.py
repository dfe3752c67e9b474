"""Our own stored form: a folder with a manifest and three Parquet files."""

import io
import json
import zlib
from dataclasses import asdict
from pathlib import Path

import polars as pl

from explorer.errors import StorageError
from explorer.files import replacing
from explorer.wordnet.contents import Contents, Identity, Note, Report

FORMAT, VERSION = "thesaurus-explorer wordnet", 1
MANIFEST = "wordnet.json"
_TABLES = ("synsets", "senses", "links")


def is_stored(folder: Path) -> bool:
    return (folder / MANIFEST).is_file() and (folder / "synsets.parquet").is_file()


def save(contents: Contents, folder: Path, *, compression_level: int = 1) -> None:
    """The manifest goes last and has each table's checksum, so half a save never opens."""
    ours = {MANIFEST, "LICENSE", *(f"{name}.parquet" for name in _TABLES)}
    if folder.is_file() or any(path.name not in ours for path in folder.glob("[!.]*")):
        raise StorageError(f"{folder} holds other files. Choose a new or empty folder.")
    checksums = {}
    for name in _TABLES:
        with replacing(folder / f"{name}.parquet") as scratch:
            getattr(contents, name).write_parquet(scratch, compression_level=compression_level)
            checksums[name] = zlib.crc32(scratch.read_bytes())
    manifest = {
        "format": FORMAT,
        "version": VERSION,
        "id": contents.id,
        "identity": asdict(contents.identity),
        "lenders": [asdict(lender) for lender in contents.lenders],
        "report": asdict(contents.report),
        "published": contents.published,
        "checksums": checksums,
    }
    with replacing(folder / MANIFEST) as scratch:
        scratch.write_text(json.dumps(manifest, indent=1) + "\n", encoding="utf-8")


def load(folder: Path) -> Contents:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["version"] > VERSION:
            raise StorageError(f"The wordnet in {folder} needs a newer Thesaurus Explorer.")
        report = manifest["report"]
        synsets, senses, links = (
            _table(folder / f"{name}.parquet", manifest["checksums"][name]) for name in _TABLES
        )
        return Contents(
            manifest["id"],
            Identity(**manifest["identity"]),
            tuple(Identity(**lender) for lender in manifest["lenders"]),
            Report(
                tuple(report["sources"]),
                report["counts"],
                tuple(Note(**note) for note in report["notes"]),
                report["needs"],
            ),
            manifest["published"],
            synsets,
            senses,
            links,
        )
    except (OSError, ValueError, KeyError, TypeError) as error:
        remedy = "Load it again from its source files."
        raise StorageError(f"The wordnet in {folder} is damaged ({error}). {remedy}") from error


def _table(path: Path, checksum: int) -> pl.DataFrame:
    data = path.read_bytes()
    if zlib.crc32(data) != checksum:
        raise ValueError(f"{path.name} has changed")
    return pl.read_parquet(io.BytesIO(data)).rechunk()
