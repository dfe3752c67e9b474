"""The weight of a cell, from its count and the sums of its word, its context and the model."""

import numpy as np

from explorer.similarity.settings import Weight

# Raising context counts to this power stops MI from favouring rare contexts (Levy et al. 2015).
SMOOTHING = 0.75
# A context seen once may be chance or a parser's slip, so it gets two thirds of its weight.
_DOUBT = 0.5


def weigh(
    weight: str, counts: np.ndarray, word_sums: np.ndarray, context_sums: np.ndarray, total: float
) -> np.ndarray:
    """All arrays have one value per cell. For smoothed MI, sums and total come smoothed."""
    counts = counts.astype(np.float32)
    if weight == Weight.FR:
        return counts
    # Two products rather than a chain of ratios, so that independence gives exactly zero.
    observed, expected = counts * np.float32(total), word_sums * context_sums
    if weight == Weight.TT:
        return (observed - expected) / (np.sqrt(expected) * np.float32(total))
    information = np.log(np.divide(observed, expected, out=observed), out=observed)
    if weight == Weight.SMOOTHED:
        np.maximum(information, 0, out=information)
        information *= counts / (counts + np.float32(_DOUBT))
    return information
