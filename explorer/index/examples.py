"""Example sentences, which stay in the shards and are fetched by their number."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from explorer.index.bundle import Bundle
from explorer.index.manifest import IndexedSource
from explorer.index.strings import Strings

_OPEN_SHARDS = 256


@dataclass(frozen=True)
class Example:
    """`text[slice(*word_span)]` is the noun as it stands there, and so for `context_span`.

    `line` is None where the file has no lines to count.
    """

    text: str
    word_span: tuple[int, int]
    context_span: tuple[int, int]
    source: str
    file: str
    line: int | None


class Sentences:
    """Sentences are numbered through all shards; `starts` has the first number of each."""

    def __init__(self, shards: Path, sources: Sequence[IndexedSource], starts: np.ndarray) -> None:
        self._starts = starts
        self._shards = [
            (source.name, shards.joinpath(source.shards, piece))
            for source in sources
            for piece in source.pieces
        ]
        self._open = lru_cache(_OPEN_SHARDS)(Bundle)

    def example(self, sentence: int, word_at: int, context_at: int) -> Example:
        number = int(np.searchsorted(self._starts, sentence, "right")) - 1
        source, path = self._shards[number]
        shard, row = self._open(path), sentence - int(self._starts[number])
        text = Strings(shard, "text").one(row)
        file, line = (int(shard.read(name, row, row + 1)[0]) for name in ("file", "line"))
        tokens = text.split(" ")
        spans = _span(tokens, word_at), _span(tokens, context_at)
        return Example(text, *spans, source, Strings(shard, "files").one(file), line or None)


def _span(tokens: list[str], at: int) -> tuple[int, int]:
    start = sum(map(len, tokens[:at])) + at
    return start, start + len(tokens[at])
