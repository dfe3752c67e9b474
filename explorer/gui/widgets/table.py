"""Shows a `Table`: sortable, with explained headings, and copyable into a spreadsheet."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from explorer.gui import terms, theme
from explorer.gui.widgets.labels import tooltip
from explorer.tables import Cell, Table
lazy from explorer.export import delimited

AnyIndex = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ROWS_MEASURED = 40
_WIDEST_COLUMN = 420


def copy_rows(rows: Iterable[Sequence[Cell]]) -> None:
    """Put rows on the clipboard so that a spreadsheet reads numbers as numbers, text as text."""
    if lines := list(rows):
        heading: Any = lines[0]  # Any row will do: a heading is written like the rest.
        dialect = replace(delimited.TSV, decimal=terms.decimal_point())
        QGuiApplication.clipboard().setText(delimited.render([Table(heading, lines[1:])], dialect))


def add_action(widget: QWidget, text: str, act: Any, keys: QKeySequence | None = None) -> QAction:
    """An entry in the widget's context menu, whose shortcut works while it has the focus."""
    action = QAction(text, widget)
    action.triggered.connect(lambda: act())
    if keys:
        action.setShortcut(keys)
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    widget.addAction(action)
    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    return action


class TableModel(QAbstractTableModel):
    """`order[shown row]` is the row's place in the table."""

    def __init__(self, parent: QWidget, decimals: int) -> None:
        super().__init__(parent)
        self._decimals = decimals
        self.set_table(Table((), ()))

    def set_table(self, table: Table, literal: Collection[int] = ()) -> None:
        self.beginResetModel()
        self.table = table
        self.headings = [
            heading if place in literal else terms.from_core(heading)
            for place, heading in enumerate(table.columns)
        ]
        self._literal = literal
        self.order: Sequence[int] = range(len(table.rows))
        sample = table.rows[:_ROWS_MEASURED]
        self._numeric = [
            any(isinstance(cells[place], int | float) for cells in sample)
            for place in range(len(table.columns))
        ]
        self.endResetModel()

    def rowCount(self, parent: AnyIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: AnyIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def text(self, row: int, column: int) -> str:
        cell = self.table.rows[self.order[row]][column]
        if cell is None:
            return "–"
        return cell if isinstance(cell, str) else terms.number(cell, self._decimals)

    def data(self, index: AnyIndex, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.DisplayRole:
            return self.text(index.row(), index.column())
        if role == _Role.TextAlignmentRole:
            return _RIGHT if self._numeric[index.column()] else _LEFT
        if role == _Role.ToolTipRole and not self._numeric[index.column()]:
            text = self.text(index.row(), index.column())
            return tooltip(terms.explain(text) or text)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.table.columns):
            return None
        if role == _Role.DisplayRole:
            return self.headings[section]
        if role == _Role.TextAlignmentRole:
            return _RIGHT if self._numeric[section] else _LEFT
        if role == _Role.ToolTipRole:
            heading = self.table.columns[section]
            return tooltip(heading if section in self._literal else terms.explain(heading))
        return None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Empty cells come last either way. Column -1 restores the table's own order."""
        self.beginResetModel()
        self.order = range(len(self.table.rows))
        if 0 <= column < len(self.table.columns):
            cells = [cells[column] for cells in self.table.rows]
            keys = {
                place: (1, cell.casefold()) if isinstance(cell, str) else (0, cell)
                for place, cell in enumerate(cells)
                if cell is not None
            }
            down = order == Qt.SortOrder.DescendingOrder
            self.order = sorted(keys, key=keys.__getitem__, reverse=down)
            self.order += [place for place, cell in enumerate(cells) if cell is None]
        self.endResetModel()


class ShareBars(QStyledItemDelegate):
    """Shows a column of shares as percentages, with bars in proportion to the first row's."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view

    def initStyleOption(self, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        super().initStyleOption(option, index)
        percent = 100 * self._share(index)
        option.text = terms.number(percent, 1 if abs(percent) < 9.95 else 0) + "%"

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        super().paint(painter, option, index)
        largest: Any = self._view.table.rows[0][index.column()]
        bar = option.rect.adjusted(8, option.rect.height() - 4, -3, -2)
        if largest > 0 and self._share(index) > 0:
            bar.setLeft(bar.right() - round(bar.width() * min(self._share(index) / largest, 1)))
            painter.fillRect(bar, theme.blend(theme.colours().link, theme.colours().base, 0.6))

    def _share(self, index: AnyIndex) -> Any:
        model: Any = index.model()
        return model.table.rows[model.order[index.row()]][index.column()]


class TableView(QTableView):
    """Rows in signals and methods are places in `table.rows`, however the user has sorted."""

    cell_selected = Signal(int, int)  # Row and column, by mouse or arrow keys.
    cell_activated = Signal(int, int)  # By Enter or a double click.

    def __init__(self, name: str, *, decimals: int = 3, stretch: int | None = None) -> None:
        """`name` is for screen readers; column `stretch` takes up the spare width."""
        super().__init__()
        self._model, self._stretch = TableModel(self, decimals), stretch
        self._least_stretch = 0
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.horizontalHeader().setSortIndicatorClearable(True)
        self.setSortingEnabled(True)
        self.activated.connect(lambda at: self.cell_activated.emit(*self._place(at)))
        self.selectionModel().currentChanged.connect(self._announce)
        add_action(self, self.tr("Copy"), self.copy, QKeySequence(QKeySequence.StandardKey.Copy))
        add_action(self, self.tr("Copy the whole table"), self.copy_all)

    @property
    def table(self) -> Table:
        return self._model.table

    def set_table(self, table: Table, *, literal: Collection[int] = ()) -> None:
        """The headings at `literal` are users' words, neither translated nor explained."""
        header = self.horizontalHeader()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self._model.set_table(table, literal)
        # Qt's own fitting asks the model seven questions a cell, which is felt on wide tables.
        measure = self.fontMetrics().horizontalAdvance
        rows = range(min(len(table.rows), _ROWS_MEASURED))
        for place, heading in enumerate(self._model.headings):
            widths = [measure(self._model.text(row, place)) for row in rows]
            # A long word above a column of counts should not crowd out the rest.
            title = (
                min(measure(heading), measure("0" * 12)) if place in literal else measure(heading)
            )
            widest = max([title, *widths])
            header.resizeSection(place, min(widest + 18, _WIDEST_COLUMN))
            if place == self._stretch:
                self._least_stretch = min(widest + 18, measure("0" * 18))
        self._fill_width()

    def _fill_width(self) -> None:
        """Qt's own stretching would squeeze the column to nothing in a narrow window."""
        header = self.horizontalHeader()
        if self._stretch is not None and self._stretch < header.count():
            others = header.length() - header.sectionSize(self._stretch)
            spare = self.viewport().width() - others
            header.resizeSection(self._stretch, max(spare, self._least_stretch))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fill_width()

    def sizeHint(self) -> QSize:
        return QSize(256, 6 * self.fontMetrics().height())

    def current_row(self) -> int | None:
        return self._place(self.currentIndex())[0] if self.currentIndex().isValid() else None

    def selected_rows(self) -> list[int]:
        spans: Any = self.selectionModel().selection()
        shown = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return [self._model.order[row] for row in sorted(shown)]

    def select_row(self, row: int) -> None:
        if 0 <= row < len(self.table.rows):
            self.setCurrentIndex(self._model.index(self._model.order.index(row), 0))

    def copy(self) -> None:
        """Copy the selected rows, or the whole table with its headings if that is all or none."""
        rows = self.selected_rows()
        if 0 < len(rows) < len(self.table.rows):
            copy_rows(self.table.rows[row] for row in rows)
        else:
            self.copy_all()

    def copy_all(self) -> None:
        copy_rows([self._model.headings, *(self.table.rows[row] for row in self._model.order)])

    def _place(self, index: QModelIndex) -> tuple[int, int]:
        return self._model.order[index.row()], index.column()

    def _announce(self, index: QModelIndex) -> None:
        if index.isValid():
            self.cell_selected.emit(*self._place(index))
