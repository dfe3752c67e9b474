"""Reading users' text and writing files without ever leaving half of one."""

import os
import unicodedata
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from explorer.errors import EncodingError, ExplorerError, StorageError


def decode(data: bytes, file: str | Path, *, encoding: str = "utf-8", first_line: int = 1) -> str:
    """Text with composed accents and no byte-order marks, or an error that names the line."""
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = first_line + data.count(b"\n", 0, error.start)
        raise EncodingError(file, encoding, line) from error
    except LookupError as error:
        raise ExplorerError(f"'{encoding}' is not the name of an encoding.") from error
    return unicodedata.normalize("NFC", text.replace("\ufeff", ""))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path, which takes the place of `path` only if the block succeeds."""
    scratch = path.with_name(f".{uuid.uuid4().hex[:12]}{path.suffix}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield scratch
        with scratch.open("r+b") as written:
            os.fsync(written.fileno())
        scratch.replace(path)
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        with suppress(OSError):
            scratch.unlink()
