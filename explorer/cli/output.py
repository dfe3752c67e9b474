"""Results go to standard output; progress and warnings go to standard error."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from enum import StrEnum
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

lazy from rich import console, progress

from explorer.progress import Progress, Status
from explorer.tables import Cell, Table

if TYPE_CHECKING:
    import rich.progress

_ONE_LINE = str.maketrans("\t\r\n", "   ")


class Format(StrEnum):
    TEXT = "text"
    TSV = "tsv"
    JSON = "json"


def print_table(table: Table, form: Format = Format.TEXT) -> None:
    print_rows([table], form)


def print_rows(slices: Iterable[Table], form: Format) -> None:
    """Print one table that comes in slices. Only the readable form has to hold them all."""
    slices = iter(slices)
    first = next(slices)
    rows = (row for table in chain([first], slices) for row in table.rows)
    if form is Format.TEXT:
        _print_aligned(replace(first, rows=list(rows)))
    elif form is Format.TSV:
        print("\t".join(first.columns))
        sys.stdout.writelines("\t".join([_text(cell, 6) for cell in row]) + "\n" for row in rows)
    else:
        encode = json.JSONEncoder(ensure_ascii=False).encode
        records = (encode(dict(zip(first.columns, row, strict=True))) for row in rows)
        print("[", end="")
        sys.stdout.writelines(f"{',' * bool(at)}\n {record}" for at, record in enumerate(records))
        print("\n]")


def _print_aligned(table: Table) -> None:
    lines = [table.columns, *([_text(cell, 3) for cell in row] for row in table.rows)]
    layout = "  ".join(
        f"{{:{'>' if any(isinstance(row[i], int | float) for row in table.rows) else '<'}"
        f"{max(len(line[i]) for line in lines)}}}"
        for i in range(len(table.columns))
    )
    body = [layout.format(*line).rstrip() for line in lines]
    print("\n".join(filter(None, [table.title, *body, table.note])))


def _text(cell: Cell, decimals: int) -> str:
    if isinstance(cell, float):
        # A tiny score is still positive, and must not print as zero.
        return f"{cell:.2e}" if 0 < abs(cell) < 10**-decimals else f"{cell:.{decimals}f}"
    text = "" if cell is None else str(cell)
    return text if text.isprintable() else text.translate(_ONE_LINE)


def warn(message: str) -> None:
    print(f"Warning: {message}", file=sys.stderr)


class _Bar:
    """Appears with the first status, so that a quick command never loads rich."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self._stage = ""

    @cached_property
    def _display(self) -> rich.progress.Progress:
        display = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TimeRemainingColumn(),
            console=console.Console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        return self._stack.enter_context(display)

    def show(self, status: Status) -> None:
        fresh, self._stage = status.stage != self._stage, status.stage
        if not sys.stderr.isatty():
            if fresh:
                print(f"{status.stage}...", file=sys.stderr)
            return
        if fresh:
            for task in self._display.task_ids:
                self._display.remove_task(task)
            self._display.add_task(status.stage, total=status.total)
        for task in self._display.task_ids:
            self._display.update(task, completed=status.done, total=status.total)


@contextmanager
def terminal_progress() -> Iterator[Progress]:
    """A bar on a terminal, and a line per stage in a log."""
    with ExitStack() as stack:
        yield Progress(on_status=_Bar(stack).show, on_warning=warn)
