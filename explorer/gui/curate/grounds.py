"""Why a place is suggested, and the contexts and sentences behind each reason."""

from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from explorer.gui import terms, theme
from explorer.gui.curate import wording
from explorer.gui.curate.case import Case, Row
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.terms import translate
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.painted import RIGHT, PaintedList, write
from explorer.gui.widgets.sentences import SentencesPanel
from explorer.gui.widgets.shared_contexts import SharedContexts
from explorer.gui.widgets.table import TableView
from explorer.progress import Progress
from explorer.tables import Table

_CONTEXTS_QUOTED, _CONTEXTS_PER_RELATION = 4, 25


class Ground(NamedTuple):
    """Without `other`, it is how `word` is used.

    Behind a pattern stand its sentences, and behind any other pair the contexts that they share.
    """

    text: str
    word: str
    other: str = ""
    kind: str = ""
    count: int = 0  # type: ignore[assignment]
    against: bool = False
    is_pattern: bool = False


def grounds_of(case: Case, row: Row | None) -> list[Ground]:
    word, other = case.item[:2]
    found = []
    if other:
        text = translate("Curate", "What {0} and {1} share").format(word, other)
        found.append(Ground(text, word, other))
    for reason in sorted(row.place.reasons, key=lambda each: not each.against) if row else ():
        subject = row.proposal.subject if row else word
        if reason.kind == "head_neighbours" and case.parts and not other:
            subject = case.parts[1]
        count = reason.count if len(reason.words) == 1 else 0
        # Words that only look alike have no evidence of their own, so they share a line.
        groups = [reason.words] if reason.kind == "family" else [(w,) for w in reason.words]
        found += [
            Ground(
                wording.ground(reason, *words),
                subject,
                words[0],
                reason.kind,
                count,
                reason.against,
                reason.is_pattern,
            )
            for words in groups
        ]
    if row and row.decision and not row.place.reasons:  # What was in view when it was decided.
        lines = (wording.signature(row.decision), *row.decision.evidence.splitlines())
        found += [Ground(line, word, kind="recorded") for line in lines]
    usage = translate("Curate", "How {0} is used")
    return found + [Ground(usage.format(each), each) for each in (word, other) if each]


class _GroundList(PaintedList[Ground]):
    def describe(self, item: Ground) -> str:
        return item.text

    def paint_row(self, painter: QPainter, area: QRect, item: Ground, selected: bool) -> None:
        colours, line = theme.colours(), area.adjusted(10, 0, -10, 0)
        if selected:
            self.paint_selection(painter, area)
        if item.count:
            taken = write(painter, line, f"{item.count}×", self.small, colours.muted, RIGHT)
            line.setRight(line.right() - taken - 6)
        ink = colours.warning if item.against else colours.text if item.kind else colours.link
        write(painter, line, item.text, self.font(), ink)


class _Usage(QSplitter):
    """A word's most typical contexts, beside their sentences."""

    def __init__(self, session: Session) -> None:
        super().__init__(childrenCollapsible=False)
        self._session, self._runner = session, Runner(self)
        self._triples: list[tuple[str, str, str]] = []
        self.table = TableView(translate("Curate", "Typical contexts"), decimals=1, stretch=0)
        self.sentences = SentencesPanel(session)
        self.addWidget(self.table)
        self.addWidget(self.sentences)
        self.setSizes([4500, 5000])
        self.table.cell_selected.connect(
            lambda at: self.sentences.show_examples([self._triples[at]])
        )

    def show_word(self, word: str) -> None:
        thesaurus = self._session.thesaurus

        def contexts(progress: Progress) -> list[tuple[str, str, int, float]]:
            sketch = thesaurus.sketch(word, limit=_CONTEXTS_PER_RELATION)
            found = [
                (c.context, name, c.count, c.log_dice) for name in sketch for c in sketch[name]
            ]
            return sorted(found, key=lambda context: (context[2] < 2, -context[3]))

        self._runner.run(contexts, lambda found: self._show(word, found))

    def _show(self, word: str, contexts: list[tuple[str, str, int, float]]) -> None:
        self._triples = [(word, relation, context) for context, relation, *_ in contexts]
        rows = [(context, terms.model_title(name), n, dice) for context, name, n, dice in contexts]
        headings = (
            translate("Curate", "context"),
            translate("Curate", "relation"),
            word,
            "logDice",
        )
        self.table.set_table(Table(headings, rows), literal=(2,))
        self.sentences.show_examples(self._triples[:_CONTEXTS_QUOTED])


class Grounds(QStackedWidget):
    """`reasons` is for the owner to place; this widget shows what lies behind the selected one."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: Ground | None = None
        self.reasons = _GroundList(translate("Curate", "Reasons"))
        self.shared, self.usage = SharedContexts(session), _Usage(session)
        self.pattern = SentencesPanel(session)
        self.absent = EmptyState(QWidget())
        for panel in (self.shared, self.usage, self.pattern, self.absent):
            self.addWidget(panel)
        self.reasons.chosen.connect(self._show)
        session.thesaurus_changed.connect(self._forget)

    def show_row(self, case: Case, row: Row | None) -> None:
        grounds = grounds_of(case, row)
        self.reasons.set_items(grounds)
        self.reasons.select(next((at for at, g in enumerate(grounds) if not self._lacking(g)), 0))

    def step(self, steps: int) -> None:
        if self.reasons.items:
            self.reasons.select(
                (self.reasons.currentIndex().row() + steps) % len(self.reasons.items)
            )

    def _forget(self) -> None:
        self._shown = None

    def _lacking(self, ground: Ground) -> list[str]:
        vocabulary = self._session.thesaurus.index.vocabulary
        words = [ground.word] if ground.is_pattern else [ground.word, ground.other]
        return [word for word in words if word and vocabulary.id(word) is None]

    def _show(self, ground: Ground) -> None:
        if self._shown and self._shown[1:4] == ground[1:4]:
            return
        self._shown = ground
        if lacking := self._lacking(ground):
            self.absent.explain(
                translate("Curate", "The corpus lacks {0}").format(", ".join(lacking)),
                translate("Curate", "So there are no contexts to show, only spelling to go by."),
            )
            self.setCurrentWidget(self.absent)
        elif ground.is_pattern and self._session.thesaurus.index.has_sentences:
            self.pattern.show_examples([(ground.word, ground.kind, ground.other)])
            self.setCurrentWidget(self.pattern)
        elif ground.other and not ground.is_pattern:
            self.shared.show_pair(ground.word, ground.other)
            self.setCurrentWidget(self.shared)
        else:
            self.usage.show_word(ground.word)
            self.setCurrentWidget(self.usage)
