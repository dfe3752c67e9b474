"""The dialog that marks one of the wordnet's own links as wrong."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from explorer.curation.decisions import FLAG, HYPERNYM, SYNONYM, Decision
from explorer.gui.curate import wording
from explorer.gui.curate.linking import DecisionDialog
from explorer.gui.curate.synsets import SteeringField
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets.layout import column, named, row

if TYPE_CHECKING:
    from explorer.wordnet import Wordnet


def links_of(base: Wordnet, word: str, other: str) -> list[Decision]:
    """What makes two words related or, failing that, the word's senses and their hypernyms."""
    word, other = (base.find(text) or "" for text in (word, other))
    found: list[tuple[str, str, str]] = []
    for reason in base.justify(word, other):
        found += [(HYPERNYM, *link) for link in reason.links]
        if not reason.links and reason.relation != SYNONYM:
            found.append((reason.relation, reason.synset, reason.other_synset))
        found += [(SYNONYM, other, reason.other_synset), (SYNONYM, word, reason.synset)]
    for sense in [] if found else base.senses(word):
        found += [(SYNONYM, word, sense), *((HYPERNYM, sense, id) for id in base.hypernyms(sense))]

    def label(id: str) -> str:
        synset = base.synset(id)
        return (
            f"{synset.label} ({synset.translation})"
            if synset.members and synset.translation
            else synset.label
        )

    return [
        Decision(
            a, s, t, FLAG, subject_label="" if a == SYNONYM else label(s), target_label=label(t)
        )
        for a, s, t in dict.fromkeys(found)
    ]


class FlagDialog(DecisionDialog):
    def __init__(self, parent: QWidget, session: Session, word: str, other: str) -> None:
        super().__init__(parent, session)
        self.setWindowTitle(self.tr("Flag a link as wrong"))
        self.confirm.setText(self.tr("Flag it"))
        self._links: list[Decision] = []
        self._runner = Runner(self)
        self.list = named(QListWidget(), self.tr("Links of the wordnet"))
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.word = SteeringField(self.tr("Word"), self.tr("A word of the wordnet"), self.list)
        self.other = SteeringField(self.tr("Other word"), self.tr("A related word"), self.list)
        self.reason = SteeringField(self.tr("Reason"), self.tr("What is wrong with it?"), self.list)
        parts = (
            row(self.word, self.other),
            (self.list, 1),
            self.reason,
            self.problem,
            self.buttons,
        )
        self.setLayout(column(*parts, margin=12))
        self.resize(640, 380)
        for field, text in ((self.word, word), (self.other, other)):
            field.textChanged.connect(self._find)
            field.setText(text)
        (self.reason if word in session.thesaurus.wordnet.base else self.word).setFocus()
        self.word.selectAll()

    def _find(self) -> None:
        base, word, other = self.session.thesaurus.wordnet.base, self.word.text(), self.other.text()
        self._runner.run(lambda progress: links_of(base, word, other), self._show)

    def _show(self, links: list[Decision]) -> None:
        self._links = links
        self.list.clear()
        self.list.addItems([wording.claim(link) for link in links])
        self.list.setCurrentRow(0)

    def decision(self) -> Decision | None:
        if not self._links:
            return None
        return self._links[self.list.currentRow()].proposal.flag(self.reason.text())
