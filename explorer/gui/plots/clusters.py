"""The dendrogram, and beside it the heat map with the models in the same order."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from explorer.evaluation.figures import Clusters
from explorer.gui import theme
from explorer.gui.plots.axes import Target, add_plot, elided, line_count, staggered
from explorer.gui.plots.wording import value

_NAME_WIDTH = 110  # Pixels.
_TREE_SHARE = 0.25


def draw_clusters(figure: Clusters, layout: Any) -> list[Target]:
    tree, heat = (add_plot(layout, bottom=axis) for axis in (figure.TREE_AXIS, figure.HEAT_AXIS))
    tree.setFixedWidth(layout.width() * _TREE_SHARE)
    tree.hideAxis("left")
    metrics, size = layout.fontMetrics(), len(figure.models)
    cell_width = int(layout.width() * (1 - _TREE_SHARE) - _NAME_WIDTH) // size
    below = staggered(figure.models, cell_width, metrics)
    for side, names in (("left", elided(figure.models, _NAME_WIDTH, metrics)), ("bottom", below)):
        heat.getAxis(side).setTicks([list(enumerate(names))])
    for plot in (tree, heat):
        plot.invertY()
        plot.setYRange(-0.5, size - 0.5, padding=0)
        plot.getAxis("bottom").setHeight((line_count(below) + 1) * metrics.lineSpacing() + 10)
    heat.setXRange(-0.5, size - 0.5, padding=0)
    heat.addItem(_HeatMap(figure))
    cells = [Target(heat, _square(row, at), cell) for row, at, cell, _ in figure.shaded_cells()]
    return [*_draw_tree(figure, tree), *cells]


def _draw_tree(figure: Clusters, tree: Any) -> list[Target]:
    tree.setXRange(-0.06, 1, padding=0)
    ticks = [(x, QLocale().toString(mark)) for x, mark in figure.ticks()]
    tree.getAxis("bottom").setTicks([ticks])
    targets = []
    for branch in figure.branches:
        x, y = figure.outline(branch), list(branch.rows)
        tree.addItem(pg.PlotCurveItem(x, y, pen=pg.mkPen(theme.colours().accent, width=2)))
        # A fork owns what it spans. Inner forks come first, and the first target wins a click.
        area = QRectF(QPointF(x[1] - 0.02, y[0] - 0.15), QPointF(1, y[-1] + 0.15))
        targets.append(Target(tree, area, branch.overlap, (x, y)))
    return targets


def _square(row: int, column: int) -> QRectF:
    return QRectF(column - 0.5, row - 0.5, 1, 1)


class _HeatMap(pg.GraphicsObject):
    """One item for all cells: an item for each takes longer than the window may stand still."""

    def __init__(self, figure: Clusters) -> None:
        super().__init__()
        self._size = len(figure.models)
        self._cells = [(_square(r, c), value(x), share) for r, c, x, share in figure.shaded_cells()]

    def boundingRect(self) -> QRectF:
        return QRectF(-0.5, -0.5, self._size, self._size)

    def paint(self, painter: QPainter, *_: object) -> None:
        colours, to_pixels = theme.colours(), painter.worldTransform()
        painter.setWorldMatrixEnabled(False)
        for square, text, share in self._cells:
            area = to_pixels.mapRect(square).adjusted(1, 1, -1, -1)
            painter.fillRect(area, theme.blend(colours.accent, colours.base, share))
            painter.setPen(QColor(colours.on_accent if share > 0.65 else colours.text))
            if painter.fontMetrics().horizontalAdvance(text) <= area.width():
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
        painter.setWorldMatrixEnabled(True)
