"""The rule for each kind of context in `relations`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from explorer.corpus.grammar.clauses import Clauses, Phrases
from explorer.corpus.grammar.links import Links, Role, ranges
from explorer.corpus.tags import Is
from explorer.corpus.tokens import NONE

WINDOW = 5
# Keeps the pairs of a run-on sentence from growing with the square of its length.
SENTENCE_REACH = 100
_BLOCK = 20_000
# In a label this stands for the noun, where the context comes first: "minister …".
NOUN = "…"
LITERALS = ("", NOUN, "-", "sg", "pl")


@dataclass(frozen=True)
class Found:
    """Occurrences, as tokens. A string among `LITERALS` stands for itself in every row."""

    noun: np.ndarray
    context: np.ndarray | str
    preposition: np.ndarray | str = ""
    count: np.ndarray | None = None


Rule = Callable[[Clauses], Iterator[Found]]
RULES: dict[str, Rule] = {}


def rule(name: str) -> Callable[[Rule], Rule]:
    return lambda function: RULES.setdefault(name, function)


def _of_verb(phrases: Phrases) -> Found:
    return Found(phrases.noun, phrases.head, phrases.preposition)


@rule("su")
def _subject(clauses: Clauses) -> Iterator[Found]:
    yield Found(clauses.subjects.dependent, clauses.subjects.head)


@rule("obj")
def _object(clauses: Clauses) -> Iterator[Found]:
    yield Found(clauses.objects.dependent, clauses.objects.head)


@rule("pc")
def _complement(clauses: Clauses) -> Iterator[Found]:
    yield _of_verb(clauses.verb_phrases[Role.COMPLEMENT])


@rule("advPP")
def _adverbial(clauses: Clauses) -> Iterator[Found]:
    yield _of_verb(clauses.verb_phrases[Role.ADVERBIAL])


@rule("obl")
def _oblique(clauses: Clauses) -> Iterator[Found]:
    yield _of_verb(clauses.verb_phrases[Role.OBLIQUE])


@rule("pmPP")
def _postmodified(clauses: Clauses) -> Iterator[Found]:
    phrases = clauses.noun_phrases
    yield Found(phrases.head, phrases.noun, phrases.preposition)


@rule("adj")
def _adjective(clauses: Clauses) -> Iterator[Found]:
    links = clauses.attributes
    links = links[clauses.words.are(Is.ADJECTIVE, links.dependent)]
    yield Found(links.head, links.dependent)


@rule("app")
def _apposition(clauses: Clauses) -> Iterator[Found]:
    links = clauses.graph[Role.APPOSITION]
    links = clauses.nouns(links[clauses.noun[links.head]]).distinct()
    yield Found(links.head, links.dependent)


@rule("cnj")
def _coordination(clauses: Clauses) -> Iterator[Found]:
    pairs, _ = clauses.coordinated
    yield Found(pairs.head, pairs.dependent)


@rule("cnjShare")
def _coordination_share(clauses: Clauses) -> Iterator[Found]:
    pairs, size = clauses.coordinated
    yield Found(pairs.head, pairs.dependent, count=1 / (size * (size - 1)))


@rule("pmPPof")
def _inside_phrase(clauses: Clauses) -> Iterator[Found]:
    yield _of_verb(clauses.noun_phrases)


@rule("prep")
def _governing_preposition(clauses: Clauses) -> Iterator[Found]:
    links = clauses.graph[Role.PREPOSITION].reversed()
    links = links[clauses.preposition[links.dependent] == links.head]
    later = links.then(clauses.conjuncts)
    links += later[clauses.preposition[later.dependent] == NONE]
    links = links[clauses.noun[links.dependent]]
    yield Found(links.dependent, links.head)


@rule("pmPrep")
def _following_preposition(clauses: Clauses) -> Iterator[Found]:
    links = clauses.modifiers
    links = links[clauses.preposition[links.dependent] != NONE]
    yield Found(links.head, clauses.preposition[links.dependent])


@rule("det")
def _determiner(clauses: Clauses) -> Iterator[Found]:
    determiner = clauses.graph[Role.DETERMINER].first(clauses.size)
    nouns = np.flatnonzero(clauses.noun)
    plural = clauses.words.are(Is.PLURAL, nouns)
    for number, some in (("sg", nouns[~plural]), ("pl", nouns[plural])):
        bare = determiner[some] == NONE
        yield Found(some[bare], "-", number)
        yield Found(some[~bare], determiner[some[~bare]], number)


@rule("pred")
def _predicate(clauses: Clauses) -> Iterator[Found]:
    links = clauses.predications
    yield Found(links.dependent, links.head)
    links = links[clauses.noun[links.head]]
    yield Found(links.head, links.dependent, NOUN)


def _beside(clauses: Clauses, step: int) -> Iterator[Found]:
    nouns = np.flatnonzero(clauses.noun)
    beside = np.clip(nouns + step, 0, clauses.size - 1)
    inside = (beside != nouns) & (clauses.sentence[beside] == clauses.sentence[nouns])
    yield Found(nouns[inside], beside[inside])


RULES["left"] = lambda clauses: _beside(clauses, -1)
RULES["right"] = lambda clauses: _beside(clauses, 1)


@rule("isa")
def _kind_of(clauses: Clauses) -> Iterator[Found]:
    graph, words, language = clauses.graph, clauses.words, clauses.language

    def having(links: Links, lemmas: frozenset[str]) -> np.ndarray:
        return links[words.among(lemmas, links.dependent)].heads(clauses.size)

    pairs, _ = clauses.coordinated
    other = having(graph[Role.MODIFIER] + graph[Role.DETERMINER], language.others)
    found = pairs[other[pairs.dependent] & ~other[pairs.head] & (pairs.head < pairs.dependent)]

    such_as = having(graph[Role.MARKER] + graph[Role.PREPOSITION], language.such_as)
    examples = clauses.modifiers + graph[Role.CLAUSE] + graph[Role.APPOSITION]
    examples = examples[such_as[examples.dependent] & clauses.noun[examples.head]]
    found += clauses.nouns(examples).reversed()

    said = clauses.predications
    indefinite = having(graph[Role.DETERMINER], language.indefinites)
    found = (found + said[indefinite[said.head] & clauses.noun[said.head]].reversed()).distinct()
    yield Found(found.head, found.dependent)


def _nearby(clauses: Clauses, reach: int) -> Iterator[Found]:
    content = clauses.words.are(Is.CONTENT) & ~clauses.auxiliary
    for role in (Role.AUXILIARY, Role.PASSIVE_AUXILIARY, Role.COPULA):
        content[clauses.graph[role].dependent] = False
    tokens = np.flatnonzero(content)
    # Spacing sentences out keeps every reach inside its own.
    place = tokens + clauses.sentence[tokens].astype(np.int64) * reach
    nouns = np.flatnonzero(clauses.noun[tokens])
    for start in range(0, len(nouns), _BLOCK):
        block = nouns[start : start + _BLOCK]
        first = place.searchsorted(place[block] - reach)
        which, others = ranges(first, place.searchsorted(place[block] + reach, "right"))
        different = block[which] != others
        yield Found(tokens[block[which[different]]], tokens[others[different]])


RULES["window"] = lambda clauses: _nearby(clauses, WINDOW)
RULES["sentence"] = lambda clauses: _nearby(clauses, SENTENCE_REACH)
