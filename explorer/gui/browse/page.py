"""Browse: the query's neighbours in a column for each model."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QSplitter

from explorer.gui.browse.actions import PairActions
from explorer.gui.browse.columns import Columns
from explorer.gui.browse.heading import Heading
from explorer.gui.browse.legend import Legend
from explorer.gui.browse.lookup import Lookup, look_up
from explorer.gui.browse.miss import explain_miss
from explorer.gui.browse.options import ColumnsMenu
from explorer.gui.browse.panel import Subject
from explorer.gui.browse.panels import Panels
from explorer.gui.browse.settings import SettingsBar
from explorer.gui.browse.sketch import sketch_table
from explorer.gui.curate.desk import Desk
from explorer.gui.curate.notes import NoteField
from explorer.gui.jobs import Runner
from explorer.gui.page import Page
from explorer.gui.session import Session
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.export import Exports
from explorer.gui.widgets.jobbar import JobBar
from explorer.gui.widgets.layout import column, holder, named, row


class BrowsePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._runner, self._export = Runner(self), Exports(self, session)
        self._sense: str | None = None
        self.subject = Subject(self, session)
        self.heading, self.settings = Heading(), SettingsBar(session)
        self.legend, self.chooser = Legend(), ColumnsMenu(session)
        self.by_synonymy = QCheckBox(self.tr("Likely synonyms first"))
        self.by_synonymy.setChecked(session.state.get("browse/by_synonymy", False))
        self.columns = Columns()
        self.panels = Panels(session, self.subject)
        self.pair = PairActions(session, self.subject, self.columns)
        self.note = NoteField(session)
        self._lay_out()
        self._connect()
        self._add_actions()

    def _lay_out(self) -> None:
        explanation = self.tr("Sort the columns by the estimated chance of a synonym.")
        self.by_synonymy.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        named(self.by_synonymy, self.by_synonymy.text(), explanation)
        self._panes = QSplitter(Qt.Orientation.Vertical, handleWidth=6)
        self.body = EmptyState(self.columns)
        self._panes.addWidget(self.body)
        self._panes.addWidget(self.panels)
        corner = row(self.pair, self.note)
        corner.setContentsMargins(0, 0, 0, 3)
        self.panels.setCornerWidget(holder(corner))
        self._panes.setCollapsible(0, False)
        sizes = self.session.state.get("browse/panes", list[int]())
        self._panes.setSizes(sizes if [*map(type, sizes)] == [int, int] else [5800, 4200])
        self._legend_row = holder(row((self.legend, 1), self.by_synonymy, self.chooser))
        top = row((self.heading, 1), JobBar(self._runner, errors=False), self.settings)
        layout = column(top, self._legend_row, (self._panes, 1), spacing=2)
        layout.setContentsMargins(8, 5, 8, 0)
        self.setLayout(layout)
        self.setFocusProxy(self.body)

    def _connect(self) -> None:
        session = self.session
        self.watch(
            session.query_changed,
            session.thesaurus_changed,
            session.decisions_changed,
            session.models_changed,
            self.chooser.changed,
        )
        self._runner.failed.connect(self._show_failure)
        self._runner.warned.connect(session.complained)
        self.note.left.connect(self.setFocus)
        self.legend.changed.connect(self._filter)
        self.by_synonymy.toggled.connect(self._filter)
        self.columns.chosen.connect(self._choose)
        self.columns.opened.connect(lambda entry: session.go(entry.neighbour.word))
        self.columns.typed.connect(session.search_requested)
        self.heading.sense_chosen.connect(self._set_sense)
        self.heading.place_wanted.connect(lambda: session.curate_requested.emit(session.query, ""))
        self.subject.sense_requested.connect(self._set_sense)
        self.subject.looked_up.connect(self._share_pick)
        self.subject.picked.connect(self._share_pick)
        self.subject.ranked.connect(self.columns.learn_ranks)
        self.subject.word_requested.connect(self._select_word)

    def _add_actions(self) -> None:
        desk = Desk.of(self.session)
        self.addActions([desk.undo_action, desk.redo_action])
        self.columns.word_actions = self.pair.all
        window, inside = (
            Qt.ShortcutContext.WindowShortcut,
            Qt.ShortcutContext.WidgetWithChildrenShortcut,
        )
        step = self.heading.step
        for owner, title, act, keys, context in (
            (self, self.tr("Colour by the next sense"), partial(step, 1), "Ctrl+Down", window),
            (self, self.tr("Colour by the previous sense"), partial(step, -1), "Ctrl+Up", window),
            (self, self.tr("Write a note"), self.note.setFocus, "Ctrl+T", window),
            (self.columns, "", self.panels.enter, "Space", inside),
        ):
            action = owner.addAction(title, QKeySequence(keys), act)
            action.setShortcutContext(context)

    def refresh(self) -> None:
        session, chooser = self.session, self.chooser
        if session.query != self.subject.lookup.word:
            self._sense = None
        work = partial(
            look_up,
            session.thesaurus,
            session.project,
            session.query,
            extra_models=chooser.extra,
            hidden_models=chooser.hidden,
            length=chooser.length,
            sense=self._sense,
        )
        self._runner.run(lambda progress: work(progress=progress), self._show)

    def show_model(self, model: str) -> None:
        self.chooser.set_shown(model, True)

    def export(self) -> None:
        lookup = self.subject.lookup
        if lookup.frequency is None:
            self.session.said.emit(self.tr("There is nothing to export for this word."))
            return
        table = lookup.table(self.legend.hidden, self.by_synonymy.isChecked())
        self._export.ask(lookup.word, lambda: [table, sketch_table(lookup.thesaurus, lookup.word)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setFocus()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.note.setFixedWidth(max(self.width() // 2 - 23 * self.fontMetrics().height(), 100))

    def flush(self) -> None:
        self.session.state.set("browse/by_synonymy", self.by_synonymy.isChecked())
        if self.subject.lookup.frequency is not None:
            self.session.state.set("browse/panes", [10 * size for size in self._panes.sizes()])

    def _set_sense(self, sense: str | None) -> None:
        self._sense = sense
        self.refresh()

    def _show(self, lookup: Lookup) -> None:
        self.heading.show_lookup(lookup)
        self.note.show_word(lookup.word)
        has_estimates = any(listing.has_estimates for listing in lookup.listings.values())
        self.legend.show_counts(lookup.kinds(), has_estimates)
        self.by_synonymy.setVisible(has_estimates)
        self.columns.show_lookup(lookup, self.legend.hidden, self.by_synonymy.isChecked())
        if lookup.frequency is None and self.panels.isAncestorOf(
            self.window().focusWidget() or self
        ):
            self.setFocus()
        self.panels.setVisible(lookup.frequency is not None)
        self._legend_row.setVisible(lookup.frequency is not None)
        if lookup.has_neighbours:
            self.body.reveal()
        else:
            self.body.explain(*explain_miss(lookup, self.session))
        self.columns.repaint()  # Now, before the search for evidence competes for the interpreter.
        self.subject.show(lookup, self.columns.current)

    def _show_failure(self, message: str) -> None:
        self._show(Lookup(self.session.thesaurus, self.session.query, None, ()))
        self.body.explain(self.tr("The neighbours cannot be shown"), message)

    def _filter(self) -> None:
        self.columns.show_lookup(
            self.subject.lookup, self.legend.hidden, self.by_synonymy.isChecked()
        )
        self.subject.select(self.columns.current)

    def _choose(self) -> None:
        self.subject.select(self.columns.current)
        self.panels.show_evidence()

    def _share_pick(self) -> None:
        if self.subject.pick and self.isVisible():
            self.session.pair_with(self.subject.pick.word)

    def _select_word(self, word: str) -> None:
        if self.columns.select_word(word):
            self.subject.select(self.columns.current)
