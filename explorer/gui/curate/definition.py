"""The field for a new synset's definition, in which nothing that is typed gets lost."""

from PySide6.QtWidgets import QWidget

from explorer.curation.decisions import MAX_TEXT, Decision
from explorer.gui.curate.case import Case, Row
from explorer.gui.curate.desk import Desk
from explorer.gui.curate.synsets import SteeringField
from explorer.gui.session import Session
from explorer.gui.terms import translate


class DefinitionField(SteeringField):
    """It edits the selected new synset's definition, or else a draft for the word.

    A draft that no decision has used when the project closes goes into the word's note.
    """

    def __init__(self, session: Session, places: QWidget) -> None:
        hint = translate("Curate", "Definition of a new synset (E)")
        super().__init__(translate("Curate", "Definition"), hint, places)
        self.setMaxLength(MAX_TEXT)
        self._desk = Desk.of(session)
        self._words = ("", "")
        self._drafts: dict[tuple[str, str], str] = {}
        self._defined: Decision | None = None
        self.textEdited.connect(self._keep_draft)
        self.editingFinished.connect(self.save)
        self._desk.closing.connect(self._hand_in)

    @property
    def draft(self) -> str:
        return "" if self._defined else self.text()

    def follow(self, case: Case, row: Row | None) -> None:
        defined = row.decision if row and row.decision and row.decision.created else None
        if defined and defined == self._defined:
            return
        self.save()
        self._words, self._defined = case.item[:2], defined
        deferred = case.whole.definition if case.whole else ""
        text = defined.definition if defined else self._drafts.get(self._words, deferred)
        if text != self.text():
            self.setText(text)
        self.setModified(False)

    def forget_draft(self, case: Case) -> None:
        """A decision holds it now."""
        self._drafts.pop(case.item[:2], None)

    def save(self) -> None:
        if (defined := self._defined) and self.isModified():
            self.setModified(False)
            text = self.text()
            self._desk.write(
                lambda project, wordnet: project.amend(defined.proposal, wordnet, definition=text)
            )

    def _keep_draft(self, text: str) -> None:
        if not self._defined:
            self._drafts[self._words] = text

    def _hand_in(self) -> None:
        self.save()
        drafts, self._drafts = self._drafts, {}
        for words, draft in drafts.items():
            if draft.strip():
                self._desk.save_note(*words, f"{self._desk.note(*words)}\n{draft}".strip())
