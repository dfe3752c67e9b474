"""What the panels under the columns look at."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from explorer.gui.browse.lookup import Entry, Lookup
from explorer.gui.page import Page
from explorer.gui.session import Session


@dataclass(frozen=True)
class Pick:
    model: str
    entry: Entry

    @property
    def word(self) -> str:
        return self.entry.neighbour.word


class Subject(QObject):
    """The word whose columns are on screen, which lags the query, and the selected neighbour."""

    looked_up = Signal()
    picked = Signal()  # Another neighbour of the same word.
    ranked = Signal(str, object)  # A neighbour, and its rank under each model that has it.
    sense_requested = Signal(object)  # A synset id, or None for all senses.
    word_requested = Signal(str)  # Select this neighbour.

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self.lookup = Lookup(session.thesaurus, "", None, ())
        self.pick: Pick | None = None

    def show(self, lookup: Lookup, pick: Pick | None) -> None:
        self.lookup, self.pick = lookup, pick
        self.looked_up.emit()

    def select(self, pick: Pick | None) -> None:
        self.pick = pick
        self.picked.emit()


class Panel(Page):
    """It shows the subject in `show_subject`, and only while it is in sight."""

    def __init__(self, session: Session, subject: Subject) -> None:
        super().__init__(session)
        self.subject = subject
        self.watch(subject.looked_up)

    def refresh(self) -> None:
        lookup, latest = self.subject.lookup, self.session.thesaurus
        # After a change of index or settings, new columns are on their way.
        current = (lookup.thesaurus.index, lookup.thesaurus.settings) == (
            latest.index,
            latest.settings,
        )
        if current and lookup.frequency is not None:
            self.show_subject(lookup)

    def show_subject(self, lookup: Lookup) -> None:
        raise NotImplementedError
