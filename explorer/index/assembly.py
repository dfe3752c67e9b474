"""The second half of a build: from shards to the files of one generation."""

import hashlib
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import polars as pl

from explorer.corpus.relations import KINDS, OBLIQUE
from explorer.errors import Cancelled
from explorer.index.bundle import FAST, PLAIN, SMALL, Bundle, BundleWriter
from explorer.index.complements import selected
from explorer.index.headwords import choose_headwords, write_compounds, write_forms
from explorer.index.index import VOCABULARY, counts_file, examples_file
from explorer.index.manifest import IndexedSource, Totals
from explorer.index.merging import PASSES, Feed, Numbering, merge_kind
from explorer.index.shard import Shard
from explorer.index.spelling import settle_spelling
from explorer.index.terms import NumberedShard, Terms, gather, gather_forms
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
    progress.stage("Collecting words", 2 * sum(len(source.pieces) for source in sources))
    opened = [
        (number, Shard(shards / source.shards / piece))
        for number, source in enumerate(sources)
        for piece in source.pieces
    ]
    terms = Terms()
    parts = gather(opened, terms, folder, progress)
    writer = BundleWriter(level, folder)
    numbering = _settle_words(parts, terms, morphology, sources, writer, progress)
    writer.save(folder / VOCABULARY)

    cited = not compact and any(part.shard.summary.sentences for part in parts)
    jobs = _jobs(parts, numbering, morphology, progress)
    totals = _count(jobs, numbering, folder, level, cited, progress)
    if cited:
        starts = BundleWriter(FAST)
        starts.add("starts", np.array([part.first_sentence for part in parts]), rising=True)
        starts.save(folder / examples_file("shards"))
    repaired = numbering.spelling.repaired
    described = tuple(replace(s, repaired=at in repaired) for at, s in enumerate(sources))
    return Assembled(_content_id(folder, list(totals)), described, totals, cited)


def _settle_words(
    parts: Sequence[NumberedShard],
    terms: Terms,
    morphology: Morphology,
    sources: Sequence[IndexedSource],
    writer: BundleWriter,
    progress: Progress,
) -> Numbering:
    """Write the vocabulary."""
    forms = gather_forms(parts, terms, progress)
    progress.stage("Repairing lemmas")
    spelling = settle_spelling(forms, terms, morphology, sources, progress)
    del forms
    words = choose_headwords(parts, terms, spelling, morphology, writer)
    progress.check()
    write_forms(words, spelling, writer)
    progress.stage("Splitting compounds")
    write_compounds(words, spelling, morphology, writer, progress)
    word_ids = np.full(len(terms), -1, np.int32)
    word_ids[words["term"].to_numpy()] = words["id"].to_numpy()
    # Counting needs the room.
    spelling = replace(spelling, forms=spelling.forms.clear())
    return Numbering(terms.strings, spelling, word_ids, words.height)


def _count(
    jobs: dict[str, list[Feed]],
    numbering: Numbering,
    folder: Path,
    level: int,
    cited: bool,
    progress: Progress,
) -> dict[str, Totals]:
    """Merge the kinds side by side, the largest first."""
    rows = {kind: sum(map(len, feeds)) for kind, feeds in jobs.items()}
    turn, stopped = threading.Lock(), threading.Event()

    def advance(amount: int) -> None:
        with turn:
            if stopped.is_set():
                raise Cancelled("Cancelled.")
            progress.advance(amount)

    def merge(name: str) -> tuple[str, Totals | None]:
        kind, counts = KINDS[name], BundleWriter(level, folder)
        examples = BundleWriter(FAST, folder) if cited and kind.examples else None
        if totals := merge_kind(kind, jobs[name], numbering, counts, examples, folder, advance):
            counts.save(folder / counts_file(name))
            if examples:
                examples.save(folder / examples_file(name))
        return name, totals

    progress.stage("Counting", PASSES * sum(rows.values()))
    with ThreadPoolExecutor(_MERGERS) as threads:
        running = [threads.submit(merge, kind) for kind in sorted(rows, key=lambda k: -rows[k])]
        try:
            found = dict(future.result() for future in as_completed(running))
        finally:
            stopped.set()
    return {kind: totals for kind in jobs if (totals := found[kind])}


def _jobs(
    parts: Sequence[NumberedShard],
    numbering: Numbering,
    morphology: Morphology,
    progress: Progress,
) -> dict[str, list[Feed]]:
    """What feeds each kind. Obliques go to pc or advPP."""
    feeds = {
        kind: [Feed(part, kind) for part in parts if kind in part.shard.summary.triples]
        for kind in KINDS
    }
    if obliques := feeds.pop(OBLIQUE.name):
        totals = numbering.totals(
            [*obliques, *feeds["pc"], *feeds["advPP"]], OBLIQUE, lambda rows: progress.check()
        )
        pairs = totals["pair"].to_numpy()
        preposition, verb = numbering.parts(pairs)
        table = pl.DataFrame({"verb": verb, "preposition": preposition, "count": totals["total"]})
        is_pc = selected(table, morphology)
        for kind, wanted in (("pc", is_pc), ("advPP", ~is_pc)):

            def choose(own: np.ndarray, wanted: np.ndarray = wanted) -> np.ndarray:
                return wanted[np.searchsorted(pairs, own)]

            feeds[kind] += [replace(feed, wanted=choose) for feed in obliques]
    return {kind: own for kind, own in feeds.items() if own}


def _content_id(folder: Path, kinds: Sequence[str]) -> str:
    """Depends on the words and the counts, not on where they came from or how they are packed."""
    digest = hashlib.sha256()
    vocabulary = ("words", "words.starts", "frequencies", "is_name", "heads", "modifiers")
    matrix = ("labels", "labels.starts", "indptr", "indices", "data")
    for file, names in {VOCABULARY: vocabulary, **{counts_file(k): matrix for k in kinds}}.items():
        bundle = Bundle(folder / file)
        digest.update(repr((file, [bundle.signature(n) for n in names if n in bundle])).encode())
    return digest.hexdigest()[:16]
