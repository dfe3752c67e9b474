"""Tables of ready counts, as the `contexts` command writes them."""

import polars as pl

from explorer.corpus.extraction import FORMS, SENTENCES, TRIPLES, Extraction
from explorer.corpus.formats import COUNT_COLUMNS
from explorer.corpus.pieces import Part, Piece
from explorer.corpus.relations import RELATIONS
from explorer.errors import InputError
from explorer.sheets import read_table

_NAMES = {relation.name.lower(): relation.name for relation in RELATIONS}
_LARGEST_COUNT = 2**31 - 1


def read_counts(piece: Piece, encoding: str) -> Extraction:
    rows = pl.concat(_rows(part, encoding) for part in piece.parts)
    label, relation = pl.col("context"), pl.col("relation")
    # "luisteren naar" and "met jurk"
    verb_first = label.str.extract_groups(r"^(?<context>\S+) (?<preposition>.+)$")
    verb_last = label.str.extract_groups(r"^(?<preposition>.+) (?<context>\S+)$")

    def split(name: str, whole: pl.Expr) -> pl.Expr:
        return (
            pl.when(relation.is_in(["pc", "advPP"]))
            .then(verb_first.struct.field(name))
            .when(relation == "pmPP")
            .then(verb_last.struct.field(name))
            .fill_null(whole)
            .alias(name)
        )

    spelled = ("word", "preposition", "context")
    rows = (
        rows.with_columns(split("context", label), split("preposition", pl.lit("")))
        .filter(pl.col("count") > 0)
        .group_by("relation", *spelled, maintain_order=True)
        .agg(pl.col("count").sum())
    )
    strings = pl.concat([pl.Series([""]), *rows.select(spelled)]).unique(maintain_order=True)
    triples = rows.with_columns(
        pl.col(spelled).cast(pl.Enum(strings)).to_physical(),
        **dict.fromkeys(("sentence", "word_at", "context_at")),
    )
    return Extraction(
        strings,
        triples.select(list(TRIPLES)).cast(TRIPLES),
        pl.DataFrame(schema=FORMS),
        pl.DataFrame(schema=SENTENCES),
    )


def _rows(part: Part, encoding: str) -> pl.DataFrame:
    table = read_table(part.data, part.file, COUNT_COLUMNS, encoding=encoding)
    comment = pl.any_horizontal(pl.col(COUNT_COLUMNS).str.starts_with("#"))
    table = table.filter(~(comment & pl.any_horizontal(pl.all().is_null())).fill_null(False))
    written = pl.col("count")
    # A count is whole, so "1.234" and "1,234" can only be thousands, and "12,0" only twelve.
    grouped = written.str.contains(r"^[1-9]\d{0,2}(?:[.,'’\s]\d{3})+(?:[.,]00?)?$")
    digits = written.str.replace(r"[.,]00?$", "").str.replace_all(r"\D", "")
    plain = written.str.replace(",", ".", literal=True)  # R writes 100000 as 1e+05
    number = pl.col("number")
    table = table.with_columns(
        pl.col("word", "context").str.replace_all(r"[\s\p{Cc}]+", " ").str.strip_chars(),
        name=pl.col("relation").str.to_lowercase().replace_strict(_NAMES, default=None),
        number=pl.when(grouped).then(digits).otherwise(plain).cast(pl.Float64, strict=False),
    )
    whole = number.is_between(0, _LARGEST_COUNT) & (number == number.round())
    for wrong, cause in (
        *((pl.col(column).is_null(), f"the {column} is missing") for column in COUNT_COLUMNS),
        (pl.col("name").is_null(), "'{relation}' is not one of " + ", ".join(_NAMES.values())),
        (
            ~whole.fill_null(False),
            f"the count '{{count}}' is not a whole number from 0 to {_LARGEST_COUNT:,}",
        ),
    ):
        for row in table.filter(wrong).head(1).iter_rows(named=True):
            raise InputError(part.file, cause.format(**row), row["line"])
    return table.select("word", "context", relation="name", count="number")
