"""The open index: what it holds, and the way to another one."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QTabWidget

from explorer.gui import terms
from explorer.gui.corpora import orders
from explorer.gui.corpora.tallies import Tallies
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets import files
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.labels import Label
from explorer.gui.widgets.layout import button, column, named, row, squeezable
from explorer.gui.widgets.merges import merges_table
from explorer.gui.widgets.question import confirm
from explorer.gui.widgets.table import TableView
from explorer.tables import Table


class IndexCard(QFrame):
    removal_wanted = Signal(object)  # orders.Removal

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._runner = session, Runner(self)
        self.choice = named(
            QComboBox(minimumContentsLength=12), self.tr("Index"), terms.explain("index")
        )
        self.choice.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.facts = Label(role="muted", wrap=True)
        self.sources = TableView(self.tr("Sources"), stretch=0)
        self.tallies = Tallies(self.tr("Triples per relation"))
        self.problems = TableView(self.tr("Skipped sentences"), stretch=0)
        self.merges = TableView(self.tr("Merged lemmas"), stretch=4)
        self._problems, self._merges = EmptyState(self.problems), EmptyState(self.merges)
        self.remove = button(self.tr("Remove…"), self._remove, flat=True)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(self.tr("What the index holds"))
        self.tabs.addTab(self.sources, self.tr("Sources"))
        self.tabs.addTab(self.tallies, self.tr("Relations"))
        self.tabs.addTab(self._problems, self.tr("Skipped"))
        self.tabs.addTab(self._merges, self.tr("Merged lemmas"))
        squeezable(self.tabs, 6)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.setCornerWidget(self.remove)
        top = row(
            Label(self.tr("Index"), "heading"),
            (self.choice, 1),
            button(self.tr("Open…"), self._open),
        )
        self.setProperty("role", "card")
        self.setLayout(column(top, self.facts, (self.tabs, 1), margin=12))
        self.choice.activated.connect(self._switch)
        self.tabs.currentChanged.connect(self._enable)
        self.tabs.currentChanged.connect(self._load_merges)
        self.sources.cell_selected.connect(self._enable)
        session.builder.busy_changed.connect(self._enable)
        session.opener.failed.connect(self._list_indexes)

    def refresh(self) -> None:
        index = self._session.thesaurus.index
        self._list_indexes()
        facts = self.tr("{0} · {1} tokens · {2} nouns and names").format(
            terms.language_name(index.language),
            terms.number(index.tokens),
            terms.number(len(index.vocabulary)),
        )
        self.facts.setText("\n".join(filter(None, (facts, terms.from_core(index.note)))))
        told = {True: self.tr("inferred"), False: self.tr("as parsed")}
        rows = [
            (s.name, s.tokens, s.sentences, s.skipped, told[s.pc_inferred]) for s in index.sources
        ]
        headings = (
            self.tr("source"),
            self.tr("tokens"),
            self.tr("sentences"),
            self.tr("skipped"),
            terms.short_title("obl"),
        )
        self.sources.set_table(Table(headings, rows, title=self.tr("Sources")))
        self.tallies.show_counts({kind: int(total.tokens) for kind, total in index.totals.items()})
        problems = [(problem,) for source in index.sources for problem in source.problems]
        self.problems.set_table(Table((self.tr("The first problems of each source"),), problems))
        if problems:
            self._problems.reveal()
        else:
            self._problems.explain("", self.tr("No problems are on record."))
        self._load_merges()
        self._enable()

    def _list_indexes(self) -> None:
        session = self._session
        self.choice.clear()
        self.choice.addItem(self.tr("Starter"), "")
        current = [] if session.on_starter else [session.thesaurus.index.path.absolute()]
        for path in dict.fromkeys([*current, *session.recent("indexes"), *orders.built()]):
            elsewhere = f"  –  {path.parent}" if path.parent != orders.usual_folder() else ""
            self.choice.addItem(path.name + elsewhere, str(path))
        self.choice.setCurrentIndex(len(current))

    def _load_merges(self) -> None:
        if self.tabs.currentWidget() is self._merges:
            vocabulary = self._session.thesaurus.index.vocabulary
            self._runner.run(lambda progress: merges_table(vocabulary.merges()), self._show_merges)

    def _show_merges(self, table: Table) -> None:
        self.merges.set_table(table)
        if table.rows:
            self._merges.reveal()
        else:
            self._merges.explain("", self.tr("No lemma had to be repaired."))

    def _enable(self) -> None:
        session = self._session
        self.remove.setVisible(self.tabs.currentWidget() is self.sources and not session.on_starter)
        chosen = self.sources.current_row() is not None and len(self.sources.table.rows) > 1
        self.remove.setEnabled(chosen and not session.builder.busy)

    def _switch(self) -> None:
        self._session.open_index(Path(path) if (path := self.choice.currentData()) else None)

    def _open(self) -> None:
        if path := files.open_folder(self, self.tr("Open an index")):
            self._session.open_index(path)

    def _remove(self) -> None:
        index = self._session.thesaurus.index
        names = tuple(index.sources[at].name for at in self.sources.selected_rows())
        question = self.tr("Take {0} out of the index? Your own files stay as they are.")
        if names and confirm(self, question.format(", ".join(names)), self.tr("Remove")):
            self.removal_wanted.emit(orders.Removal(names, index.path))
