"""From the parser's lemmas to the dictionary's words: compounds spelled, and slips repaired."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import polars as pl

from explorer.index.compounds import spell
from explorer.index.lemmas import find_repairs
from explorer.index.strings import in_case_of
from explorer.index.terms import Part, Terms
from explorer.language.morphology import Morphology
from explorer.progress import Progress

# A triple does not say whether its word is a noun or a name, so the two are repaired as one.
_CLASS = pl.col("pos").cast(pl.String).replace("name", "noun").alias("class")
_MANY = 5


@dataclass
class Spelling:
    """`forms` has source, class, lemma, word, merged, form, pos, base and count.

    `compounds` has the term, lemma, word and `word_term` of each lemma that the parser split.
    `repairs` has class, lemma, word and reason, and the terms of lemma and word. They apply to
    the sources in `repaired`. `capitals` is like `compounds`, for words that get their capital.
    """

    forms: pl.DataFrame
    compounds: pl.DataFrame
    repairs: pl.DataFrame
    capitals: pl.DataFrame
    repaired: frozenset[int]
    term_count: int
    _tables: dict[tuple[bool, str | None], np.ndarray] = field(default_factory=dict)

    def words(self, part: Part, places: np.ndarray, word_class: str | None) -> np.ndarray:
        """The dictionary's terms for some strings of a shard. Ready counts stay as they are."""
        terms = part.terms[places]
        if part.shard.ready_counts:
            return terms
        key = (True, word_class) if part.source in self.repaired else (False, None)
        if key not in self._tables:
            self._tables[key] = self._table(*key)
        return self._tables[key][terms]

    def _table(self, repaired: bool, word_class: str | None) -> np.ndarray:
        chosen = pl.col("class") == word_class if word_class else pl.col("everywhere")
        table = np.arange(self.term_count, dtype=np.uint32)
        # The last step first, so that each can look up where its result goes next.
        for step in (self.capitals, self.repairs.filter(chosen & repaired), self.compounds):
            table[step["term"].to_numpy()] = table[step["word_term"].to_numpy()]
        return table


def settle_spelling(
    forms: pl.DataFrame,
    terms: Terms,
    morphology: Morphology,
    native: Sequence[int],
    progress: Progress,
) -> Spelling:
    """Only the `native` sources, which are in the language of `morphology`, may be repaired."""
    compounds = spell_compounds(forms, morphology)
    spelled = pl.col("lemma").replace(compounds["lemma"], compounds["word"])
    forms = forms.drop("term").with_columns(_CLASS, lemma=spelled)
    progress.check()
    repairs, repaired = find_repairs(
        forms.filter(pl.col("source").is_in(native)), morphology, progress
    )
    word = pl.when(pl.col("source").is_in(repaired)).then("word")
    forms = forms.join(repairs.select("class", "lemma", "word"), ["class", "lemma"], "left")
    forms = forms.with_columns(word=pl.coalesce(word, "lemma"))
    capitals = find_capitals(forms, morphology)
    forms = forms.with_columns(
        merged=pl.col("word") != pl.col("lemma"),
        word=pl.col("word").replace(capitals["lemma"], capitals["word"]),
    )

    def numbered(table: pl.DataFrame) -> pl.DataFrame:
        return table.with_columns(
            term=terms.number(table["lemma"]), word_term=terms.number(table["word"])
        )

    compounds, repairs, capitals = map(numbered, (compounds, repairs, capitals))
    return Spelling(forms, compounds, repairs, capitals, frozenset(repaired), len(terms))


def spell_compounds(forms: pl.DataFrame, morphology: Morphology) -> pl.DataFrame:
    """The lemma, word and count of each lemma with an underscore. Base forms decide, if any."""
    split = forms.filter(pl.col("lemma").str.contains("_", literal=True))
    base = pl.col("base").fill_null(False)
    groups = split.filter(base | ~base.any().over("lemma")).group_by("lemma").agg("form", "count")
    words = [
        spell(lemma, zip(written, counts, strict=True), morphology)
        for lemma, written, counts in groups.iter_rows()
    ]
    return groups.select(
        "lemma", pl.col("count").list.sum(), word=pl.Series(words, dtype=pl.String)
    )


def find_capitals(forms: pl.DataFrame, morphology: Morphology) -> pl.DataFrame:
    """Readers write lemmas in lower case. These words need their capital back: "Belgisch"."""
    count, word = pl.col("count"), pl.col("word")
    capital = pl.col("form").str.contains(r"^\p{Lu}")
    common = forms.filter(pl.col("pos") != "name", pl.col("class") != "verb")
    common = common.filter(word.str.contains(r"^\p{Ll}"))
    common = common.filter((count * capital).sum().over("word") >= 0.9 * count.sum().over("word"))
    written = (
        common.filter(capital)
        .group_by("word", "form")
        .agg(count.sum(), adjective=(pl.col("class") == "adjective").all())
    )
    words = (
        written.sort("count", "form")
        .group_by("word")
        .agg(pl.last("form"), count.sum(), pl.col("adjective").all())
    )
    names = set(forms.filter(pl.col("pos") == "name", count > 1)["word"].unique())
    rows = []
    for lemma, form, tokens, adjective in words.iter_rows():
        shouted = form.isupper() and lemma in morphology.dictionary
        spelled = lemma.capitalize() if shouted else in_case_of(form, lemma)
        # Headings and first words have a capital too, so two more signs must agree.
        signs = (
            tokens >= _MANY or (adjective and spelled in morphology.dictionary),
            not morphology.dictionary.get(lemma, spelled).islower(),
            spelled in morphology.dictionary or ("-" in lemma and spelled.split("-")[0] in names),
        )
        if sum(signs) >= 2 and spelled != lemma:
            rows.append((lemma, spelled))
    return pl.DataFrame(rows, {"lemma": pl.String, "word": pl.String}, orient="row")
