"""The dendrogram and heat map of the models' overlap, leading to the nouns behind them."""

from explorer.evaluation import EXPERIMENTS, Evaluation, Options, Result
from explorer.gui import terms
from explorer.gui.browse.settings import SettingsBar
from explorer.gui.jobs import Runner
from explorer.gui.models.list import ModelList
from explorer.gui.page import Page
from explorer.gui.plots import wording
from explorer.gui.plots.panes import side_by_side
from explorer.gui.plots.view import FigureView
from explorer.gui.plots.words import WordsPanel
from explorer.gui.session import Session
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.export import Exports
from explorer.gui.widgets.jobbar import JobBar
from explorer.gui.widgets.labels import Label
from explorer.gui.widgets.layout import button, column, holder, row
from explorer.gui.widgets.table import add_action, copy_rows

_OVERLAP = EXPERIMENTS["overlap"]


class ModelsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.result: Result | None = None
        self.runner, self.exports = Runner(self), Exports(self, session)
        self.models = ModelList(session, self.exports)
        self.plot, self.words = FigureView(), WordsPanel(session, self.exports)
        self.state = EmptyState(self.plot)
        self._settings = SettingsBar(session)
        self._export = button(self.tr("Export…"), self.export)
        self._lay_out()
        add_action(self.plot, self.tr("Copy the table"), self._copy)
        self.setFocusProxy(self.models.list)
        self.plot.picked.connect(self.words.pick)
        self.words.chosen_changed.connect(lambda: self.plot.mark(*self.words.chosen))
        self.models.ticks_changed.connect(self._compare)
        self.runner.busy_changed.connect(self._offer_again)
        self.watch(session.thesaurus_changed, session.models_changed)

    def _lay_out(self) -> None:
        title = Label(terms.from_core(_OVERLAP.title), "heading")
        hint = self.tr("Click a branch or a cell to see where those models agree and disagree.")
        note = Label(" ".join([*map(terms.from_core, _OVERLAP.notes), hint]), "muted", wrap=True)
        top = row(title, None, self._settings, self._export)
        middle = column(JobBar(self.runner), self.exports.bars, (self.state, 1), note)
        splitter = side_by_side(
            {self.models: 215, holder(middle): 690, self.words: 420}, fixed=self.models
        )
        self.setLayout(column(top, (splitter, 1), margin=10, spacing=8))
        self.setTabOrder(self.models.remove, self.plot)

    def refresh(self) -> None:
        self.models.fill()
        self._compare()

    def export(self) -> None:
        if self.result:
            result = self.result
            self.exports.ask(result.name, lambda: [result.table], result.figures[0])

    def _compare(self) -> None:
        self.result = None
        self._export.setEnabled(False)
        self.words.clear()
        names = self.models.names()
        if len(names) < 2:
            self.runner.cancel()
            self.state.explain(self.tr("Tick at least two models"))
            return
        self.state.explain(self.tr("Comparing the models…"))
        evaluation = Evaluation(self.session.thesaurus, Options(models=names))
        self.runner.run(lambda progress: evaluation.run("overlap", progress=progress), self._show)

    def _offer_again(self, busy: bool) -> None:
        if not busy and len(self.models.names()) > 1:
            actions = {self.tr("Compare the models"): self._compare}
            self.state.explain(self.tr("The comparison was stopped"), actions=actions)

    def _show(self, result: Result) -> None:
        if result.missing:
            self.state.explain(self.tr("Nothing to compare"), terms.from_core(result.missing))
            return
        self.result = result
        self._export.setEnabled(True)
        self.state.reveal()
        self.plot.show_figure(result.figures[0])
        self.words.about = result.table.about
        self.words.pick(self.plot.targets[0].estimate)

    def _copy(self) -> None:
        if self.result:
            table = wording.translated(self.result.table)
            copy_rows([table.columns, *table.rows])
