"""Why the selected word is a neighbour, and what the wordnet makes of the pair."""

from functools import partial
from typing import TYPE_CHECKING

from explorer.gui import terms, theme
from explorer.gui.browse.badges import THIN_SIGN
from explorer.gui.browse.column import estimate_text
from explorer.gui.browse.lookup import Lookup
from explorer.gui.browse.panel import Panel, Subject
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.kinship import Kinship
from explorer.gui.widgets.labels import ElidedLabel, Label
from explorer.gui.widgets.layout import column, holder, split
from explorer.gui.widgets.shared_contexts import SharedContexts

if TYPE_CHECKING:
    from explorer.thesaurus import Explanation


class EvidencePanel(Panel):
    def __init__(self, session: Session, subject: Subject) -> None:
        super().__init__(session, subject)
        self.pair = ElidedLabel(role="heading")
        self._ranker = Runner(self)
        self.score = Label(role="muted", wrap=True)
        self.ranks = ElidedLabel(role="muted")
        self.estimate = ElidedLabel(role="muted")
        self.thin = ElidedLabel(role="warning")
        self.thin.setText(THIN_SIGN + " " + self.tr("Thin evidence: too few contexts to trust"))
        for label in (self.score, self.ranks, self.estimate):
            label.setFont(theme.scaled(label.font(), 0.9))
        self.kinship = Kinship(session)
        self.shared = SharedContexts(session)
        lines = column(self.pair, self.score, self.ranks, self.estimate, self.thin, spacing=0)
        lines.setContentsMargins(6, 2, 6, 0)
        panes = split((holder(column(lines, (self.kinship, 1), spacing=1)), 27), (self.shared, 73))
        self.body = EmptyState(panes)
        self.setLayout(column(self.body, margin=4))
        self.setFocusProxy(self.shared)
        self.shared.explained.connect(self._show_score)
        self.watch(subject.picked)

    def show_subject(self, lookup: Lookup) -> None:
        pick = self.subject.pick
        if not pick:
            self.body.explain(
                "",
                self.tr("Select a neighbour to see why it is one.")
                if lookup.has_neighbours
                else self.tr("The word sketch has the contexts in which this word was seen."),
            )
            return
        self.body.reveal()
        neighbour = pick.entry.neighbour
        self.pair.setText(f"{lookup.word}  ↔  {pick.word}")
        self._ranker.run(
            lambda _: lookup.ranks(pick.word), partial(self._show_ranks, lookup, pick.word)
        )
        chances = estimate_text(neighbour.estimate or {}, terms.badges().__getitem__)
        self.estimate.setText(self.tr("Estimate, no fact: {0}").format(chances))
        self.estimate.setVisible(bool(chances))
        self.thin.setVisible(neighbour.thin or lookup.listings[pick.model].column.thin)
        self.kinship.show_pair(lookup.word, pick.word, lookup.sense)
        self.shared.show_pair(lookup.word, pick.word, pick.model)

    def _show_ranks(self, lookup: Lookup, word: str, ranks: dict[str, int]) -> None:
        listed = " · ".join(f"{model} {rank}" for model, rank in ranks.items())
        self.ranks.setText(self.tr("Rank: {0}").format(listed))
        if lookup is self.subject.lookup:
            self.subject.ranked.emit(word, ranks)

    def _show_score(self, explanation: Explanation) -> None:
        if pick := self.subject.pick:
            score = self.tr("Score {0} ({1})").format(
                terms.number(float(explanation.score)), terms.model_title(pick.model)
            )
            parts = ", ".join(
                f"{terms.from_core(name)} {'+' * (amount >= 0)}{terms.number(float(amount))}"
                for name, amount in explanation.parts
            )
            self.score.setText(f"{score}: {parts}" if explanation.parts[1:] else score)
