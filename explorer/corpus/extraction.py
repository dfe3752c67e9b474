"""What reading one piece of a corpus yields."""

from dataclasses import dataclass

import polars as pl

from explorer.corpus.relations import KINDS
from explorer.errors import InputError

# Alpino's own mark, after the lemma of a diminutive: "kop_DIM" for "kopje".
DIMINUTIVE = "_DIM"
KIND = pl.Enum(list(KINDS))
POS = pl.Enum(["noun", "name", "verb", "adjective"])
TRIPLES = pl.Schema(
    {
        "word": pl.UInt32(),
        "relation": KIND,
        "preposition": pl.UInt32(),
        "context": pl.UInt32(),
        "sentence": pl.UInt32(),
        "word_at": pl.UInt16(),
        "context_at": pl.UInt16(),
        "count": pl.Float64(),
    }
)
FORMS = pl.Schema(
    {
        "lemma": pl.String(),
        "form": pl.String(),
        "pos": POS,
        "base": pl.Boolean(),
        "count": pl.Int64(),
    }
)
SENTENCES = pl.Schema(
    {"sentence": pl.UInt32(), "text": pl.String(), "file": pl.String(), "line": pl.Int64()}
)


@dataclass(frozen=True)
class Extraction:
    """The triples, word forms and sentences of one piece.

    `triples`: `word`, `preposition` and `context` are positions in `strings`, which holds each
    string once and "" first. Nouns and adjectives keep the parser's lemma, underscores included;
    verbs are joined with their particle, and the words of a name with spaces. A kind with examples
    has one row for each occurrence, and `word_at` and `context_at` index `text.split(" ")`. Other
    kinds, and ready counts, are summed and have no sentence. Only cnjShare has fractions for
    counts. The relation is "obl" where the parser does not tell pc from advPP.

    `forms`: `base` says whether the form is the one that a dictionary lists (singular and no
    diminutive, infinitive, uninflected), if the tags tell.

    `sentences` has every sentence, and `sentence` is its row.

    `skipped` counts malformed sentences, and `problems` describes the first few.
    """

    strings: pl.Series
    triples: pl.DataFrame
    forms: pl.DataFrame
    sentences: pl.DataFrame
    tokens: int = 0
    skipped: int = 0
    problems: tuple[InputError, ...] = ()
