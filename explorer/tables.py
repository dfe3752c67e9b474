"""Tables as plain data: what the command line prints, the window shows and exports write."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

# None is "no value", which is never shown as zero.
Cell = str | int | float | None


class Estimate(float):
    """A measured figure, with its 95% interval and the number of cases that it rests on.

    It is a float, so a view that knows no better shows just the figure. `source` says how to
    find the words behind it.
    """

    low: float
    high: float
    n: int
    percent: bool
    source: Any

    def __new__(
        cls,
        value: float,
        low: float,
        high: float,
        n: int,
        percent: bool = False,
        source: Any = None,
    ) -> Self:
        self = super().__new__(cls, value)
        self.low, self.high, self.n, self.percent, self.source = low, high, n, percent, source
        return self

    def __getnewargs__(self) -> tuple[Any, ...]:
        return float(self), self.low, self.high, self.n, self.percent, self.source

    @property
    def digits(self) -> int:
        return 1 if self.percent else 3

    @property
    def interval(self) -> str:
        dash = " to " if self.low < 0 else "–"
        return f"{self.low:z.{self.digits}f}{dash}{self.high:z.{self.digits}f}"


def cell_text(cell: Cell) -> str:
    """A cell as people read it."""
    if isinstance(cell, Estimate):
        return f"{cell:z.{cell.digits}f}"
    if isinstance(cell, float):
        return f"{cell:.4f}"
    return "" if cell is None else str(cell)


@dataclass(frozen=True)
class Table:
    """`about` records corpus, wordnet, settings and version.

    `name` is short and fit for a file or sheet. `estimates` are the positions of the columns that
    hold `Estimate`s, known even when every one of them is empty, and `words` of those that hold
    headwords.
    """

    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    title: str = ""
    note: str = ""
    about: Mapping[str, str] = field(default_factory=dict)
    name: str = ""
    estimates: Sequence[int] = ()
    words: Sequence[int] = ()

    def flat(self) -> Table:
        """The same table with each estimate's interval and n in columns of their own."""
        if not self.estimates:
            return self
        spread = set(self.estimates)
        columns = [
            column + suffix
            for at, column in enumerate(self.columns)
            for suffix in (("", " low", " high", " n") if at in spread else ("",))
        ]
        rows = [
            [
                part
                for at, cell in enumerate(row)
                for part in (_parts(cell) if at in spread else (cell,))
            ]
            for row in self.rows
        ]
        return replace(self, columns=columns, rows=rows, estimates=(), words=())

    def is_numeric(self, column: int) -> bool:
        return not any(isinstance(row[column], str) for row in self.rows)


def _parts(cell: Cell) -> tuple[Cell, ...]:
    if not isinstance(cell, Estimate):
        return cell, None, None, 0
    digits = cell.digits + 1
    return round(cell, digits), round(cell.low, digits), round(cell.high, digits), cell.n
