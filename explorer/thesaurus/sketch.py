"""A noun's typical contexts, alone and against another noun's."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from explorer.corpus.relations import RELATIONS
from explorer.index import Index
from explorer.memo import Memo
from explorer.similarity.cells import column_sums


@dataclass(frozen=True)
class Collocate:
    context: str
    count: int
    log_dice: float


@dataclass(frozen=True)
class Contrast:
    """One context of two words. The logDice of a word that lacks it is None."""

    relation: str
    context: str
    count: int
    other_count: int
    log_dice: float | None
    other_log_dice: float | None


@dataclass(frozen=True)
class Comparison:
    """Each list has the most typical contexts first."""

    shared: list[Contrast]
    only_first: list[Contrast]
    only_second: list[Contrast]


class _Profile(NamedTuple):
    contexts: np.ndarray
    counts: np.ndarray
    log_dice: np.ndarray


class Sketcher:
    """logDice is 14 + log2(2 f(w,c) / (f(w) + f(c))), all counted within one relation.

    It flatters a context seen once, so those come last.
    """

    def __init__(self, index: Index) -> None:
        self._index, self._totals = index, Memo(len(RELATIONS))

    def sketch(self, word: int, limit: int) -> dict[str, list[Collocate]]:
        found = {}
        for relation in RELATIONS:
            profile = self._profile(word, relation.name)
            best = np.lexsort((-profile.counts, -profile.log_dice, profile.counts == 1))[:limit]
            labels = self._index.labels(relation.name, profile.contexts[best])
            cells = labels, profile.counts[best].tolist(), profile.log_dice[best].tolist()
            found[relation.name] = [Collocate(*cell) for cell in zip(*cells, strict=True)]
        return found

    def compare(self, word: int, other: int, limit: int) -> Comparison:
        groups = zip(*(self._contrasts(word, other, r.name, limit) for r in RELATIONS), strict=True)
        merged = ([contrast for part in group for contrast in part] for group in groups)
        return Comparison(
            *(sorted(group, key=_typicality, reverse=True)[:limit] for group in merged)
        )

    def _contrasts(self, word: int, other: int, kind: str, limit: int) -> Iterator[list[Contrast]]:
        """The best shared contexts, then those of each word alone."""
        profiles = self._profile(word, kind), self._profile(other, kind)
        contexts = np.union1d(*(profile.contexts for profile in profiles))
        counts, scores = np.zeros((2, len(contexts)), int), np.full((2, len(contexts)), np.inf)
        for side, profile in enumerate(profiles):
            at = np.searchsorted(contexts, profile.contexts)
            counts[side, at], scores[side, at] = profile.counts, profile.log_dice
        for members in (counts.all(axis=0), counts[1] == 0, counts[0] == 0):
            places = np.flatnonzero(members)
            once = (counts[:, places] == 1).any(axis=0)
            places = places[np.lexsort((-scores[:, places].min(axis=0), once))[:limit]]
            yield [
                Contrast(
                    kind,
                    label,
                    *counts[:, at].tolist(),
                    *(score if score < np.inf else None for score in scores[:, at].tolist()),
                )
                for at, label in zip(
                    places, self._index.labels(kind, contexts[places]), strict=True
                )
            ]

    def _profile(self, word: int, kind: str) -> _Profile:
        matrix = self._index.counts(kind)
        totals = self._totals.get(kind, lambda: column_sums(matrix))
        cells = slice(*matrix.indptr[word : word + 2])
        contexts, counts = matrix.indices[cells], matrix.data[cells]
        return _Profile(
            contexts, counts, 14 + np.log2(2.0 * counts / (counts.sum() + totals[contexts]))
        )


def _typicality(contrast: Contrast) -> tuple[bool, float]:
    scores = [score for score in (contrast.log_dice, contrast.other_log_dice) if score is not None]
    return 1 not in (contrast.count, contrast.other_count), min(scores)
