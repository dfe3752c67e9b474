"""Hypernym graphs as sparse matrices: a row is a synset, and its columns are its mothers."""

import numpy as np
from scipy import sparse
lazy from scipy.sparse.csgraph import connected_components

_PAIRS_AT_ONCE = 100_000


def adjacency(pairs: np.ndarray, shape: tuple[int, int]) -> sparse.csr_array:
    """A 1 at each (row, column) of `pairs`, however often it is listed."""
    rows, columns = pairs.reshape(-1, 2).astype(np.int32).T
    matrix = sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape=shape)
    matrix.data[:] = 1
    return matrix


def row(matrix: sparse.csr_array, index: int) -> list[int]:
    return matrix.indices[matrix.indptr[index] : matrix.indptr[index + 1]].tolist()


def cycles(mothers: sparse.csr_array) -> list[np.ndarray]:
    """The groups of synsets that are each other's ancestors."""
    groups = _groups(mothers)
    members = np.flatnonzero(np.bincount(groups)[groups] > 1)
    members = members[np.argsort(groups[members], kind="stable")]
    return np.split(members, np.flatnonzero(np.diff(groups[members])) + 1) if len(members) else []


def depths(mothers: sparse.csr_array) -> np.ndarray:
    """Synsets on the longest path to a root, both ends included. A cycle counts as one."""
    groups = _groups(mothers)
    return _longest_paths(mothers, groups, np.ones_like(np.bincount(groups)), len(groups))[groups]


def longest_chain(mothers: sparse.csr_array, limit: int) -> int:
    """The most synsets that a climb can pass. Counting stops somewhere past `limit`."""
    groups = _groups(mothers)
    return int(_longest_paths(mothers, groups, np.bincount(groups), limit).max(initial=0))


def ancestors(starts: sparse.csr_array, mothers: sparse.csr_array) -> sparse.csr_array:
    """For each row of synsets, 2^-d at every ancestor that is d links from the nearest of them.

    Multiplying two such rows keeps their common ancestors and adds up the distances.
    """
    reached = frontier = starts.astype(np.float64)
    nearness = 1.0
    while frontier.nnz:
        nearness /= 2
        frontier = frontier @ mothers
        frontier.data[:] = nearness
        frontier = frontier - frontier.multiply(reached.astype(bool))
        reached = reached + frontier
    reached.sort_indices()
    return reached


def wu_palmer(
    ancestry: sparse.csr_array, depth: np.ndarray, a: np.ndarray, b: np.ndarray
) -> np.ndarray:
    """The best 2 D3 / (D1 + D2 + 2 D3) of each pair of rows of `ancestry`, or 0."""
    scores = np.zeros(len(a))
    for start in range(0, len(a), _PAIRS_AT_ONCE):
        block = slice(start, start + _PAIRS_AT_ONCE)
        common = ancestry[a[block]].multiply(ancestry[b[block]])
        distance = 1 - np.frexp(common.data)[1]
        twice_depth = 2 * depth[common.indices]
        meet = np.flatnonzero(np.diff(common.indptr))
        values = twice_depth / (distance + twice_depth)
        scores[start + meet] = np.maximum.reduceat(values, common.indptr[meet])
    return scores


def _groups(mothers: sparse.csr_array) -> np.ndarray:
    return connected_components(mothers, connection="strong")[1]


def _longest_paths(
    mothers: sparse.csr_array, groups: np.ndarray, sizes: np.ndarray, limit: int
) -> np.ndarray:
    daughter, mother = (groups[side] for side in mothers.nonzero())
    between = daughter != mother
    daughter, mother = daughter[between], mother[between]
    lengths = sizes.copy()
    while lengths.max(initial=0) <= limit:
        through = lengths[mother] + sizes[daughter]
        longer = through > lengths[daughter]
        if not longer.any():
            break
        np.maximum.at(lengths, daughter[longer], through[longer])
    return lengths
