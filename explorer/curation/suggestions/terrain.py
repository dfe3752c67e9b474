"""A wordnet as one corpus sees it: which of its words occur, and which senses they likely have."""

from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse

from explorer.index import Index
from explorer.memo import Memo
from explorer.wordnet import Wordnet

# A rarer word says little about its synsets.
_ATTESTED = 5
_terrains, _word_ids = Memo(3), Memo(3)


def terrain_of(index: Index, wordnet: Wordnet) -> Terrain:
    return _terrains.get((index.id, wordnet.id), lambda: Terrain(index, wordnet))


class Terrain:
    """Arrays run over the wordnet's word codes or synset rows, unless they say otherwise."""

    def __init__(self, index: Index, wordnet: Wordnet) -> None:
        vocabulary, taxonomy = index.vocabulary, wordnet.taxonomy
        self.taxonomy = taxonomy
        senses, daughters = taxonomy.senses, taxonomy.daughters

        base = wordnet.base
        of_base = _word_ids.get((index.id, base.id), lambda: vocabulary.ids(base.lemmas))
        self.word_ids = np.append(of_base, vocabulary.ids(taxonomy.lemmas[len(of_base) :]))
        found = np.flatnonzero(self.word_ids >= 0)
        # For each word of the corpus. The extra place answers for the id -1.
        self.codes = np.full(len(vocabulary) + 1, -1, np.int32)
        self.codes[self.word_ids[found]] = found
        self.frequencies = np.zeros(len(taxonomy.lemmas), np.float32)
        self.frequencies[found] = vocabulary.frequencies[self.word_ids[found]]
        self.attested = self.frequencies >= _ATTESTED
        heads = vocabulary.heads[vocabulary.heads >= 0]
        self.productivity = self.of_words(np.log1p(np.bincount(heads)))

        self.members = senses.T.tocsr()
        self.sizes = np.diff(self.members.indptr)
        self.prominence = np.zeros(len(taxonomy.rows), np.float32)
        known = wordnet.contents.synsets["prominence"].head(len(wordnet.base.taxonomy.rows))
        self.prominence[: len(known)] = known.to_numpy()

        occurs = np.minimum(1, self.members @ ((self.frequencies > 0) / np.diff(senses.indptr)))
        self.daughters_in_corpus = daughters @ occurs
        self.lexicalised = (daughters @ (self.sizes > 0) + 0.3) / (np.diff(daughters.indptr) + 1)

        # Words by synsets: how a word's vote is divided among its senses.
        self.shares = senses.copy()
        likely = np.sqrt((self.prominence + 0.5) * (1 + self.daughters_in_corpus))[senses.indices]
        totals = np.add.reduceat(likely, senses.indptr[:-1]) if len(likely) else likely
        self.shares.data = (likely / np.repeat(totals, np.diff(senses.indptr))).astype(np.float32)
        self.shared_members = self.shares.T.tocsr()
        self.usage = self.frequencies @ self.shares
        self.specificity = _specificity(daughters, self.sizes > 0)

    def ending_in(self, ending: str) -> np.ndarray:
        """The codes of the words that are longer than this ending and have it."""
        lemmas = self._lemmas
        return (lemmas.str.ends_with(ending) & (lemmas != ending)).arg_true().to_numpy()

    def of_words(self, values: np.ndarray) -> np.ndarray:
        """`values`, given for the corpus's first so many words, for each word of the wordnet."""
        reached = (self.word_ids >= 0) & (self.word_ids < len(values))
        spread = np.zeros(len(reached), np.float32)
        spread[reached] = values[self.word_ids[reached]]
        return spread

    @cached_property
    def _lemmas(self) -> pl.Series:
        return pl.Series(self.taxonomy.lemmas, dtype=pl.String)


def _specificity(daughters: sparse.csr_array, worded: np.ndarray) -> np.ndarray:
    """Information content: 0 for the synset that has most words below it, and more further down."""
    below = level = worded.astype(np.float32)
    for _ in range(20):  # as deep as real wordnets go, and an end to going round a cycle
        level = daughters @ level
        below = below + level
    return np.log((below.max(initial=0) + 1) / (below + 1))
