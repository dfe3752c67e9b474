"""The scores of a judged ranking. At k, take the top k and then drop what the wordnet lacks."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from explorer.evaluation.bands import Band
from explorer.evaluation.judging import Gold, Judged
from explorer.evaluation.statistics import Tally
from explorer.similarity.ranking import Ranking
from explorer.wordnet import BITS, LINKED, closest

_Grid = Callable[[Judged, int], np.ndarray]


@dataclass(frozen=True)
class Measure:
    """`earned` is what each pair of test noun and neighbour adds, and `counted` whether it counts.

    Without `counted` the cases are all test nouns, and a noun is a hit if any of its pairs is.
    """

    title: str
    earned: _Grid
    counted: _Grid | None = None
    percent: bool = True

    def tally(self, judged: Judged, k: int) -> Tally:
        earned = self.earned(judged, k)
        if self.counted is None:
            return Tally(np.asarray(earned.any(axis=1)), np.ones(len(earned), np.int32))
        return Tally(earned.sum(axis=1), self.counted(judged, k).sum(axis=1), self.percent)


def _known(judged: Judged, k: int) -> np.ndarray:
    return judged.known[:, :k]


def _holds(relation: str) -> _Grid:
    return lambda judged, k: (judged.masks(k) & BITS[relation]) > 0


def _is_closest(relation: str) -> _Grid:
    return lambda judged, k: closest(judged.masks(k)) == BITS[relation]


def _related(judged: Judged, k: int) -> np.ndarray:
    return judged.masks(k) > 0


WU_PALMER = Measure(
    "Wu & Palmer", lambda judged, k: np.nan_to_num(judged.wu_palmer(k)), _known, percent=False
)
COVERAGE = Measure("coverage", lambda judged, k: judged.covered[:, None])
TRACEABILITY = Measure("traceability", _known, lambda judged, k: judged.neighbours[:, :k] >= 0)
RELATED = Measure("related", _related, _known)
# Van der Plas counts each relation that holds for any senses, and Heylen only the closest.
ANY_SENSE = {relation: Measure(relation, _holds(relation), _known) for relation in LINKED}
CLOSEST = {relation: Measure(relation, _is_closest(relation), _known) for relation in LINKED}

SYNONYM_FIRST = Measure("synonym first", _holds("synonym"))
RELATED_FIRST = Measure("related first", _related)
SYNONYM_IN_TEN = Measure("synonym in top 10", _holds("synonym"))
# Each with its k. A neighbour that the wordnet lacks is a miss, so rare words gain nothing.
OF_ALL_NOUNS = ((SYNONYM_FIRST, 1), (RELATED_FIRST, 1), (SYNONYM_IN_TEN, 10))


def hit_rates(gold: Gold, band: Band, ranking: Ranking) -> dict[str, float | None]:
    """Percentages of all the band's nouns, by the titles in `OF_ALL_NOUNS`; None if it is empty.

    `ranking` has ten neighbours for each of `band.ids`, padded with -1.
    """
    judged = Judged(gold, band, ranking.ids, ranking.ids[:, 0] >= 0)
    return {measure.title: measure.tally(judged, k).value for measure, k in OF_ALL_NOUNS}
