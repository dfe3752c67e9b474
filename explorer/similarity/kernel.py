"""Exact top-k for many words at once. Importing this module loads numba.

Nearly all the work lies in a few contexts that very many words have. So words that share such
contexts are scored sixteen at a time, one per vector lane, in a single pass over each context's
words. Candidates are taken in tiles that stay in cache, and only touched ones are looked at.
"""

import numpy as np
from numba import njit

from explorer.bits import GROUP, lowest_bit, prefetch, take_flags
from explorer.similarity.lanes import LANES, accumulate, divide, take_above
from explorer.similarity.ranking import LAST

TILE = 16384
# Each context's words lie elsewhere in memory, so those of a coming one are fetched meanwhile.
_CONTEXTS_AHEAD, _CELLS_AHEAD, _CELLS_IN_LINE = 4, 64, 16
Sparse = tuple[np.ndarray, np.ndarray, np.ndarray]  # indptr, indices, data
_compiled = njit(cache=True, nogil=True, error_model="numpy")
# Unsigned subscripts spare numba's test for negative ones.
_at = np.uint64


@_compiled
def signatures(rows: Sparse, words: np.ndarray, bit: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Sorting by these puts words that share costly contexts side by side.

    `bit` marks the costliest contexts, from the top bit down to bit 22; the costliest other
    context of a word fills the bits below.
    """
    starts, features, _ = rows
    found = np.zeros(len(words), np.int64)
    for i, word in enumerate(words):
        longest = other = 0
        for feature in features[starts[word] : starts[word + 1]]:
            found[i] |= bit[feature]
            if not bit[feature] and lengths[feature] > longest:
                longest, other = lengths[feature], feature
        found[i] |= other & (1 << 22) - 1
    return found


@_compiled
def _aligned(rows: int) -> np.ndarray:
    """Zeroed rows of lanes, each on a cache line of its own."""
    spare = np.zeros((rows + 1) * LANES, np.float32)
    skip = (-np.int64(spare.ctypes.data) % 64) // 4
    return spare[skip : skip + rows * LANES].reshape(rows, LANES)


@_compiled
def _shrink(keys: np.ndarray, k: int, most: int) -> tuple[int, int]:
    """Move the best `k` to `most` keys to the front. Returns how many, and the lowest of them."""
    low, high = 0, (1 << 63) - 1
    for pivot in keys:
        if low < pivot < high:
            above = 0
            for i in range(len(keys)):
                above += keys[i] >= pivot
            if above < k:
                high = pivot
            else:
                low = pivot
                if above <= most:
                    break
    kept = 0
    for key in keys:
        keys[_at(kept)] = key
        kept += key >= low
    return kept, low


@_compiled
def _gather(
    rows: Sparse, words: np.ndarray, flags: np.ndarray, slots: np.ndarray, union: np.ndarray
) -> np.ndarray:
    """List the words' contexts in `union`, in order. Returns their weights, a lane per word."""
    starts, features, weights = rows
    for word in words:
        for feature in features[starts[word] : starts[word + 1]]:
            flags[_at(feature)] = 1
    count = 0
    for group in range(len(flags) // GROUP):
        bits = take_flags(flags, group)
        while bits:
            union[count] = group * GROUP + lowest_bit(bits)
            slots[union[count]] = count
            count += 1
            bits &= bits - 1
    queries = _aligned(count)
    for lane, word in enumerate(words):
        for cell in range(starts[word], starts[word + 1]):
            queries[_at(slots[_at(features[cell])]), lane] = weights[cell]
    return queries


@_compiled
def _add_tile(
    columns: Sparse,
    cursors: np.ndarray,
    ends: np.ndarray,
    queries: np.ndarray,
    first: int,
    sums: np.ndarray,
    touched: np.ndarray,
    dice: bool,
) -> None:
    _, places, weights = columns
    for slot in range(len(cursors)):
        coming = cursors[min(slot + _CONTEXTS_AHEAD, len(cursors) - 1)]
        for skip in range(0, _CELLS_AHEAD, _CELLS_IN_LINE):
            prefetch(places, coming + skip)
            prefetch(weights, coming + skip)
        cell, end = np.int64(cursors[slot]), ends[slot]
        while cell < end:
            row = places[_at(cell)] - first
            if row >= TILE:
                break
            accumulate(sums, row, queries, slot, weights[_at(cell)], dice)
            touched[_at(row)] = 1
            cell += 1
        cursors[slot] = cell


@_compiled
def top_keys(
    rows: Sparse,
    columns: Sparse,
    words: np.ndarray,
    own_places: np.ndarray,
    word_halves: np.ndarray,
    candidate_halves: np.ndarray,
    k: int,
    dice: bool,
) -> np.ndarray:
    """For each word, unsorted sort keys among which are its `k` best.

    `columns` lists the candidates in alphabetical order, so a later tie never displaces an
    earlier one. Keys hold scores in millionths. The halves are half the sums of the vectors,
    which only Dice† reads.
    """
    starts, width = columns[0], len(columns[0]) - 1
    room, most = 2 * k + 56, k + k // 4
    keys, found = np.empty((LANES, room), np.int64), np.zeros((len(words), most), np.int64)
    flags = np.zeros((width // GROUP + 1) * GROUP, np.uint8)
    slots, union = np.empty(width, np.int32), np.empty(width, np.int32)
    sums, touched = _aligned(TILE), np.zeros(TILE, np.uint8)
    floors, scores, halves = _aligned(1)[0], _aligned(1)[0], np.ones(LANES, np.float32)
    floor_bits, score_bits = floors.view(np.int32), scores.view(np.int32)
    filled = np.zeros(LANES, np.int64)

    for batch in range(0, len(words), LANES):
        lanes = min(LANES, len(words) - batch)
        queries = _gather(rows, words[batch : batch + lanes], flags, slots, union)
        cursors, ends = starts[union[: len(queries)]], starts[1:][union[: len(queries)]]
        halves[:lanes] = word_halves[batch : batch + lanes]
        floors[:], filled[:] = 0, 0
        for first in range(0, len(candidate_halves), TILE):
            _add_tile(columns, cursors, ends, queries, first, sums, touched, dice)
            for group in range(TILE // GROUP):
                bits = take_flags(touched, group)
                while bits:
                    row = group * GROUP + lowest_bit(bits)
                    bits &= bits - 1
                    if dice:
                        divide(sums, row, halves, candidate_halves[_at(first + row)])
                    better = take_above(sums, row, floors, scores)
                    while better:
                        lane = lowest_bit(better)
                        better &= better - 1
                        word, count = _at(batch + lane), filled[_at(lane)]
                        if first + row == own_places[word]:
                            continue
                        key = np.int64(score_bits[_at(lane)]) << 32 | (LAST - first - row)
                        keys[_at(lane), _at(count)] = key
                        filled[_at(lane)] = count + 1
                        if count + 1 == room:
                            filled[lane], lowest = _shrink(keys[lane], k, most)
                            floor_bits[lane] = lowest >> 32
        for lane in range(lanes):
            count = filled[lane]
            if count > most:  # Cheaper than leaving them to be sorted.
                count, _ = _shrink(keys[lane, :count], k, most)
            for at in range(count):
                found[batch + lane, at] = keys[lane, at]
    return found


@_compiled
def pair_dots(rows: Sparse, width: int, words: np.ndarray, others: np.ndarray) -> np.ndarray:
    starts, features, weights = rows
    dots, dense = np.zeros(len(words), np.float32), np.zeros(width, np.float32)
    for i, word in enumerate(words):
        cells = slice(starts[word], starts[word + 1])
        if i == 0 or words[i - 1] != word:
            dense[features[cells]] = weights[cells]
        dot = 0.0
        for cell in range(starts[others[i]], starts[others[i] + 1]):
            dot += dense[_at(features[_at(cell)])] * weights[_at(cell)]
        dots[i] = dot
        if i + 1 < len(words) and words[i + 1] != word:
            dense[features[cells]] = 0
    return dots
