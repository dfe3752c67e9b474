"""Telling pc from advPP, for parsers that do not, by how verb and preposition attract."""

import numpy as np
import polars as pl

from explorer.language.morphology import Morphology

# Imagined phrases that each verb has besides its real ones, spread as in the whole corpus.
_PRIOR_PHRASES = 3
_LEAST_LIFT = 1.5
_FEWEST = 2


def selected(pairs: pl.DataFrame, morphology: Morphology) -> np.ndarray:
    """For each `verb`, `preposition` and `count`, whether the verb selects that preposition.

    It does if the preposition has a large share of the verb's phrases, and a larger one than
    with other verbs. A phrase is no evidence for itself, so a pair seen once is adverbial.
    """
    count = pl.col("count")
    usual = count.sum().over("preposition") / count.sum()
    share = (count - 1 + _PRIOR_PHRASES * usual) / (count.sum().over("verb") - 1 + _PRIOR_PHRASES)
    needed = pl.col("preposition").replace_strict(
        dict(morphology.selection), default=morphology.other_selection, return_dtype=pl.Float64
    )
    attracted = (count >= _FEWEST) & (share >= needed) & (share >= _LEAST_LIFT * usual)
    return pairs.select(attracted).to_series().to_numpy()
