"""A figure in the window. Its bars, cells and branches can be chosen by mouse or arrow keys."""

from html import escape
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from explorer.evaluation.figures import Bars, Clusters, Curve, Figure
from explorer.gui import theme
from explorer.gui.plots import wording
from explorer.gui.plots.axes import Target
from explorer.gui.plots.charts import draw_bars, draw_curve
from explorer.gui.plots.clusters import draw_clusters
from explorer.gui.widgets.labels import tooltip
from explorer.tables import Estimate

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_REACH = 3  # Pixels, so that a bar of no height can be hit too.


class FigureView(pg.GraphicsLayoutWidget):
    picked = Signal(object, bool)  # An Estimate, and whether Ctrl was held.

    figure: Figure | None = None  # The base class resizes before our own constructor runs.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.targets: list[Target] = []
        self._marked: list[Estimate] = []
        self._marks: list[tuple[Any, Any]] = []
        self._redraw = QTimer(self, singleShot=True, interval=60)
        self._redraw.timeout.connect(self._draw)
        self.setAntialiasing(True)
        self.setBackground(theme.colours().base)
        self.setAccessibleName(self.tr("Figure"))

    def sizeHint(self) -> QSize:
        return QSize(500, 260)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 110)

    def show_figure(self, figure: Figure | None) -> None:
        self.figure = figure
        self.setAccessibleDescription(figure.title if figure else "")
        self._draw()

    def mark(self, *estimates: Estimate) -> None:
        """Outline whatever stands for these figures."""
        self._marked = list(estimates)
        for plot, item in self._marks:
            plot.removeItem(item)
        chosen = [t for t in self.targets if any(t.estimate.source is e.source for e in estimates)]
        self._marks = [(target.plot, _outline(target)) for target in chosen]
        for plot, item in self._marks:
            plot.addItem(item, ignoreBounds=True)

    def position(self, target: Target) -> QPoint:
        """Where a click hits the target: on a branch's fork, or else in the middle."""
        centre = target.area.center()
        if target.line:
            centre.setX(target.line[0][1])
        return self.mapFromScene(target.plot.vb.mapViewToScene(centre))

    def _draw(self) -> None:
        self.ci.clear()
        self._marks = []
        self.setBackground(theme.colours().base)
        match self.figure:
            case Bars() as bars:
                self._draw_legend(bars)
                self.targets = draw_bars(bars, self)
            case Curve() as curve:
                self.targets = draw_curve(curve, self)
            case Clusters() as clusters:
                self.targets = draw_clusters(clusters, self)
            case _:
                self.targets = []
        self.mark(*self._marked)

    def _draw_legend(self, bars: Bars) -> None:
        keys = (
            f'<span style="color: {bars.colour(at)}">■</span> {escape(wording.phrase(name))}'
            for at, name in enumerate(bars.series)
        )
        size = f"{self.font().pointSizeF()}pt"
        self.addLabel("&emsp;".join(keys), justify="right", color=theme.colours().text, size=size)
        self.nextRow()

    def _target_at(self, position: QPoint) -> Target | None:
        point = self.mapToScene(position)
        areas = [t.plot.vb.mapViewToScene(t.area).boundingRect() for t in self.targets]
        hits = (
            target
            for reach in (0, _REACH)
            for target, area in zip(self.targets, areas, strict=True)
            if area.adjusted(0, -reach, 0, reach).contains(point)
        )
        return next(hits, None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        target = self._target_at(event.position().toPoint())
        self.setToolTip(tooltip(wording.described(target.estimate)) if target else "")
        shape = Qt.CursorShape.PointingHandCursor if target else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        target = self._target_at(event.position().toPoint())
        if target and event.button() == Qt.MouseButton.LeftButton:
            held = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            self.picked.emit(target.estimate, held)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = _STEPS.get(Qt.Key(event.key()))
        if not step or not self.targets:
            event.ignore()
            return
        # The heat map has each pair twice, and one stop for a pair is enough.
        stops = list({id(t.estimate.source): t.estimate for t in self.targets}.values())
        marked = self._marked[0].source if self._marked else None
        at = next((at for at, stop in enumerate(stops) if stop.source is marked), -(step > 0))
        self.picked.emit(stops[(at + step) % len(stops)], False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.figure:
            self._redraw.start()  # Labels are wrapped to the width.

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.figure:
            self._redraw.start()


def _outline(target: Target) -> Any:
    area = target.area
    left, right, top, bottom = area.left(), area.right(), area.top(), area.bottom()
    line = target.line or ([left, right, right, left, left], [top, top, bottom, bottom, top])
    colour = theme.relation_colour("unknown") if target.line else theme.colours().text
    return pg.PlotCurveItem(*line, pen=pg.mkPen(colour, width=3 if target.line else 2))
