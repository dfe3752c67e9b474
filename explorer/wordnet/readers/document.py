"""One file that is being read, as numbered lines or as XML records."""

import codecs
import re
from collections.abc import Iterator
from io import IncrementalNewlineDecoder
from itertools import chain
from operator import itemgetter
from pathlib import PurePath
from typing import Any

from lxml import etree

from explorer.errors import InputError
from explorer.progress import Progress
from explorer.wordnet.lexicon import UNWRITABLE, Notes
from explorer.wordnet.limits import MAX_LINE_CHARACTERS, MAX_RECORD_CHARACTERS, MAX_XML_DEPTH
from explorer.wordnet.sources import Bounded

Element = Any

_HEAD_BYTES = 1 << 16
_PROLOG = re.compile(r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^[>]*(?:\[.*?\])?\s*>)*+", re.DOTALL)
# What each of several concatenated files begins with.
_DECLARATIONS = re.compile(r"<\?xml\s[^<>]*\?>|<!DOCTYPE[^[<>]*>")
_DECLARED_ENCODING = re.compile(r"""\s*<\?xml\s[^>]*?encoding=["']([\w.-]+)""")


class Document:
    """`head` is the beginning of the text, for telling the format."""

    def __init__(
        self, name: str, stream: Bounded, encoding: str, notes: Notes, progress: Progress
    ) -> None:
        self.name, self.notes = name, notes
        self.title = PurePath(name).name
        self._stream, self._encoding, self._progress = stream, encoding, progress
        self._first = stream.read(_HEAD_BYTES)
        # The marks of every format are ASCII, so they show through any encoding.
        self.head = self._first.decode("ascii", "ignore").replace("\0", "")

    @property
    def root(self) -> str:
        """The name of the first XML element, or ''."""
        found = re.match(r"<([\w.-]+)", self.head[_prolog_length(self.head) :])
        return found[1] if found else ""

    def skip(self, what: str, line: int | None) -> None:
        self.notes.add(f"ignored: {what}", f"{self.title}, line {line}")

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line that is not blank, stripped, with its number."""
        number, rest, newlines = 1, "", IncrementalNewlineDecoder(None, translate=True)
        for text in chain(self._texts(self._encoding), "\n"):
            lines = (rest + newlines.decode(UNWRITABLE.sub("", text))).split("\n")
            if len(longest := max(lines, key=len)) > MAX_LINE_CHARACTERS:
                cause = f"this line is longer than the limit of {MAX_LINE_CHARACTERS:,} characters"
                raise InputError(self.name, cause, number + lines.index(longest))
            rest = lines.pop()
            yield from filter(itemgetter(1), enumerate(map(str.strip, lines), number))
            number += len(lines)

    def elements(self, *tags: str, parent: str | None = None) -> Iterator[Element]:
        """Each complete element with one of these tags, under `parent` if given; then it is gone.

        A made-up root lets files without one, and concatenated files, parse.
        """
        parser: Any = etree.XMLPullParser(
            tag=tags,
            resolve_entities="internal",  # type: ignore[arg-type]
            no_network=True,
            remove_comments=True,
            remove_pis=True,
        )
        declared = _DECLARED_ENCODING.match(self.head)
        texts = self._texts(declared[1], declared=True) if declared else self._texts(self._encoding)
        first = next(texts, "")
        start, unfinished = _prolog_length(first), 0
        try:
            for text in chain([first[:start], "<file>", first[start:]], texts, ["</file>"]):
                parser.feed(_DECLARATIONS.sub(lambda found: "\n" * found[0].count("\n"), text))
                unfinished += len(text)
                for _, element in parser.read_events():
                    above, unfinished = element.getparent(), 0
                    if parent in (None, above.tag):
                        yield element
                        for read in [*element.itersiblings(preceding=True), element]:
                            above.remove(read)
                if unfinished > MAX_RECORD_CHARACTERS:
                    limit = f"the limit of {MAX_RECORD_CHARACTERS:,} characters"
                    raise InputError(self.name, f"a record is longer than {limit}")
            parser.close()
        except etree.XMLSyntaxError as error:
            raise InputError(self.name, _cause(error), error.lineno) from error

    def _texts(self, encoding: str, *, declared: bool = False) -> Iterator[str]:
        try:
            decoder = codecs.getincrementaldecoder(encoding)()
        except LookupError as error:
            raise InputError(self.name, f"'{encoding}' is not the name of an encoding") from error
        line = 1
        for chunk in chain([self._first], self._stream.chunks(), [b""]):
            self._progress.check()
            try:
                text = decoder.decode(chunk, final=not chunk)
            except UnicodeError as error:
                remedy = "correct its XML declaration" if declared else "choose its encoding"
                cause = f"this is not {encoding} text; save it as UTF-8, or {remedy}"
                at = line + chunk.count(b"\n", 0, getattr(error, "start", 0))
                raise InputError(self.name, cause, at) from error
            # One option names the encoding of a word list too, and latin-1 reads any bytes.
            if not codecs.lookup(encoding).name.startswith("utf") and _is_utf_8(chunk):
                raise InputError(self.name, f"this is UTF-8 text, not {encoding}")
            line += text.count("\n")
            yield text.replace("\ufeff", "")


def _is_utf_8(chunk: bytes) -> bool:
    """Whether there are letters beyond ASCII, all sound. The last one may have been cut."""
    text = chunk.decode("utf-8", "replace").rstrip("\ufffd")
    return not text.isascii() and "\ufffd" not in text


def _prolog_length(text: str) -> int:
    found = _PROLOG.match(text)
    return found.end() if found else 0


def _cause(error: etree.XMLSyntaxError) -> str:
    cause = re.sub(r", (?:line \d+, column \d+$|use XML_PARSE_HUGE.*|see xml.*)", "", error.msg)
    if cause.startswith("Excessive depth"):
        return f"elements are nested deeper than the limit of {MAX_XML_DEPTH}"
    if re.search(r"\bfile\b", cause):  # our own root
        cause = "it ends too early"
    return f"this is not sound XML: {cause}"
