"""The models, with a tick for those that are compared, and what can be done with each."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMessageBox, QWidget

from explorer.errors import ExplorerError
from explorer.gui import terms
from explorer.gui.models.dialogs import CombinationDialog, ImportDialog
from explorer.gui.plots.exporting import Exports
from explorer.gui.session import Session
from explorer.gui.widgets import files
from explorer.gui.widgets.labels import tooltip
from explorer.gui.widgets.layout import button, column, named

_NAME = Qt.ItemDataRole.UserRole
_HIDDEN = "models/hidden"


class ModelList(QWidget):
    ticks_changed = Signal()

    def __init__(self, session: Session, exports: Exports) -> None:
        super().__init__()
        self._session, self._exports = session, exports
        self._own: tuple[str, ...] = ()
        self.list = named(QListWidget(), self.tr("Models to compare"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.browse = button(self.tr("Show in Browse"), self._browse)
        self.combine = button(self.tr("Save a combination…"), self._combine)
        self.take_in = button(self.tr("Import vectors…"), self._import)
        self.give_out = button(self.tr("Export vectors…"), self._export)
        self.remove = button(self.tr("Remove…"), self._remove)
        buttons = self.browse, self.combine, self.take_in, self.give_out, self.remove
        self.setLayout(column((self.list, 1), *buttons))
        self.list.itemChanged.connect(self._store_ticks)
        self.list.itemActivated.connect(lambda _: self._browse())
        self.list.currentRowChanged.connect(
            lambda _: self.remove.setEnabled(self.current in self._own)
        )

    @property
    def current(self) -> str:
        item = self.list.currentItem()
        return item.data(_NAME) if item else ""

    def names(self, state: Qt.CheckState = Qt.CheckState.Checked) -> list[str]:
        items = map(self.list.item, range(self.list.count()))
        return [item.data(_NAME) for item in items if item.checkState() == state]

    def fill(self) -> None:
        thesaurus, current = self._session.thesaurus, self.current
        hidden: list[str] = self._session.state.get(_HIDDEN, [])
        names = [*thesaurus.model_names, *thesaurus.extra_model_names]
        self._own = thesaurus.own_model_names
        self.list.clear()
        for name in names:
            title = terms.model_title(name)
            item = QListWidgetItem(name if title == name else f"{name} · {title}")
            item.setData(_NAME, name)
            item.setToolTip(tooltip(name if name in self._own else terms.explain(name)))
            item.setCheckState(Qt.CheckState.Unchecked if name in hidden else Qt.CheckState.Checked)
            self.list.addItem(item)
        self.list.setCurrentRow(names.index(current) if current in names else 0)

    def _store_ticks(self) -> None:
        self._session.state.set(_HIDDEN, self.names(Qt.CheckState.Unchecked))
        self.ticks_changed.emit()

    def _browse(self) -> None:
        self._session.model_requested.emit(self.current)

    def _combine(self) -> None:
        CombinationDialog(self, self._session, ()).open()

    def _import(self) -> None:
        kinds = self.tr("word2vec text (*.vec *.txt *.gz);;All files (*)")
        if path := files.open_file(self, self.tr("Import vectors"), kinds):
            ImportDialog(self, self._session, path).open()

    def _export(self) -> None:
        thesaurus, model = self._session.thesaurus, self.current
        self._exports.save_as(
            model,
            {"vec": self.tr("word2vec text"), "mtx": "Matrix Market"},
            lambda path, progress: thesaurus.export_vectors(model, path, progress=progress),
        )

    def _remove(self) -> None:
        answers = QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.Cancel
        question = self.tr("Remove the model {0}? Your own files stay as they are.")
        box = QMessageBox(QMessageBox.Icon.Question, self.tr("Remove"), "", answers, self)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(question.format(self.current))
        if box.exec() == QMessageBox.StandardButton.Yes:
            try:
                self._session.thesaurus.remove_model(self.current)
            except (ExplorerError, OSError) as error:
                self._session.complained.emit(str(error))
            self._session.models_changed.emit()
