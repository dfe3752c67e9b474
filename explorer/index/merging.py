"""Adding up one kind of context over all shards, in bounded memory.

A first pass finds the features and how many rows each word has. A second deals the rows out
over buckets of consecutive words, and a third sorts and adds up each bucket in memory.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np
import polars as pl

from explorer.corpus.relations import Relation
from explorer.index.bundle import BundleWriter
from explorer.index.columns import (
    add_strings,
    by_falling_count,
    inverse,
    narrowest,
    reduce_in_batches,
)
from explorer.index.manifest import Totals
from explorer.index.quality import RANK_BITS
from explorer.index.spelling import Spelling
from explorer.index.terms import NumberedShard

# Told of rows that have been dealt with. It raises to stop the work.
Advance = Callable[[int], None]

PASSES = 3
EXAMPLES_KEPT = 25
BUCKET_ROWS = 1 << 22
_NO_EXAMPLE = (1 << RANK_BITS) - 1
_COUNTED = [("key", "i8"), ("count", "f8")]
_CITED = [*_COUNTED, ("sentence", "u4"), ("word_at", "u2"), ("context_at", "u2")]


@dataclass(frozen=True)
class Feed:
    """The rows of one kind in one shard. `wanted` chooses among their pairs."""

    part: NumberedShard
    kind: str
    wanted: Callable[[np.ndarray], np.ndarray] | None = None

    def read(self, column: str) -> np.ndarray:
        return self.part.shard.read(f"{self.kind}.{column}")

    def __len__(self) -> int:
        return self.part.shard.length(f"{self.kind}.word")

    def __contains__(self, column: str) -> bool:
        return f"{self.kind}.{column}" in self.part.shard


@dataclass(frozen=True)
class Numbering:
    """`word_ids` has the id of each term that is a headword.

    A pair is a feature before it has a number: a preposition's term and a context's in one integer.
    """

    strings: pl.Series
    spelling: Spelling
    word_ids: np.ndarray
    word_count: int

    def words(self, feed: Feed) -> np.ndarray:
        return self.word_ids[self.spelling.words(feed.part, feed.read("word"), "noun")]

    def pairs(self, feed: Feed, kind: Relation) -> np.ndarray:
        preposition = feed.part.terms[feed.read("preposition")]
        context = self.spelling.words(feed.part, feed.read("context"), kind.context_pos)
        return preposition.astype(np.int64) << 32 | context

    def totals(self, feeds: Sequence[Feed], kind: Relation, advance: Advance) -> pl.DataFrame:
        """Each pair with its total count, in rising order."""

        def tables() -> Iterator[pl.DataFrame]:
            for feed in feeds:
                advance(0)
                pairs = self.pairs(feed, kind)
                table = pl.DataFrame({"pair": pairs, "total": feed.read("total").astype(float)})
                yield table.filter(feed.wanted(pairs)) if feed.wanted else table

        return reduce_in_batches(tables(), lambda t: t.group_by("pair").agg(pl.sum("total"))).sort(
            "pair"
        )

    def parts(self, pairs: np.ndarray) -> tuple[pl.Series, pl.Series]:
        """The prepositions and the contexts."""
        return self.strings.gather(pairs >> 32), self.strings.gather(pairs & 0xFFFFFFFF)


def merge_kind(
    kind: Relation,
    feeds: Sequence[Feed],
    numbering: Numbering,
    counts: BundleWriter,
    examples: BundleWriter | None,
    scratch: Path,
    advance: Advance,
) -> Totals | None:
    """Write the kind's labels, counts and best examples. None says that it has no rows."""
    totals = numbering.totals(feeds, kind, advance)
    if totals.is_empty():
        advance(PASSES * sum(map(len, feeds)))
        return None
    pairs, sums = totals["pair"].to_numpy(), totals["total"].to_numpy()
    if kind.noun_context:
        features, width = numbering.word_ids[pairs & 0xFFFFFFFF], numbering.word_count
        distinct = len(pairs)
    else:
        features = _number_features(kind, pairs, sums, numbering, counts)
        distinct = width = int(features.max()) + 1

    rows_per_word = np.zeros(numbering.word_count, np.int64)
    for feed in feeds:
        np.add.at(rows_per_word, numbering.words(feed), 1)
        advance(len(feed))
    buckets = _Buckets(rows_per_word, width, examples is not None, scratch)
    fractions = False
    with buckets.file:
        for feed in feeds:
            count = feed.read("count")
            fractions |= count.dtype.kind == "f" and bool((count % 1).any())
            own = numbering.pairs(feed, kind)
            columns = features[np.searchsorted(pairs, own).clip(max=len(pairs) - 1)]
            if feed.wanted:
                columns[~feed.wanted(own)] = -1
            kept = buckets.add(feed, numbering.words(feed), columns[feed.read("feature")], count)
            advance(2 * len(feed) - kept)

        dtype = np.float32 if fractions else narrowest(sums.max())
        lengths = np.zeros(numbering.word_count + 1, np.int64)
        for first, rows in buckets:
            advance(len(rows))
            cells, amounts = _add_up(rows, examples)
            words, columns = np.divmod(cells, width)
            per_word = np.bincount(words)
            lengths[first + 1 : first + 1 + len(per_word)] = per_word
            counts.add("indices", columns.astype(np.int32), rising=True)
            counts.add("data", amounts.astype(dtype))
    starts = np.cumsum(lengths)
    counts.add("indptr", starts.astype(narrowest(starts[-1])), rising=True)
    tokens = round(float(sums.sum()), 3) if fractions else int(sums.sum())
    return Totals(tokens, int(starts[-1]), distinct)


