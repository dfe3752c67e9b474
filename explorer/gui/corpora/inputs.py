"""The files and folders that the next build will read."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from explorer.gui import theme
from explorer.gui.widgets import files
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.layout import button, column, row, squeezable
from explorer.gui.widgets.painted import RIGHT, PaintedList, write
from explorer.gui.widgets.table import add_action


class PathList(PaintedList[Path]):
    def describe(self, item: Path) -> str:
        return str(item)

    def paint_row(self, painter: QPainter, area: QRect, item: Path, selected: bool) -> None:
        colours = theme.colours()
        if selected:
            self.paint_selection(painter, area)
        area = area.adjusted(8, 0, -8, 0)
        area.setLeft(area.left() + 16 + write(painter, area, item.name, self.bold, colours.text))
        write(painter, area, str(item.parent), self.font(), colours.muted, RIGHT)


class Inputs(QWidget):
    changed = Signal()
    added = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.view = PathList(self.tr("Files and folders to read"))
        self._zone = squeezable(EmptyState(self.view), 4)
        add_action(self.view, self.tr("Remove"), self._remove, QKeySequence("Del"))
        self.add_files = button(self.tr("Add files…"), self._choose_files)
        self.add_folder = button(self.tr("Add a folder…"), self._choose_folder)
        self._remover = button(self.tr("Remove"), self._remove, flat=True)
        buttons = row(None, self.add_files, self.add_folder, self._remover, None)
        self.setLayout(column((self._zone, 1), buttons, margin=10))
        self.setFocusProxy(self.add_folder)
        self.set_paths(())

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(self.view.items)

    def set_paths(self, paths: Iterable[Path]) -> None:
        self.view.set_items(list(dict.fromkeys(path.absolute() for path in paths)))
        self.view.select(len(self.paths) - 1)
        self._remover.setVisible(bool(self.paths))
        if self.paths:
            self._zone.reveal()
        else:
            kinds = self.tr(
                "Plain text, Word, CoNLL-U, Alpino XML, Frog, FoLiA, vertical files or ready "
                "counts; loose or in archives"
            )
            self._zone.explain(self.tr("Drop files or folders here"), kinds)
        self.changed.emit()

    def add(self, paths: Iterable[Path]) -> None:
        self.set_paths([*self.paths, *paths])
        self.added.emit()

    def _choose_files(self) -> None:
        if paths := files.open_files(self, self.tr("Add corpus files")):
            self.add(paths)

    def _choose_folder(self) -> None:
        if folder := files.open_folder(self, self.tr("Add a corpus folder")):
            self.add([folder])

    def _remove(self) -> None:
        self.set_paths(path for path in self.paths if path != self.view.current)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.colours().relations["none"]), 1, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
