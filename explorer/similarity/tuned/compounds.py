"""Compounds as evidence: as contexts of their parts, and as relatives of each other."""

from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from explorer.corpus.relations import COMPOUND
from explorer.index import Vocabulary
from explorer.similarity.shelf import Arrays, packed

KIND = COMPOUND.name
# How many words with the query's first part, and with the query as head, get a hearing.
_SAME_MODIFIER, _HEADED = 6, 4


def count_compounds(vocabulary: Vocabulary) -> Arrays:
    """*Raadslid* gives *lid* the context "raad…", and *raad* the context "…lid"."""
    heads, modifiers = vocabulary.heads, vocabulary.modifiers
    compounds = np.flatnonzero((heads >= 0) & (modifiers >= 0))
    as_word = vocabulary.ids(vocabulary.modifier_names)
    words = np.concatenate([heads[compounds], as_word[modifiers[compounds]]])
    contexts = np.concatenate([modifiers[compounds], len(as_word) + heads[compounds]])
    counts = np.tile(vocabulary.frequencies[compounds], 2).astype(np.int32)
    cells = words[words >= 0].astype(np.int32), contexts[words >= 0].astype(np.int32)
    shape = len(vocabulary), len(as_word) + len(vocabulary)
    return packed(csr_array((counts[words >= 0], cells), shape))


def compound_labels(vocabulary: Vocabulary, contexts: np.ndarray) -> list[str]:
    names = vocabulary.modifier_names
    return [
        f"{names[at]}…" if at < len(names) else f"…{vocabulary.words[at - len(names)]}"
        for at in contexts.tolist()
    ]


class Families:
    """A rare compound has few contexts, but its head and its relatives are worth a look."""

    def __init__(self, vocabulary: Vocabulary, eligible: np.ndarray) -> None:
        self._heads, self._modifiers = vocabulary.heads, vocabulary.modifiers
        self._eligible = eligible

    def of(self, words: np.ndarray) -> np.ndarray:
        """A row for each word, padded with -1. It may repeat a word, or hold the word itself."""
        heads = self._heads[words]
        return np.column_stack(
            [
                np.where(self._eligible[heads], heads, -1),
                _first(*self._by_modifier, self._modifiers[words], _SAME_MODIFIER),
                _first(*self._by_head, words, _HEADED),
            ]
        )

    @cached_property
    def _by_modifier(self) -> tuple[np.ndarray, np.ndarray]:
        return self._grouped(self._modifiers)

    @cached_property
    def _by_head(self) -> tuple[np.ndarray, np.ndarray]:
        return self._grouped(self._heads)

    def _grouped(self, parts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Parts in rising order and their words, the most frequent first; then a sentinel."""
        words = np.flatnonzero(self._eligible & (parts >= 0))
        keys = np.sort(parts[words].astype(np.int64) << 32 | words)
        return np.append(keys >> 32, 1 << 40), np.append(keys & 0xFFFFFFFF, -1)


def _first(parts: np.ndarray, words: np.ndarray, wanted: np.ndarray, count: int) -> np.ndarray:
    at = np.minimum(np.searchsorted(parts, wanted)[:, None] + np.arange(count), len(parts) - 1)
    return np.where(parts[at] == wanted[:, None], words[at], -1)
