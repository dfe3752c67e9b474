"""Telling a file's format from its first bytes."""

import re
from dataclasses import dataclass

from explorer.corpus.containers import HEAD_BYTES, Member
from explorer.corpus.options import Columns, ReadOptions
from explorer.corpus.pieces import Format
from explorer.corpus.vertical import guess_columns, token_rows
from explorer.errors import ExplorerError

COUNT_COLUMNS = ("word", "relation", "context", "count")

_BERKELEY_DB = (b"\x62\x31\x05\x00", b"\x00\x05\x31\x62")
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19]")
_DECLARED = re.compile(rb"""(?:\xef\xbb\xbf)?\s*<\?xml[^>]*encoding=["']([\w.-]+)["']""")
_CONLL_LINE = re.compile(r"^ *\d+ *\t(?:[^\t\n]*\t){8}[^\t\n]*[\t ]*$", re.MULTILINE)
_CONLLU_LINE = re.compile(r"^ *\d+ *\t(?:[^\t\n]*\t){5} *\d+ *\t", re.MULTILINE)
_FROG_LINE = re.compile(r"^\d+\t(?:[^\t\n]*\t){3}[A-Z]+\([^\t\n]*\t[\d.e-]+(?:\t|$)", re.MULTILINE)
_SPACED_LINE = re.compile(r"^\d+ +(?:\S+ +){5}\d+ +\S+ +\S+ +\S+$", re.MULTILINE)
_NOT_PROSE = re.compile(
    r"(?i)(?:^|/)(?:readme|leesmij|licen[cs]e|licentie|copying|changelog|citation|makefile)"
    r"(?:\.\w+)?$|\.(?:md|csv|tsv|json|ya?ml|toml|ini|cfg|log|py|sh|dtd|xsd|bib|sql|regi)$"
    r"|-(?:words|sources|inv_so|inv_w|co_n|co_s|meta)\.txt$"  # the rest of a Leipzig corpus
)


@dataclass(frozen=True)
class Recognition:
    """A format, or else the `cause` why the file cannot be used.

    `nearly` says that the file is a corpus all the same, rather than something that strayed in.
    """

    format: Format | None
    encoding: str = "utf-8"
    text: str = ""
    columns: Columns | None = None
    cause: str = ""
    nearly: bool = False


def recognise_format(member: Member, options: ReadOptions) -> Recognition:
    head = member.head
    if head.startswith(b"PK\x03\x04"):
        return _office(member.name)
    if head[12:16] in _BERKELEY_DB or member.name.lower().endswith((".dact", ".dbxml")):
        name = member.name.rpartition("/")[2]
        command = f'alto "{name}" -o "{name.rpartition(".")[0] or name}.data.dz"'
        return _refused(f"a Dact database cannot be read; convert it with: {command}", nearly=True)
    if head.startswith((b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
        return _refused("save this document as plain text or .docx")

    declared = _DECLARED.match(head)
    encoding = declared[1].decode() if declared else options.encoding
    try:
        text = head.decode(encoding, "replace")
    except (LookupError, UnicodeError) as error:
        if declared:
            return _refused(f"its encoding, {encoding}, is unknown", nearly=True)
        raise ExplorerError(f"'{encoding}' is not the name of an encoding.") from error
    # UTF-16 is seen through here, so that reading can say what is wrong with it.
    text = text.replace("\0", "").replace("\ufeff", "").lstrip("\ufffd")
    if "\r" in text:
        text = re.sub(r"\r+\n?", "\n", text)
    if len(head) == HEAD_BYTES and "\n" in text:
        text = text[: text.rindex("\n")]
    if not text.strip():
        return _refused("the file is empty")
    if "<alpino_ds" in text and text.lstrip().startswith("<"):
        return Recognition(Format.ALPINO, encoding, text)
    found = _by_text(text, member.name, options)
    return found if isinstance(found, Recognition) else Recognition(found, encoding, text)


def _refused(cause: str, *, nearly: bool = False) -> Recognition:
    return Recognition(None, cause=cause, nearly=nearly)


def _office(name: str) -> Recognition:
    """Only Office documents get here with a zip's signature."""
    if name.lower().endswith((".odt", ".ods", ".odp")):
        return _refused("save this document as plain text, .docx or .xlsx")
    return Recognition(Format.COUNTS if name.lower().endswith((".xlsx", ".xlsm")) else Format.WORD)


def _by_text(text: str, name: str, options: ReadOptions) -> Format | Recognition:
    lines = [line for line in text.split("\n", 2000)[:2000] if line.strip() and line[0] != "#"]
    sample = "\n".join(lines)

    def mostly(pattern: re.Pattern[str]) -> bool:
        return len(pattern.findall(sample)) > 0.4 * len(lines)

    if len(_CONTROL.findall(text)) > len(text) / 100:
        return _refused("this is not text")
    if text.lstrip().startswith("<") and "<FoLiA" in text:
        return Format.FOLIA
    if mostly(_FROG_LINE):
        return Format.FROG
    if (
        (mostly(_CONLL_LINE)
        and not options.columns)
        or (name.endswith(".conllu")
        and mostly(_CONLLU_LINE))
    ):
        return Format.CONLLU
    if mostly(_SPACED_LINE):
        return _refused("CoNLL-U needs tabs between its columns, not spaces", nearly=True)

    from explorer.sheets import has_header

    if has_header(text.encode(), COUNT_COLUMNS):
        return Format.COUNTS
    if name.endswith(".index"):
        return _refused("this is the index of a compact corpus; give its .data.dz file")
    if rows := token_rows(text):
        if columns := options.columns or guess_columns(rows):
            if max(column or 0 for column in vars(columns).values()) < len(rows[0][0]):
                return Recognition(Format.VERTICAL, options.encoding, text, columns)
            cause = f"a column was chosen past its {len(rows[0][0])} columns"
            return Recognition(None, text=text, cause=cause, nearly=True)
        cause = (
            "no columns with heads and dependency relations were found; choose the columns, "
            "or give the plain text to have it parsed"
        )
        return Recognition(None, text=text, cause=cause, nearly=True)
    if re.match(r"\s*(?:<[?!\w]|[\[{]\s*[\"{])", text):
        return _refused("this is markup, but neither Alpino XML nor FoLiA")
    if not lines or sum(map(str.isalpha, sample)) < len(sample) / 3:
        return _refused("this is neither a parsed corpus nor running text")
    if _NOT_PROSE.search(name) and ("/" in name or name.lower().endswith((".csv", ".tsv"))):
        return _refused(f"no header row with the columns {', '.join(COUNT_COLUMNS)}")
    return Format.TEXT


def sample_words(found: Recognition) -> str:
    """Running text from the start of a file, to tell its language by."""
    if found.format == Format.VERTICAL and found.columns:
        column = found.columns.word
        return " ".join(row[column] for rows in token_rows(found.text) for row in rows)
    pattern = {
        Format.ALPINO: r"""\bword=["']([^"']*)""",
        Format.FOLIA: r"<t\b[^>]*>([^<]*)",
        Format.CONLLU: r"(?m)^\d+\t([^\t]*)",
        Format.FROG: r"(?m)^\d+\t([^\t]*)",
    }.get(found.format or Format.TEXT)
    return " ".join(re.findall(pattern, found.text)) if pattern else found.text
