"""The word sketch: a noun's most typical contexts in each relation."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect
from PySide6.QtGui import QFocusEvent, QPainter

from explorer.gui import terms, theme
from explorer.gui.browse.lookup import Lookup
from explorer.gui.browse.panel import Panel, Subject
from explorer.gui.browse.strip import Card, CardList, Strip
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets.layout import column, split
from explorer.gui.widgets.painted import RIGHT, write
from explorer.gui.widgets.sentences import SentencesPanel
from explorer.tables import Cell, Table

if TYPE_CHECKING:
    from explorer.thesaurus import Collocate, Thesaurus

_MOST_CONTEXTS = 100


def sketch_table(thesaurus: Thesaurus, word: str) -> Table:
    rows = [
        (word, relation, each.context, int(each.count), each.log_dice)
        for relation, collocates in thesaurus.sketch(word, limit=_MOST_CONTEXTS).items()
        for each in collocates
    ]
    headings = ("word", "relation", "context", "count", "logDice")
    title = f"Word sketch of {word}"
    return Table(headings, rows, title=title, about=thesaurus.about, name="sketch")


class CollocateList(CardList["Collocate"]):
    def describe(self, item: Collocate) -> str:
        figures = self.tr("count {0}, logDice {1}")
        count, typicality = terms.number(int(item.count)), terms.number(item.log_dice, 1)
        return f"{item.context}: {figures.format(count, typicality)}"

    def cells(self, item: Collocate) -> list[Cell]:
        return [item.context, int(item.count), round(item.log_dice, 2)]

    def row_height(self, item: Collocate) -> int:
        return self.line_height + 3

    def paint_row(self, painter: QPainter, area: QRect, item: Collocate, selected: bool) -> None:
        colours = theme.colours()
        if selected:
            self.paint_selection(painter, area)
        area = area.adjusted(8, 0, -5, 0)
        write(painter, area, terms.number(item.log_dice, 1), self.small, colours.link, RIGHT)
        area.setRight(area.right() - round(1.4 * self.line_height))
        count = terms.short_count(int(item.count))
        area.setRight(area.right() - write(painter, area, count, self.small, colours.muted, RIGHT))
        write(painter, area.adjusted(0, 0, -3, 0), item.context, self.font(), colours.text)


class SketchCard(Card):
    stretch = 12

    def __init__(self, relation: str) -> None:
        super().__init__(relation, CollocateList(terms.model_title(relation)))
        self.header.describe(None)
        self.header.detail += " · " + self.tr("count, logDice")


class SketchPanel(Panel):
    def __init__(self, session: Session, subject: Subject) -> None:
        super().__init__(session, subject)
        self._runner = Runner(self)
        self.strip = Strip(SketchCard)
        self.sentences = SentencesPanel(session)
        panes = split((self.strip, 63), (self.sentences, 37))
        self.sentences.hide()
        self.setLayout(column(panes, margin=4))
        self._runner.failed.connect(session.complained)
        self.strip.chosen.connect(self._show_sentences)
        self.strip.opened.connect(lambda _: self.sentences.setFocus())
        self.strip.typed.connect(session.search_requested)

    def show_subject(self, lookup: Lookup) -> None:
        thesaurus = self.session.thesaurus
        self._runner.run(lambda _: thesaurus.sketch(lookup.word, limit=_MOST_CONTEXTS), self._show)

    def _show(self, sketch: dict[str, list[Collocate]]) -> None:
        self.sentences.hide()
        self.strip.arrange([relation for relation, collocates in sketch.items() if collocates])
        for relation, card in self.strip.cards.items():
            card.view.set_items(sketch[relation])
        if first := next(iter(self.strip.cards.values()), None):
            self.strip.select(first, -1)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if (card := self.strip.active) and card.view.current is None:
            card.view.select(0)
        self.strip.setFocus()

    def _show_sentences(self, relation: str, collocate: Collocate) -> None:
        self.sentences.show()
        self.sentences.show_examples([(self.subject.lookup.word, relation, collocate.context)])