def _number_features(
    kind: Relation, pairs: np.ndarray, sums: np.ndarray, numbering: Numbering, writer: BundleWriter
) -> np.ndarray:
    """Write the labels, and give the feature of each pair. Pairs that read alike are one."""
    preposition, context = numbering.parts(pairs)
    order = ["preposition", "context"] if kind.preposition_first else ["context", "preposition"]
    label = pl.concat_str(pl.col(order).replace("", None), separator=" ", ignore_nulls=True)
    table = pl.DataFrame({"preposition": preposition, "context": context})
    labels = table.select(label).to_series()
    groups = labels.rank("dense").to_numpy() - 1
    firsts = np.empty(groups.max() + 1, np.int64)
    firsts[groups] = np.arange(len(groups))
    ranked = by_falling_count(labels.gather(firsts), np.bincount(groups, sums))
    add_strings(writer, "labels", labels.gather(firsts[ranked]))
    return inverse(ranked)[groups]


class _Buckets:
    """Rows on disk, by range of words. A key holds word, feature and rank, in that order."""

    def __init__(self, rows_per_word: np.ndarray, width: int, cited: bool, scratch: Path) -> None:
        self._width, self._type = width, np.dtype(_CITED if cited else _COUNTED)
        before = np.cumsum(rows_per_word) - rows_per_word
        widest = (1 << (63 - RANK_BITS)) // width
        group = before // BUCKET_ROWS + np.arange(len(before)) // widest
        self._firsts = np.flatnonzero(np.diff(group, prepend=-1))
        self._bucket_of = (np.cumsum(np.diff(group, prepend=0) > 0)).astype(np.uint16)
        # Each bucket has room for all its rows in one file, and fills it from the front.
        self._starts = before[self._firsts] * self._type.itemsize
        self._ends = self._starts.copy()
        self.file = TemporaryFile(dir=scratch)  # noqa: SIM115

    def add(self, feed: Feed, words: np.ndarray, features: np.ndarray, counts: np.ndarray) -> int:
        """Returns how many rows were kept: those whose feature is not negative."""
        order = np.flatnonzero(features >= 0)
        order = order[np.argsort(self._bucket_of[words[order]], kind="stable")]
        words = words[order]
        bucket = self._bucket_of[words]
        rows = np.zeros(len(order), self._type)
        rows["count"] = counts[order]
        keys = ((words - self._firsts[bucket]) * self._width + features[order]) << RANK_BITS
        if self._type == _CITED and "rank" in feed:
            rows["key"] = keys | feed.read("rank")[order]
            rows["sentence"] = feed.read("sentence")[order] + feed.part.first_sentence
            for column in ("word_at", "context_at"):
                rows[column] = feed.read(column)[order]
        else:
            rows["key"] = keys | _NO_EXAMPLE
        bounds = np.searchsorted(bucket, np.arange(len(self._firsts) + 1))
        for number, (start, stop) in enumerate(pairwise(bounds)):
            if start < stop:
                self.file.seek(self._ends[number])
                self._ends[number] += self.file.write(rows[start:stop].data)
        return len(rows)

    def __iter__(self) -> Iterator[tuple[int, np.ndarray]]:
        """The first word and the rows of each bucket that has any."""
        for first, start, end in zip(self._firsts, self._starts, self._ends, strict=True):
            if start < end:
                self.file.seek(start)
                yield int(first), np.frombuffer(self.file.read(end - start), self._type)


def _add_up(rows: np.ndarray, examples: BundleWriter | None) -> tuple[np.ndarray, np.ndarray]:
    """The distinct cells of a bucket, and their counts. Writes the best examples of each."""
    keys = np.ascontiguousarray(rows["key"])
    order = np.argsort(keys)
    keys = keys[order]
    starts = _run_starts(keys >> RANK_BITS)
    cells, counts = keys[starts] >> RANK_BITS, np.add.reduceat(rows["count"][order], starts)
    if examples:
        # Rows with one key are repeats of one sentence; the first in the corpus is cited.
        runs = _run_starts(keys)
        cited = np.minimum.reduceat(order, runs)
        first_run = np.searchsorted(runs, starts)
        place = np.arange(len(runs)) - np.repeat(first_run, np.diff(first_run, append=len(runs)))
        kept = (place < EXAMPLES_KEPT) & (keys[runs] & _NO_EXAMPLE != _NO_EXAMPLE)
        chosen = rows[cited[kept]]
        for column in ("sentence", "word_at", "context_at"):
            examples.add(column, chosen[column])
        ends = np.cumsum(np.add.reduceat(kept, first_run, dtype=np.int64))
        examples.add("ends", ends + examples.length("sentence") - ends[-1], rising=True)
    return cells, counts


def _run_starts(values: np.ndarray) -> np.ndarray:
    return np.flatnonzero(np.concatenate([[True], values[1:] != values[:-1]]))
