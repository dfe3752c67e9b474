"""Bars and curves."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF

from explorer.evaluation.figures import Bars, Curve, wrapped
from explorer.gui import terms, theme
from explorer.gui.plots.axes import Target, add_plot, line_count, staggered
from explorer.gui.plots.wording import phrase

_MARGIN = 90  # Pixels taken by the left axis.
_LONGEST_NAME = len("sentence2")  # Of a built-in model, which should not be broken in two.


def draw_bars(figure: Bars, layout: Any) -> list[Target]:
    plot, bars = add_plot(layout, left=figure.axis), list(figure.bars())
    metrics = layout.fontMetrics()
    width = (layout.width() - _MARGIN) // len(figure.groups)
    letters = max(width // metrics.horizontalAdvance("n"), _LONGEST_NAME)
    labels = staggered([wrapped(phrase(g), letters) for g in figure.groups], width, metrics)
    axis = plot.getAxis("bottom")
    axis.setTicks([list(enumerate(labels))])
    axis.setHeight(metrics.lineSpacing() * line_count(labels) + 8)
    plot.setXRange(-0.5, len(labels) - 0.5, padding=0.005)
    plot.showGrid(y=True, alpha=0.6)
    if not bars:
        return []
    x = np.array([bar.x for bar in bars])
    plot.addItem(
        pg.BarGraphItem(
            x=x,
            y0=[bar.bottom for bar in bars],
            height=[float(bar.value) for bar in bars],
            width=bars[0].width,
            brushes=[figure.colour(bar.series) for bar in bars],
            pen=pg.mkPen(theme.colours().base),
        )
    )
    ends = np.array([(bar.value.low, bar.value.high) for bar in bars])
    if figure.stacked:
        ends = np.array([bar.bottom + bar.value for bar in bars])
    else:
        pen = pg.mkPen(theme.colours().text)
        plot.addItem(pg.PlotCurveItem(x.repeat(2), ends.ravel(), connect="pairs", pen=pen))
    plot.setYRange(min(ends.min(), 0) * 1.05, max(ends.max(), 0.001) * 1.05, padding=0)
    areas = (QRectF(bar.x - bar.width / 2, bar.bottom, bar.width, bar.value) for bar in bars)
    return [Target(plot, a.normalized(), bar.value) for a, bar in zip(areas, bars, strict=True)]


def draw_curve(figure: Curve, layout: Any) -> list[Target]:
    plot = add_plot(layout, bottom=figure.x_axis, left=figure.y_axis)
    accent, x, y = theme.colours().accent, np.log10(figure.x), np.log10(figure.y)
    plot.plot(x, y, pen=pg.mkPen(accent, width=2), symbolBrush=accent, symbolPen=None, symbolSize=8)
    for side, powers in (("bottom", x), ("left", y)):
        ticks = [(power, terms.number(10**power)) for power in range(int(powers.max()) + 2)]
        plot.getAxis(side).setTicks([ticks])
    plot.showGrid(x=True, y=True, alpha=0.6)
    return []
