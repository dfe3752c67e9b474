"""Choosing and numbering the headwords, and writing all that `Vocabulary` reads."""

from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl

from explorer.corpus.extraction import DIMINUTIVE
from explorer.index.bundle import BundleWriter
from explorer.index.columns import (
    add_strings,
    alphabetical,
    by_falling_count,
    folded,
    narrowest,
    reduce_in_batches,
)
from explorer.index.compounds import Splitter
from explorer.index.spelling import Spelling
from explorer.index.terms import NumberedShard, Terms
from explorer.index.vocabulary import FEWEST_FOR_A_PART
from explorer.language.morphology import Morphology
from explorer.progress import Progress

_CHUNK = 50_000
_FEWEST_FOR_A_NAME = 10


def choose_headwords(
    parts: Sequence[NumberedShard],
    terms: Terms,
    spelling: Spelling,
    morphology: Morphology,
    writer: BundleWriter,
) -> pl.DataFrame:
    """Write the words and their frequencies. Returns id, term, word, frequency and is_name."""
    nouns = spelling.forms.filter(pl.col("class") == "noun")
    seen = nouns.group_by("source", "word").agg(
        pl.sum("count"), names=(pl.col("count") * (pl.col("pos") == "name")).sum()
    )
    seen = seen.select("source", term=terms.number(seen["word"]), count="count", names="names")
    per_source = reduce_in_batches([seen, _in_triples(parts, terms, spelling)], _add_up)

    words = per_source.group_by("term").agg(frequency=pl.sum("count"), names=pl.sum("names"))
    words = words.with_columns(word=terms.strings.gather(words["term"]))
    words = words[by_falling_count(words["word"], words["frequency"].to_numpy())]
    # Without a capital, a word that is at all often tagged as a noun is one.
    needed = pl.when(pl.col("word").str.contains(r"\p{Lu}")).then(0.5).otherwise(0.8)
    named = pl.col("names") > needed * pl.col("frequency").clip(1)
    is_name = named & ~pl.col("word").is_in(list(morphology.no_names))
    words = words.with_row_index("id").with_columns(is_name=is_name)
    add_strings(writer, "words", words["word"])
    writer.add("frequencies", words["frequency"].to_numpy())
    writer.add("is_name", words["is_name"].to_numpy())
    writer.add("alphabetical", alphabetical(words["word"]).astype(np.int32))

    cells = per_source.filter(pl.col("count") > 0).join(words.select("id", "term"), "term")
    cells = cells.sort("id", "source")
    starts = np.searchsorted(cells["id"].to_numpy(), np.arange(words.height + 1))
    writer.add("sources.indptr", starts.astype(narrowest(cells.height)), rising=True)
    writer.add("sources.indices", cells["source"].to_numpy(), rising=True)
    writer.add("sources.data", cells["count"].to_numpy())
    return words.drop("names")


def _add_up(counts: pl.DataFrame) -> pl.DataFrame:
    return counts.group_by("source", "term").agg(pl.sum("count", "names"))


def _in_triples(parts: Sequence[NumberedShard], terms: Terms, spelling: Spelling) -> pl.DataFrame:
    """Every headword of a triple. Only ready counts, which have no forms, add to frequencies."""

    def tables() -> Iterator[pl.DataFrame]:
        for part in parts:
            yield pl.DataFrame(
                {
                    "term": spelling.words(part, part.shard.read("headwords"), "noun"),
                    "count": part.shard.read("headwords.total") * part.shard.ready_counts,
                }
            ).select(
                pl.lit(part.source, pl.UInt32).alias("source"),
                "term",
                pl.col("count").round().cast(pl.Int64),
                names=pl.lit(int(part.shard.ready_counts), pl.Int64),
            )

    counts = reduce_in_batches(tables(), _add_up)
    # Ready counts mark a name by its capital alone, unless all nouns have one.
    ready, count = pl.col("names") > 0, pl.col("count")
    capital = pl.lit(terms.strings.gather(counts["term"]).str.contains(r"^\p{Lu}"))
    telling = (count * ~capital).sum() * 10 > count.sum()
    return counts.with_columns(names=count.clip(1) * (ready & capital & telling))


