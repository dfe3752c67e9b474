"""The first half of a build: from sources to shards, skipping those that exist already."""

import hashlib
import shutil
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from explorer.corpus.options import ReadOptions
from explorer.corpus.pieces import Piece
from explorer.corpus.reading import extract
from explorer.corpus.relations import OBLIQUE, RELATIONS
from explorer.corpus.sources import Source
from explorer.errors import InputError, StorageError
from explorer.executor import Executor
from explorer.files import replacing
from explorer.index.manifest import VERSION, IndexedSource
from explorer.index.shard import Shard, Summary, make_shard
from explorer.index.store import Store
from explorer.progress import Progress

_PROBLEMS_KEPT = 20
_PROBLEMS_SHOWN = 5
_TALLIED = [relation.name for relation in (*RELATIONS, OBLIQUE)]


@dataclass
class _Reading:
    """One source on its way to shards."""

    source: Source
    folder: Path
    summaries: dict[str, Summary] = field(default_factory=dict)

    def result(self) -> IndexedSource:
        pieces = sorted(self.summaries)
        parts = [self.summaries[piece] for piece in pieces]
        problems = [problem for part in parts for problem in part.problems][:_PROBLEMS_KEPT]
        indexed = IndexedSource(
            name=self.source.name,
            path=str(self.source.path),
            language=self.source.language,
            tokens=sum(part.tokens for part in parts),
            sentences=sum(part.sentences for part in parts),
            skipped=sum(part.skipped for part in parts),
            problems=tuple(problems),
            pc_inferred=any(OBLIQUE.name in part.triples for part in parts),
            plain_text=self.source.needs_parser,
            shards=self.folder.name,
            pieces=tuple(pieces),
        )
        if not any(part.triples for part in parts):
            shutil.rmtree(self.folder, ignore_errors=True)
            raise InputError(indexed.path, _why_nothing(indexed))
        return indexed


def _why_nothing(source: IndexedSource) -> str:
    if source.problems:
        return (
            f"it yields nothing; malformed sentences skipped: {source.skipped:,}, "
            f"the first in {source.problems[0]}"
        )
    if not source.sentences:
        return "it yields nothing, as it holds no sentences or counts"
    return (
        f"it yields nothing: no sentence (of {source.sentences:,}) has a noun in a "
        "syntactic relation; check that it has word classes and dependencies"
    )


def shards_name(source: Source) -> str:
    """The name of the folder for a source's shards."""
    # The name counts too, since examples cite it.
    identity = repr((VERSION, source.fingerprint, source.path.name))
    return hashlib.sha256(identity.encode()).hexdigest()[:24]


def read_sources(
    sources: Sequence[Source],
    store: Store,
    options: ReadOptions,
    executor: Executor,
    progress: Progress,
) -> list[IndexedSource]:
    readings = [_Reading(source, store.shards / shards_name(source)) for source in sources]
    tallies: Counter[str] = Counter()
    running: deque[tuple[_Reading, str, float]] = deque()

    def count(reading: _Reading, key: str, shard: Shard) -> None:
        reading.summaries[key] = summary = shard.summary
        tallies.update({k: int(summary.triples[k]) for k in _TALLIED if k in summary.triples})
        tallies.update(tokens=summary.tokens, skipped=summary.skipped)
        progress.tally(tallies)

    def jobs() -> Iterator[tuple[Piece, str]]:
        for reading in readings:
            for piece in reading.source.pieces(progress.quiet()):
                if shard := _finished(reading.folder / piece.key):
                    count(reading, piece.key, shard)
                    progress.advance(piece.size)
                else:
                    running.append((reading, piece.key, piece.size))
                    yield piece, reading.source.language

    progress.stage("Reading", sum(source.size for source in sources))
    for data in executor.map(_shard_of, jobs(), options, progress=progress):
        reading, key, size = running.popleft()
        with replacing(reading.folder / key) as scratch:
            scratch.write_bytes(data)
        count(reading, key, Shard(reading.folder / key))
        progress.advance(size)

    indexed = [reading.result() for reading in readings]
    for source in indexed:
        for problem in source.problems[:_PROBLEMS_SHOWN]:
            progress.warn(f"Skipped a sentence: {problem}")
        if source.skipped:
            progress.warn(f"{source.name}: malformed sentences skipped: {source.skipped:,}.")
    return indexed


def _shard_of(job: tuple[Piece, str], options: ReadOptions) -> bytes:
    piece, language = job
    return make_shard(extract(piece, options), language)


def _finished(path: Path) -> Shard | None:
    """The shard of an earlier build, unless it is absent or damaged."""
    try:
        shard = Shard(path)
        shard.check()
    except StorageError:
        return None
    return shard


def check_space(
    store: Store, new: Sequence[Source], kept: Sequence[IndexedSource], proximity: bool
) -> None:
    """Refuse a build that is bound to fill the disk."""
    # Measured: shards for each byte of CoNLL-U, and the room to merge for each byte of shard.
    shard_share, merge_share = (0.2, 4.0) if proximity else (0.14, 3.5)
    needed = sum(_size(store.shards / source.shards) for source in kept) * merge_share
    for source in new:
        shards = source.unpacked * shard_share
        needed += max(shards - _size(store.shards / shards_name(source)), 0) + shards * merge_share
    if needed > (free := shutil.disk_usage(store.path).free):
        raise StorageError(
            f"Not enough disk space for {store.path}: the build needs about {_bytes(needed)}, "
            f"and {_bytes(free)} is free. Make room, or choose a folder on another disk."
        )


def _size(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.glob("*"))


def _bytes(count: float) -> str:
    return f"{count / 1e9:,.1f} GB" if count >= 1e9 else f"{count / 1e6:,.1f} MB"
