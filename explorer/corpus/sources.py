"""The inputs that a user names, and the pieces of work that they come to."""

import hashlib
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import count
from os import PathLike
from pathlib import Path

from explorer.corpus.containers import File, Member, Unpacker, files_under
from explorer.corpus.cutting import parts_of
from explorer.corpus.formats import Recognition, recognise_format, sample_words
from explorer.corpus.options import Columns, ReadOptions
from explorer.corpus.parser import model_identity
from explorer.corpus.pieces import Format, Part, Piece
from explorer.corpus.prose import Prose, word_paragraphs
from explorer.errors import InputError
from explorer.language import recognise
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
_SAMPLE_CHARACTERS = 8000
_SUFFIXES = re.compile(r"(?i)(?:\.[a-z]\w{0,5})?(?:\.(?:gz|xz|zst|bz2|dz))?$")
_PACKED = re.compile(r"(?i)\.(?:t?gz|t?xz|zst|bz2|dz|zip|docx)$")


@dataclass(frozen=True)
class Survey:
    formats: frozenset[Format]
    language: str

    @property
    def needs_parser(self) -> bool:
        return self.formats <= _PROSE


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
            assert found.format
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
                found = recognise_format(member, self.options)
                if found.format in self.formats:
                    yield member, found, lambda d=done, u=unpacker: d + u.position  # type: ignore[misc]
                elif found.nearly:
                    progress.warn(f"{member.name} was left out: {found.cause}.")
                elif not member.name.endswith(".index"):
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
        seen = _survey(path, files, options, progress)
        formats, language = _family(*seen.formats), seen.language
        digest = hashlib.sha256(repr((RULES_VERSION, options, language)).encode())
        if seen.needs_parser:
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
                digest.update(block)
                progress.advance(len(block))
    except OSError as error:
        raise InputError(file.path, (error.strerror or str(error)).lower()) from error


def inspect_input(
    path: Path, options: ReadOptions | None = None, *, progress: Progress | None = None
) -> Survey:
    """What an input holds, by the first bytes of as few files as will tell."""
    ((path, files),) = _list_files([path]).items()
    return _survey(path, files, options or ReadOptions(), progress or Progress())


def _family(*formats: Format) -> frozenset[Format]:
    return next(family for family in _FAMILIES if family.intersection(formats))


def _survey(path: Path, files: list[File], options: ReadOptions, progress: Progress) -> Survey:
    samples: dict[frozenset[Format], str] = {}
    seen: set[Format] = set()
    refusals: list[tuple[bool, InputError]] = []
    with closing(member for file in files for member in Unpacker(file)) as members:
        for member in members:
            progress.check()
            found = recognise_format(member, options)
            if not found.format:
                refusals = [*refusals, (found.nearly, InputError(member.name, found.cause))]
                refusals = sorted(refusals, key=lambda refusal: not refusal[0])[:2]
                continue
            seen.add(found.format)
            family = _family(found.format)
            if len(samples.setdefault(family, "")) < _SAMPLE_CHARACTERS:
                if found.format == Format.WORD:
                    found = replace(found, text=word_paragraphs(member.whole(), member.name))
                samples[family] += " " + sample_words(found)[:_SAMPLE_CHARACTERS]
            if len(samples.get(_PARSED, "")) >= _SAMPLE_CHARACTERS:
                break
    if seen:
        family = _family(*seen)
        text = "" if Format.COUNTS in family else samples[family]
        return Survey(family & seen, options.language or recognise(text))
    if refusals and (refusals[0][0] or len(refusals) == 1):
        raise refusals[0][1]
    example = f" ({refusals[0][1]})" if refusals else ""
    raise InputError(path, f"there is no parsed corpus, text or table of counts in it{example}")
