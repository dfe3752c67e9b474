"""Which nouns a dependent stands for, through coordinations and relative pronouns."""

from functools import cached_property

import numpy as np

from explorer.corpus.grammar.links import Graph, Links, Role, ends_of_chains
from explorer.corpus.grammar.words import Words
from explorer.corpus.tags import Is
from explorer.corpus.tokens import NONE

# How many verbs a subject is handed down, or a relative pronoun is looked for under.
LONGEST_CHAIN = 8
_INSIDE_CLAUSE = (
    Role.CONJUNCT,
    Role.SUBJECT,
    Role.PASSIVE_SUBJECT,
    Role.OBJECT,
    Role.INDIRECT_OBJECT,
    Role.COMPLEMENT,
    Role.ADVERBIAL,
    Role.OBLIQUE,
    Role.ADVERB,
    Role.MODIFIER,
    Role.PREDICATE,
)


class Nouns:
    """Each part of the analysis is worked out when it is first asked for."""

    def __init__(self, graph: Graph, words: Words, sentence: np.ndarray) -> None:
        self.sentence = sentence
        self.graph, self.size, self.language = graph, len(words), words.language
        self.words = words.with_units(graph[Role.PART]).with_particles(graph[Role.PARTICLE])
        self.noun, self.verb = self.words.are(Is.HEADWORD), self.words.are(Is.VERB)

    def has(self, *roles: Role) -> np.ndarray:
        found = np.zeros(self.size, bool)
        for role in roles:
            found[self.graph[role].head] = True
        return found

    @cached_property
    def preposition(self) -> np.ndarray:
        return self.graph[Role.PREPOSITION].first(self.size)

    @cached_property
    def marker(self) -> np.ndarray:
        return self.graph[Role.MARKER].first(self.size)

    # Coordination

    @cached_property
    def conjuncts(self) -> Links:
        """From the first member of each coordination of phrases to each later one."""
        links = self.graph[Role.CONJUNCT]
        head, later = links.head, links.dependent
        clause = self.has(Role.SUBJECT, Role.PASSIVE_SUBJECT, Role.COPULA)[later]
        unlike = self.noun[head] & self.verb[later] | self.verb[head] & self.noun[later]
        links = links[~clause & ~unlike]
        first = ends_of_chains(links.reversed().first(self.size))
        return Links(first[links.head], links.dependent).distinct()

    @cached_property
    def coordinated(self) -> tuple[Links, np.ndarray]:
        """Every ordered pair of nouns in a coordination, and how many nouns that has."""
        members = self.conjuncts.with_heads()
        members = members[self.noun[members.dependent]]
        rows, others = members.follow(members.head)
        pairs = Links(members.dependent[rows], others)
        different = pairs.head != pairs.dependent
        return pairs[different], np.bincount(rows)[rows[different]]

    def each_conjunct(self, links: Links) -> Links:
        """Each conjunct takes the role of the whole coordination."""
        return links + links.then(self.conjuncts)

    def shared(self, links: Links) -> Links:
        """What follows a coordination but hangs from its first member belongs to them all."""
        rows, later = self.conjuncts.follow(links.head)
        more = Links(later, links.dependent[rows])
        more = more[more.head < more.dependent]
        return (links + more).distinct() if more else links

    # Relative clauses

    @cached_property
    def antecedents(self) -> Links:
        """From each relative pronoun to the nouns that it stands for."""
        graph, words, language = self.graph, self.words, self.language
        inside = Links.of(graph[role] for role in _INSIDE_CLAUSE)
        above = inside.reversed().first(self.size + 1)
        clauses = graph[Role.RELATIVE_CLAUSE]
        opens = clauses.reversed().heads(self.size + 1)

        known = words.among({*language.relatives, *language.relative_adverbs}, inside.dependent)
        known |= words.are(Is.RELATIVE, inside.dependent)
        pronouns = np.sort(inside.dependent[known])
        pronouns = pronouns[~words.are(Is.DEMONSTRATIVE | Is.CONTENT, pronouns)]
        # Coordinated clauses may each have a pronoun of their own.
        joins = graph[Role.CONJUNCT].reversed().heads(self.size + 1)
        clause, own = above[pronouns], np.full(len(pronouns), NONE)
        for _ in range(LONGEST_CHAIN):
            own = np.where((own == NONE) & (opens | joins)[clause], clause, own)
            clause = np.where(opens[clause], clause, above[clause])
        found = opens[clause]
        # "de man die dat zegt": only the first is the relative one.
        _, firsts = np.unique(own[found], return_index=True)
        pronouns, clause = pronouns[found][firsts], clause[found][firsts]
        return self.shared(Links(pronouns, clause).then(clauses.reversed()).reversed()).reversed()

    def nouns(self, links: Links) -> Links:
        """The links to every noun that their dependents are, or stand for."""
        links = self.each_conjunct(links) + links.then(self.antecedents)
        return links[self.noun[links.dependent]]
