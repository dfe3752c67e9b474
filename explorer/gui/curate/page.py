"""The Curate page: deciding, the history, and conflicts with colleagues."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QInputDialog, QTabWidget, QToolButton

from explorer.curation import backups, fitting
from explorer.curation.merging import Intake
from explorer.gui import terms
from explorer.gui.curate.conflicts import ConflictsTab
from explorer.gui.curate.deciding import DecideTab
from explorer.gui.curate.desk import Desk
from explorer.gui.curate.exchange import Exchange
from explorer.gui.curate.history import HistoryTab
from explorer.gui.curate.keys import key_action, menu_button
from explorer.gui.jobs import Runner
from explorer.gui.page import Page
from explorer.gui.session import Session
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.jobbar import JobBar
from explorer.gui.widgets.labels import Label, literal
from explorer.gui.widgets.layout import button, column, holder, named, row
from explorer.progress import Progress


class CuratePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._desk, self._inspector = Desk.of(session), Runner(self)
        self._basis: object = None
        self.exchange = Exchange(self, session)
        self.deciding, self.history = DecideTab(session), HistoryTab(session)
        ways_in = {
            self.tr("Merge a colleague's project…"): self.exchange.merge,
            self.tr("Read a review sheet…"): self.exchange.read_review,
        }
        self.conflicts = ConflictsTab(session, ways_in)
        self.tabs = named(QTabWidget(), self.tr("Parts of Curate"))
        self.warning = Label(role="warning", wrap=True)
        self._way_out = button(
            self.tr("Continue in a copy…"), partial(self.exchange.save_copy, then_open=True)
        )
        self._banner = holder(row((self.warning, 1), self._way_out, margin=8))
        self._author = button("", self._ask_author, flat=True)
        self._lay_out(ways_in)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.watch(session.thesaurus_changed, self._desk.changed)
        self._desk.noted.connect(self._refresh_history)
        self.tabs.currentChanged.connect(self._enter_tab)
        self.history.opened.connect(self._take_up)
        self.conflicts.counted.connect(self._count_conflicts)
        self.exchange.taken_in.connect(self._show_intake)

    def _lay_out(self, ways_in: dict) -> None:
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
            steps.append(named(QToolButton(focusPolicy=Qt.FocusPolicy.NoFocus), action.iconText()))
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
        self._banner.hide()
        self.setLayout(
            column(self._banner, (self.body, 1), JobBar(exchange.jobs, errors=False), spacing=0)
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

        def inspect(progress: Progress) -> tuple[bool, fitting.Fit]:
            return project.writable, project.fit(thesaurus.wordnet)

        self._inspector.run(inspect, lambda found: self._warn(*found, project.backup_error))

    def _warn(self, writable: bool, fit: fitting.Fit, backup_error: str) -> None:
        lines = []
        if not writable:
            lines.append(
                self.tr("This project is read-only or missing, so no decision can be saved.")
            )
        if fit.left_out:
            lines.append(
                terms.from_core(fitting.LEFT_OUT).format(
                    len(fit.left_out), ", ".join(fit.made_with)
                )
            )
        if backup_error:
            lines.append(
                self.tr("Your decisions are saved, but not backed up. {0}").format(backup_error)
            )
        self.warning.setText("\n".join(lines))
        self._way_out.setVisible(not writable)
        self._banner.setVisible(bool(lines))

    def _explain_absence(self) -> None:
        last, actions = self.exchange.last_project, {}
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
