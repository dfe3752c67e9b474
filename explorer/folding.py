"""Text without case and accents, for every search and for alphabetical order."""

import unicodedata
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import polars as pl

_APOSTROPHES = str.maketrans("’‘`´‐‑", "''''--")


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).lower()


def folded(strings: pl.Series) -> pl.Series:
    """`fold` for a column. Only the few strings beyond ASCII pass through Python."""
    accented = (strings.str.len_bytes() != strings.str.len_chars()).arg_true()
    others = strings.gather(accented).map_elements(fold, strings.dtype)
    return strings.str.to_lowercase().scatter(accented, others)
