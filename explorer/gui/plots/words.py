"""The words behind a score, or the paired test of two scores."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QTabBar, QWidget

from explorer.evaluation.scores import paired_test
from explorer.gui import terms
from explorer.gui.jobs import Runner
from explorer.gui.plots import wording
from explorer.gui.plots.table import ResultTable
from explorer.gui.session import Session
from explorer.gui.widgets.export import Exports
from explorer.gui.widgets.labels import Label, literal
from explorer.gui.widgets.layout import button, column, named, row
from explorer.progress import Progress
from explorer.tables import Estimate, Table

_WIDEST_WORD = 15  # Letters. One long compound should not push the other columns out of sight.


def set_tabs(tabs: QTabBar, titles: Sequence[str]) -> None:
    """The same titles keep the same tab chosen. A single tab is no choice, and is hidden."""
    captions = [literal(title) for title in titles]
    if captions != [tabs.tabText(at) for at in range(tabs.count())]:
        with QSignalBlocker(tabs):
            while tabs.count():
                tabs.removeTab(0)
            for caption in captions:
                tabs.addTab(caption)
    tabs.setVisible(len(titles) > 1)


class WordsPanel(QWidget):
    """`chosen` has the score that is shown, or the two that are tested against each other."""

    chosen_changed = Signal()

    def __init__(self, session: Session, exports: Exports, *, closable: bool = False) -> None:
        super().__init__()
        self.about: Mapping[str, str] = {}
        self.chosen: list[Estimate] = []
        self.tables: list[Table] = []
        self.title = Label(role="heading", wrap=True)
        self.summary = Label(wrap=True)
        self.note = Label(role="muted", wrap=True)
        self.tabs = named(QTabBar(expanding=False, drawBase=False), self.tr("Lists of words"))
        self.view = ResultTable(self.tr("The words behind the score"))
        self.export = button(self.tr("Export words…"), self._export)
        self._runner, self._exports = Runner(self), exports
        below = row((self.note, 1), self.export)
        if closable:
            below.addWidget(button(self.tr("Close"), self.clear))
        self.setLayout(column(self.title, self.summary, self.tabs, (self.view, 1), below))
        self.tabs.currentChanged.connect(self._show_table)
        self.view.word_chosen.connect(session.browse)
        self._runner.failed.connect(self.note.setText)

    def pick(self, estimate: Estimate, against_first: bool = False) -> None:
        first = self.chosen[:1] if against_first else []
        self.chosen = chosen = [*(f for f in first if f.source is not estimate.source), estimate]
        self.chosen_changed.emit()
        self._runner.run(lambda progress: self._look_up(chosen, progress), self._show)

    def clear(self) -> None:
        self._runner.cancel()
        self.chosen = []
        self._show(("", "", []))
        self.chosen_changed.emit()

    def _export(self) -> None:
        title = self.title.text()
        tables = [
            replace(table, name=table.title, title=f"{title}: {table.title}", about=self.about)
            for table in self.tables
        ]
        self._exports.ask("words", lambda: tables)

    def _look_up(self, chosen: list[Estimate], progress: Progress) -> tuple[str, str, list[Table]]:
        shown, summary = chosen[-1], wording.in_full(chosen[-1])
        if len(chosen) == 2 and (test := paired_test(*chosen)):
            shown = test.difference
            summary = self.tr("Difference {0}\nPaired permutation test: p = {1}").format(
                wording.in_full(shown), terms.number(test.p)
            )
        elif len(chosen) == 2:
            summary += "\n" + self.tr("A paired test needs scores of one kind on the same nouns.")
        tables = [wording.translated(table) for table in shown.source.words()]
        return wording.phrase(shown.source.title), summary, tables

    def _show(self, found: tuple[str, str, list[Table]]) -> None:
        title, summary, tables = found
        self.title.setText(title)
        self.summary.setText(summary)
        self.tables = tables
        self.export.setEnabled(bool(tables))
        set_tabs(self.tabs, [wording.phrase(table.title) for table in tables])
        self._show_table()

    def _show_table(self) -> None:
        table = self.tables[self.tabs.currentIndex()] if self.tables else Table((), ())
        self.view.set_table(table)
        widest = _WIDEST_WORD * self.fontMetrics().horizontalAdvance("n")
        for at in table.words:
            self.view.setColumnWidth(at, min(self.view.columnWidth(at), widest))
        hint = self.tr("Click a word to browse it.") if table.rows else self.tr("There are none.")
        self.note.setText(f"{wording.phrase(table.note)} {hint}".strip() if self.tables else "")
