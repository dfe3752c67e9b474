"""What an index says about itself."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from explorer.errors import StorageError
from explorer.index.bundle import damaged

FORMAT = "thesaurus-explorer index"
VERSION = 1
MANIFEST = "manifest.json"


@dataclass(frozen=True)
class IndexedSource:
    """One input of the build, and what it gave.

    `problems` describes the first few of the `skipped` sentences. `pc_inferred` says that the
    parser did not tell pc from advPP, and `repaired` that its lemmas were repaired. `shards` is
    the name of the folder that holds its `pieces`; a compact index has neither, and no `path`.
    """

    name: str
    path: str
    language: str
    tokens: int = 0
    sentences: int = 0
    skipped: int = 0
    problems: tuple[str, ...] = ()
    pc_inferred: bool = False
    plain_text: bool = False
    repaired: bool = False
    shards: str = ""
    pieces: tuple[str, ...] = ()


@dataclass(frozen=True)
class Totals:
    """The size of one kind of context: occurrences, distinct triples and distinct contexts."""

    tokens: float
    types: int
    features: int


@dataclass(frozen=True)
class Manifest:
    """`files` has the size of each file of the generation."""

    id: str
    name: str
    note: str
    language: str
    proximity: bool
    has_sentences: bool
    sources: tuple[IndexedSource, ...]
    totals: dict[str, Totals]
    files: dict[str, int]
    built_with: str

    def write(self, folder: Path) -> None:
        text = json.dumps(asdict(self), indent=1)
        (folder / MANIFEST).write_text(text + "\n", encoding="utf-8")

    @classmethod
    def read(cls, folder: Path) -> Self:
        fields = read_json(folder / MANIFEST)
        try:
            sources = tuple(IndexedSource(**_with_tuples(source)) for source in fields["sources"])
            totals = {kind: Totals(**sizes) for kind, sizes in fields["totals"].items()}
            fields.update(sources=sources, totals=totals)
            return cls(**fields)
        except (AttributeError, KeyError, TypeError) as error:
            raise damaged(folder / MANIFEST, "is not a manifest") from error


def read_json(path: Path) -> dict[str, Any]:
    try:
        fields = json.loads(path.read_bytes())
    except FileNotFoundError as error:
        raise damaged(path, "is missing") from error
    except OSError as error:
        raise StorageError(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise damaged(path, "is not JSON") from error
    if not isinstance(fields, dict):
        raise damaged(path, "is not a JSON object")
    return fields


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {
        key: tuple(value) if isinstance(value, list) else value for key, value in fields.items()
    }
