"""Van der Plas, "Syntax-based distributional similarity"."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from explorer.corpus.relations import PROXIMITY
from explorer.errors import Unsupported
from explorer.evaluation import layouts
from explorer.evaluation.figures import Curve
from explorer.evaluation.judging import Gold, Judged
from explorer.evaluation.measures import COVERAGE, WU_PALMER
from explorer.evaluation.statistics import SEED
from explorer.evaluation.trial import Result, Run, Trial, Variant
from explorer.index import Index
from explorer.similarity.settings import MEASURE_TITLES, WEIGHT_TITLES
from explorer.tables import Cell, Table

NO_PROXIMITY = "This index has no proximity models. Build it with --proximity."
_NO_SENTENCES = "This index was built without sentence contexts, so those models are left out."
NO_SECOND_CORPUS = "This needs a second corpus. Name its index with --other-index."

_CUTOFFS = (1, 2, 3, 5, 10, 100, 1000, 10_000, 50_000)
_EXAMPLES_PER_BAND, _EXAMPLE_RANKS = 3, 3


def triples(trial: Trial) -> Result:
    return _sizes(trial, "relation", trial.relation_models)


def cutoff_curve(trial: Trial) -> Result:
    counts = _counts(trial, trial.variant(cell_cutoff=1, row_cutoff=1))
    types = {cutoff: int(np.count_nonzero(counts >= cutoff)) for cutoff in _CUTOFFS}
    drawn = {cutoff: count for cutoff, count in types.items() if count}
    curve = Curve(x_axis="cell cut-off", y_axis="types", x=list(drawn), y=list(drawn.values()))
    return Result(Table([curve.x_axis, curve.y_axis], list(types.items())), [curve] * bool(drawn))


def cutoff_grid(trial: Trial) -> Result:
    grid = [(cell, cell * times) for cell in (2, 4, 6) for times in (1, 2, 5, 10)]
    runs = trial.judge([trial.variant(c, r, cell_cutoff=c, row_cutoff=r) for c, r in grid])
    return layouts.wu_palmer(["cell cut-off", "row cut-off"], runs, trial.options.ks)


def measure_variants(trial: Trial) -> list[Variant]:
    return [
        trial.variant(
            f"{MEASURE_TITLES[measure]} + {WEIGHT_TITLES[weight]}", measure=measure, weight=weight
        )
        for measure in ("dice", "cosine")
        for weight in ("fr", "mi", "tt")
    ]


def measures_and_weights(trial: Trial) -> Result:
    runs = [*trial.judge(measure_variants(trial)), _random(trial)]
    return layouts.wu_palmer(["setting"], runs, trial.options.ks)


def measure_coverage(trial: Trial) -> Result:
    return layouts.coverage(["setting"], trial.judge(measure_variants(trial)), trial.options.ks)


def measure_examples(trial: Trial) -> Result:
    return _examples(trial, "setting", measure_variants(trial))


def corpus_triples(trial: Trial) -> Result:
    return _naming_other(trial, _sizes(trial, "corpus", _corpora(trial)))


def corpus_scores(trial: Trial) -> Result:
    runs = trial.judge(_corpora(trial))
    return _naming_other(trial, layouts.wu_palmer(["corpus"], runs, trial.options.ks))


def corpus_coverage(trial: Trial) -> Result:
    runs = trial.judge(_corpora(trial))
    return _naming_other(trial, layouts.coverage(["corpus"], runs, trial.options.ks))


def proximity_triples(trial: Trial) -> Result:
    return with_proximity_caveat(trial, _sizes(trial, "method", method_variants(trial)))


def proximity_scores(trial: Trial) -> Result:
    runs = [*trial.judge(method_variants(trial)), _random(trial)]
    return with_proximity_caveat(trial, layouts.wu_palmer(["method"], runs, trial.options.ks))


def semantic_relations(trial: Trial) -> Result:
    return layouts.semantic_relations(trial.judge([trial.variant("all")]), trial.options.ks)


def relation_scores(trial: Trial) -> Result:
    return layouts.wu_palmer(["model"], trial.judge(trial.relation_models), trial.options.ks)


def relation_examples(trial: Trial) -> Result:
    return _examples(trial, "model", trial.relation_models)


def relation_semantics(trial: Trial) -> Result:
    return layouts.semantic_relations(trial.judge(trial.relation_models), trial.options.ks)


def relation_coverage(trial: Trial) -> Result:
    return layouts.coverage(["model"], trial.judge(trial.relation_models), trial.options.ks)


def coordination(trial: Trial) -> Result:
    ways: dict[str, dict[str, Any]] = {
        "plain": {},
        "normalised": {"normalise_coordination": True},
        "normalised, no row cut-off": {"normalise_coordination": True, "row_cutoff": 0},
    }
    variants = [
        trial.variant(model, way, model=model, **changes)
        for model in ("cnj", "all")
        for way, changes in ways.items()
    ]
    columns = [*((f"k={k}", WU_PALMER, k) for k in trial.options.ks), ("coverage", COVERAGE, 1)]
    return layouts.by_band(["model", "coordination"], trial.judge(variants), columns)


def method_variants(trial: Trial, orders: Sequence[str] = ("",)) -> list[Variant]:
    """Syntax, and the proximity models of these orders: "" for the first and "2" for the second."""
    built = trial.thesaurus.extra_model_names
    names = [kind.name + order for order in orders for kind in PROXIMITY]
    if not any(name in built for name in names):
        raise Unsupported(NO_PROXIMITY)
    return [trial.variant("syntax"), *trial.models([name for name in names if name in built])]


def with_proximity_caveat(trial: Trial, result: Result) -> Result:
    complete = all(kind.name in trial.thesaurus.index.kinds for kind in PROXIMITY)
    return result if complete else replace(result, caveats=[_NO_SENTENCES])


def _corpora(trial: Trial) -> list[Variant]:
    if trial.options.other_index is None:
        raise Unsupported(NO_SECOND_CORPUS)
    ours, theirs = trial.thesaurus.index, Index.open(Path(trial.options.other_index))
    other_name = theirs.name + " (second)" * (theirs.name == ours.name)
    return [trial.variant(ours.name), Variant((other_name,), trial.thesaurus.with_index(theirs))]


def _naming_other(trial: Trial, result: Result) -> Result:
    return result.noting(**{"Second corpus": _corpora(trial)[1].thesaurus.about["Corpus"]})


def _counts(trial: Trial, variant: Variant) -> np.ndarray:
    return trial.sparse_model(variant).counts.data


def _sizes(trial: Trial, heading: str, variants: Sequence[Variant]) -> Result:
    trial.begin(len(variants))
    rows: list[list[Cell]] = []
    for labels, thesaurus, model in variants:
        uncut = thesaurus.with_settings(thesaurus.settings.override(cell_cutoff=1, row_cutoff=1))
        counts = _counts(trial, Variant(labels, uncut, model))
        both = counts[counts > 1], counts
        rows.append([*labels, *(n for each in both for n in (int(each.sum()), len(each)))])
        trial.progress.advance()
    columns = [heading, "tokens", "types", "tokens with hapaxes", "types with hapaxes"]
    return Result(Table(columns, rows))


def _random(trial: Trial) -> Run:
    """Nouns of the wordnet drawn at random, in the place of neighbours."""
    wordnet, random = trial.gold.wordnet, np.random.default_rng(SEED)
    gold, others = Gold(wordnet, wordnet.lemmas), max(len(wordnet.lemmas) - 1, 1)
    bands = []
    for band in trial.bands:
        drawn = random.integers(others, size=(len(band), max(trial.options.ks)))
        drawn = (wordnet.codes(band.words)[:, None] + 1 + drawn) % len(wordnet.lemmas)
        bands.append(Judged(gold, band, drawn, np.ones(len(band), bool)))
    return Run(("random",), bands)


def _examples(trial: Trial, heading: str, variants: Sequence[Variant]) -> Result:
    runs = trial.judge(variants)
    rows = [
        [
            trial.bands[band].name,
            trial.bands[band].words[row],
            run.label,
            *trial.gold.spell(run.bands[band].neighbours[row, :_EXAMPLE_RANKS]),
        ]
        for band in range(len(trial.bands))
        for row in layouts.sample(runs, band, _EXAMPLES_PER_BAND)
        for run in runs
    ]
    ranks = [f"k={rank + 1}" for rank in range(_EXAMPLE_RANKS)]
    words = [1, *range(3, 3 + len(ranks))]
    return Result(Table(["band", "noun", heading, *ranks], rows, words=words))
