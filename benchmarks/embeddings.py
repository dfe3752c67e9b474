"""The word2vec peers, trained with gensim on the same lemmas and triples as our index."""

import io
import json
import subprocess
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl
from xopen import xopen

from benchmarks.harness import Bench
from explorer.corpus.relations import RELATIONS
from explorer.index import Index

SKIP_GRAM = {"vector_size": 200, "window": 2, "epochs": 5}
# Of four settings, none put a synonym first more often for the tuning nouns.
TUNED_SKIP_GRAM = {"vector_size": 200, "window": 1, "epochs": 10}
DEPENDENCIES = {"vector_size": 200, "window": 1, "epochs": 10, "negative": 10, "sample": 1e-4}


class Trained(NamedTuple):
    """`seconds` is the training alone, without starting gensim or saving."""

    words: list[str]
    vectors: np.ndarray
    seconds: float


def write_lemmas(corpus: Path, repairs: dict[str, str], target: Path) -> None:
    """A sentence on each line, without punctuation, with the lemmas that the index has."""
    with target.open("wb") as out:
        for file in sorted(corpus.iterdir()):
            with xopen(file, "rb") as stream:
                tokens = pl.read_csv(
                    io.BytesIO(stream.read()),
                    separator="\t",
                    has_header=False,
                    quote_char=None,
                    columns=[0, 2, 3],
                    infer_schema=False,
                )
            tokens.columns = ["id", "lemma", "pos"]
            lemma = pl.col("lemma")
            lemma = (
                pl.when(pl.col("pos") == "PROPN").then(lemma).otherwise(lemma.str.to_lowercase())
            )
            sentences = (
                tokens.with_columns(
                    lemma.replace(repairs).str.replace_all("[_ ]", "").alias("lemma"),
                    sentence=(pl.col("id") == "1").cum_sum(),
                )
                .filter(pl.col("pos") != "PUNCT")
                .group_by("sentence", maintain_order=True)
                .agg(pl.col("lemma").str.join(" "))
            )
            sentences.select("lemma").write_csv(out, include_header=False, quote_style="never")


def write_triples(index: Index, target: Path) -> None:
    """A noun and one of its contexts on each line, once for every occurrence, shuffled."""
    words = pl.Series(list(index.vocabulary.words)).str.replace_all(" ", "_")
    parts = []
    for relation in RELATIONS:
        cells = index.counts(relation.name).tocoo()
        nouns, contexts = (np.repeat(axis, cells.data) for axis in cells.coords)
        parts.append(
            pl.DataFrame({"noun": words.gather(nouns), "context": contexts}).with_columns(
                context=f"{relation.name}:" + pl.col("context").cast(pl.String)
            )
        )
    pairs = pl.concat(parts).sample(fraction=1, shuffle=True, seed=0)
    pairs.write_csv(target, include_header=False, separator=" ", quote_style="never")


def train(bench: Bench, text: Path, options: dict) -> Trained:
    script, output = Path(__file__).with_name("skip_gram.py"), bench.work / "skip-gram.npz"
    subprocess.run([bench.gensim, "-I", script, text, json.dumps(options), output], check=True)
    with np.load(output) as saved:
        return Trained(saved["words"].item().split("\n"), saved["vectors"], saved["seconds"].item())


def repairs(index: Index) -> dict[str, str]:
    """What the index made of each lemma that it repaired."""
    return {merge.lemma: merge.word for merge in reversed(index.vocabulary.merges())}
