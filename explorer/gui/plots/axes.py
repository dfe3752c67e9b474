"""What the drawings share: still axes in the theme's colours, and places that can be clicked."""

from dataclasses import dataclass
from html import escape
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF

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
