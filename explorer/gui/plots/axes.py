"""What the drawings share: still axes in the theme's colours, and places that can be clicked."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics

from explorer.gui import theme
from explorer.gui.plots.wording import phrase
from explorer.tables import Estimate


@dataclass(frozen=True)
class Target:
    """`area` is in the plot's own units. If there is a `line`, that is what lights up."""

    plot: Any
    area: QRectF
    estimate: Estimate
    line: tuple[list[float], list[float]] | None = None


def add_plot(layout: Any, *, bottom: str = "", left: str = "") -> Any:
    """A plot that neither pans nor zooms, so that a click always means a choice."""
    plot, colours = layout.addPlot(enableMenu=False), theme.colours()
    plot.setMouseEnabled(False, False)
    plot.hideButtons()
    for side, label in (("bottom", bottom), ("left", left)):
        axis = plot.getAxis(side)
        axis.enableAutoSIPrefix(False)
        axis.setPen(pg.mkPen(colours.line))
        axis.setTextPen(pg.mkPen(colours.text))
        axis.setStyle(tickLength=0, maxTickLevel=0, hideOverlappingLabels=False)
        axis.setZValue(-1000)
        if label:
            # pyqtgraph reads every label as HTML.
            axis.setLabel(escape(phrase(label)), color=colours.muted)
    return plot


def elided(names: Sequence[str], width: int, metrics: QFontMetrics) -> list[str]:
    return [metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, width) for name in names]


def staggered(names: Sequence[str], width: int, metrics: QFontMetrics) -> list[str]:
    """Names that are too wide for their places take two lines in turn, for twice the room."""
    if all(metrics.boundingRect(QRect(), 0, name).width() < width for name in names):
        return list(names)
    short = elided([" ".join(name.split()) for name in names], 2 * width - 4, metrics)
    return ["\n" * (at % 2) + name for at, name in enumerate(short)]


def line_count(names: Sequence[str]) -> int:
    return max(name.count("\n") + 1 for name in names)
