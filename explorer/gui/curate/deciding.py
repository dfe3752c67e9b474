"""Working through a queue: one key for each decision, then on to the next word."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QSplitter, QWidget

from explorer.curation import queues
from explorer.curation.decisions import (
    ACCEPT,
    HYPONYM,
    PLACES,
    SYNONYM,
    SYNSET,
    WITHDRAW,
    Decision,
    Proposal,
    Refused,
    Step,
)
from explorer.curation.history import History
from explorer.curation.queues import Item
from explorer.errors import ExplorerError
from explorer.gui.curate import wording
from explorer.gui.curate.case import Case, can_take_word, gather
from explorer.gui.curate.desk import Desk
from explorer.gui.curate.keys import key_action, key_button, menu_button
from explorer.gui.curate.linking import LinkDialog
from explorer.gui.curate.queue import LIST, QueuePanel
from explorer.gui.curate.rejecting import ReasonMenu
from explorer.gui.curate.workbench import Workbench
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.layout import column

_QUEUE_WIDTH = 215


class DecideTab(QWidget):
    """A key decides only on what is on screen: while that is being replaced, it does nothing."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._desk, self._loader = session, Desk.of(session), Runner(self)
        self.queue, self.bench = QueuePanel(session), Workbench(session)
        self.body = EmptyState(self.bench)
        self.body.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._item: Item | None = None
        self._visiting = self._from_browse = self._deciding = False
        self._gathered: History | None = None
        self._drafts: dict[tuple[str, str], str] = {}
        self._defined: Decision | None = None
        splitter = QSplitter(childrenCollapsible=False, handleWidth=10)
        splitter.addWidget(self.queue)
        splitter.addWidget(self.body)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([_QUEUE_WIDTH, 1000])
        self.setLayout(column(splitter, margin=8))
        self._declare_keys()
        self.queue.moved.connect(self._follow_queue)
        self.queue.filled.connect(self._follow_filling)
        self.queue.switched.connect(self._end_visit)
        self.queue.kinds.activated.connect(self.focus)
        self.bench.selected.connect(self._follow_selection)
        self.bench.definition.returnPressed.connect(self._enter_definition)
        self.bench.definition.textEdited.connect(self._keep_draft)
        self.bench.definition.editingFinished.connect(self._save_definition)
        self._loader.failed.connect(lambda message: self.body.explain("", message))
        self._desk.closing.connect(self._save_definition)
        self._desk.reverted.connect(self._go_to_step)

    def _declare_keys(self) -> None:
        bench, queue, add = self.bench, self.queue, partial(key_action, self)
        accept = add(self.tr("Accept the selected place"), self.accept, "A")
        synonym = add(self.tr("Make it a synonym here"), partial(self.accept, SYNONYM), "S")
        hyponym = add(self.tr("Make it a new synset below"), partial(self.accept, HYPONYM), "H")
        reject = add(self.tr("Reject, with a reason"), self.reject, "R")
        defer = add(self.tr("Defer the word"), self.defer, "D")
        self._need_place = [accept, synonym, hyponym]
        more = [
            add(
                self.tr("Accept, and stay for another sense"),
                partial(self.accept, stay=True),
                "Shift+A",
            ),
            add(self.tr("Make it a synset with no hypernym"), self._accept_as_root),
            add(self.tr("Withdraw the decision"), self.withdraw, "Del"),
            None,
            add(self.tr("Find any place"), partial(self._type_in, bench.search), "/", "Ctrl+F"),
            add(self.tr("Broader places"), bench.climb, "Left"),
            add(self.tr("Narrower places"), bench.descend, "Right"),
            add(self.tr("Back to the suggestions"), self._escape, "Esc"),
            add(self.tr("Evidence for the next reason"), partial(bench.grounds.step, 1), "W"),
            add(self.tr("Show the word in Browse"), self._browse, "B"),
            None,
            add(self.tr("Write the definition"), partial(self._type_in, bench.definition), "E"),
            add(self.tr("Write a note"), bench.note.setFocus, "T"),
            add(self.tr("Link two senses…"), self.link, "L"),
            add(self.tr("Flag a link as wrong…"), self.flag, "F"),
            None,
            add(self.tr("Next word"), partial(queue.step, 1), "N", "Ctrl+Down", repeats=True),
            add(self.tr("Previous word"), partial(queue.step, -1), "P", "Ctrl+Up", repeats=True),
            add(self.tr("Next queue"), queue.next_kind, "Q"),
            add(self.tr("Paste a word list"), queue.paste, "Ctrl+V"),
            add(self.tr("Type or open a word list…"), queue.edit_words, "O"),
        ]
        captions = (self.tr("Synonym"), self.tr("Below"), self.tr("Reject"), self.tr("Defer"))
        bench.buttons.addWidget(key_button(accept, self.tr("Accept"), primary=True))
        for action, caption in zip((synonym, hyponym, reject, defer), captions, strict=True):
            bench.buttons.addWidget(key_button(action, caption))
        bench.buttons.addStretch()
        bench.buttons.addWidget(menu_button(self.tr("More"), more))

    # What is on screen

    def focus(self) -> None:
        self.body.setFocus() if self.body.empty else self.bench.focus_places()

    def visit(self, word: str, other: str = "", *, from_browse: bool = False) -> None:
        """Take up an item outside the queue. Deciding it leads back to where the user was."""
        self._visiting, self._from_browse = True, from_browse
        self._show(Item(word, other))

    def refresh(self) -> None:
        """The decisions have changed."""
        self.queue.mark()
        if self._session.project and self._session.project.history is not self._gathered:
            self._show(self._item)

    def _follow_queue(self, item: Item | None) -> None:
        self._visiting = False
        self._show(item)

    def _follow_filling(self, item: Item | None) -> None:
        if not self._visiting:
            self._show(item)

    def _end_visit(self) -> None:
        self._visiting = False

    def _show(self, item: Item | None) -> None:
        self._save_definition()
        self._item = item
        thesaurus, project = self._session.thesaurus, self._session.project
        if item and project:
            self._gathered = project.history
            self._loader.run(lambda progress: gather(thesaurus, project, item), self._present)
            return
        self._loader.cancel()
        self.bench.case = None
        self._keep_focus(self._explain_absence)

    def _present(self, case: Case) -> None:
        self.bench.show_case(case)
        if self.body.empty:
            self._keep_focus(self.body.reveal)

    def _keep_focus(self, change: Callable[[], None]) -> None:
        focused = self.isAncestorOf(self.window().focusWidget() or self.window())
        change()
        if focused:
            self.focus()

    def _explain_absence(self) -> None:
        queue = self.queue
        words = {self.tr("Word list…"): queue.edit_words}
        if queue.loader.busy:
            self.body.explain("", self.tr("Looking for words…"))
        elif queue.list.items:
            more = words if queue.kind == LIST else {self.tr("Look for more"): queue.load}
            text = self.tr("P goes back over the words, and Q takes the next queue.")
            self.body.explain(self.tr("This queue is done"), text, more)
        elif queue.kind == LIST:
            text = self.tr("Paste nouns with Ctrl+V, or open a text file or a spreadsheet.")
            self.body.explain(self.tr("Your word list is empty"), text, words)
        else:
            text = self.tr("Q takes the next queue, and Ctrl+V pastes a list of your own.")
            self.body.explain(self.tr("Nothing is waiting here"), text, words)

    def _follow_selection(self) -> None:
        self._save_definition()
        case, row = self.bench.case, self.bench.row
        for action in self._need_place:
            action.setEnabled(can_take_word(row))
        self._defined = row.decision if row and row.decision and row.decision.created else None
        if self._defined:
            text = self._defined.definition
        else:
            deferred = case.whole.definition if case and case.whole else ""
            text = self._drafts.get(case.item[:2], deferred) if case else ""
        if text != self.bench.definition.text():
            self.bench.definition.setText(text)

    def _type_in(self, field: QLineEdit) -> None:
        field.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _escape(self) -> None:
        at_rest = self.bench.places.hasFocus() or self.bench.listing.hasFocus()
        if self._visiting and at_rest and not self.bench.searching:
            self._move_on()
        else:
            self.bench.show_suggestions()
            self.focus()

    def _browse(self) -> None:
        if self._item:
            self._session.browse(self._item.word)

    def _go_to_step(self, step: Step) -> None:
        """After Undo, the word that it was about is up again."""
        if self._session.project and self.isVisible() and not step.source:
            decisions = self._session.project.history.in_step(step.number)
            self.queue.go_to({name for decision in decisions[:2] for name in decision[1:3]} - {""})

    # Decisions

    @property
    def _case(self) -> Case | None:
        settled = not (self._deciding or self._loader.busy or self.bench.finder.busy)
        return self.bench.case if settled else None

    def accept(self, action: str = "", *, stay: bool = False) -> None:
        """`action` overrules that of the selected place."""
        if self._case and (row := self.bench.row) and can_take_word(row):
            self._accept(row.proposal._replace(action=action or row.proposal.action), stay)

    def _accept_as_root(self) -> None:
        if case := self._case:
            self._accept(Proposal(SYNSET, case.newcomer), False)

    def _accept(self, proposal: Proposal, stay: bool) -> None:
        text = "" if self._defined else self.bench.definition.text()
        # An existing synset has no room for the definition, but what was typed is kept.
        decision = (
            proposal.accept(note=text)
            if proposal.action == SYNONYM
            else proposal.accept(definition=text)
        )
        self._record(decision, onward=not stay)

    def reject(self) -> None:
        if not (case := self._case):
            return
        row, places = self.bench.row, self.bench.places
        menu = ReasonMenu(self, lambda d: self._record(d, onward=d.action not in PLACES))
        if case.item.other:
            menu.offer_pair(case.item.proposal, case.item[:2])
        else:
            menu.offer_place(row.proposal if row and can_take_word(row) else None, case.item.word)
        corner = places.visualRect(places.currentIndex()).bottomRight()
        corner.setX(places.width() // 2)
        menu.popup(places.mapToGlobal(corner))

    def defer(self) -> None:
        if not (case := self._case):
            return
        text = "" if self._defined else self.bench.definition.text()
        decision = case.item.proposal.defer()._replace(definition=text)
        if case.whole and case.whole.wording[:3] == decision.tidied().wording[:3]:
            self._move_on()
        else:
            self._record(decision, onward=True)

    def withdraw(self) -> None:
        row, case = self.bench.row, self._case
        if case and (decision := (row and row.decision) or case.whole):
            self._record(decision.proposal.withdraw(), onward=False)

    def _record(self, decision: Decision, *, onward: bool) -> None:
        if not (case := self.bench.case):
            return
        rows = (*case.rows, *self.bench.places.items)
        place = next((row.place for row in rows if row.proposal == decision.proposal), None)
        note = "\n".join(filter(None, (decision.note, self.bench.note.toPlainText())))
        evidence = queues.evidence(case.thesaurus, case.item, place)
        if decision.verdict != WITHDRAW:
            decision = decision._replace(note=note, evidence=evidence)

        def done() -> None:
            self._deciding = False
            if decision.verdict == ACCEPT:
                self._drafts.pop(case.item[:2], None)
            if self._item and self._item[:2] == case.item[:2]:
                if decision.verdict == ACCEPT:
                    self.bench.end_search()
                self._move_on() if onward else self._show(self._item)
            self.focus()

        self.bench.note.save()
        self._deciding = True
        self._desk.decide([decision], done, self._refused)

    def _refused(self, error: ExplorerError) -> None:
        self._deciding = False
        self.bench.complain(wording.failure(error))
        if not isinstance(error, Refused):
            self._desk.complain(error)

    def _move_on(self) -> None:
        if not self._visiting:
            self.queue.advance()
            return
        self._visiting = False
        self._show(self.queue.list.current)
        if self._from_browse:
            self._session.page_requested.emit("browse")

    def _keep_draft(self, text: str) -> None:
        if (case := self.bench.case) and not self._defined:
            self._drafts[case.item[:2]] = text

    def _enter_definition(self) -> None:
        """A definition is for a new synset, so Enter accepts a place that makes one."""
        row = self.bench.row
        if row and row.proposal.action == HYPONYM and not self._defined:
            self.accept()
        self.focus()

    def _save_definition(self) -> None:
        field, defined = self.bench.definition, self._defined
        if defined and field.isModified():
            field.setModified(False)
            text = field.text()
            self._desk.write(
                lambda project, net: project.amend(defined.proposal, net, definition=text)
            )

    def link(self) -> None:
        case, row = self.bench.case, self.bench.row
        word, other = case.item[:2] if case else ("", "")
        other = other or (next(iter(row.sense.synset.members), "") if row else "")
        evidence = queues.evidence(case.thesaurus, case.item) if case and case.item.other else ""
        dialog = LinkDialog(self, self._session, word, other, evidence)
        dialog.accepted.connect(self._move_on if evidence else self.focus)
        dialog.open()

    def flag(self) -> None:
        case, row = self.bench.case, self.bench.row
        word, other = case.item[:2] if case else ("", "")
        if case and row and not other and word not in case.wordnet.base:
            word = next(iter(row.sense.synset.members), "")
        self._desk.flag(word, other, self)
