"""Who does what to whom, once auxiliaries, passives and control are seen through."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.corpus.grammar.links import Links, Role, ends_of_chains, positions
from explorer.corpus.grammar.nouns import LONGEST_CHAIN, Nouns
from explorer.corpus.tags import Is
from explorer.corpus.tokens import NONE


@dataclass(frozen=True)
class Phrases:
    """Prepositional phrases: what they modify, their noun, and the preposition's token."""

    head: np.ndarray
    noun: np.ndarray
    preposition: np.ndarray

    def __getitem__(self, rows: np.ndarray) -> Phrases:
        rows = positions(rows)
        return Phrases(self.head[rows], self.noun[rows], self.preposition[rows])


class Clauses(Nouns):
    """The analysis that all relations draw on."""

    # Verbs

    @cached_property
    def auxiliary(self) -> np.ndarray:
        """Verbs that head their clause but leave the content to another word."""
        links, among = self.graph[Role.PREDICATE], self.words.among
        helps = self.verb[links.dependent] & among(self.language.auxiliaries, links.head)
        return links[helps | among(self.language.copulas, links.head)].heads(self.size)

    @cached_property
    def content_verb(self) -> np.ndarray:
        return self.verb & ~self.auxiliary

    @cached_property
    def _verb_clusters(self) -> Links:
        links = self.graph[Role.PREDICATE]
        return links[self.verb[links.dependent]]

    @cached_property
    def _direct_objects(self) -> Links:
        """A parser often hangs the object from "wil" or "probeert" rather than from its verb."""
        objects, clusters = self.graph[Role.OBJECT], self._verb_clusters
        objects = objects[self.preposition[objects.dependent] == NONE]
        taken = objects.heads(self.size)
        hands_on = self.words.among(self.language.catenatives, clusters.head)
        clusters = clusters[(hands_on | self.auxiliary[clusters.head]) & ~taken[clusters.dependent]]
        verb = ends_of_chains(clusters.first(self.size))
        objects = Links(verb[objects.head], objects.dependent)

        # "koopt en verkoopt huizen": two verbs side by side, and an object beyond both.
        pairs = self.graph[Role.CONJUNCT]
        pairs = pairs[self.verb[pairs.dependent] & (abs(pairs.dependent - pairs.head) <= 3)]
        pairs = pairs[~self.has(Role.SUBJECT, Role.PASSIVE_SUBJECT)[pairs.dependent]]
        pairs += pairs.reversed()
        pairs = pairs[~(objects.heads(self.size) | self.has(Role.GAP, Role.PREDICATE))[pairs.head]]
        rows, shared = objects.follow(pairs.dependent)
        beyond = (shared < pairs.head[rows]) == (shared < pairs.dependent[rows])
        return objects + Links(pairs.head[rows], shared)[beyond]

    @cached_property
    def passive(self) -> np.ndarray:
        graph, words, language = self.graph, self.words, self.language
        passive = self.has(Role.PASSIVE_SUBJECT, Role.PASSIVE_AUXILIARY)
        helped = self.has(Role.AUXILIARY, Role.PASSIVE_AUXILIARY, Role.COPULA)

        passive |= self.has(Role.COPULA) & words.are(Is.PARTICIPLE)

        links = self._verb_clusters
        links = links[~helped[links.dependent] & ~self.has(Role.SUBJECT)[links.dependent]]
        head, verb = links.head, links.dependent
        copula = words.among(language.copulas, head)
        becomes = words.among(language.passive_auxiliaries, head)
        participle = words.are(Is.PARTICIPLE, verb) & ~words.are(Is.PROGRESSIVE, verb)
        marked = self.marker[verb] != NONE
        marked &= ~self.has(Role.PARTICLE)[head]  # "is van plan te komen"
        to_be_done = copula & marked & words.among(language.passive_markers, self.marker[verb])
        passive[verb[becomes | to_be_done | participle & (copula | ~self.auxiliary[head])]] = True

        # "wordt gewassen en gegeten"
        links = self.conjuncts
        active = words.are(Is.FINITE | Is.INFINITIVE, links.dependent) | helped[links.dependent]
        passive[links.dependent[passive[links.head] & ~active]] = True

        # "is gestegen" is a perfect, whatever the parser says.
        verbs = np.flatnonzero(passive)
        auxiliaries = graph[Role.PASSIVE_AUXILIARY] + self._verb_clusters.reversed()
        surely = auxiliaries[~words.among(language.copulas, auxiliaries.dependent)]
        perfect = words.among(language.unaccusatives, verbs) & ~surely.heads(self.size)[verbs]
        passive[verbs[perfect]] = False
        return passive

    @cached_property
    def _surface_subjects(self) -> Links:
        """Subjects as given, and as handed to conjuncts and controlled predicates."""
        graph = self.graph
        subjects = graph[Role.SUBJECT] + graph[Role.PASSIVE_SUBJECT]
        taken = self.has(Role.SUBJECT, Role.PASSIVE_SUBJECT, Role.OTHER_SUBJECT, Role.GAP)

        # "vraagt de minister te komen": the object does the coming.
        control = graph[Role.PREDICATE]
        control = control[~taken[control.dependent]]
        objects = self._direct_objects + graph[Role.INDIRECT_OBJECT]
        keeps = self.auxiliary[control.head] | self.passive[control.head]
        keeps |= self.words.among(self.language.promising | self.language.catenatives, control.head)
        by_object = objects.heads(self.size)[control.head] & ~keeps
        subjects += control[by_object].reversed().then(objects)

        later = graph[Role.CONJUNCT]
        caused = self.words.among(self.language.causatives, control.head)
        caused &= self.verb[control.dependent] & (self.marker[control.dependent] == NONE)
        heirs = control[~by_object & ~caused] + later[~taken[later.dependent]]
        handed = subjects
        for _ in range(LONGEST_CHAIN):
            handed = handed.reversed().then(heirs).reversed()
            if not handed:
                break
            subjects += handed
        return subjects

    @cached_property
    def subjects(self) -> Links:
        """From active content verbs to the nouns that are their subject."""
        links = self._surface_subjects
        links = links[self.content_verb[links.head] & ~self.passive[links.head]]
        return self.nouns(links).distinct()

    @cached_property
    def objects(self) -> Links:
        subjects = self._surface_subjects
        links = self._direct_objects + subjects[self.passive[subjects.head]]
        return self.nouns(links[self.content_verb[links.head]]).distinct()

    @cached_property
    def predications(self) -> Links:
        """From a noun or adjective to the noun of which it is said."""
        links = self._surface_subjects
        links = links[self.words.are(Is.HEADWORD | Is.ADJECTIVE, links.head)]
        return self.nouns(links[self.preposition[links.head] == NONE]).distinct()

    # Prepositional phrases

    def _phrases(self, links: Links) -> Phrases:
        rows, later = self.conjuncts.follow(links.dependent)
        own, firsts = self.preposition[later], self.preposition[links.dependent]
        # "waarmee" is its own preposition.
        fused = self.words.among(self.language.relative_adverbs, links.dependent)
        relatives, antecedents = self.antecedents.follow(links.dependent)
        phrases = Phrases(
            np.concatenate([links.head, links.head[rows], links.head[relatives]]),
            np.concatenate([links.dependent, later, antecedents]),
            np.concatenate(
                [
                    firsts,
                    np.where(own == NONE, firsts[rows], own),
                    np.where(fused, links.dependent, firsts)[relatives],
                ]
            ),
        )
        sound = self.noun[phrases.noun] & (phrases.head != phrases.noun)
        phrases = phrases[sound & (phrases.preposition != NONE)]
        return phrases[~self.words.are(Is.PUNCTUATION, phrases.preposition)]

    @cached_property
    def verb_phrases(self) -> dict[Role, Phrases]:
        """The prepositional phrases of content verbs: complements, adverbials and obliques."""
        graph, clusters = self.graph, self._verb_clusters
        verb = ends_of_chains(clusters[self.auxiliary[clusters.head]].first(self.size))
        # In "het openen van de fles" the verb is used as a noun.
        verbal = self.content_verb & ~self.has(Role.DETERMINER)
        adverbs = graph[Role.ADVERB]
        adverbs = adverbs[self.antecedents.heads(self.size)[adverbs.dependent]]
        found = {role: graph[role] for role in (Role.COMPLEMENT, Role.ADVERBIAL, Role.OBLIQUE)}
        unmarked = Role.OBLIQUE if found[Role.OBLIQUE] else Role.ADVERBIAL
        found[unmarked] += adverbs + graph[Role.INDIRECT_OBJECT] + graph[Role.OBJECT]
        moved = {role: Links(verb[links.head], links.dependent) for role, links in found.items()}
        return {role: self._phrases(links[verbal[links.head]]) for role, links in moved.items()}

    @cached_property
    def modifiers(self) -> Links:
        """From nouns to all that modifies them."""
        graph = self.graph
        # What hangs from a predicate noun as an oblique belongs to the clause.
        obliques = graph[Role.OBLIQUE] + graph[Role.ADVERBIAL] + graph[Role.COMPLEMENT]
        links = graph[Role.MODIFIER] + obliques[~self.has(Role.COPULA)[obliques.head]]
        links = self.shared(links[~self.verb[links.head]])
        return links[self.noun[links.head]]

    @cached_property
    def noun_phrases(self) -> Phrases:
        """The prepositional phrases that modify nouns."""
        return self._phrases(self.modifiers)

    @cached_property
    def attributes(self) -> Links:
        """From nouns to their modifiers without a preposition."""
        links = self.modifiers
        return self.each_conjunct(links[self.preposition[links.dependent] == NONE])
