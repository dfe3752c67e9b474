"""The parser's lemmas that were counted as another word."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from explorer.gui.terms import from_core, translate
from explorer.tables import Table

if TYPE_CHECKING:
    from explorer.index import Merge


def merges_table(merges: Iterable[Merge]) -> Table:
    headings = (
        translate("Merges", "the parser's lemma"),
        translate("Merges", "counted as"),
        translate("Merges", "word class"),
        translate("Merges", "count"),
        translate("Merges", "reason"),
    )
    rows = [
        (m.lemma, m.word, from_core(m.word_class), m.count, from_core(m.reason)) for m in merges
    ]
    return Table(headings, rows, title=translate("Merges", "Merged lemmas"))
