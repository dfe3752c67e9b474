"""How many triples each relation has, as bars."""

from collections.abc import Mapping

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter

from explorer.corpus.relations import OBLIQUE, RELATIONS
from explorer.gui import terms, theme
from explorer.gui.widgets.painted import RIGHT, PaintedList, fill, write
from explorer.tables import Cell

Tally = tuple[str, int]


class Tallies(PaintedList[Tally]):
    def show_counts(self, counts: Mapping[str, int]) -> None:
        names = [relation.name for relation in RELATIONS]
        names += [OBLIQUE.name] if counts.get(OBLIQUE.name) else []
        self.set_items([(name, counts.get(name, 0)) for name in names])
        self.updateGeometry()

    def describe(self, item: Tally) -> str:
        return f"{terms.model_title(item[0])}: {terms.number(item[1])}\n{terms.explain(item[0])}"

    def cells(self, item: Tally) -> list[Cell]:
        return list(item)

    def row_height(self, item: Tally) -> int:
        return self.line_height + 2

    def sizeHint(self) -> QSize:
        return QSize(14 * self.line_height, len(self.items) * (self.line_height + 2) + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_row(self, painter: QPainter, area: QRect, item: Tally, selected: bool) -> None:
        colours, (relation, count), unit = theme.colours(), item, self.line_height
        if selected and self.hasFocus():
            self.paint_selection(painter, area)
        area = area.adjusted(4, 0, -4, 0)
        title = QRect(area.left(), area.top(), 7 * unit, area.height())
        write(painter, title, terms.short_title(relation), self.font(), colours.text)
        write(painter, area, terms.number(count), self.font(), colours.text, RIGHT)
        room = area.width() - title.width() - 4.6 * unit
        share = count / max(1, *(count for _, count in self.items))
        bar = QRectF(title.right(), area.center().y() - 2, max(room * share, 1), 6)
        fill(painter, bar, theme.blend(colours.link, colours.base, 0.6), 2)
