"""The dialog that links two senses."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QWidget

from explorer.curation.decisions import ANTONYM, CO_HYPONYM, HYPERNYM, HYPONYM, Decision, Proposal
from explorer.errors import ExplorerError
from explorer.gui.curate import synsets, wording
from explorer.gui.curate.desk import Desk
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.terms import translate
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.labels import Label
from explorer.gui.widgets.layout import card, choice, column, named, row


class DecisionDialog(QDialog):
    """Stays open, with the reason, when its decision is refused or cannot be saved."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.session = session
        self.problem = Label(role="error", wrap=True)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.confirm = self.buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        self.confirm.setDefault(True)
        self.buttons.accepted.connect(self._submit)
        self.buttons.rejected.connect(self.reject)

    def decision(self) -> Decision | None:
        """What the dialog now says, or None while the choice is incomplete."""
        raise NotImplementedError

    def _submit(self) -> None:
        desk = Desk.of(self.session)
        if desk.deciding or any(runner.busy for runner in self.findChildren(Runner)):
            return
        if decision := self.decision():
            desk.decide([decision], self.accept, self._refused)
        else:
            self.problem.setText(translate("Curate", "Type a word, and choose from the list."))

    def _refused(self, error: ExplorerError) -> None:
        self.problem.setText(wording.failure(error))

    def reject(self) -> None:
        if not Desk.of(self.session).deciding:  # Otherwise the answer would have nowhere to go.
            super().reject()


class SensePicker(QWidget):
    def __init__(self, session: Session, name: str, word: str) -> None:
        super().__init__()
        self._session, self._runner = session, Runner(self)
        self.senses = synsets.SenseList(name)
        self.senses.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.field = synsets.SteeringField(name, self.tr("A word, gloss or id"), self.senses)
        self._listing = EmptyState(self.senses)
        self.setLayout(column(self.field, (card(column(self._listing, margin=3)), 1)))
        self.setFocusProxy(self.field)
        self.field.textChanged.connect(self._search)
        self.field.setText(word)

    def _search(self, text: str) -> None:
        wordnet = self._session.thesaurus.wordnet
        self._runner.run(lambda progress: synsets.search(wordnet, text), self._show)

    def _show(self, senses: list[synsets.Sense]) -> None:
        self.senses.set_items(senses)
        self.senses.select(0)
        if senses or not self.field.text():
            self._listing.reveal()
        else:
            self._listing.explain("", self.tr("No synset has this word. Give it a place first."))


class LinkDialog(DecisionDialog):
    def __init__(
        self, parent: QWidget, session: Session, word: str, other: str, evidence: str = ""
    ) -> None:
        super().__init__(parent, session)
        self.setWindowTitle(self.tr("Link two senses"))
        self.confirm.setText(self.tr("Add the link"))
        self._evidence = evidence
        self.first = SensePicker(session, self.tr("First sense"), word)
        self.kind = choice(
            self.tr("Kind of link"),
            {
                HYPERNYM: self.tr("is a kind of"),
                HYPONYM: self.tr("has as a kind"),
                CO_HYPONYM: self.tr("co-hyponym of"),
                ANTONYM: self.tr("antonym of"),
            },
        )
        self.second = SensePicker(session, self.tr("Second sense"), other)
        self.note = named(QLineEdit(placeholderText=self.tr("Note")), self.tr("Note"))
        senses = row((self.first, 1), column(self.kind, None), (self.second, 1))
        self.setLayout(column((senses, 1), self.note, self.problem, self.buttons, margin=12))
        self.resize(860, 420)
        self.first.setFocus()

    def decision(self) -> Decision | None:
        first, second = self.first.senses.current, self.second.senses.current
        if not first or not second:
            return None
        kind, ids = self.kind.currentData(), (first.synset.id, second.synset.id)
        link = Proposal(HYPERNYM, *ids[::-1]) if kind == HYPONYM else Proposal(kind, *ids)
        return link.accept(note=self.note.text(), evidence=self._evidence)
