"""The contexts that make two words neighbours, beside the sentences of the selected one."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSplitter

from explorer.gui import terms
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets.empty import Actions, EmptyState
from explorer.gui.widgets.sentences import SentencesPanel, keeps_sentences
from explorer.gui.widgets.table import ShareBars, TableView
from explorer.similarity.settings import COMBINED
from explorer.tables import Table

if TYPE_CHECKING:
    from explorer.thesaurus import Explanation

_MOST_CONTEXTS = 200
_IN_SIGHT = 6


class SharedContexts(QSplitter):
    explained = Signal(object)  # Explanation

    def __init__(self, session: Session) -> None:
        super().__init__(childrenCollapsible=False)
        self._session, self._runner = session, Runner(self)
        self._triples: list[list[tuple[str, str, str]]] = []
        self.table = TableView(self.tr("Shared contexts"), stretch=0)
        self.table.setItemDelegateForColumn(4, ShareBars(self.table))
        self.contexts = EmptyState(self.table)
        self.sentences = SentencesPanel(session)
        self.addWidget(self.contexts)
        self.addWidget(self.sentences)
        self.setSizes([5000, 5000])
        self.setFocusProxy(self.table)
        self._runner.failed.connect(self._explain)
        self.table.cell_selected.connect(self._show_sentences)
        self.table.cell_activated.connect(lambda *_: self.sentences.setFocus())

    def show_pair(self, word: str, other: str, model: str = COMBINED) -> None:
        thesaurus = self._session.thesaurus
        self._runner.run(
            lambda progress: thesaurus.explain(word, other, model, limit=_MOST_CONTEXTS),
            lambda explanation: self._show(word, other, explanation),
        )

    def _show(self, word: str, other: str, explanation: Explanation) -> None:
        shared = explanation.contexts
        self._triples = [[(w, c.relation, c.context) for w in (word, other)] for c in shared]
        rows = [
            (c.context, terms.short_title(c.relation), int(c.count), int(c.other_count), c.share)
            for c in shared
        ]
        headings = (self.tr("context"), self.tr("relation"), word, other, self.tr("share"))
        self.table.set_table(Table(headings, rows), literal=(2, 3))
        if rows:
            self.contexts.reveal()
            quotable = (
                at for at, c in enumerate(shared[:_IN_SIGHT]) if keeps_sentences(c.relation)
            )
            self.table.select_row(next(quotable, 0))
        elif explanation.score > 0:
            compare = partial(self._session.compare_requested.emit, word, other)
            text = self.tr("This model's vectors do not name their contexts.")
            self._explain(text, {self.tr("Compare"): compare})
        else:
            self._explain(self.tr("These words share no context in this model."))
        self.explained.emit(explanation)

    def _explain(self, message: str, actions: Actions | None = None) -> None:
        self.contexts.explain("", message, actions)
        self.sentences.show_examples([])

    def _show_sentences(self, row: int) -> None:
        self.sentences.show_examples(self._triples[row])
