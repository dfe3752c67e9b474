"""The labels of Alpino and the Lassy treebanks, which Frog uses too.

Here prepositions, complementisers and conjunctions head their phrases. Each is replaced by the
content word under it.
"""

import numpy as np

from explorer.corpus.grammar.links import Graph, Links, Role, by_role, ends_of_chains, roles_of
from explorer.corpus.grammar.words import Words
from explorer.corpus.tags import Is
from explorer.corpus.tokens import NONE, Tokens

ROLES = {
    "su": Role.SUBJECT,
    "sup": Role.OTHER_SUBJECT,
    "obj1": Role.OBJECT,
    "se": Role.OBJECT,
    "obj2": Role.INDIRECT_OBJECT,
    "pc": Role.COMPLEMENT,
    "ld": Role.ADVERBIAL,
    "mod": Role.MODIFIER,
    "app": Role.APPOSITION,
    "det": Role.DETERMINER,
    "cnj": Role.CONJUNCT,
    "vc": Role.CLAUSE,
    "predc": Role.PREDICATE,
    "svp": Role.PARTICLE,
    "mwp": Role.PART,
    # Neither of these survives `analyse`.
    "body": Role.MARKER,
    "rhd": Role.RELATIVE_CLAUSE,
}


def analyse(tokens: Tokens, words: Words) -> Graph:
    size = len(tokens)
    role_of = roles_of(tokens.labels, lambda label: ROLES.get(label, Role.IGNORED))
    gaps = Links(tokens.gaps[:, 0], tokens.gaps[:, 1])
    links = Links(tokens.head, np.arange(size)) + gaps
    roles = role_of[np.append(tokens.label, tokens.gaps[:, 2])]
    roles[links.head == NONE] = Role.IGNORED
    given = by_role(links, roles)

    objects, bodies, conjuncts = given[Role.OBJECT], given[Role.MARKER], given[Role.CONJUNCT]
    governed = ~words.are(Is.CONTENT, objects.head)
    joined = conjuncts[words.are(Is.CONJUNCTION | Is.PUNCTUATION, conjuncts.head)]
    content = ends_of_chains((objects[governed] + bodies + joined).first(size))
    given[Role.OBJECT] = objects[~governed]

    def lowered(links: Links) -> Links:
        return Links(content[links.head], content[links.dependent]).distinct()

    def raised(links: Links) -> Links:
        """From the content word to the function word that headed it."""
        return Links(content[links.dependent], links.head).distinct()

    graph = {role: lowered(links) for role, links in given.items()}
    graph[Role.PART] = given[Role.PART]
    graph[Role.PARTICLE] = given[Role.PARTICLE]
    graph[Role.PREPOSITION] = raised(objects[governed])
    graph[Role.GAP] = gaps[words.are(Is.VERB, gaps.head)]

    # Frog puts a relative pronoun above its clause, and does not say what role it has there.
    language = words.language
    fused = words.among(language.relative_adverbs, bodies.head)
    relative = fused | words.are(Is.PRONOUN, bodies.head)
    graph[Role.MARKER] = raised(bodies[~relative])
    _guess_relatives(graph, raised(bodies[relative & ~fused]), size)
    graph[Role.ADVERB] = raised(bodies[fused])
    clauses = (graph[Role.RELATIVE_CLAUSE] + raised(bodies[relative])).heads(size)

    modifiers = graph[Role.MODIFIER]
    of_verb, is_clause = words.are(Is.VERB, modifiers.head), clauses[modifiers.dependent]
    graph[Role.RELATIVE_CLAUSE] = modifiers[is_clause]
    graph[Role.ADVERBIAL] += modifiers[of_verb & ~is_clause]
    graph[Role.MODIFIER] = modifiers[~of_verb & ~is_clause]

    # A verb's complement shares its subject, unless "dat" or "of" opens it.
    complements = graph[Role.CLAUSE]
    marker = graph[Role.MARKER].first(size)[complements.dependent]
    open_ = (marker == NONE) | words.among(language.infinitive_markers, marker)
    open_ &= words.are(Is.VERB, complements.head) & ~words.are(Is.FINITE, complements.dependent)
    graph[Role.PREDICATE] += complements[open_]
    graph[Role.CLAUSE] = complements[~open_]

    # A clause as subject or object is no noun, even if "is" leads to one.
    subjects = graph[Role.SUBJECT]
    marked = graph[Role.MARKER].heads(size)[subjects.dependent]
    graph[Role.OTHER_SUBJECT] += subjects[marked]
    graph[Role.SUBJECT] = subjects[~marked]
    return graph


def _guess_relatives(graph: Graph, pronouns: Links, size: int) -> None:
    """The pronoun is the subject if its clause has none, and otherwise the object."""
    has_subject = graph[Role.SUBJECT].heads(size)[pronouns.head]
    graph[Role.SUBJECT] += pronouns[~has_subject]
    last_verb = ends_of_chains(graph[Role.CLAUSE].first(size))
    objects = Links(last_verb[pronouns.head], pronouns.dependent)[has_subject]
    graph[Role.OBJECT] += objects[~graph[Role.OBJECT].heads(size)[objects.head]]
