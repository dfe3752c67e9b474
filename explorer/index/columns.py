"""Columns of strings while building: to and from a bundle, and in alphabetical order."""

from collections.abc import Callable, Iterable

import numpy as np
import polars as pl

from explorer.folding import folded
from explorer.index.bundle import Bundle, BundleWriter

_CHUNK = 1 << 18
_BATCH_ROWS = 1 << 21


def add_strings(writer: BundleWriter, name: str, strings: pl.Series) -> None:
    """Store a column for `Strings` or `read_strings`."""
    starts = np.zeros(len(strings) + 1, np.int64)
    np.cumsum(strings.str.len_bytes().to_numpy(), out=starts[1:])
    writer.add(f"{name}.starts", starts.astype(narrowest(starts[-1])), rising=True)
    for first in range(0, len(strings) + 1, _CHUNK):
        text = strings.slice(first, _CHUNK).str.join("").item()
        writer.add(name, np.frombuffer(text.encode(), np.uint8))


def read_strings(bundle: Bundle, name: str) -> pl.Series:
    starts = bundle.read(f"{name}.starts")
    text = pl.lit(bundle.read(name).tobytes())
    strings = text.bin.slice(pl.Series(starts[:-1]), pl.Series(np.diff(starts)))
    return pl.select(strings.cast(pl.String)).to_series()


def narrowest(largest: float) -> type[np.signedinteger]:
    return np.int32 if largest < 2**31 else np.int64


def alphabetical(strings: pl.Series) -> np.ndarray:
    """The places of the strings in alphabetical order: folded first, then as written."""
    keys = pl.DataFrame({"folded": folded(strings), "text": strings})
    return keys.select(pl.arg_sort_by("folded", "text")).to_series().to_numpy()


def by_falling_count(strings: pl.Series, counts: np.ndarray) -> np.ndarray:
    """The places of the strings from the most frequent down, ties alphabetically."""
    order = alphabetical(strings)
    return order[np.argsort(-counts[order], kind="stable")]


def inverse(order: np.ndarray) -> np.ndarray:
    places = np.empty(len(order), np.int32)
    places[order] = np.arange(len(order), dtype=np.int32)
    return places


def reduce_in_batches(
    frames: Iterable[pl.DataFrame], reduce: Callable[[pl.DataFrame], pl.DataFrame]
) -> pl.DataFrame:
    """`reduce` of all the frames together, holding little more than the result at any time."""
    held: list[pl.DataFrame] = []
    rows, limit = 0, _BATCH_ROWS
    for frame in frames:
        held.append(frame)
        rows += frame.height
        if rows >= limit:
            held = [reduce(pl.concat(held)).select(frame.columns)]
            rows = held[0].height
            limit = rows + max(rows // 2, _BATCH_ROWS)
    return reduce(pl.concat(held))
