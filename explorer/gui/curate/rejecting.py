"""The menu of reasons that a rejection asks for. Each has a digit."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from explorer.curation.decisions import (
    PARSER_ERROR,
    TOO_BROAD,
    TOO_NARROW,
    WORD,
    Decision,
    Proposal,
)
from explorer.gui import theme
from explorer.gui.curate import wording
from explorer.gui.widgets.labels import literal

_FOR_A_PLACE = ("wrong sense", TOO_BROAD, TOO_NARROW, "opposite", "unrelated")
_FOR_A_WORD = (PARSER_ERROR, "a name", "not worth an entry")
_FOR_A_PAIR = ("opposite", "only associated", "unrelated")


class ReasonMenu(QMenu):
    def __init__(self, parent: QWidget, reject: Callable[[Decision], object]) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("Reasons for rejecting"))
        self._owner, self._reject, self._digit = parent, reject, 0
        self.aboutToHide.connect(self.deleteLater)

    def offer_place(self, place: Proposal | None, word: str) -> None:
        """The word's reasons keep their digits when there is no place to reject."""
        if place:
            self._heading(self.tr("Reject this place"))
            self._offer(place, _FOR_A_PLACE)
            self._add(self.tr("another reason…"), partial(self._ask, place), "0")
        self._digit = len(_FOR_A_PLACE)
        self._heading(self.tr("Reject the word {0}").format(word))
        self._offer(Proposal(WORD, word), _FOR_A_WORD)
        self._add(self.tr("another reason…"), partial(self._ask, Proposal(WORD, word)))

    def offer_pair(self, pair: Proposal, suspects: Sequence[str]) -> None:
        """`suspects` are the words that may be a parser's error."""
        self._heading(self.tr("Keep {0} and {1} apart").format(pair.subject, pair.target))
        self._offer(pair, _FOR_A_PAIR)
        self._add(self.tr("another reason…"), partial(self._ask, pair))
        self._heading(self.tr("Keep out of every list"))
        for word in suspects:
            error = Proposal(WORD, word).reject(PARSER_ERROR)
            self._add(self.tr("{0} is a parser error").format(word), partial(self._reject, error))

    def _heading(self, text: str) -> None:
        self.addSeparator()
        heading = self.addAction(literal(text))
        heading.setEnabled(False)
        heading.setFont(theme.scaled(self.font(), 1, bold=True))

    def _offer(self, proposal: Proposal, reasons: Sequence[str]) -> None:
        for reason in reasons:
            self._add(wording.reasons()[reason], partial(self._reject, proposal.reject(reason)))

    def _add(self, text: str, act: Callable[[], object], key: str = "") -> None:
        self._digit += not key
        key = key or str(self._digit)
        self.addAction(f"&{key}   {literal(text)}").triggered.connect(lambda: act())

    def _ask(self, proposal: Proposal) -> None:
        dialog, reject = QInputDialog(self._owner), self._reject
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(self.tr("Reject"))
        dialog.setLabelText(self.tr("Reason:"))
        dialog.textValueSelected.connect(lambda text: reject(proposal.reject(text)))
        dialog.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On a Belgian keyboard the digits need Shift, with which a menu ignores its mnemonics.
        for action in self.actions():
            if event.text().isdigit() and action.text().startswith(f"&{event.text()}"):
                self.close()
                action.trigger()
                return
        super().keyPressEvent(event)
