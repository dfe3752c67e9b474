"""A review sheet: decisions go out as a spreadsheet, and the edits come back as decisions."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from explorer import sheets
from explorer.curation.decisions import (
    ACCEPT,
    ACTIONS,
    DEFER,
    FLAG,
    HYPONYM,
    LINKS,
    NOTE,
    REJECT,
    REVIEW,
    SYNONYM,
    VERDICTS,
    WITHDRAW,
    Decision,
    Proposal,
    Refused,
    labelled,
)
from explorer.curation.draft import Draft
from explorer.curation.merging import Intake
from explorer.curation.project import Project
from explorer.errors import ExplorerError, InputError
from explorer.export import write_tables
from explorer.progress import Progress
from explorer.tables import Table

if TYPE_CHECKING:
    from explorer.wordnet import Wordnet

FORMATS = {".xlsx": "Excel", ".csv": "CSV", ".tsv": "TSV"}

_NEEDED = ("word", "action", "target", "verdict")
_TEXTS = ("reason", "definition", "note")
_OTHERS = ("reviewer", "evidence", "author", "time", "id")
_INSTRUCTIONS = (
    "Set a verdict to accept, reject, defer, flag or withdraw, and edit the reason, definition or "
    "note. To move a word, put another synset's id under target. New rows need no id. Rows that "
    "you leave alone or delete change nothing."
)
_VERDICTS = {verdict: verdict for verdict in VERDICTS} | {
    **dict.fromkeys(("accepted", "yes", "y", "ok", "ja", "j"), ACCEPT),
    **dict.fromkeys(("rejected", "no", "n", "nee"), REJECT),
    **dict.fromkeys(("deferred", "later", "?"), DEFER),
    "flagged": FLAG,
    "withdrawn": WITHDRAW,
}
_NO_REASON = "rejected in review"
_GUARD = re.compile(r"^'(?='*\s*[=+\-@])")  # What keeps a spreadsheet from seeing a formula.
_PROBLEMS_SHOWN = 10

Row = Mapping[str, str]


def write_review(
    project: Project,
    path: str | Path,
    *,
    decisions: Iterable[Decision] | None = None,
    about: Mapping[str, str] | None = None,
    decimal_comma: bool = True,
) -> int:
    """Write the standing decisions, or those given, and return the number of rows.

    One with an empty verdict is a suggestion for the reviewer to decide.
    """
    if Path(path).suffix.lower() not in FORMATS:
        raise ExplorerError(f"End the name of a review sheet in one of {', '.join(FORMATS)}.")
    rows = [
        (
            labelled(d.subject, d.subject_label),
            d.action,
            labelled(d.target, d.target_label),
            *d.wording,
            *("", d.evidence, d.author, d.time, d.uid),
        )
        for d in (project.decisions() if decisions is None else decisions)
    ]
    about = {"Project": project.path.stem, **(about or {})}
    table = Table((*_NEEDED, *_TEXTS, *_OTHERS), rows, "Review", _INSTRUCTIONS, about, "review")
    write_tables(table, path, decimal_comma=decimal_comma)
    return len(rows)


def read_review(
    project: Project,
    path: str | Path,
    wordnet: Wordnet,
    *,
    reviewer: str = "",
    encoding: str = "utf-8",
    progress: Progress | None = None,
) -> Intake:
    """Record a sheet's edits as one step, or none of them if any row is at fault.

    An edit to a decision that has changed since the sheet went out becomes a conflict.
    """
    path, progress = Path(path), progress or Progress()
    data = sheets.read_file(path)
    table = sheets.read_table(
        data, path, _NEEDED, optional=_TEXTS + _OTHERS, empty="", encoding=encoding
    )
    with project.drafting(REVIEW, wordnet, path.name) as draft:
        reading = _Reading(draft, wordnet.base, reviewer, progress)
        progress.stage("Reading the review sheet", table.height)
        for row in table.iter_rows(named=True):
            line = row.pop("line")
            reading.read(line, {name: cell for name, cell in row.items() if cell is not None})
            progress.advance()
        held = reading.record()
        if reading.problems:
            (line, first), *others = sorted(reading.problems)
            lines = [first, *(f"line {at}: {cause}" for at, cause in others[:_PROBLEMS_SHOWN])]
            lines += [f"and {len(others) - _PROBLEMS_SHOWN} more"] * (len(others) > _PROBLEMS_SHOWN)
            raise InputError(path, "\n".join([*lines, "Nothing was recorded."]), line)
    return Intake(len(reading.edits) - held, table.height - len(reading.edits), held)


class _Reading:
    """Compares each row with the decision as it went out, so only edits count."""

    def __init__(self, draft: Draft, base: Wordnet, reviewer: str, progress: Progress) -> None:
        self._draft, self._base, self._reviewer, self._progress = draft, base, reviewer, progress
        self._sent = {decision.uid: decision for decision in draft.saved.decisions}
        self._stayed: set[Proposal] = set()
        self._first_rows: dict[str, tuple[int, Decision]] = {}
        self._moved: dict[Proposal, tuple[int, Decision, Decision]] = {}
        self.edits: dict[Proposal, tuple[int, Decision, Decision | None]] = {}
        self.problems: list[tuple[int, str]] = []
        saved = draft.saved
        self._last_taken = {
            (decision[:3], decision.wording): decision.step
            for decision in saved.decisions
            if saved.step(decision.step).kind == REVIEW and decision.step not in saved.reverted
        }

    def read(self, line: int, row: Row) -> None:
        try:
            self._read(line, row)
        except Refused as problem:
            self.problems.append((line, str(problem)))

    def _read(self, line: int, row: Row) -> None:
        sent = self._sent.get(row.get("id", "").lower())
        if not row["verdict"]:
            if sent or any(map(row.get, _TEXTS)):
                self._progress.warn(f"Line {line} has no verdict, so it was left out.")
            return
        proposal = self._proposal(row, sent)
        verdict = _VERDICTS.get(row["verdict"].casefold().rstrip(".!"))
        if verdict is None:
            raise Refused(
                "“{0}” is no verdict. Choose from {1}.", row["verdict"], ", ".join(VERDICTS)
            )
        # A column that was deleted says nothing, unlike a cell that was emptied.
        before = sent or self._draft.saved.standing.get(proposal) or proposal.withdraw()
        was = {name: getattr(before, name) for name in _TEXTS}
        reason, definition, note = (_text(row.get(name, was[name]), was[name]) for name in _TEXTS)
        if sent and sent.verdict != verdict and reason == sent.reason:
            reason = ""  # It was the reason for the other verdict.
        if sent and sent.action != proposal.action and definition == sent.definition:
            definition = ""
        reason = reason or (_NO_REASON if verdict == REJECT else "")
        author, evidence = row.get("reviewer") or self._reviewer, row.get("evidence", "")
        edit = Decision(*proposal, verdict, reason, definition, note, evidence, author).tidied()
        if sent and sent.proposal != proposal:
            self._moved[sent.proposal] = line, edit._replace(**sent.proposal._asdict()), sent
            sent, edit = None, edit._replace(evidence="")
        if sent:  # Also a copy of the row that was left alone has a say.
            _require_agreement(edit, *self._first_rows.setdefault(sent.uid, (line, edit)))
        self._stayed.add(proposal)
        self._add(line, edit, sent)

    def _add(self, line: int, edit: Decision, sent: Decision | None) -> None:
        proposal = edit.proposal
        if edit.verdict == WITHDRAW:
            edit = proposal.withdraw()._replace(author=edit.author)
        standing = self._draft.saved.standing.get(proposal) or proposal.withdraw()
        if edit.wording in (standing.wording, sent and sent.wording):
            return
        if sent and self._last_taken.get((proposal, edit.wording), 0) > sent.step:
            return  # This sheet has been read before.
        earlier, other, _ = self.edits.setdefault(proposal, (line, edit, sent))
        _require_agreement(edit, earlier, other)

    def _proposal(self, row: Row, sent: Decision | None) -> Proposal:
        action = re.sub(r"co[ _–]?h", "co-h", row["action"].casefold())
        if action not in ACTIONS or action == NOTE:
            raise Refused(
                "“{0}” is no action. Choose from {1}.", row["action"], ", ".join(ACTIONS[:-1])
            )
        subject = _text(row["word"], sent.subject if sent else "")
        target = _text(row["target"], sent.target if sent else "")
        if action in LINKS:
            subject = self._synset(subject, sent)
        if action in (*LINKS, SYNONYM, HYPONYM):
            target = self._synset(target, sent)
        return Proposal(action, subject, target).canonical()

    def _synset(self, cell: str, sent: Decision | None) -> str:
        """The id in "hond, joekel [02084071-n]", a bare id, or a word's only sense."""
        history, rules = self._draft.saved, self._draft.rules
        if "[" in cell and cell.endswith("]"):
            words, _, id = map(str.strip, cell[:-1].rpartition("["))
            labels = [rules.label(id)]
            if sent and id in sent[1:3]:
                labels.append(sent.subject_label if id == sent.subject else sent.target_label)
            named = {word for label in labels for word in label.casefold().split(", ")} - {"…"}
            if words and labels != [id] and named.isdisjoint(words.casefold().split(", ")):
                raise Refused(
                    "{0} is “{1}”, not “{2}”. Give only the id, or only the word.",
                    id,
                    labels[0],
                    words,
                )
            return id
        if not cell or cell in history.created or self._base.has_synset(cell):
            return cell
        senses = self._base.senses(self._base.find(cell) or cell)
        senses += [place.created or place.target for place in rules.places(cell)]
        if len(senses) > 1:
            choices = "; ".join(labelled(id, rules.label(id)) for id in senses)
            raise Refused("“{0}” has several senses. Give one of: {1}.", cell, choices)
        return senses[0] if senses else cell

    def record(self) -> int:
        """Put the edits in the draft, and return how many of them are conflicts."""
        draft = self._draft
        for proposal, (line, edit, origin) in self._moved.items():
            if proposal not in self._stayed:  # Otherwise the row was copied, not moved.
                self._add(line, edit._replace(verdict=WITHDRAW), origin)
        fresh: list[Decision] = []
        held: list[Decision] = []
        for proposal, (_, edit, sent) in self.edits.items():
            now = draft.saved.standing.get(proposal)
            unchanged = (now and now.wording) == (sent and sent.wording)
            open_question = not sent and now and now.verdict == DEFER
            (fresh if unchanged or open_question else held).append(draft.signed(edit))
        fresh.sort(key=lambda decision: decision.verdict == ACCEPT)  # Make room first.
        refusals = draft.try_all(fresh, new=True)
        for decision in held:
            try:
                draft.hold(decision)
            except Refused as refusal:
                refusal.decision = decision
                refusals.append(refusal)
        self.problems += [
            (self.edits[r.decision.proposal][0], str(r)) for r in refusals if r.decision
        ]
        return len(held)


def _require_agreement(edit: Decision, line: int, earlier: Decision) -> None:
    if earlier.wording != edit.wording:
        raise Refused("Line {0} says something else about the same thing.", line)


def _text(cell: str, sent: str) -> str:
    """What was sent if a spreadsheet has only changed the spacing, and else the new text."""
    text = _GUARD.sub("", cell)
    return sent if sent.split() in (cell.split(), text.split()) else text
