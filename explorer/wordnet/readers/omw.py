"""The tab files of the Open Multilingual Wordnet: words for the synsets of WordNet 3.0."""

import re
from collections.abc import Iterator
from dataclasses import replace

from explorer.wordnet.contents import OMW_TAB, Identity
from explorer.wordnet.languages import short_code
from explorer.wordnet.lexicon import Lexicon, part_of_speech
from explorer.wordnet.readers.document import Document

# Other programs skip comments, so our exports put there what the format has no row for.
EXTRA = "#+"

_ROW = re.compile(r'[\t;,] *"?(?:\w+:)?lemma"? *([\t;,])|^#\+\t', re.MULTILINE | re.IGNORECASE)
_OFFSET = re.compile(r"\d{8}-[nvars]", re.IGNORECASE)
_QUOTED = re.compile(r'"(?:[^"]|"")*"')


def recognises(document: Document) -> bool:
    if document.root or not _ROW.search(document.head):
        return False
    return bool(_OFFSET.search(document.head)) or f"\n{EXTRA}\t" in document.head


def read(document: Document) -> Iterator[Lexicon]:
    """One lexicon for each language in the file."""
    found = _ROW.search(document.head)
    separator = (found and found[1]) or "\t"
    lexicons: dict[str, Lexicon] = {}
    header: list[str] = []
    glosses: dict[tuple[str, str], str] = {}
    older = False
    for number, line in document.lines():
        cells = _cells(line, separator)
        extra = cells[0] == EXTRA
        if cells[0].startswith("#") and not extra:
            header = header or (cells if len(cells) > 1 else [])
            continue
        id, kind, value, further = [*cells[extra:], "", "", ""][:4]
        id, (code, _, kind) = _synset_id(id), kind.lower().rpartition(":")
        if kind == "def" and further:  # definitions are numbered
            value = further
        if not (value and (extra or _OFFSET.fullmatch(id))):
            if any(cells):
                document.skip("lines that are no synset, type and value", number)
            continue
        if code not in lexicons:
            lexicons[code] = Lexicon(document.name, _identity(document, header, code))
        lexicon = lexicons[code]
        if kind == "lemma":
            lemma = value if extra else value.replace("_", " ")
            lexicon.add_sense(lemma, id, "n" if extra else part_of_speech("", id))
            older |= lemma != value or cells[0].endswith("-s")
            glosses.setdefault((code, id), "")
        elif kind == "def":
            glosses[code, id] = glosses.get((code, id)) or value
        elif extra and kind == "synset":
            glosses.setdefault((code, id), "")
        elif extra:
            lexicon.add_link(id, kind, value)
        else:
            document.skip(f"rows of type {kind}", number)
    for (code, id), gloss in glosses.items():
        lexicons[code].add_synset(
            id, part_of_speech("", id) if _OFFSET.fullmatch(id) else "n", gloss
        )
    for lexicon in lexicons.values():
        # The file does not state its release, but 2.0 did away with underscores and satellites.
        lexicon.identity = replace(lexicon.identity, version="1.4" if older else "2.0")
        yield lexicon


def _cells(line: str, separator: str) -> list[str]:
    """A spreadsheet may have saved the file with another separator, and with quotes."""
    if '"' not in line:
        return [cell.strip() for cell in line.split(separator)]
    cells = re.findall(f" *({_QUOTED.pattern}|[^{separator}]*) *{separator}", line + separator)
    return [
        (cell[1:-1].replace('""', '"') if _QUOTED.fullmatch(cell) else cell).strip()
        for cell in cells
    ]


def _synset_id(cell: str) -> str:
    """Satellite adjectives are numbered with the other adjectives."""
    return cell.lower().replace("-s", "-a") if _OFFSET.fullmatch(cell) else cell


def _identity(document: Document, header: list[str], code: str) -> Identity:
    name, stated, url, licence = [*header, "", "", "", ""][:4]
    language = short_code(code or stated)
    return Identity(
        id=f"omw-{language or 'und'}",
        name=name.lstrip("# ") or document.title,
        language=language,
        licence=licence,
        url=url,
        format=OMW_TAB,
    )
