"""What reading one piece of a corpus yields."""

from dataclasses import dataclass

import polars as pl

from explorer.corpus.relations import KINDS
from explorer.errors import InputError

KIND = pl.Enum(list(KINDS))
TRIPLES = pl.Schema(
    {
        "word": pl.String,
        "relation": KIND,
        "preposition": pl.String,
        "context": pl.String,
        "sentence": pl.UInt32,
        "word_at": pl.UInt16,
        "context_at": pl.UInt16,
        "count": pl.Float64,
    }
)
FORMS = pl.Schema(
    {
        "lemma": pl.String,
        "form": pl.String,
        "pos": pl.String,
        "base": pl.Boolean,
        "count": pl.Int64,
    }
)
SENTENCES = pl.Schema(
    {"sentence": pl.UInt32, "text": pl.String, "file": pl.String, "line": pl.Int64}
)


@dataclass(frozen=True)
class Extraction:
    """The triples, word forms and sentences of one piece.

    `triples`: nouns and adjectives keep the parser's lemma, underscores included; verbs are joined
    with their particle, and the words of a name with spaces. A kind with examples has one row for
    each occurrence, and `word_at` and `context_at` index `text.split(" ")`. Other kinds, and
    ready counts, are summed and have no sentence. Only cnjShare has fractions for counts.
    UD's plain `obl` stays "obl": it is advPP if any piece of the source `marks_pc`.

    `forms`: `pos` is noun, name, verb or adjective. `base` says whether the form is the one that
    a dictionary lists (singular and no diminutive, infinitive, uninflected), if the tags tell.

    `skipped` counts malformed sentences, and `problems` describes the first few.
    """

    triples: pl.DataFrame
    forms: pl.DataFrame
    sentences: pl.DataFrame
    tokens: int = 0
    marks_pc: bool = False
    skipped: int = 0
    problems: tuple[InputError, ...] = ()
