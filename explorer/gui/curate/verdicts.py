"""Turning what the workbench shows into decisions."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from explorer.curation import queues
from explorer.curation.decisions import (
    ACCEPT,
    DEFER,
    HYPONYM,
    PLACES,
    SYNONYM,
    SYNSET,
    WITHDRAW,
    Decision,
    Proposal,
    Refused,
)
from explorer.errors import ExplorerError
from explorer.gui.curate import wording
from explorer.gui.curate.case import Case, can_take_word
from explorer.gui.curate.desk import Desk
from explorer.gui.curate.linking import LinkDialog
from explorer.gui.curate.rejecting import ReasonMenu
from explorer.gui.curate.workbench import Workbench
from explorer.gui.session import Session


class Verdicts(QObject):
    """A key decides only on what is on screen: while that is being replaced, it does nothing."""

    finished = Signal(object)  # The Item that needs no more attention.

    def __init__(self, session: Session, bench: Workbench, in_view: Callable[[], bool]) -> None:
        """`in_view` tells whether the bench shows the item that the user has asked for."""
        super().__init__(bench)
        self._session, self._desk = session, Desk.of(session)
        self._bench, self._in_view = bench, in_view
        bench.definition.returnPressed.connect(self._enter_definition)

    @property
    def _case(self) -> Case | None:
        settled = self._in_view() and not self._desk.deciding and not self._bench.finder.busy
        return self._bench.case if settled else None

    def accept(self, action: str = "", *, stay: bool = False) -> None:
        """`action` overrules that of the selected place."""
        case, row = self._case, self._bench.row
        if not case or not row or not can_take_word(row):
            return
        stands = row.known or (row.decision is not None and row.decision.verdict == ACCEPT)
        if stands and action in ("", row.proposal.action) and not self._bench.definition.draft:
            self.finished.emit(case.item)  # The user agrees with what is there.
        else:
            self._accept(case, row.proposal._replace(action=action or row.proposal.action), stay)

    def accept_as_root(self) -> None:
        if case := self._case:
            self._accept(case, Proposal(SYNSET, case.newcomer), stay=False)

    def _accept(self, case: Case, proposal: Proposal, stay: bool) -> None:
        # An existing synset has no room for the definition, but what was typed is kept.
        field = "note" if proposal.action == SYNONYM else "definition"
        decision = proposal.accept(**{field: self._bench.definition.draft})
        self._record(case, decision, onward=not stay)

    def _enter_definition(self) -> None:
        """A definition is for a new synset, so Enter accepts a place that makes one."""
        row = self._bench.row
        if row and row.proposal.action == HYPONYM and self._bench.definition.draft:
            self.accept()
        self._bench.focus_places()

    def reject(self) -> None:
        if not (case := self._case):
            return
        row, places = self._bench.row, self._bench.places
        menu = ReasonMenu(places, lambda d: self._record(case, d, onward=d.action not in PLACES))
        if case.item.other:
            menu.offer_pair(case.item.proposal, case.item[:2])
        else:
            menu.offer_place(
                row.proposal if row and can_take_word(row) and not row.known else None,
                case.item.word,
            )
        corner = places.visualRect(places.currentIndex()).bottomRight()
        corner.setX(places.width() // 2)
        menu.popup(places.mapToGlobal(corner))

    def defer(self) -> None:
        if not (case := self._case):
            return
        decision = case.item.proposal.defer()._replace(definition=self._bench.definition.draft)
        before = case.whole
        if (
            before
            and before.verdict == DEFER
            and decision.tidied().definition in ("", before.definition)
        ):
            self.finished.emit(case.item)
        else:
            self._record(case, decision, onward=True)

    def withdraw(self) -> None:
        row, case = self._bench.row, self._case
        if case and (decision := (row and row.decision) or case.whole):
            self._record(case, decision.proposal.withdraw(), onward=False)

    def _record(self, case: Case, decision: Decision, *, onward: bool) -> None:
        bench = self._bench
        if decision.verdict != WITHDRAW:
            place = next(
                (row.place for row in case.rows if row.proposal[1:] == decision[1:3]), None
            )
            if place and place.proposal != decision.proposal:
                place = place._replace(score=None)  # Its reasons hold for the other action too.
            note = "\n".join(filter(None, (decision.note, bench.note.toPlainText())))
            evidence = queues.evidence(case.thesaurus, case.item, place)
            decision = decision._replace(note=note, evidence=evidence)

        def done() -> None:
            if decision.verdict in (ACCEPT, DEFER):
                bench.definition.forget_draft(case)
            if decision.verdict == ACCEPT and not onward:
                bench.end_search()
            if onward:
                self.finished.emit(case.item)

        bench.note.save()
        bench.focus_places()
        self._desk.decide([decision], done, self._refused)

    def _refused(self, error: ExplorerError) -> None:
        self._bench.complain(wording.failure(error))
        if not isinstance(error, Refused):
            self._desk.complain(error)

    def link(self) -> None:
        case, row = self._bench.case, self._bench.row
        word, other = case.item[:2] if case else ("", "")
        evidence = queues.evidence(case.thesaurus, case.item) if case and other else ""
        partner = other or (row.sense.synset.label.split(", ")[0] if case and row else "")
        dialog = LinkDialog(self._bench.window(), self._session, word, partner, evidence)
        if case and other:
            dialog.accepted.connect(lambda: self.finished.emit(case.item))
        dialog.open()

    def flag(self) -> None:
        case, row = self._bench.case, self._bench.row
        word, other = case.item[:2] if case else ("", "")
        if case and row and not other and word not in case.wordnet.base:
            word = next(iter(row.sense.synset.members), "")
        self._desk.flag(word, other, self._bench.window())
