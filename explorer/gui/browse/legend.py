"""The legend, whose chips also show and hide the words of their kind."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from explorer.gui import terms, theme
from explorer.gui.browse.badges import ESTIMATE, THIN_SIGN, Badge, picture
from explorer.gui.browse.lookup import REJECTED, THIN
from explorer.gui.widgets.layout import named, row
from explorer.gui.widgets.painted import fill, outline, write


class Chip(QAbstractButton):
    """In a narrow window only its badge and count are left."""

    def __init__(self, badge: Badge, title: str, explanation: str) -> None:
        super().__init__(text=title)
        self.badge, self.count = badge, ""
        self._tiny = theme.scaled(self.font(), 0.78)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        named(self, title, explanation)

    def set_count(self, count: int) -> None:
        self.count = str(count)
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        badge = picture(self.badge, self._tiny, 1).width() if self.badge.text else 30
        count = metrics.horizontalAdvance(" 000") if self.count else 0
        return QSize(badge + count + 12, metrics.height() + 6)

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.text())
        return self.minimumSizeHint() + QSize(width + (4 if self.badge.text else -30), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, area = theme.colours(), self.rect().adjusted(5, 0, -2, 0)
        off = self.isCheckable() and not self.isChecked()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.underMouse() and self.isCheckable():
                fill(painter, self.rect(), colours.selection)
            if self.hasFocus():
                outline(painter, self.rect(), colours.accent)
            painter.setOpacity(0.5 if off else 1)
            if self.badge.text:
                image = picture(self.badge, self._tiny, self.devicePixelRatioF())
                size = image.deviceIndependentSize().toSize()
                painter.drawPixmap(area.left(), (area.height() - size.height()) // 2, image)
                area.setLeft(area.left() + size.width() + 4)
            font = self.font()
            font.setStrikeOut(off)
            room = area.adjusted(0, 0, -self.fontMetrics().horizontalAdvance(f" {self.count}"), 0)
            ink = colours.text if self.isCheckable() else colours.muted
            area.setLeft(area.left() + write(painter, room, self.text(), font, ink))
            write(painter, area, f" {self.count}", self.font(), colours.muted)


class Legend(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        hint = self.tr("Click to hide or show these words; Ctrl+click shows only them.")
        self.chips = {
            kind: Chip(
                Badge(terms.badges()[kind], kind),
                terms.relation_title(kind),
                f"{terms.explain(kind)}\n{hint}",
            )
            for kind in terms.wordnet_relations()
        }
        self.chips[REJECTED] = Chip(
            Badge("", REJECTED),
            self.tr("rejected"),
            self.tr("Neighbours that were rejected in this project.") + f"\n{hint}",
        )
        self.thin = Chip(
            Badge("", THIN),
            THIN_SIGN + " " + self.tr("thin evidence"),
            terms.explain("thin") + "\n" + self.tr("Click to hide or show these words."),
        )
        for kind, chip in (*self.chips.items(), (THIN, self.thin)):
            chip.setCheckable(True)
            chip.setChecked(kind != REJECTED)
            chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            chip.clicked.connect(lambda _, kind=kind: self._toggle(kind))
        self.estimate = Chip(
            Badge(f"{terms.badges()['synonym']}?", ESTIMATE),
            self.tr("estimate"),
            terms.explain("estimate"),
        )
        self.setLayout(row(*self.chips.values(), self.thin, self.estimate, None, spacing=0))
        self.chips[REJECTED].hide()
        self.estimate.hide()

    @property
    def hidden(self) -> set[str]:
        chips = {**self.chips, THIN: self.thin}
        return {kind for kind, chip in chips.items() if not chip.isChecked()}

    def show_counts(self, counts: Mapping[str, int], has_estimates: bool) -> None:
        for kind, chip in self.chips.items():
            chip.set_count(counts.get(kind, 0))
        self.chips[REJECTED].setVisible(REJECTED in counts)
        self.estimate.setVisible(has_estimates)

    def _toggle(self, kind: str) -> None:
        if (
            kind != THIN
            and QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            was_alone = self.hidden >= set(self.chips)
            for each, chip in self.chips.items():
                chip.setChecked(each != REJECTED if was_alone else each == kind)
        self.changed.emit()
