"""The query, what is known about it, and the sense that the colours follow."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from explorer.gui import terms
from explorer.gui.browse.lookup import Lookup
from explorer.gui.widgets.labels import ElidedLabel
from explorer.gui.widgets.layout import button, named, row
from explorer.gui.widgets.taxonomy import meaning


class Heading(QWidget):
    sense_chosen = Signal(object)  # A synset id, or None for all senses.
    place_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.word = ElidedLabel(role="title")
        self.word.setContentsMargins(4, 0, 0, 0)
        self.facts = ElidedLabel(role="muted")
        self.sense = QComboBox(minimumContentsLength=12, maxVisibleItems=20)
        self.sense.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        named(self.sense, self.tr("Sense"), self.tr("Colour by one sense of the word (Ctrl+↓)."))
        self.place = button(
            self.tr("Not in the wordnet: find its place"), self.place_wanted.emit, flat=True
        )
        self.sense.setMaximumWidth(20 * self.fontMetrics().height())
        self.sense.hide()
        self.place.hide()
        self.setLayout(row(self.word, self.facts, (self.sense, 9), self.place, None, spacing=12))
        self.sense.activated.connect(lambda: self.sense_chosen.emit(self.sense.currentData()))

    def show_lookup(self, lookup: Lookup) -> None:
        self.word.setText(lookup.word)
        frequency = lookup.frequency
        self.facts.setText(
            self.tr("frequency {0}").format(terms.number(frequency)) if frequency else ""
        )
        self.sense.clear()
        count = len(lookup.senses)
        if count > 1:
            self.sense.addItem(self.tr("All {0} senses").format(count))
        for number, synset in enumerate(lookup.senses, 1):
            detail = f"  –  {meaning(synset)[:60]}" if meaning(synset) else ""
            if count > 1:
                self.sense.addItem(f"{number}  {synset.label}{detail}", synset.id)
            else:
                self.sense.addItem(synset.label + detail)
        self.sense.setCurrentIndex(max(self.sense.findData(lookup.sense), 0))
        self.sense.view().setMinimumWidth(min(self.sense.view().sizeHintForColumn(0) + 20, 700))
        self.sense.setVisible(bool(frequency and count))
        self.place.setVisible(bool(frequency and not count))

    def step(self, steps: int) -> None:
        self.sense.setCurrentIndex((self.sense.currentIndex() + steps) % max(self.sense.count(), 1))
        self.sense_chosen.emit(self.sense.currentData())
