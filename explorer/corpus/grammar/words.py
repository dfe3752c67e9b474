"""The class and the lemma of each token, with names and separable verbs made whole."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
import polars as pl

from explorer.corpus import limits
from explorer.corpus.extraction import DIMINUTIVE, FORMS, POS
from explorer.corpus.grammar.links import Links, ends_of_chains
from explorer.corpus.readers.scanning import spell_out
from explorer.corpus.tags import Is, describe
from explorer.corpus.tokens import Tokens
from explorer.language import Language, language_of
from explorer.language.morphology import morphology_of

_LEMMA, _FORM = pl.col("lemma"), pl.col("form")


def _is(flags: Is) -> pl.Expr:
    return pl.col("flags") & int(flags) != 0


def _reclassed(word_class: Is) -> pl.Expr:
    return pl.col("flags") & (0x7FFFFFFF ^ int(Is.CLASS)) | int(word_class)


@dataclass(frozen=True)
class Words:
    """Token `i` has the form, lemma and flags of row `type[i]` of `types`."""

    types: pl.DataFrame
    type: np.ndarray
    flags: np.ndarray
    language: Language

    @staticmethod
    def of(tokens: Tokens, language: Language) -> Words:
        tags = tokens.types["tag"].unique()
        meanings = pl.Series([describe(tag) for tag in tags], dtype=pl.Int32)
        # Treebanks give "tweede" the lemma "twee".
        unusable = _LEMMA.is_in(["", "_"]) | _is(Is.ORDINAL) & _is(Is.ADJECTIVE)
        small = _is(Is.NOUN) & _is(Is.DIMINUTIVE) & (pl.col("lower") != _FORM.str.to_lowercase())
        types = (
            tokens.types.lazy()
            .select(
                "form",
                lemma=_LEMMA.str.strip_chars(),
                flags=pl.col("tag").replace_strict(
                    tags, meanings, default=0, return_dtype=pl.Int32
                ),
            )
            .with_columns(lemma=pl.when(unusable).then(_FORM).otherwise(_LEMMA))
            .with_columns(lower=_LEMMA.str.to_lowercase())
            .with_columns(flags=_word_class(language))
            .with_columns(lemma=_cased(language))
            .select("form", pl.when(small).then(_LEMMA + DIMINUTIVE).otherwise(_LEMMA), "flags")
            .collect()
        )
        types = types.with_columns(_verbs_spelled(types, language))
        return Words(types, tokens.type, types["flags"].to_numpy()[tokens.type], language)

    def __len__(self) -> int:
        return len(self.type)

    def are(self, flags: Is, tokens: np.ndarray | slice = slice(None)) -> np.ndarray:
        """Which of `tokens` have any of these flags."""
        return self.flags[tokens] & int(flags) != 0

    def among(self, lemmas: Collection[str], tokens: np.ndarray) -> np.ndarray:
        """Which of `tokens` have a lemma from one of the language's closed classes."""
        closed, codes = self._closed
        table = np.zeros(len(closed), bool)
        table[[closed[lemma] for lemma in lemmas]] = True
        return table[codes[self.type[tokens]]]

    @cached_property
    def _closed(self) -> tuple[dict[str, int], np.ndarray]:
        closed = ["", *self.language.closed_words]
        codes = self.types["lemma"].cast(pl.Enum(closed), strict=False).to_physical()
        return {word: code for code, word in enumerate(closed)}, codes.fill_null(0).to_numpy()

    def with_units(self, parts: Links) -> Words:
        """Make one word of "Jimmy Wales" and of "in verband met". Parts are no words any more."""
        parts = Links(
            ends_of_chains(parts.reversed().first(len(self)))[parts.head], parts.dependent
        )
        # A common noun stays itself, whatever a parser has tied to it.
        parts = parts[~self.are(Is.NOUN | Is.VERB, parts.head)].distinct()
        members = parts.with_heads()
        starts = np.flatnonzero(np.diff(members.head, prepend=-1))
        heads = members.head[starts]
        forms = self.types["form"].gather(self.type[members.dependent])
        units = pl.DataFrame(
            {
                "form": spell_out(forms, np.arange(len(forms)), starts),
                "flags": self.flags[heads],
                "head": heads,
            }
        ).filter(_FORM.str.len_bytes() <= limits.WORD_BYTES)
        # A name is spelled as it is written: parsers make "van" of "Van" and "staat" of "Staten".
        spelled = _FORM.str.replace_all(" - ", "-", literal=True)
        lemma = pl.when(_is(Is.NAME)).then(spelled).otherwise(_FORM.str.to_lowercase())
        words = self._with_types(units["head"].to_numpy(), units.with_columns(lemma=lemma))
        words.flags[parts.dependent] = Is.OTHER
        return words

    def with_particles(self, particles: Links) -> Words:
        """Make "uitlaten" of "laat ... uit"."""
        particles = particles[self.are(Is.VERB, particles.head)]
        verbs = self.types[self.type[particles.head]]
        particle = self.types["form"].gather(self.type[particles.dependent]).str.to_lowercase()
        verbs = verbs.with_columns(particle=particle, token=particles.head)
        if self.language.prefixes:
            verbs = verbs.filter(pl.col("particle").is_in(list(self.language.prefixes)))
        verbs = verbs.unique("token", keep="last", maintain_order=True)
        verbs = verbs.with_columns(initial=_FORM.str.head(1).str.to_lowercase())
        cases = verbs.select("particle", "lemma", "initial").unique()
        whole = [_with_particle(self.language.code, *case) for case in cases.iter_rows()]
        cases = cases.with_columns(whole=pl.Series(whole, dtype=pl.String))
        verbs = verbs.join(cases, ["particle", "lemma", "initial"], maintain_order="left")
        form = _FORM.str.to_lowercase()
        if self.language.prefixes:
            form = (
                pl.when(form.str.starts_with(pl.col("particle")))
                .then(form)
                .otherwise(pl.col("particle") + form)
            )
        else:
            form = form + " " + pl.col("particle")
        return self._with_types(
            verbs["token"].to_numpy(), verbs.with_columns(lemma="whole", form=form)
        )

    def _with_types(self, tokens: np.ndarray, types: pl.DataFrame) -> Words:
        type_ = self.type.copy()
        type_[tokens] = self.types.height + np.arange(len(tokens))
        added = pl.concat([self.types, types.select(self.types.columns)], rechunk=True)
        return replace(self, types=added, type=type_, flags=self.flags.copy())

    def forms(self) -> pl.DataFrame:
        """How often each content word has each form."""
        counts = np.bincount(self.type[self.are(Is.CONTENT)], minlength=self.types.height)
        classes = (Is.NOUN, Is.NAME, Is.VERB, Is.ADJECTIVE)
        pos = pl.coalesce(
            pl.when(_is(flag)).then(pl.lit(name, POS))
            for flag, name in zip(classes, POS.categories, strict=True)
        )
        other = Is.INFLECTED | Is.DIMINUTIVE
        base = (
            pl.when(_is(Is.HEADWORD))
            .then(_told(Is.SINGULAR, other | Is.PLURAL))
            .when(_is(Is.VERB))
            .then(_told(Is.INFINITIVE, other | Is.FINITE | Is.PARTICIPLE | Is.PROGRESSIVE))
            .otherwise(_told(Is.UNINFLECTED, other))
        )
        return (
            self.types.with_columns(count=counts)
            .filter(pl.col("count") > 0)
            .group_by("lemma", "form", pos.alias("pos"), base.alias("base"), maintain_order=True)
            .agg(pl.col("count").sum())
            .cast(FORMS)
        )


