"""Working through a queue: one key for each decision, then on to the next word."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSplitter, QWidget

from explorer.curation.decisions import (
    HYPONYM,
    LINKS,
    NEIGHBOUR,
    SYNONYM,
    Step,
)
from explorer.curation.history import History
from explorer.curation.queues import Item
from explorer.gui.curate.case import Case, can_take_word, gather
from explorer.gui.curate.desk import Desk
from explorer.gui.curate.keys import key_action, key_button, menu_button
from explorer.gui.curate.queue import LIST, QueuePanel
from explorer.gui.curate.verdicts import Verdicts
from explorer.gui.curate.workbench import Workbench
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.layout import column

_QUEUE_WIDTH = 215


class DecideTab(QWidget):
    """Keeps the workbench on the queue's current item, or on one that the user brought."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._desk, self._loader = session, Desk.of(session), Runner(self)
        self.queue, self.bench = QueuePanel(session), Workbench(session)
        self.body = EmptyState(self.bench)
        self.body.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._item: Item | None = None
        self._visiting = self._from_browse = False
        self._gathered: History | None = None
        self.verdicts = Verdicts(session, self.bench, self._in_view)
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
        self.verdicts.finished.connect(self._finish)
        self._loader.failed.connect(self._explain_failure)
        self.queue.loader.busy_changed.connect(self._follow_loading)
        self.queue.loader.failed.connect(self._explain_failure)
        self._desk.reverted.connect(self._go_to_step)

    def _declare_keys(self) -> None:
        bench, queue, verdicts = self.bench, self.queue, self.verdicts
        add = partial(key_action, self)
        accept = add(self.tr("Accept the selected place"), verdicts.accept, "A")
        synonym = add(self.tr("Make it a synonym here"), partial(verdicts.accept, SYNONYM), "S")
        hyponym = add(self.tr("Make it a new synset below"), partial(verdicts.accept, HYPONYM), "H")
        reject = add(self.tr("Reject, with a reason"), verdicts.reject, "R")
        defer = add(self.tr("Defer the word"), verdicts.defer, "D")
        self._need_place = [accept, synonym, hyponym]
        more = [
            add(
                self.tr("Accept, and stay for another sense"),
                partial(verdicts.accept, stay=True),
                "Shift+A",
            ),
            add(self.tr("Make it a synset with no hypernym"), verdicts.accept_as_root),
            add(self.tr("Withdraw the decision"), verdicts.withdraw, "Del"),
            None,
            add(self.tr("Find any place"), bench.search.begin, "/", "Ctrl+F"),
            add(self.tr("Broader places"), bench.climb, "Left"),
            add(self.tr("Narrower places"), bench.descend, "Right"),
            add(self.tr("Back to the suggestions"), self._escape, "Esc"),
            add(self.tr("Evidence for the next reason"), partial(bench.grounds.step, 1), "W"),
            add(self.tr("Show the word in Browse"), self._browse, "B"),
            None,
            add(self.tr("Write the definition"), bench.definition.begin, "E"),
            add(self.tr("Write a note"), bench.note.setFocus, "T"),
            add(self.tr("Link two senses…"), verdicts.link, "L"),
            add(self.tr("Flag a link as wrong…"), verdicts.flag, "F"),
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
        bench.buttons.addWidget(others := menu_button(self.tr("More"), more))
        add("", others.showMenu, "M")

    def focus(self) -> None:
        if self.body.empty:
            self.body.setFocus()
        else:
            self.bench.focus_places()

    def visit(self, word: str, other: str = "", *, from_browse: bool = False) -> None:
        """Take up an item outside the queue. Deciding it leads back to where the user was."""
        self._visiting, self._from_browse = True, from_browse
        self._show(Item(word, other))
        if from_browse:
            self._session.said.emit(self.tr("Esc goes back to Browse."))

    def hideEvent(self, event: QHideEvent) -> None:
        if self._visiting and self._from_browse and not event.spontaneous():
            self._follow_queue(self.queue.list.current)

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

    def _follow_loading(self) -> None:
        if self._item is None:
            self._explain_absence()

    def _end_visit(self) -> None:
        self._visiting = False

    def _show(self, item: Item | None) -> None:
        self.bench.definition.save()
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

    def _explain_failure(self, message: str) -> None:
        self._keep_focus(lambda: self.body.explain("", message))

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
            again = {self.tr("Look again"): queue.load}
            self.body.explain(self.tr("Nothing is waiting here"), text, again | words)

    def _follow_selection(self) -> None:
        for action in self._need_place:
            action.setEnabled(can_take_word(self.bench.row))

    def _in_view(self) -> bool:
        case, item = self.bench.case, self._item
        shown = case is not None and item is not None and case.item[:2] == item[:2]
        return shown and not self._loader.busy and not self.body.empty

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
        if not self._session.project or not self.isVisible() or step.source:
            return
        decisions = self._session.project.history.in_step(step.number)
        last = decisions[-1]
        if last.action not in LINKS and len({decision.subject for decision in decisions}) == 1:
            item = Item(last.subject, last.target if last.action == NEIGHBOUR else "")
            if not self.queue.go_to(item):
                self.visit(*item[:2])

    def _finish(self, item: Item) -> None:
        if self._item and self._item[:2] == item[:2]:
            self._move_on()

    def _move_on(self) -> None:
        if not self._visiting:
            self.queue.advance()
            return
        self._visiting = False
        self._show(self.queue.list.current)
        if self._from_browse:
            self._session.page_requested.emit("browse")
