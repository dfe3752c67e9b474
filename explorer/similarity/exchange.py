"""Vectors in and out: word2vec's text format, and Matrix Market."""

import io
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array, sparray
lazy import polars as pl
lazy from scipy.io import mmwrite
lazy from xopen import xopen

from explorer.errors import ExplorerError, InputError
from explorer.files import decode, replacing
from explorer.index import Vocabulary
from explorer.progress import Progress

MAX_DIMENSIONS = 20_000
MAX_VALUES = 1_500_000_000
_MAX_LINE = 40 * MAX_DIMENSIONS
_LINES_AT_ONCE = 2_000


def read_word2vec(path: Path, encoding: str, progress: Progress) -> tuple[list[str], np.ndarray]:
    """A word and its numbers on each line. The line that gives both counts may be missing."""
    progress.stage("Reading vectors")
    lines = _lines(path, encoding)
    head = list(islice(lines, 1))
    promised = None
    if head and len(counts := head[0][1].split()) == 2 and "".join(counts).isdecimal():
        promised, head = (int(counts[0]), int(counts[1])), []
    words: list[str] = []
    blocks: list[np.ndarray] = []
    width = promised[1] if promised else _trailing_numbers(head[0][1]) if head else 0
    while batch := head + list(islice(lines, _LINES_AT_ONCE)):
        if not 0 < width <= MAX_DIMENSIONS:
            cause = f"expected a word and from 1 to {MAX_DIMENSIONS:,} numbers"
            raise InputError(path, cause, batch[0][0])
        head = []
        blocks.append(np.empty((len(batch), width), np.float32))
        for (number, line), row in zip(batch, blocks[-1], strict=True):
            words.append(_parse(line, row, path, number))
        if len(words) * width > MAX_VALUES:
            raise InputError(path, f"more than {MAX_VALUES:,} numbers; keep fewer words")
        progress.advance(len(batch))
    if not words:
        raise InputError(path, "it holds no vectors")
    if promised and promised[0] != len(words):
        raise InputError(
            path, f"its first line promises {promised[0]} words, but it has {len(words)}"
        )
    return words, np.concatenate(blocks)


def word2vec_ids(vocabulary: Vocabulary, words: Sequence[str]) -> np.ndarray:
    """Each word's id or -1. An underscore may stand for a space."""
    ids = vocabulary.ids(words)
    return np.where(ids >= 0, ids, vocabulary.ids(word.replace("_", " ") for word in words))


def _lines(path: Path, encoding: str) -> Iterator[tuple[int, str]]:
    try:
        with xopen(path, "rb", threads=0) as file:
            for number, raw in enumerate(iter(lambda: file.readline(_MAX_LINE), b""), 1):
                if len(raw) == _MAX_LINE or b"\0" in raw:
                    cause = "this is not word2vec's text format; save the vectors as UTF-8 text"
                    raise InputError(path, cause, number)
                if line := decode(raw, path, encoding=encoding, first_line=number).strip():
                    yield number, line
    except ExplorerError:
        raise
    except Exception as error:  # Every decompressor has its own.
        raise InputError(path, getattr(error, "strerror", None) or str(error)) from error


def _trailing_numbers(line: str) -> int:
    fields = line.split()[1:]
    return sum(1 for _ in _numbers_from_end(fields))


def _numbers_from_end(fields: list[str]) -> Iterator[float]:
    for field in reversed(fields):
        try:
            yield float(field)
        except ValueError:
            return


def _parse(line: str, row: np.ndarray, path: Path, number: int) -> str:
    """Fill `row` from the line, and return its word."""
    word, *values = line.rsplit(None, len(row))
    try:
        if len(values) != len(row):
            raise ValueError
        row[:] = values
    except ValueError:
        cause = f"expected a word and {len(row)} numbers with decimal points"
        raise InputError(path, cause, number) from None
    if not np.isfinite(row).all():
        raise InputError(path, "a number is infinite or missing", number)
    return word


def write_word2vec(
    path: Path, words: Sequence[str], vectors: np.ndarray | csr_array, progress: Progress
) -> None:
    """The format has no room for spaces in a word, so they become underscores."""
    progress.stage("Writing vectors", len(words))
    with replacing(path) as scratch, scratch.open("wb") as file:
        file.write(f"{len(words)} {vectors.shape[1]}\n".encode())
        for start in range(0, len(words), _LINES_AT_ONCE):
            block = vectors[start : start + _LINES_AT_ONCE]
            names = [word.replace(" ", "_") for word in words[start : start + _LINES_AT_ONCE]]
            numbers = pl.DataFrame(
                block.toarray() if isinstance(block, sparray) else block, orient="row"
            )
            numbers.insert_column(0, pl.Series("word", names))
            text = io.BytesIO()
            numbers.write_csv(text, include_header=False, separator=" ", quote_style="never")
            file.write(text.getbuffer())
            progress.advance(len(names))


def write_matrix_market(
    path: Path,
    words: Sequence[str],
    contexts: Sequence[str],
    vectors: np.ndarray | csr_array,
    comment: str,
) -> None:
    """The format has no labels, so they go in NAME.words.txt and NAME.contexts.txt beside it."""
    with replacing(path) as scratch:
        with scratch.open("wb") as file:
            mmwrite(file, vectors, comment=comment, symmetry="general")
        for suffix, labels in ((".words.txt", words), (".contexts.txt", contexts)):
            if labels:
                with replacing(path.with_suffix(suffix)) as listing:
                    listing.write_text("".join(f"{label}\n" for label in labels), "utf-8")
