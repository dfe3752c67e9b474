"""The inputs that a user names, and the pieces of work that they come to."""

import hashlib
import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import count
from os import PathLike
from pathlib import Path

from explorer.corpus.containers import File, Member, Unpacker, files_under, members_of
from explorer.corpus.cutting import parts_of
from explorer.corpus.formats import NoCorpus, Recognition, recognise_format
from explorer.corpus.options import Columns, ReadOptions
from explorer.corpus.parsing import model_identity
from explorer.corpus.pieces import Format, Part, Piece
from explorer.corpus.prose import Prose, word_paragraphs
from explorer.errors import InputError
from explorer.language import recognise, recognise_tags
from explorer.progress import Progress

# Raise this when the same files would give other triples, so that old shards are not reused.
RULES_VERSION = 1
PIECE_BYTES = 24 << 20
PIECE_LINES = 1_000_000

_PARSED = frozenset({Format.CONLLU, Format.FROG, Format.VERTICAL, Format.ALPINO, Format.FOLIA})
_PROSE = frozenset({Format.TEXT, Format.WORD})
# An input is read for the first of these that it has. Beside a parsed corpus, a text is a note
# about it or its own original, and a table of counts is made from it.
_FAMILIES = (_PARSED, frozenset({Format.COUNTS}), _PROSE)
_SAMPLE_CHARACTERS = 30_000
_SUFFIXES = re.compile(r"(?i)(?:\.[a-z]\w{0,5})?(?:\.(?:gz|xz|zst|bz2|dz))?$")
_PACKED = re.compile(r"(?i)\.(?:t?gz|t?xz|zst|bz2|dz|zip|docx)$")


@dataclass(frozen=True)
class Source:
    """One input. Its `fingerprint` covers content, file names and options, but not its path."""

    name: str
    path: Path
    language: str
    fingerprint: str
    options: ReadOptions
    files: tuple[File, ...]
    formats: frozenset[Format]

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def needs_parser(self) -> bool:
        return self.formats == _PROSE

    @property
    def unpacked(self) -> int:
        """About how many bytes the source would be as CoNLL-U."""
        packed = 3 if self.needs_parser else 10
        size = sum(file.size * (packed if _PACKED.search(file.name) else 1) for file in self.files)
        return size * (8 if self.needs_parser else 1)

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
        prose = Prose(self.language, keep_repeats=self.options.keep_repeats)
        for member, found, position in self._members(progress):
            kind = Format.TEXT if self.needs_parser else found.format, found.columns
            for whole in parts_of(member, found):
                progress.check()
                parts = prose.parts(whole, found) if self.needs_parser else [(whole, False)]
                for part, closes in parts:
                    # A full batch waits for its successor, so that the last one ends the source.
                    if kind in waiting and waiting[kind].full:
                        yield kind, waiting.pop(kind).parts, position()
                    waiting.setdefault(kind, _Batch()).add(part, closes)
        for kind, batch in waiting.items():
            yield kind, batch.parts, self.size

    def _members(
        self, progress: Progress
    ) -> Iterator[tuple[Member, Recognition, Callable[[], int]]]:
        done, ignored = 0, []
        for file in self.files:
            unpacker = Unpacker(file)
            for member in unpacker:
                progress.check()
                try:
                    found = recognise_format(member, self.options)
                except NoCorpus:
                    ignored += [member.name] * (not member.name.endswith(".index"))
                except InputError as error:
                    progress.warn(f"Left out {error}.")
                else:
                    if found.format in self.formats:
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
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.full, self._bytes, self._lines = False, 0, 0

    def add(self, part: Part, closes: bool) -> None:
        self.parts.append(part)
        self._bytes += len(part.data)
        self._lines += part.breaks
        self.full = closes or self._bytes >= PIECE_BYTES or self._lines >= PIECE_LINES


def find_sources(
    inputs: Iterable[str | PathLike[str]],
    options: ReadOptions | None = None,
    *,
    progress: Progress | None = None,
) -> list[Source]:
    """A source for each input. A file that two inputs lead to is read once."""
    options, progress = options or ReadOptions(), progress or Progress()
    listed = _list_files(inputs)
    progress.stage("Looking at the files", sum(f.size for fs in listed.values() for f in fs))
    sources: dict[str, Source] = {}
    for path, files in listed.items():
        formats, language = _survey(path, files, options, progress)
        digest = hashlib.sha256(repr((RULES_VERSION, options, language)).encode())
        if formats == _PROSE:
            digest.update(model_identity(language, options.model).encode())
        for file in files:
            _digest_file(digest, file, progress)
        stem = path.name if path.is_dir() else _SUFFIXES.sub("", path.name, count=1) or path.name
        stem = stem.encode(errors="replace").decode()
        name = next(n for i in count(1) if (n := f"{stem} {i}" if i > 1 else stem) not in sources)
        fingerprint = digest.hexdigest()[:32]
        sources[name] = Source(name, path, language, fingerprint, options, tuple(files), formats)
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
    taken: set[tuple[int, int] | Path] = set()
    for path in sorted(listed, key=lambda path: len(listed[path])):
        listed[path] = [file for file in listed[path] if file.identity not in taken]
        taken.update(file.identity for file in listed[path])
    return {path: files for path, files in listed.items() if files}


def _digest_file(digest: "hashlib._Hash", file: File, progress: Progress) -> None:
    digest.update(f"{file.name}\0{file.size}\0".encode())
    try:
        with file.path.open("rb") as stream:
            while block := stream.read(1 << 22):
                # Ten times as fast as hashing the block, and enough to notice a change.
                digest.update(zlib.crc32(block).to_bytes(4))
                progress.advance(len(block))
    except OSError as error:
        raise InputError(file.path, (error.strerror or str(error)).lower()) from error


def _survey(
    path: Path, files: list[File], options: ReadOptions, progress: Progress
) -> tuple[frozenset[Format], str]:
    """Which formats an input is read for, and its language."""
    samples: dict[frozenset[Format], str] = {}
    failure: InputError | None = None
    strays: list[InputError] = []
    with closing(members_of(files)) as members:
        for member in members:
            progress.check()
            try:
                found = recognise_format(member, options)
            except NoCorpus as error:
                strays = [*strays[:1], error]
                continue
            except InputError as error:
                failure = failure or error
                continue
            family = next(family for family in _FAMILIES if found.format in family)
            if family == _PARSED and (language := options.language or recognise_tags(found.text)):
                return family, language
            if len(samples.setdefault(family, "")) < _SAMPLE_CHARACTERS:
                is_word = found.format == Format.WORD
                words = word_paragraphs(member.whole(), member.name) if is_word else found.words()
                samples[family] += " " + words[: 2 * _SAMPLE_CHARACTERS]
            elif family == _PARSED:
                break
    # A note beside a corpus that cannot be read must not be taken for the corpus.
    if failure and _PARSED not in samples and len(samples.get(_PROSE, "")) < _SAMPLE_CHARACTERS:
        raise failure
    for family in _FAMILIES:
        if family in samples:
            return family, options.language or recognise(samples[family])
    if len(strays) == 1:
        raise strays[0]
    example = f" ({strays[0]})" if strays else ""
    raise InputError(path, f"there is no parsed corpus, text or table of counts in it{example}")
