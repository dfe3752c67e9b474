"""The neighbours grouped into senses, as a list and as a picture."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from explorer.gui import theme
from explorer.gui.browse.graph import NeighbourGraph
from explorer.gui.browse.lookup import Lookup
from explorer.gui.browse.panel import Panel, Subject
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.layout import column, split
from explorer.gui.widgets.painted import CENTRE, PaintedList, fill, write
from explorer.progress import Progress

if TYPE_CHECKING:
    from explorer.thesaurus import SenseGroups

Group = tuple[int, list[str]]


class GroupList(PaintedList[Group]):
    def describe(self, item: Group) -> str:
        return ", ".join(item[1])

    def cells(self, item: Group) -> list[str]:
        return item[1]

    def row_height(self, item: Group) -> int:
        return 2 * self.line_height + 6

    def paint_row(self, painter: QPainter, area: QRect, item: Group, selected: bool) -> None:
        colours, unit, (number, words) = theme.colours(), self.line_height, item
        if selected:
            self.paint_selection(painter, area)
        disc = QRect(area.left() + 8, area.center().y() - unit // 2, unit + 2, unit + 2)
        fill(painter, disc, colours.accent, unit / 2 + 1)
        write(painter, disc, str(number), self.bold, colours.on_accent, CENTRE)
        top = QRect(disc.right() + 8, area.top() + 3, area.right() - disc.right() - 14, unit)
        if words[3:]:
            write(
                painter, top.translated(0, unit), ", ".join(words[3:]), self.font(), colours.muted
            )
        else:
            top.translate(0, unit // 2)
        write(painter, top, ", ".join(words[:3]), self.bold, colours.text)


class GroupsPanel(Panel):
    def __init__(self, session: Session, subject: Subject) -> None:
        super().__init__(session, subject)
        self._runner = Runner(self)
        self.groups = GroupList(self.tr("Sense groups"))
        self.graph = NeighbourGraph()
        panes = split((self.groups, 28), (self.graph, 72))
        self.body = EmptyState(panes)
        self.body.explain("", self.tr("Grouping the neighbours…"))
        self.setLayout(column(self.body, margin=4))
        self.setFocusProxy(self.groups)
        self._runner.failed.connect(lambda message: self.body.explain("", message))
        self.groups.chosen.connect(lambda group: self.graph.stress(group[1]))
        self.groups.opened.connect(lambda group: subject.word_requested.emit(group[1][0]))
        self.graph.clicked.connect(subject.word_requested)
        self.graph.opened.connect(session.go)
        subject.picked.connect(self._mark_pick)

    def show_subject(self, lookup: Lookup) -> None:
        thesaurus = self.session.thesaurus

        def group(progress: Progress) -> tuple[SenseGroups, dict[str, str]]:
            found = thesaurus.sense_groups(lookup.word)
            relate = thesaurus.wordnet.relation
            return found, {w: relate(lookup.word, w, sense=lookup.sense) for w in found.positions}

        self._runner.run(group, lambda found: self._show(*found))

    def _show(self, found: SenseGroups, relations: dict[str, str]) -> None:
        self.groups.set_items(list(enumerate(map(list, found.groups), 1)))
        self.graph.show_groups(found, relations)
        self._mark_pick()
        if found.groups:
            self.body.reveal()
        else:
            self.body.explain("", self.tr("This word has too few neighbours to group."))

    def _mark_pick(self) -> None:
        self.graph.mark(self.subject.pick.word if self.subject.pick else "")
