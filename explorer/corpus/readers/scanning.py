"""Turning stretches of bytes into integer codes. Importing this module loads numba.

A corpus repeats itself: one token in fifteen is new to its piece. So only the distinct values
are ever decoded, normalised or looked at as strings.
"""

import html
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import polars as pl
from numba import njit

from explorer.corpus.pieces import Piece

compiled = njit(cache=True, nogil=True)
# Unsigned subscripts spare numba's test for negative ones.
u64 = np.uint64
PADDING = b"\n" * 8  # lets `eight_bytes` read past the last value


class Coded(NamedTuple):
    """A column of strings: row `i` holds `values[codes[i]]`."""

    values: pl.Series
    codes: np.ndarray

    def numbers(self) -> np.ndarray:
        """Each row as a whole number, or -1."""
        parsed = self.values.str.strip_chars().cast(pl.Int32, strict=False)
        return parsed.fill_null(-1).to_numpy()[self.codes]

    def matches(self, pattern: str) -> np.ndarray:
        return self.values.str.contains(pattern).to_numpy()[self.codes]

    def take(self, rows: np.ndarray) -> Coded:
        return Coded(self.values, self.codes[rows])

    @staticmethod
    def of(strings: pl.Series) -> Coded:
        values = strings.unique(maintain_order=True)
        return Coded(values, strings.cast(pl.Enum(values)).to_physical().cast(pl.Int32).to_numpy())


def combine(**columns: Coded) -> tuple[pl.DataFrame, np.ndarray]:
    """The distinct rows of several columns, and which of them each row is."""
    codes = np.stack([column.codes for column in columns.values()], axis=1).astype(np.int32)
    data = np.frombuffer(codes.tobytes() + PADDING, np.uint8)
    starts = np.arange(len(codes), dtype=np.int32) * 4 * len(columns)
    rows, firsts = _number(data, starts, starts + 4 * len(columns))
    distinct = {name: values.gather(at[firsts]) for name, (values, at) in columns.items()}
    return pl.DataFrame(distinct), rows


