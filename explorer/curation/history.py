"""A project's history in memory, and what follows from it: which decisions stand."""

import copy
import gc
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from explorer.curation.decisions import (
    ACCEPT,
    APPLIED,
    HYPONYM,
    MERGE,
    NOTE,
    PARSER_ERROR,
    REDO,
    RESOLVE,
    SYNONYM,
    UNDO,
    WITHDRAW,
    WORD,
    Decision,
    Step,
)

NEW_SYNSET_PREFIX = "new-"

Key = tuple[str, str, str]  # A Proposal, which is slower to make.


class Edition(NamedTuple):
    """A wordnet that decisions were made with."""

    id: str
    name: str
    language: str


class History:
    """Readers can share one freely, because a writer works on a `copy`.

    `standing` has the latest applied decision on each proposal, unless that withdraws it.
    `last_addition` is another object whenever the accepted additions may have changed.
    """

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.decisions: list[Decision] = []
        self.wordnets: dict[str, Edition] = {}
        self.standing: dict[Key, Decision] = {}
        self.created: dict[str, Decision] = {}
        self.parser_errors: set[str] = set()
        self.undoable: list[int] = []
        self.redoable: list[int] = []
        self.reverted: set[int] = set()
        self.last_addition: Decision | None = None
        self._mentions: dict[str, tuple[Key, ...]] = {}

    def copy(self) -> History:
        twin = History()
        vars(twin).update({name: copy.copy(value) for name, value in vars(self).items()})
        twin.last_addition = self.last_addition
        return twin

    def step(self, number: int) -> Step:
        return self.steps[number - 1]

    def add_steps(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self.steps.append(step)
            if step.kind == UNDO:
                _remove_last(self.undoable, step.reverts)
                self.redoable.append(step.reverts)
                self.reverted.add(step.reverts)
            elif step.kind == REDO:
                self.undoable.append(self.redoable.pop())
                self.reverted.remove(step.reverts)
            elif step.kind != NOTE:  # The field in which a note is typed has its own Undo.
                self.undoable.append(step.number)
                self.redoable.clear()

    def add(self, decisions: Iterable[Decision]) -> None:
        standing, mentions = self.standing, self._mentions
        for decision in decisions:
            self.decisions.append(decision)
            if decision.state != APPLIED:
                continue
            action, subject, target = key = decision[:3]
            if old := standing.pop(key, None):
                self.created.pop(old.created, None)
            if decision.wordnet and (decision.verdict == ACCEPT or (old and old.verdict == ACCEPT)):
                self.last_addition = decision
            if action == WORD:
                self.parser_errors.discard(subject)
            if decision.verdict == WITHDRAW:
                continue
            standing[key] = decision
            if decision.created:
                self.created[decision.created] = decision
            elif action == WORD and decision.reason.casefold() == PARSER_ERROR:
                self.parser_errors.add(subject)
            if old is None:
                mentions[subject] = (*mentions.get(subject, ()), key)
                # Nobody asks what was placed at a synset of the wordnet, and it can be thousands.
                if target and (action not in (SYNONYM, HYPONYM) or is_new_synset(target)):
                    mentions[target] = (*mentions.get(target, ()), key)

    def about(self, name: str) -> list[Decision]:
        """The standing decisions on a word, on a new synset, or on a synset's links."""
        keys = dict.fromkeys(self._mentions.get(name, ()))
        return [self.standing[key] for key in keys if key in self.standing]

    def accepted(self, name: str, *actions: str) -> list[Decision]:
        """The standing acceptances with one of these actions, and `name` as their subject."""
        return [
            decision
            for decision in self.about(name)
            if decision.verdict == ACCEPT and decision.subject == name
            if decision.action in actions
        ]

    def in_step(self, number: int) -> list[Decision]:
        start, stop = (
            bisect_left(self.decisions, bound, key=lambda decision: decision.step)
            for bound in (number, number + 1)
        )
        return self.decisions[start:stop]

    def is_borrowed(self, number: int) -> bool:
        """Whether the step only took in what a colleague decided."""
        return self.step(number).kind in (MERGE, RESOLVE)

    def shareable(self) -> Iterator[Decision]:
        """The history as a merge sees it, in which a merge that was undone never happened.

        Otherwise that undo would reach the colleague as the withdrawal of all their work.
        """
        hidden = {number for number in self.reverted if self.is_borrowed(number)}
        hidden |= {s.number for s in self.steps if s.reverts and self.is_borrowed(s.reverts)}
        return (decision for decision in self.decisions if decision.step not in hidden)


@contextmanager
def without_collector() -> Iterator[None]:
    """For making many tuples and no cycles, where the collector would take half of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def is_new_synset(id: str) -> bool:
    return id.startswith(NEW_SYNSET_PREFIX)


def _remove_last(numbers: list[int], number: int) -> None:
    if numbers[-1] == number:
        numbers.pop()
    else:
        numbers.remove(number)
