"""Small questions to the user: a word list, and the encoding of a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QInputDialog, QPlainTextEdit, QWidget

from explorer import sheets
from explorer.errors import EncodingError, ExplorerError
from explorer.gui.jobs import Runner
from explorer.gui.terms import translate
from explorer.gui.widgets import files
from explorer.gui.widgets.labels import Label
from explorer.gui.widgets.layout import button, column, named, row


def ask_encoding(parent: QWidget, error: ExplorerError, retry: Callable[[str], object]) -> bool:
    """If `error` is about a file's encoding, offer others to `retry` with, and return True."""
    if not isinstance(error, EncodingError):
        return False
    encodings = {
        translate("Curate", "Western European, as Excel saves CSV (cp1252)"): "cp1252",
        translate("Curate", "Unicode text, as Excel and Notepad save it (utf-16)"): "utf-16",
        translate("Curate", "Macintosh (mac-roman)"): "mac-roman",
    }
    dialog = QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(Path(error.file).name)
    dialog.setLabelText(translate("Curate", "This file is not UTF-8. Choose or type its encoding:"))
    dialog.setComboBoxItems(list(encodings))
    dialog.setComboBoxEditable(True)
    dialog.textValueSelected.connect(lambda text: retry(encodings.get(text) or text))
    dialog.open()
    return True


class WordListDialog(QDialog):
    listed = Signal(str)

    def __init__(self, parent: QWidget, words: list[str]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("My word list"))
        self.text = named(QPlainTextEdit(tabChangesFocus=True), self.tr("Words"))
        self.text.setPlainText("".join(f"{word}\n" for word in words))
        self.text.selectAll()
        self.problem = Label(role="error", wrap=True)
        self._runner = Runner(self)
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        buttons.button(kinds.Ok).setShortcut("Ctrl+Return")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: self.listed.emit(self.text.toPlainText()))
        hint = Label(self.tr("Type or paste nouns, one on a line, then press Ctrl+Enter."), "muted")
        opener = button(self.tr("&Open a file…"), self._choose)
        opener.setAutoDefault(False)
        self.setLayout(column(hint, self.text, self.problem, row(opener, buttons), margin=12))
        self.resize(420, 440)

    def _choose(self) -> None:
        if path := files.open_file(self, self.tr("Open a word list")):
            self.read(path)

    def read(self, path: Path, encoding: str = "utf-8") -> None:
        def failed(error: ExplorerError) -> None:
            self.problem.setText(str(error))
            ask_encoding(self, error, lambda other: self.read(path, other))

        self.problem.clear()
        self._runner.run(
            lambda progress: "\n".join(sheets.read_words(path, encoding=encoding)),
            self.text.setPlainText,
            failed,
        )
