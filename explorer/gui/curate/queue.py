"""The queue at the left: which words are next, and what became of the earlier ones."""

from collections.abc import Callable
from itertools import chain

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QProgressBar, QWidget

from explorer import sheets
from explorer.curation import queues
from explorer.curation.decisions import DEFER
from explorer.curation.queues import DEFERRED, MISSING, SYNONYMS, Item
from explorer.gui import terms, theme
from explorer.gui.curate import wording
from explorer.gui.curate.asking import WordListDialog
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.terms import translate
from explorer.gui.widgets.jobbar import JobBar
from explorer.gui.widgets.labels import ElidedLabel
from explorer.gui.widgets.layout import button, card, choice, column, named, row
from explorer.gui.widgets.painted import CENTRE, RIGHT, PaintedList, write
from explorer.progress import Progress

LIST = "list"


class _ItemList(PaintedList[Item]):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.verdicts: dict[Item, str] = {}

    def describe(self, item: Item) -> str:
        known = {wording.KNOWN: translate("Curate", "In the wordnet")}
        verdict = (wording.verdicts() | known).get(self.verdicts.get(item, ""))
        return ", ".join(filter(None, (item.word, item.other, verdict)))

    def cells(self, item: Item) -> list[str]:
        return [*filter(None, item[:2]), self.verdicts.get(item, "")]

    def paint_row(self, painter: QPainter, area: QRect, item: Item, selected: bool) -> None:
        colours, verdict = theme.colours(), self.verdicts.get(item, "")
        if selected:
            self.paint_selection(painter, area)
        if verdict:
            mark = QRect(area.left() + 4, area.top(), 18, area.height())
            ink = wording.verdict_colour(verdict)
            write(painter, mark, wording.MARKS[verdict], self.bold, ink, CENTRE)
        line = area.adjusted(24, 0, -8, 0)
        figure = terms.short_count(item.frequency) if item.frequency else "–"
        if item.probability is not None:
            figure = terms.percentage(item.probability)
        line.setRight(
            line.right() - write(painter, line, figure, self.small, colours.muted, RIGHT) - 6
        )
        text = " · ".join(filter(None, item[:2]))
        write(painter, line, text, self.font(), colours.muted if verdict else colours.text)


