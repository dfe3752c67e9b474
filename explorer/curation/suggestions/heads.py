"""Whether a compound is a kind of its head: an *asielaanvraag* is, a *handschoen* is not."""

from typing import NamedTuple

import numpy as np

from explorer.thesaurus import Thesaurus
from explorer.wordnet import Wordnet

APART, UNLIKE = "head_apart", "head_unlike"
# A word's likeness to another is relative to that to so many of its nearest.
CLOSE = 30
# Of the starter's compounds that are less like their head than this, a quarter stand below it.
_UNLIKE_BELOW = 0.5
_SHORTEST_PART = 3
_VERY_NEAR, _RELATIVES = 3, 2
# A rarer word's neighbours are too much a matter of chance to speak for or against.
LEAST_FREQUENCY = 10


class Head(NamedTuple):
    """`doubt` is a kind of reason, or empty. `borne_out` takes more than spelling and likeness,
    which a sister has too: a pattern, or the head or its compounds among the very nearest.
    """

    word: str
    doubt: str = ""
    borne_out: bool = False


def head_of(thesaurus: Thesaurus, word: str) -> str:
    """Empty for a word that is no compound. That of *tuinhandschoen* is *handschoen*."""
    vocabulary = thesaurus.index.vocabulary
    _, head = vocabulary.split(word) or ("", "")
    cuts = range(_SHORTEST_PART, len(word) - len(head) - _SHORTEST_PART + 1) if head else ()
    known = (word[cut:] for cut in cuts if word[cut:] in thesaurus.wordnet)
    return next((e for e in known if (vocabulary.split(e) or ("", ""))[1] == head), head)


def weigh_head(thesaurus: Thesaurus, word: str, head: str, id: int, head_id: int) -> Head:
    if is_apart(thesaurus.wordnet, word, head):
        return Head(head, APART)
    # The re-ranker knows the spelling, so it is no independent witness.
    model, vocabulary = thesaurus.model().plain, thesaurus.index.vocabulary
    if min(id, head_id) < 0 or vocabulary.frequencies[[id, head_id]].min() < LEAST_FREQUENCY:
        return Head(head)
    scores = model.scores(id)
    near = model.best(id, scores, CLOSE)
    if not len(near.ids) or head_id >= len(scores):
        return Head(head)
    borne_out = (
        head_id in near.ids[:_VERY_NEAR]
        or np.sum(vocabulary.heads[near.ids] == head_id) >= _RELATIVES
        or thesaurus.index.counts("isa")[id, head_id] > 0
    )
    unlike = not borne_out and scores[head_id] < _UNLIKE_BELOW * near.scores.mean()
    return Head(head, UNLIKE if unlike else "", bool(borne_out))


def is_apart(wordnet: Wordnet, word: str, head: str) -> bool:
    """Whether the wordnet has both words, and no sense of `word` in or below one of `head`."""
    own, theirs = wordnet.senses(word), set(wordnet.senses(head))
    paths = (path for id in own for path in wordnet.hypernym_paths(id))
    return bool(own and theirs) and all(map(theirs.isdisjoint, paths))
