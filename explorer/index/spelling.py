"""From the parser's lemmas to the dictionary's words: compounds spelled, and slips repaired."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import polars as pl

from explorer.corpus.extraction import DIMINUTIVE
from explorer.index.compounds import spell
from explorer.index.lemmas import find_repairs, function_words
from explorer.index.manifest import IndexedSource
from explorer.index.strings import has_own_capitals, in_case_of
from explorer.index.terms import NumberedShard, Terms
from explorer.language.morphology import Morphology
from explorer.progress import Progress

# A triple does not say whether its word is a noun or a name, so the two are repaired as one.
_CLASS = pl.col("pos").cast(pl.String).replace("name", "noun").alias("class")
_CHANGES = {"lemma": pl.String, "word": pl.String}
_MANY = 5
# Low, since a word that opens a sentence counts as having no capital.
_MOSTLY = 0.7


@dataclass
class Spelling:
    """`forms` has source, class, lemma, word, merged, form, pos, base and count.

    The other tables each lead from a `lemma` to a `word`, and have the `term` and `word_term` of
    those. `diminutives` and `repairs`, which go by class, apply only to the sources in `repaired`.
    """

    forms: pl.DataFrame
    compounds: pl.DataFrame
    diminutives: pl.DataFrame
    repairs: pl.DataFrame
    capitals: pl.DataFrame
    repaired: frozenset[int]
    term_count: int
    _tables: dict[tuple[bool, str | None], np.ndarray] = field(default_factory=dict)

    def words(self, part: NumberedShard, places: np.ndarray, word_class: str | None) -> np.ndarray:
        """The dictionary's terms for some strings of a shard. Ready counts stay as they are."""
        terms = part.terms[places]
        if part.shard.ready_counts:
            return terms
        key = part.source in self.repaired, word_class
        if key not in self._tables:
            self._tables[key] = self._table(*key)
        return self._tables[key][terms]

    def _table(self, repaired: bool, word_class: str | None) -> np.ndarray:
        chosen = pl.col("class") == word_class if word_class else pl.col("everywhere")
        table = np.arange(self.term_count, dtype=np.uint32)
        # The last step first, so that each can look up where its result goes next.
        capitals = self.capitals if word_class else self.capitals.filter("everywhere")
        steps = [capitals, self.compounds]
        if repaired:
            steps = [capitals, self.repairs.filter(chosen), self.compounds, self.diminutives]
        for step in steps:
            table[step["term"].to_numpy()] = table[step["word_term"].to_numpy()]
        return table


def settle_spelling(
    forms: pl.DataFrame,
    terms: Terms,
    morphology: Morphology,
    sources: Sequence[IndexedSource],
    progress: Progress,
) -> Spelling:
    """Only the sources in the language of `morphology` may be repaired."""
    compounds, diminutives = (
        spell_compounds(forms, morphology),
        spell_diminutives(forms, morphology),
    )
    forms = forms.drop("term").with_columns(
        _CLASS,
        as_parsed=_replaced(pl.col("lemma"), compounds),
        lemma=_replaced(_replaced(pl.col("lemma"), diminutives), compounds),
    )
    progress.check()
    source = pl.col("source")
    native = [at for at, own in enumerate(sources) if own.language == morphology.code]
    ours = [at for at in native if sources[at].plain_text]
    repairs, repaired = find_repairs(forms.filter(source.is_in(native)), ours, morphology, progress)
    forms = forms.join(repairs.select("class", "lemma", "word"), ["class", "lemma"], "left")
    forms = forms.with_columns(
        pl.when(source.is_in(repaired))
        .then(pl.coalesce(pl.col(column), pl.col("lemma")))
        .otherwise("as_parsed")
        .alias(column)
        for column in ("lemma", "word")
    ).drop("as_parsed")
    capitals = find_capitals(forms, compounds, morphology)
    forms = forms.with_columns(
        merged=pl.col("word") != pl.col("lemma"), word=_replaced(pl.col("word"), capitals)
    )

    def numbered(table: pl.DataFrame) -> pl.DataFrame:
        return table.with_columns(
            term=terms.number(table["lemma"]), word_term=terms.number(table["word"])
        )

    compounds, diminutives, repairs, capitals = map(
        numbered, (compounds, diminutives, repairs, capitals)
    )
    return Spelling(
        forms, compounds, diminutives, repairs, capitals, frozenset(repaired), len(terms)
    )


