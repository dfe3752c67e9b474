"""Asks which column of a vertical file holds what."""

from collections.abc import Sequence
from dataclasses import asdict

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QWidget

from explorer.corpus.options import Columns
from explorer.gui.widgets.labels import Label
from explorer.gui.widgets.layout import choice, column
from explorer.gui.widgets.table import TableView
from explorer.tables import Table

_OPTIONAL = ("id", "features")


class ColumnChooser(QDialog):
    def __init__(
        self, parent: QWidget, rows: Sequence[Sequence[str]], guess: Columns | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Columns of the vertical file"))
        width = max(map(len, rows), default=0)
        self._rows = [[*cells, *[""] * (width - len(cells))] for cells in rows]
        self._titles = {
            "word": self.tr("Word"),
            "lemma": self.tr("Lemma"),
            "pos": self.tr("Part of speech"),
            "head": self.tr("Head"),
            "relation": self.tr("Relation"),
            "id": self.tr("Token id (optional)"),
            "features": self.tr("Features (optional)"),
        }
        places = {"": "–"} | {str(at): f"{at + 1}: {self._rows[0][at][:14]}" for at in range(width)}
        self.boxes = {field: choice(title, places) for field, title in self._titles.items()}
        self.sample = TableView(self.tr("The first tokens"))
        self.buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        grid, guessed = QGridLayout(), asdict(guess) if guess else {}
        for at, (field, box) in enumerate(self.boxes.items()):
            grid.addWidget(Label(self._titles[field]), 0, at)
            grid.addWidget(box, 1, at)
            box.setCurrentIndex(max(box.findData(str(guessed.get(field))), 0))
            box.currentIndexChanged.connect(self._show_choice)
        hint = self.tr(
            "The head is the position in the sentence of the word that this one depends on, "
            "or else that word's token id."
        )
        self.setLayout(
            column(grid, Label(hint, "muted", wrap=True), (self.sample, 1), self.buttons, margin=12)
        )
        self.resize(880, 460)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self._show_choice()

    def _chosen(self) -> dict[str, int]:
        return {f: int(box.currentData()) for f, box in self.boxes.items() if box.currentData()}

    def columns(self) -> Columns:
        return Columns(**self._chosen())

    def _show_choice(self) -> None:
        chosen = self._chosen()
        names = {at: self._titles[field] for field, at in chosen.items()}
        headings = [f"{at + 1} {names.get(at, '')}" for at in range(len(self._rows[0]))]
        self.sample.set_table(Table(headings, self._rows))
        complete = all(field in chosen or field in _OPTIONAL for field in self.boxes)
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(complete)
