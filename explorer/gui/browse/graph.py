"""The neighbours as a picture: a patch for each group, and a line between words that are near."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from explorer.gui import terms, theme
from explorer.gui.browse.badges import LINKED, Badge, paint_badge, picture
from explorer.gui.widgets.painted import CENTRE, fill, outline, write

if TYPE_CHECKING:
    from explorer.thesaurus import SenseGroups

_GAP, _SEAM = 14, 6


def arrange(
    groups: Sequence[Sequence[str]],
    positions: Mapping[str, tuple[float, float]],
    width_of: Callable[[str], int],
    room: QSize,
    line: int,
) -> tuple[list[QRect], dict[str, QRect]]:
    """A patch for each group, side by side, and in it a box for each word.

    Words keep the order that `positions` gives them, down and across, but are set in rows so
    that none covers another. The patches run past `room` if they must.
    """
    most_rows = max((room.height() - line) // (line + 4), 1)
    tables = []
    for group in groups:
        downwards = sorted(group, key=lambda word: positions[word][1])
        count = min(most_rows, len(group), math.ceil(math.sqrt(8 * len(group))))
        ends = [len(group) * row // count for row in range(count + 1)]
        tables.append(
            [sorted(downwards[a:b], key=positions.__getitem__) for a, b in pairwise(ends)]
        )
    needs = [max(sum(width_of(w) + _GAP for w in row) for row in rows) + _GAP for rows in tables]
    stretch = max((room.width() - _SEAM * (len(groups) - 1)) / max(sum(needs), 1), 1)
    patches, boxes, left = [], {}, 0
    for rows, need in zip(tables, needs, strict=True):
        patch = QRect(left, 0, int(need * stretch), room.height())
        for at, row in enumerate(rows):
            top = line // 2 + round((room.height() - line // 2) * (at + 0.5) / len(rows) - line / 2)
            space = (patch.width() - sum(map(width_of, row))) / (len(row) + 1)
            # Staggered rows keep the lines from running behind the words between their ends.
            x = left + space + (space - _GAP) * 0.4 * (-1) ** at
            for word in row:
                boxes[word] = QRect(round(x), top, width_of(word), line)
                x += width_of(word) + space
        patches.append(patch)
        left += patch.width() + _SEAM
    return patches, boxes


class NeighbourGraph(QWidget):
    clicked = Signal(str)
    opened = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Picture of the sense groups"))
        self.setMouseTracking(True)
        self.boxes: dict[str, QRect] = {}
        self._patches: list[QRect] = []
        self._found: SenseGroups | None = None
        self._relations: Mapping[str, str] = {}
        self._stressed: Collection[str] = ()
        self._marked = self._pointed = ""
        self._tiny = theme.scaled(self.font(), 0.78)

    def show_groups(self, found: SenseGroups, relations: Mapping[str, str]) -> None:
        self._found, self._relations, self._stressed, self._pointed = found, relations, (), ""
        self._patches, self.boxes = [], {}
        self._arrange()

    @property
    def _groups(self) -> list[list[str]]:
        """A stray word or two is no sense, and would take room from those that are."""
        groups = self._found.groups if self._found else []
        return [group for group in groups if len(group) > 2] or groups

    def stress(self, words: Collection[str]) -> None:
        self._stressed = words
        self.update()

    def mark(self, word: str) -> None:
        self._marked = word
        self.update()

    def _badge(self, word: str) -> Badge:
        relation = self._relations[word]
        return Badge(terms.badges()[relation] if relation in LINKED else "", relation)

    def _width_of(self, word: str) -> int:
        badge = self._badge(word)
        extra = picture(badge, self._tiny, 1).width() + 2 if badge.text else 0
        return self.fontMetrics().horizontalAdvance(word) + extra + 14

    def _arrange(self) -> None:
        if found := self._found:
            widths = {word: self._width_of(word) for group in found.groups for word in group}
            line = self.fontMetrics().height() + 4
            # Where room is short, each group keeps its nearest words. The list has them all.
            for most in range(max(map(len, self._groups), default=0), 0, -1):
                groups = [group[:most] for group in self._groups]
                self._patches, self.boxes = arrange(
                    groups, found.positions, widths.__getitem__, self.size(), line
                )
                if self._patches[-1].right() <= self.width():
                    break
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._found:
            return
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for patch, group in zip(self._patches, self._groups, strict=True):
                number = self._found.groups.index(group) + 1
                fill(
                    painter,
                    patch,
                    colours.selection if group[0] in self._stressed else colours.window,
                    8,
                )
                corner = QRect(patch.left() + 7, 2, 30, self.fontMetrics().height())
                write(
                    painter,
                    corner,
                    str(number),
                    theme.scaled(self.font(), 1, bold=True),
                    colours.accent,
                )
            for first, second, _ in self._found.edges:
                self._paint_edge(painter, first, second)
            for word, box in self.boxes.items():
                self._paint_word(painter, word, box)

    def _paint_edge(self, painter: QPainter, first: str, second: str) -> None:
        if first in self.boxes and second in self.boxes:
            colours = theme.colours()
            lit = (self._pointed or self._marked) in (first, second)
            if not lit and not any(first in g and second in g for g in self._groups):
                return
            painter.setPen(
                QPen(theme.blend(colours.accent, colours.window, 0.9 if lit else 0.22), 1)
            )
            painter.drawLine(
                QPointF(self.boxes[first].center()), QPointF(self.boxes[second].center())
            )

    def _paint_word(self, painter: QPainter, word: str, box: QRect) -> None:
        colours, lit = theme.colours(), word in (self._pointed, self._marked)
        hue = colours.relations[self._relations[word]] if self._badge(word).text else None
        fill(painter, box, theme.blend(hue, colours.base, 0.17) if hue else colours.base, 5)
        outline(painter, box, colours.accent if lit else hue or colours.line, 5, 1 + lit)
        taken = paint_badge(painter, box.adjusted(0, 0, -4, 0), self._badge(word), self._tiny)
        write(painter, box.adjusted(0, 0, -taken, 0), word, self.font(), colours.text, CENTRE)

    def _word_at(self, event: QMouseEvent) -> str:
        point = event.position().toPoint()
        return next((word for word, box in self.boxes.items() if box.contains(point)), "")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (word := self._word_at(event)) != self._pointed:
            self._pointed = word
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if word else Qt.CursorShape.ArrowCursor
            )
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if word := self._word_at(event):
            self.mark(word)
            self.clicked.emit(word)
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if word := self._word_at(event):
            self.opened.emit(word)
