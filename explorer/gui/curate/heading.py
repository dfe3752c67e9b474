"""The word being decided, and what corpus and wordnet already know of it."""

from PySide6.QtWidgets import QWidget

from explorer.gui import terms
from explorer.gui.curate import wording
from explorer.gui.curate.case import Case
from explorer.gui.widgets.labels import ElidedLabel
from explorer.gui.widgets.layout import column, row


class Heading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = ElidedLabel(role="title")
        self.facts, self.company = ElidedLabel(role="muted"), ElidedLabel()
        self.standing = ElidedLabel(role="warning")
        self.facts.setContentsMargins(0, 7, 0, 0)
        top = row(self.title, (self.facts, 1), spacing=12)
        self.setLayout(column(top, row((self.company, 1), self.standing), spacing=0))

    def show_case(self, case: Case) -> None:
        word, other = case.item[:2]
        self.title.setText(f"{word}  ·  {other}" if other else word)
        self.facts.setText("  ·  ".join(self._pair_facts(case) if other else self._facts(case)))
        if other:
            choose = self.tr("Choose the sense in which they belong together.")
            first = self.tr("One of them needs a place before they can be linked.")
            self.company.setText(choose if word in case.wordnet or other in case.wordnet else first)
        else:
            like = (
                self.tr("On thin evidence, used like {0}")
                if case.thin
                else self.tr("Used like {0}")
            )
            self.company.setText(like.format(", ".join(case.neighbours)) if case.neighbours else "")
        self.company.set_role("muted" if case.thin else "")
        standing = []
        if whole := case.whole:
            standing.append(
                ": ".join(filter(None, (wording.verdict(whole), wording.remarks(whole))))
            )
        if case.rejected:
            standing.append(self.tr("Rejected places: {0}").format(case.rejected))
        self.standing.setText("  ·  ".join(standing))

    def _facts(self, case: Case) -> list[str]:
        count = case.item.frequency
        seen = self.tr("{0}× in the corpus").format(terms.number(count))
        facts = [seen if count else self.tr("not in the corpus")]
        if case.parts:
            facts.append(" + ".join(case.parts))
        known = case.item.word in case.wordnet.base
        added = case.item.word in case.wordnet
        if known:
            return [*facts, self.tr("already in the wordnet")]
        return [*facts, self.tr("added by you") if added else terms.relation_title("unknown")]

    def _pair_facts(self, case: Case) -> list[str]:
        word, other, _, probability = case.item
        facts = []
        if probability is not None:
            facts.append(self.tr("chance of synonymy {0}").format(terms.percentage(probability)))
        if lacking := [each for each in (word, other) if each not in case.wordnet]:
            return [*facts, self.tr("the wordnet lacks {0}").format(", ".join(lacking))]
        relation = terms.relation_title(case.wordnet.relation(word, other))
        return [*facts, self.tr("in the wordnet: {0}").format(relation)]
