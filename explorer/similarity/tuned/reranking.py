"""A second look at a word's closest neighbours, with clues that a cosine cannot see."""

from typing import NamedTuple

import numpy as np

from explorer.memo import Memo
from explorer.progress import Progress
from explorer.similarity.model import MANY_WORDS, Model, Terms
from explorer.similarity.ranking import Ranking, best_keys, sort_keys
from explorer.similarity.sparse import SparseModel
from explorer.similarity.tuned.clues import Clues
from explorer.similarity.tuned.coefficients import Network
from explorer.similarity.tuned.compounds import Families

SHORTLIST = 40
_LEVEL_OF = 10
# The first stage keeps a say of its own, and more so for words unlike any that fitting saw.
_FIRST_STAGE_SAY = 1.2
# Merits spread about this much more widely than the logarithms of cosines.
_MERIT_SPREAD = 3
_WORDS_AT_ONCE = 4096


class Shortlist(NamedTuple):
    """A row for each word: its `SHORTLIST` nearest, then its relatives; padded with -1 and 0."""

    words: np.ndarray
    ids: np.ndarray
    scores: np.ndarray

    @property
    def levels(self) -> np.ndarray:
        return _levels(self.scores)


class RerankedModel(Model):
    """Reorders the shortlist. Every other neighbour follows it, in the first stage's order."""

    def __init__(
        self,
        key: str,
        first: SparseModel,
        clues: Clues,
        families: Families,
        network: Network | None,
    ) -> None:
        super().__init__(key, first.pool)
        self._first, self._clues, self._families, self._network = first, clues, families, network
        self.thin_below, self._last = first.thin_below, Memo(4)

    @property
    def plain(self) -> SparseModel:
        return self._first

    @property
    def covered(self) -> np.ndarray:
        return self._first.covered

    def scores(self, word: int) -> np.ndarray:
        scores, nearest = self._first_stage(word)
        shortlist = self.shortlist(np.array([word]), nearest)
        (final,), (tail,) = self._judge(shortlist)
        scores = scores * tail
        scores[shortlist.ids[0, final > 0]] = final[final > 0]
        return scores

    def _first_stage(self, word: int) -> tuple[np.ndarray, Ranking]:
        def rank() -> tuple[np.ndarray, Ranking]:
            scores, nearest = self._first.scores(word), Ranking.empty(1, SHORTLIST)
            nearest.fill(0, self._first.best(word, scores, SHORTLIST))
            return scores, nearest

        return self._last.get(word, rank)

    def _top(self, words: np.ndarray, k: int, progress: Progress, scheduler: str | None) -> Ranking:
        first = self._first.top(words, max(k, SHORTLIST), progress, scheduler=scheduler)
        found = Ranking.empty(len(words), k)
        for start in range(0, len(words), _WORDS_AT_ONCE):
            progress.check()
            rows = slice(start, start + _WORDS_AT_ONCE)
            ids, scores = first.ids[rows], first.scores[rows]
            shortlist = self.shortlist(words[rows], Ranking(ids, scores))
            final, tail = self._judge(shortlist)
            rest, rest_scores = ids[:, SHORTLIST:], scores[:, SHORTLIST:] * tail[:, None]
            relatives = np.where(final > 0, shortlist.ids, -1)[:, SHORTLIST:]
            rest_scores[_among(rest, relatives)] = 0
            places = self.pool.places[np.hstack([shortlist.ids, rest])]
            keys = sort_keys(np.hstack([final, rest_scores]), places)
            found.ids[rows], found.scores[rows] = best_keys(keys, k, self.pool.alphabetical)
        return found

    def shortlist(self, words: np.ndarray, nearest: Ranking) -> Shortlist:
        ids, relatives = nearest.ids[:, :SHORTLIST], np.sort(self._families.of(words))
        repeated = np.diff(relatives, prepend=-1) == 0
        relatives[repeated | _among(relatives, np.column_stack([ids, words]))] = -1
        rows, columns = np.nonzero(relatives >= 0)
        scores = np.zeros(relatives.shape, np.float32)
        scores[rows, columns] = self._first_scores(words[rows], relatives[rows, columns])
        # Spelling alone makes no neighbour: the words must share a context.
        relatives[scores <= 0] = -1
        both = np.hstack([ids, relatives]), np.hstack([nearest.scores[:, :SHORTLIST], scores])
        return Shortlist(words, *both)

    def clues(self, shortlist: Shortlist) -> dict[str, np.ndarray]:
        """For the filled places of the shortlist, row by row."""
        rows, columns = np.nonzero(shortlist.ids >= 0)
        pairs = shortlist.words[rows], shortlist.ids[rows, columns]
        return self._clues_of(*pairs, shortlist.scores[rows, columns], shortlist.levels[rows])

    def _clues_of(
        self, words: np.ndarray, others: np.ndarray, scores: np.ndarray, levels: np.ndarray
    ) -> dict[str, np.ndarray]:
        trust = 1 if self._first.trust is None else self._first.trust.take(others, mode="clip")
        leads = np.log((scores + 0.001) / (levels + 0.001))
        return self._clues.of(words, others, scores / np.maximum(trust, 1e-9), leads)

    def _judge(self, shortlist: Shortlist) -> tuple[np.ndarray, np.ndarray]:
        """The shortlist's new scores, and for each word a factor that puts the rest below them."""
        filled = shortlist.ids >= 0
        if not (filled.any() and self._network):
            return shortlist.scores * (np.arange(filled.shape[1]) < SHORTLIST), np.ones(len(filled))
        clues, strengths = self.clues(shortlist), np.zeros(filled.shape)
        say = _FIRST_STAGE_SAY + self._clues.novelty(shortlist.words).repeat(filled.sum(axis=1))
        merits = self._network.merits(clues) + say * clues["lead"]
        strengths[filled] = np.exp(merits / (_MERIT_SPREAD + say))
        # The best ten keep their mean, so that scores stay comparable between words.
        scale = shortlist.levels / np.maximum(_levels(-np.sort(-strengths)), 1e-30)
        final = np.tanh(strengths * scale[:, None]).astype(np.float32)
        worst, cut = final[:, :SHORTLIST].min(axis=1), shortlist.scores[:, SHORTLIST - 1]
        final[final < worst[:, None]] = 0
        return final, np.float32(0.999) * worst / np.maximum(cut, np.float32(1e-30))

    def _first_scores(self, words: np.ndarray, others: np.ndarray) -> np.ndarray:
        if len(distinct := np.unique(words)) >= MANY_WORDS:
            return self._first.pair_scores(words, others)
        found = np.zeros(len(words), np.float32)
        for word in distinct.tolist():
            scores = self._first_stage(word)[0]
            at = (words == word) & (others < len(scores))
            found[at] = scores[others[at]]
        return found

    def estimates(self, word: int | np.ndarray, others: np.ndarray) -> np.ndarray | None:
        if not self._network:
            return None
        if not len(others):
            return np.empty((0, self._network.classes.shape[1]))
        words = np.broadcast_to(word, others.shape)
        distinct, places = np.unique(words, return_inverse=True)
        if len(distinct) >= MANY_WORDS:
            nearest = self._first.top(distinct, _LEVEL_OF).scores
        else:
            nearest = np.vstack([self._first_stage(each)[1].scores for each in distinct.tolist()])
        scores, levels = self._first_scores(words, others), _levels(nearest)[places]
        return self._network.probabilities(self._clues_of(words, others, scores, levels))

    def occurrences(self, words: np.ndarray) -> np.ndarray:
        return self._first.occurrences(words)

    def cosines(self, words: np.ndarray) -> np.ndarray:
        return self._first.cosines(words)

    def shared(self, word: int, other: int) -> list[Terms]:
        return self._first.shared(word, other)

    def parts(self, word: int, other: int) -> list[tuple[str, float]]:
        parts, scores = self._first.parts(word, other), self.scores(word)
        if other != word and self.pool.eligible[other]:
            change = float(scores[other]) - sum(amount for _, amount in parts)
            parts.append(("spelling and direct links", change))
        return parts


def _levels(scores: np.ndarray) -> np.ndarray:
    """The mean of each row's first ten, or of as many as it has."""
    best = scores[:, :_LEVEL_OF]
    return best.sum(axis=1) / np.maximum((best > 0).sum(axis=1), 1)


def _among(ids: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Whether each id occurs in its own row of `others`."""
    return (ids[:, :, None] == others[:, None, :]).any(axis=2)
