"""Every combination of the eight relations, and what each relation is worth."""

from dataclasses import dataclass
from math import comb

import numpy as np

from explorer.corpus.relations import RELATIONS
from explorer.evaluation import layouts
from explorer.evaluation.bands import Band
from explorer.evaluation.cache import cached
from explorer.evaluation.figures import Bars
from explorer.evaluation.judging import Judged
from explorer.evaluation.measures import OF_ALL_NOUNS, RELATED_FIRST, WU_PALMER, Measure
from explorer.evaluation.scores import Score, Source, paired_test
from explorer.evaluation.statistics import Tally, estimate
from explorer.evaluation.trial import Result, Trial
from explorer.tables import Cell, Estimate, Table
lazy from explorer.evaluation.subsets import top_per_subset

NAMES = tuple(relation.name for relation in RELATIONS)
_EVERY = (1 << len(NAMES)) - 1
_DEPTH, _DRAWN = 10, 8


def ranking(trial: Trial) -> Result:
    """The best first: by related first, and then by the other measures."""
    measures = [(RELATED_FIRST, 1), *(m for m in OF_ALL_NOUNS if m[0] is not RELATED_FIRST)]
    judged, scores = _judge(trial), {}
    trial.begin(_EVERY)
    for subset in range(1, _EVERY + 1):
        scores[subset] = [
            Score(_name(subset), judged[subset], measure, k).estimate()
            for measure, k in (*measures, (WU_PALMER, 1))
        ]
        trial.progress.advance()
    order = sorted(scores, key=lambda s: ([-(x or 0) for x in scores[s]], s.bit_count()))
    rows: list[list[Cell]] = []
    for rank, subset in enumerate(order, 1):
        test = paired_test(scores[subset][0], scores[_EVERY][0]) if subset != _EVERY else None
        rows.append([rank, _name(subset), *scores[subset], *(test or (None, None))])
    titles = [measure.title for measure, _ in measures]
    columns = ["rank", "combination", *titles, WU_PALMER.title, "gain over all eight", "p"]
    bars = Bars(
        axis="share of test nouns · %",
        groups=[_name(subset) for subset in order[:_DRAWN]],
        series=titles,
        values=[scores[subset][: len(titles)] for subset in order[:_DRAWN]],
    )
    return Result(Table(columns, rows, estimates=range(2, len(columns) - 1)), [bars])


def worth(trial: Trial) -> Result:
    judged = _judge(trial)
    ways = ["alone", "average gain", "gain as the last"]
    rows: list[list[Cell]] = []
    figures = []
    for measure, k in OF_ALL_NOUNS:
        trial.progress.check()
        hits = np.array([measure.tally(each, k).hits for each in judged], np.float64)
        values = [_worth_of(bit, judged, hits, measure, k) for bit in range(len(NAMES))]
        rows += [[measure.title, name, *row] for name, row in zip(NAMES, values, strict=True)]
        axis = f"{measure.title} · %"
        figures += [Bars(part=measure.title, axis=axis, groups=NAMES, series=ways, values=values)]
    return Result(layouts.table_of(["measure", "relation"], ways, rows), figures)


def shapley(values: np.ndarray, bit: int) -> np.ndarray:
    """What member `bit` adds, averaged over all orders of joining. `values` has a row per subset.

    The members' shares add up to the value of the full set.
    """
    members = len(values).bit_length() - 1
    without = np.array([subset for subset in range(len(values)) if not subset >> bit & 1])
    chances = [1 / (members * comb(members - 1, int(subset).bit_count())) for subset in without]
    return np.array(chances) @ (values[without | 1 << bit] - values[without])


@dataclass(frozen=True, eq=False)
class _Gains(Source):
    """The nouns that a relation helps and harms, with the neighbour that it gives on its own."""

    alone: Score
    gains: np.ndarray

    @property
    def title(self) -> str:
        return self.alone.title

    def words(self) -> list[Table]:
        nouns, examples = self.alone.band.words, self.alone.examples()

        def side(title: str, sign: int) -> Table:
            order = np.argsort(-sign * self.gains, kind="stable")
            rows = [
                [nouns[at], examples[at], 100 * float(self.gains[at])]
                for at in order[: np.count_nonzero(sign * self.gains > 1e-9)]
            ]
            return Table(["noun", "neighbour", "average gain"], rows, title, words=(0, 1))

        return [side("Helps", 1), side("Harms", -1)]


def _worth_of(
    bit: int, judged: list[Judged], hits: np.ndarray, measure: Measure, k: int
) -> list[Estimate | None]:
    alone, every, others = (
        Score(_name(subset), judged[subset], measure, k)
        for subset in (1 << bit, _EVERY, _EVERY ^ 1 << bit)
    )
    gains = shapley(hits, bit)
    average = estimate(Tally(gains, np.ones(len(gains))), _Gains(alone, gains))
    last = paired_test(every.estimate(), others.estimate())
    return [alone.estimate(), average, last.difference if last else None]


def _name(subset: int) -> str:
    return "+".join(name for bit, name in enumerate(NAMES) if subset >> bit & 1)


def _judge(trial: Trial) -> list[Judged]:
    """By subset, on the nouns of all bands together. The empty subset has no neighbours."""
    ids = np.concatenate([band.ids for band in trial.filled_bands()])
    words = [word for band in trial.bands for word in band.words]
    band = Band("+".join(band.name for band in trial.bands if len(band)), words, ids)
    every = trial.variant(model=_name(_EVERY))

    def search() -> list[np.ndarray]:
        model, known = trial.sparse_model(every), ids >= 0
        trial.begin(int(known.sum()))
        found = np.full((_EVERY + 1, len(ids), _DEPTH), -1, np.int32)
        found[:, known] = top_per_subset(model, ids[known], _DEPTH, trial.progress)
        return [found]

    [found] = cached(f"{every.key} subsets", ids, search)
    return [Judged(trial.gold, band, each, each[:, 0] >= 0) for each in found]
