"""What the accepted decisions add to a wordnet, which need not be the one they were made with."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from explorer.curation.decisions import ACCEPT, HYPERNYM, LINKS, SYNONYM, Decision
from explorer.curation.history import History, is_new_synset
from explorer.wordnet import Additions, NewLink, NewSense, NewSynset, Wordnet


class Fit(NamedTuple):
    """`left_out` has the acceptances that name synsets of another wordnet, in `made_with`."""

    additions: Additions
    left_out: list[Decision]
    made_with: list[str]

    @property
    def warning(self) -> str:
        if not self.left_out:
            return ""
        return LEFT_OUT.format(len(self.left_out), ", ".join(self.made_with))


LEFT_OUT = (
    "This wordnet lacks the synsets of {0} of the project's additions, or has other words in them. "
    "They were made with {1}. They stay in the project, but are not shown or exported until you "
    "open that wordnet."
)


def fit(history: History, base: Wordnet) -> Fit:
    accepted = [d for d in history.standing.values() if d.verdict == ACCEPT and d.wordnet]
    foreign = (decision for decision in accepted if decision.wordnet != base.id)
    left_out = _with_dependants(_misfits(foreign, history, base), history)
    if left_out:
        accepted = [decision for decision in accepted if decision not in left_out]
    names = {
        edition.name
        for id in {decision.wordnet for decision in left_out} - {base.id}
        if (edition := history.wordnets.get(id))
    }
    return Fit(_additions(accepted), list(left_out), sorted(names))


def _misfits(decisions: Iterable[Decision], history: History, base: Wordnet) -> list[Decision]:
    """An id means the same in two wordnets of a language if its synsets have a word in common."""

    @cache
    def same(id: str, label: str) -> bool:
        if not base.has_synset(id):
            return is_new_synset(id)
        synset = base.synset(id)
        words = {*synset.members, *synset.translation.split(", "), synset.label}
        return not words.isdisjoint(label.split(", "))

    def fits(decision: Decision) -> bool:
        edition = history.wordnets.get(decision.wordnet)
        if edition and edition.language and base.language and edition.language != base.language:
            return False
        if decision.action in LINKS and not same(decision.subject, decision.subject_label):
            return False
        return not decision.target or same(decision.target, decision.target_label)

    return [decision for decision in decisions if not fits(decision)]


def _with_dependants(decisions: list[Decision], history: History) -> dict[Decision, None]:
    found = dict.fromkeys(decisions)
    for decision in decisions:  # The list grows as we go.
        for user in history.about(decision.created) if decision.created else ():
            if user.verdict == ACCEPT and user not in found:
                found[user] = None
                decisions.append(user)
    return found


def _additions(accepted: list[Decision]) -> Additions:
    creations = [decision for decision in accepted if decision.created]
    senses = [NewSense(d.subject, d.created) for d in creations]
    senses += [NewSense(d.subject, d.target) for d in accepted if d.action == SYNONYM]
    links = [NewLink(d.created, HYPERNYM, d.target) for d in creations if d.target]
    links += [NewLink(d.subject, d.action, d.target) for d in accepted if d.action in LINKS]
    synsets = (NewSynset(decision.created, decision.definition) for decision in creations)
    return Additions(tuple(synsets), tuple(senses), tuple(links))
