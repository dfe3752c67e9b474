"""The models, with a tick for those that are compared, and what can be done with each."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from explorer.errors import ExplorerError
from explorer.gui import terms
from explorer.gui.models.dialogs import CombinationDialog, ImportDialog, NewModelDialog
from explorer.gui.session import Session
from explorer.gui.widgets import files
from explorer.gui.widgets.export import Exports
from explorer.gui.widgets.labels import tooltip
from explorer.gui.widgets.layout import button, column, named
from explorer.gui.widgets.question import confirm

_NAME = Qt.ItemDataRole.UserRole
_TICKS = "models/ticks"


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
        self.list.itemChanged.connect(self._store_tick)
        self.list.itemActivated.connect(lambda _: self._browse())
        self.list.currentRowChanged.connect(
            lambda _: self.remove.setEnabled(self.current in self._own)
        )

    @property
    def current(self) -> str:
        item = self.list.currentItem()
        return item.data(_NAME) if item else ""

    def names(self) -> list[str]:
        items = map(self.list.item, range(self.list.count()))
        return [item.data(_NAME) for item in items if item.checkState() == Qt.CheckState.Checked]

    def fill(self) -> None:
        thesaurus, current = self._session.thesaurus, self.current
        ticks: dict[str, bool] = self._session.state.get(_TICKS, {})
        names = [*thesaurus.model_names, *thesaurus.extra_model_names]
        self._own = thesaurus.own_model_names
        self.list.clear()
        for name in names:
            title = terms.model_title(name)
            item = QListWidgetItem(name if title == name else f"{name} · {title}")
            item.setData(_NAME, name)
            item.setToolTip(tooltip(name if name in self._own else terms.explain(name)))
            ticked = ticks.get(name, name in thesaurus.model_names)
            item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
            self.list.addItem(item)
        self.list.setCurrentRow(names.index(current) if current in names else 0)

    def _store_tick(self, item: QListWidgetItem) -> None:
        tick = {item.data(_NAME): item.checkState() == Qt.CheckState.Checked}
        self._session.state.set(_TICKS, self._session.state.get(_TICKS, {}) | tick)
        self.ticks_changed.emit()

    def _tick(self, name: str) -> None:
        """A model that was made on this page is one that the user wants to see here."""
        for item in map(self.list.item, range(self.list.count())):
            if item.data(_NAME) == name:
                item.setCheckState(Qt.CheckState.Checked)

    def _open(self, dialog: NewModelDialog) -> None:
        dialog.saved.connect(self._tick)
        dialog.open()

    def _browse(self) -> None:
        self._session.model_requested.emit(self.current)

    def _combine(self) -> None:
        self._open(CombinationDialog(self, self._session, ()))

    def _import(self) -> None:
        kinds = self.tr("word2vec text (*.vec *.txt *.gz);;All files (*)")
        if path := files.open_file(self, self.tr("Import vectors"), kinds):
            self._open(ImportDialog(self, self._session, path))

    def _export(self) -> None:
        thesaurus, model = self._session.thesaurus, self.current
        self._exports.save_as(
            model,
            {"vec": self.tr("word2vec text"), "mtx": "Matrix Market"},
            lambda path, progress: thesaurus.export_vectors(model, path, progress=progress),
        )

    def _remove(self) -> None:
        question = self.tr("Remove the model {0}? Your own files stay as they are.")
        if confirm(self, question.format(self.current), self.tr("Remove")):
            try:
                self._session.thesaurus.remove_model(self.current)
            except (ExplorerError, OSError) as error:
                self._session.complained.emit(str(error))
            self._session.models_changed.emit()
