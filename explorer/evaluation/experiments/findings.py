"""The main findings of both studies, each put to a paired test on this corpus."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from explorer.errors import Unsupported
from explorer.evaluation import layouts, overlap
from explorer.evaluation.experiments import heylen, plas
from explorer.evaluation.measures import CLOSEST, WU_PALMER, Measure
from explorer.evaluation.sources import paired_test
from explorer.evaluation.trial import Result, Run, Trial
from explorer.similarity.settings import COMBINED, PRESETS
from explorer.tables import Cell, Estimate, Table

_SIGNIFICANT = 0.05
_Scores = Mapping[str, Estimate | None]
_Rows = Iterator[list[Cell]]


def findings(trial: Trial) -> Result:
    studies: dict[str, Callable[[Trial], _Rows]] = {"plas": _plas, "heylen": _heylen}
    rows: list[list[Cell]] = []
    lacking: dict[str, None] = {}
    for preset, study in studies.items():
        # Each study tests first what needs least, so that a lack stops only what it must.
        try:
            for row in study(replace(trial, thesaurus=trial.thesaurus.with_settings(preset))):
                rows.append([row[0], preset, *row[1:]])
        except Unsupported as lack:
            lacking[str(lack)] = None
    order = list(dict.fromkeys(row[0] for row in rows))
    rows.sort(key=lambda row: order.index(row[0]))
    columns = ["finding", "study", "test set", "verdict", "first", "second", "difference", "p"]
    about = {"Settings": "; ".join(PRESETS[preset].describe() for preset in studies)}
    note = " ".join(["Some findings could not be tested.", *lacking]) if lacking else ""
    return Result(Table(columns, rows, note=note, about=about, estimates=[6]))


def _plas(trial: Trial) -> _Rows:
    relations = trial.judge(trial.models(trial.thesaurus.model_names))
    settings = trial.judge(plas.measure_variants(trial))
    for at, band in enumerate(trial.bands):
        yield from _about_relations(band.label, _scores(relations, at))
        yield _test("MI with cosine is best", band.label, _scores(settings, at), ["cosine + MI"])
    methods = trial.judge(plas.method_variants(trial))
    for at, band in enumerate(trial.bands):
        yield _test("Syntax beats proximity", band.label, _scores(methods, at), ["syntax"])


def _heylen(trial: Trial) -> _Rows:
    nouns = overlap.frequent_nouns(trial)
    singles = trial.judge(trial.models(trial.thesaurus.settings.relations), [nouns], overlap.DEPTH)
    pairs = {pair.title: pair.estimate() for pair in overlap.overlaps(singles).values()}
    yield _test("Subject and object overlap most", nouns.name, pairs, ["su – obj"])
    runs = heylen.on_shared_targets(trial, trial.models(trial.thesaurus.model_names))
    targets = runs[0].bands[0].band.name
    yield from _about_relations(targets, _scores(runs, 0))
    yield _test(
        "Adjectives find most synonyms", targets, _scores(runs, 0, CLOSEST["synonym"]), ["adj"]
    )
    methods = heylen.on_shared_targets(trial, plas.method_variants(trial, orders=("", "2")))
    yield _test("Syntax beats proximity", targets, _scores(methods, 0), ["syntax"])


def _about_relations(test_set: str, scores: _Scores) -> _Rows:
    singles = {name: score for name, score in scores.items() if name != COMBINED}
    yield _test("Adjectives and objects are best", test_set, singles, ["adj", "obj"])
    yield _test("Apposition is worst", test_set, singles, singles.keys() - {"app"})
    yield _test("The combination is best", test_set, scores, [COMBINED])


def _scores(runs: Sequence[Run], band: int, measure: Measure = WU_PALMER) -> _Scores:
    return {run.label: layouts.score(run, band, measure, 1) for run in runs}


def _test(finding: str, test_set: str, scores: _Scores, winners: Collection[str]) -> list[Cell]:
    """A finding holds if the weakest of its winners beats the strongest of the others."""
    measured = {name: score for name, score in scores.items() if score is not None}
    first = min((n for n in measured if n in winners), key=measured.__getitem__, default=None)
    second = max((n for n in measured if n not in winners), key=measured.__getitem__, default=None)
    test = first and second and paired_test(measured[first], measured[second])
    if not test:
        return [finding, test_set, "not testable", None, None, None, None]
    verdict = "holds" if test.difference > 0 else "does not hold"
    return [
        finding,
        test_set,
        verdict if test.p < _SIGNIFICANT else "undecided",
        first,
        second,
        *test,
    ]
