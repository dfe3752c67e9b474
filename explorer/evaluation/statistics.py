"""Intervals and paired tests. The unit of sampling is the test noun, never the word pair."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from explorer.tables import Estimate

RESAMPLES = 1000
SEED = 2008


@dataclass(frozen=True)
class Tally:
    """Per test noun: what it scored, and over how many cases. The figure is their ratio."""

    hits: np.ndarray
    cases: np.ndarray
    percent: bool = True

    @property
    def scale(self) -> int:
        return 100 if self.percent else 1

    @property
    def n(self) -> int:
        return int(self.cases.sum())

    @property
    def value(self) -> float | None:
        return self.scale * float(self.hits.sum()) / self.n if self.n else None

    def per_noun(self) -> np.ndarray:
        """Each noun's own figure; NaN for one without cases."""
        return self.scale * _ratios(np.column_stack([self.hits, self.cases]))

    @cached_property
    def resampled(self) -> np.ndarray:
        """The figure in each bootstrap sample; NaN where a sample has no cases."""
        draws, columns = _draws(len(self.hits)), self.columns()
        if self.n and (self.cases == self.cases[0]).all():  # Then every sample has n cases.
            return self.scale * (_sums(draws, columns[:, :1])[:, 0] / self.n)
        return self.scale * _ratios(_sums(draws, columns))

    def columns(self) -> np.ndarray:
        return np.column_stack([self.hits, self.cases]).astype(np.float32)


def estimate(tally: Tally, source: Any = None) -> Estimate | None:
    """The figure with its 95% percentile bootstrap interval, or None if nothing was measured."""
    if tally.value is None:
        return None
    low, high = _interval(tally.value, tally.resampled)
    return Estimate(tally.value, low, high, tally.n, tally.percent, source)


def difference(first: Tally, second: Tally, source: Any = None) -> Estimate:
    """First minus second, both resampled on the same nouns; n counts the nouns with a case."""
    value = _gap(first, second)
    low, high = _interval(value, first.resampled - second.resampled)
    n = int(np.count_nonzero(first.cases + second.cases))
    return Estimate(value, low, high, n, first.percent, source)


def p_value(first: Tally, second: Tally) -> float:
    """Two-sided: the larger of a paired permutation test's and a paired bootstrap's.

    Alone, the first is too bold when one side has far fewer cases, and the second when few nouns
    differ.
    """
    return (max(_permuted(first, second), _reversed(first, second)) + 1) / (RESAMPLES + 1)


def _reversed(first: Tally, second: Tally) -> int:
    """Twice the number of bootstrap samples that do not bear out the sign of the difference."""
    gaps = (first.resampled - second.resampled) * np.sign(_gap(first, second))
    return min(2 * int(np.count_nonzero(~(gaps > 0))), RESAMPLES)


def _permuted(first: Tally, second: Tally) -> int:
    """How often the difference is as large when each noun's outcomes change places at random."""
    a, b = first.columns(), second.columns()
    moved = _sums(_swaps(len(a)), b - a)
    gaps = np.abs(_ratios(a.sum(0) + moved) - _ratios(b.sum(0) - moved))
    observed = abs(_gap(first, second)) / first.scale
    # Written so that a shuffle that leaves a side without cases counts against the difference.
    return int(np.count_nonzero(~(gaps < observed - 1e-6)))


def _gap(first: Tally, second: Tally) -> float:
    assert first.value is not None and second.value is not None
    return first.value - second.value


def _sums(times: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """`times @ columns` without BLAS, whose threads wait for each other on a busy machine."""
    return np.column_stack([np.einsum("sn,n->s", times, column.copy()) for column in columns.T])


def _ratios(sums: np.ndarray) -> np.ndarray:
    return sums[:, 0] / np.where(sums[:, 1] > 0, sums[:, 1], np.nan)


def _interval(value: float, samples: np.ndarray) -> tuple[float, float]:
    low, high = np.percentile(samples[~np.isnan(samples)], [2.5, 97.5])
    # Single precision must not leave the figure a hair outside its own interval.
    return min(float(low), value), max(float(high), value)


@lru_cache(maxsize=4)
def _draws(nouns: int) -> np.ndarray:
    """How often each noun is drawn in each sample. Shared, so an interval costs one product."""
    random = np.random.default_rng(SEED)
    draws = np.empty((RESAMPLES, nouns), np.float32)
    for sample in draws:
        sample[:] = np.bincount(random.integers(nouns, size=nouns), minlength=nouns)
    return draws


@lru_cache(maxsize=4)
def _swaps(nouns: int) -> np.ndarray:
    random = np.random.default_rng(SEED)
    return random.integers(2, size=(RESAMPLES, nouns), dtype=np.uint8).astype(np.float32)
