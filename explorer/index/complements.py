"""Telling pc from advPP, for parsers that do not, by how verb and preposition attract."""

import numpy as np
import polars as pl

from explorer.language.morphology import Morphology


def selected(pairs: pl.DataFrame, verbs: pl.DataFrame, morphology: Morphology) -> np.ndarray:
    """For each verb, preposition and count, whether the verb selects the preposition."""
    count = pl.col("count")
    share = count / count.sum().over("verb")
    base = count.sum().over("preposition") / count.sum()
    return pairs.select((count >= 3) & (share > 0.25) & (share > 2.5 * base)).to_series().to_numpy()
