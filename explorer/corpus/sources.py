"""The inputs that a user names, and the pieces of work that they come to."""

import hashlib
import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from os import PathLike
from pathlib import Path

from explorer.corpus.containers import File, Member, Unpacker, files_under, unreadable
from explorer.corpus.cutting import parts_of
from explorer.corpus.formats import NoCorpus, Recognition, recognise_format
from explorer.corpus.options import Columns, ReadOptions
from explorer.corpus.parsing import model_identity
from explorer.corpus.pieces import Format, Part, Piece
from explorer.corpus.prose import Prose
from explorer.corpus.survey import PROSE, family_of, survey
from explorer.errors import InputError
from explorer.language import code_of
from explorer.progress import Progress

# Raise this when the same files would give other triples, so that old shards are not reused.
RULES_VERSION = 3
PIECE_BYTES = 24 << 20
_SMALL_PIECE_BYTES = 6 << 20
PIECE_LINES = 1_000_000

# Bytes of CoNLL-U for each byte of a format, and how well that format packs.
_SIZES = {
    Format.ALPINO: (0.2, 5),
    Format.FOLIA: (0.1, 20),
    Format.TEXT: (8, 3),
    Format.WORD: (8, 1),
}
_USUAL_SIZE = (1, 10)
_SUFFIXES = re.compile(r"(?i)(?:\.[a-z]\w{0,5})?(?:\.(?:gz|xz|zst|bz2|dz))?$")
_PACKED = (".gz", ".tgz", ".xz", ".txz", ".zst", ".bz2", ".dz", ".zip")


