"""The columns together: one selection, and a word lit in all of them at once."""

from collections.abc import Collection, Mapping

from PySide6.QtGui import QAction

from explorer.gui.browse.column import ColumnCard
from explorer.gui.browse.lookup import Lookup
from explorer.gui.browse.panel import Pick
from explorer.gui.browse.strip import Strip


class Columns(Strip[ColumnCard]):
    def __init__(self) -> None:
        super().__init__(self._make_card)
        self.setAccessibleName(self.tr("Neighbours"))
        self.word_actions: list[QAction] = []
        self._word = ""
        self._places: dict[str, Pick] = {}  # Where the user was, so that Back returns there.
        self.chosen.connect(self._light_selected)

    def _make_card(self, model: str) -> ColumnCard:
        card = ColumnCard(model)
        card.view.insertActions(card.view.actions()[0], self.word_actions)
        card.view.pointed.connect(lambda word: self.light("pointed", word))
        return card

    @property
    def current(self) -> Pick | None:
        card = self.active
        if card and card.model in self.cards and card.view.current:
            return Pick(card.model, card.view.current)
        return None

    def show_lookup(self, lookup: Lookup, hidden: Collection[str], by_synonymy: bool) -> None:
        same_word, self._word = lookup.word == self._word, lookup.word
        row = self.active.view.currentIndex().row() if same_word and self.active else 0
        self.arrange(list(lookup.listings))
        for model, listing in lookup.listings.items():
            bar = self.cards[model].view.verticalScrollBar()
            scrolled = bar.value() if same_word else 0
            self.cards[model].show_listing(listing, listing.shown(hidden, by_synonymy))
            bar.setValue(scrolled)
        self.light("pointed", "")
        place = self._places.get(lookup.word)
        model = place.model if place else ""
        filled = [card for card in self.cards.values() if card.view.items]
        card = next((each for each in filled if each.model == model), None) or next(
            iter(filled), None
        )
        if card:
            # A word that has gone, by a rejection or a filter, leaves its row to the next.
            row = card.view.rows.get(place.word if place else "", max(row, 0))
            self.select(card, min(row, len(card.view.items) - 1))
        self._light_selected()

    def select_word(self, word: str) -> bool:
        """Select it in the column where it stands highest, if any has it."""
        having = [card for card in self.cards.values() if word in card.view.rows]
        card = min(having, key=lambda card: card.view.rows[word], default=None)
        if card:
            self.select(card, card.view.rows[word])
            self._light_selected()
        return card is not None

    def learn_ranks(self, word: str, ranks: Mapping[str, int]) -> None:
        for model in self.cards.keys() & ranks.keys():
            self.cards[model].ranks[word] = ranks[model]
        self._light_selected()

    def light(self, reason: str, word: str) -> None:
        for card in self.cards.values():
            card.light(reason, word)

    def _light_selected(self) -> None:
        pick = self.current
        self.light("selected", pick.word if pick else "")
        if pick:
            self._places[self._word] = pick
