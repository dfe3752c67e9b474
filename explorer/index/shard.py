"""A shard: what one piece of a source gave, in the form that merging wants.

Lemmas are as the parser wrote them, since only the whole corpus can tell how to repair them.
"""

import io
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import polars as pl

from explorer.corpus.extraction import POS, Extraction
from explorer.corpus.relations import KINDS, OBLIQUE, RELATIONS
from explorer.index.bundle import FAST, Bundle, BundleWriter
from explorer.index.columns import add_strings, read_strings
from explorer.index.quality import sentence_ranks, with_distance

# The place of the answer in this list is stored for "is this the base form?".
_BASE = pl.Series([False, True, None])
_LONGEST_OPENING = 64


@dataclass(frozen=True)
class Summary:
    """`triples` has the number of occurrences of each kind."""

    tokens: int
    sentences: int
    skipped: int
    problems: list[str]
    triples: dict[str, float]


def make_shard(extraction: Extraction, language: str) -> bytes:
    writer = BundleWriter(FAST)
    forms = _as_in_mid_sentence(extraction.forms, extraction.sentences)
    forms = forms.sort("lemma", "form", "pos", "base", "count")
    # Strings are numbered afresh, in their own order, so that a piece always gives the same bytes.
    triples = extraction.triples
    used = np.zeros(len(extraction.strings), bool)
    for column in ("word", "preposition", "context"):
        used[triples[column].to_numpy()] = True
    used_strings = extraction.strings.filter(used)
    strings = pl.concat([used_strings, forms["lemma"]]).unique().sort()
    code = np.zeros(len(used), np.uint32)
    code[used] = strings.search_sorted(used_strings).to_numpy()
    add_strings(writer, "strings", strings)
    _add_forms(writer, forms, strings)
    _add_headwords(writer, triples, code)

    sentences = extraction.sentences
    ranks = sentence_ranks(sentences["text"], language)
    parts = triples.partition_by("relation", as_dict=True)
    totals = {}
    for kind in KINDS:
        if (rows := parts.get((kind,))) is not None:
            _add_triples(writer, kind, rows, code, ranks)
            totals[kind] = float(rows["count"].sum())
    _add_sentences(writer, sentences)

    problems = [str(problem) for problem in extraction.problems]
    summary = Summary(extraction.tokens, sentences.height, extraction.skipped, problems, totals)
    file = io.BytesIO()
    writer.write(file, asdict(summary))
    return file.getvalue()


def _as_in_mid_sentence(forms: pl.DataFrame, sentences: pl.DataFrame) -> pl.DataFrame:
    """The forms without the capitals that only open a sentence, and so say nothing of a word."""
    form, count = pl.col("form"), pl.col("count")
    first = pl.col("text").str.head(_LONGEST_OPENING).str.extract(r"^[^\p{L}]*(\p{Lu}[^ \p{Lu}]*) ")
    openers = sentences.group_by(form=first).agg(opening=pl.len())
    lowered = pl.min_horizontal(pl.col("opening").fill_null(0), count)
    forms = forms.join(openers, "form", "left").with_columns(
        opening=lowered * pl.col("lemma").str.contains(r"^\p{Ll}")
    )
    return pl.concat(
        [
            forms.with_columns(count - pl.col("opening")),
            forms.with_columns(form.str.to_lowercase(), count="opening"),
        ]
    ).filter(count > 0)


def _add_forms(writer: BundleWriter, forms: pl.DataFrame, strings: pl.Series) -> None:
    writer.add("forms.lemma", strings.search_sorted(forms["lemma"]).to_numpy(), rising=True)
    inflected = pl.when(pl.col("form") != pl.col("lemma")).then("form").otherwise(pl.lit(""))
    add_strings(writer, "forms.form", forms.select(inflected).to_series())
    writer.add("forms.pos", forms["pos"].to_physical().cast(pl.UInt8).to_numpy())
    writer.add("forms.base", forms["base"].cast(pl.UInt8).fill_null(2).to_numpy())
    writer.add("forms.count", forms["count"].cast(pl.UInt32).to_numpy())


def _add_headwords(writer: BundleWriter, triples: pl.DataFrame, code: np.ndarray) -> None:
    """With the sum of each one's counts, which is its frequency where there are no forms."""
    relation = pl.col("relation")
    square = [kind.name for kind in KINDS.values() if kind.noun_context]
    counted = relation.is_in([kind.name for kind in (*RELATIONS, OBLIQUE)])
    heads = triples.select("word", pl.col("count") * counted)
    contexts = triples.filter(relation.is_in(square)).select(word="context", count=0.0)
    rows = pl.concat([heads, contexts])
    words = code[rows["word"].to_numpy()]
    present = np.flatnonzero(np.bincount(words))
    writer.add("headwords", present.astype(np.uint32), rising=True)
    writer.add("headwords.total", np.bincount(words, rows["count"].to_numpy())[present])


def _add_triples(
    writer: BundleWriter, kind: str, rows: pl.DataFrame, code: np.ndarray, ranks: np.ndarray
) -> None:
    word, preposition, context = (
        code[rows[column].to_numpy()] for column in ("word", "preposition", "context")
    )
    pairs, feature = np.unique(preposition.astype(np.int64) << 32 | context, return_inverse=True)
    writer.add(f"{kind}.preposition", (pairs >> 32).astype(np.uint32), rising=True)
    writer.add(f"{kind}.context", pairs.astype(np.uint32), rising=True)
    count = rows["count"].to_numpy()
    writer.add(f"{kind}.total", _as_counts(np.bincount(feature, count)))

    order = np.argsort(feature << 32 | word)
    writer.add(f"{kind}.feature", feature[order].astype(np.uint32), rising=True)
    writer.add(f"{kind}.word", word[order], rising=True)
    writer.add(f"{kind}.count", _as_counts(count[order]))
    if not rows["sentence"].has_nulls():
        sentence, word_at, context_at = (
            rows[column].to_numpy()[order] for column in ("sentence", "word_at", "context_at")
        )
        writer.add(f"{kind}.sentence", sentence)
        writer.add(f"{kind}.word_at", word_at)
        writer.add(f"{kind}.context_at", context_at)
        writer.add(f"{kind}.rank", with_distance(ranks[sentence], word_at, context_at))


def _as_counts(values: np.ndarray) -> np.ndarray:
    if values.max() < 2**32 and np.array_equal(whole := values.astype(np.uint32), values):
        return whole
    return values


def _add_sentences(writer: BundleWriter, sentences: pl.DataFrame) -> None:
    add_strings(writer, "text", sentences["text"])
    files = sentences["file"].fill_null("")
    add_strings(writer, "files", files.rle().struct.field("value"))
    writer.add("file", files.rle_id().to_numpy(), rising=True)
    writer.add("line", sentences["line"].fill_null(0).to_numpy(), rising=True)


class Shard(Bundle):
    """A finished shard on disk."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.summary = Summary(**self.about)
        self.ready_counts = not self.length("forms.count")

    def strings(self) -> pl.Series:
        return read_strings(self, "strings")

    def forms(self) -> pl.DataFrame:
        """`lemma` is a place in `strings`, and `form` is empty where it equals the lemma."""
        return pl.DataFrame(
            {
                "lemma": self.read("forms.lemma"),
                "form": read_strings(self, "forms.form"),
                "pos": POS.categories.cast(POS).gather(self.read("forms.pos")),
                "base": _BASE.gather(self.read("forms.base")),
                "count": self.read("forms.count").astype(np.int64),
            }
        )
