"""Plain text made ready for the parser: a paragraph to a line, and no sentence twice."""

import hashlib
import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
lazy from lxml import etree

from explorer.corpus import limits
from explorer.corpus.formats import Recognition
from explorer.corpus.pieces import Format, Part
from explorer.errors import InputError
from explorer.files import decode
from explorer.language import language_of

# A piece takes the parser a few seconds.
_MIN_PIECE_CHARACTERS = 100_000
_MEAN_EXTRA_CHARACTERS = 200_000
_RECENT_SENTENCES = 1 << 20
_NUMBERED = re.compile(r"^\d+\t", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<!\S)(\S*?)[.!?…]+[\"'”’»)]* (?=[\"'“‘„«(]?(\w))")
_LINE_END = (".", "!", "?", ":", '"', "”", "’", "»")
_INVISIBLE = dict.fromkeys([*range(1, 9), *range(14, 28), 0x7F, 0xAD, 0x200B])
# Text copied from a PDF has "fi" and "ij" as one character.
_LIGATURES = {ord(joined): unicodedata.normalize("NFKC", joined) for joined in "ﬀﬁﬂﬃﬄﬅﬆĳĲ"}
_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"


class Prose:
    """Remembers the sentences of one source."""

    def __init__(self, language: str, *, keep_repeats: bool) -> None:
        self._abbreviations, self._keep_repeats = language_of(language).abbreviations, keep_repeats
        self._recent: set[int] = set()
        self._earlier = np.empty(0, np.int64)  # a tenth of the memory that a set would take
        self._characters = 0

    def parts(self, whole: Part, found: Recognition) -> Iterator[tuple[Part, bool]]:
        """What is to be parsed, each paragraph on its own line, and whether it closes a piece.

        The text itself decides where pieces close. After a change early in a corpus they
        soon close at the same places again, and their parses are found in the cache.
        """
        if found.format == Format.WORD:
            text = word_paragraphs(whole.data, whole.file)
        else:
            text = decode(whole.data, whole.file, first_line=whole.line)
        first, kept = whole.line, [""]
        for line, paragraph in enumerate(_paragraphs(text, found.text), whole.line):
            for sentence in self._sentences(paragraph):
                if not self._keep_repeats and self._repeats(sentence):
                    continue
                kept[-1] += f"{sentence} "
                self._characters += len(sentence)
                chosen = zlib.crc32(sentence.encode()) % _MEAN_EXTRA_CHARACTERS < len(sentence)
                if chosen and self._characters >= _MIN_PIECE_CHARACTERS:
                    yield Part.of(whole.file, first, "\n".join(kept).encode()), True
                    first, kept, self._characters = line, [""], 0
            kept.append("")
        if any(kept):
            yield Part.of(whole.file, first, "\n".join(kept).encode()), False

    def _sentences(self, paragraph: str) -> Iterator[str]:
        """Cut only where it is safe: the parser has the last word on sentences."""
        start = 0
        for end in _SENTENCE_END.finditer(paragraph):
            last = end[1].lower().lstrip("(")
            shortened = len(last) < 2 or "." in last or last in self._abbreviations
            if end[2].isupper() and not shortened:
                yield paragraph[start : end.end() - 1]
                start = end.end()
        if paragraph:
            yield paragraph[start:]

    def _repeats(self, sentence: str) -> bool:
        key = int.from_bytes(hashlib.blake2b(sentence.encode(), digest_size=7).digest())
        at = self._earlier.searchsorted(key)
        if key in self._recent or key in self._earlier[at : at + 1]:
            return True
        self._recent.add(key)
        if len(self._recent) >= _RECENT_SENTENCES:
            self._earlier = np.sort(np.append(self._earlier, list(self._recent)))
            self._recent.clear()
        return False


def _paragraphs(text: str, head: str) -> list[str]:
    """One for each line of `text`. The `head` of its file shows how that is laid out."""
    sample = [line for line in head.split("\n") if line.strip()]
    if len(_NUMBERED.findall(head)) > 0.9 * len(sample):  # a Leipzig sentence file
        text, sample = _NUMBERED.sub("", text), []
    lines = [" ".join(line.split()) for line in text.translate(_INVISIBLE | _LIGATURES).split("\n")]
    runs_on = sum(
        not line.rstrip().endswith(_LINE_END) and after.lstrip()[0].islower() and len(line) <= 120
        for line, after in pairwise(sample)
    )
    if runs_on <= 0.25 * len(sample):
        return lines
    # The text was wrapped at a fixed width.
    joined: list[list[str]] = [[] for _ in lines]
    first = 0
    for number, line in enumerate(lines):
        joined[first].append(line)
        if not line or line.endswith(_LINE_END):
            first = number + 1
    return [" ".join(paragraph).strip() for paragraph in joined]


def word_paragraphs(data: bytes, file: str) -> str:
    """The text of a .docx file, a paragraph to a line, as it reads with all changes accepted."""
    paragraphs = []
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if archive.getinfo("word/document.xml").file_size > limits.DOCUMENT_BYTES:
                limit = limits.DOCUMENT_BYTES >> 20
                raise InputError(file, f"its text is over the limit of {limit} MB; split it")
            with archive.open("word/document.xml") as document:
                for _, p in etree.iterparse(document, tag=f"{_WORD}p", resolve_entities=False):
                    # Text boxes are stored twice, and moved text stays in its old place too.
                    etree.strip_elements(p, f"{_WORD}moveFrom")
                    if next(p.iterancestors(_FALLBACK), None) is None:
                        runs = (child for run in p.iter(f"{_WORD}r") for child in run)
                        paragraphs.append("".join(_run_text(e.tag, e.text) for e in runs))
                    p.clear()
    except (KeyError, zipfile.BadZipFile, zlib.error, EOFError, etree.XMLSyntaxError) as error:
        raise InputError(file, f"this is no Word document, or it is damaged ({error})") from error
    return unicodedata.normalize("NFC", "\n".join(p.replace("\n", " ") for p in paragraphs))


def _run_text(tag: object, text: str | None) -> str:
    marks = {f"{_WORD}tab": " ", f"{_WORD}br": " ", f"{_WORD}noBreakHyphen": "-"}
    return text or "" if tag == f"{_WORD}t" else marks.get(str(tag), "")
