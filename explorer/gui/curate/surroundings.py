"""A drawing of where a word would stand: the path above it and the sisters beside it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from explorer.curation.decisions import ACCEPT, HYPONYM, LINKS, SYNONYM
from explorer.gui.curate.case import Row
from explorer.gui.terms import translate
from explorer.gui.widgets.taxonomy import Node
from explorer.wordnet import Synset

if TYPE_CHECKING:
    from explorer.wordnet import Wordnet

_ANCESTORS, _DAUGHTERS = 3, 40


def surroundings(wordnet: Wordnet, row: Row) -> list[Node]:
    action, word, _ = row.proposal
    synset = row.sense.synset
    path = wordnet.hypernym_paths(synset.id)[0][-_ANCESTORS - 1 :]
    nodes = [Node(wordnet.synset(id), depth) for depth, id in enumerate(path)]
    accepted = row.decision is not None and row.decision.verdict == ACCEPT
    own = row.decision.created if row.decision and accepted else ""
    below = []
    if action == SYNONYM:
        joined = replace(synset, members=tuple(dict.fromkeys((word, *synset.members))))
        nodes[-1] = replace(nodes[-1], synset=joined, words=(word,), relation=SYNONYM)
    elif action == HYPONYM:
        new = wordnet.synset(own) if wordnet.has_synset(own) else Synset("", (word,), word)
        below.append(Node(new, len(path), (word,), HYPONYM))
    elif action in LINKS:
        nodes[-1] = replace(nodes[-1], relation=action)
    cited = {word for reason in row.place.reasons for word in reason.words}
    daughters = [wordnet.synset(id) for id in wordnet.hyponyms(synset.id) if id != own]
    daughters.sort(key=lambda d: (cited.isdisjoint(d.members), not d.members, d.label.casefold()))
    for daughter in daughters[:_DAUGHTERS]:
        below.append(Node(daughter, len(path), tuple(m for m in daughter.members if m in cited)))
    if (more := len(daughters) - _DAUGHTERS) > 0:
        label = translate("Curate", "and {0} more").format(more)
        below.append(Node(Synset("", (), label), len(path)))
    return [*nodes, *(replace(node, passing=(len(path),)) for node in below[:-1]), *below[-1:]]