@dataclass(frozen=True)
class Source:
    """One input, whose first file is of this `format`.

    Its `fingerprint` covers content, file names and options, but not its path.
    """

    name: str
    path: Path
    language: str
    fingerprint: str
    options: ReadOptions
    files: tuple[File, ...]
    format: Format

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def needs_parser(self) -> bool:
        return self.format in PROSE

    @property
    def unpacked(self) -> int:
        """About how many bytes the source would be as CoNLL-U."""
        return int(_SIZES.get(self.format, _USUAL_SIZE)[0] * self._bytes)

    @property
    def _bytes(self) -> int:
        """About how many bytes the files hold once they are decompressed."""
        packing = _SIZES.get(self.format, _USUAL_SIZE)[1]
        return sum(
            file.size * (packing if file.name.endswith(_PACKED) else 1) for file in self.files
        )

    def pieces(self, progress: Progress | None = None) -> Iterator[Piece]:
        """The same pieces every time. Files that are left out get a warning."""
        keys, reported = count(), 0
        for (format_, columns), parts, position in self._batches(progress or Progress()):
            size = max(position - reported, 0)
            yield Piece(f"{next(keys):06d}", size, format_, self.language, tuple(parts), columns)
            reported += size

    def _batches(
        self, progress: Progress
    ) -> Iterator[tuple[tuple[Format, Columns | None], list[Part], int]]:
        """Parts of one kind, with how many of the source's bytes have been read by then."""
        waiting: dict[tuple[Format, Columns | None], _Batch] = {}
        # Large pieces cost less for each token, but a small source should keep the cores busy too.
        size = min(PIECE_BYTES, max(self._bytes // 8, _SMALL_PIECE_BYTES))
        prose = Prose(self.language, keep_repeats=self.options.keep_repeats)
        warned = False
        for member, found, position in self._members(progress):
            if not warned and (warned := found.lacks_lemmas):
                progress.warn(
                    f"{member.name} has no lemmas, so each inflected form counts as a word "
                    "of its own."
                )
            kind = Format.TEXT if self.needs_parser else found.format, found.columns
            for whole in parts_of(member, found):
                progress.check()
                parts = prose.parts(whole, found) if self.needs_parser else [(whole, False)]
                for part, closes in parts:
                    # A full batch waits for its successor, so that the last one ends the source.
                    if kind in waiting and waiting[kind].full:
                        yield kind, waiting.pop(kind).parts, position()
                    waiting.setdefault(kind, _Batch(size)).add(part, closes)
        for kind, batch in waiting.items():
            yield kind, batch.parts, self.size

    def _members(
        self, progress: Progress
    ) -> Iterator[tuple[Member, Recognition, Callable[[], int]]]:
        done, ignored, family = 0, [], family_of(self.format)
        for file in self.files:
            unpacker = Unpacker(file)
            for member in unpacker:
                progress.check()
                try:
                    found = recognise_format(member, self.options)
                except NoCorpus:
                    if not member.name.endswith(".index"):
                        ignored.append(member.name)
                except InputError as error:
                    progress.warn(f"Left out {error}.")
                else:
                    if found.format in family:
                        yield member, found, partial(unpacker.position, done)
                    else:
                        ignored.append(member.name)
            done += file.size
        if ignored:
            more = f" and {len(ignored) - 3:,} more" if len(ignored) > 3 else ""
            progress.warn(
                f"Left out as no part of this corpus: {', '.join(ignored[:3])}{more}. "
                "To have a file read, give it as an input of its own."
            )


class _Batch:
    def __init__(self, size: int) -> None:
        self.parts: list[Part] = []
        self.full, self._bytes_left, self._lines_left = False, size, PIECE_LINES

    def add(self, part: Part, closes: bool) -> None:
        self.parts.append(part)
        self._bytes_left -= len(part.data)
        self._lines_left -= part.breaks
        self.full = closes or min(self._bytes_left, self._lines_left) <= 0


def find_sources(
    inputs: Iterable[str | PathLike[str]],
    options: ReadOptions | None = None,
    *,
    progress: Progress | None = None,
) -> list[Source]:
    """A source for each input. A file that two inputs lead to is read once."""
    options, progress = options or ReadOptions(), progress or Progress()
    options = replace(options, language=options.language and code_of(options.language))
    listed = _list_files(inputs)
    progress.stage("Looking at the files", sum(f.size for fs in listed.values() for f in fs))
    sources: dict[str, Source] = {}
    for path, files in listed.items():
        format_, language = survey(path, files, options, progress)
        digest = hashlib.sha256(repr((RULES_VERSION, options, language)).encode())
        if format_ in PROSE:
            digest.update(model_identity(language, options.model).encode())
        for file in files:
            digest.update(repr((file.name, file.size, _checksums(file, progress))).encode())
        stem = path.name if path.is_dir() else _SUFFIXES.sub("", path.name, count=1) or path.name
        stem = stem.encode(errors="replace").decode()
        name = next(n for i in count(1) if (n := f"{stem} {i}" if i > 1 else stem) not in sources)
        fingerprint = digest.hexdigest()[:32]
        sources[name] = Source(name, path, language, fingerprint, options, tuple(files), format_)
    return list(sources.values())


def _list_files(inputs: Iterable[str | PathLike[str]]) -> dict[Path, list[File]]:
    listed: dict[Path, list[File]] = {}
    # Not `resolve`: a source is named after the link that the user knows it by.
    paths = [Path(os.path.abspath(Path(given).expanduser())) for given in inputs]  # noqa: PTH100
    for path in paths:
        if not path.exists():
            raise InputError(path, "there is no such file or folder")
        listed[path] = files_under(path)
        if not listed[path]:
            raise InputError(path, "there are no corpus files in it")
    # The narrowest input that leads to a file gets it.
    taken: set[tuple[int, int] | str] = set()
    for path in sorted(listed, key=lambda path: len(listed[path])):
        listed[path] = [file for file in listed[path] if file.identity not in taken]
        taken.update(file.identity for file in listed[path])
    return {path: files for path, files in listed.items() if files}


def _checksums(file: File, progress: Progress) -> list[int]:
    """One for each megabyte: four times as fast as a hash, and enough to notice a change."""
    sums = []
    try:
        with file.open() as stream:
            while block := stream.read(min(file.size, 1 << 20)):
                sums.append(zlib.crc32(block))
                progress.advance(len(block))
    except OSError as error:
        raise unreadable(file.name, error) from error
    return sums
