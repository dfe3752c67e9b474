"""The list of places for a word: suggested, searched for, or already accepted."""

from functools import cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter

from explorer.curation.decisions import (
    ANTONYM,
    CO_HYPONYM,
    HYPERNYM,
    HYPONYM,
    SYNONYM,
    SYNSET,
    Decision,
)
from explorer.gui import terms, theme
from explorer.gui.curate import wording
from explorer.gui.curate.case import Row
from explorer.gui.curate.synsets import write_synset
from explorer.gui.terms import translate
from explorer.gui.widgets.painted import CENTRE, RIGHT, PaintedList, fill, outline, write
from explorer.tables import Cell

NUMBERED = 9  # rows, each selected by its digit
_SCORE_WIDTH = 56
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


@cache
def _badges() -> dict[str, str]:
    return {
        SYNONYM: translate("Curate", "synonym in"),
        HYPONYM: translate("Curate", "new under"),
        SYNSET: translate("Curate", "new synset"),
        HYPERNYM: translate("Curate", "linked under"),
        CO_HYPONYM: translate("Curate", "co-hyponym"),
        ANTONYM: translate("Curate", "antonym"),
    }


class PlaceList(PaintedList[Row]):
    """With `name_words`, each row says which of two words it would place."""

    def __init__(self) -> None:
        super().__init__(translate("Curate", "Places in the wordnet"))
        self.name_words = False
        metrics = QFontMetrics(self.small)
        self._badge_width = max(map(metrics.horizontalAdvance, _badges().values())) + 14

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digits = [str(n) for n in range(1, min(len(self.items), NUMBERED) + 1)]
        if event.text() in digits and not event.modifiers() & _COMMAND_KEYS:
            self.select(digits.index(event.text()))
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """A stray letter must not move the selection that the next key decides on."""

    def row_height(self, item: Row) -> int:
        return 2 * self.line_height + 8

    def describe(self, item: Row) -> str:
        unlabelled = Decision(*item.proposal, "", target_label=item.sense.synset.label)
        lines = [wording.sentence(item.decision) if item.decision else wording.claim(unlabelled)]
        if item.place.score is not None:
            chance = terms.percentage(item.place.score)
            lines.append(translate("Curate", "Chance that this is right: {0}").format(chance))
        return "\n".join([*lines, *map(wording.ground, item.place.reasons), item.sense.describe()])

    def cells(self, item: Row) -> list[Cell]:
        action, word, id = item.proposal
        return [word, action, id, item.sense.synset.label, item.place.score]

    def paint_row(self, painter: QPainter, area: QRect, item: Row, selected: bool) -> None:
        colours = theme.colours()
        if selected:
            self.paint_selection(painter, area)
        first = QRect(area.left() + 24, area.top() + 4, area.width() - 34, self.line_height)
        if item in self.items[:NUMBERED]:
            digit = QRect(area.left() + 6, first.top(), 14, first.height())
            write(
                painter, digit, str(self.items.index(item) + 1), self.small, colours.muted, CENTRE
            )
        second = first.translated(0, self.line_height)
        first.setRight(first.right() - self._paint_standing(painter, first, second, item) - 8)
        second.setRight(second.right() - _SCORE_WIDTH - 8)
        if self.name_words:
            word = (item.decision and item.decision.subject_label) or item.proposal.subject
            room = first.adjusted(0, 0, -first.width() * 3 // 5, 0)
            first.setLeft(first.left() + write(painter, room, word, self.font(), colours.text) + 8)
        self._paint_badge(painter, first, item.proposal.action)
        first.setLeft(first.left() + self._badge_width + 8)
        cited = {word for reason in item.place.reasons for word in reason.words}
        write_synset(self, painter, first, item.sense.synset, cited)
        second.setLeft(second.left() if self.name_words else first.left())
        for doubt in (reason for reason in item.place.reasons if reason.against):
            taken = write(painter, second, wording.ground(doubt), self.small, colours.warning)
            second.setLeft(second.left() + taken + 10)
        write(painter, second, item.sense.above, self.small, colours.muted)

    def _paint_badge(self, painter: QPainter, line: QRect, action: str) -> None:
        colours = theme.colours()
        box = QRect(line.left(), line.top() + 1, self._badge_width, line.height() - 1)
        hue = colours.relations.get(action, colours.relations["none"])
        fill(painter, box, theme.blend(hue, colours.base, 0.2))
        outline(painter, box, hue)
        write(painter, box, _badges()[action], self.small, colours.text, CENTRE)

    def _paint_standing(self, painter: QPainter, first: QRect, second: QRect, item: Row) -> int:
        """The verdict or else the score, at the right. Returns the width that it took."""
        colours, score = theme.colours(), item.place.score
        if item.decision:
            verdict = item.decision.verdict
            text = f"{wording.MARKS[verdict]} {wording.verdicts()[verdict]}"
            return write(painter, first, text, self.bold, wording.verdict_colour(verdict), RIGHT)
        if item.known:
            known = translate("Curate", "In the wordnet")
            return write(painter, first, known, self.bold, colours.muted, RIGHT)
        if score is None:
            return 0
        sure = item.place.confident
        bar = QRectF(second.right() - _SCORE_WIDTH, second.center().y() - 2, _SCORE_WIDTH, 4)
        fill(painter, bar, theme.blend(colours.muted, colours.base, 0.25), 2)
        bar.setWidth(max(3, _SCORE_WIDTH * score))
        fill(painter, bar, colours.link if sure else colours.muted, 2)
        chance = terms.percentage(score) if score >= 0.005 else "<1%"
        if sure:
            return write(painter, first, chance, self.bold, colours.text, RIGHT)
        guess = translate("Curate", "guess, {0}").format(chance)
        return write(painter, first, guess, self.small, colours.muted, RIGHT)
