"""Corpora: build an index, and choose the index and the wordnet."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QPoint

from explorer.gui.corpora.build import BuildCard
from explorer.gui.corpora.index import IndexCard
from explorer.gui.corpora.wordnet import WordnetCard
from explorer.gui.page import Page
from explorer.gui.session import Session
from explorer.gui.widgets.export import Exports
from explorer.gui.widgets.layout import column, holder, row, scrolling
from explorer.gui.widgets.merges import merges_table
from explorer.index.store import POINTER
from explorer.tables import Table


class CorporaPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._export = Exports(self, session)
        self.build = BuildCard(session)
        self.index, self.wordnet = IndexCard(session), WordnetCard(session)
        cards = row(
            (self.build, 5), (column((self.index, 6), (self.wordnet, 5), spacing=8), 6), margin=8
        )
        self.setLayout(column(scrolling(holder(cards))))
        self.setFocusProxy(self.build.inputs)
        self.index.removal_wanted.connect(self.build.carry_out)
        self.build.wordnet_wanted.connect(self.wordnet.open)
        self.watch(session.thesaurus_changed)

    def refresh(self) -> None:
        self.index.refresh()
        self.wordnet.refresh()

    def take(self, paths: list[Path], at: QPoint | None = None) -> None:
        """Open a dropped index, or a wordnet dropped on its card. Build from anything else."""
        if len(paths) == 1 and (paths[0] / POINTER).is_file():
            self.session.open_index(paths[0])
        elif at and self.wordnet.rect().contains(self.wordnet.mapFromGlobal(at)):
            self.wordnet.open(paths)
        else:
            self.build.take(paths)

    def export(self) -> None:
        thesaurus = self.session.thesaurus
        shown = [self.index.sources.table, self.index.problems.table, self.wordnet.report.table]

        def tables() -> list[Table]:
            merges = merges_table(thesaurus.index.vocabulary.merges())
            return [replace(each, about=thesaurus.about) for each in (*shown, merges) if each.rows]

        self._export.ask(thesaurus.index.name, tables)
