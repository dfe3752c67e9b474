"""The main findings of both studies, each put to a paired test on this corpus."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from explorer.errors import Unsupported
from explorer.evaluation import layouts, overlap
from explorer.evaluation.experiments import heylen, plas
from explorer.evaluation.measures import CLOSEST, WU_PALMER, Measure
from explorer.evaluation.scores import paired_test
from explorer.evaluation.trial import Result, Run, Trial
from explorer.similarity.settings import COMBINED, PRESETS
from explorer.tables import Cell, Estimate, Table

_SIGNIFICANT = 0.05
# A model that answers for a handful of nouns can score anything, and would decide the verdict.
_MIN_CASES = 30
_STUDIES = ("plas", "heylen")
_UNTESTABLE = ("not testable", None, None, None, None)

# By test set, and then by model.
_Scores = Mapping[str, Mapping[str, Estimate | None]]


def _scores(runs: Sequence[Run], measure: Measure = WU_PALMER) -> _Scores:
    return {
        judged.band.label: {run.label: layouts.score(run, at, measure, 1) for run in runs}
        for at, judged in enumerate(runs[0].bands)
    }


def _models(trial: Trial, measure: Measure = WU_PALMER) -> _Scores:
    variants = trial.relation_models
    shared = trial.thesaurus.settings.name == "heylen"
    runs = heylen.on_shared_targets(trial, variants) if shared else trial.judge(variants)
    return _scores(runs, measure)


def _single_relations(trial: Trial) -> _Scores:
    return {
        test_set: {name: score for name, score in scores.items() if name != COMBINED}
        for test_set, scores in _models(trial).items()
    }


def _synonyms(trial: Trial) -> _Scores:
    return _models(trial, CLOSEST["synonym"])


def _measures(trial: Trial) -> _Scores:
    return _scores(trial.judge(plas.measure_variants(trial)))


def _methods(trial: Trial) -> _Scores:
    if trial.thesaurus.settings.name == "heylen":
        return _scores(heylen.on_shared_targets(trial, plas.method_variants(trial, ("", "2"))))
    return _scores(trial.judge(plas.method_variants(trial)))


def _overlaps(trial: Trial) -> _Scores:
    nouns = overlap.frequent_nouns(trial)
    runs = trial.judge(trial.models(trial.thesaurus.settings.relations), [nouns], overlap.DEPTH)
    return {nouns.name: {pair.title: pair.estimate() for pair in overlap.overlaps(runs).values()}}


class _Finding(NamedTuple):
    """It holds if the weakest of its `winners` beats the strongest of the others."""

    title: str
    studies: Sequence[str]
    scores: Callable[[Trial], _Scores]
    winners: Collection[str]


_ALL_BUT_APPOSITION = set(PRESETS["heylen"].relations) - {"app"}
_FINDINGS = (
    _Finding("Adjectives and objects are best", _STUDIES, _single_relations, ["adj", "obj"]),
    _Finding("Apposition is worst", _STUDIES, _single_relations, _ALL_BUT_APPOSITION),
    _Finding("The combination is best", _STUDIES, _models, [COMBINED]),
    _Finding("MI with cosine is best", ["plas"], _measures, ["cosine + MI"]),
    _Finding("Subject and object overlap most", ["heylen"], _overlaps, ["su – obj"]),
    _Finding("Adjectives find most synonyms", ["heylen"], _synonyms, ["adj"]),
    _Finding("Syntax beats proximity", _STUDIES, _methods, ["syntax"]),
)


def findings(trial: Trial) -> Result:
    rows: list[list[Cell]] = []
    lacking = []
    claims = [(finding, study) for finding in _FINDINGS for study in finding.studies]
    trial.begin(len(claims))
    for finding, study in claims:
        thesaurus, quiet = trial.thesaurus.with_settings(study), trial.progress.quiet()
        try:
            measured = finding.scores(replace(trial, thesaurus=thesaurus, progress=quiet))
        except Unsupported as lack:
            lacking.append(str(lack))
            rows.append([finding.title, study, None, *_UNTESTABLE])
        else:
            for test_set, scores in measured.items():
                rows.append([finding.title, study, test_set, *_verdict(scores, finding.winners)])
        trial.progress.advance()
    columns = ["finding", "study", "test set", "verdict", "first", "second", "difference", "p"]
    table = Table(columns, rows, estimates=[6])
    result = Result(table, caveats=list(dict.fromkeys(lacking)))
    return result.noting(Settings="; ".join(PRESETS[s].describe() for s in _STUDIES))


def _verdict(scores: Mapping[str, Estimate | None], winners: Collection[str]) -> Sequence[Cell]:
    sound = {name: x for name, x in scores.items() if x is not None and x.n >= _MIN_CASES}
    first = min((name for name in sound if name in winners), key=sound.__getitem__, default="")
    second = max((name for name in sound if name not in winners), key=sound.__getitem__, default="")
    test = paired_test(sound.get(first), sound.get(second))
    if not test:
        return _UNTESTABLE
    verdict = "holds" if test.difference > 0 else "does not hold"
    return [verdict if test.p < _SIGNIFICANT else "undecided", first, second, *test]
