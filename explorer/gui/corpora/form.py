"""How a corpus is to be read, and where its index goes."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from explorer.corpus.options import Columns, ReadOptions
from explorer.corpus.parsing import MODELS
from explorer.gui.corpora import orders
from explorer.gui.state import State
from explorer.gui.terms import language_name
from explorer.gui.widgets import files
from explorer.gui.widgets.encoding import encoding_choice
from explorer.gui.widgets.labels import Label
from explorer.gui.widgets.layout import button, choice, named, row


class BuildForm(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.folder = Path(state.get("corpora/folder", str(orders.usual_folder())))
        self.columns: Columns | None = None
        self.model: str | None = None
        self.name = named(QLineEdit(maxLength=80), self.tr("Name of the index"))
        self.where = button(self.tr("Folder…"), self._choose_folder, flat=True)
        self._show_folder()
        self.encoding = encoding_choice()
        languages = dict(
            sorted(((code, language_name(code)) for code in MODELS), key=lambda p: p[1])
        )
        self.language = choice(
            self.tr("Language"), {"": self.tr("Recognise the language"), **languages}
        )
        self.proximity = self._check(
            self.tr("Add same-sentence models"),
            self.tr(
                "Also counts the words that share a sentence, to compare syntax with. Takes longer."
            ),
        )
        self.keep_repeats = self._check(
            self.tr("Count repeated sentences"),
            self.tr("Otherwise a sentence that plain text repeats counts once."),
        )
        # Never remembered: a later drop must not send a corpus off this computer unasked.
        self.scheduler = named(
            QLineEdit(placeholderText=self.tr("This computer")),
            self.tr("Cluster"),
            self.tr("The address of a Dask scheduler, such as tcp://host:8786, to do the work."),
        )
        for field in (self.name, self.scheduler):
            field.setAcceptDrops(False)  # Dropped files are for the window.
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(Label(self.tr("Name")), row((self.name, 1), self.where))
        form.addRow(Label(self.tr("Text")), row((self.language, 1), (self.encoding, 1)))
        form.addRow(Label(self.tr("Cluster")), self.scheduler)
        form.addRow(Label(), row(self.proximity, self.keep_repeats, None))

    def _check(self, title: str, explanation: str) -> QCheckBox:
        return named(QCheckBox(title), title, explanation)

    def suggest_name(self, inputs: Sequence[Path]) -> None:
        """An index of other sources keeps its name, so that nothing is replaced unasked."""
        name = files.file_name(inputs[0].name.partition(".")[0]) if inputs else ""
        name = orders.free_name(name or self.tr("Corpus"), self.folder, inputs) if inputs else ""
        self.name.setPlaceholderText(name)

    def order(self, inputs: tuple[Path, ...], into: Path | None = None) -> orders.Build:
        """A new index, or with `into` an addition to that one."""
        options = ReadOptions(
            encoding=self.encoding.currentData(),
            language=self.language.currentData() or None,
            columns=self.columns,
            model=self.model,
            proximity=self.proximity.isChecked(),
            keep_repeats=self.keep_repeats.isChecked(),
        )
        scheduler = self.scheduler.text().strip()
        self.suggest_name(inputs)
        name = files.file_name(self.name.text()) or self.name.placeholderText()
        return orders.Build(
            inputs, into or self.folder / name, options, scheduler or None, bool(into)
        )

    def _choose_folder(self) -> None:
        if folder := files.open_folder(self, self.tr("Keep indexes in")):
            self.folder = folder
            self._state.set("corpora/folder", str(folder))
            self._show_folder()

    def _show_folder(self) -> None:
        where = self.tr("Indexes are kept in {0}").format(self.folder)
        named(self.where, self.tr("Folder for indexes"), where)