class QueuePanel(QWidget):
    """`moved` gives the current item, or None when there is none or all are done."""

    moved = Signal(object)
    switched = Signal()  # The user asked for another queue.
    filled = Signal(object)  # The same, when it is not the user who moved.

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.loader, self._marker = Runner(self), Runner(self)
        self.kinds = choice(
            self.tr("Queue"),
            {
                MISSING: self.tr("Frequent missing nouns"),
                SYNONYMS: self.tr("Likely synonyms"),
                LIST: self.tr("My word list"),
                DEFERRED: self.tr("Deferred"),
            },
            self.tr("What to work through. Q takes the next queue."),
        )
        self.kinds.setCurrentIndex(
            max(self.kinds.findData(session.state.get("curate/queue", "")), 0)
        )
        self.list = _ItemList(self.tr("Words in the queue"))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tally = ElidedLabel(role="muted")
        self._bar = named(QProgressBar(textVisible=False), self.tr("Share of the queue decided"))
        edit = button(self.tr("Word list…"), self.edit_words, flat=True)
        items = card(column(self.list, margin=3))
        footer = row((self.tally, 1), edit, spacing=0)
        self.setLayout(
            column(self.kinds, JobBar(self.loader, errors=False), (items, 1), self._bar, footer)
        )
        self.kinds.activated.connect(self._switch)
        self.list.chosen.connect(lambda: self.step(0))

    @property
    def kind(self) -> str:
        return self.kinds.currentData()

    @property
    def _words(self) -> list[str]:
        return self._session.state.strings("curate/words")

    def next_kind(self) -> None:
        self._switch((self.kinds.currentIndex() + 1) % self.kinds.count())

    def _switch(self, at: int) -> None:
        self.kinds.setCurrentIndex(at)
        self.switched.emit()
        self.load()

    def load(self) -> None:
        thesaurus, project, kind = self._session.thesaurus, self._session.project, self.kind
        if project is None:
            return
        self._session.state.set("curate/queue", kind)
        words = self._words

        def fetch(progress: Progress) -> list[Item]:
            if kind == LIST:
                return queues.listed(thesaurus, words)
            return queues.queue(thesaurus, project, kind, progress=progress)

        self.loader.run(fetch, self._fill)
        self._fill([])

    def _fill(self, items: list[Item]) -> None:
        self.list.set_items(items)
        self.list.verdicts = {}
        self.mark()
        last = self._session.state.get(f"curate/item/{self.kind}", list[str]())
        at = next((at for at, item in enumerate(items) if list(item[:2]) == last), 0)
        self.filled.emit(self._select(self._first_open(at)))

    def edit_words(self) -> None:
        dialog = WordListDialog(self, self._words)
        dialog.listed.connect(lambda text: self._set_words(text, []))
        dialog.open()

    def paste(self) -> None:
        """The words that are still open stay, after the new ones, so a slip loses no list."""
        self._set_words(QGuiApplication.clipboard().text(), self._words)

    def _set_words(self, text: str, earlier: list[str]) -> None:
        thesaurus, standing = self._session.thesaurus, self._standing()

        def parse(progress: Progress) -> list[str]:
            still = (item.word for item in queues.listed(thesaurus, earlier) if not standing(item))
            return list(dict.fromkeys([*sheets.parse_words(text), *still]))

        def use(words: list[str]) -> None:
            self._session.state.set("curate/words", words)
            self._session.state.set(f"curate/item/{LIST}", [])
            self._switch(self.kinds.findData(LIST))

        self.loader.run(parse, use)

    def mark(self) -> None:
        """Bring the marks and the tally up to date."""
        standing, items = self._standing(), self.list.items
        self._marker.run(lambda progress: {i: standing(i) for i in items}, self._show_marks)

    def _standing(self) -> Callable[[Item], str]:
        project, base = self._session.project, self._session.thesaurus.wordnet.base

        def standing(item: Item) -> str:
            verdict = queues.verdict_on(project, base, item) if project else ""
            return verdict or (wording.KNOWN if not item.other and item.word in base else "")

        return standing

    def _show_marks(self, verdicts: dict[Item, str]) -> None:
        self.list.verdicts = verdicts
        self.list.viewport().update()
        done = sum(not self._is_open(verdict) for verdict in verdicts.values())
        tally = self.tr("{0} of {1}").format(terms.number(done), terms.number(len(verdicts)))
        self.tally.setText(tally if verdicts else "")
        self._bar.setRange(0, max(len(verdicts), 1))
        self._bar.setValue(done)

    def _is_open(self, verdict: str) -> bool:
        return not verdict or (verdict == DEFER and self.kind == DEFERRED)

    def step(self, steps: int) -> None:
        at = self.list.currentIndex().row()
        at = at + steps if at >= 0 else (len(self.list.items) - 1) * (steps < 0)
        if 0 <= at < len(self.list.items):
            self.moved.emit(self._select(at))

    def advance(self) -> None:
        self.moved.emit(self._select(self._first_open(self.list.currentIndex().row() + 1)))

    def go_to(self, wanted: Item) -> bool:
        """Select the item, or for a single word the nearest pair that has it."""
        here, words = self.list.currentIndex().row(), {wanted.word, wanted.other} - {""}
        found = [at for at, item in enumerate(self.list.items) if words <= {item.word, item.other}]
        if found:
            self.moved.emit(self._select(min(found, key=lambda at: abs(at - here))))
        return bool(found)

    def _first_open(self, start: int) -> int:
        """From `start` on, wrapping round; -1 if there is none. A known word comes up once."""
        standing, items = self._standing(), self.list.items
        for at in chain(range(start, len(items)), range(start)):
            verdict = standing(items[at])
            if self._is_open(verdict) or (verdict == wording.KNOWN and at >= start):
                return at
        return -1

    def _select(self, at: int) -> Item | None:
        self.list.select(at, quietly=True)
        if at >= 0:  # Keep what comes next in view.
            self.list.scrollTo(self.list.model().index(min(at + 4, len(self.list.items) - 1), 0))
            self.list.scrollTo(self.list.currentIndex())
            self._session.state.set(f"curate/item/{self.kind}", self.list.items[at][:2])
        return self.list.current
