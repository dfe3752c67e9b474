"""Choosing an experiment runs it. One button runs them all."""

from itertools import count, pairwise
from pathlib import Path

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from explorer.errors import ExplorerError
from explorer.evaluation import EXPERIMENTS, Evaluation, Result
from explorer.evaluation.catalogue import Experiment
from explorer.evaluation.experiments.plas import NO_PROXIMITY, NO_SECOND_CORPUS
from explorer.export.report import write_folder, write_report
from explorer.gui import terms
from explorer.gui.browse.settings import SettingsBar
from explorer.gui.evaluate.options import OptionsRow
from explorer.gui.evaluate.result import ResultView
from explorer.gui.evaluate.tree import ExperimentTree
from explorer.gui.jobs import Runner
from explorer.gui.models.dialogs import CombinationDialog
from explorer.gui.page import Page
from explorer.gui.plots.panes import side_by_side
from explorer.gui.plots.words import WordsPanel
from explorer.gui.session import Session
from explorer.gui.widgets import files
from explorer.gui.widgets.empty import Actions, EmptyState
from explorer.gui.widgets.export import Exports, decimal_comma
from explorer.gui.widgets.jobbar import JobBar
from explorer.gui.widgets.labels import ElidedLabel, Label
from explorer.gui.widgets.layout import button, column, holder, row
from explorer.progress import Progress
from explorer.similarity.settings import PRESETS

_CHOSEN = "evaluate/experiment"


