"""What a lexicographer adds to a wordnet. It names words and synset ids, never row numbers."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple


class NewSynset(NamedTuple):
    id: str
    gloss: str = ""


class NewSense(NamedTuple):
    word: str
    synset: str


class NewLink(NamedTuple):
    """`type` is `hypernym` (the target is the mother), `co-hyponym` or `antonym`."""

    source: str
    type: str
    target: str

    def canonical(self) -> NewLink:
        """One spelling for a link that holds both ways."""
        if self.type == "hypernym" or self.source <= self.target:
            return self
        return NewLink(self.target, self.type, self.source)


@dataclass(frozen=True, eq=False)
class Additions:
    """Two values are equal if they add the same, in whatever order."""

    synsets: tuple[NewSynset, ...] = ()
    senses: tuple[NewSense, ...] = ()
    links: tuple[NewLink, ...] = ()

    def __len__(self) -> int:
        return len(self.synsets) + len(self.senses) + len(self.links)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Additions) and self._content() == other._content()

    def __hash__(self) -> int:
        return hash(self._content())

    @cached_property
    def id(self) -> str:
        """Short, and the same for equal additions."""
        parts = sorted(repr(tuple(part)) for kind in self._content() for part in kind)
        return hashlib.sha256("".join(parts).encode()).hexdigest()[:12]

    def _content(self) -> tuple[frozenset, ...]:
        links = (link.canonical() for link in self.links)
        return frozenset(self.synsets), frozenset(self.senses), frozenset(links)
