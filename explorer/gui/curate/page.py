"""The Curate page: deciding, the history, and conflicts with colleagues."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QInputDialog, QTabWidget, QToolButton

from explorer.curation import backups
from explorer.curation.merging import Intake
from explorer.gui.curate.banner import Banner
from explorer.gui.curate.conflicts import ConflictsTab
from explorer.gui.curate.deciding import DecideTab
from explorer.gui.curate.desk import Desk
from explorer.gui.curate.exchange import Exchange
from explorer.gui.curate.history import HistoryTab
from explorer.gui.curate.keys import key_action, menu_button
from explorer.gui.page import Page
from explorer.gui.session import Session
from explorer.gui.widgets.empty import Actions, EmptyState
from explorer.gui.widgets.jobbar import JobBar
from explorer.gui.widgets.labels import literal
from explorer.gui.widgets.layout import button, column, holder, named, row


class CuratePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._desk = Desk.of(session)
        self._basis: object = None
        self.exchange = Exchange(self, session)
        self.deciding, self.history = DecideTab(session), HistoryTab(session)
        ways_in = {
            self.tr("Merge a colleague's project…"): self.exchange.merge,
            self.tr("Read a review sheet…"): self.exchange.read_review,
        }
        self.conflicts = ConflictsTab(session, ways_in)
        self.tabs = named(QTabWidget(), self.tr("Parts of Curate"))
        self.banner = Banner(session, self.exchange)
        self._author = button("", self._ask_author, flat=True)
        self._lay_out(ways_in)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.watch(session.thesaurus_changed, self._desk.changed)
        self._desk.noted.connect(self._refresh_history)
        self.tabs.currentChanged.connect(self._enter_tab)
        self.history.opened.connect(self._take_up)
        self.conflicts.counted.connect(self._count_conflicts)
        self.exchange.taken_in.connect(self._show_intake)

    def _lay_out(self, ways_in: Actions) -> None:
        exchange, add = self.exchange, partial(key_action, self)
        for tab, title in (
            (self.deciding, self.tr("Decide")),
            (self.history, self.tr("History")),
            (self.conflicts, self.tr("Conflicts")),
        ):
            at = self.tabs.addTab(tab, title)
            self.tabs.setTabToolTip(at, f"Alt+{at + 1}")
            add("", partial(self.tabs.setCurrentIndex, at), f"Alt+{at + 1}")
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        steps = []
        for action in (self._desk.undo_action, self._desk.redo_action):
            self.addAction(action)
            steps.append(named(QToolButton(), action.iconText()))
            steps[-1].setFocusPolicy(Qt.FocusPolicy.NoFocus)
            steps[-1].setDefaultAction(action)
            steps[-1].setProperty("role", "flat")
        queue = self.deciding.queue.list
        project = [
            *(add(title, act) for title, act in ways_in.items()),
            None,
            add(self.tr("Write a review sheet of the decisions…"), exchange.write_review),
            add(
                self.tr("Write a review sheet of this queue…"),
                lambda: exchange.write_review(list(queue.items)),
            ),
            add(self.tr("Save a copy of the project…"), exchange.save_copy),
            None,
            add(self.tr("Show the backups"), exchange.show_backups),
            add(self.tr("Restore a damaged project…"), exchange.restore),
        ]
        export = button(self.tr("Export additions…"), exchange.export, flat=True)
        for each in (export, self._author):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        corner = row(
            *steps, self._author, menu_button(self.tr("Project"), project), export, spacing=2
        )
        corner.setContentsMargins(0, 0, 8, 2)
        self.tabs.setCornerWidget(holder(corner))
        self.body = EmptyState(self.tabs)
        self.setLayout(
            column(self.banner, (self.body, 1), JobBar(exchange.jobs, errors=False), spacing=0)
        )

    def decide(self, word: str, neighbour: str = "") -> None:
        """Take up a word or a pair from Browse, and go back there once it is decided."""
        self.tabs.setCurrentWidget(self.deciding)
        self.deciding.visit(word, neighbour, from_browse=True)
        self.setFocus()

    def _take_up(self, word: str, other: str) -> None:
        self.tabs.setCurrentWidget(self.deciding)
        self.deciding.visit(word, other)

    def refresh(self) -> None:
        project, thesaurus = self.session.project, self.session.thesaurus
        if project is None:
            self._explain_absence()
            return
        self.body.reveal()
        self._author.setText(literal(self.tr("Deciding as {0}").format(project.author)))
        basis = (project, thesaurus.index, thesaurus.wordnet.base, thesaurus.settings)
        if basis != self._basis:
            self._basis = basis
            self.deciding.queue.load()
        self.deciding.refresh()
        self.conflicts.refresh()
        self._refresh_history()
        self.banner.refresh()

    def _explain_absence(self) -> None:
        last = self.exchange.last_project
        actions: dict[str, Callable[[], object]] = {}
        if backups.backups_of(last):
            actions[self.tr("Restore {0} from its backup").format(last.stem)] = partial(
                self.exchange.restore, last
            )
        actions[self.tr("Restore a damaged project…")] = self.exchange.restore
        text = self.tr("Decisions are kept in a project. Open or make one from the File menu.")
        self.body.explain(self.tr("No project is open"), text, actions)

    def _refresh_history(self) -> None:
        if self.tabs.currentWidget() is self.history:
            self.history.refresh()

    def _enter_tab(self) -> None:
        self._refresh_history()
        self._focus_tab()

    def _focus_tab(self) -> None:
        (self.deciding, self.history, self.conflicts)[self.tabs.currentIndex()].focus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.body.empty:
            self._focus_tab()

    def _count_conflicts(self, count: int) -> None:
        title = self.tr("Conflicts ({0})").format(count) if count else self.tr("Conflicts")
        self.tabs.setTabText(self.tabs.indexOf(self.conflicts), title)

    def _show_intake(self, intake: Intake) -> None:
        self.tabs.setCurrentWidget(self.conflicts if intake.conflicts else self.history)

    def _ask_author(self) -> None:
        if not (project := self.session.project):
            return
        question = self.tr("Your name, as colleagues will see it with your decisions:")
        name, given = QInputDialog.getText(self, self.tr("Author"), question, text=project.author)
        if given and name.strip():
            self._desk.set_author(name.strip())
            self.refresh()

    def export(self) -> None:
        (self.history if self.tabs.currentWidget() is self.history else self.exchange).export()
