"""The window's one writer to the project: nothing asked of it is cancelled or reordered."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMessageBox, QWidget

from explorer.curation.decisions import NEIGHBOUR, NOTE, Decision, Proposal, Step
from explorer.errors import ExplorerError
from explorer.gui.curate import wording
from explorer.gui.curate.rejecting import ReasonMenu
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets.labels import literal, tooltip
lazy from explorer.gui.curate.flagging import FlagDialog

if TYPE_CHECKING:
    from explorer.curation.project import Project
    from explorer.wordnet import Wordnet

Failed = Callable[[ExplorerError], object]

_MS_BETWEEN_LOOKS = 2000
_LONGEST_CAPTION = 70


class Desk(QObject):
    """Callbacks and `changed` come only after the change is on disk."""

    changed = Signal()
    reverted = Signal(object)  # The Step that was undone or redone.
    noted = Signal()
    closing = Signal()  # The last moment to hand in what has been typed.

    @classmethod
    def of(cls, session: Session) -> Desk:
        return session.findChild(cls) or cls(session)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._writer = ThreadPoolExecutor(1, "project")
        self._waiting: dict[Future[Any], bool] = {}
        self._unsaved_notes: dict[tuple[str, str], str] = {}
        self._trouble = ""
        self.undo_action = self._action(QKeySequence.StandardKey.Undo, undo=True)
        self.redo_action = self._action(QKeySequence.StandardKey.Redo, undo=False)
        self._watcher, self._clock = Runner(self), QTimer(self, interval=_MS_BETWEEN_LOOKS)
        self._clock.timeout.connect(self.look_again)
        session.project_changing.connect(self._finish)
        session.project_changed.connect(self._begin)
        self.changed.connect(self._describe_steps)
        self._begin()

    @property
    def deciding(self) -> bool:
        """Whether anything but a note is on its way to the disk."""
        return any(self._waiting.values())

    def write[T](
        self,
        work: Callable[[Project, Wordnet], T],
        done: Callable[[T], object] = lambda result: None,
        failed: Failed | None = None,
        *,
        decides: bool = True,
    ) -> None:
        """Call `work(project, wordnet)` after all earlier work, off the GUI thread."""
        project, fail = self._session.project, failed or self.complain
        if project is None:
            fail(ExplorerError(self.tr("No project is open, so nothing was saved.")))
            return
        before = project.history
        future = self._writer.submit(work, project, self._session.thesaurus.wordnet.base)
        self._waiting[future] = decides

        def finish(call: Callable[[Any], object], value: object) -> None:
            if project is self._session.project:
                call(value)
                self._announce(project, before.steps[-1:])

        def release(busy: bool) -> None:
            del self._waiting[future]
            runner.deleteLater()

        runner = Runner(self)  # It only waits, so cancelling it cannot lose the change.
        runner.run(
            lambda progress: future.result(),
            lambda result: finish(done, result),
            lambda error: finish(fail, error),
        )
        runner.busy_changed.connect(release)

    def _announce(self, project: Project, last_known: list[Step]) -> None:
        news = project.history.steps[last_known[0].number if last_known else 0 :]
        if any(step.kind != NOTE for step in news):
            self._session.project_edited()
            self.changed.emit()
        if news:
            self.noted.emit()

    def complain(self, error: ExplorerError) -> None:
        self._session.complained.emit(wording.failure(error))

    def decide(
        self,
        decisions: Iterable[Decision],
        done: Callable[[], object] = lambda: None,
        failed: Failed | None = None,
    ) -> None:
        def confirm(recorded: list[Decision]) -> None:
            if recorded and (project := self._session.project):
                self._session.said.emit(wording.step(project.history, recorded[0].step))
            done()

        decisions = list(decisions)
        self.write(lambda project, wordnet: project.decide(decisions, wordnet), confirm, failed)

    # For Browse

    def reject_neighbour(
        self, word: str, neighbour: str, parent: QWidget, position: QPoint, evidence: str = ""
    ) -> None:
        """Ask for the reason, then keep the neighbour away."""
        menu = ReasonMenu(parent, lambda d: self.decide([d._replace(evidence=evidence)]))
        menu.offer_pair(Proposal(NEIGHBOUR, word, neighbour), suspects=[neighbour])
        menu.popup(position)

    def restore_neighbour(self, word: str, neighbour: str) -> None:
        if (project := self._session.project) and (found := project.rejection(word, neighbour)):
            self.decide([found.proposal.withdraw()])

    def flag(self, word: str, other: str, parent: QWidget) -> None:
        """Ask which of the wordnet's links between two words, or of one, is wrong."""
        FlagDialog(parent, self._session, word, other).open()

    # Notes

    def note(self, word: str, other: str) -> str:
        project = self._session.project
        return self._unsaved_notes.get((word, other), project.note(word, other) if project else "")

    def save_note(self, word: str, other: str, text: str) -> None:
        """A note that cannot be saved is kept, and tried again when the project closes."""
        self._unsaved_notes[word, other] = text

        def forget(_: None) -> None:
            if self._unsaved_notes.get((word, other)) == text:
                del self._unsaved_notes[word, other]

        self.write(
            lambda project, wordnet: project.set_note(word, text, other), forget, decides=False
        )

    # Undo and redo

    def _action(self, keys: QKeySequence.StandardKey, *, undo: bool) -> QAction:
        action = QAction(self, autoRepeat=False)
        action.setShortcuts(keys)
        action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        action.setIconText(self.tr("Undo") if undo else self.tr("Redo"))
        action.triggered.connect(lambda: self.undo() if undo else self.redo())
        return action

    def undo(self, step: int | None = None) -> None:
        def work(project: Project, wordnet: Wordnet) -> Step:
            # What this window knows as last, not what another window has added since.
            return project.undo(
                wordnet, step=step or next(reversed(project.history.undoable), None)
            )

        self.write(work, lambda undone: self._tell(self.tr("Undone – {0}"), undone))

    def redo(self) -> None:
        self.write(
            lambda project, wordnet: project.redo(wordnet),
            lambda redone: self._tell(self.tr("Redone – {0}"), redone),
        )

    def _tell(self, phrase: str, step: Step) -> None:
        if project := self._session.project:
            self._session.said.emit(phrase.format(wording.step(project.history, step.number)))
            self.reverted.emit(step)

    def _describe_steps(self) -> None:
        history = self._session.project.history if self._session.project else None
        for action, steps in (
            (self.undo_action, history.undoable if history else []),
            (self.redo_action, history.redoable if history else []),
        ):
            text = action.iconText()
            if history and steps:
                text += f" – {wording.step(history, steps[-1])}"
            action.setEnabled(bool(steps))
            action.setText(literal(text[:_LONGEST_CAPTION] + "…" * (len(text) > _LONGEST_CAPTION)))
            action.setToolTip(tooltip(text))

    # The project's coming and going

    def set_author(self, name: str) -> None:
        self._session.state.set("curate/author", name)
        if self._session.project and name:
            self._session.project.author = name

    def _begin(self) -> None:
        self.set_author(self._session.state.get("curate/author", ""))
        self._trouble = ""
        self._clock.start()
        self.changed.emit()
        self.noted.emit()

    def look_again(self) -> None:
        """Take in what another window has decided."""
        if not (project := self._session.project) or self._waiting or self._watcher.busy:
            return
        last_known = project.history.steps[-1:]

        def seen(_: bool) -> None:
            self._trouble = ""
            self._announce(project, last_known)

        def trouble(error: ExplorerError) -> None:
            if str(error) != self._trouble:
                self._trouble = str(error)
                self.complain(error)

        self._watcher.run(lambda progress: project.refresh(), seen, trouble)

    def _finish(self) -> None:
        self._clock.stop()
        self._watcher.cancel()
        self.closing.emit()
        failures = [error for future in wait(self._waiting).done if (error := future.exception())]
        project, notes, self._unsaved_notes = self._session.project, self._unsaved_notes, {}
        for (word, other), text in list(notes.items()):
            with suppress(ExplorerError):
                if project and project.note(word, other) != text:
                    project.set_note(word, text, other)
                del notes[word, other]
        if failures or notes:
            lines = [f"{', '.join(filter(None, words))}: {text}" for words, text in notes.items()]
            self._warn_of_loss([*dict.fromkeys(map(str, failures)), *lines])

    def _warn_of_loss(self, lines: list[str]) -> None:
        heading = self.tr("This could not be saved in the project. Copy what you want to keep.")
        box = QMessageBox(QMessageBox.Icon.Warning, self.tr("Not saved"), heading)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText("\n\n".join([heading, *lines]))
        box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        box.exec()
