"""What can be done with the selected neighbour."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QToolButton, QWidget

from explorer.gui.browse.badges import LINKED
from explorer.gui.browse.columns import Columns
from explorer.gui.browse.lookup import REJECTED
from explorer.gui.browse.panel import Pick, Subject
from explorer.gui.curate.desk import Desk
from explorer.gui.session import Session
from explorer.gui.widgets.layout import row


class PairActions(QWidget):
    """The actions, and a button for the commonest."""

    def __init__(self, session: Session, subject: Subject, columns: Columns) -> None:
        super().__init__()
        self._session, self._subject, self._columns = session, subject, columns
        self._desk = Desk.of(session)
        self.all: list[QAction] = []
        self.go = self._add(
            self.tr("Make this the query"), "", lambda _, pick: session.go(pick.word)
        )
        self.compare = self._add(self.tr("Compare"), "Ctrl+K", self._compare)
        self.decide = self._add(self.tr("Add to the wordnet…"), "Ctrl+D", self._decide)
        self.reject = self._add(self.tr("Reject…"), "Ctrl+R", self._reject)
        self.flag = self._add(self.tr("Flag the link as wrong…"), "", self._flag)
        buttons = []
        for action in (self.compare, self.decide, self.reject):
            buttons.append(QToolButton())
            buttons[-1].setFocusPolicy(Qt.FocusPolicy.NoFocus)
            buttons[-1].setProperty("role", "flat")
            buttons[-1].setDefaultAction(action)
            action.setToolTip(action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
        self.setLayout(row(*buttons, spacing=2))
        subject.looked_up.connect(self._enable)
        subject.picked.connect(self._enable)

    def _add(self, title: str, keys: str, act: Callable[[str, Pick], object]) -> QAction:
        subject = self._subject
        action = QAction(title, self)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: subject.pick and act(subject.lookup.word, subject.pick))
        self.all.append(action)
        return action

    def _enable(self) -> None:
        kind = self._subject.pick.entry.kind if self._subject.pick else ""
        for action in self.all:
            action.setEnabled(bool(kind))
        self.flag.setEnabled(kind in LINKED)
        self.reject.setText(
            self.tr("Take back the rejection") if kind == REJECTED else self.tr("Reject…")
        )

    def _compare(self, word: str, pick: Pick) -> None:
        self._session.compare_requested.emit(word, pick.word)

    def _decide(self, word: str, pick: Pick) -> None:
        self._session.curate_requested.emit(word, pick.word)

    def _reject(self, word: str, pick: Pick) -> None:
        if pick.entry.kind == REJECTED:
            self._desk.restore_neighbour(word, pick.word)
            return
        rows, neighbour = self._columns.cards[pick.model].view, pick.entry.neighbour
        corner = rows.viewport().mapToGlobal(rows.visualRect(rows.currentIndex()).bottomLeft())
        evidence = f"{pick.model}: rank {neighbour.rank}, score {neighbour.score:.3f}"
        self._desk.reject_neighbour(word, pick.word, rows, corner, evidence)

    def _flag(self, word: str, pick: Pick) -> None:
        self._desk.flag(word, pick.word, self)