@lru_cache(maxsize=1 << 16)
def _with_particle(code: str, particle: str, lemma: str, initial: str) -> str:
    return language_of(code).with_particle(particle, lemma, initial)


def _verbs_spelled(types: pl.DataFrame, language: Language) -> pl.Series:
    """The lemmas, with "uitlaten" for "uit_laten" and for the stem "uit_laat"."""
    verbs = types.with_row_index().with_columns(stem=_is(Is.STEM))
    verbs = verbs.filter(_is(Is.VERB) & (_LEMMA.str.contains("_", literal=True) | pl.col("stem")))
    infinitive = morphology_of(language.code).infinitive
    spelled = []
    for lemma, form, stem in verbs.select("lemma", "form", "stem").iter_rows():
        *particles, verb = [part for part in lemma.split("_") if part]
        if stem:
            # The oldest treebanks give "toelaat" the root "laat".
            particles = particles or [*filter(None, [language.prefix_of(form.lower(), verb[0])])]
            verb = infinitive(verb, form.lower().removeprefix("".join(particles)))
        for particle in reversed(particles):
            # Only a language that has prefixes writes the particle first in its lemmas.
            verb = (
                language.join_particle(particle, verb)
                if language.prefixes
                else f"{particle} {verb}"
            )
        spelled.append(verb)
    return types["lemma"].scatter(verbs["index"], pl.Series(spelled, dtype=pl.String))


def _told(yes: Is, no: Is) -> pl.Expr:
    return pl.when(_is(no)).then(False).when(_is(yes)).then(True)


def _word_class(language: Language) -> pl.Expr:
    """The tag's class, unless the lemma shows it to be wrong."""
    # Numbers, addresses and the first half of "land- en tuinbouw" are no dictionary's words.
    no_word = ~_LEMMA.str.contains(r"\p{L}") | _LEMMA.str.contains(r"-$|://|^www\.|@")
    no_word |= _LEMMA.str.len_bytes() > limits.WORD_BYTES
    return (
        pl.when(_is(Is.CONTENT) & no_word)
        .then(_reclassed(Is.OTHER))
        .when(_is(Is.VAGUE) & pl.col("lower").is_in(list(language.pronouns | language.relatives)))
        .then(_reclassed(Is.PRONOUN))
        .when(_is(Is.VAGUE) & (pl.col("lower") != _LEMMA))
        .then(_reclassed(Is.NAME))
        .otherwise("flags")
    )


def _cased(language: Language) -> pl.Expr:
    """Parsers keep the capital of a sentence's first word as often as not."""
    acronym = _LEMMA.str.contains(r"^\p{Lu}{2,4}(?:$|[^\p{L}])|\p{Ll}\p{Lu}|-\p{Lu}{2,4}$")
    capitalised = Is.HEADWORD if language.capitalises_nouns else Is.NAME
    kept = _is(capitalised) | _is(Is.NOUN) & acronym
    return pl.when(kept).then(_LEMMA).otherwise("lower")