def write_forms(words: pl.DataFrame, spelling: Spelling, writer: BundleWriter) -> None:
    """The other spellings that lead to a headword, and the lemmas that were repaired."""
    nouns = spelling.forms.filter(pl.col("class") == "noun")
    spellings = pl.concat(
        nouns.filter(pl.col(column) != pl.col("word")).select("word", "count", form=column)
        for column in ("form", "lemma")
    )
    spellings = (
        spellings.with_columns(form=folded(spellings["form"]))
        .filter(pl.col("form") != folded(spellings["word"]))
        .group_by("form", "word")
        .agg(pl.sum("count"))
        .join(words.select("id", "word"), "word")
        .sort("form", "count", "id", descending=[False, True, False])
        .unique("form", keep="first", maintain_order=True)
    )
    add_strings(writer, "forms", spellings["form"])
    writer.add("forms.word", spellings["id"].to_numpy())

    merges = (
        spelling.forms.filter("merged")
        .group_by("class", "lemma", "word")
        .agg(pl.sum("count"))
        .join(spelling.repairs.select("class", "lemma", "reason"), ["class", "lemma"])
        .sort("word", "count", "class", "lemma", descending=[False, True, False, False])
    )
    for column in ("word", "lemma", "class", "reason"):
        add_strings(writer, f"merges.{column}", merges[column])
    writer.add("merges.count", merges["count"].to_numpy())


def write_compounds(
    words: pl.DataFrame,
    spelling: Spelling,
    morphology: Morphology,
    writer: BundleWriter,
    progress: Progress,
) -> None:
    """The parser's split of each compound or, failing that, our own."""
    stems = first_parts(spelling.forms, morphology)
    add_strings(writer, "stems", pl.Series(list(stems), dtype=pl.String))
    add_strings(writer, "stems.lemma", pl.Series([s[0] for s in stems.values()], dtype=pl.String))
    writer.add("stems.frequency", np.array([s[1] for s in stems.values()], np.int64))

    common = words.filter(~pl.col("is_name"))
    nouns = dict(
        common.filter(pl.col("frequency") >= FEWEST_FOR_A_PART)
        .select("word", "frequency")
        .iter_rows()
    )
    splitter = Splitter(nouns.get, stems, morphology)
    marked = spelling.compounds.with_columns(pl.col("lemma").str.strip_suffix(DIMINUTIVE))
    marked = marked.sort("count", "lemma").unique("word", keep="last")
    common = common.join(marked.select("word", "lemma"), "word", "left")
    schema = {"id": pl.UInt32, "modifier": pl.String, "head": pl.String}
    found = [pl.DataFrame(schema=schema)]
    for chunk in common.select("id", "word", "lemma").iter_slices(_CHUNK):
        progress.check()
        rows = [
            (number, *parts)
            for number, word, lemma in chunk.iter_rows()
            if (parts := (lemma and splitter.follow(word, lemma)) or splitter.split(word))
        ]
        found.append(pl.DataFrame(rows, schema, orient="row"))

    splits = pl.concat(found).join(words.select(head="word", head_id="id"), "head", "left")
    modifiers = (
        splits["modifier"].value_counts().sort("count", "modifier", descending=[True, False])
    )
    splits = splits.join(modifiers.with_row_index("code"), "modifier")
    add_strings(writer, "modifier_names", modifiers["modifier"])
    for name, values, absent in (
        ("heads", splits["head_id"].cast(pl.Int32).fill_null(-1), -1),
        ("modifiers", splits["code"], -1),
        ("head_lengths", splits["head"].str.len_chars(), 0),
    ):
        column = np.full(words.height, absent, np.int32)
        column[splits["id"].to_numpy()] = values.to_numpy()
        writer.add(name, column)


def first_parts(forms: pl.DataFrame, morphology: Morphology) -> dict[str, tuple[str, int]]:
    """Verb stems, adjectives and common names, each with its lemma and frequency."""
    if not morphology.links:
        return {}
    lemmas = forms.filter(pl.col("pos") != "noun").group_by("pos", "word").agg(pl.sum("count"))
    is_name, count = pl.col("pos") == "name", pl.col("count")
    usable = ~is_name | ((count >= _FEWEST_FOR_A_NAME) & pl.col("word").str.contains(r"^\w{5,}$"))
    lemmas = lemmas.filter(usable, count >= FEWEST_FOR_A_PART).sort("count", "pos", "word")
    stems = {
        stem: (word, frequency)
        for pos, word, frequency in lemmas.iter_rows()
        for stem in (morphology.verb_stems(word) if pos == "verb" else [word.lower()])
    }
    return dict(sorted(stems.items()))
