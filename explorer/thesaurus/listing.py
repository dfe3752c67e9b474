"""The neighbours of many words as tables, a slice at a time so that memory stays bounded."""

from collections.abc import Callable, Container, Iterator, Mapping
from functools import cache

import numpy as np

from explorer.index import Index
from explorer.progress import Progress
from explorer.similarity.model import MANY_WORDS, Model
from explorer.tables import Table
from explorer.thesaurus.columns import closest_relations
from explorer.wordnet import LINKED, Wordnet

COLUMNS = ("word", "model", "rank", "neighbour", "score", "relation")
_ROWS_AT_ONCE = 2_000_000
_ROWS_IN_TABLE = 100_000
_NAMED = 10


def neighbour_tables(
    index: Index,
    wordnet: Wordnet,
    models: Mapping[str, Model],
    words: np.ndarray,
    k: int,
    *,
    estimator: Model | None,
    rejected: Callable[[str], Container[str]] | None,
    scheduler: str | None,
    progress: Progress,
) -> Iterator[Table]:
    """Rows run by word, then model, then rank. There is always a table, if only an empty one."""
    columns = (*COLUMNS, *(LINKED if estimator else ()))
    yield Table(columns, [])
    progress = progress if len(words) >= MANY_WORDS else progress.quiet()
    progress.stage("Ranking neighbours", len(words) * len(models))
    step = max(1, _ROWS_AT_ONCE // max(k * len(models), 1))
    alone: list[int] = []
    for start in range(0, len(words), step):
        part = words[start : start + step]
        rankings = [model.top(part, k, progress, scheduler=scheduler) for model in models.values()]
        ids, scores = (np.stack(arrays, axis=1) for arrays in zip(*rankings, strict=True))
        alone += part[(ids < 0).all(axis=(1, 2))].tolist()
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
                closest_relations(wordnet, *wordnet.codes(spelled)[places]),
            ]
            if estimator and (estimates := estimator.estimates(queries, others)) is not None:
                cells += estimates.round(4).T.tolist()
            rows = zip(*cells, strict=True)
            hidden = cache(rejected) if rejected else None
            yield Table(columns, [row for row in rows if not (hidden and row[3] in hidden(row[0]))])
    if alone:
        named = ", ".join(index.vocabulary.take(alone[:_NAMED])) + ", …" * (len(alone) > _NAMED)
        progress.warn(f"No neighbours in these models, under these cut-offs and limits: {named}")
