"""Figures as plain data, with the geometry that the window and the exports both draw."""

import math
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from explorer.tables import Estimate

# Paul Tol's and Okabe and Ito's hues, which stay apart under colour blindness.
_SERIES = ("#4477aa", "#66ccee", "#ccbb44", "#ee6677", "#228833", "#aa3377")
_RELATIONS = {
    "synonym": "#009e73",
    "hypernym": "#0072b2",
    "hyponym": "#cc79a7",
    "co-hyponym": "#e69f00",
}
_GROUP_WIDTH = 0.8
_MOST_TICKS = 4


def wrapped(label: str, width: int) -> str:
    """A label in lines that fit under a group of bars. A combination breaks after a plus."""
    lines = textwrap.fill(re.sub(r"\+(?=\w)", "+ ", label), width, max_lines=6, placeholder="…")
    return re.sub(r"(?<=\w\+) ", "", lines)


@dataclass(frozen=True)
class Bar:
    series: int
    group: int
    x: float
    width: float
    bottom: float
    value: Estimate


@dataclass(frozen=True, kw_only=True)
class Figure:
    """`part` tells it from the other figures of its table."""

    name: str = ""
    title: str = ""
    part: str = ""
    about: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Bars(Figure):
    """`values[group][series]`; group n stands at x = n. A missing value has no bar."""

    axis: str
    groups: Sequence[str]
    series: Sequence[str]
    values: Sequence[Sequence[Estimate | None]]
    stacked: bool = False

    def colour(self, series: int) -> str:
        return _RELATIONS.get(self.series[series], _SERIES[series % len(_SERIES)])

    def bars(self) -> Iterator[Bar]:
        width = _GROUP_WIDTH / (1 if self.stacked else len(self.series))
        for group, values in enumerate(self.values):
            bottom = 0.0
            for series, value in enumerate(values):
                if value is not None:
                    shift = 0 if self.stacked else (series - (len(values) - 1) / 2) * width
                    yield Bar(series, group, group + shift, width, bottom, value)
                    bottom += value if self.stacked else 0


@dataclass(frozen=True, kw_only=True)
class Curve(Figure):
    """Positive points on two logarithmic axes."""

    x_axis: str
    y_axis: str
    x: Sequence[int]
    y: Sequence[int]


@dataclass(frozen=True)
class Branch:
    """A fork of the dendrogram: its outline as (distance, row) points, and the overlap across."""

    left: Sequence[str]
    right: Sequence[str]
    distances: Sequence[float]
    rows: Sequence[float]
    overlap: Estimate

    @property
    def distance(self) -> float:
        return self.distances[1]


@dataclass(frozen=True, kw_only=True)
class Clusters(Figure):
    """A dendrogram beside a heat map. Model n has row n in both, and `cells` are percentages."""

    TREE_AXIS = "least overlap · %"
    HEAT_AXIS = "overlap · %"

    models: Sequence[str]
    cells: Sequence[Sequence[Estimate | None]]
    branches: Sequence[Branch]

    @cached_property
    def _overlaps(self) -> tuple[float, float]:
        """The percentages at the two ends of the axis. No overlap at all is at the low end."""
        forks = [100 * (1 - branch.distance) for branch in self.branches]
        positive = [fork for fork in forks if fork > 1e-9] or [1]
        return min(positive) / (1.2 if len(positive) == len(forks) else 2), max(positive) * 1.5

    def x(self, overlap: float) -> float:
        """From 0 at the root to 1 at the leaves. Forks crowd near no overlap, hence a logarithm."""
        low, high = self._overlaps
        return math.log(min(max(overlap, low), high) / low) / math.log(high / low)

    def outline(self, branch: Branch) -> list[float]:
        """The x of each of the branch's points."""
        return [self.x(100 * (1 - d)) if d else 1 for d in branch.distances]

    def ticks(self) -> list[tuple[float, float]]:
        """A few round percentages, each with its x."""
        low, high = self._overlaps
        for steps in ((1, 1.5, 2, 3, 5, 7), (1, 2, 5), (1, 3), (1,)):
            rounds = (round(step * 10.0**power, 6) for power in range(-4, 3) for step in steps)
            marks = [mark for mark in rounds if low <= mark <= min(high, 100)]
            if len(marks) <= _MOST_TICKS:
                break
        return [(self.x(mark), mark) for mark in marks]

    def shaded_cells(self) -> Iterator[tuple[int, int, Estimate, float]]:
        """Row, column, overlap, and how dark to shade it, from 0 to 1."""
        filled = [
            (row, column, cell)
            for row, cells in enumerate(self.cells)
            for column, cell in enumerate(cells)
            if cell is not None
        ]
        largest = max((cell for _, _, cell in filled), default=0) or 1
        return ((row, column, cell, math.sqrt(cell / largest)) for row, column, cell in filled)
