"""What stands behind a figure: its tally per noun, and the words that a user can look at."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from explorer.evaluation import statistics
from explorer.evaluation.bands import Band
from explorer.evaluation.judging import Judged
from explorer.evaluation.measures import Measure
from explorer.evaluation.statistics import Tally
from explorer.tables import Cell, Estimate, Table
from explorer.wordnet import BITS, NONE, UNKNOWN

MAX_PAIRS = 100_000
PARTS = " · "


class Source(ABC):
    """The `source` of every `Estimate` in a result."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def words(self) -> list[Table]:
        """The nouns or word pairs behind the figure."""


class Tallied(Source):
    """A figure that is a ratio of sums over the nouns of a band."""

    @property
    @abstractmethod
    def band(self) -> Band: ...

    @abstractmethod
    def tally(self) -> Tally: ...

    @abstractmethod
    def examples(self) -> list[str | None]:
        """For each noun, a neighbour that illustrates its part in the figure."""

    def estimate(self) -> Estimate | None:
        return statistics.estimate(self.tally(), self)


@dataclass(frozen=True)
class Score(Tallied):
    """One measure of one model on one band."""

    label: str
    judged: Judged
    measure: Measure
    k: int

    @property
    def title(self) -> str:
        return f"{self.label} · {self.measure.title} · {self.band.name} · k={self.k}"

    @property
    def band(self) -> Band:
        return self.judged.band

    def tally(self) -> Tally:
        return self.measure.tally(self.judged, self.k)

    def examples(self) -> list[str | None]:
        best = self.measure.earned(self.judged, self.k).argmax(axis=1)
        return self.judged.gold.spell(self.judged.neighbours[np.arange(len(best)), best])

    def words(self) -> list[Table]:
        """Every pair, from those that add most to the figure down to those that were dropped."""
        judged, measure = self.judged, self.measure
        earned = measure.earned(judged, self.k)
        k = earned.shape[1]
        ids = judged.neighbours[:, :k]
        listed = ids >= 0
        counted = measure.counted(judged, k) if measure.counted else np.ones_like(listed)
        listed[:, 0] = True  # A noun without neighbours has a row too.
        nouns, ranks = np.nonzero(listed)
        order = np.lexsort((~counted[listed], -earned[listed].astype(float)))[:MAX_PAIRS]
        at = nouns[order], ranks[order]
        adds = np.where(counted, earned, np.nan)[at]
        columns: dict[str, list[Cell]] = {
            "noun": [judged.band.words[noun] for noun in at[0]],
            "neighbour": [*judged.gold.spell(ids[at])],
            "Wu & Palmer": _where(judged.known[at], judged.wu_palmer(k)[at]),
            "relation": _where(ids[at] >= 0, _relation_names(judged, k)[at]),
            "rank": _where(ids[at] >= 0, at[1] + 1),
            "counts as": [*np.select(_outcomes(adds, measure), _OUTCOMES, "scored").tolist()],
        }
        rows = list(zip(*columns.values(), strict=True))
        note = f"Only the first {MAX_PAIRS:,} pairs are listed." * (len(nouns) > MAX_PAIRS)
        return [Table(list(columns), rows, "Word pairs", note, words=(0, 1))]


_OUTCOMES = ("dropped", "hit", "miss")
_MASK_NAMES = np.array(
    [
        PARTS.join(name for name, bit in BITS.items() if mask & bit) or NONE
        for mask in range(1 << len(BITS))
    ]
    + [UNKNOWN],
    object,
)


def _outcomes(adds: np.ndarray, measure: Measure) -> list[np.ndarray]:
    return [np.isnan(adds), (adds > 0) & measure.percent, (adds == 0) & measure.percent]


def _relation_names(judged: Judged, k: int) -> np.ndarray:
    return _MASK_NAMES[np.where(judged.known[:, :k], judged.masks(k).astype(int), -1)]


def _where(filled: np.ndarray, values: np.ndarray) -> list[Cell]:
    return np.where(filled, values.astype(object), np.array(None)).tolist()


@dataclass(frozen=True)
class Difference(Source):
    first: Tallied
    second: Tallied

    @property
    def title(self) -> str:
        return PARTS.join([" − ".join(self._names), *self._shared_parts])

    @property
    def _shared_parts(self) -> list[str]:
        theirs = self.second.title.split(PARTS)
        return [part for part in self.first.title.split(PARTS) if part in theirs]

    @property
    def _names(self) -> list[str]:
        """What tells the two sides apart."""
        return [
            PARTS.join(p for p in side.title.split(PARTS) if p not in self._shared_parts) or name
            for side, name in ((self.first, "first"), (self.second, "second"))
        ]

    def words(self) -> list[Table]:
        """The nouns that both sides could be judged on and where they differ, widest gap first."""
        ours, theirs = self.first.tally().per_noun(), self.second.tally().per_noun()
        gaps = ours - theirs
        digits = None if self.first.tally().percent else 3
        examples = list(zip(self.first.examples(), self.second.examples(), strict=True))
        columns = ["noun", *self._names, "difference"]

        def side(title: str, sign: int) -> Table:
            nouns = np.argsort(-sign * gaps, kind="stable")[: np.count_nonzero(sign * gaps > 0)]
            rows = [
                [self.first.band.words[n], *examples[n], round(float(gaps[n]), digits)]
                for n in nouns
            ]
            return Table(columns, rows, title, words=(0, 1, 2))

        return [side("First is higher", 1), side("Second is higher", -1)]


class PairedTest(NamedTuple):
    difference: Estimate
    p: float


def paired_test(first: Estimate | None, second: Estimate | None) -> PairedTest | None:
    """First minus second; None unless both are figures of one kind on the same nouns."""
    a, b = (figure.source if figure is not None else None for figure in (first, second))
    if not (isinstance(a, Tallied) and isinstance(b, Tallied)) or a.band.words != b.band.words:
        return None
    ours, theirs = a.tally(), b.tally()
    if ours.percent != theirs.percent:
        return None
    difference = statistics.difference(ours, theirs, Difference(a, b))
    return PairedTest(difference, statistics.p_value(ours, theirs))
