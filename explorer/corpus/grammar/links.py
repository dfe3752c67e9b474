"""Dependencies as arrays of token numbers, in roles that no annotation scheme owns."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum, auto

import numpy as np

from explorer.corpus import limits
from explorer.corpus.tokens import NONE


class Role(IntEnum):
    """What a dependent is to its head. Content words are heads, as in UD."""

    IGNORED = 0
    SUBJECT = auto()
    PASSIVE_SUBJECT = auto()
    OTHER_SUBJECT = auto()  # a clause or a dummy: no triple, but the place is taken
    OBJECT = auto()
    INDIRECT_OBJECT = auto()
    COMPLEMENT = auto()  # a PP that the verb selects
    ADVERBIAL = auto()
    OBLIQUE = auto()  # either of the last two
    ADVERB = auto()
    MODIFIER = auto()  # of a noun
    APPOSITION = auto()
    DETERMINER = auto()  # or possessor
    CONJUNCT = auto()
    PREDICATE = auto()  # a verb, adjective or noun that takes its subject from its head
    RELATIVE_CLAUSE = auto()
    CLAUSE = auto()
    AUXILIARY = auto()
    PASSIVE_AUXILIARY = auto()
    COPULA = auto()
    PREPOSITION = auto()
    MARKER = auto()
    PARTICLE = auto()
    PART = auto()  # of a name or a fixed expression
    GAP = auto()  # a role that the annotation itself has filled in


class TooManyPairs(Exception):
    """Carries a token of the sentence that multiplies most."""


@dataclass(frozen=True)
class Links:
    """Pairs of tokens."""

    head: np.ndarray
    dependent: np.ndarray

    @staticmethod
    def of(several: Iterable[Links]) -> Links:
        heads, dependents = zip(*((links.head, links.dependent) for links in several), strict=True)
        return Links(np.concatenate(heads), np.concatenate(dependents))

    def __len__(self) -> int:
        return len(self.head)

    def __getitem__(self, rows: np.ndarray) -> Links:
        rows = positions(rows)
        return Links(self.head[rows], self.dependent[rows])

    def __add__(self, other: Links) -> Links:
        return Links.of([self, other])

    def reversed(self) -> Links:
        return Links(self.dependent, self.head)

    def distinct(self) -> Links:
        """Each pair once, and no token with itself."""
        return self[self.head != self.dependent]._sorted()

    def _sorted(self) -> Links:
        pairs = np.sort(self.head.astype(np.int64) << 32 | self.dependent)
        pairs = pairs[np.diff(pairs, prepend=-1) != 0]
        return Links(pairs >> 32, pairs & 0xFFFFFFFF)

    def heads(self, size: int) -> np.ndarray:
        """For each token, whether it has such a dependent."""
        found = np.zeros(size, bool)
        found[self.head] = True
        return found

    def first(self, size: int) -> np.ndarray:
        """For each token, its first such dependent, or NONE."""
        found = np.full(size, NONE, np.int32)
        # Read without its sign, NONE is the largest number of all.
        np.minimum.at(found.view(np.uint32), self.head, self.dependent.astype(np.uint32))
        return found

    def with_heads(self) -> Links:
        """With each head as one of its own dependents, in the order of the text."""
        return (self + Links(self.head, self.head))._sorted()

    def follow(self, heads: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Every dependent of each of `heads`: the row in `heads`, and the dependent."""
        order = np.argsort(self.head, kind="stable")
        ordered = self.head[order]
        size = max(ordered[-1:].max(initial=0), heads.max(initial=0)) + 1
        rows = np.flatnonzero(self.heads(size)[heads])
        wanted = heads[rows]
        starts, ends = ordered.searchsorted(wanted), ordered.searchsorted(wanted, "right")
        if (ends - starts).sum() > limits.PAIRS:
            raise TooManyPairs(int(wanted[np.argmax(ends - starts)]))
        which, places = ranges(starts, ends)
        return rows[which], self.dependent[order[places]]

    def then(self, onward: Links) -> Links:
        """From our heads to the dependents that our dependents have in `onward`."""
        rows, found = onward.follow(self.dependent)
        return Links(self.head[rows], found)


Graph = dict[Role, Links]


def positions(rows: np.ndarray) -> np.ndarray:
    """A mask as row numbers, which select several times as fast."""
    return np.flatnonzero(rows) if rows.dtype == bool else rows


def ranges(starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every number from each start up to its end: which range it is in, and the number."""
    sizes = ends - starts
    which = np.repeat(np.arange(len(sizes)), sizes)
    return which, np.arange(len(which)) + (ends - np.cumsum(sizes))[which]


def roles_of(labels: list[str], role: Callable[[str], int]) -> np.ndarray:
    return np.array([role(label.lower()) for label in labels], np.uint8)


def by_role(links: Links, roles: np.ndarray) -> Graph:
    order = np.argsort(roles, kind="stable")
    bounds = roles[order].searchsorted(np.arange(len(Role) + 1, dtype=np.uint8))
    return {role: links[order[bounds[role] : bounds[role + 1]]] for role in Role if role}


def ends_of_chains(step: np.ndarray) -> np.ndarray:
    """Where each token ends up by following `step`, in which NONE means stay."""
    moving = np.flatnonzero(step != NONE)
    end = np.arange(len(step))
    end[moving] = step[moving]
    for _ in range(limits.SENTENCE_TOKENS.bit_length()):
        moving = moving[end[end[moving]] != end[moving]]
        end[moving] = end[end[moving]]
    return end
