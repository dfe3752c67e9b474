"""One numbering for the strings of all shards, so that merging works on integers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np
import polars as pl

from explorer.index.columns import reduce_in_batches
from explorer.index.shard import Shard
from explorer.progress import Progress

_BATCH_STRINGS = 1 << 21


class Terms:
    """A list of distinct strings that only grows. Term 0 is the empty string."""

    def __init__(self) -> None:
        self.strings = pl.Series("term", [""])

    def __len__(self) -> int:
        return len(self.strings)

    def number(self, strings: pl.Series) -> np.ndarray:
        """The term of each string, adding those that are new."""
        known = self.strings.to_frame().with_row_index("id")
        rows = strings.to_frame("term").join(known, "term", "left", maintain_order="left")
        ids = rows["id"].fill_null(0).to_numpy().copy()
        absent = rows["id"].is_null()
        if absent.any():
            missing = rows["term"].filter(absent)
            new = missing.unique(maintain_order=True)
            ids[absent.to_numpy()] = missing.replace_strict(new, np.arange(len(new)) + len(self))
            # Copied, or a few new strings would keep the text of the whole batch in memory.
            self.strings = pl.concat([self.strings, new + ""], rechunk=True)
        return ids


@dataclass(frozen=True)
class NumberedShard:
    """A shard in this build. `terms` has the term of each of its strings."""

    shard: Shard
    source: int
    terms: np.ndarray
    first_sentence: int


def gather(
    shards: Sequence[tuple[int, Shard]], terms: Terms, scratch: Path, progress: Progress
) -> list[NumberedShard]:
    """Number the strings of the shards, each given with the number of its source."""
    lengths = [shard.length("strings.starts") - 1 for _, shard in shards]
    starts = np.cumsum([0, *lengths])
    with TemporaryFile(dir=scratch) as file:
        batch: list[pl.Series] = []
        for number, (_, shard) in enumerate(shards, 1):
            batch.append(shard.strings())
            if sum(map(len, batch)) >= _BATCH_STRINGS or number == len(shards):
                file.write(terms.number(pl.concat(batch)).data)
                batch = []
            progress.advance()
        file.flush()
        numbers = np.asarray(np.memmap(file, np.uint32, "r"))
    sentences = np.cumsum([0, *(shard.summary.sentences for _, shard in shards)])
    return [
        NumberedShard(shard, source, numbers[starts[at] : starts[at + 1]], int(sentences[at]))
        for at, (source, shard) in enumerate(shards)
    ]


def gather_forms(parts: Sequence[NumberedShard], terms: Terms, progress: Progress) -> pl.DataFrame:
    """How often each source has each form: source, term, lemma, form, pos, base and count."""

    def tables() -> Iterator[pl.DataFrame]:
        for part in parts:
            forms = part.shard.forms()
            term = pl.Series("term", part.terms[forms["lemma"].to_numpy()])
            yield forms.drop("lemma").with_columns(term, source=pl.lit(part.source, pl.UInt32))
            progress.advance()

    def add_up(forms: pl.DataFrame) -> pl.DataFrame:
        summed = forms.group_by("source", "term", "form", "pos", "base").agg(pl.sum("count"))
        return summed.with_columns(pl.col("form") + "")

    forms = reduce_in_batches(tables(), add_up)
    return forms.with_columns(lemma=terms.strings.gather(forms["term"])).with_columns(
        form=pl.when(pl.col("form") == "").then("lemma").otherwise("form")
    )
