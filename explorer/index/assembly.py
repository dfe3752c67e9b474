"""The second half of a build: from shards to the files of one generation."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import polars as pl

from explorer.corpus.relations import KINDS, OBLIQUE, Relation
from explorer.executor import open_executor
from explorer.index.bundle import FAST, PLAIN, SMALL, Bundle, BundleWriter
from explorer.index.complements import selected
from explorer.index.headwords import choose_headwords, write_compounds, write_forms
from explorer.index.index import VOCABULARY, counts_file, examples_file
from explorer.index.manifest import IndexedSource, Totals
from explorer.index.merging import Feed, Numbering, merge_kind
from explorer.index.shard import Shard
from explorer.index.spelling import settle_spelling
from explorer.index.terms import Part, Terms, gather, gather_forms
from explorer.language.morphology import Morphology
from explorer.progress import Progress

# Each holds a bucket and a kind's features in memory, so more would not be bounded.
_MERGERS = 2


@dataclass(frozen=True)
class Assembled:
    id: str
    sources: tuple[IndexedSource, ...]
    totals: dict[str, Totals]
    has_sentences: bool


def assemble(
    sources: Sequence[IndexedSource],
    shards: Path,
    folder: Path,
    morphology: Morphology,
    compact: bool,
    progress: Progress,
) -> Assembled:
    """Write the vocabulary, and the counts and examples of every kind, in `folder`."""
    level = SMALL if compact else PLAIN
    with TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        progress.stage("Collecting words", 2 * sum(len(source.pieces) for source in sources))
        opened = [
            (number, Shard(shards / source.shards / piece))
            for number, source in enumerate(sources)
            for piece in source.pieces
        ]
        terms = Terms()
        parts = gather(opened, terms, scratch / "terms", progress)
        writer = BundleWriter(level, scratch)
        numbering = _settle_words(parts, terms, morphology, writer, progress)
        writer.save(folder / VOCABULARY)
        cited = not compact and any(part.shard.summary.sentences for part in parts)

        def merge(job: tuple[Relation, list[Feed]]) -> Totals | None:
            kind, feeds = job
            counts = BundleWriter(level, scratch)
            examples = BundleWriter(FAST, scratch) if cited and kind.examples else None
            totals = merge_kind(kind, feeds, numbering, counts, examples, scratch, progress.quiet())
            if totals:
                counts.save(folder / counts_file(kind.name))
                if examples:
                    examples.save(folder / examples_file(kind.name))
            return totals

        jobs = _jobs(parts, numbering, morphology, progress)
        progress.stage("Counting", sum(_rows(feeds) for _, feeds in jobs))
        found = {}
        with open_executor(workers=_MERGERS, processes=False) as executor:
            results = executor.map(merge, jobs, progress=progress)
            for (kind, feeds), totals in zip(jobs, results, strict=True):
                found[kind.name] = totals
                progress.advance(_rows(feeds))
        if cited:
            starts = BundleWriter(FAST)
            starts.add("starts", np.array([part.first_sentence for part in parts]), rising=True)
            starts.save(folder / examples_file("shards"))

    sizes = {name: totals for name in KINDS if (totals := found.get(name))}
    repaired = numbering.spelling.repaired
    described = tuple(replace(s, repaired=at in repaired) for at, s in enumerate(sources))
    return Assembled(_content_id(folder, list(sizes)), described, sizes, cited)


def _settle_words(
    parts: Sequence[Part],
    terms: Terms,
    morphology: Morphology,
    writer: BundleWriter,
    progress: Progress,
) -> Numbering:
    """Write the vocabulary."""
    forms = gather_forms(parts, terms, progress)
    progress.stage("Repairing lemmas")
    spelling = settle_spelling(forms, terms, morphology, progress)
    del forms
    words = choose_headwords(parts, terms, spelling, morphology, writer)
    write_forms(words, spelling, writer)
    progress.stage("Splitting compounds")
    write_compounds(words, spelling, morphology, writer, progress)
    word_ids = np.full(len(terms), -1, np.int32)
    word_ids[words["term"].to_numpy()] = words["id"].to_numpy()
    spelling = replace(spelling, forms=spelling.forms.clear())
    return Numbering(terms.strings, spelling, word_ids, words.height)


def _jobs(
    parts: Sequence[Part],
    numbering: Numbering,
    morphology: Morphology,
    progress: Progress,
) -> list[tuple[Relation, list[Feed]]]:
    """What feeds each kind, the largest kind first. Obliques go to pc or advPP."""
    feeds = {
        kind: [Feed(part, kind) for part in parts if kind in part.shard.summary.triples]
        for kind in KINDS
    }
    if obliques := feeds.pop(OBLIQUE.name):
        totals = numbering.totals([*obliques, *feeds["pc"], *feeds["advPP"]], OBLIQUE, progress)
        pairs = totals["pair"].to_numpy()
        preposition, verb = numbering.parts(pairs)
        table = pl.DataFrame({"verb": verb, "preposition": preposition, "count": totals["total"]})
        is_pc = selected(table, morphology)
        for kind, wanted in (("pc", is_pc), ("advPP", ~is_pc)):

            def choose(own: np.ndarray, wanted: np.ndarray = wanted) -> np.ndarray:
                return wanted[np.searchsorted(pairs, own)]

            feeds[kind] += [replace(feed, wanted=choose) for feed in obliques]
    jobs = [(KINDS[kind], own) for kind, own in feeds.items() if own]
    return sorted(jobs, key=lambda job: -_rows(job[1]))


def _rows(feeds: Sequence[Feed]) -> int:
    return sum(feed.part.shard.length(f"{feed.kind}.word") for feed in feeds)


def _content_id(folder: Path, kinds: Sequence[str]) -> str:
    """Depends on the words and the counts, not on where they came from or how they are packed."""
    digest = hashlib.sha256()
    vocabulary = ("words", "words.starts", "frequencies", "is_name", "heads", "modifiers")
    matrix = ("labels", "labels.starts", "indptr", "indices", "data")
    for file, names in {VOCABULARY: vocabulary, **{counts_file(k): matrix for k in kinds}}.items():
        bundle = Bundle(folder / file)
        digest.update(repr((file, [bundle.signature(n) for n in names if n in bundle])).encode())
    return digest.hexdigest()[:16]
