"""One model's neighbours: rank, word, score bar, frequency and relation."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QMouseEvent, QPainter

from explorer.gui import terms, theme
from explorer.gui.browse.badges import (
    LINKED,
    THIN_SIGN,
    badge_of,
    estimate_badges,
    paint_badge,
    picture,
)
from explorer.gui.browse.lookup import REJECTED, Entry, Listing
from explorer.gui.browse.strip import Card, CardList
from explorer.gui.widgets.painted import RIGHT, fill, outline, width_of, write
from explorer.similarity.settings import COMBINED
from explorer.tables import Cell


def estimate_text(estimate: Mapping[str, float], name: Callable[[str], str]) -> str:
    likeliest = sorted(estimate.items(), key=lambda pair: -pair[1])
    return ", ".join(f"{name(r)} {terms.percentage(p)}" for r, p in likeliest)


class NeighbourList(CardList[Entry]):
    pointed = Signal(str)  # The word under the mouse, or "".

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setMouseTracking(True)
        self.best_score = 1.0
        self.lit: dict[str, str] = {}
        self.rows: dict[str, int] = {}
        self._plain = self.font()
        self._narrow = theme.scaled(self.font(), 0.92)
        self._narrow.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 95)
        self._tiny = theme.scaled(self.font(), 0.78)

    def show_entries(self, entries: list[Entry]) -> None:
        self.rows = {entry.neighbour.word: row for row, entry in enumerate(entries)}
        self.best_score = max((entry.neighbour.score for entry in entries), default=1)
        self.set_items(entries)

    def light(self, reason: str, word: str) -> None:
        """Mark `word` as the one that is "pointed" at or "selected", in any column."""
        for each in (self.lit.get(reason, ""), word):
            if each in self.rows:
                self.update(self.model().index(self.rows[each], 0))
        self.lit[reason] = word

    def row_height(self, item: Entry) -> int:
        return round(self.line_height * 1.9)

    def describe(self, item: Entry) -> str:
        neighbour = item.neighbour
        figures = self.tr("rank {0}, score {1}, frequency {2}").format(
            neighbour.rank, terms.number(neighbour.score), terms.number(neighbour.frequency)
        )
        lines = [
            f"{neighbour.word}: {figures}",
            self.tr("rejected") if item.kind == REJECTED else terms.relation_title(item.kind),
            neighbour.added and self.tr("added by you"),
            neighbour.thin and self.tr("thin evidence"),
            neighbour.estimate
            and self.tr("Estimate, not in the wordnet: {0}").format(
                estimate_text(neighbour.estimate, terms.relation_title)
            ),
        ]
        return "\n".join(str(line) for line in lines if line)

    def cells(self, item: Entry) -> list[Cell]:
        neighbour = item.neighbour
        score = round(neighbour.score, 4)
        return [neighbour.rank, neighbour.word, score, neighbour.frequency, neighbour.relation]

    def paint_row(self, painter: QPainter, area: QRect, item: Entry, selected: bool) -> None:
        colours, neighbour = theme.colours(), item.neighbour
        self._paint_ground(painter, area, item, selected)
        unit = self.line_height
        top = QRect(area.left() + 2, area.top() + 1, area.width() - 6, unit)
        rank = QRect(top.left(), top.top() + 1, unit - 2 + 4 * (neighbour.rank > 99), unit)
        write(painter, rank, str(neighbour.rank), self._tiny, colours.muted, RIGHT)
        top.setLeft(rank.right() + 4)
        # Compounds are long, and it is their end that says what they are.
        word, font = neighbour.word, self._plain
        if width_of(word, font) > top.width():
            font = self._narrow
            word = QFontMetrics(font).elidedText(word, Qt.TextElideMode.ElideMiddle, top.width())
        if item.kind == REJECTED:
            font = QFont(font)
            font.setStrikeOut(True)
        faint = neighbour.thin or item.kind == REJECTED
        top.setLeft(
            top.left() + write(painter, top, word, font, colours.muted if faint else colours.text)
        )
        low = QRect(rank.right() + 4, top.bottom() - 1, 0, area.bottom() - top.bottom())
        low.setRight(top.right())
        self._paint_figures(painter, low, top, item)

    def _paint_figures(
        self, painter: QPainter, low: QRect, beside_word: QRect, item: Entry
    ) -> None:
        colours, neighbour, tiny = theme.colours(), item.neighbour, self._tiny
        hue = colours.relations[item.kind if item.kind in LINKED else "none"]
        length = min(low.width() * 0.3, 2.6 * self.line_height)
        track = QRectF(low.left(), low.center().y() - 0.5, length, 3)
        fill(painter, track, theme.tint(colours.muted, colours.base, 0.16), 1.5)
        track.setWidth(max(length * neighbour.score / self.best_score, 2))
        fill(painter, track, hue, 1.5)
        low.setLeft(low.left() + round(length) + 5)
        low.setRight(low.right() - paint_badge(painter, low, badge_of(item), tiny))
        count = terms.short_count(neighbour.frequency) + f" {THIN_SIGN}" * neighbour.thin
        low.setLeft(low.left() + write(painter, low, count, tiny, colours.muted))
        # An estimate takes the first place that it fits in, if need be without its figure.
        places = ((b, room) for b in estimate_badges(item) for room in (low, beside_word))
        for badge, room in places:
            if picture(badge, tiny, 1).width() + 3 <= room.width():
                paint_badge(painter, room, badge, tiny)
                break

    def _paint_ground(self, painter: QPainter, area: QRect, item: Entry, selected: bool) -> None:
        colours, word = theme.colours(), item.neighbour.word
        area = area.adjusted(2, 1, -1, 0)
        if item.kind in LINKED:
            fill(painter, area, theme.tint(colours.relations[item.kind], colours.base, 0.17))
        elif word in self.lit.values():
            fill(painter, area, colours.selection)
        if selected and self.hasFocus():
            outline(painter, area, colours.accent, width=2)
        elif word in self.lit.values():
            strength = 1 if word == self.lit.get("selected") else 0.45
            outline(painter, area, theme.tint(colours.accent, colours.base, strength))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        index = self.indexAt(event.position().toPoint())
        word = self.items[index.row()].neighbour.word if index.isValid() else ""
        if word != self.lit.get("pointed"):
            self.pointed.emit(word)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit("")


class ColumnCard(Card):
    view: NeighbourList

    def __init__(self, model: str) -> None:
        super().__init__(model, NeighbourList(terms.model_title(model)))
        self.ranks: dict[str, int] = {}
        self.stretch = 13 if model == COMBINED else 10

    def show_listing(self, listing: Listing, entries: list[Entry]) -> None:
        column = listing.column
        self.ranks = {each.word: each.rank for each in column.neighbours}
        self.view.show_entries(entries)
        self.header.describe(column.occurrences, thin=column.thin and bool(self.ranks))
        if column.missing == "absent":
            self.view.placeholder = self.tr("Never seen in this relation")
        elif column.missing == "rare":
            self.view.placeholder = self.tr("Too rare for the cut-offs and limits")
        elif self.ranks:
            self.view.placeholder = self.tr("All hidden by the legend")
        else:
            self.view.placeholder = self.tr("No word shares its contexts")

    def light(self, reason: str, word: str) -> None:
        self.view.light(reason, word)
        shown = self.view.lit.get("pointed") or self.view.lit.get("selected", "")
        self.header.show_rank(self.ranks.get(shown))
