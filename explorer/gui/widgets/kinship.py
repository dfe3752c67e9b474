"""What one word is to another in the wordnet, and through which synsets."""

from PySide6.QtWidgets import QWidget

from explorer.gui import terms
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets.labels import ElidedLabel
from explorer.gui.widgets.layout import column
from explorer.gui.widgets.taxonomy import Node, TaxonomyDrawing, kinship, senses_of
from explorer.progress import Progress


class Kinship(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._runner = session, Runner(self)
        self.verdict = ElidedLabel()
        self.verdict.setContentsMargins(6, 0, 6, 0)
        self.drawing = TaxonomyDrawing(self.tr("The synsets that relate the two words"))
        self.setLayout(column(self.verdict, (self.drawing, 1), spacing=3))

    def show_pair(self, word: str, other: str, sense: str | None = None) -> None:
        wordnet = self._session.thesaurus.wordnet

        def relate(progress: Progress) -> tuple[str, list[Node]]:
            if missing := [each for each in (word, other) if each not in wordnet]:
                known = [each for each in (word, other) if each in wordnet]
                verdict = self.tr("The wordnet lacks {0}.").format(", ".join(missing))
                return verdict, [n for each in known for n in senses_of(wordnet, each)]
            parts = [terms.relation_title(wordnet.relation(word, other, sense=sense))]
            if any(reason.added for reason in wordnet.justify(word, other, sense=sense)[:1]):
                parts.append(self.tr("added by you"))
            if not sense:
                parts.append(
                    f"Wu & Palmer {terms.number(wordnet.wu_palmer(word, other) or 0.0, 2)}"
                )
            verdict = self.tr("In the wordnet: {0}").format(" · ".join(parts))
            return verdict, kinship(wordnet, word, other, sense)

        self._runner.run(relate, lambda found: self._show(*found))

    def _show(self, verdict: str, nodes: list[Node]) -> None:
        self.verdict.setText(verdict)
        self.drawing.set_items(nodes)
