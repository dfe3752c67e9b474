"""The search field: completion, and a way from what was typed to a headword."""

from PySide6.QtCore import QStringListModel, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QListView

from explorer.gui.jobs import Runner
from explorer.gui.session import Session

_COMPLETIONS = 10
_LONGEST_WORD = 200


class WordField(QLineEdit):
    """`entered` gives the headword that the text stands for, or the text if there is none."""

    entered = Signal(str)
    left = Signal()  # By Escape.

    def __init__(self, session: Session, name: str, placeholder: str) -> None:
        super().__init__(placeholderText=placeholder, maxLength=_LONGEST_WORD)
        self.setAccessibleName(name)
        self.setAcceptDrops(False)  # Dropped files are for the window.
        self._session = session
        self._completing, self._finding = Runner(self), Runner(self)
        self._words = QStringListModel(self)
        self.completions = QCompleter(self._words, self)
        self.completions.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.completions.setMaxVisibleItems(_COMPLETIONS)
        self.completions.setWidget(self)
        self._popup = QListView()
        self._popup.setObjectName("completions")
        self._popup.setAccessibleName(self.tr("Completions"))
        self.completions.setPopup(self._popup)
        self.completions.activated.connect(self.enter)
        self.textEdited.connect(self._complete)
        self.returnPressed.connect(self._accept)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # After the click has placed the cursor.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not self._popup.isVisible():
            self._completing.cancel()
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def enter(self, text: str) -> None:
        self._completing.cancel()
        self._popup.hide()
        if (typed := " ".join(text.split())) and self._session.ready:
            vocabulary = self._session.thesaurus.index.vocabulary
            self._finding.run(
                lambda progress: vocabulary.find(typed) or typed,
                lambda word: self._found(typed, word),
            )

    def _accept(self) -> None:
        chosen = self._popup.selectionModel().selectedIndexes() if self._popup.isVisible() else []
        self.enter(chosen[0].data() if chosen else self.text())

    def _found(self, typed: str, word: str) -> None:
        self.setText(word)
        if word != typed:
            self._session.said.emit(self.tr("Showing “{0}” for “{1}”.").format(word, typed))
        self.entered.emit(word)

    def _complete(self, text: str) -> None:
        if not text.strip() or not self._session.ready:
            self._completing.cancel()
            self._popup.hide()
            return
        vocabulary = self._session.thesaurus.index.vocabulary
        self._completing.run(
            lambda progress: vocabulary.complete(text.strip(), _COMPLETIONS), self._offer
        )

    def _offer(self, words: list[str]) -> None:
        self._words.setStringList(words)
        if words and self.hasFocus():
            self.completions.complete()
            self._popup.selectionModel().clear()  # Enter takes what was typed, not our guess.
        else:
            self._popup.hide()
