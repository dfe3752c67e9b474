"""Which decisions are refused, and why."""

from collections import deque
from typing import TYPE_CHECKING

from explorer.curation.decisions import (
    ACCEPT,
    ACTIONS,
    ANTONYM,
    CO_HYPONYM,
    DEFER,
    FLAG,
    HYPERNYM,
    HYPONYM,
    LINKS,
    MAX_TEXT,
    MAX_WORD,
    NEIGHBOUR,
    NOTE,
    PLACES,
    REJECT,
    SYNONYM,
    SYNSET,
    VERDICTS,
    WITHDRAW,
    WORD,
    Decision,
    Proposal,
    Refused,
)
from explorer.curation.history import History, is_new_synset
lazy from explorer.wordnet import NewLink

if TYPE_CHECKING:
    from explorer.wordnet import Wordnet

_ALREADY = {
    SYNONYM: "“{0}” is already in the synset “{1}”.",
    HYPONYM: "“{0}” already has a sense directly under “{1}”.",
    SYNSET: "“{0}” already has a synset of its own.",
    HYPERNYM: "“{0}” is already directly under “{1}”.",
    CO_HYPONYM: "“{0}” and “{1}” are already co-hyponyms.",
    ANTONYM: "“{0}” and “{1}” are already antonyms.",
}


class Rules:
    """Judges a decision against the wordnet and the standing decisions together.

    It looks up only what the decision touches, so the size of the project does not matter.
    """

    def __init__(self, history: History, wordnet: Wordnet | None) -> None:
        self._history, self._base = history, wordnet.base if wordnet is not None else None

    def check_new(self, decision: Decision) -> None:
        """For what a person decides now: it must be well formed, and say something new."""
        check_form(decision)
        proposal, verdict = decision.proposal, decision.verdict
        standing = self._history.standing.get(proposal)
        if verdict == WITHDRAW:
            if standing is None:
                raise Refused("Nothing has been decided on this, so there is nothing to withdraw.")
            return
        if self._base is None and decision.action in (*PLACES, *LINKS):
            raise Refused("A decision on a synset needs the wordnet.")
        for id in proposal.synsets:
            if not (id in self._history.created or self._in_base(id) or is_new_synset(id)):
                raise Refused("The wordnet has no noun synset “{0}”.", id)
        names = self.label(decision.subject), self.label(decision.target)
        if standing and standing.verdict == verdict:
            if standing.wording != decision.wording:
                return
            if verdict == ACCEPT and decision.action in _ALREADY:
                raise Refused(_ALREADY[decision.action], *names)
            raise Refused("{0} has already decided exactly this.", standing.author)
        if verdict == FLAG:
            if not self._base_holds(proposal):
                raise Refused("The wordnet itself has no such link, so there is nothing to flag.")
        elif verdict == ACCEPT and self._holds(proposal):
            raise Refused(_ALREADY[decision.action], *names)
        elif verdict != ACCEPT and self._base_holds(proposal):
            raise Refused("The wordnet itself has this link. Flag it if it is wrong.")
        elif (decision.action, verdict) == (WORD, REJECT) and self.places(decision.subject):
            raise Refused("“{0}” has been given a place. Withdraw that first.", decision.subject)

    def check_structure(self, decision: Decision) -> None:
        """For any decision, wherever it comes from: no cycle, and no link left dangling."""
        standing = self._history.standing.get(decision[:3])
        if standing and standing.created and standing.created != decision.created:
            users = [d for d in self._history.about(standing.created) if d.verdict == ACCEPT]
            if users:
                phrase = (
                    "The new synset “{0}” is used by the decision on “{1}”. Withdraw that first."
                )
                user = users[0].subject_label or users[0].subject
                other = self.label(users[0].target) if user == standing.subject else user
                raise Refused(phrase, standing.subject, other)
        if decision.verdict != ACCEPT:
            return
        labels = {decision.subject: decision.subject_label, decision.target: decision.target_label}
        for id in decision.proposal.synsets:
            if is_new_synset(id) and id not in self._history.created and not self._in_base(id):
                raise Refused("The new synset “{0}” is not in this project.", labels[id] or id)
        if decision.action == HYPERNYM and (ids := self._cycle(decision.subject, decision.target)):
            cycle = tuple(map(self.label, ids))
            raise Refused("This link would close a cycle: {0}.", " → ".join(cycle), cycle=cycle)

    def places(self, word: str) -> list[Decision]:
        return self._history.accepted(word, *PLACES)

    def label(self, name: str) -> str:
        """The words of a synset. Anything else stays as it is."""
        if creation := self._history.created.get(name):
            return creation.subject
        return self._base.synset(name).label if self._base and self._in_base(name) else name

    def _in_base(self, id: str) -> bool:
        return self._base is not None and self._base.has_synset(id)

    def _base_mothers(self, id: str) -> list[str]:
        return self._base.hypernyms(id) if self._base and self._in_base(id) else []

    def _mothers(self, id: str) -> list[str]:
        added = self._history.accepted(id, HYPERNYM)
        if (creation := self._history.created.get(id)) and creation.target:
            added.append(creation)
        return [*self._base_mothers(id), *(decision.target for decision in added)]

    def _base_senses(self, word: str) -> list[str]:
        return self._base.senses(word) if self._base else []

    def _base_holds(self, proposal: Proposal) -> bool:
        action, subject, target = proposal
        if action == SYNONYM:
            return target in self._base_senses(subject)
        if action not in LINKS or self._base is None:
            return False
        return self._base.has_link(NewLink(subject, action, target))

    def _holds(self, proposal: Proposal) -> bool:
        action, subject, target = proposal
        if action in (SYNONYM, HYPONYM):
            added = (decision.created or decision.target for decision in self.places(subject))
            senses = [*self._base_senses(subject), *added]
            if action == SYNONYM:
                return target in senses
            return any(target in self._mothers(sense) for sense in senses)
        if action == HYPERNYM:
            return target in self._mothers(subject)
        if action == CO_HYPONYM and set(self._mothers(subject)) & set(self._mothers(target)):
            return True
        return self._base_holds(proposal)

    def _cycle(self, daughter: str, mother: str) -> list[str] | None:
        routes, waiting = {mother: [daughter, mother]}, deque([mother])
        while waiting and daughter not in routes:
            below = waiting.popleft()
            for above in self._mothers(below):
                if above not in routes:
                    routes[above] = [*routes[below], above]
                    waiting.append(above)
        return routes.get(daughter)


