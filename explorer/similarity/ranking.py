"""The order of neighbours: highest score first, ties alphabetically, positive scores only."""

from typing import NamedTuple

import numpy as np

# Scores are compared in millionths. Adding and subtracting ROUNDER in single precision makes a
# number whole.
MILLION, ROUNDER = np.float32(1e6), np.float32(1.5 * 2**23)
# Equal sums differ by at most this share if their terms came in another order.
_NOISE = 4e-7
LAST = 0x7FFFFFFF


class Ranking(NamedTuple):
    """Word ids and scores, best first. Rows for several words are padded with -1 and 0."""

    ids: np.ndarray
    scores: np.ndarray

    @classmethod
    def empty(cls, words: int, k: int) -> Ranking:
        return cls(np.full((words, k), -1, np.int32), np.zeros((words, k), np.float32))

    def fill(self, row: int, one: Ranking) -> None:
        self.ids[row, : len(one.ids)], self.scores[row, : len(one.ids)] = one


def sort_keys(scores: np.ndarray, places: np.ndarray) -> np.ndarray:
    """One integer per neighbour that is higher for a better one. `places` are alphabetical.

    The bits of a positive float sort as the float does. A key of 0 is no neighbour.
    """
    rounded = np.rint(scores.astype(np.float32, copy=False) * MILLION)
    return (rounded.view(np.int32).astype(np.int64) << 32 | (LAST - places)) * (rounded > 0)


def best_keys(keys: np.ndarray, k: int, candidates: np.ndarray) -> Ranking:
    """The `k` best along the last axis; `candidates` turns places into word ids."""
    best = np.sort(keys)[..., : -k - 1 : -1].copy()
    scores = (best >> 32).astype(np.int32).view(np.float32) / MILLION
    # Arithmetic, since a test for each key takes several times as long.
    found = best > 0
    ids = (candidates.take((LAST - (best & LAST)) * found) + 1) * found - 1
    return Ranking(ids, scores)


def best_scores(scores: np.ndarray, k: int, places: np.ndarray, candidates: np.ndarray) -> Ranking:
    """The `k` best of one word's scores, without padding. `places` go with the scores."""
    # The k-th best of a sample is a floor that spares sorting nearly all of the rest.
    sample = scores[:: max(1, int((len(scores) / max(k, 1)) ** 0.5))]
    above = np.flatnonzero(scores > _floor(sample, k))
    above = above[scores[above] > _floor(scores[above], k)]
    ids, best = best_keys(sort_keys(_without_noise(scores[above]), places[above]), k, candidates)
    return Ranking(ids[best > 0], best[best > 0])


def _floor(scores: np.ndarray, k: int) -> float:
    """Just under the k-th best, so that whatever ties with it stays above."""
    return max(np.sort(scores)[-k] - 2e-6, 0) if 0 < k <= len(scores) else 0


def _without_noise(scores: np.ndarray) -> np.ndarray:
    """Give ties the very same value, so that rounding cannot part them."""
    values, places = np.unique(scores, return_inverse=True)
    apart = np.diff(values, prepend=0) > _NOISE * values
    return values[apart][np.cumsum(apart) - 1][places]
