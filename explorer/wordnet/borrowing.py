"""Give a wordnet of words alone the hierarchy of the wordnet that it translates."""

import polars as pl

from explorer.errors import InputError
from explorer.wordnet.contents import WNDB
from explorer.wordnet.ids import OFFSET_IN_ID
from explorer.wordnet.lexicon import Lexicon, Notes
from explorer.wordnet.records import Records

_LEMMAS_IN_LABEL = 3


def check_versions(lenders: list[Lexicon]) -> None:
    """Offsets of another Princeton version would match a few synsets, all of them wrong."""
    for lender in lenders:
        version = lender.identity.version
        if lender.identity.format == WNDB and version not in ("", "3.0"):
            cause = f"this is WordNet {version}; only the offsets of WordNet 3.0 fit other wordnets"
            raise InputError(lender.file, cause)


def borrow(own: Records, lender: Records, notes: Notes) -> Records:
    """The lender's synsets and links under the wordnet's own ids. Its lemmas become labels."""
    labels = lender.senses.group_by(id="synset").agg(
        lemmas=pl.col("lemma").head(_LEMMAS_IN_LABEL).str.join(", ")
    )
    lent = (
        lender.synsets.join(labels, on="id", how="left", maintain_order="left")
        .with_columns(label=pl.coalesce("lemmas", "label"), borrowed=pl.lit(True))
        .drop("lemmas")
    )
    pairs = _counterparts(own.synsets, lent)
    if pairs.is_empty():
        notes.add("ignored: synsets of a lexicon that shares none with this one", "", len(lent))
        return own
    own_ids = dict(pairs.iter_rows())
    lent = lent.with_columns(pl.col("id").replace(own_ids))
    alone = own.synsets.filter(pos="n").join(lent, on="id", how="anti", maintain_order="left")
    if len(alone):
        notes.add("noun synsets that the lending wordnet lacks", alone["id"][0], len(alone))
    stated = pl.col("gloss", "ili", "label")
    synsets = (
        pl.concat([own.synsets, lent])
        .group_by("id", maintain_order=True)
        .agg(
            pl.col("pos").first(),
            stated.replace("", None).drop_nulls().first().fill_null(""),
            pl.col("prominence").max(),
            pl.col("borrowed").all(),
        )
    )
    links = lender.links.with_columns(pl.col("source", "target").replace(own_ids))
    return Records(synsets.sort("id"), own.senses, pl.concat([own.links, links]))


def _counterparts(own: pl.DataFrame, lent: pl.DataFrame) -> pl.DataFrame:
    """Pairs of a lent id and an own id that share an interlingual id or else an offset."""
    keys = (pl.col("ili").replace("", None), pl.col("id").str.extract(OFFSET_IN_ID))
    matches = [
        lent.select(lent="id", key=key).join(
            own.select(own="id", key=key).unique("key", keep="first"), on="key"
        )
        for key in keys
    ]
    return pl.concat(matches).unique("lent", keep="first").select("lent", "own")