def _replaced(lemma: pl.Expr, table: pl.DataFrame) -> pl.Expr:
    return lemma.replace(table["lemma"], table["word"])


def spell_diminutives(forms: pl.DataFrame, morphology: Morphology) -> pl.DataFrame:
    """Parsers give most diminutives the lemma of their noun, but a kopje is no kop."""
    marked = forms.filter(pl.col("lemma").str.ends_with(DIMINUTIVE))
    written = marked.group_by("lemma", "form").agg(pl.sum("count")).sort("count", "form")
    words = {
        lemma: word if has_own_capitals(form) else word.lower()
        for lemma, form, _ in written.iter_rows()
        if (word := morphology.diminutive(form))
    }
    return pl.DataFrame(list(words.items()), _CHANGES, orient="row")


def spell_compounds(forms: pl.DataFrame, morphology: Morphology) -> pl.DataFrame:
    """The lemma, word and count of each lemma with an underscore. Base forms weigh double."""
    split = forms.filter(pl.col("lemma").str.contains("_", literal=True))
    weight = pl.col("count") * (1 + pl.col("base").fill_null(False))
    groups = split.group_by("lemma").agg("form", weight)
    words = [
        spell(lemma.removesuffix(DIMINUTIVE), zip(written, counts, strict=True), morphology)
        for lemma, written, counts in groups.iter_rows()
    ]
    return groups.select(
        "lemma", pl.col("count").list.sum(), word=pl.Series(words, dtype=pl.String)
    )


def find_capitals(
    forms: pl.DataFrame, compounds: pl.DataFrame, morphology: Morphology
) -> pl.DataFrame:
    """Readers write lemmas in lower case. These words need their capital back: "Belgisch"."""
    count, word = pl.col("count"), pl.col("word")
    capital = pl.col("form").str.contains(r"^\p{Lu}")
    common = forms.filter(pl.col("pos") != "name", pl.col("class") != "verb")
    common = common.filter(word.str.contains(r"^\p{Ll}"))
    common = common.filter(
        (count * capital).sum().over("word") >= _MOSTLY * count.sum().over("word")
    )
    written = common.filter(capital).group_by("word", "form").agg(count.sum())
    words = written.sort("count", "form").group_by("word").agg(pl.last("form"), count.sum())
    names = set(forms.filter(pl.col("pos") == "name", count > 1)["word"].unique())
    split = compounds.filter(pl.col("lemma").str.strip_suffix(DIMINUTIVE).str.contains("_"))
    first_parts = {
        spelling: lemma.split("_")[0].capitalize()
        for lemma, spelling in split.select("lemma", "word").sort("lemma").iter_rows()
        if "_" not in spelling
    }
    rows = []
    for lemma, form, tokens in words.iter_rows():
        shouted = form.isupper() and lemma in morphology.dictionary
        spelled = lemma.capitalize() if shouted else in_case_of(form, lemma)
        # Any word has a capital in a title, so there must be another sign.
        of_a_name = "-" in lemma and (lemma in first_parts or spelled.split("-")[0] in names)
        usual = tokens >= _MANY or of_a_name
        listed = any(w in morphology.dictionary for w in (spelled, first_parts.get(lemma, spelled)))
        if spelled != lemma and (listed or (usual and lemma not in morphology.dictionary)):
            rows.append((lemma, spelled))
    capitals = pl.DataFrame(rows, _CHANGES, orient="row")
    # A parser that takes the "Van" of a name for a noun says nothing about the preposition.
    return capitals.with_columns(everywhere=~function_words(capitals["lemma"], morphology))
