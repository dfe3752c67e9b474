"""Lexicons of one language, merged into tables in which every reference resolves."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from explorer.wordnet.contents import OMW_TAB
from explorer.wordnet.ids import OFFSET_IN_ID, lmf_id
from explorer.wordnet.lexicon import HYPERNYM_TYPES, Lexicon, Notes, part_of_speech

_TEXT = pl.String
_SYNSETS = dict.fromkeys(("id", "pos", "gloss", "ili", "label"), _TEXT)
_SENSES = {"lemma": _TEXT, "synset": _TEXT, "pos": _TEXT, "number": pl.Int32, "entry": _TEXT}
_LINKS = dict.fromkeys(("source", "type", "target"), _TEXT)
_RANKS = {"key": _TEXT, "synset": _TEXT, "rank": pl.Int32, "tagged": pl.Boolean}


@dataclass(frozen=True)
class Records:
    """The tables of `Contents`, with synset ids in place of row numbers."""

    synsets: pl.DataFrame
    senses: pl.DataFrame
    links: pl.DataFrame


def merge(lexicons: Sequence[Lexicon], notes: Notes, lenders: Sequence[Lexicon] = ()) -> Records:
    """Links may still dangle: their other end can be in the lexicon that lends the hierarchy."""
    synsets = _frame([row for lexicon in lexicons for row in lexicon.synsets], _SYNSETS)
    senses = [row for lexicon in lexicons for row in lexicon.senses]
    senses_frame = _frame(senses + _unit_senses(lexicons, notes), _SENSES)
    links = _frame([row for lexicon in lexicons for row in lexicon.links], _LINKS)
    aliases = _aliases(lexicons, synsets["id"]) | _offset_aliases(lexicons, lenders)
    synsets = synsets.with_columns(pl.col("id").replace(aliases))
    senses_frame = _usable(senses_frame.with_columns(pl.col("synset").replace(aliases)), notes)
    ranks = _frame([row for lexicon in lexicons for row in lexicon.ranks], _RANKS)
    senses_frame = _numbered(senses_frame, ranks)
    synsets = _declared(synsets, senses_frame, notes)
    for stored in (lexicon.stored for lexicon in lexicons if lexicon.stored):
        synsets = synsets.update(stored.synsets.select("id", "prominence", "borrowed"), on="id")
    return Records(
        synsets,
        senses_frame.select("lemma", "synset", "number", "entry"),
        links.with_columns(pl.col("source", "target").replace(aliases)),
    )


def sound_links(records: Records, notes: Notes) -> pl.DataFrame:
    """Each link once, without those that dangle or lead from a synset to itself."""
    ids = records.synsets["id"].implode()
    links = records.links.unique(maintain_order=True)
    dangles = ~(pl.col("source").is_in(ids) & pl.col("target").is_in(ids))
    upward = pl.col("type").is_in(HYPERNYM_TYPES)
    for what, faulty in (
        ("dangling: hypernym links to a missing synset", dangles & upward),
        ("dangling: other links to a missing synset", dangles),
        ("ignored: links from a synset to itself", pl.col("source") == pl.col("target")),
    ):
        links = _without(links, faulty, what, notes)
    return links


def _frame(rows: list, schema: dict[str, Any]) -> pl.DataFrame:
    columns = {name: [row[position] for row in rows] for position, name in enumerate(schema)}
    return pl.DataFrame(columns, schema=schema)


def _without(frame: pl.DataFrame, faulty: pl.Expr, what: str, notes: Notes) -> pl.DataFrame:
    found = frame.filter(faulty)
    if len(found):
        notes.add(what, " ".join(filter(None, found.row(0)[:3])), len(found))
    return frame.filter(~faulty)


def _unit_senses(lexicons: Sequence[Lexicon], notes: Notes) -> list:
    units = {unit: lemma for lexicon in lexicons for unit, lemma in lexicon.units.items()}
    senses = []
    for lexicon in lexicons:
        for unit, synset in lexicon.unit_senses:
            if unit in units:
                senses.append((units[unit], synset, part_of_speech("", unit), None, None))
            else:
                notes.add(
                    "dangling: members whose word is in a missing file (cdb_lu, or the base)", unit
                )
    return senses


def _aliases(lexicons: Sequence[Lexicon], ids: pl.Series) -> dict[str, str]:
    """Other names for synsets. A name that is also an id stands for that id."""
    aliases = {name: id for lexicon in lexicons for name, id in lexicon.aliases.items()}
    for base in {lexicon.extends for lexicon in lexicons if lexicon.extends}:
        aliases |= {lmf_id(base, id): id for id in ids}
    known = set(ids) if aliases else set()
    return {name: id for name, id in aliases.items() if name not in known}


def _offset_aliases(lexicons: Sequence[Lexicon], lenders: Sequence[Lexicon]) -> dict[str, str]:
    """A tab file names by a bare offset what the wordnet beside it calls `omw-nl-02084071-n`."""
    others = [lexicon for lexicon in lexicons if lexicon.identity.format != OMW_TAB]
    if len(others) in (0, len(lexicons)):
        return {}
    ids = (id for lexicon in (*lenders, *others) for id, *_ in lexicon.synsets)
    return {found[1]: id for id in ids if (found := re.match(OFFSET_IN_ID, id))}


def _usable(senses: pl.DataFrame, notes: Notes) -> pl.DataFrame:
    senses = _without(senses, pl.col("lemma") == "", "ignored: senses without a word", notes)
    senses = _without(senses, pl.col("synset") == "", "ignored: senses without a synset", notes)
    return senses.unique(("lemma", "synset"), keep="first", maintain_order=True)


def _numbered(senses: pl.DataFrame, ranks: pl.DataFrame) -> pl.DataFrame:
    """A sense that the source does not number gets its place among the word's senses."""
    ranks = ranks.unique(("key", "synset"), keep="first")
    place = pl.int_range(1, pl.len() + 1, dtype=pl.Int32).over("lemma", "pos")
    return (
        senses.with_columns(key=pl.col("lemma").str.to_lowercase())
        .join(ranks, on=("key", "synset"), how="left", maintain_order="left")
        .with_columns(number=pl.coalesce("number", "rank", place))
    )


def _declared(synsets: pl.DataFrame, senses: pl.DataFrame, notes: Notes) -> pl.DataFrame:
    """A record for every synset that has one or has members, with its part of speech."""
    members = senses.group_by(id="synset", maintain_order=True).agg(
        member_pos=pl.col("pos").max(),
        prominence=(pl.col("tagged").fill_null(False) / pl.col("number")).sum().cast(pl.Float32),
    )
    synsets = _without(synsets, pl.col("id") == "", "ignored: synsets without an id", notes)
    undeclared = members.join(synsets, on="id", how="anti", maintain_order="left").select("id")
    if len(undeclared):
        what = "dangling: synsets that have members but no record"
        notes.add(what, undeclared["id"][0], len(undeclared))
    stated = pl.exclude("id").replace("", None)
    return (
        pl.concat([synsets, undeclared], how="diagonal")
        .with_columns(stated)
        .group_by("id", maintain_order=True)
        .agg(pl.exclude("id").drop_nulls().first())
        .join(members, on="id", how="left", maintain_order="left")
        .select(
            "id",
            pl.coalesce("pos", pl.col("member_pos").replace("", None), pl.lit("n")).alias("pos"),
            pl.col("gloss", "ili", "label").fill_null(""),
            pl.col("prominence").fill_null(0),
            borrowed=pl.lit(False),
        )
    )
