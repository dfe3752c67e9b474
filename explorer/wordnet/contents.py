"""A wordnet as three tables and a report: what loading yields and what is stored."""

from dataclasses import dataclass, field
from pathlib import Path

import polars as pl

from explorer.tables import Cell, Table

# The formats that are treated specially once they have been read.
WN_LMF, OMW_TAB, WNDB, EUROWORDNET = "WN-LMF", "OMW tab", "WNDB", "EuroWordNet"


@dataclass(frozen=True)
class Identity:
    """Who a lexicon is, in the terms of WN-LMF. Formats without a header leave most empty."""

    id: str = ""
    version: str = ""
    name: str = ""
    language: str = ""
    licence: str = ""
    url: str = ""
    email: str = ""
    format: str = ""


@dataclass(frozen=True)
class Note:
    """One kind of thing that dangles or was ignored, how often, and where first."""

    what: str
    count: int
    example: str = ""


@dataclass(frozen=True)
class Report:
    """What loading found. `needs` says what is missing if there is no hierarchy."""

    sources: tuple[str, ...] = ()
    counts: dict[str, int] = field(default_factory=dict)
    notes: tuple[Note, ...] = ()
    needs: str = ""

    def table(self, title: str = "") -> Table:
        rows: list[tuple[Cell, ...]] = [(what, count, "") for what, count in self.counts.items()]
        rows += [(note.what, note.count, note.example) for note in self.notes]
        note = "\n".join(filter(None, [*self.sources, self.needs]))
        return Table(("what", "count", "example"), rows, title=title, note=note)


@dataclass(frozen=True)
class Origin:
    """What the user opened. It is not stored."""

    paths: tuple[Path, ...] = ()
    encoding: str = "utf-8"


@dataclass(frozen=True)
class Contents:
    """Every part of speech and link type is kept, for export. The noun synsets come first.

    synsets: id, pos, gloss, ili, label (the lemmas of the wordnet that lent the hierarchy),
        borrowed (only that wordnet has the synset), prominence (how often it was sense-tagged).
    senses: lemma, synset (a row of `synsets`), number, entry (its WN-LMF entry id).
    links: source, type, target. Hyponym links are stored as the hypernym links they imply.

    `published` says that `wn` knows just these synsets by the identity's id and version.
    """

    id: str
    identity: Identity
    lenders: tuple[Identity, ...]
    report: Report
    published: bool
    synsets: pl.DataFrame
    senses: pl.DataFrame
    links: pl.DataFrame
    origin: Origin = field(default_factory=Origin)

    def named_links(self) -> pl.DataFrame:
        """`links`, with synset ids in place of rows."""
        ids, links = self.synsets["id"], self.links
        return links.with_columns(source=ids[links["source"]], target=ids[links["target"]])

    def named_senses(self) -> pl.DataFrame:
        """`senses`, with the `id` and `pos` of each one's synset."""
        return self.senses.hstack(self.synsets.select("id", "pos")[self.senses["synset"]])
