"""How far a word's cosines can be trusted when it is the neighbour.

A word with few contexts matches by chance, and a hub is close to everything. A word's mean cosine
with all others finds hubs as well as its nearest neighbours do, and costs two passes.
"""

import numpy as np

from explorer.similarity.shelf import Arrays
from explorer.similarity.sparse import SparseModel

_HUB_POWER = 0.6
_HUB_FLOOR = 0.001


def measure_trust(model: SparseModel, nouns: np.ndarray, half_at: float) -> Arrays:
    """`trust` runs from 0 to 1; a word with `half_at` contexts gets half of it at most.

    `nouns` marks the words to take the mean over, and is as long as the arrays returned.
    """
    lengths = model.sizes[: len(nouns)]
    contexts = sum(np.bincount(b.postings.indices, minlength=len(nouns)) for b in model.blocks)
    counted = nouns & (contexts > 0)
    shares = (counted / lengths / max(counted.sum(), 1)).astype(np.float32)
    sums = model.combined([(block.postings @ shares) @ block.postings for block in model.blocks])
    hubness = sums / lengths + _HUB_FLOOR
    attested = hubness[counted & (contexts >= 4 * half_at)]
    usual = np.quantile(attested, 0.05) if len(attested) else hubness.max(initial=1)
    trust = contexts / (contexts + half_at) * np.minimum(usual / hubness, 1) ** _HUB_POWER
    arrays = {"trust": trust, "hubness": hubness, "contexts": contexts}
    return {name: np.asarray(array, np.float32) for name, array in arrays.items()}
