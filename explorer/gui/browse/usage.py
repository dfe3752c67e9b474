"""Where a word occurs, and which of the parser's lemmas were merged into it."""

from explorer.gui.browse.lookup import Lookup
from explorer.gui.browse.panel import Panel, Subject
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.layout import column, split
from explorer.gui.widgets.merges import merges_table
from explorer.gui.widgets.table import TableView
from explorer.progress import Progress
from explorer.tables import Table

_HEADWORDS = ("noun", "name")


class UsagePanel(Panel):
    def __init__(self, session: Session, subject: Subject) -> None:
        super().__init__(session, subject)
        self._runner = Runner(self)
        self.sources = TableView(self.tr("Frequency per source"), decimals=1, stretch=0)
        self.merges = TableView(self.tr("Merged lemmas"), stretch=4)
        self._merged = EmptyState(self.merges)
        panes = split((self.sources, 50), (self._merged, 50))
        self.setLayout(column(panes, margin=4))
        self.setFocusProxy(self.sources)
        self._runner.failed.connect(session.complained)
        self.watch(subject.picked)

    def show_subject(self, lookup: Lookup) -> None:
        index, pick = self.session.thesaurus.index, self.subject.pick
        words = [lookup.word, *([pick.word] if pick else [])]

        headings = [self.tr("source")]
        for word in words:
            headings += [word, self.tr("per million")]

        def count(progress: Progress) -> tuple[Table, Table]:
            rows = [
                [
                    found[0].source,
                    *(n for each in found for n in (each.frequency, each.per_million)),
                ]
                for found in zip(*map(index.frequency_per_source, words), strict=True)
            ]
            merges = [merge for word in words for merge in index.vocabulary.merges(word)]
            return Table(headings, rows), merges_table(
                m for m in merges if m.word_class in _HEADWORDS
            )

        self._runner.run(count, lambda tables: self._show(*tables))

    def _show(self, sources: Table, merges: Table) -> None:
        self.sources.set_table(sources, literal=(1, 3))
        self.merges.set_table(merges)
        if merges.rows:
            self._merged.reveal()
        else:
            self._merged.explain("", self.tr("No other lemma was merged into these words."))
