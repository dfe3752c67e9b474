"""Disagreements with a colleague, side by side."""

from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from explorer.curation import merging
from explorer.curation.decisions import Decision
from explorer.curation.merging import BOTH, MINE, THEIRS, Conflict
from explorer.gui import theme
from explorer.gui.curate import wording
from explorer.gui.curate.desk import Desk
from explorer.gui.curate.keys import key_action, key_button, menu_button
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.terms import translate
from explorer.gui.widgets.empty import Actions, EmptyState
from explorer.gui.widgets.labels import Label
from explorer.gui.widgets.layout import card, column, holder, row
from explorer.gui.widgets.painted import PaintedList, fill, write


class _ConflictList(PaintedList[Conflict]):
    def row_height(self, item: Conflict) -> int:
        return 3 * self.line_height + 16

    def describe(self, item: Conflict) -> str:
        return "\n\n".join(self.cells(item))

    def cells(self, item: Conflict) -> list[str]:
        return [_mine_in_full(item), _in_full(item.theirs)]

    def paint_row(self, painter: QPainter, area: QRect, item: Conflict, selected: bool) -> None:
        colours = theme.colours()
        if selected:
            self.paint_selection(painter, area)
        fill(painter, QRect(area.left() + 8, area.bottom(), area.width() - 16, 1), colours.line, 0)
        left = QRect(area.left() + 12, area.top() + 8, area.width() // 2 - 24, self.line_height)
        self._paint_side(painter, left.translated(area.width() // 2, 0), [item.theirs])
        if item.mine:
            self._paint_side(painter, left, item.mine)
        else:
            write(painter, left, _mine_in_full(item), self.font(), colours.warning)

    def _paint_side(self, painter: QPainter, line: QRect, decisions: list[Decision]) -> None:
        colours, first = theme.colours(), decisions[0]
        ink = wording.verdict_colour(first.verdict)
        taken = write(painter, line, f"{wording.verdict(first)}  ", self.bold, ink)
        claims = "; ".join(map(wording.claim, decisions))
        write(painter, line.adjusted(taken, 0, 0, 0), claims, self.font(), colours.text)
        for text, font in (
            (wording.signature(first), self.small),
            (wording.remarks(first), self.font()),
        ):
            line = line.translated(0, self.line_height)
            write(painter, line, text, font, colours.muted)


def _in_full(decision: Decision) -> str:
    lines = (wording.sentence(decision), wording.signature(decision), wording.remarks(decision))
    return "\n".join(filter(None, (*lines, decision.evidence)))


def _mine_in_full(conflict: Conflict) -> str:
    if conflict.mine:
        return "\n".join(map(_in_full, conflict.mine))
    if conflict.obstacle:
        return wording.failure(conflict.obstacle)
    return translate("Curate", "Nothing stands on this in your project.")


class ConflictsTab(QWidget):
    counted = Signal(int)

    def __init__(self, session: Session, ways_in: Actions) -> None:
        """`ways_in` are offered while there is no conflict."""
        super().__init__()
        self._session, self._desk, self._runner = session, Desk.of(session), Runner(self)
        self._ways_in = ways_in
        self.list = _ConflictList(self.tr("Conflicts"))
        self.mine, self.theirs = Label(role="muted", wrap=True), Label(role="muted", wrap=True)
        titles = {
            MINE: self.tr("Keep mine"),
            THEIRS: self.tr("Take theirs"),
            BOTH: self.tr("Keep both senses"),
        }
        self.choices = {
            keep: key_action(self, title, partial(self.resolve, keep), keep[0].upper())
            for keep, title in titles.items()
        }
        for_all = [
            key_action(self, self.tr("Keep all of mine"), partial(self.resolve, MINE, every=True)),
            key_action(
                self, self.tr("Take all of theirs"), partial(self.resolve, THEIRS, every=True)
            ),
        ]
        headings = [
            Label(text, "heading")
            for text in (self.tr("In your project"), self.tr("From your colleague"))
        ]
        for label in (*headings, self.mine, self.theirs):
            label.setIndent(14)
        self.mine.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.theirs.setAlignment(Qt.AlignmentFlag.AlignTop)
        buttons = row(
            *map(key_button, self.choices.values()), None, menu_button(self.tr("All"), [*for_all])
        )
        content = column(
            row(*((heading, 1) for heading in headings), spacing=0),
            (card(column(self.list, margin=3)), 1),
            row((self.mine, 1), (self.theirs, 1), spacing=0),
            buttons,
        )
        self.body = EmptyState(holder(content))
        self.setLayout(column(self.body, margin=8))
        self.list.chosen.connect(self._show_evidence)

    def focus(self) -> None:
        (self.body if self.body.empty else self.list).setFocus()

    def refresh(self) -> None:
        wordnet = self._session.thesaurus.wordnet
        if project := self._session.project:
            self._runner.run(lambda progress: merging.conflicts(project, wordnet), self._show)

    def _show(self, conflicts: list[Conflict]) -> None:
        at, focused = (
            max(self.list.currentIndex().row(), 0),
            self.body.hasFocus() or self.list.hasFocus(),
        )
        self.list.set_items(conflicts)
        self.counted.emit(len(conflicts))
        if conflicts:
            self.body.reveal()
            self.list.select(min(at, len(conflicts) - 1))
        else:
            text = self.tr("Where a colleague has decided otherwise, both decisions wait here.")
            self.body.explain(self.tr("No conflicts"), text, self._ways_in)
        if focused:
            self.focus()

    def _show_evidence(self, conflict: Conflict) -> None:
        self.choices[BOTH].setEnabled(conflict.both_can_stand)
        obstacle = wording.failure(conflict.obstacle) if conflict.obstacle else ""
        self.mine.setText(obstacle or "\n".join(decision.evidence for decision in conflict.mine))
        self.theirs.setText(conflict.theirs.evidence)

    def resolve(self, keep: str, *, every: bool = False) -> None:
        chosen = self.list.items if every else list(filter(None, [self.list.current]))
        if chosen and not self._desk.deciding and not self._runner.busy:
            ids = [conflict.theirs.uid for conflict in chosen]
            self._desk.write(lambda project, wordnet: merging.resolve(project, ids, keep, wordnet))
