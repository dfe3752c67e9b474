"""The shapes of table that the experiments share, each with its figures."""

from collections.abc import Mapping, Sequence

import numpy as np

from explorer.evaluation.bands import OWN
from explorer.evaluation.figures import Bars
from explorer.evaluation.measures import (
    ANY_SENSE,
    COVERAGE,
    OF_ALL_NOUNS,
    TRACEABILITY,
    WU_PALMER,
    Measure,
)
from explorer.evaluation.scores import Score
from explorer.evaluation.statistics import SEED
from explorer.evaluation.trial import Result, Run
from explorer.tables import Cell, Estimate, Table

# A column of a band: the end of its heading, and what it measures at which k.
Column = tuple[str, Measure, int]
_OWN_EXAMPLES = 100


def score(run: Run, band: int, measure: Measure, k: int) -> Estimate | None:
    return Score(run.label, run.bands[band], measure, k).estimate()


def table_of(headings: Sequence[str], columns: Sequence[str], rows: list[list[Cell]]) -> Table:
    """`headings` are those of the labels, and `columns` those of the estimates after them."""
    width = len(headings) + len(columns)
    return Table([*headings, *columns], rows, estimates=range(len(headings), width))


def by_band(headings: Sequence[str], runs: Sequence[Run], columns: Sequence[Column]) -> Result:
    """A row per run with the columns repeated for each band, and a figure per column."""
    bands = [judged.band for judged in runs[0].bands]
    cells = [
        [score(run, band, measure, k) for band in range(len(bands)) for _, measure, k in columns]
        for run in runs
    ]
    figures = [
        Bars(
            part=heading,
            axis=measure.title + " · %" * measure.percent,
            groups=[run.label for run in runs],
            series=[band.label for band in bands],
            values=[row[at :: len(columns)] for row in cells],
        )
        for at, (heading, measure, _) in enumerate(columns)
    ]
    names = [f"{band.label} · {heading}" for band in bands for heading, _, _ in columns]
    rows: list[list[Cell]] = [[*run.labels, *row] for run, row in zip(runs, cells, strict=True)]
    return Result(table_of(headings, names, rows), figures)


def wu_palmer(headings: Sequence[str], runs: Sequence[Run], ks: Sequence[int]) -> Result:
    return by_band(headings, runs, [(f"k={k}", WU_PALMER, k) for k in ks])


def coverage(headings: Sequence[str], runs: Sequence[Run], ks: Sequence[int]) -> Result:
    traced = [(f"{TRACEABILITY.title} · k={k}", TRACEABILITY, k) for k in ks]
    return by_band(headings, runs, [(COVERAGE.title, COVERAGE, 1), *traced])


def of_all_nouns(headings: Sequence[str], runs: Sequence[Run]) -> Result:
    return by_band(headings, runs, [(measure.title, measure, k) for measure, k in OF_ALL_NOUNS])


def semantic_relations(
    runs: Sequence[Run], ks: Sequence[int], measures: Mapping[str, Measure] = ANY_SENSE
) -> Result:
    """A row per semantic relation and run, and a figure per band and k."""
    places = [(band, k) for band in range(len(runs[0].bands)) for k in ks]
    names = [f"{runs[0].bands[band].band.label} · k={k}" for band, k in places]
    cells = {
        (relation, run.label): [score(run, band, measure, k) for band, k in places]
        for relation, measure in measures.items()
        for run in runs
    }
    figures = [
        relation_bars(
            name,
            {run.label: [cells[relation, run.label][at] for relation in measures] for run in runs},
            measures,
        )
        for at, name in enumerate(names)
    ]
    rows: list[list[Cell]] = [[*labels, *row] for labels, row in cells.items()]
    return Result(table_of(["relation", "model"], names, rows), figures)


def relation_bars(
    part: str, values: Mapping[str, Sequence[Estimate | None]], measures: Mapping[str, Measure]
) -> Bars:
    """Relations that can hold at once add up to more than the whole, so they are not stacked."""
    return Bars(
        part=part,
        axis="share of neighbours · %",
        groups=list(values),
        series=list(measures),
        values=list(values.values()),
        stacked=measures is not ANY_SENSE,
    )


def sample(runs: Sequence[Run], band: int, size: int) -> list[int]:
    """Rows to show: the user's own first nouns, or a seeded draw of those with neighbours."""
    nouns = runs[0].bands[band].band
    if nouns.name == OWN:
        return list(range(min(len(nouns), _OWN_EXAMPLES)))
    answered = np.any([run.bands[band].neighbours[:, 0] >= 0 for run in runs], axis=0)
    return sorted(np.random.default_rng(SEED).permutation(np.flatnonzero(answered))[:size])
