"""A lexicographer's decisions, in one file that outlives any index."""

import getpass
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self

from explorer import folders
from explorer.curation import backups, store
from explorer.curation.decisions import (
    ACCEPT,
    DECIDE,
    NEIGHBOUR,
    NOTE,
    PARSER_ERROR,
    REDO,
    REJECT,
    UNDO,
    WORD,
    Decision,
    Proposal,
    Refused,
    Step,
    tidy,
)
from explorer.curation.draft import Draft
from explorer.curation.history import History, without_collector
from explorer.errors import ExplorerError, StorageError
from explorer.files import replacing
lazy from explorer.curation.fitting import fit

if TYPE_CHECKING:
    from explorer.curation.fitting import Fit
    from explorer.wordnet import Wordnet

SUFFIX = ".thesaurus"
SECONDS_BETWEEN_BACKUPS = 300


def default_project() -> Path:
    """Decisions always have a home, so nobody has to make a project before deciding."""
    return folders.data() / f"My project{SUFFIX}"


def default_author() -> str:
    try:
        return getpass.getuser()
    except OSError, KeyError, ImportError:
        return "unknown"


class Project:
    """Threads and processes can share a project.

    Reading answers from memory and never waits. A method that writes returns only when the change
    is on disk; if it raises, nothing has changed. `backup_error` says why the last backup failed.
    """

    def __init__(self, path: Path, history: History, author: str) -> None:
        self.path, self.history, self.author = path, history, author
        self.backup_error = ""
        self._writing, self._fitting = threading.RLock(), threading.Lock()
        self._backup, self._backup_due = threading.Thread(), 0.0
        self._last_written = self._backed_up = 0  # Numbers of steps.
        self._fitted: tuple[object, Wordnet, Fit, Wordnet] | None = None

    @classmethod
    def open(cls, path: str | Path | None = None, *, author: str = "", create: bool = True) -> Self:
        """None is the project that the window starts with."""
        path, create = (Path(path).absolute(), create) if path else (default_project(), True)
        try:
            if store.is_blank(path):
                # An empty file where a project should be, or used to be, has been cut short.
                if path.exists() and (not create or backups.backups_of(path)):
                    raise store.DamagedProject(path)
                if not create:
                    raise StorageError(f"There is no project {path}.")
                store.create(path)
            return cls(path, store.load(path), tidy(author) or default_author())
        except store.DamagedProject as error:
            raise store.DamagedProject(path, _advice(path)) from error
        except OSError as error:
            raise StorageError(f"Cannot open {path}: {error.strerror}.") from error

    def close(self) -> None:
        """Back up what was decided since the last backup. The decisions themselves are saved."""
        with self._writing:
            if self._backup.is_alive():
                self._backup.join()
            if self._last_written > self._backed_up:
                with suppress(StorageError):
                    self.refresh()
                self._back_up()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def writable(self) -> bool:
        return store.is_writable(self.path)

    def refresh(self) -> bool:
        """Take in what other windows have decided. True if there was anything."""
        with self._writing, store.connect(self.path, "Cannot read") as db:
            db.execute("BEGIN")
            known, self.history = self.history, store.catch_up(db, self.path, self.history)
            return known is not self.history

    def save_copy(self, path: str | Path) -> None:
        """Write the whole history to a new project. It never replaces a file."""
        if Path(path).exists():
            raise StorageError(
                f"{path} exists already, and may hold decisions. Choose another name."
            )
        with suppress(StorageError):  # A copy is the way out when the file itself is lost.
            self.refresh()
        with replacing(Path(path)) as scratch:
            store.write(self.history, scratch)

    # Reading

    def decision(self, proposal: Proposal) -> Decision | None:
        """The decision that stands on this proposal."""
        return self.history.standing.get(proposal.canonical())

    def decisions(self, name: str | None = None) -> list[Decision]:
        """All standing decisions, or those on a word or on a synset's links, without the notes."""
        history = self.history
        found = history.standing.values() if name is None else history.about(name)
        return [decision for decision in found if decision.action != NOTE]

    def rejected(self, word: str) -> set[str]:
        """The words to leave out of the neighbours of `word`: its rejections, and parser errors."""
        history = self.history
        pairs = (d for d in history.about(word) if (d.action, d.verdict) == (NEIGHBOUR, REJECT))
        return ({name for pair in pairs for name in pair[1:3]} | history.parser_errors) - {word}

    def rejection(self, word: str, neighbour: str) -> Decision | None:
        """The decision that put `neighbour` in `rejected(word)`."""
        if neighbour in self.history.parser_errors:
            return self.decision(Proposal(WORD, neighbour))
        decision = self.decision(Proposal(NEIGHBOUR, word, neighbour))
        return decision if decision and decision.verdict == REJECT else None

    def note(self, word: str, other: str = "") -> str:
        """The note on a word, or on a pair of words."""
        decision = self.decision(Proposal(NOTE, word, other))
        return decision.note if decision else ""

    def fit(self, wordnet: Wordnet) -> Fit:
        """What the project adds to this wordnet, and what belongs to another."""
        return self._fit(wordnet.base)[0]

    def misfit(self, wordnet: Wordnet) -> str:
        """A warning if some additions belong to another wordnet, or else nothing."""
        foreign = self.history.wordnets.keys() - {wordnet.base.id}
        return self.fit(wordnet).warning if foreign else ""

    def extend(self, wordnet: Wordnet) -> Wordnet:
        """The wordnet with the accepted additions; the same object until those change."""
        return self._fit(wordnet.base)[1]

    def _fit(self, base: Wordnet) -> tuple[Fit, Wordnet]:
        with self._fitting:
            history, fitted = self.history, self._fitted
            if fitted is None or fitted[0] is not history.last_addition or fitted[1] is not base:
                with without_collector():
                    found = fit(history, base)
                    extended = base.extended(found.additions)
                self._fitted = fitted = (history.last_addition, base, found, extended)
            return fitted[2:]

    # Writing

    def decide(
        self, decisions: Decision | Iterable[Decision], wordnet: Wordnet | None = None
    ) -> list[Decision]:
        """Record decisions as one step, or raise `Refused` and record none.

        `wordnet` is needed when they name synsets. A verdict that is given again keeps the reason,
        definition and note that it leaves empty.
        """
        decisions = [decisions] if isinstance(decisions, Decision) else decisions
        with self.drafting(DECIDE, wordnet) as draft:
            draft.decide([_completed(decision, draft.saved) for decision in decisions])
        return draft.decisions

    def amend(self, proposal: Proposal, wordnet: Wordnet | None = None, **texts: str) -> None:
        """Change or clear the `reason`, `definition` or `note` of a standing decision."""
        with self.drafting(DECIDE, wordnet) as draft:
            if not (standing := draft.saved.standing.get(proposal.canonical())):
                raise Refused("Nothing has been decided on this, so there is nothing to change.")
            amended = standing._replace(author="", **texts).tidied()  # type: ignore[arg-type]
            if amended.wording != standing.wording:
                draft.decide([amended])

    def reject_neighbour(
        self, word: str, neighbour: str, reason: str, *, evidence: str = ""
    ) -> None:
        """Keep two words out of each other's lists, or a `PARSER_ERROR` out of every list."""
        whole = reason.casefold() == PARSER_ERROR
        proposal = Proposal(WORD, neighbour) if whole else Proposal(NEIGHBOUR, word, neighbour)
        self.decide(proposal.reject(reason, evidence=evidence))

    def set_note(self, word: str, text: str, other: str = "") -> None:
        proposal, text = Proposal(NOTE, word, other).canonical(), tidy(text)
        with self.drafting(NOTE) as draft:
            if text != self.note(word, other):
                draft.decide(
                    [Decision(*proposal, ACCEPT, note=text) if text else proposal.withdraw()]
                )

    def undo(self, wordnet: Wordnet | None = None, *, step: int | None = None) -> Step:
        """Take back the last step, or an earlier one, and return it. The history keeps both."""
        with self.drafting(UNDO, wordnet) as draft:
            undoable = draft.saved.undoable
            if not undoable or (step is not None and step not in undoable):
                raise Refused("There is nothing to undo." if step is None else _NOT_UNDOABLE)
            return _revert(draft, step or undoable[-1])

    def redo(self, wordnet: Wordnet | None = None) -> Step:
        with self.drafting(REDO, wordnet) as draft:
            if not draft.saved.redoable:
                raise Refused("There is nothing to redo.")
            return _revert(draft, draft.saved.redoable[-1])

    @contextmanager
    def drafting(
        self, kind: str, wordnet: Wordnet | None = None, source: str = ""
    ) -> Iterator[Draft]:
        """Lock the file, and save what the block puts in the draft unless it raises."""
        with self._writing:
            with store.connect(self.path, "Nothing was saved to") as db:
                db.execute("BEGIN IMMEDIATE")
                self.history = store.catch_up(db, self.path, self.history)
                step = Step(0, kind, tidy(self.author), "", source=tidy(source))
                draft = Draft(self.history, step, wordnet)
                yield draft
                if not draft.finish():
                    return
                store.append(db, draft.saved, draft.history)
                db.execute("COMMIT")
            self.history, self._last_written = draft.history, len(draft.history.steps)
            if time.monotonic() >= self._backup_due and not self._backup.is_alive():
                self._backup_due = time.monotonic() + SECONDS_BETWEEN_BACKUPS
                self._backup = threading.Thread(target=self._back_up, name="backup", daemon=False)
                self._backup.start()

    def _back_up(self) -> None:
        """A backup that fails must not look like a decision that failed."""
        history = self.history
        try:
            backups.back_up(self.path, history)
        except ExplorerError as error:
            self.backup_error = str(error)
        else:
            self.backup_error, self._backed_up = "", len(history.steps)


_NOT_UNDOABLE = "That step has been undone already, or is itself an undo, a redo or a note."


def _revert(draft: Draft, number: int) -> Step:
    draft.step = draft.step._replace(reverts=number)
    draft.revert(number)
    return draft.saved.step(number)


def _completed(decision: Decision, history: History) -> Decision:
    standing = history.standing.get(decision.proposal.canonical())
    if standing is None or standing.verdict != decision.verdict:
        return decision
    return decision._replace(
        reason=decision.reason or standing.reason,
        definition=decision.definition or standing.definition,
        note=decision.note or standing.note,
        evidence=decision.evidence or standing.evidence,
    )


def _advice(path: Path) -> str:
    if not (found := backups.backups_of(path)):
        return "It has not been changed, and there is no backup of it on this computer."
    when = f"{found[0].time.astimezone():%Y-%m-%d %H:%M}"
    return (
        f"It has not been changed. There is a backup of {when}: "
        "restore it on the Curate page, or with the command 'project restore'."
    )
