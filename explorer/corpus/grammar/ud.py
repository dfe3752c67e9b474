"""Universal Dependencies, and the older Stanford labels that spaCy's English models use.

Only the basic tree is read. What enhanced dependencies add, `clauses` works out for every
parser alike, so that counts from different sources can be summed.
"""

import numpy as np

from explorer.corpus.grammar.links import Graph, Links, Role, by_role, ends_of_chains, roles_of
from explorer.corpus.grammar.words import Words
from explorer.corpus.tags import Is
from explorer.corpus.tokens import NONE, Tokens

_NAMES = {
    Role.IGNORED: "advcl cc ccomp dep discourse list orphan parataxis vocative",
    Role.SUBJECT: "nsubj",
    Role.PASSIVE_SUBJECT: "nsubj:pass nsubjpass",
    Role.OTHER_SUBJECT: "csubj csubjpass expl nsubj:outer",
    Role.OBJECT: "obj dobj expl:pv",
    Role.INDIRECT_OBJECT: "iobj dative",
    Role.COMPLEMENT: "obl:arg",
    Role.ADVERBIAL: "obl:agent agent obl:tmod obl:lmod obl:mod obl:unmarked obl:npmod",
    Role.OBLIQUE: "obl prep",
    Role.ADVERB: "advmod",
    Role.MODIFIER: "nmod amod compound nn",
    Role.APPOSITION: "appos",
    Role.DETERMINER: "det nummod nmod:poss poss",
    Role.CONJUNCT: "conj",
    Role.PREDICATE: "xcomp attr acomp oprd",
    Role.RELATIVE_CLAUSE: "acl:relcl relcl rcmod",
    Role.CLAUSE: "acl",
    Role.AUXILIARY: "aux",
    Role.PASSIVE_AUXILIARY: "aux:pass auxpass",
    Role.COPULA: "cop",
    Role.PREPOSITION: "case",
    Role.MARKER: "mark",
    Role.PARTICLE: "compound:prt prt",
    Role.PART: "flat fixed name mwe mwp goeswith",
}
ROLES = {label: role for role, labels in _NAMES.items() for label in labels.split()}
# So many obliques without one `obl:arg` cannot be chance.
_CONVINCING_OBLIQUES = 100


def _role(label: str) -> Role:
    main, *subtypes = label.split(":")
    return ROLES.get(":".join([main, *subtypes[:1]])) or ROLES.get(main, Role.IGNORED)


def analyse(tokens: Tokens, words: Words, file: np.ndarray) -> Graph:
    """`file` numbers the file of each sentence."""
    roles = roles_of(tokens.labels, _role)[tokens.label]
    roles[tokens.head == NONE] = Role.IGNORED
    links = Links(tokens.head, np.arange(len(tokens)))
    if {"pobj", "POBJ"} & set(tokens.labels):
        links, roles = _nouns_above_prepositions(tokens, words, roles)
    graph = by_role(links, roles)
    if "compound" in tokens.labels:
        _find_names(graph, words)
    _settle_obliques(graph, file, tokens.sentence)
    return graph


def _nouns_above_prepositions(
    tokens: Tokens, words: Words, roles: np.ndarray
) -> tuple[Links, np.ndarray]:
    """Stanford's prepositions head their nouns; in UD it is the other way round."""
    size = len(tokens)
    is_object = roles_of(tokens.labels, lambda label: label == "pobj")[tokens.label] > 0
    objects = np.flatnonzero(is_object & (tokens.head != NONE))
    noun = ends_of_chains(Links(tokens.head[objects], objects).first(size))
    lowered = np.flatnonzero(noun != np.arange(size))
    # "such as": the adjective hangs from the preposition.
    parts = np.flatnonzero((roles == Role.MODIFIER) & (noun[tokens.head] != tokens.head))
    roles[parts] = Role.IGNORED
    roles[(roles == Role.OBLIQUE) & words.are(Is.HEADWORD, tokens.head)] = Role.MODIFIER
    links = Links(noun[tokens.head], noun) + Links(noun[lowered], lowered)
    added = [np.full(len(lowered), Role.PREPOSITION), np.full(len(parts), Role.PART)]
    return links + Links(tokens.head[parts], parts), np.concatenate([roles, *added]).astype("u1")


def _find_names(graph: Graph, words: Words) -> None:
    """English writes "New York" as a compound."""
    links = graph[Role.MODIFIER]
    part = words.are(Is.NAME, links.head) & words.are(Is.NAME, links.dependent)
    part &= (links.dependent < links.head) & (links.head - links.dependent <= 3)
    graph[Role.PART] += links[part]
    graph[Role.MODIFIER] = links[~part]


def _settle_obliques(graph: Graph, file: np.ndarray, sentence: np.ndarray) -> None:
    """Where the parser marks complements, what it leaves unmarked is adverbial.

    A file too short to tell goes with the others in its piece.
    """
    obliques, complements = graph[Role.OBLIQUE], graph[Role.COMPLEMENT]
    if not complements:
        return
    files = file[sentence[obliques.head]]
    marking = np.bincount(files, minlength=file.max() + 1) < _CONVINCING_OBLIQUES
    marking[file[sentence[complements.head]]] = True
    graph[Role.ADVERBIAL] += obliques[marking[files]]
    graph[Role.OBLIQUE] = obliques[~marking[files]]