def code(piece: Piece, data: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> Coded:
    """The column whose row `i` is `data[starts[i]:ends[i]]`."""
    codes, firsts = _number(data, starts, ends)
    newlines = np.full(len(firsts), ord("\n"), np.uint8)
    try:
        text = _join(data, starts[firsts], ends[firsts], newlines).tobytes().decode()
    except UnicodeDecodeError:
        piece.texts()  # names the file and line
        raise
    return Coded(_split(unicodedata.normalize("NFC", text).encode()), codes)


def code_rows(
    piece: Piece, data: np.ndarray, spans: np.ndarray, names: Sequence[str]
) -> tuple[pl.DataFrame, np.ndarray]:
    """As `combine`, for the cells `spans[row, column]`, and in one pass over `data`."""
    starts, ends = np.ascontiguousarray(spans.reshape(-1, 2).T)
    # No piece has a NUL in it.
    rows = _join(data, starts, ends, np.zeros(len(starts), np.uint8))
    bounds = np.cumsum(np.append(0, ends - starts + 1), dtype=np.int32)[:: len(names)].copy()
    values, codes = code(piece, np.append(rows, np.zeros(8, np.uint8)), bounds[:-1], bounds[1:] - 1)
    return values.str.splitn("\0", len(names)).struct.rename_fields(names).struct.unnest(), codes


def unescape(values: pl.Series) -> pl.Series:
    """Replace XML's character references."""
    rows = values.str.contains(r"&#?\w+;").arg_true()
    plain = pl.Series([html.unescape(value) for value in values.gather(rows)], dtype=pl.String)
    return values.clone().scatter(rows, plain.str.normalize("NFC").str.replace_all("\n", " "))


def spell_out(words: pl.Series, codes: np.ndarray, starts: np.ndarray) -> pl.Series:
    """The text of each sentence, given a code for each token and where sentences start."""
    data = np.frombuffer(words.str.join("").item().encode() + PADDING, np.uint8)
    bounds = np.append(0, words.str.len_bytes().to_numpy().cumsum()).astype(np.int32)
    separators = np.full(len(codes), ord(" "), np.uint8)
    separators[(starts - 1)[: len(codes)]] = ord("\n")
    return _split(_join(data, bounds[:-1][codes], bounds[1:][codes], separators).tobytes())


def _split(lines: bytes) -> pl.Series:
    return pl.Series([lines]).cast(pl.String).str.split("\n").explode().head(-1)


@njit(inline="always")
def eight_bytes(data: np.ndarray, at: int, end: int) -> np.uint64:
    """Up to eight bytes as one number. The compiler makes a single load of this."""
    word = u64(0)
    for i in range(8):
        word |= u64(data[u64(at) + u64(i)]) << u64(8 * i)
    return word if end - at >= 8 else word & ((u64(1) << u64(8 * (end - at))) - u64(1))


@compiled
def _number(
    data: np.ndarray, starts: np.ndarray, ends: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """A code for each stretch, equal only for equal bytes, and the first row with each code."""
    bits = 12
    slots = np.zeros(1 << bits, np.int32)  # open addressing; a code plus one, or 0 if free
    digests = np.empty(len(starts), np.uint64)
    codes = np.empty(len(starts), np.int32)
    # Side by side, so that a comparison stays in cache: first row, length, place in `seen`.
    known = np.empty((len(starts), 3), np.int32)
    seen = np.empty(len(data) // 8 + len(starts) + 1, np.uint64)
    count = used = 0
    for row in range(len(starts)):
        start, end = starts[row], ends[row]
        words, digest = 0, u64(end - start)
        for at in range(start, end, 8):
            seen[u64(used + words)] = word = eight_bytes(data, at, end)
            digest = (digest ^ (digest >> u64(32)) ^ word) * u64(0x9E3779B97F4A7C15)
            words += 1
        slot = digest >> u64(64 - bits)
        while slots[slot]:
            other = u64(slots[slot] - 1)
            if known[other, 1] == end - start:
                difference = u64(0)
                for i in range(words):
                    difference |= seen[u64(known[other, 2] + i)] ^ seen[u64(used + i)]
                if not difference:
                    break
            slot = (slot + u64(1)) & u64(len(slots) - 1)
        if slots[slot]:
            codes[row] = slots[slot] - 1
            continue
        known[count, 0], known[count, 1], known[count, 2] = row, end - start, used
        codes[row], digests[count] = count, digest
        slots[slot] = count = count + 1
        used += words
        if 4 * count > len(slots):
            bits += 2
            slots = _table(digests[:count], bits)
    return codes, known[:count, 0].copy()


@compiled
def _table(digests: np.ndarray, bits: int) -> np.ndarray:
    slots = np.zeros(1 << bits, np.int32)
    for number, digest in enumerate(digests):
        slot = digest >> u64(64 - bits)
        while slots[slot]:
            slot = (slot + u64(1)) & u64(len(slots) - 1)
        slots[slot] = number + 1
    return slots


@compiled
def _join(
    data: np.ndarray, starts: np.ndarray, ends: np.ndarray, separators: np.ndarray
) -> np.ndarray:
    """Each stretch and then its separator, with spaces for any line ends inside them."""
    joined = np.empty(len(starts) + (ends - starts).sum() + 8, np.uint8)
    size = 0
    for row in range(len(starts)):
        # Whole words of eight bytes: what is written past the end, the next row overwrites.
        for at in range(0, ends[row] - starts[row], 8):
            word = _without_line_ends(eight_bytes(data, starts[row] + at, starts[row] + at + 8))
            for i in range(8):
                joined[u64(size + at) + u64(i)] = word >> u64(8 * i)
        size += ends[row] - starts[row] + 1
        joined[u64(size - 1)] = separators[row]
    return joined[:size]


@njit(inline="always")
def _without_line_ends(word: np.uint64) -> np.uint64:
    ones = u64(0x0101010101010101)
    low, other = ones * u64(0x7F), word ^ ones * u64(ord("\n"))
    is_end = ~((other & low) + low | other | low) >> u64(7)
    return word ^ is_end * u64(ord("\n") ^ ord(" "))
