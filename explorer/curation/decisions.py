"""What can be proposed, and what a lexicographer can say about it."""

import re
import unicodedata
from typing import NamedTuple

from explorer.errors import ExplorerError

# A word and a synset: it joins the synset, gets a new one under it, or gets one with no mother.
SYNONYM, HYPONYM, SYNSET = PLACES = "synonym", "hyponym", "synset"
# Two synsets. With `hypernym` the target is the mother.
HYPERNYM, CO_HYPONYM, ANTONYM = LINKS = "hypernym", "co-hyponym", "antonym"
# Two words as each other's neighbours, a word as a whole, and a note on a word or on two.
NEIGHBOUR, WORD, NOTE = "neighbour", "word", "note"
ACTIONS = (*PLACES, *LINKS, NEIGHBOUR, WORD, NOTE)

ACCEPT, REJECT, DEFER, FLAG, WITHDRAW = VERDICTS = "accept", "reject", "defer", "flag", "withdraw"

# A reason is free text, but a word rejected for this one is nobody's neighbour.
PARSER_ERROR = "parser error"
# These reject a place, but not the other action at the same synset.
TOO_BROAD, TOO_NARROW = "too broad", "too narrow"

# What became of a decision when it was recorded. Only a colleague's can be other than applied.
APPLIED, HELD, KEPT = "applied", "held", "kept"

MAX_WORD, MAX_TEXT = 200, 30_000

_SYMMETRIC = (CO_HYPONYM, ANTONYM, NEIGHBOUR, NOTE)
_NOT_TEXT = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufeff\ufffe\uffff]")


class Proposal(NamedTuple):
    """What a decision is about: `Proposal("hyponym", "labradoodle", "02084071-n")`."""

    action: str
    subject: str
    target: str = ""

    def canonical(self) -> Proposal:
        """The one spelling under which it is recorded."""
        subject, target = (" ".join(tidy(name).split()) for name in self[1:])
        if self.action in _SYMMETRIC and target and target < subject:
            subject, target = target, subject
        return Proposal(self.action, subject, target)

    @property
    def synsets(self) -> tuple[str, ...]:
        if self.action in LINKS:
            return self.subject, self.target
        return (self.target,) if self.action in (SYNONYM, HYPONYM) else ()

    def accept(self, *, definition: str = "", note: str = "", evidence: str = "") -> Decision:
        return Decision(*self, ACCEPT, "", definition, note, evidence)

    def reject(self, reason: str, *, note: str = "", evidence: str = "") -> Decision:
        return Decision(*self, REJECT, reason, "", note, evidence)

    def defer(self, *, note: str = "", evidence: str = "") -> Decision:
        return Decision(*self, DEFER, "", "", note, evidence)

    def flag(self, reason: str = "", *, note: str = "", evidence: str = "") -> Decision:
        """Say that the wordnet itself is wrong to hold this."""
        return Decision(*self, FLAG, reason, "", note, evidence)

    def withdraw(self) -> Decision:
        """Take back whatever was decided."""
        return Decision(*self, WITHDRAW)


class Decision(NamedTuple):
    """A verdict on a proposal. The project fills in the fields from `author` on.

    The labels are the words that the synsets had at the time, and `created` is the id of the
    synset that an accepted `hyponym` or `synset` makes. `uid` stays the same in every project
    that the decision reaches, while `step` and `state` belong to one project.
    """

    action: str
    subject: str
    target: str
    verdict: str
    reason: str = ""
    definition: str = ""
    note: str = ""
    evidence: str = ""
    author: str = ""
    time: str = ""
    subject_label: str = ""
    target_label: str = ""
    created: str = ""
    wordnet: str = ""
    uid: str = ""
    step: int = 0
    state: str = APPLIED

    @property
    def proposal(self) -> Proposal:
        return Proposal(self.action, self.subject, self.target)

    @property
    def wording(self) -> tuple[str, str, str, str]:
        """All that a person can edit."""
        return self.verdict, self.reason, self.definition, self.note

    def tidied(self) -> Decision:
        action, subject, target = self.proposal.canonical()
        return self._replace(
            action=action,
            subject=subject,
            target=target,
            reason=" ".join(tidy(self.reason).split()),
            definition=" ".join(tidy(self.definition).split()),
            note=tidy(self.note),
            evidence=tidy(self.evidence)[:MAX_TEXT],
            author=" ".join(tidy(self.author).split()),
        )


# The kinds of step. A step is what one Undo takes back.
DECIDE, MERGE, REVIEW, RESOLVE, SALVAGE = "decide", "merge", "review", "resolve", "salvage"
UNDO, REDO = "undo", "redo"


class Step(NamedTuple):
    """Decisions that were recorded together.

    `reverts` is the step that an undo or redo is about, `source` names a merged or reviewed file,
    and `size` counts the decisions.
    """

    number: int
    kind: str
    author: str
    time: str
    reverts: int = 0
    source: str = ""
    size: int = 0


class Refused(ExplorerError):
    """A decision that would harm the wordnet or say nothing new. Nothing was recorded.

    `phrase` and `values` are apart so that the window can translate it. `cycle` has the labels of
    the synsets round a cycle, the first one again at the end.
    """

    def __init__(self, phrase: str, *values: object, cycle: tuple[str, ...] = ()) -> None:
        super().__init__(phrase.format(*values))
        self.phrase, self.values, self.cycle = phrase, values, cycle
        self.decision: Decision | None = None


def labelled(name: str, label: str) -> str:
    """A synset as "hond, joekel [02084071-n]". A word has no label, and stays as it is."""
    return f"{label} [{name}]" if label else name


def tidy(text: str) -> str:
    """Composed accents, plain line ends, and nothing that XML or a spreadsheet cannot hold."""
    text = _NOT_TEXT.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n"))
    return unicodedata.normalize("NFC", text).strip()
