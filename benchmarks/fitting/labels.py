"""The part of the wordnet that fitting may see: no test noun, and no synset that holds one."""

import numpy as np

from explorer.evaluation.bands import common_nouns, frequency_bands
from explorer.evaluation.judging import Gold
from explorer.wordnet import BITS, closest

# A related neighbour is worth this much of a synonym.
_RELATED = 0.2


class Labels:
    def __init__(self, thesaurus):
        vocabulary, self._wordnet = thesaurus.index.vocabulary, thesaurus.wordnet
        self.gold = gold = Gold(self._wordnet, vocabulary.words)
        bands = frequency_bands(vocabulary, gold)
        self._test_synsets = {s for b in bands for w in b.words for s in self._wordnet.senses(w)}
        self._barred = np.zeros(len(gold.codes), bool)
        self._barred[np.concatenate([band.ids for band in bands])] = True
        # Among the most frequent words only those that the wordnet lacks would be left, all misses.
        self._barred[: bands[0].ids.max()] = self._barred[-1] = True
        nouns = common_nouns(vocabulary)
        self.nouns = nouns[(gold.codes[nouns] >= 0) & ~self._barred[nouns]]
        self.attested = self.nouns[vocabulary.frequencies[self.nouns] >= 5]
        self._touched = np.zeros(len(gold.codes), bool)
        self._touched[self.nouns] = [
            not self._test_synsets.isdisjoint(self._wordnet.senses(word))
            for word in gold.spell(self.nouns)
        ]

    def judge(self, words, ids):
        """Each pair's closest relation as a bit, and whether the pair may be used."""
        codes, spelled = self.gold.codes, self.gold.words
        usable = ~self._barred[ids]
        masks = self._wordnet.relation_masks(
            codes[words][:, None], np.where(usable, codes[ids], -1)
        )
        for row, column in zip(*np.nonzero(masks), strict=True):
            grounds = self._wordnet.justify(spelled[words[row]], spelled[ids[row, column]])
            usable[row, column] = all(
                self._test_synsets.isdisjoint((ground.synset, ground.other_synset))
                for ground in grounds
                if ground.relation == grounds[0].relation
            )
        return closest(masks) * usable, usable

    def gaps(self, words, ids):
        """Words that share a synset with a test noun have lost many of their links.

        Fitted along and then dropped, these marks keep that loss out of the other coefficients.
        """
        ours, theirs = np.broadcast_arrays(self._touched[words][:, None], self._touched[ids])
        return np.stack([theirs, ours & theirs, ours], axis=-1).astype(np.float32)


def wishes(masks):
    """The share of a word's first place that each neighbour deserves."""
    worth = np.where(masks == BITS["synonym"], 1, (masks > 0) * _RELATED)
    return (worth / np.maximum(worth.sum(axis=1, keepdims=True), 1)).astype(np.float32)
