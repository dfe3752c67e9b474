"""The small marks beside a word. What the wordnet states is filled; what it does not is hollow."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QPixmap

from explorer.gui import terms, theme
from explorer.gui.browse.lookup import REJECTED, Entry
from explorer.gui.terms import translate
from explorer.gui.widgets.painted import CENTRE, fill, outline, write
from explorer.wordnet import LINKED

ESTIMATE = "estimate"
THIN_SIGN, YOURS_SIGN = "◔", "✓"
# Nearly every pair has some chance of each relation; below this it would only be clutter.
_CHANCE_WORTH_SHOWING = 0.15


@dataclass(frozen=True)
class Badge:
    """`kind` is a wordnet relation, REJECTED or ESTIMATE."""

    text: str
    kind: str


def badge_of(entry: Entry) -> Badge:
    """Its text is empty for a word with no direct relation."""
    if entry.kind == REJECTED:
        return Badge(translate("Badges", "rejected"), REJECTED)
    text = terms.badges()[entry.kind]
    return Badge(f"{YOURS_SIGN} {text}" if entry.neighbour.added else text, entry.kind)


def estimate_badges(entry: Entry) -> list[Badge]:
    """The likeliest relation, with its chance and without, if that is worth showing."""
    estimate = entry.neighbour.estimate
    if not estimate or entry.kind == REJECTED or max(estimate.values()) < _CHANCE_WORTH_SHOWING:
        return []
    likeliest = max(estimate, key=estimate.__getitem__)
    guess = f"{terms.badges()[likeliest]}?"
    return [
        Badge(f"{guess} {terms.percentage(estimate[likeliest])}", ESTIMATE),
        Badge(guess, ESTIMATE),
    ]


def paint_badge(painter: QPainter, area: QRect, badge: Badge, font: QFont) -> int:
    """Draw it against the right edge of `area`, and return the width that it took."""
    if not badge.text:
        return 0
    image = picture(badge, font, painter.device().devicePixelRatioF())
    size = image.deviceIndependentSize().toSize()
    top = area.top() + (area.height() - size.height()) // 2
    painter.drawPixmap(area.right() + 1 - size.width(), top, image)
    return size.width() + 3


def picture(badge: Badge, font: QFont, ratio: float) -> QPixmap:
    return _picture(badge, font, ratio, theme.colours() is theme.DARK)


@lru_cache(maxsize=512)
def _picture(badge: Badge, font: QFont, ratio: float, dark: bool) -> QPixmap:
    colours, font = theme.DARK if dark else theme.LIGHT, QFont(font)
    font.setBold(badge.kind in LINKED)
    font.setItalic(badge.kind == ESTIMATE)
    metrics = QFontMetrics(font)
    area = QRect(0, 0, metrics.horizontalAdvance(badge.text) + 9, metrics.height() - 1)
    image = QPixmap(area.size() * ratio)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    hue = colours.relations.get(badge.kind, colours.muted)
    ink = theme.blend(hue, colours.text, 0.8)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if badge.kind in LINKED:
            fill(painter, area, hue, 3)
            ink = theme.ink_on(hue)
        elif badge.kind == ESTIMATE:
            painter.setPen(QPen(QColor(hue), 1, Qt.PenStyle.DotLine))
            painter.drawRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5))
        else:
            outline(painter, area, theme.blend(hue, colours.base, 0.55), area.height() / 2)
        write(painter, area.adjusted(0, -1, 0, 0), badge.text, font, ink, CENTRE)
    return image
