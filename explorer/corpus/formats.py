"""Telling a file's format from its first bytes."""

import re
from dataclasses import dataclass
from itertools import islice

from explorer.corpus.containers import HEAD_BYTES, Member
from explorer.corpus.needs import ColumnsNeeded
from explorer.corpus.options import Columns, ReadOptions
from explorer.corpus.pieces import Format
from explorer.corpus.vertical import guess_columns, token_rows
from explorer.errors import ExplorerError, InputError
lazy from explorer.sheets import has_header

COUNT_COLUMNS = ("word", "relation", "context", "count")

_BERKELEY_DB = (b"\x62\x31\x05\x00", b"\x00\x05\x31\x62")
_DOCUMENTS = (b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19]")
DECLARATION = re.compile(rb"""<\?xml[^<>]*encoding=["']([\w.-]+)["']""")
_MARKUP = re.compile(r"\s*(?:<[?!]|<\w[^>]*>[^<]*<|[\[{]\s*[\"{])")
_FILLED_LINE = re.compile(r"^[^#\n].*", re.MULTILINE)
_CONLL_LINE = re.compile(r" *\d+ *\t(?:[^\t]*\t){5} *(?:\d+|_) *(?:\t[^\t]*){3}\s*$")
_LEMMATISED = re.compile(r"^ *\d+ *\t[^\t]*\t[^\t_]", re.MULTILINE)
_FROG_LINE = re.compile(r"\d+\t(?:[^\t]*\t){3}[A-Z]+\([^\t]*\t[\d.e-]+(?:\t|$)")
_SPACED_LINE = re.compile(r"\d+ +(?:\S+ +){5}\d+(?: +\S+){3} *$")
_WORDLIKE = re.compile(r"[^\W\d_]{2}\S*")
_NOT_PROSE = re.compile(
    r"(?i)/(?:readme|leesmij|licen[cs]e|licentie|copying|changelog|citation|makefile)(?:\.\w+)?$"
    r"|/.*\.(?:md|json|ya?ml|toml|ini|cfg|log|py|sh|dtd|xsd|bib|sql|regi)$"
    r"|/.*-(?:words|sources|inv_so|inv_w|co_n|co_s|meta)\.txt$"  # the rest of a Leipzig corpus
)
_WORDS = {
    Format.ALPINO: r"""\bword=["']([^"']*)""",
    Format.FOLIA: r"<t\b[^>]*>([^<]*)",
    Format.CONLLU: r"(?m)^\d+\t([^\t]*)",
    Format.FROG: r"(?m)^\d+\t([^\t]*)",
}


class NoCorpus(InputError):
    """A file that shows no sign of being a corpus. In a folder, it has just strayed in."""


@dataclass(frozen=True)
class Recognition:
    """`text` is the start of the file, decoded as well as it can be."""

    format: Format
    encoding: str = "utf-8"
    text: str = ""
    columns: Columns | None = None

    @property
    def lacks_lemmas(self) -> bool:
        return self.format == Format.CONLLU and not _LEMMATISED.search(self.text)

    def words(self) -> str:
        """Running text, to tell the language by."""
        if self.columns:
            rows = (row for sentence in token_rows(self.text) for row in sentence)
            return " ".join(row[self.columns.word] for row in rows)
        if self.format in _WORDS:
            return " ".join(re.findall(_WORDS[self.format], self.text))
        return self.text if self.format == Format.TEXT else ""


def recognise_format(member: Member, options: ReadOptions) -> Recognition:
    """Raises an `InputError` that says why, if the file cannot be used."""
    name, head = member.name, member.head
    if head[12:16] in _BERKELEY_DB or name.lower().endswith((".dact", ".dbxml")):
        file = name.rpartition("/")[2]
        command = f'alto "{file}" -o "{file.rpartition(".")[0] or file}.data.dz"'
        raise InputError(name, f"a Dact database cannot be read; convert it with: {command}")
    if head.startswith(_DOCUMENTS) or member.office == "other":
        raise NoCorpus(name, "save this document as plain text, .docx or .xlsx")
    if member.office:
        return Recognition(Format.WORD if member.office == "word" else Format.COUNTS)
    encoding, text = head_text(member, options)
    format_ = _format_of(text, name)
    columns = _columns(text, name, options) if format_ == Format.VERTICAL else None
    return Recognition(format_, encoding, text, columns)


