"""Heylen, Peirsman and Geeraerts, "Automatic synonymy extraction"."""

from collections.abc import Sequence

import numpy as np

from explorer.errors import Unsupported
from explorer.evaluation import layouts, overlap
from explorer.evaluation.bands import Band
from explorer.evaluation.experiments.plas import method_variants, with_proximity_caveat
from explorer.evaluation.figures import Bars
from explorer.evaluation.measures import CLOSEST, RELATED, WU_PALMER
from explorer.evaluation.trial import Result, Run, Trial, Variant
from explorer.tables import Cell, Table

_KS = (1, 10, 50, 100)
_EXAMPLES = 10


def first_neighbours(trial: Trial) -> Result:
    band = _targets(trial)
    runs = trial.judge(trial.relation_models, [band], overlap.DEPTH)
    firsts = np.column_stack([run.bands[0].neighbours[:, 0] for run in runs])
    rows = [
        [band.words[row], *trial.gold.spell(firsts[row])]
        for row in layouts.sample(runs, 0, _EXAMPLES)
    ]
    columns = ["noun", *(run.label for run in runs)]
    return Result(Table(columns, rows, words=range(len(columns)))).on(band)


def bag_of_words(trial: Trial) -> Result:
    runs = on_shared_targets(trial, method_variants(trial, orders=("", "2")))
    semantic, scores = _semantics(runs), _scores(runs, [1])
    rows = [[*a, *b[1:]] for a, b in zip(scores.table.rows, semantic.table.rows, strict=True)]
    table = layouts.table_of(["model"], [WU_PALMER.title, *semantic.table.columns[1:]], rows)
    result = Result(table, [*semantic.figures, *scores.figures]).on(runs[0].bands[0].band)
    return with_proximity_caveat(trial, result)


def model_overlap(trial: Trial) -> Result:
    return overlap.compare_models(trial, trial.relation_models)


def wu_palmer(trial: Trial) -> Result:
    return _scores(on_shared_targets(trial, trial.relation_models), _KS)


def semantic_relations(trial: Trial) -> Result:
    return _semantics(on_shared_targets(trial, trial.relation_models))


def on_shared_targets(trial: Trial, variants: Sequence[Variant]) -> list[Run]:
    """The runs on the wordnet's nouns whose first neighbour is in it too, under every model.

    A model without any neighbours would leave no targets for the others. It gets no say, and its
    figures are empty.
    """
    band = _targets(trial)
    runs = trial.judge(variants, [band], overlap.DEPTH)
    shared = trial.gold.wordnet.codes(band.words) >= 0
    for judged in (run.bands[0] for run in runs):
        if (judged.neighbours[:, 0] >= 0).any():
            shared &= judged.known[:, 0]
    if not shared.any():
        raise Unsupported(
            "No noun has its first neighbour in the wordnet under every model. "
            "This needs a larger corpus or wordnet."
        )
    return [Run(run.labels, [run.bands[0].select(shared, "shared targets")]) for run in runs]


def _targets(trial: Trial) -> Band:
    return trial.bands[0] if trial.options.words else overlap.frequent_nouns(trial)


def _scores(runs: Sequence[Run], ks: Sequence[int]) -> Result:
    values = {run.label: [layouts.score(run, 0, WU_PALMER, k) for k in ks] for run in runs}
    bars = Bars(
        part=WU_PALMER.title,
        axis=WU_PALMER.title,
        groups=list(values),
        series=[f"k={k}" for k in ks],
        values=list(values.values()),
    )
    rows: list[list[Cell]] = [[label, *row] for label, row in values.items()]
    return Result(layouts.table_of(["model"], bars.series, rows), [bars]).on(runs[0].bands[0].band)


def _semantics(runs: Sequence[Run]) -> Result:
    values = {run.label: [layouts.score(run, 0, m, 1) for m in CLOSEST.values()] for run in runs}
    rows: list[list[Cell]] = [
        [run.label, *values[run.label], layouts.score(run, 0, RELATED, 1)] for run in runs
    ]
    table = layouts.table_of(["model"], [*CLOSEST, RELATED.title], rows)
    return Result(table, [layouts.relation_bars("relation", values, CLOSEST)]).on(
        runs[0].bands[0].band
    )
