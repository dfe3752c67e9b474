"""Run experiments, and have each result record what it was measured on."""

from collections.abc import Iterable
from dataclasses import replace

from explorer.errors import ExplorerError, Unsupported
from explorer.evaluation.bands import Band, frequency_bands, own_band
from explorer.evaluation.catalogue import EXPERIMENTS, QUICK, Experiment
from explorer.evaluation.figures import Bars
from explorer.evaluation.judging import Gold
from explorer.evaluation.trial import Options, Result, Trial, described
from explorer.progress import Progress
from explorer.tables import Table
from explorer.thesaurus import Thesaurus

_NOTHING = "There is nothing to list: this needs more test nouns or more models."


class Evaluation:
    """Experiments on one index and wordnet. `results` keeps those that have been run."""

    def __init__(self, thesaurus: Thesaurus, options: Options | None = None) -> None:
        self.options = options or Options()
        wordnet = thesaurus.wordnet if self.options.additions else thesaurus.wordnet.base
        self.thesaurus = thesaurus.with_wordnet(wordnet)
        self.results: dict[str, Result] = {}
        self._test_set: tuple[Gold, list[Band]] | None = None

    def run(self, name: str, *, progress: Progress | None = None) -> Result:
        """One of `EXPERIMENTS`. If the index cannot support it, the result says why."""
        if name not in self.results:
            self.results[name] = self._run(_named(name), progress or Progress())
        return self.results[name]

    def run_all(self, names: Iterable[str], *, progress: Progress | None = None) -> list[Result]:
        """Each once. "plas" and "heylen" stand for all experiments of that study."""
        chosen = dict.fromkeys(name for each in names for name in _expanded(each))
        for model in self.options.models:
            self.thesaurus.model_key(model)  # An unknown name should fail before the work.
        return [self.run(name, progress=progress) for name in chosen]

    def _run(self, experiment: Experiment, progress: Progress) -> Result:
        progress.stage(experiment.title)
        thesaurus = self.thesaurus
        if experiment.preset:
            thesaurus = thesaurus.with_settings(experiment.preset)
        trial = Trial(thesaurus, self.options, *self._gold_and_bands(progress), progress)
        try:
            result = experiment.run(trial)
            if not result.table.rows:
                raise Unsupported(_NOTHING)
        except Unsupported as lack:
            result = Result(Table((), ()), missing=str(lack))
        return _labelled(result, experiment, trial)

    def _gold_and_bands(self, progress: Progress) -> tuple[Gold, list[Band]]:
        if self._test_set is None:
            vocabulary, words = self.thesaurus.index.vocabulary, self.options.words
            gold = Gold(self.thesaurus.wordnet, vocabulary.words)
            own = [own_band(words, vocabulary, gold, progress)] if words else []
            self._test_set = gold, own or frequency_bands(vocabulary, gold)
        return self._test_set


def evaluate(
    thesaurus: Thesaurus,
    experiments: Iterable[str] = QUICK,
    options: Options | None = None,
    *,
    progress: Progress | None = None,
) -> list[Result]:
    """By default the models under the thesaurus's own settings; `EXPERIMENTS` is everything."""
    return Evaluation(thesaurus, options).run_all(experiments, progress=progress)


def _expanded(name: str) -> list[str]:
    study = [e.name for e in EXPERIMENTS.values() if e.preset and e.preset == name]
    return study or [_named(name).name]


def _named(name: str) -> Experiment:
    if name not in EXPERIMENTS:
        raise ExplorerError(f"There is no experiment '{name}'. Choose {', '.join(EXPERIMENTS)}.")
    return EXPERIMENTS[name]


def _labelled(result: Result, experiment: Experiment, trial: Trial) -> Result:
    wordnet = trial.gold.wordnet
    about = {
        **trial.thesaurus.about,
        **described(trial.bands),
        "Curated additions": "included" if wordnet is not wordnet.base else "left out",
        **result.table.about,
    }
    title = experiment.title
    if experiment.place:
        title += f" ({experiment.group}, {experiment.place})"
    note = result.missing or " ".join([*experiment.notes, *result.caveats])
    table = replace(result.table, name=experiment.name, title=title, note=note, about=about)
    drawn = [f for f in result.figures if not isinstance(f, Bars) or any(f.bars())]
    several = len(result.figures) > 1
    figures = [
        replace(
            figure,
            name=table.name + f"-{number}" * several,
            title=title + f": {figure.part}" * several,
            about=about,
        )
        for number, figure in enumerate(drawn, 1)
    ]
    return replace(result, table=table, figures=figures)