def check_form(decision: Decision) -> None:
    action, subject, target, verdict = decision[:4]
    if action not in ACTIONS:
        raise Refused("“{0}” is no action. Choose from {1}.", action, ", ".join(ACTIONS[:-1]))
    if verdict not in VERDICTS:
        raise Refused("“{0}” is no verdict. Choose from {1}.", verdict, ", ".join(VERDICTS))
    if not subject:
        raise Refused("The word is missing.")
    if not target and action not in (SYNSET, WORD, NOTE):
        raise Refused("The action “{0}” needs a target.", action)
    if target and action in (SYNSET, WORD):
        raise Refused("The action “{0}” takes no target.", action)
    if subject == target and action in (*LINKS, NEIGHBOUR):
        raise Refused("Nothing can be linked to itself.")
    if action in (NEIGHBOUR, WORD) and verdict not in (REJECT, DEFER, WITHDRAW):
        raise Refused("Words can only be rejected or deferred. To accept, choose a synset.")
    if verdict == REJECT and not decision.reason:
        raise Refused("A rejection needs a reason.")
    if decision.definition and verdict == ACCEPT and action not in (HYPONYM, SYNSET):
        raise Refused("Only a new synset takes a definition. Put the text in the note.")
    if max(len(subject), len(target)) > MAX_WORD:
        raise Refused("A word can have at most {0} characters.", MAX_WORD)
    if max(map(len, decision.wording)) > MAX_TEXT:
        raise Refused("A note, reason or definition can have at most {0} characters.", MAX_TEXT)
