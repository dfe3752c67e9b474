"""One step in the making. Nobody else sees it until all of it is on disk."""

import hashlib
import secrets
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from explorer.curation.decisions import (
    ACCEPT,
    APPLIED,
    HELD,
    HYPONYM,
    LINKS,
    PLACES,
    SYNONYM,
    SYNSET,
    WITHDRAW,
    WORD,
    Decision,
    Proposal,
    Refused,
    Step,
)
from explorer.curation.history import NEW_SYNSET_PREFIX, Edition, History, Key
from explorer.curation.rules import Rules, check_form

if TYPE_CHECKING:
    from explorer.wordnet import Wordnet


def new_uid() -> str:
    """The letter keeps a spreadsheet from taking it for a number."""
    return f"d{secrets.token_hex(8)}"


def new_synset_id(proposal: Proposal) -> str:
    """The same in every project, so that colleagues who decide alike make one synset."""
    digest = hashlib.sha256(f"{proposal.subject}\0{proposal.target}".encode()).hexdigest()
    return f"{NEW_SYNSET_PREFIX}{digest[:12]}-n"


class Draft:
    """`saved` is the project as it was, and `history` the same with this step so far."""

    def __init__(self, saved: History, step: Step, wordnet: Wordnet | None) -> None:
        self.saved, self.history = saved, saved.copy()
        time = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
        self.step = step._replace(number=len(saved.steps) + 1, time=time)
        self.rules = Rules(self.history, wordnet)
        self._base = wordnet.base if wordnet is not None else None

    @property
    def decisions(self) -> list[Decision]:
        return self.history.decisions[len(self.saved.decisions) :]

    def finish(self) -> bool:
        """Add the step to `history`, unless it did nothing."""
        if acted := bool(self.decisions or self.step.reverts):
            self.history.add_steps([self.step._replace(size=len(self.decisions))])
        return acted

    def decide(self, decisions: Iterable[Decision]) -> None:
        """Add new decisions, or raise `Refused` for the first one that cannot stand."""
        for refusal in self.try_all(map(self.signed, decisions), new=True):
            raise refusal

    def signed(self, decision: Decision) -> Decision:
        """The decision with its author, time and identity."""
        decision = decision.tidied()
        proposal = decision.proposal
        creates = decision.verdict == ACCEPT and decision.action in (HYPONYM, SYNSET)
        return decision._replace(
            author=decision.author or self.step.author,
            time=self.step.time,
            created=new_synset_id(proposal) if creates else "",
            wordnet="",
            uid=new_uid(),
        )

    def try_all(self, decisions: Iterable[Decision], *, new: bool = False) -> list[Refused]:
        """Apply what the rules allow, in whatever order makes most of it possible."""
        waiting = list(decisions)
        while True:
            refusals, refused = [], []
            for decision in waiting:
                try:
                    self._apply(decision, new)
                except Refused as refusal:
                    refusal.decision = decision
                    refusals.append(refusal)
                    refused.append(decision)
            if len(refused) in (0, len(waiting)):
                return refusals
            waiting = refused[::-1]  # What must go before its turn is usually a whole chain.

    def record(self, decision: Decision, state: str = APPLIED) -> None:
        self.history.add([decision._replace(step=self.step.number, state=state)])

    def hold(self, decision: Decision) -> None:
        """Keep a new decision that contradicts the project as a conflict."""
        check_form(decision)
        self.record(self._labelled(decision), HELD)

    def _apply(self, decision: Decision, new: bool) -> None:
        if new:
            self.rules.check_new(decision)
        outdated = self._outdated_by(decision) if new else []
        for each in (*outdated, decision):
            self.rules.check_structure(each)
        for each in outdated:
            self.record(self._labelled(each))
        self.record(decision if decision.wordnet else self._labelled(decision))

    def _outdated_by(self, decision: Decision) -> list[Decision]:
        """A place ends the word's deferral or rejection, and the other action at that synset."""
        if decision.verdict != ACCEPT or decision.action not in PLACES:
            return []
        keys = [Proposal(WORD, decision.subject)]
        keys += [
            place.proposal
            for place in self.history.accepted(decision.subject, SYNONYM, HYPONYM)
            if place.target == decision.target and place.action != decision.action
        ]
        return [
            self.signed(key.withdraw()._replace(author=decision.author))
            for key in keys
            if key in self.history.standing
        ]

    def _labelled(self, decision: Decision) -> Decision:
        """With its wordnet, and the words that its synsets have there."""
        standing = self.history.standing.get(decision[:3])
        if standing and decision.verdict in (WITHDRAW, standing.verdict):
            return decision._replace(
                subject_label=standing.subject_label,
                target_label=standing.target_label,
                wordnet=standing.wordnet,
            )
        if not (base := self._base) or decision.action not in (*PLACES, *LINKS):
            return decision
        self.history.wordnets[base.id] = Edition(base.id, base.name, base.language)
        return decision._replace(
            subject_label=self.rules.label(decision.subject) if decision.action in LINKS else "",
            target_label=self.rules.label(decision.target),
            wordnet=base.id,
        )

    def revert(self, number: int) -> None:
        """Put back what stood before a step was last done or undone, except where changed since."""
        saved = self.saved
        last = next(s.number for s in reversed(saved.steps) if number in (s.number, s.reverts))
        left = {d[:3]: d for d in saved.in_step(last) if d.state == APPLIED}
        before: dict[Key, Decision] = {}
        for decision in reversed(saved.decisions):
            if decision.step < last and decision[:3] in left and decision.state == APPLIED:
                before.setdefault(decision[:3], decision)
        changes = []
        for key, decision in reversed(left.items()):
            now = saved.standing.get(key)
            if (now or decision.proposal.withdraw()).wording != decision.wording:
                continue
            earlier = before.get(key)
            if earlier and earlier.verdict != WITHDRAW:
                # To a colleague who has seen it replaced, the earlier decision is news again.
                changes.append(
                    earlier if saved.is_borrowed(number) else earlier._replace(uid=new_uid())
                )
            elif now:
                changes.append(self.signed(decision.proposal.withdraw()))
        for refusal in self.try_all(changes):
            raise refusal