class EvaluatePage(Page):
    evaluation: Evaluation

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.result: Result | None = None
        self._running_all = False
        self.runner, self.exports = Runner(self), Exports(self, session)
        self.options, self.tree = (
            OptionsRow(session),
            ExperimentTree(session.state.get(_CHOSEN, "")),
        )
        self.view, self.words = ResultView(), WordsPanel(session, self.exports, closable=True)
        self.state = EmptyState(self.view)
        self.title, self.about = Label(role="heading"), ElidedLabel(role="muted")
        self.settings = SettingsBar(session)
        self.note = Label(role="muted", wrap=True)
        self.run_all = button(self.tr("Run everything"), self._run_all, primary=True)
        self.save_model = button(self.tr("Save as a model…"), self._save_model)
        self._lay_out()
        self.setFocusProxy(self.tree)
        self.options.changed.connect(self.invalidate)
        self.tree.chosen.connect(self._choose)
        self.view.picked.connect(self.words.pick)
        self.view.table.word_chosen.connect(session.browse)
        self.words.chosen_changed.connect(self._show_chosen)
        self.runner.status.connect(self._catch_up)
        self.runner.busy_changed.connect(self._set_busy)
        self.runner.warned.connect(session.complained)
        self.watch(session.thesaurus_changed, session.models_changed)
        session.decisions_changed.connect(self._after_decision)

    def _lay_out(self) -> None:
        menu = QMenu(self)
        self._export_table = menu.addAction(
            self.tr("This table…"), lambda: self._export(figure=False)
        )
        self._export_figure = menu.addAction(
            self.tr("This figure…"), lambda: self._export(table=False)
        )
        menu.addSeparator()
        menu.addAction(self.tr("Everything as one report…"), self._export_report)
        menu.addAction(self.tr("Everything into a folder…"), self._export_folder)
        export = QPushButton(self.tr("Export"))
        export.setMenu(menu)
        heading = row(self.title, (self.about, 1), self.save_model, self.settings)
        middle = column(JobBar(self.runner), self.exports.bars, (self.state, 1))
        right = column(
            heading, (side_by_side({holder(middle): 660, self.words: 410}), 1), self.note
        )
        splitter = side_by_side({self.tree: 255, holder(right): 1080}, fixed=self.tree)
        top = row((self.options, 1), self.run_all, export)
        self.setLayout(column(top, (splitter, 1), margin=10, spacing=8))
        stops: list[QWidget] = [self.tree, self.view.parts, self.view.plot, self.view.table]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def refresh(self) -> None:
        self.options.fill()
        self.evaluation = Evaluation(self.session.thesaurus, self.options.options)
        self._choose()

    def export(self) -> None:
        self._export()

    def _after_decision(self) -> None:
        if self.options.additions.isChecked():
            self.invalidate()

    def _choose(self) -> None:
        experiment = EXPERIMENTS[self.tree.name]
        self.session.state.set(_CHOSEN, experiment.name)
        self.result = None
        self.words.clear()
        self.title.setText(terms.from_core(experiment.title))
        self.about.setText(_origin(experiment))
        self.settings.setVisible(experiment.follows_settings)
        self.note.setText(" ".join(map(terms.from_core, experiment.notes)))
        self.save_model.setVisible(experiment.name == "combinations")
        self._offer_exports()
        self._catch_up()
        if not self.result:
            self.state.explain(self.tr("Running the experiment…"))
            self._run()

    def _run_all(self) -> None:
        self._running_all = True
        self._run()

    def _run(self) -> None:
        """The chosen experiment goes first, also while all are being run."""
        evaluation, names = self.evaluation, [self.tree.name]
        names += EXPERIMENTS if self._running_all else ()
        self.runner.run(
            lambda progress: evaluation.run_all(names, progress=progress),
            lambda _: self._catch_up(),
            self._show_error,
        )
        self._catch_up()

    def _set_busy(self, busy: bool) -> None:
        if not busy:
            self._running_all = False
            self._catch_up()
        if not (busy or self.tree.name in self.evaluation.results):
            actions = {self.tr("Run it"): self._choose}
            self.state.explain(self.tr("The experiment was stopped"), actions=actions)

    def _show_error(self, error: ExplorerError) -> None:
        if self.result:
            self.session.complained.emit(str(error))
        else:
            self.state.explain(self.tr("The experiment failed"), str(error))

    def _catch_up(self) -> None:
        """Show whatever has finished since the last look."""
        results = dict(self.evaluation.results)
        self.tree.mark(results)
        done = self.tr("{0} of {1} done").format(len(results), len(EXPERIMENTS))
        self.run_all.setText(done if self._running_all else self.tr("Run everything"))
        self.run_all.setDisabled(self._running_all)
        if self.result or not (result := results.get(self.tree.name)):
            return
        self.result = result
        self._offer_exports()
        self.words.about = result.table.about
        if result.missing:
            self.state.explain(self.tr("This experiment needs more"), *self._remedy(result.missing))
            return
        self.state.reveal()
        self.view.show_result(result)
        hint = self.tr("Click a score for its words; Ctrl+click a second for a paired test.")
        more = [*map(terms.from_core, result.caveats), hint * bool(result.table.estimates)]
        self.note.setText(" ".join([self.note.text(), *more]))

    def _remedy(self, missing: str) -> tuple[str, Actions]:
        if missing == NO_SECOND_CORPUS:
            text = self.tr("It sets this corpus beside a second one, on the same test nouns.")
            return text, {self.tr("Choose an index…"): self.options.ask_for_corpus}
        if missing == NO_PROXIMITY:
            text = self.tr("It needs the proximity models, which this index was built without.")
            return text, {
                self.tr("Go to Corpora"): lambda: self.session.page_requested.emit("corpora")
            }
        return terms.from_core(missing), {}

    def _show_chosen(self) -> None:
        self.words.setVisible(bool(self.words.chosen))
        self.view.plot.mark(*self.words.chosen)

    def _save_model(self) -> None:
        if self.result and not self.result.missing:
            combination = self.result.table.rows[self.view.table.current_row() or 0][1]
            dialog = CombinationDialog(self, self.session, str(combination).split("+"))
            dialog.saved.connect(self.session.model_requested)
            dialog.open()

    def _offer_exports(self) -> None:
        usable = bool(self.result and not self.result.missing)
        self.save_model.setEnabled(usable)
        self._export_table.setEnabled(usable)
        self._export_figure.setEnabled(bool(self.result and self.result.figures))

    def _export(self, *, table: bool = True, figure: bool = True) -> None:
        if (result := self.result) and not result.missing:
            tables = (lambda: [result.table]) if table else None
            self.exports.ask(result.name, tables, self.view.plot.figure if figure else None)

    def _export_report(self) -> None:
        evaluation = self.evaluation

        def write(path: Path, progress: Progress) -> None:
            results = evaluation.run_all(EXPERIMENTS, progress=progress)
            write_report(results, path, progress=progress)

        self.exports.save_as("evaluation", {"html": self.tr("Report")}, write)

    def _export_folder(self) -> None:
        evaluation, comma = self.evaluation, decimal_comma()

        def write(folder: Path, progress: Progress) -> None:
            results = evaluation.run_all(EXPERIMENTS, progress=progress)
            write_folder(results, folder, decimal_comma=comma, progress=progress)

        if parent := files.open_folder(self, self.tr("Where to make the folder of results")):
            self.exports.start(_unused(parent), write)


def _origin(experiment: Experiment) -> str:
    """Where a study has this experiment, and the settings that it keeps."""
    if not experiment.preset:
        return ""
    return f"{terms.from_core(experiment.place)} · {PRESETS[experiment.preset].describe()}"


def _unused(parent: Path) -> Path:
    """A new folder, so that no file is replaced unasked."""
    folders = (parent / f"evaluation {number}" for number in count(1))
    return next(folder for folder in folders if not folder.exists())
