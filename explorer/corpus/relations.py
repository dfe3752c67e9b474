"""The kinds of context that a noun is counted in. `rules` has the rule for each name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Relation:
    """A kind of context.

    `context_pos` is the word class of the context's lemma, or None if it has no single one.
    `noun_context` says that the context is a headword and nothing more.
    `preposition_first` gives labels such as "met jurk" rather than "luisteren naar".
    `examples` says that every occurrence keeps its sentence; other kinds arrive summed.
    """

    name: str
    title: str
    explanation: str
    context_pos: str | None = None
    noun_context: bool = False
    preposition_first: bool = False
    examples: bool = False


RELATIONS = (
    Relation("su", "Subject", "The noun is the subject of an active verb.", "verb", examples=True),
    Relation(
        "obj",
        "Object",
        "The noun is the direct object of a verb, or the subject of a passive.",
        "verb",
        examples=True,
    ),
    Relation(
        "pc",
        "Prepositional complement",
        "The noun follows a preposition that the verb selects.",
        "verb",
        examples=True,
    ),
    Relation(
        "advPP",
        "Adverbial PP",
        "The noun heads a prepositional phrase that modifies a verb.",
        "verb",
        examples=True,
    ),
    Relation(
        "pmPP",
        "Postmodifying PP",
        "The noun is modified by a prepositional phrase.",
        "noun",
        preposition_first=True,
        examples=True,
    ),
    Relation(
        "adj", "Adjective", "The noun is modified by an adjective.", "adjective", examples=True
    ),
    Relation(
        "app",
        "Apposition",
        "The noun has another noun or a name in apposition.",
        "noun",
        noun_context=True,
        examples=True,
    ),
    Relation(
        "cnj",
        "Coordination",
        "The noun is coordinated with another noun.",
        "noun",
        noun_context=True,
        examples=True,
    ),
)

# Stands for pc or advPP until the whole source has been seen.
OBLIQUE = Relation(
    "obl", "Oblique", "The noun heads a verb's prepositional phrase.", "verb", examples=True
)

COORDINATION_SHARE = Relation(
    "cnjShare",
    "Coordination, normalised",
    "Coordination, with a pair from a list of n nouns counting 1/(n(n-1)).",
    "noun",
    noun_context=True,
)

FURTHER = (
    Relation("pmPPof", "Inside a PP", "The noun's PP modifies this noun.", "noun"),
    Relation("prep", "Preposition", "The preposition that governs the noun."),
    Relation("det", "Determiner", "The noun's determiner and number.", preposition_first=True),
    Relation("pred", "Predicate", "What the noun is said to be, or what is said to be it."),
    Relation("pmPrep", "Following preposition", "The preposition of a PP modifying the noun."),
    Relation("left", "Word before", "The lemma just before the noun."),
    Relation("right", "Word after", "The lemma just after the noun."),
    Relation(
        "isa",
        "Kind of",
        'The noun is X in "X and other Y", "Y such as X" or "X is a Y".',
        "noun",
        noun_context=True,
        examples=True,
    ),
)

PROXIMITY = (
    Relation("window", "Window", "A content word within five tokens of the noun."),
    Relation("sentence", "Sentence", "A content word in the noun's sentence."),
)

# No rule finds this one: it follows from the vocabulary.
COMPOUND = Relation(
    "compound", "Compound", "The other half of a compound that the noun is part of."
)

KINDS = {
    kind.name: kind
    for kind in (*RELATIONS, OBLIQUE, COORDINATION_SHARE, *FURTHER, *PROXIMITY, COMPOUND)
}
