"""What the corpus and the spelling say about a pair of nouns. The wordnet has no part in it."""

from functools import cached_property

import numpy as np
from rapidfuzz.distance import LCSseq, Postfix, Prefix
from rapidfuzz.process import cpdist

from explorer.index import Index
from explorer.similarity.counts import CountStore
from explorer.similarity.shelf import Arrays, Keep, Shelf

# Fitting never sees the most frequent words. A pair with a more frequent query is shown to the
# network as it would look in a corpus that much smaller.
FITTED_UP_TO = 400
_LONG_AFFIX = 8


class Clues:
    """`standing` is what `measure_trust` found for the combination."""

    def __init__(self, index: Index, store: CountStore, shelf: Shelf, standing: Arrays) -> None:
        self._index, self._vocabulary, self._standing = index, index.vocabulary, standing
        kinds = "app", "cnj", "isa", "window"
        self._app, self._cnj, self._isa, self._window = map(store.raw, kinds)
        self._app_of, self._isa_of = self._app.reversed(), self._isa.reversed()
        self._sums = shelf.get("clues", self._sum_up, Keep.IN_COMPACT_INDEX)

    def of(
        self, words: np.ndarray, others: np.ndarray, cosines: np.ndarray, leads: np.ndarray
    ) -> dict[str, np.ndarray]:
        """One value for each pair. `leads` say how far each is above the word's other scores."""
        standing, frequencies = self._standing, self._vocabulary.frequencies
        ours, theirs = np.log(frequencies[words] + 1.0), np.log(frequencies[others] + 1.0)
        hubness, excess = standing["hubness"], np.maximum(ours - np.log(FITTED_UP_TO), 0)
        ours, theirs = ours - excess, np.minimum(theirs - excess, np.log(FITTED_UP_TO))
        return {
            "cosine": np.log(cosines + 0.005),
            "lead": leads,
            "hubness": np.log(hubness.take(others, mode="clip")),
            "own hubness": np.log(hubness.take(words, mode="clip")),
            "contexts": np.log1p(standing["contexts"].take(others, mode="clip")) - 0.8 * excess,
            "frequency": theirs,
            "own frequency": ours,
            "frequency gap": np.abs(theirs - ours),
            **self._compounds(words, others),
            **self._spelling(words, others),
            **self._links(words, others),
        }

    def novelty(self, words: np.ndarray) -> np.ndarray:
        """Zero for words like those that fitting saw, and rising with their log frequency."""
        return np.log(np.maximum(self._vocabulary.frequencies[words] * 4 / FITTED_UP_TO, 1))

    def _compounds(self, words: np.ndarray, others: np.ndarray) -> dict[str, np.ndarray]:
        heads, modifiers = self._vocabulary.heads, self._vocabulary.modifiers
        return {
            "is head": heads[words] == others,
            "has as head": heads[others] == words,
            "same head": (heads[words] == heads[others]) & (heads[words] >= 0),
            "same modifier": (modifiers[words] == modifiers[others]) & (modifiers[words] >= 0),
            "own compound": modifiers[words] >= 0,
            "compounds headed": np.log1p(self._headed[others]),
        }

    def _spelling(self, words: np.ndarray, others: np.ndarray) -> dict[str, np.ndarray]:
        ids, places = np.unique([words, others], return_inverse=True)
        spelled = self._vocabulary.take(ids)
        lengths = np.array([len(word) for word in spelled])[places]
        pairs = np.array(spelled, object)[places].tolist()
        prefix, suffix, common = (
            cpdist(*pairs, scorer=scorer.similarity) for scorer in (Prefix, Postfix, LCSseq)
        )
        return {
            "prefix": np.minimum(prefix, _LONG_AFFIX),
            "suffix": np.minimum(suffix, _LONG_AFFIX),
            "prefix share": prefix / lengths.min(axis=0),
            "suffix share": suffix / lengths.min(axis=0),
            "letters shared": 2 * common / lengths.sum(axis=0),
        }

    def _links(self, words: np.ndarray, others: np.ndarray) -> dict[str, np.ndarray]:
        """Sisters are coordinated, and synonyms seldom stand side by side."""
        cnj, window = self._sums["cnj"], self._sums["window"]
        coordinated = self._cnj.between(words, others)
        together = self._window.between(words, self._sums["as context"][others])
        expected = window[words] * window[others] / max(self._sums["total"].item(), 1)
        return {
            "coordinated": np.sqrt(coordinated / np.sqrt((cnj[words] + 1) * (cnj[others] + 1))),
            "kind of": self._isa.between(words, others) > 0,
            "has as kind": self._isa_of.between(words, others) > 0,
            "in apposition": self._app.between(words, others) + self._app_of.between(words, others)
            > 0,
            "attraction": np.log((together + 0.3) / (expected + 0.3)),
        }

    @cached_property
    def _headed(self) -> np.ndarray:
        return np.bincount(self._vocabulary.heads + 1, minlength=len(self._vocabulary) + 1)[1:]

    def _sum_up(self) -> Arrays:
        window = self._window.rows
        nouns = self._vocabulary.ids(self._index.labels("window", range(window.shape[1])))
        as_context = np.full(len(self._vocabulary), -1, np.int32)
        as_context[nouns[nouns >= 0]] = np.flatnonzero(nouns >= 0)
        sums = {
            counts.kind: counts.totals.astype(np.float32) for counts in (self._cnj, self._window)
        }
        return sums | {
            "as context": as_context,
            "total": np.array([sums["window"].sum(dtype=float)]),
        }
