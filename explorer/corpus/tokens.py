"""The table that every reader makes: tokens, their heads and their sentences."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import polars as pl

from explorer.corpus import limits

NONE = -1
# A mask of bad rows, and what to say of such a row.
Check = tuple[np.ndarray, Callable[[int], str]]


@dataclass(frozen=True)
class Tokens:
    """A row for each token of a piece.

    Token `i` has the form, lemma and tag (see `tags.describe`) of row `type[i]` of `types`, and
    depends on token `head[i]`, or NONE, as `labels[label[i]]`. Sentence `s` starts at token
    `starts[s]` and at line `lines[s]` of the piece, counting from 0. `gaps` has a (head, token,
    label) for each further role that a token plays. `faults` has a line and a cause for each
    sentence that was left out.
    """

    types: pl.DataFrame
    type: np.ndarray
    labels: list[str]
    label: np.ndarray
    head: np.ndarray
    starts: np.ndarray
    lines: np.ndarray
    gaps: np.ndarray = field(default_factory=lambda: np.empty((0, 3), np.int64))
    faults: tuple[tuple[int, str], ...] = ()

    def __len__(self) -> int:
        return len(self.type)

    @cached_property
    def lengths(self) -> np.ndarray:
        return np.diff(self.starts, append=len(self))

    @cached_property
    def sentence(self) -> np.ndarray:
        return np.repeat(np.arange(len(self.starts), dtype=np.int32), self.lengths)

    def without(self, faults: dict[int, tuple[int, str]]) -> Tokens:
        """Leave out the sentences that `faults` gives a line and a cause for."""
        if not faults:
            return self
        sound = np.ones(len(self.starts), bool)
        sound[list(faults)] = False
        kept = sound[self.sentence]
        moved = np.append(np.cumsum(kept) - 1, NONE)
        gaps = self.gaps[kept[self.gaps[:, 1]]]
        gaps[:, :2] = moved[gaps[:, :2]]
        lengths = self.lengths[sound]
        return replace(
            self,
            type=self.type[kept],
            label=self.label[kept],
            head=moved[self.head[kept]],
            starts=np.cumsum(lengths) - lengths,
            lines=self.lines[sound],
            gaps=gaps,
            faults=(*self.faults, *faults.values()),
        )

    def without_tokens(self, tokens: np.ndarray, cause: str) -> Tokens:
        """Leave out the sentences that these tokens are in."""
        sentences = np.unique(self.sentence[tokens]).tolist() if len(tokens) else []
        return self.without({s: (int(self.lines[s]), cause) for s in sentences})

    def without_long(self) -> Tokens:
        cause = f"the sentence is over the limit of {limits.SENTENCE_TOKENS:,} tokens"
        return self.without_tokens(self.starts[self.lengths > limits.SENTENCE_TOKENS], cause)

    def checked(self) -> Tokens:
        """Leave out sentences that are too long, or are no tree."""
        short = self.without_long()
        return short.without_tokens(_rootless(short.head), "the heads form a cycle")


def _rootless(head: np.ndarray) -> np.ndarray:
    """The tokens from which no chain of heads leads to a root."""
    above = np.append(head, NONE)
    for _ in range(3):
        above = above[above]
    left = np.flatnonzero(above != NONE)
    for _ in range(limits.SENTENCE_TOKENS.bit_length()):
        above[left] = above[above[left]]
        left = left[above[left] != NONE]
    return left


def first_faults(
    sentence: np.ndarray, line: np.ndarray, *checks: Check
) -> dict[int, tuple[int, str]]:
    """The first fault of each sentence, for `Tokens.without`."""
    faults: dict[int, tuple[int, str]] = {}
    for bad, cause in checks:
        rows = np.flatnonzero(bad)
        sentences, firsts = np.unique(sentence[rows], return_index=True)
        for number, row in zip(sentences.tolist(), rows[firsts].tolist(), strict=True):
            if number not in faults:
                faults[number] = int(line[row]), cause(row)
    return faults
