"""From the lexicons that were read to one wordnet with its report."""

import hashlib
from collections.abc import Sequence

import numpy as np
import polars as pl

from explorer.errors import InputError
from explorer.wordnet import graph
from explorer.wordnet.borrowing import borrow, check_versions
from explorer.wordnet.contents import OMW_TAB, WN_LMF, Contents, Identity, Report
from explorer.wordnet.lexicon import HYPERNYM_TYPES, Lexicon, Notes
from explorer.wordnet.limits import MAX_DEPTH
from explorer.wordnet.records import Records, merge, sound_links
from explorer.wordnet.roles import assign_roles


def assemble(lexicons: Sequence[Lexicon], language: str | None, notes: Notes) -> Contents:
    own, lenders = assign_roles(lexicons, language, notes)
    records = merge(own, notes, lenders)
    if lenders:
        check_versions(lenders)
        records = borrow(records, merge(lenders, notes), notes)
    if records.synsets.is_empty():
        raise InputError(own[0].file, "there are no synsets here; add the file that has them")
    synsets, senses, links = _numbered_rows(records, sound_links(records, notes))
    counts = _survey(synsets, senses, links, own[0].file, notes)
    lent = (
        *(identity for lexicon in own if lexicon.stored for identity in lexicon.stored.lenders),
        *(lender.identity for lender in lenders if lender.synsets),
    )
    report = Report(
        sources=tuple(dict.fromkeys(map(_credit, (*(part.identity for part in own), *lent)))),
        counts=counts,
        notes=notes.listed(),
        needs="" if counts["hypernym links"] else _needs(own),
    )
    return Contents(
        id=_content_id(synsets.select("id"), senses.select("lemma", "synset"), links),
        identity=max(own, key=lambda part: (not part.extends, len(part.synsets))).identity,
        lenders=lent,
        report=report,
        published=len(own) == 1 and _is_published(own[0]),
        synsets=synsets,
        senses=senses,
        links=links,
    )


def noun_hypernyms(links: pl.DataFrame, nouns: int) -> np.ndarray:
    """Rows of a daughter and her mother. Instance links count."""
    between_nouns = (pl.col("source") < nouns) & (pl.col("target") < nouns)
    upward = links.filter(between_nouns, pl.col("type").is_in(HYPERNYM_TYPES))
    return upward.select("source", "target").to_numpy()


def _numbered_rows(records: Records, links: pl.DataFrame) -> tuple[pl.DataFrame, ...]:
    synsets = records.synsets.sort(pl.col("pos") != "n", maintain_order=True)
    rows = pl.int_range(len(synsets), dtype=pl.Int32, eager=True)

    def row_of(*columns: str) -> pl.Expr:
        return pl.col(*columns).replace_strict(synsets["id"], rows).cast(pl.Int32)

    return (
        synsets,
        records.senses.with_columns(row_of("synset")).sort("synset", maintain_order=True),
        links.with_columns(row_of("source", "target")).sort("type", "source", "target"),
    )


def _survey(
    synsets: pl.DataFrame, senses: pl.DataFrame, links: pl.DataFrame, file: str, notes: Notes
) -> dict[str, int]:
    nouns = len(synsets.filter(pos="n"))
    noun_senses = senses.filter(pl.col("synset") < nouns)
    mothers = graph.adjacency(noun_hypernyms(links, nouns), (nouns, nouns))
    cycles = graph.cycles(mothers)
    if graph.longest_chain(mothers, MAX_DEPTH) > MAX_DEPTH:
        raise InputError(file, f"a chain of hypernyms is longer than the limit of {MAX_DEPTH}")
    if cycles:
        notes.add("cycles of hypernyms", " ".join(synsets["id"].gather(cycles[0])), len(cycles))
    return {
        "nouns": noun_senses["lemma"].n_unique(),
        "noun senses": len(noun_senses),
        "noun synsets": nouns,
        "noun synsets without a word": nouns - noun_senses["synset"].n_unique(),
        "hypernym links": mothers.nnz,
        "roots": int((np.diff(mothers.indptr) == 0).sum()),
        "other synsets, kept for export": len(synsets) - nouns,
        "other links, kept for export": len(links) - mothers.nnz,
    }


def _is_published(lexicon: Lexicon) -> bool:
    if lexicon.stored:
        return lexicon.stored.published
    return lexicon.identity.format in (WN_LMF, OMW_TAB) and bool(lexicon.identity.version)


def _credit(identity: Identity) -> str:
    details = ", ".join(filter(None, (identity.format, identity.licence, identity.url)))
    return f"{identity.name} ({details})"


def _needs(own: list[Lexicon]) -> str:
    required = ", ".join(name for lexicon in own for name in lexicon.requires)
    if required:
        remedy = f"the lexicon that it requires, {required}"
    elif own[0].identity.format == OMW_TAB:
        remedy = "data.noun of Princeton WordNet 3.0"
    else:
        remedy = "the file that has its hypernym links and their targets"
    return (
        f"{own[0].identity.name} has no noun hierarchy, so it knows synonyms only. "
        f"It needs {remedy}: open the two together."
    )


def _content_id(*frames: pl.DataFrame) -> str:
    digest = hashlib.sha256()
    for frame in frames:
        digest.update(frame.write_csv().encode())
    return digest.hexdigest()[:16]
