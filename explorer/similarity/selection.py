"""Which cells a model keeps: limits and cut-offs, in the order in which they apply."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from explorer.similarity.cells import column_sums, keep_cells, keep_columns, keep_rows, row_sums
from explorer.similarity.counts import Counts
from explorer.similarity.settings import Settings


def select(
    relations: Sequence[Counts], settings: Settings, is_name: np.ndarray, feature_limit: int | None
) -> list[csr_array]:
    """The postings that remain of each relation, when together they make one model."""
    postings = [counts.postings for counts in relations]
    if settings.cell_cutoff > 1:
        postings = [
            keep_cells(cells, cells.data >= counts.cutoff(settings))
            for counts, cells in zip(relations, postings, strict=True)
        ]
    if settings.vocabulary_limit is not None:
        allowed = ~is_name | settings.names
        allowed &= np.cumsum(allowed) <= settings.vocabulary_limit
        postings = [keep_columns(cells, allowed) for cells in postings]
    if feature_limit is not None:
        postings = _most_frequent_contexts(postings, feature_limit)
    if settings.row_cutoff > 1:
        enough = (
            np.sum([column_sums(cells) for cells in postings], axis=0) >= settings.row_cutoff - 1e-4
        )
        postings = [keep_columns(cells, enough) for cells in postings]
    return postings


def _most_frequent_contexts(postings: list[csr_array], limit: int) -> list[csr_array]:
    sums = np.concatenate([row_sums(cells) for cells in postings])
    filled = np.flatnonzero(sums)
    keep = np.zeros(len(sums), bool)
    keep[filled[np.argsort(-sums[filled], kind="stable")[:limit]]] = True
    ends = np.cumsum([cells.shape[0] for cells in postings])
    return [keep_rows(*pair) for pair in zip(postings, np.split(keep, ends[:-1]), strict=True)]
