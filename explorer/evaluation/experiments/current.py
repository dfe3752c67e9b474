"""The models under the user's current settings."""

from itertools import combinations

from explorer.evaluation import layouts, overlap
from explorer.evaluation.measures import CLOSEST, RELATED_FIRST, SYNONYM_FIRST, WU_PALMER
from explorer.evaluation.scores import paired_test
from explorer.evaluation.trial import Result, Trial, Variant
from explorer.similarity.settings import PRESETS
from explorer.tables import Cell, Table


def wu_palmer(trial: Trial) -> Result:
    return layouts.wu_palmer(["model"], trial.judge(trial.chosen_models), trial.options.ks)


def relations(trial: Trial) -> Result:
    return layouts.semantic_relations(trial.judge(trial.chosen_models), trial.options.ks)


def closest_relations(trial: Trial) -> Result:
    return layouts.semantic_relations(trial.judge(trial.chosen_models), trial.options.ks, CLOSEST)


def of_all_nouns(trial: Trial) -> Result:
    return layouts.of_all_nouns(["model"], trial.judge(trial.chosen_models))


def coverage(trial: Trial) -> Result:
    return layouts.coverage(["model"], trial.judge(trial.chosen_models), trial.options.ks)


def model_overlap(trial: Trial) -> Result:
    """Further leaves change the tree of the relations, so they come only on request."""
    variants = trial.chosen_models if trial.options.models else trial.relation_models
    return overlap.compare_models(trial, variants)


def presets(trial: Trial) -> Result:
    thesaurus, named = trial.thesaurus, dict(PRESETS)
    if all(thesaurus.settings.key != preset.key for preset in PRESETS.values()):
        named["current"] = thesaurus.settings
    variants = [Variant((name,), thesaurus.with_settings(each)) for name, each in named.items()]
    result = layouts.of_all_nouns(["settings"], trial.judge(variants))
    return result.noting(Settings="; ".join(each.describe() for each in named.values()))


def paired_tests(trial: Trial) -> Result:
    runs = trial.judge(trial.chosen_models)
    measures = WU_PALMER, SYNONYM_FIRST, RELATED_FIRST
    rows: list[list[Cell]] = []
    for at, band in enumerate(trial.bands):
        scores = [[layouts.score(run, at, measure, 1) for measure in measures] for run in runs]
        for first, second in combinations(range(len(runs)), 2):
            trial.progress.check()
            tests = map(paired_test, scores[first], scores[second], strict=True)
            cells = [cell for test in tests for cell in test or (None, None)]
            rows.append([band.label, runs[first].label, runs[second].label, *cells])
    columns = [name for measure in measures for name in (measure.title, f"{measure.title} · p")]
    estimates = range(3, 3 + len(columns), 2)
    return Result(Table(["band", "first", "second", *columns], rows, estimates=estimates))
