"""A small drawing of synsets, each under its hypernym."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from explorer.gui import theme
from explorer.gui.widgets.painted import PaintedList, fill, outline, write

if TYPE_CHECKING:
    from explorer.wordnet import Justification, Synset, Wordnet

_INDENT = 16
_MOST_TREES = 6
_LONGEST_ARM = 2


@dataclass(frozen=True)
class Node:
    """One row. `words` are the members to stress, and `relation` gives the box its colour.

    `passing` are the depths whose line runs on to a later row. `skipped` synsets between this
    one and the one above are left out.
    """

    synset: Synset
    depth: int
    words: tuple[str, ...] = ()
    relation: str = ""
    passing: tuple[int, ...] = ()
    skipped: int = 0


def lineage(wordnet: Wordnet, word: str, sense: str) -> list[Node]:
    """The paths from a root down to one sense of `word`."""
    return [
        node
        for path in wordnet.hypernym_paths(sense)[:_MOST_TREES]
        for node in _branch(wordnet, path, 0, (word,), "none")
    ]


def senses_of(wordnet: Wordnet, word: str) -> list[Node]:
    """Each sense of `word` under its hypernym."""
    return [
        node
        for sense in wordnet.senses(word)
        for node in _branch(wordnet, [*wordnet.hypernyms(sense)[:1], sense], 0, (word,), "none")
    ]


def kinship(wordnet: Wordnet, word: str, other: str, sense: str | None = None) -> list[Node]:
    """The synsets behind two words' closest relation, or else their nearest common ancestor."""
    reasons = wordnet.justify(word, other, sense=sense)[:_MOST_TREES]
    if closest := [reason for reason in reasons if reason.relation == reasons[0].relation]:
        return [node for reason in closest for node in _justified(wordnet, word, other, reason)]
    own, theirs = (
        [path for id in ids for path in wordnet.hypernym_paths(id)]
        for ids in ([sense] if sense else wordnet.senses(word), wordnet.senses(other))
    )
    forks = [(_shared_length(*paths), *paths) for paths in product(own, theirs)]
    if not forks:
        return []
    at, first, second = max(forks, key=lambda fork: fork[0] / (len(fork[1]) + len(fork[2])))
    return _fork(wordnet, first[:at][-1:], (first[at:], word, "none"), (second[at:], other, "none"))


def _shared_length(first: list[str], second: list[str]) -> int:
    differences = (at for at, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))


def _justified(wordnet: Wordnet, word: str, other: str, reason: Justification) -> list[Node]:
    own, theirs, relation = reason.synset, reason.other_synset, reason.relation
    if relation == "synonym":
        return _branch(wordnet, [*wordnet.hypernyms(own)[:1], own], 0, (word, other), relation)
    mother = [mother for _, mother in reason.links[:1]]
    ends = (([own], word, "none"), ([theirs], other, relation))
    return _fork(
        wordnet, mother, *(([] if path == mother else path, *rest) for path, *rest in ends)
    )


def _fork(wordnet: Wordnet, top: list[str], *arms: tuple) -> list[Node]:
    """Each arm is a path below `top`, the word at its end, and its colour. It may be empty."""
    head = _branch(wordnet, top, 0, (), "")
    branches = []
    for path, word, relation in arms:
        if len(path) > _LONGEST_ARM:
            (end,) = _branch(wordnet, path[-1:], len(top), (word,), relation)
            branches.append([replace(end, skipped=len(path) - 1)])
        elif path:
            branches.append(_branch(wordnet, path, len(top), (word,), relation))
        else:
            head = _branch(wordnet, top, 0, (word,), relation)
    if top and len(branches) == 2:
        branches[0] = [replace(node, passing=(1,)) for node in branches[0]]
    return [*head, *(node for branch in branches for node in branch)]


def _branch(
    wordnet: Wordnet, path: Sequence[str], depth: int, words: tuple[str, ...], relation: str
) -> list[Node]:
    nodes = [Node(wordnet.synset(id), at) for at, id in enumerate(path, depth)]
    return nodes[:-1] + [replace(last, words=words, relation=relation) for last in nodes[-1:]]


def meaning(synset: Synset) -> str:
    """The gloss or, failing that, the words of the wordnet that lent the hierarchy."""
    return synset.gloss or (synset.translation if synset.members else "")


class TaxonomyDrawing(PaintedList[Node]):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._italic = self.font()
        self._italic.setItalic(True)

    def row_height(self, item: Node) -> int:
        return self.line_height + 10

    def describe(self, item: Node) -> str:
        return "\n".join(filter(None, self.cells(item)))

    def cells(self, item: Node) -> list[str]:
        synset = item.synset
        return [", ".join(synset.members) or synset.label, meaning(synset), synset.id]

    def paint_row(self, painter: QPainter, area: QRect, item: Node, selected: bool) -> None:
        colours, synset = theme.colours(), item.synset
        self._paint_lines(painter, area, item)
        box = area.adjusted(6 + _INDENT * item.depth, 2, -6, -2)
        if item.skipped:
            steps = self.tr("{0} links down").format(item.skipped + 1)
            taken = write(painter, box.adjusted(3, 0, 0, 0), steps, self.small, colours.muted)
            box.setLeft(box.left() + taken + 8)
        others = ", ".join(member for member in synset.members if member not in item.words)
        runs = [
            (", ".join(item.words) + ", " * bool(item.words and others), self.bold, colours.text),
            (others, self.font(), colours.text)
            if synset.members
            else (synset.label, self._italic, colours.muted),
            (meaning(synset) and f"   {meaning(synset)}", self._italic, colours.muted),
        ]
        width = sum(QFontMetrics(font).horizontalAdvance(text) for text, font, _ in runs)
        box.setWidth(min(box.width(), width + 18))
        hue = colours.relations.get(item.relation, colours.line)
        fill(painter, box, theme.blend(hue, colours.base, 0.18))
        outline(painter, box, colours.accent if selected and self.hasFocus() else hue)
        room = box.adjusted(8, 0, -6, 0)
        for text, font, colour in runs:
            room.setLeft(room.left() + write(painter, room, text, font, colour))

    def _paint_lines(self, painter: QPainter, area: QRect, item: Node) -> None:
        def stem(depth: int) -> float:
            return area.left() + _INDENT * depth - 1.5

        painter.setPen(QPen(QColor(theme.colours().relations["none"]), 1))
        top, middle = area.top() - 2, area.center().y() + 0.5
        for depth in item.passing:
            painter.drawLine(QPointF(stem(depth), top), QPointF(stem(depth), area.bottom()))
        if item.depth:
            x = stem(item.depth)
            painter.drawPolyline([QPointF(x, top), QPointF(x, middle), QPointF(x + 8, middle)])
