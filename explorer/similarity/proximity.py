"""Second-order bag-of-words: a word is the sum of the vectors of the words around it."""

import numpy as np

from explorer.similarity.dense import unit_rows
from explorer.similarity.shelf import Arrays
from explorer.similarity.sparse import SparseModel

# The vectors are dense, so all three sides need a limit.
WORDS, CONTEXTS, DIMENSIONS = 30_000, 10_000, 500


def second_order(first: SparseModel) -> Arrays:
    """Co-occurrence is symmetric, so a context word's own vector is its column of `first`."""
    words = np.flatnonzero(first.covered)[:WORDS]
    weights = first.weights(words)[:, :CONTEXTS]
    own = unit_rows(np.maximum(weights[:DIMENSIONS].T.toarray(), 0))
    # Without their mean, long sums all point the same way and every cosine nears 1.
    vectors = unit_rows(weights.maximum(0) @ (own - own.mean(axis=0) if len(own) else own))
    filled = vectors.any(axis=1)
    return {"words": words[filled], "vectors": vectors[filled]}
