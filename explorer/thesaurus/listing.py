"""The neighbours of many words as tables, a slice at a time so that memory stays bounded."""

from collections.abc import Iterator, Mapping

import numpy as np

from explorer.index import Index
from explorer.progress import Progress
from explorer.similarity.model import Model
from explorer.similarity.ranking import Ranking
from explorer.tables import Table
from explorer.wordnet import BITS, LINKED, NONE, UNKNOWN, Wordnet, closest

COLUMNS = ("word", "model", "rank", "neighbour", "score", "relation")
# Below this, loading the compiled kernel takes longer than ranking word by word.
_MANY_WORDS = 300
_ROWS_AT_ONCE = 2_000_000
_ROWS_IN_TABLE = 100_000


def neighbour_tables(
    index: Index,
    wordnet: Wordnet,
    models: Mapping[str, Model],
    words: np.ndarray,
    k: int,
    *,
    estimator: Model | None,
    scheduler: str | None,
    progress: Progress,
) -> Iterator[Table]:
    """Rows run by word, then model, then rank. There is always a table, if only an empty one."""
    k = min(k, len(index.vocabulary))
    columns = (*COLUMNS, *(LINKED if estimator else ()))
    yield Table(columns, [])
    if len(words) >= _MANY_WORDS:
        progress.stage("Ranking neighbours", len(words) * len(models))
    step = max(1, _ROWS_AT_ONCE // max(k * len(models), 1))
    for start in range(0, len(words), step):
        part = words[start : start + step]
        if len(words) >= _MANY_WORDS or scheduler:
            rankings = [m.top(part, k, progress, scheduler=scheduler) for m in models.values()]
        else:
            rankings = _one_by_one(list(models.values()), part, k)
        ids, scores = (np.stack(arrays, axis=1) for arrays in zip(*rankings, strict=True))
        filled = np.nonzero(ids >= 0)
        for first in range(0, len(filled[0]), _ROWS_IN_TABLE):
            at = tuple(axis[first : first + _ROWS_IN_TABLE] for axis in filled)
            queries, others = part[at[0]], ids[at]
            used, places = np.unique([queries, others], return_inverse=True)
            spelled = index.vocabulary.take(used)
            query_words, other_words = np.array(spelled, object)[places].tolist()
            cells = [
                query_words,
                np.array(list(models), object)[at[1]].tolist(),
                (at[2] + 1).tolist(),
                other_words,
                scores[at].astype(float).round(6).tolist(),
                _relations(wordnet, *wordnet.codes(spelled)[places]),
            ]
            if estimator:
                cells += estimator.estimates(queries, others).astype(float).round(4).T.tolist()
            yield Table(columns, list(zip(*cells, strict=True)))


def _one_by_one(models: list[Model], words: np.ndarray, k: int) -> list[Ranking]:
    rankings = [Ranking.empty(len(words), k) for _ in models]
    for at, word in enumerate(words.tolist()):
        for model, ranking in zip(models, rankings, strict=True):
            ranking.fill(at, model.nearest(word, k))
    return rankings


def _relations(wordnet: Wordnet, words: np.ndarray, others: np.ndarray) -> list[str]:
    names = np.full(max(BITS.values()) + 1, NONE, object)
    names[list(BITS.values())] = list(BITS)
    found = names[closest(wordnet.relation_masks(words, others))]
    found[(words < 0) | (others < 0)] = UNKNOWN
    return found.tolist()
