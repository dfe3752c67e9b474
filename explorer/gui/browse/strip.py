"""Lists side by side, one for each relation, that the arrow keys walk as one grid."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from explorer.gui import terms, theme
from explorer.gui.browse.badges import THIN_SIGN
from explorer.gui.widgets.layout import column, holder, named, row
from explorer.gui.widgets.painted import CENTRE, PaintedList, fill, write

_STEPS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}
_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class CardList[T](PaintedList[T]):
    stepped = Signal(int)  # Left is -1, Right is 1.
    typed = Signal(str)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.modifiers() & _COMMAND_KEYS:
            super().keyPressEvent(event)
        elif event.key() in _STEPS:
            self.stepped.emit(_STEPS[event.key()])
        elif event.text().isalnum():
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)


class Header(QWidget):
    """The model's name, how much evidence it has, and the rank of the word that is lit."""

    def __init__(self, model: str) -> None:
        super().__init__()
        self.model, self.detail, self.thin = model, "", False
        self.rank: int | None = None
        self._bold = theme.scaled(self.font(), 1, bold=True)
        self._small = theme.scaled(self.font(), 0.82)
        self.setFixedHeight(2 * self.fontMetrics().height() + 6)

    def describe(self, occurrences: int | None, *, thin: bool = False) -> None:
        title = terms.short_title(self.model)
        parts = [self.model] if self.model != title else []
        parts += [terms.short_count(int(occurrences)) + "×"] if occurrences else []
        parts += [THIN_SIGN + " " + self.tr("thin")] if thin else []
        self.detail, self.thin = " · ".join(parts), thin
        lines = [
            terms.model_title(self.model),
            terms.explain(self.model),
            occurrences and self.tr("Occurrences here: {0}").format(terms.number(int(occurrences))),
            thin and terms.explain("thin"),
        ]
        named(self, title, "\n".join(str(line) for line in lines if line))
        self.update()

    def show_rank(self, rank: int | None) -> None:
        if rank != self.rank:
            self.rank = rank
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, unit = theme.colours(), self.fontMetrics().height()
        top = QRect(8, 3, self.width() - 13, unit)
        low = top.translated(0, unit - 2)
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 2, self.width(), 1, colours.line)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            write(painter, top, terms.short_title(self.model), self._bold, colours.text)
            if self.rank:
                text = f"#{self.rank}"
                chip = low.adjusted(0, 2, 0, -1)
                chip.setLeft(chip.right() - self.fontMetrics().horizontalAdvance(text) - 6)
                fill(painter, chip, colours.selection, chip.height() / 2)
                write(painter, chip, text, self._small, colours.text, CENTRE)
                low.setRight(chip.left() - 2)
            ink = colours.warning if self.thin else colours.muted
            write(painter, low, self.detail, self._small, ink)


class Card(QFrame):
    stretch = 10

    def __init__(self, model: str, rows: CardList) -> None:
        super().__init__()
        self.model, self.header, self.view = model, Header(model), rows
        self.setProperty("role", "card")
        self.setLayout(column(self.header, (rows, 1), margin=1, spacing=0))

    def minimumSizeHint(self) -> QSize:
        unit = self.fontMetrics().height()
        return QSize(round(unit * 0.76 * self.stretch), 4 * unit)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()


class Strip[C: "Card"](QScrollArea):
    """Only the `active` card has a selection, and it is the strip's one stop for Tab."""

    chosen = Signal(str, object)  # A model and its item.
    opened = Signal(object)
    typed = Signal(str)

    def __init__(self, make: Callable[[str], C]) -> None:
        super().__init__(widgetResizable=True)
        self._make = make
        self._row = row(spacing=4)
        self._spare: dict[str, C] = {}
        self.cards: dict[str, C] = {}
        self.active: C | None = None
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setWidget(holder(self._row))

    def arrange(self, models: Sequence[str]) -> None:
        if list(self.cards) == list(models):
            return
        before = self.cards
        self.cards = {model: self._spare.get(model) or self._new_card(model) for model in models}
        for model, card in before.items():
            self._row.removeWidget(card)
            if model not in models:
                if card.view.hasFocus():
                    self.setFocus()
                card.hide()
        for card in self.cards.values():
            self._row.addWidget(card, card.stretch)
            card.show()

    def _new_card(self, model: str) -> C:
        card = self._spare[model] = self._make(model)
        card.view.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        card.view.chosen.connect(lambda item: self._choose(card, item))
        card.view.opened.connect(self.opened)
        card.view.typed.connect(self.typed)
        card.view.stepped.connect(lambda step: self._step(card, step))
        return card

    def has_focus(self) -> bool:
        focus = self.window().focusWidget()
        return focus is not None and self.isAncestorOf(focus)

    def select(self, card: C, row: int) -> None:
        """Select without a signal. The focus follows if it is in the strip."""
        self._activate(card)
        card.view.select(row, quietly=True)
        if self.has_focus():
            card.view.setFocus()

    def _activate(self, card: C) -> None:
        if self.active and self.active is not card:
            self.active.view.select(-1)
        self.active = card
        self.ensureWidgetVisible(card, 0, 0)

    def _choose(self, card: C, item: object) -> None:
        self._activate(card)
        self.chosen.emit(card.model, item)

    def _step(self, card: C, step: int) -> None:
        """Go to the row at the same height in the next list that has any."""
        cards = list(self.cards.values())[::step]
        target = next((c for c in cards[cards.index(card) + 1 :] if c.view.items), None)
        if target:
            height = card.view.visualRect(card.view.currentIndex()).center().y()
            beside = target.view.indexAt(QPoint(10, height)).row()
            target.view.select(beside if beside >= 0 else len(target.view.items) - 1)
            target.view.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.active and self.active.model in self.cards:
            self.active.view.setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab leaves from the strip's own place in the order, whichever list has the focus."""
        widget: QWidget | None = self
        while widget:
            widget = widget.nextInFocusChain() if forward else widget.previousInFocusChain()
            if widget is self or (widget and _takes_tab(widget)):
                widget.setFocus(Qt.FocusReason.TabFocusReason)
                break
        return True


def _takes_tab(widget: QWidget) -> bool:
    wants = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return wants and widget.isVisible() and widget.isEnabled()
