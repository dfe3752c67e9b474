"""Taking in a colleague's project. Where two people disagree, neither wins by itself."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from explorer.curation import store
from explorer.curation.decisions import (
    ACCEPT,
    APPLIED,
    DEFER,
    HELD,
    KEPT,
    MERGE,
    NOTE,
    PLACES,
    REJECT,
    RESOLVE,
    REVIEW,
    WITHDRAW,
    WORD,
    Decision,
    Proposal,
    Refused,
)
from explorer.curation.draft import Draft
from explorer.curation.history import History, Key
from explorer.curation.project import Project
from explorer.curation.rules import Rules
from explorer.errors import ExplorerError, InputError

if TYPE_CHECKING:
    from explorer.wordnet import Wordnet

MINE, THEIRS, BOTH = CHOICES = "mine", "theirs", "both"


class Intake(NamedTuple):
    """How many decisions took effect, changed nothing, and wait as conflicts."""

    applied: int
    unchanged: int
    conflicts: int


class Conflict(NamedTuple):
    """`mine` are the standing decisions that `theirs` contradicts.

    `obstacle` says why theirs cannot stand as the project is now, such as a cycle.
    """

    theirs: Decision
    mine: list[Decision]
    obstacle: Refused | None

    @property
    def both_can_stand(self) -> bool:
        """A word can have two senses."""
        places = all(d.action in PLACES and d.verdict == ACCEPT for d in (self.theirs, *self.mine))
        return bool(self.mine) and places and self.mine[0].proposal != self.theirs.proposal


def merge(project: Project, other: str | Path, wordnet: Wordnet) -> Intake:
    """Add what `other` has and the project lacks, as one step. `other` is only read."""
    if not Path(other).is_file():
        raise InputError(other, "there is no such project")
    theirs = store.load(Path(other))
    their_decisions = [decision for decision in theirs.shareable() if decision.state == APPLIED]
    latest = {decision[:3]: decision for decision in their_decisions}
    with project.drafting(MERGE, wordnet, Path(other).name) as draft:
        draft.history.wordnets |= theirs.wordnets
        known = {decision.uid for decision in draft.saved.shareable()}
        seen = {decision.uid for decision in their_decisions}
        news: dict[str, list[Decision]] = {APPLIED: [], KEPT: [], HELD: []}
        for decision in their_decisions:
            if decision.uid in known:
                continue
            if decision is not latest[decision[:3]]:
                draft.record(decision, KEPT)
                continue
            mine = draft.saved.standing.get(decision[:3])
            if mine and decision.action == NOTE and mine.uid not in seen:
                _join_notes(draft, mine, decision)
            elif any(rival[:3] not in latest for rival in _rivals(draft.saved, decision)):
                news[HELD].append(decision)
            else:
                news[_fate(mine, decision, seen)].append(decision)
        refused = [refusal.decision for refusal in draft.try_all(news[APPLIED]) if refusal.decision]
        for decision in news[KEPT]:
            draft.record(decision, KEPT)
        for decision in (*news[HELD], *refused):
            draft.record(decision, HELD)
    applied = sum(decision.state == APPLIED for decision in draft.decisions)
    return Intake(applied, len(news[KEPT]), len(news[HELD]) + len(refused))


def _fate(mine: Decision | None, theirs: Decision, seen: set[str]) -> str:
    """What becomes of their latest decision on a proposal. They have `seen` these decisions."""
    if mine is None:
        return KEPT if theirs.verdict == WITHDRAW else APPLIED
    if mine.wording == theirs.wording:
        return KEPT
    follows = mine.uid in seen
    if follows and (mine.author == theirs.author or theirs.action == NOTE):
        return APPLIED
    if _agree(mine, theirs):
        adds = theirs.definition and not mine.definition
        return APPLIED if adds or (follows and theirs.definition == mine.definition) else KEPT
    if theirs.verdict in (DEFER, WITHDRAW) and not follows:
        return KEPT
    return APPLIED if mine.verdict == DEFER else HELD


def _agree(mine: Decision, theirs: Decision) -> bool:
    definitions = {mine.definition, theirs.definition} - {""}
    return mine.verdict == theirs.verdict and (len(definitions) < 2 or mine.verdict != ACCEPT)


def _join_notes(draft: Draft, mine: Decision, theirs: Decision) -> None:
    draft.record(theirs, KEPT)
    if theirs.note not in mine.note:
        both = theirs.note if mine.note in theirs.note else f"{mine.note}\n{theirs.note}"
        draft.record(draft.signed(mine._replace(note=both, author="")))


def _rivals(history: History, theirs: Decision) -> list[Decision]:
    """My other answers to the question of where their word belongs, unless I gave theirs too."""

    def answers(decision: Decision) -> bool:
        placed = decision.action in PLACES and decision.verdict == ACCEPT
        return placed or (decision.action, decision.verdict) == (WORD, REJECT)

    same = history.standing.get(theirs[:3])
    if not answers(theirs) or (same and same.verdict == theirs.verdict):
        return []
    return [d for d in history.about(theirs.subject) if d.subject == theirs.subject and answers(d)]


def conflicts(project: Project, wordnet: Wordnet) -> list[Conflict]:
    """Those of every merge and review that nobody has resolved, the oldest first."""
    history = project.history
    rules = Rules(history, wordnet)
    return [_conflict(history, rules, theirs) for theirs in _held(history)]


def _held(history: History) -> list[Decision]:
    held: dict[tuple[Key, str], Decision] = {}
    for decision in history.decisions:
        if (decision.state != HELD and not held) or decision.step in history.reverted:
            continue
        if decision.state == HELD:
            held[decision[:3], decision.author] = decision
        elif history.step(decision.step).kind in (MERGE, REVIEW, RESOLVE):
            held.pop((decision[:3], decision.author), None)

    def settled(theirs: Decision) -> bool:
        mine = history.standing.get(theirs[:3]) or theirs.proposal.withdraw()
        return mine.wording == theirs.wording

    return [theirs for theirs in held.values() if not settled(theirs)]


def _conflict(history: History, rules: Rules, theirs: Decision) -> Conflict:
    same = history.standing.get(theirs[:3])
    mine = [*([same] if same else []), *_rivals(history, theirs)]
    try:
        rules.check_structure(theirs)
    except Refused as obstacle:
        return Conflict(theirs, mine, obstacle)
    return Conflict(theirs, mine, None)


def resolve(project: Project, ids: str | Iterable[str], keep: str, wordnet: Wordnet) -> None:
    """Settle conflicts, named by `theirs.uid`, as one step. `keep` is mine, theirs or both."""
    if keep not in CHOICES:
        raise ExplorerError(f"Keep one of {', '.join(CHOICES)}, not '{keep}'.")
    with project.drafting(RESOLVE, wordnet) as draft:
        held = {theirs.uid: theirs for theirs in _held(draft.saved)}
        changes: dict[Proposal, Decision] = {}
        for id in [ids] if isinstance(ids, str) else ids:
            if id not in held:
                raise Refused("There is no open conflict “{0}”.", id)
            conflict = _conflict(draft.saved, draft.rules, held[id])
            if keep == BOTH and not conflict.both_can_stand:
                raise Refused("These decisions exclude each other. Keep one of them.")
            draft.record(conflict.theirs, KEPT)
            for change in _resolution(draft, conflict, keep):
                if change is conflict.theirs or change.proposal not in changes:
                    changes[change.proposal] = change
        for refusal in draft.try_all(changes.values()):
            raise refusal


def _resolution(draft: Draft, conflict: Conflict, keep: str) -> list[Decision]:
    theirs = conflict.theirs
    if keep == MINE:
        # Said again, so that the colleague's next merge shows that the disagreement remains.
        again = (mine for mine in conflict.mine if mine.proposal == theirs.proposal)
        return [draft.signed(mine._replace(author="")) for mine in again]
    rivals = (mine.proposal for mine in conflict.mine if keep == THEIRS)
    return [*(draft.signed(rival.withdraw()) for rival in rivals), theirs]
