"""The neighbours under every subset of relations at once. Importing this module loads numba.

Each relation is weighted on its own, so the product of two words under a subset is the sum of
their products per relation, and so are their sizes. One pass over a word's contexts gives those,
and the subsets then cost an addition each. Subset s holds relation r if bit r of s is set.
"""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numba import njit
from scipy.sparse import csr_array

from explorer.executor import available_cores
from explorer.progress import Progress
from explorer.similarity.ranking import MILLION, ROUNDER
from explorer.similarity.settings import Measure
from explorer.similarity.sparse import SparseModel

_BLOCK = 32
_CHANGES_PER_BOUND = 32  # An old bound is a lower one, and so still safe.
_Sparse = tuple[np.ndarray, np.ndarray, np.ndarray]  # indptr, indices, data
_compiled = njit(cache=True, nogil=True, error_model="numpy")


def top_per_subset(model: SparseModel, words: np.ndarray, k: int, progress: Progress) -> np.ndarray:
    """Ids by subset of the model's relations, word and rank, padded with -1.

    Advances by one for each word.
    """
    vectors, candidates, dice = model.weights(), model.candidates, model.measure == Measure.DICE
    sizes = np.column_stack([block.sizes for block in model.blocks])
    widths = [len(block.context_sums) for block in model.blocks]
    relation_of = np.repeat(np.arange(len(widths), dtype=np.uint8), widths)
    columns, their_sizes = _parts(vectors[candidates].T.tocsr()), sizes[candidates]
    places = np.full(vectors.shape[0], -1)
    places[candidates] = np.arange(len(candidates))
    ids = np.append(candidates, -1).astype(np.int32)
    found = np.empty((1 << len(widths), len(words), k), np.int32)

    def rank(start: int) -> int:
        progress.check()
        block = words[start : start + _BLOCK]
        rows, own = _parts(vectors[block]), places[block]
        best = _search(rows, columns, relation_of, sizes[block], their_sizes, own, k, dice)
        found[:, start : start + _BLOCK] = ids[best].swapaxes(0, 1)
        return len(block)

    with ThreadPoolExecutor(available_cores()) as threads:
        for count in threads.map(rank, range(0, len(words), _BLOCK)):
            progress.advance(count)
    return found


def _parts(matrix: csr_array) -> _Sparse:
    return matrix.indptr.astype(np.int64), matrix.indices.astype(np.int32), matrix.data


@_compiled
def _subset_sums(values: np.ndarray, sums: np.ndarray) -> None:
    for bit, value in enumerate(values):
        without, including = sums[: 1 << bit], sums[1 << bit : 2 << bit]
        for subset in range(len(without)):
            including[subset] = without[subset] + value


@_compiled
def _insert(
    scores: np.ndarray, places: np.ndarray, subset: int, score: float, place: np.integer
) -> None:
    """A tie stays behind the earlier candidate."""
    at = scores.shape[1] - 1
    while at and scores[subset, at - 1] < score:
        scores[subset, at], places[subset, at] = scores[subset, at - 1], places[subset, at - 1]
        at -= 1
    scores[subset, at], places[subset, at] = score, place


@_compiled
def _search(
    rows: _Sparse,
    columns: _Sparse,
    relation_of: np.ndarray,
    our_sizes: np.ndarray,
    their_sizes: np.ndarray,
    own_places: np.ndarray,
    k: int,
    dice: bool,
) -> np.ndarray:
    """Places among the candidates, by word, subset and rank."""
    (starts, features, weights), (firsts, holders, their_weights) = rows, columns
    subsets = 1 << our_sizes.shape[1]
    best = np.full((len(our_sizes), subsets, k), -1, np.int32)
    products, touched = np.zeros_like(their_sizes), np.zeros(len(their_sizes), np.bool_)
    shared, ours, theirs, scores = np.zeros((4, subsets), np.float32)
    bounds, members = np.zeros((2, subsets), np.float32), np.zeros(subsets, np.int64)
    for word in range(len(our_sizes)):
        for cell in range(starts[word], starts[word + 1]):
            feature, weight = features[cell], weights[cell]
            relation = relation_of[feature]
            for at in range(firsts[feature], firsts[feature + 1]):
                other = their_weights[at]
                products[holders[at], relation] += min(weight, other) if dice else weight * other
                touched[holders[at]] = True
        _subset_sums(our_sizes[word], ours)
        kept, floors = np.zeros((subsets, k), np.float32), np.zeros(subsets, np.float32)
        bounds[:], changes = 0, 0
        for place in np.flatnonzero(touched):
            if place != own_places[word] and _may_enter(
                products, their_sizes, place, bounds, shared, theirs, members, dice
            ):
                _subset_sums(products[place], shared)
                _subset_sums(their_sizes[place], theirs)
                _score(shared, ours, theirs, scores, dice)
                for subset in range(subsets):
                    if scores[subset] > floors[subset]:
                        _insert(kept, best[word], subset, scores[subset], place)
                        floors[subset] = kept[subset, k - 1]
                changes += 1
                if changes % _CHANGES_PER_BOUND == 0:
                    _bound(floors, ours, bounds, dice)
            for relation in range(products.shape[1]):
                products[place, relation] = 0
        touched[:] = False
    return best


@_compiled
def _bound(floors: np.ndarray, ours: np.ndarray, bounds: np.ndarray, dice: bool) -> None:
    """For each subset, what a candidate needs to enter its list or that of any larger subset.

    With product p and size b it needs 2p > fixed + rate * b under Dice†, and p * p > rate * b
    under cosine. A larger subset adds to b alone, unless the two share a context there too.
    """
    fixed, rate = bounds[0], bounds[1]
    for subset in range(len(floors)):
        floor, size = floors[subset], ours[subset]
        fixed[subset] = floor * size if dice else 0
        rate[subset] = floor if dice else floor * floor * size
    bit = 1
    while bit < len(floors):
        for subset in range(len(floors)):
            fixed[subset] = min(fixed[subset], fixed[subset | bit])
            rate[subset] = min(rate[subset], rate[subset | bit])
        bit *= 2


@_compiled
def _may_enter(
    products: np.ndarray,
    sizes: np.ndarray,
    place: np.integer,
    bounds: np.ndarray,
    shared: np.ndarray,
    theirs: np.ndarray,
    members: np.ndarray,
    dice: bool,
) -> bool:
    """Most candidates share contexts in a relation or two, so only those subsets need a look."""
    count = 1
    for relation in range(products.shape[1]):
        if products[place, relation] > 0:
            for at in range(count):
                p = shared[count + at] = shared[at] + products[place, relation]
                b = theirs[count + at] = theirs[at] + sizes[place, relation]
                subset = members[count + at] = members[at] | 1 << relation
                if p * (2 if dice else p) > bounds[0, subset] + bounds[1, subset] * b:
                    return True
            count *= 2
    return False


@_compiled
def _score(
    shared: np.ndarray, ours: np.ndarray, theirs: np.ndarray, scores: np.ndarray, dice: bool
) -> None:
    """An empty vector gives NaN, which is above no floor."""
    for subset in range(len(scores)):
        a, b = ours[subset], theirs[subset]
        score = shared[subset] / (np.float32(0.5) * (a + b) if dice else np.sqrt(a * b))
        scores[subset] = ((score * MILLION + ROUNDER) - ROUNDER) / MILLION
