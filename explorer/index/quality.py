"""How good a sentence is as a dictionary example, after the ideas of GDEX.

A rank holds a penalty in its high bits, so the best example has the lowest rank. Its low bits
are a hash of the text, which brings the repeats of a sentence together and mixes the sources.
"""

import numpy as np
import polars as pl

from explorer.language.morphology import morphology_of

RANK_BITS = 24
_HASH_BITS = 18
_WORST_SENTENCE, _WORST_DISTANCE = 57, 6
_IDEAL_TOKENS = (8, 18)
_NEAR_TOKENS = 3


def sentence_ranks(texts: pl.Series, language: str) -> np.ndarray:
    """Prefers a whole sentence of moderate length, in plain words, that stands on its own."""
    text = pl.col("text")
    tokens = text.str.count_matches(" ", literal=True).cast(pl.Int32) + 1
    shortest, longest = _IDEAL_TOKENS
    openers = "|".join(sorted(morphology_of(language).anaphors))
    penalty = (
        2 * (shortest - tokens).clip(0)
        + (tokens - longest + 1).clip(0) // 2
        + 12 * ~text.str.contains(r"^\p{Lu}")
        + 12 * ~text.str.contains(r"[.!?]$")
        + 6 * text.str.contains(r"""[()\[\]{}<>|/\\*=_#@§•"“”„«»;:]|\.\.| [-–—.] """)
        + 4 * text.str.contains(r"[0-9]")
        + 3 * text.str.contains(r" \p{Lu}")
        + 3 * text.str.contains(r"[A-Z][A-Z]")
        + 2 * text.str.contains(r",.*,.*,")
        + 4 * text.str.contains(rf"^(?i:{openers}) ")
    )
    ranks = penalty.clip(0, _WORST_SENTENCE).cast(pl.UInt32) * (1 << _HASH_BITS) + (
        text.hash() % (1 << _HASH_BITS)
    ).cast(pl.UInt32)
    return texts.to_frame("text").select(ranks).to_series().to_numpy()


def with_distance(ranks: np.ndarray, word_at: np.ndarray, context_at: np.ndarray) -> np.ndarray:
    """Words far apart show the pattern poorly, and are more often a parser's mistake."""
    distance = np.abs(word_at.astype(np.int32) - context_at)
    penalty = np.clip(distance - _NEAR_TOKENS, 0, _WORST_DISTANCE)
    return ranks + (penalty << _HASH_BITS).astype(np.uint32)
