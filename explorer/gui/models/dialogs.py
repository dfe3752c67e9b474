"""Naming a new model."""

from collections.abc import Callable, Collection
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLineEdit,
    QWidget,
)

from explorer.corpus.relations import RELATIONS
from explorer.gui import terms
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.terms import translate
from explorer.gui.widgets.encoding import encoding_choice
from explorer.gui.widgets.jobbar import JobBar
from explorer.gui.widgets.labels import Label, literal
from explorer.gui.widgets.layout import column, named, row
from explorer.progress import Progress

_Button = QDialogButtonBox.StandardButton


class NewModelDialog(QDialog):
    """Stays open while the model is made, so that a refusal leaves the user's input in place."""

    saved = Signal(str)

    def __init__(self, parent: QWidget, session: Session, title: str, name: str) -> None:
        super().__init__(parent)
        self.session = session
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.name = named(QLineEdit(name), self.tr("Name of the model"))
        self.name.selectAll()
        self._runner = Runner(self)
        self.bar = JobBar(self._runner)
        self.body = column()
        buttons = QDialogButtonBox(_Button.Save | _Button.Cancel)
        label = Label(self.tr("Name of the model"))
        self.setLayout(column(label, self.name, self.body, self.bar, None, buttons, margin=12))
        self.setMinimumWidth(440)
        buttons.accepted.connect(self.save)
        buttons.rejected.connect(self.reject)
        self.rejected.connect(self._runner.cancel)
        self._runner.busy_changed.connect(buttons.button(_Button.Save).setDisabled)

    def work(self, name: str) -> Callable[[Progress], str]:
        """The job that makes the model, and returns what to tell the user."""
        raise NotImplementedError

    def save(self) -> None:
        name = " ".join(self.name.text().split())

        def done(message: str) -> None:
            self.accept()
            self.session.models_changed.emit()
            self.session.said.emit(message)
            self.saved.emit(name)

        self._runner.run(self.work(name), done)


class CombinationDialog(NewModelDialog):
    def __init__(self, parent: QWidget, session: Session, relations: Collection[str]) -> None:
        title = translate("Models", "Save a combination as a model")
        super().__init__(parent, session, title, " ".join(relations))
        self.boxes: dict[str, QCheckBox] = {}
        grid = QGridLayout()
        for at, name in enumerate(relation.name for relation in RELATIONS):
            caption = f"{terms.model_title(name)} ({name})"
            self.boxes[name] = named(QCheckBox(literal(caption)), caption, terms.explain(name))
            self.boxes[name].setChecked(name in relations)
            grid.addWidget(self.boxes[name], at % 4, at // 4)
        self.body.addLayout(grid)

    def work(self, name: str) -> Callable[[Progress], str]:
        relations = [relation for relation, box in self.boxes.items() if box.isChecked()]
        thesaurus, message = self.session.thesaurus, self.tr("Saved the model {0}.").format(name)

        def save(progress: Progress) -> str:
            thesaurus.save_model(name, relations)
            return message

        return save


class ImportDialog(NewModelDialog):
    def __init__(self, parent: QWidget, session: Session, path: Path) -> None:
        super().__init__(parent, session, translate("Models", "Import vectors"), path.stem)
        self._path = path
        self.encoding = encoding_choice()
        self.body.addLayout(row(Label(self.encoding.accessibleName()), self.encoding, None))

    def work(self, name: str) -> Callable[[Progress], str]:
        thesaurus, path, encoding = self.session.thesaurus, self._path, self.encoding.currentData()
        message = self.tr("Imported {0}. The index has {1} of its words.")

        def read(progress: Progress) -> str:
            known = thesaurus.import_vectors(name, path, encoding=encoding, progress=progress)
            return message.format(name, terms.number(known))

        return read
