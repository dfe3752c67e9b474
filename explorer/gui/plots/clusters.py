"""The dendrogram, and beside it the heat map with the models in the same order."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from explorer.evaluation.figures import Clusters
from explorer.gui import terms, theme
from explorer.gui.plots.axes import Target, add_plot
from explorer.gui.plots.wording import value

_NAME_WIDTH = 110  # Pixels.
_TREE_SHARE = 0.27


def draw_clusters(figure: Clusters, layout: Any) -> list[Target]:
    tree, heat = add_plot(layout, bottom="1 − overlap"), add_plot(layout, bottom="overlap · %")
    tree.setFixedWidth(layout.width() * _TREE_SHARE)
    tree.hideAxis("left")
    metrics, size = layout.fontMetrics(), len(figure.models)
    cell_width = (layout.width() * (1 - _TREE_SHARE) - _NAME_WIDTH) // size
    for side, width in (("left", _NAME_WIDTH), ("bottom", int(cell_width))):
        names = [metrics.elidedText(m, Qt.TextElideMode.ElideMiddle, width) for m in figure.models]
        heat.getAxis(side).setTicks([list(enumerate(names))])
        heat.getAxis(side).setPen(pg.mkPen(theme.colours().base))
    for plot in (tree, heat):
        plot.invertY()
        plot.setYRange(-0.5, size - 0.5, padding=0)
        plot.getAxis("bottom").setHeight(2 * metrics.lineSpacing() + 12)
    heat.setXRange(-0.5, size - 0.5, padding=0)
    heat.addItem(_HeatMap(figure))
    cells = [Target(heat, _square(row, at), cell) for row, at, cell, _ in figure.shaded_cells()]
    return [*_draw_tree(figure, tree), *cells]


def _draw_tree(figure: Clusters, tree: Any) -> list[Target]:
    start = figure.leaf_distance
    end = max((branch.distance for branch in figure.branches), default=1)
    slack = (end - start) / 15
    tree.invertX()
    tree.setXRange(start, end + slack, padding=0)
    marks = [start + (end - start) * share for share in (0.2, 0.6, 1)]
    digits = 2 if end - start > 0.03 else 3
    tree.getAxis("bottom").setTicks([[(round(x, digits), terms.number(x, digits)) for x in marks]])
    targets = []
    for branch in figure.branches:
        line = figure.outline(branch), list(branch.rows)
        tree.addItem(pg.PlotCurveItem(*line, pen=pg.mkPen(theme.colours().accent, width=2)))
        # A fork owns what it spans. Inner forks come first, and the first target wins a click.
        height = branch.rows[-1] - branch.rows[0]
        area = QRectF(
            start, branch.rows[0] - 0.15, branch.distance - start + slack / 3, height + 0.3
        )
        targets.append(Target(tree, area, branch.overlap, line))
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
            painter.fillRect(area, theme.blend(colours.accent, colours.base, 0.05 + 0.95 * share))
            painter.setPen(QColor(colours.on_accent if share > 0.6 else colours.text))
            if painter.fontMetrics().horizontalAdvance(text) <= area.width():
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
        painter.setWorldMatrixEnabled(True)
