"""A wordnet as three tables and a report: what loading yields and what is stored."""

from dataclasses import dataclass, field

import polars as pl

from explorer.tables import Cell, Table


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
class Contents:
    """Every part of speech and link type is kept, for export. The noun synsets come first.

    synsets: id, pos, gloss, ili, label (the lemmas of the wordnet that lent the hierarchy),
        borrowed (only that wordnet has the synset), prominence (how often it was sense-tagged).
    senses: lemma, synset (a row of `synsets`), number, entry (its WN-LMF entry id).
    links: source, type, target. Hyponym links are stored as the hypernym links they imply.

    `files` are the paths that it was read from.
    """

    id: str
    identity: Identity
    lenders: tuple[Identity, ...]
    report: Report
    files: tuple[str, ...]
    synsets: pl.DataFrame
    senses: pl.DataFrame
    links: pl.DataFrame
