"""Compare: the contexts that two words share, and those that each has alone."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, compress
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from explorer.corpus.relations import RELATIONS
from explorer.gui import terms, theme
from explorer.gui.jobs import Runner
from explorer.gui.page import Page
from explorer.gui.search import WordField
from explorer.gui.session import Session
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.export import Exports
from explorer.gui.widgets.kinship import Kinship
from explorer.gui.widgets.labels import ElidedLabel
from explorer.gui.widgets.layout import button, card, choice, column, named, row, split
from explorer.gui.widgets.sentences import SentencesPanel
from explorer.gui.widgets.table import TableView
from explorer.progress import Progress
from explorer.tables import Table

if TYPE_CHECKING:
    from explorer.thesaurus import Comparison, Contrast, Thesaurus

_MOST_CONTEXTS = 500


def compare_within(thesaurus: Thesaurus, word: str, other: str, relation: str) -> Comparison:
    """The most typical contexts in one relation, or with "" in any."""
    if not relation:
        return thesaurus.compare(word, other, limit=_MOST_CONTEXTS)
    found = thesaurus.compare(word, other, limit=sys.maxsize)
    kept = {
        part: [each for each in contrasts if each.relation == relation][:_MOST_CONTEXTS]
        for part, contrasts in vars(found).items()
    }
    return replace(found, **kept)


class Side(QWidget):
    """The contexts of one word, of the other, or of both."""

    chosen = Signal(list)  # (word, relation, context) for each word that has it.

    def __init__(self, name: str) -> None:
        super().__init__()
        self.title = ElidedLabel(role="heading")
        self.title.setContentsMargins(4, 0, 0, 0)
        self.view = TableView(name, decimals=1, stretch=0)
        self.body = EmptyState(self.view)
        self._triples: list[list[tuple[str, str, str]]] = []
        self.setLayout(column(card(column(self.title, (self.body, 1), margin=5, spacing=2))))
        self.view.cell_selected.connect(lambda at: self.chosen.emit(self._triples[at]))

    def show_contrasts(
        self, title: str, words: tuple[str | None, str | None], contrasts: Sequence[Contrast]
    ) -> None:
        """A word is None on the side that it has no part in."""
        names = [word for word in words if word]
        rows = []
        for each in contrasts:
            figures = ((each.count, each.log_dice), (each.other_count, each.other_log_dice))
            cells = chain.from_iterable(compress(figures, words))
            rows.append((each.context, terms.short_title(each.relation), *cells))
        counts = names if names[1:] else [self.tr("count")]
        headings = [heading for count in counts for heading in (count, "logDice")]
        table = Table((self.tr("context"), self.tr("relation"), *headings), rows, title=title)
        self._triples = [[(w, each.relation, each.context) for w in names] for each in contrasts]
        self.title.setText(title)
        self.view.set_table(table, literal=(2, 4) if names[1:] else ())
        if rows:
            self.body.reveal()
        else:
            self.body.explain("", self.tr("No such contexts."))


class ComparePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._runner, self._export = Runner(self), Exports(self, session)
        self._wants_focus = False
        self._compared: tuple[str, str, Comparison] | None = None
        self.first = WordField(session, self.tr("First word"), self.tr("a noun"))
        self.second = WordField(session, self.tr("Second word"), self.tr("another noun"))
        relations = {each.name: terms.model_title(each.name) for each in RELATIONS}
        self.relation = choice(self.tr("Relation"), {"": self.tr("All relations"), **relations})
        self.only_first = Side(self.tr("Contexts of the first word alone"))
        self.shared = Side(self.tr("Shared contexts"))
        self.only_second = Side(self.tr("Contexts of the second word alone"))
        self.sides = (self.only_first, self.shared, self.only_second)
        self.kinship, self.sentences = Kinship(session), SentencesPanel(session)
        self._lay_out()
        self.first.entered.connect(self._enter_first)
        self.second.entered.connect(self.compare_with)
        self.relation.activated.connect(self.invalidate)
        for side in self.sides:
            side.chosen.connect(partial(self._choose, side))
            side.view.cell_activated.connect(lambda *_: self.sentences.setFocus())
        self._runner.failed.connect(lambda message: self.body.explain("", message))
        self.watch(
            session.query_changed,
            session.other_changed,
            session.thesaurus_changed,
            session.decisions_changed,
        )

    def _lay_out(self) -> None:
        for field in (self.first, self.second):
            field.setFont(theme.scaled(field.font(), 1.3, bold=True))
            field.setMaximumWidth(300)
        swap = named(button("⇄", self._swap, flat=True), self.tr("Swap"), self.tr("Swap the words"))
        sides = split(*zip(self.sides, (29, 42, 29), strict=True), handle=6)
        kinship, sentences = (card(column(w, margin=5)) for w in (self.kinship, self.sentences))
        below = split((kinship, 29), (sentences, 71), handle=6)
        panes = split((sides, 60), (below, 40), vertical=True, handle=6)
        self.body = EmptyState(panes)
        top = row((self.first, 9), swap, (self.second, 9), None, self.relation)
        self.setLayout(column(top, (self.body, 1), margin=8, spacing=8))
        self.setFocusProxy(self.shared.view)

    def compare_with(self, other: str) -> None:
        self._wants_focus = True
        self.session.pair_with(other)
        self.invalidate()

    def _enter_first(self, word: str) -> None:
        self.session.go(word)
        self.second.setFocus(Qt.FocusReason.TabFocusReason)

    def _swap(self) -> None:
        if self._compared:
            word, other, _ = self._compared
            self.session.go(other)
            self.compare_with(word)

    def refresh(self) -> None:
        thesaurus, word, wanted = self.session.thesaurus, self.session.query, self.session.other
        relation = self.relation.currentData()

        def compare(progress: Progress) -> tuple[str, str, Comparison] | None:
            look_up = thesaurus.index.vocabulary.look_up
            first = look_up(word)
            nearest = (each.word for each in thesaurus.column(first, k=1).neighbours)
            second = look_up(wanted) if wanted and wanted != first else next(nearest, None)
            if not second:
                return None
            return first, second, compare_within(thesaurus, first, second, relation)

        self._compared = None
        self.first.setText(word)
        self._runner.run(compare, self._show)

    def _show(self, compared: tuple[str, str, Comparison] | None) -> None:
        self._compared = compared
        if not compared:
            self.body.explain("", self.tr("Type a second noun to compare this one with."))
            return
        self.second.setText(compared[1])
        self.kinship.show_pair(*compared[:2])
        self.body.reveal()
        self._fill(*compared)
        if self._wants_focus:
            self._wants_focus = False
            self.setFocus()

    def _fill(self, word: str, other: str, found: Comparison) -> None:
        only = self.tr("Only {0}")
        self.only_first.show_contrasts(only.format(word), (word, None), found.only_first)
        self.shared.show_contrasts(self.tr("Both"), (word, other), found.shared)
        self.only_second.show_contrasts(only.format(other), (None, other), found.only_second)
        self.sentences.show_examples([])
        self.shared.view.select_row(0)

    def _choose(self, chosen: Side, triples: list[tuple[str, str, str]]) -> None:
        for side in self.sides:
            if side is not chosen:
                side.view.selectionModel().clear()
        self.sentences.show_examples(triples)

    def export(self) -> None:
        if not self._compared:
            self.session.said.emit(self.tr("Choose two words first."))
            return
        about = self.session.thesaurus.about
        tables = [replace(side.view.table, about=about) for side in self.sides]
        self._export.ask(" - ".join(self._compared[:2]), lambda: tables)
