"""One experiment's figures above its table."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QTabBar, QWidget

from explorer.evaluation import Result
from explorer.evaluation.figures import Bars, Figure
from explorer.gui.plots import wording
from explorer.gui.plots.table import ResultTable
from explorer.gui.plots.view import FigureView
from explorer.gui.plots.words import set_tabs
from explorer.gui.widgets.layout import column, holder, named
from explorer.tables import Estimate


class ResultView(QWidget):
    picked = Signal(object, bool)  # An Estimate, and whether Ctrl was held.

    def __init__(self) -> None:
        super().__init__()
        self._figures: list[Figure] = []
        self.plot, self.table = FigureView(), ResultTable(self.tr("Results"))
        self.parts = named(QTabBar(expanding=False, drawBase=False), self.tr("Figures"))
        self._upper = holder(column(self.parts, (self.plot, 1), spacing=2))
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=8)
        splitter.addWidget(self._upper)
        splitter.addWidget(self.table)
        splitter.setSizes([1000, 1000])
        self.setLayout(column(splitter))
        self.parts.currentChanged.connect(self._draw)
        self.plot.picked.connect(self._pick_bar)
        self.table.picked.connect(self._pick_cell)

    def show_result(self, result: Result) -> None:
        self._figures = list(result.figures)
        set_tabs(self.parts, [wording.phrase(figure.part) for figure in result.figures])
        self._upper.setVisible(bool(result.figures))
        self.table.set_table(wording.translated(result.table))
        self._draw()

    def _draw(self) -> None:
        self.plot.show_figure(self._figures[self.parts.currentIndex()] if self._figures else None)

    def _pick_bar(self, estimate: Estimate, held: bool) -> None:
        self.table.point_at(estimate, keep_selection=held)
        self.picked.emit(estimate, held)

    def _pick_cell(self, estimate: Estimate, held: bool) -> None:
        """Turn to the figure that has this score."""
        for at, figure in enumerate(self._figures):
            if isinstance(figure, Bars) and any(bar.value is estimate for bar in figure.bars()):
                self.parts.setCurrentIndex(at)
        self.picked.emit(estimate, held)
