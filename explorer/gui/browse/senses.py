"""The query's synsets. Choosing one colours the columns by that sense alone."""

from dataclasses import dataclass

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from explorer.gui import theme
from explorer.gui.browse.badges import YOURS_SIGN
from explorer.gui.browse.lookup import Lookup
from explorer.gui.browse.panel import Panel, Subject
from explorer.gui.session import Session
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.layout import column, split
from explorer.gui.widgets.painted import RIGHT, PaintedList, write
from explorer.gui.widgets.taxonomy import TaxonomyDrawing, lineage, meaning, senses_of


@dataclass(frozen=True)
class Sense:
    """`id` is None for the row that stands for all senses."""

    id: str | None
    title: str
    detail: str


class SenseList(PaintedList[Sense]):
    def describe(self, item: Sense) -> str:
        return f"{item.title}\n{item.detail}"

    def cells(self, item: Sense) -> list[str]:
        return [item.id or "", item.title, item.detail]

    def row_height(self, item: Sense) -> int:
        return 2 * self.line_height + 6

    def paint_row(self, painter: QPainter, area: QRect, item: Sense, selected: bool) -> None:
        colours = theme.colours()
        if selected:
            self.paint_selection(painter, area)
        top = QRect(area.left() + 10, area.top() + 3, area.width() - 20, self.line_height)
        low = top.translated(0, self.line_height)
        taken = write(painter, top, item.id or "", self.small, colours.muted, RIGHT)
        write(painter, top.adjusted(0, 0, -taken - 6, 0), item.title, self.bold, colours.text)
        write(painter, low, item.detail, self.font(), colours.muted)


class SensesPanel(Panel):
    def __init__(self, session: Session, subject: Subject) -> None:
        super().__init__(session, subject)
        self.senses = SenseList(self.tr("Senses"))
        self.paths = TaxonomyDrawing(self.tr("Hypernyms of the sense"))
        panes = split((self.senses, 45), (self.paths, 55))
        self.body = EmptyState(panes)
        self.setLayout(column(self.body, margin=4))
        self.setFocusProxy(self.senses)
        self.senses.chosen.connect(lambda sense: subject.sense_requested.emit(sense.id))

    def show_subject(self, lookup: Lookup) -> None:
        wordnet, word = self.session.thesaurus.wordnet, lookup.word
        if not lookup.senses:
            self.body.explain(
                self.tr("The wordnet lacks “{0}”").format(word),
                self.tr("Its neighbours can tell where it belongs."),
                {self.tr("Find its place"): lambda: self.session.curate_requested.emit(word, "")},
            )
            return
        rows = [Sense(None, self.tr("All senses"), self.tr("Any sense can give a colour."))]
        for number, synset in enumerate(lookup.senses, 1):
            mothers = "; ".join(wordnet.synset(id).label for id in wordnet.hypernyms(synset.id))
            details = (meaning(synset), mothers and self.tr("a kind of {0}").format(mothers))
            title = f"{number}  {', '.join(synset.members)}" + f"  {YOURS_SIGN}" * synset.added
            rows.append(Sense(synset.id, title, " · ".join(filter(None, details))))
        self.body.reveal()
        if rows != self.senses.items:
            self.senses.set_items(rows)
        self.senses.select([sense.id for sense in rows].index(lookup.sense), quietly=True)
        if only := lookup.sense or (len(lookup.senses) == 1 and lookup.senses[0].id):
            self.paths.set_items(lineage(wordnet, word, only))
            self.paths.scrollToBottom()
        else:
            self.paths.set_items(senses_of(wordnet, word))
