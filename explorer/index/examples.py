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
_OPENERS, _CLOSERS = frozenset("([„“‘¿¡"), frozenset([*".,;:!?)]”’…", "..."])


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
        text, spans = join_tokens(text.split(" "))
        name = Strings(shard, "files").one(file)
        return Example(text, spans[word_at], spans[context_at], source, name, line or None)


def join_tokens(tokens: list[str]) -> tuple[str, list[tuple[int, int]]]:
    """The sentence with its punctuation spaced as in print, and the span of each token in it."""
    # Straight quotes open and close in turn, if they come in pairs.
    quotes = [[at for at, token in enumerate(tokens) if token == quote] for quote in "\"'"]
    paired = [places for places in quotes if len(places) % 2 == 0]
    opening = {at for places in paired for at in places[::2]}
    closing = {at for places in paired for at in places[1::2]}
    text, spans, attached = "", [], True
    for at, token in enumerate(tokens):
        if not (attached or token in _CLOSERS or at in closing):
            text += " "
        spans.append((len(text), len(text) + len(token)))
        text += token
        attached = token in _OPENERS or at in opening
    return text, spans
