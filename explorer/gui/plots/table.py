"""A table whose scores show their interval and n, and whose words are links."""

from collections.abc import Collection

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QRect, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QGuiApplication, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from explorer.gui import theme
from explorer.gui.plots import wording
from explorer.gui.widgets.table import AnyIndex, TableView, copy_rows
from explorer.tables import Cell, Estimate, Table

_RIGHT = Qt.AlignmentFlag.AlignRight
_PADDING = 6
_ROWS_MEASURED = 40


class ResultTable(TableView):
    picked = Signal(object, bool)  # An Estimate, and whether Ctrl was held.
    word_chosen = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setItemDelegate(_Cells(self))
        self.setSelectionBehavior(self.SelectionBehavior.SelectItems)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setMouseTracking(True)
        self.entered.connect(self._point)
        self.clicked.connect(self._follow)
        self.activated.connect(self._follow)
        self.cell_selected.connect(self._pick)

    def set_table(self, table: Table, *, literal: Collection[int] = ()) -> None:
        super().set_table(table, literal=literal)
        small = QFontMetrics(_small(self.font()))
        height = self.fontMetrics().height() + (small.height() + 3 if table.estimates else 8)
        self.verticalHeader().setDefaultSectionSize(height)
        for at in table.estimates:
            cells = (row[at] for row in table.rows[:_ROWS_MEASURED])
            spreads = [wording.spread(cell) for cell in cells if isinstance(cell, Estimate)]
            needed = max(map(small.horizontalAdvance, spreads), default=0) + 3 * _PADDING
            self.setColumnWidth(at, max(self.columnWidth(at), needed))

    def copy_all(self) -> None:
        flat = self.table.flat()
        copy_rows([flat.columns, *(flat.rows[row] for row in self._model.order)])

    def point_at(self, estimate: Estimate, *, keep_selection: bool) -> None:
        """Select the score's cell, without announcing it."""
        flags = QItemSelectionModel.SelectionFlag
        command = flags.Select if keep_selection else flags.ClearAndSelect
        for shown, row in enumerate(self._model.order):
            for column, cell in enumerate(self.table.rows[row]):
                if cell is estimate:
                    with QSignalBlocker(self):
                        index = self._model.index(shown, column)
                        self.selectionModel().setCurrentIndex(index, command)

    def cell(self, index: AnyIndex) -> Cell:
        return self.table.rows[self._model.order[index.row()]][index.column()]

    def word(self, index: AnyIndex) -> str:
        return str(self.cell(index) or "") if index.column() in self.table.words else ""

    def _point(self, index: QModelIndex) -> None:
        leads_on = self.word(index) or isinstance(self.cell(index), Estimate)
        shape = Qt.CursorShape.PointingHandCursor if leads_on else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def _follow(self, index: QModelIndex) -> None:
        if self.word(index) and not QGuiApplication.keyboardModifiers():
            self.word_chosen.emit(self.word(index))

    def _pick(self, row: int, column: int) -> None:
        cell = self.table.rows[row][column]
        if isinstance(cell, Estimate):
            held = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier
            self.picked.emit(cell, bool(held))


def _small(font: QFont) -> QFont:
    return theme.scaled(font, 0.8)


class _Cells(QStyledItemDelegate):
    def __init__(self, view: ResultTable) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        option, colours, cell = (
            QStyleOptionViewItem(option),
            theme.colours(),
            self._view.cell(index),
        )
        self.initStyleOption(option, index)
        if isinstance(cell, Estimate):
            option.text = ""
        elif index.column() in self._view.table.estimates:
            option.displayAlignment = _RIGHT | Qt.AlignmentFlag.AlignVCenter
        elif self._view.word(index):
            for role in (option.palette.ColorRole.Text, option.palette.ColorRole.HighlightedText):
                option.palette.setColor(role, QColor(colours.link))
            option.font.setUnderline(bool(option.state & QStyle.StateFlag.State_MouseOver))
        style = self._view.style()
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, option, painter, self._view)
        if isinstance(cell, Estimate):
            area: QRect = option.rect.adjusted(0, 1, -_PADDING, -2)
            painter.save()
            painter.setPen(QColor(colours.text))
            painter.drawText(area, _RIGHT | Qt.AlignmentFlag.AlignTop, wording.value(cell))
            painter.setPen(QColor(colours.muted))
            painter.setFont(_small(option.font))
            painter.drawText(area, _RIGHT | Qt.AlignmentFlag.AlignBottom, wording.spread(cell))
            painter.restore()