def head_text(member: Member, options: ReadOptions) -> tuple[str, str]:
    """The file's encoding, and its first whole lines."""
    start = member.head[:256]
    declared = DECLARATION.match(start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n"))
    # An editor that saves to or from UTF-16 leaves the declaration as it was.
    if declared and (b"16" in declared[1][:6]) != (b"\0" in start):
        declared = None
    encoding = declared[1].decode() if declared else options.encoding
    try:
        text = member.head.decode(encoding, "replace")
    except (LookupError, UnicodeError) as error:
        if declared:
            raise InputError(member.name, f"its encoding, {encoding}, is unknown", 1) from error
        raise ExplorerError(f"'{encoding}' is not the name of an encoding.") from error
    # UTF-16 is seen through here, so that reading it fails for its encoding, with a place.
    text = text.replace("\0", "").replace("\ufeff", "").lstrip("\ufffd")
    if "\r" in text:
        text = re.sub(r"\r+\n?", "\n", text)
    if len(member.head) == HEAD_BYTES:
        text = text.rpartition("\n")[0] or text
    return encoding, text


def _format_of(text: str, name: str) -> Format:
    if not text.strip():
        raise NoCorpus(name, "the file is empty")
    if text.lstrip().startswith("<"):
        if "<alpino_ds" in text:
            return Format.ALPINO
        if "<FoLiA" in text:
            return Format.FOLIA
    lines = [line[0] for line in islice(_FILLED_LINE.finditer(text), 50)]

    def many(pattern: re.Pattern[str]) -> bool:
        return sum(bool(pattern.match(line)) for line in lines) > 0.2 * len(lines)

    if many(_FROG_LINE):
        return Format.FROG
    if many(_CONLL_LINE) and "\n</s>" not in text:
        return Format.CONLLU
    if many(_SPACED_LINE):
        raise InputError(name, "CoNLL-U needs tabs between its columns, not spaces")
    if len(_CONTROL.findall(text)) > len(text) / 100:
        raise NoCorpus(name, "this is not text")

    if has_header(text, COUNT_COLUMNS):
        return Format.COUNTS
    if name.endswith(".index"):
        raise NoCorpus(name, "this is the index of a compact corpus; give its .data.dz file")
    if token_rows(text):
        return Format.VERTICAL
    if _MARKUP.match(text):
        raise NoCorpus(name, "this is markup, but neither Alpino XML nor FoLiA")
    if name.lower().endswith((".csv", ".tsv")):
        raise NoCorpus(name, f"no header row with the columns {', '.join(COUNT_COLUMNS)}")
    if ".conll" in name.lower().rpartition("/")[2]:
        raise InputError(name, "there are no lines of CoNLL-U in it: ten columns between tabs")
    if _NOT_PROSE.search(name) or len(_WORDLIKE.findall(text)) < 0.4 * len(text.split()):
        raise NoCorpus(name, "this is neither a parsed corpus nor running text")
    return Format.TEXT


def _columns(text: str, name: str, options: ReadOptions) -> Columns:
    sentences = token_rows(text)
    columns, width = options.columns or guess_columns(sentences), len(sentences[0][0])
    # Without sentences it is just some table.
    if not columns and len(sentences) == 1 and re.search(r"(?i)/|\.[ct]sv$", name):
        raise NoCorpus(name, f"no header row with the columns {', '.join(COUNT_COLUMNS)}")
    if not columns:
        cause = (
            "no columns with heads and dependency relations were found; choose the columns, "
            "or give the plain text to have it parsed"
        )
        raise ColumnsNeeded(name, cause)
    if max(column or 0 for column in vars(columns).values()) >= width:
        raise ColumnsNeeded(name, f"a column was chosen past its {width} columns")
    return columns
