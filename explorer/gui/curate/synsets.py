"""Finding a synset by typing, and drawing one so that it can be told from its namesakes."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from explorer.gui import theme
from explorer.gui.widgets.painted import PaintedList, write
from explorer.gui.widgets.taxonomy import meaning

if TYPE_CHECKING:
    from explorer.wordnet import Synset, Wordnet

_ANCESTORS_SHOWN, _WORDS_SHOWN = 5, 4


class Sense(NamedTuple):
    """A synset, and the first word of each of its nearest ancestors."""

    synset: Synset
    above: str

    @classmethod
    def of(cls, wordnet: Wordnet, id: str) -> Sense:
        above: list[str] = []
        mother = id
        while len(above) < _ANCESTORS_SHOWN and (mothers := wordnet.hypernyms(mother)):
            mother = mothers[0]
            above.append(wordnet.synset(mother).label.split(", ")[0])
        return cls(wordnet.synset(id), "".join(f"‹ {word} " for word in above).strip())

    def describe(self) -> str:
        words = ", ".join(self.synset.members) or self.synset.label
        return "\n".join(filter(None, (words, meaning(self.synset), self.above, self.synset.id)))


def search(wordnet: Wordnet, text: str) -> list[Sense]:
    """A word's own senses come first, in the wordnet's order."""
    ids = [*wordnet.senses(wordnet.find(text) or ""), *(s.id for s in wordnet.search(text))]
    return [Sense.of(wordnet, id) for id in dict.fromkeys(ids)]


def write_synset(
    view: PaintedList, painter: QPainter, area: QRect, synset: Synset, first: Collection[str] = ()
) -> None:
    """Its words, those in `first` in front, then what it means. Another language is in italics."""
    colours, italic = theme.colours(), view.font()
    italic.setItalic(True)
    words = sorted(synset.members, key=lambda word: word not in first)
    text = ", ".join(words[:_WORDS_SHOWN]) + ", …" * (len(words) > _WORDS_SHOWN)
    taken = write(painter, area, text or synset.label, view.bold if words else italic, colours.text)
    if area.width() - taken > 3 * area.height():
        write(painter, area.adjusted(taken + 10, 0, 0, 0), meaning(synset), italic, colours.muted)


class SenseList(PaintedList[Sense]):
    def row_height(self, item: Sense) -> int:
        return 2 * self.line_height + 8

    def describe(self, item: Sense) -> str:
        return item.describe()

    def paint_row(self, painter: QPainter, area: QRect, item: Sense, selected: bool) -> None:
        if selected:
            self.paint_selection(painter, area)
        line = QRect(area.left() + 10, area.top() + 4, area.width() - 20, self.line_height)
        write_synset(self, painter, line, item.synset)
        line.translate(0, self.line_height)
        write(painter, line, item.above, self.small, theme.colours().muted)


class SteeringField(QLineEdit):
    """A text field whose Up and Down move through a list, so the hands stay where they are."""

    escaped = Signal()

    def __init__(self, name: str, placeholder: str, steered: QWidget) -> None:
        super().__init__(placeholderText=placeholder)
        self.setAccessibleName(name)
        self._steered = steered

    def begin(self) -> None:
        """Take the focus, with the old text selected."""
        self.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            QApplication.sendEvent(self._steered, event)
            return
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        super().keyPressEvent(event)
