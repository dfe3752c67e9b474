"""Who decided what and when, with search, and taking back a batch."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from explorer.curation import reports
from explorer.curation.decisions import (
    ACCEPT,
    DEFER,
    FLAG,
    HELD,
    KEPT,
    LINKS,
    NEIGHBOUR,
    NOTE,
    REDO,
    REJECT,
    UNDO,
    Decision,
)
from explorer.curation.history import History
from explorer.gui import terms
from explorer.gui.curate import wording
from explorer.gui.curate.desk import Desk
from explorer.gui.curate.keys import key_action, key_button
from explorer.gui.curate.synsets import SteeringField
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.export import Exports
from explorer.gui.widgets.labels import ElidedLabel
from explorer.gui.widgets.layout import card, choice, column, named, row, split
from explorer.gui.widgets.table import TableView
from explorer.progress import Progress
from explorer.tables import Table

_MOST_SHOWN = 3000
_EVERYTHING = "everything"


class HistoryTab(QWidget):
    opened = Signal(str, str)  # A word, and another or "".

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._desk, self._runner = session, Desk.of(session), Runner(self)
        self._exporter = Exports(self, session)
        self.found: Sequence[Decision] = ()
        self.table = TableView(self.tr("History"), stretch=3)
        self.listing = EmptyState(self.table)
        hint = self.tr("Search a word, author, date, reason or note")
        self.search = SteeringField(self.tr("Search the history"), hint, self.table)
        self.search.setClearButtonEnabled(True)
        verdicts = {each: wording.verdicts()[each] for each in (ACCEPT, REJECT, DEFER, FLAG)}
        kinds = {_EVERYTHING: self.tr("Everything"), reports.STANDING: self.tr("What stands")}
        self.kinds = choice(self.tr("Which decisions"), kinds | verdicts)
        self.count = ElidedLabel(role="muted")
        self.details = named(QPlainTextEdit(readOnly=True), self.tr("The selected decision"))
        self.details.setFrameShape(QPlainTextEdit.Shape.NoFrame)
        self.details.setTabChangesFocus(True)
        self._withdraw = key_action(self, self.tr("Withdraw the selected"), self.withdraw, "Del")
        self._undo = key_action(self, self.tr("Undo its whole step"), self.undo_step, "U")
        key_action(self, self.tr("Search the history"), self.search.begin, "/", "Ctrl+F")
        self._lay_out()
        self.search.textChanged.connect(self.refresh)
        self.search.returnPressed.connect(self.table.setFocus)
        self.kinds.currentIndexChanged.connect(self.refresh)
        self.table.selectionModel().selectionChanged.connect(self._follow_selection)
        self.table.cell_activated.connect(self._open)
        self._follow_selection()

    def _lay_out(self) -> None:
        splitter = split((self.listing, 77), (card(column(self.details, margin=6)), 23), handle=6)
        buttons = map(key_button, (self._withdraw, self._undo))
        top = row((self.search, 2), self.kinds, (self.count, 2), *buttons)
        self.setLayout(column(top, (splitter, 1), margin=8))

    def focus(self) -> None:
        self.search.setFocus()

    def refresh(self) -> None:
        if not (project := self._session.project):
            return
        text, kind = self.search.text(), self.kinds.currentData()
        verdict = kind if kind in wording.verdicts() else ""

        def find(progress: Progress) -> tuple[list[Decision], Table]:
            history = project.history
            found = reports.search_history(
                project, text, standing=kind != _EVERYTHING, verdict=verdict
            )
            if not text:  # A note is saved at every pause, and only its last state is of interest.
                found = [d for d in found if d.action != NOTE or history.standing.get(d[:3]) == d]
            progress.check()
            return found, self._tabulate(project.history, found[:_MOST_SHOWN])

        self._runner.run(find, lambda result: self._show(*result))

    def _tabulate(self, history: History, decisions: list[Decision]) -> Table:
        statuses = {
            reports.SUPERSEDED: self.tr("replaced"),
            reports.UNDONE: self.tr("undone"),
            HELD: self.tr("conflicted"),
            KEPT: self.tr("not applied"),
        }
        ways = {UNDO: self.tr("by Undo"), REDO: self.tr("by Redo")}
        rows = []
        for decision in decisions:
            step = history.step(decision.step)
            status = (
                statuses.get(reports.status(history, decision)),
                ways.get(step.kind, step.source),
            )
            rows.append(
                (
                    *(wording.moment(decision.time), decision.author, wording.verdict(decision)),
                    *(
                        wording.claim(decision),
                        wording.remarks(decision),
                        ", ".join(filter(None, status)),
                    ),
                )
            )
        headings = (self.tr("when"), self.tr("who"), self.tr("verdict"), self.tr("on"))
        return Table((*headings, self.tr("reason, definition, note"), self.tr("status")), rows)

    def _show(self, found: list[Decision], table: Table) -> None:
        self.found = found
        self.table.set_table(table)
        shown, total = terms.number(len(table.rows)), terms.number(len(found))
        some = self.tr("The latest {0} of {1}").format(shown, total)
        self.count.setText(some if shown != total else self.tr("Decisions: {0}").format(total))
        if found:
            self.listing.reveal()
            self.table.select_row(0)
        elif self._session.project and self._session.project.history.decisions:
            self.listing.explain("", self.tr("No decision matches."))
        else:
            text = self.tr("Every decision will be listed here, with its author and evidence.")
            self.listing.explain(self.tr("Nothing has been decided yet"), text)
        self._follow_selection()

    def _selected(self) -> list[Decision]:
        return [self.found[at] for at in self.table.selected_rows()]

    def _standing(self) -> list[Decision]:
        standing = self._session.project.history.standing if self._session.project else {}
        return [each for each in self._selected() if standing.get(each[:3]) == each]

    def _follow_selection(self) -> None:
        project, selected = self._session.project, self._selected()
        self._withdraw.setEnabled(bool(self._standing()))
        steps = {decision.step for decision in selected}
        self._undo.setEnabled(
            bool(project and len(steps) == 1 and min(steps) in project.history.undoable)
        )
        self.details.setPlainText(self._describe(selected[0]) if selected else "")

    def _describe(self, decision: Decision) -> str:
        ids = ", ".join(filter(None, (*decision.proposal.synsets, decision.created)))
        parts = {
            self.tr("Reason"): wording.reasons().get(decision.reason, decision.reason),
            self.tr("Definition"): decision.definition,
            self.tr("Note"): decision.note,
            self.tr("Evidence"): decision.evidence,
            self.tr("Synsets"): ids,
        }
        head = f"{wording.sentence(decision)}\n{wording.signature(decision)}"
        return "\n\n".join([head, *(f"{name}\n{text}" for name, text in parts.items() if text)])

    def withdraw(self) -> None:
        self._desk.decide(decision.proposal.withdraw() for decision in self._standing())

    def undo_step(self) -> None:
        for decision in self._selected()[:1]:
            self._desk.undo(decision.step)

    def _open(self, at: int) -> None:
        decision = self.found[at]
        if decision.action in LINKS:
            labels = (decision.subject_label, decision.target_label)
            self.opened.emit(*(label.split(", ")[0] for label in labels))
        else:
            self.opened.emit(
                decision.subject, decision.target * (decision.action in (NEIGHBOUR, NOTE))
            )

    def export(self) -> None:
        """Everything that matches, also what the table has no room for."""
        if project := self._session.project:
            found, about = self.found, self._session.thesaurus.about
            name = self.tr("{0} decisions").format(project.path.stem)
            self._exporter.ask(name, lambda: [reports.decisions_table(project, found, about)])
