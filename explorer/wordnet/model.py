"""A wordnet's nouns: senses, hierarchy, and what one word is to another."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np
import polars as pl

from explorer.wordnet import graph
from explorer.wordnet.additions import Additions, NewLink, NewSense
from explorer.wordnet.contents import Contents
from explorer.wordnet.entries import Entries, Synset
from explorer.wordnet.relations import (
    ANTONYM,
    CO_HYPONYM,
    HYPERNYM,
    HYPONYM,
    NONE,
    SYNONYM,
    UNKNOWN,
)
from explorer.wordnet.taxonomy import Taxonomy

_MAX_PATHS = 50
_PAIRS_AT_ONCE = 500_000

# A relation, the word's synset, the other word's synset, and the mother that they share.
_Ground = tuple[str, int, int, int | None]


@dataclass(frozen=True)
class Justification:
    """One reason why a relation holds. `added` if it rests on one of the user's additions.

    `links` are (daughter, mother) pairs: none for synonyms or for synsets marked as sisters.
    """

    relation: str
    synset: str
    other_synset: str
    links: tuple[tuple[str, str], ...]
    added: bool


class Wordnet:
    """Never changes, so threads can share it. Words match exactly; `find` is forgiving."""

    def __init__(
        self, contents: Contents, base: Wordnet | None = None, additions: Additions | None = None
    ) -> None:
        self.contents, self.report = contents, contents.report
        self.name, self.language = contents.identity.name, contents.identity.language
        self._base = base
        self.additions = additions or Additions()
        self.taxonomy: Taxonomy = (
            base.taxonomy.extended(self.additions) if base else Taxonomy.of(contents)
        )
        self._entries: Entries = Entries(contents, self.additions, base._entries if base else None)

    @property
    def base(self) -> Wordnet:
        """The wordnet without the user's additions."""
        return self._base or self

    @property
    def id(self) -> str:
        """The same for the same words, synsets and links, wherever the files are."""
        return f"{self.contents.id}+{self.additions.id}" if self.additions else self.contents.id

    def extended(self, additions: Additions) -> Wordnet:
        """The base with these additions, less those that it has or that name an unknown synset."""
        base, rows = self.base, self.base.taxonomy.rows
        synsets = {new.id: new for new in additions.synsets if new.id not in rows}

        def is_new(link: NewLink) -> bool:
            source, _, target = link
            if source in rows and target in rows:
                return not base.has_link(link)
            return (source in synsets or source in rows) and (target in synsets or target in rows)

        senses = (
            sense
            for sense in additions.senses
            if sense.synset in synsets or (sense.synset in rows and not base._has_sense(sense))
        )
        links = {link.canonical(): link for link in additions.links if link.source != link.target}
        new_links = filter(is_new, links.values())
        fitting = Additions(tuple(synsets.values()), tuple(dict.fromkeys(senses)), tuple(new_links))
        return Wordnet(self.contents, base, fitting) if fitting else base

    def __contains__(self, word: object) -> bool:
        return word in self.taxonomy.codes

    @property
    def lemmas(self) -> list[str]:
        """Every noun, at the position of its code."""
        return self.taxonomy.lemmas

    def find(self, text: str) -> str | None:
        """The noun that `text` means, whatever its case and accents."""
        return text if text in self else self._entries.find(text)

    def has_synset(self, id: str) -> bool:
        return id in self.taxonomy.rows

    def synset(self, id: str) -> Synset:
        """Raises KeyError for an id that the wordnet lacks, as do the other methods."""
        return self._entries.synset(id, self.taxonomy.rows[id])

    def senses(self, word: str) -> list[str]:
        """The word's synsets in the wordnet's order of senses, the user's additions last."""
        return self._entries.senses(word) if word in self else []

    def search(self, text: str, limit: int = 50) -> list[Synset]:
        """Synsets by id, member, label or gloss, the best matches first."""
        return [self.synset(id) for id in self._entries.search(text, limit)]

    def hypernyms(self, id: str) -> list[str]:
        return self._ids(graph.row(self.taxonomy.mothers, self.taxonomy.rows[id]))

    def hyponyms(self, id: str) -> list[str]:
        return self._ids(graph.row(self.taxonomy.daughters, self.taxonomy.rows[id]))

    def has_link(self, link: NewLink) -> bool:
        """Whether the wordnet states this link. Sharing a mother is not a stated link."""
        if link.type == HYPERNYM:
            return self.has_synset(link.source) and link.target in self.hypernyms(link.source)
        return link.canonical() in self._added or link.canonical() in self.base._mutual_links

    def hypernym_paths(self, id: str) -> list[list[str]]:
        """Paths from a root down to the synset, fifty at most. None passes a synset twice."""

        def climb(path: list[str]) -> Iterator[list[str]]:
            mothers = [mother for mother in self.hypernyms(path[0]) if mother not in path]
            if not mothers:
                yield path
            for mother in mothers:
                yield from climb([mother, *path])

        return list(islice(climb([id]), _MAX_PATHS))

    def relation(self, word: str, other: str, *, sense: str | None = None) -> str:
        """The closest thing that `other` is to `word`: *dier* is a `hypernym` of *hond*.

        `sense` narrows `word` to one of its synsets.
        """
        if word not in self or other not in self:
            return UNKNOWN
        return next((ground[0] for ground in self._grounds(word, other, sense)), NONE)

    def relations(self, word: str, other: str) -> frozenset[str]:
        """Each of the four relations that holds for any senses."""
        return frozenset(ground[0] for ground in self._grounds(word, other, None))

    def justify(self, word: str, other: str, *, sense: str | None = None) -> list[Justification]:
        """Every reason why the words are related, the closest relation first."""
        found = []
        for relation, own, theirs, shared in self._grounds(word, other, sense):
            a, b = self._ids((own, theirs))
            links = {HYPERNYM: [(a, b)], HYPONYM: [(b, a)]}.get(relation, [])
            if shared is not None:
                links = [(a, self.taxonomy.ids[shared]), (b, self.taxonomy.ids[shared])]
            facts = [NewSense(word, a), NewSense(other, b), NewLink(a, relation, b).canonical()]
            facts += [NewLink(daughter, HYPERNYM, mother) for daughter, mother in links]
            added = not self._added.isdisjoint(facts if shared is None else facts[:2] + facts[3:])
            found.append(Justification(relation, a, b, tuple(links), added))
        return found

    def wu_palmer(self, word: str, other: str) -> float | None:
        """From 0 (no common ancestor) to 1 (synonyms); None if the wordnet lacks either word."""
        codes = self.codes([word, other])
        if codes.min() < 0:
            return None
        ancestry = graph.ancestors(self.taxonomy.senses[codes], self.taxonomy.mothers)
        return graph.wu_palmer(ancestry, self.taxonomy.depths, np.array([0]), np.array([1])).item()

    def codes(self, words: Iterable[str]) -> np.ndarray:
        """Numbers for the bulk methods below; -1 for a word that the wordnet lacks."""
        code = self.taxonomy.codes.get
        return np.array([code(word, -1) for word in words], np.int32)

    def relation_masks(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        """The `BITS` of what each `b` is to its `a`, and 0 if unknown. The codes broadcast."""
        return _for_known_pairs(self.taxonomy.relation_masks, a, b, np.uint8(0))

    def wu_palmer_scores(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        """`wu_palmer` for arrays of codes, with NaN if unknown. The codes broadcast."""
        taxonomy = self.taxonomy

        def scores(a: np.ndarray, b: np.ndarray) -> np.ndarray:
            return graph.wu_palmer(taxonomy.ancestry, taxonomy.depths, a, b)

        return _for_known_pairs(scores, a, b, np.float64("nan"))

    def _ids(self, rows: Iterable[int]) -> list[str]:
        return [self.taxonomy.ids[row] for row in rows]

    def _sense_rows(self, word: str) -> list[int]:
        code = self.taxonomy.codes.get(word)
        return [] if code is None else graph.row(self.taxonomy.senses, code)

    def _has_sense(self, sense: NewSense) -> bool:
        return self.taxonomy.rows[sense.synset] in self._sense_rows(sense.word)

    @cached_property
    def _mutual_links(self) -> set[NewLink]:
        links = self.contents.named_links().filter(pl.col("type").is_in((ANTONYM, CO_HYPONYM)))
        return {NewLink(*row).canonical() for row in links.iter_rows()}

    @cached_property
    def _added(self) -> set[NewSense | NewLink]:
        return {*self.additions.senses, *(link.canonical() for link in self.additions.links)}

    def _grounds(self, word: str, other: str, sense: str | None) -> Iterator[_Ground]:
        taxonomy = self.taxonomy
        own, theirs = self._sense_rows(word), self._sense_rows(other)
        if sense is not None:
            own = [row for row in own if taxonomy.ids[row] == sense]
        mothers = {row: graph.row(taxonomy.mothers, row) for row in (*own, *theirs)}
        pairs = [(a, b) for a in own for b in theirs]
        yield from ((SYNONYM, a, b, None) for a, b in pairs if a == b)
        yield from ((HYPONYM, a, b, None) for a, b in pairs if a in mothers[b])
        yield from ((HYPERNYM, a, b, None) for a, b in pairs if b in mothers[a])
        for a, b in pairs:
            yield from ((CO_HYPONYM, a, b, m) for m in mothers[a] if a != b and m in mothers[b])
            if len(taxonomy.sister_pairs) and b in graph.row(taxonomy.sisters, a):
                yield CO_HYPONYM, a, b, None


def _for_known_pairs(
    compute: Callable[[np.ndarray, np.ndarray], np.ndarray],
    a: np.ndarray,
    b: np.ndarray,
    unknown: np.generic,
) -> np.ndarray:
    a, b = np.broadcast_arrays(a, b)
    results = np.full(a.size, unknown)
    known = np.flatnonzero((a >= 0) & (b >= 0))
    flat_a, flat_b = a.ravel(), b.ravel()
    for start in range(0, len(known), _PAIRS_AT_ONCE):
        block = known[start : start + _PAIRS_AT_ONCE]
        results[block] = compute(flat_a[block], flat_b[block])
    return results.reshape(a.shape)
