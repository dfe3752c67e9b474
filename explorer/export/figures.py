"""Draw figures for print: on white, by matplotlib, with their provenance underneath."""

import io
import textwrap
import threading
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

lazy import matplotlib.figure
lazy from matplotlib.colors import LinearSegmentedColormap
lazy from matplotlib.patches import Patch, Rectangle

from explorer.evaluation.figures import Bars, Clusters, Curve, Figure, wrapped
from explorer.export.tables import format_of
from explorer.files import replacing
from explorer.tables import cell_text

if TYPE_CHECKING:
    from matplotlib.figure import SubFigure

FIGURE_FORMATS = {"svg": "SVG", "pdf": "PDF", "png": "PNG"}

_INK, _MUTED, _ACCENT = "#1c2128", "#5f6875", "#2f4b7c"
_STYLE = {
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e1e5e9",
    "text.parse_math": False,  # A dollar in a model's name is a dollar.
    "svg.fonttype": "none",
    "svg.hashsalt": "explorer",
    "pdf.fonttype": 42,
}
_WIDTH, _HEIGHT, _FOOTER_LINE = 9.0, 4.4, 0.125  # Inches.
_FOOTER_CHARACTERS, _AXIS_CHARACTERS = 175, 100
# matplotlib's style is global, and the window exports on threads.
_drawing = threading.Lock()


def write_figure(figure: Figure, path: str | PathLike[str]) -> None:
    """Write .svg, .pdf or .png, whole or not at all."""
    path = Path(path)
    content = render(figure, format_of(path, FIGURE_FORMATS))
    with replacing(path) as scratch:
        scratch.write_bytes(content)


def render(figure: Figure, form: str) -> bytes:
    footer = [
        line
        for key, value in figure.about.items()
        for line in textwrap.wrap(f"{key}: {value}", _FOOTER_CHARACTERS)
    ]
    heights = [_HEIGHT, _FOOTER_LINE * (len(footer) + 1)]
    content = io.BytesIO()
    with _drawing, matplotlib.rc_context(_STYLE):  # type: ignore[arg-type]
        sheet = matplotlib.figure.Figure((_WIDTH, sum(heights)), layout="constrained")
        plot, below = sheet.subfigures(2, 1, height_ratios=heights, squeeze=False)[:, 0]
        plot.suptitle(figure.title, fontweight="bold", color=_INK)
        below.text(0.01, 0.95, "\n".join(footer), va="top", fontsize=6.5, color=_MUTED)
        match figure:
            case Bars():
                _draw_bars(figure, plot)
            case Curve():
                _draw_curve(figure, plot)
            case Clusters():
                _draw_clusters(figure, plot)
        sheet.savefig(content, format=form, dpi=200, facecolor="white")
    return content.getvalue()


def _draw_bars(figure: Bars, plot: SubFigure) -> None:
    axes, bars = plot.subplots(), list(figure.bars())
    x = [bar.x for bar in bars]
    if bars:
        axes.bar(
            x,
            [bar.value for bar in bars],
            bars[0].width,
            [bar.bottom for bar in bars],
            color=[figure.colour(bar.series) for bar in bars],
        )
    if bars and not figure.stacked:
        lows, highs = [bar.value.low for bar in bars], [bar.value.high for bar in bars]
        axes.vlines(x, lows, highs, color=_INK, linewidth=0.8)
    width = max(_AXIS_CHARACTERS // len(figure.groups), 9)
    axes.set_xticks(range(len(figure.groups)), [wrapped(group, width) for group in figure.groups])
    axes.tick_params(axis="x", labelsize=min(9, 95 / len(figure.groups)))
    axes.set(ylabel=figure.axis, xlim=(-0.6, len(figure.groups) - 0.4))
    axes.grid(axis="y")
    keys = [Patch(color=figure.colour(at)) for at in range(len(figure.series))]
    axes.legend(keys, figure.series, frameon=False, loc="upper left", bbox_to_anchor=(1, 1))


def _draw_curve(figure: Curve, plot: SubFigure) -> None:
    axes = plot.subplots()
    axes.loglog(figure.x, figure.y, "o-", color=_ACCENT)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter("{x:,.0f}")
        axis.set_minor_formatter("")
    axes.set(xlabel=figure.x_axis, ylabel=figure.y_axis)
    axes.grid()


def _draw_clusters(figure: Clusters, plot: SubFigure) -> None:
    tree, heat = plot.subplots(1, 2, width_ratios=[2, 3])
    places = range(len(figure.models))
    limits = (len(places) - 0.5, -0.5)
    for branch in figure.branches:
        tree.plot(figure.outline(branch), branch.rows, color=_ACCENT)
    tree.set_xticks([x for x, _ in figure.ticks()], [f"{mark:g}" for _, mark in figure.ticks()])
    tree.set(xlabel=figure.TREE_AXIS, xlim=(-0.02, 1), ylim=limits, yticks=[])
    tree.spines["left"].set_visible(False)
    shade = LinearSegmentedColormap.from_list("overlap", ["white", _ACCENT])
    for row, column, cell, share in figure.shaded_cells():
        heat.add_patch(Rectangle((column - 0.5, row - 0.5), 1, 1, fc=shade(share), ec="white"))
        ink = "white" if share > 0.65 else _INK
        heat.text(column, row, cell_text(cell), ha="center", va="center", color=ink, fontsize=8)
    heat.set(xlabel=figure.HEAT_AXIS, xlim=limits[::-1], ylim=limits)
    heat.set_xticks(places, figure.models, rotation=45 * (len(places) > 9))
    heat.set_yticks(places, figure.models)
    heat.tick_params(length=0)
    heat.spines[:].set_visible(False)
