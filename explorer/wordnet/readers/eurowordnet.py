"""EuroWordNet's import and export records, as the Polaris editor writes them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from explorer.wordnet.contents import EUROWORDNET, Identity
from explorer.wordnet.ids import sense_key
from explorer.wordnet.lexicon import Lexicon, part_of_speech, tidy
from explorer.wordnet.readers.document import Document

# A record's number cannot hold our synset ids, so our exports give them as an external key.
ID_KEY = "synset:"
# The status of a variant that only names a synset which has no word in the language.
LABEL = "label"

_START = re.compile(r"(?:^|\r)[ \t]*0\s+(?:@\d+@\s+)?WORD_(?:MEANING|INSTANCE)", re.M | re.I)
_LINE = re.compile(r"(\d{1,2})\s+(?:@(\d+)@\s+)?([A-Za-z_]+)(?:\s+(.*))?")

# Tags recur at different depths, so a field is only ever known by its whole path.
_VARIANT = "/VARIANTS/LITERAL"
_LINK = "/INTERNAL_LINKS/RELATION"
_TARGET = f"{_LINK}/TARGET_CONCEPT"
_KEY = f"{_VARIANT}/EXTERNAL_INFO/SOURCE_ID/TEXT_KEY"

_Fields = dict[str, str]


class _Record:
    """The fields of a record by path: its own, those of each variant, and of each link's target."""

    def __init__(self, type: str, number: str, line: int) -> None:
        self.type, self.number, self.line = type, number, line
        self.variants: list[_Fields] = []
        self.targets: list[_Fields] = []
        self.own: _Fields = {}
        self._open = self.own

    def add(self, path: str, level: int, value: str) -> None:
        if level == 1:
            self._open = self.own
        elif path == _VARIANT:
            self._open = {}
            self.variants.append(self._open)
        elif path == _LINK:
            self._open = {}
        elif path == _TARGET:
            self._open = {_LINK: self._open[_LINK]}
            self.targets.append(self._open)
        elif path == _KEY and not value.startswith(ID_KEY):
            return
        self._open.setdefault(path, value)


def recognises(document: Document) -> bool:
    return bool(_START.search(document.head))


def read(document: Document) -> Iterator[Lexicon]:
    lexicon = Lexicon(document.name, Identity(name=document.title, format=EUROWORDNET))
    for record in _records(document):
        if record.type in ("WORD_MEANING", "WORD_INSTANCE"):
            _read_synset(record, lexicon, document)
        else:
            document.skip(f"records of type {record.type}", record.line)
    yield lexicon


def _records(document: Document) -> Iterator[_Record]:
    record: _Record | None = None
    paths: list[str] = []
    parsed = lru_cache(10_000)(_field)  # most lines come back many times
    for number, line in document.lines():
        level, tag, value = parsed(line)
        if level == 0:
            if record:
                yield record
            record, paths = _Record(tag, value, number), [""]
        elif record and 0 < level <= len(paths):
            paths[level:] = [f"{paths[level - 1]}/{tag}"]
            record.add(paths[level], level, value)
        elif not line.startswith("#"):
            document.skip("lines that are no field of a record", number)
    if record:
        yield record


def _field(line: str) -> tuple[int, str, str]:
    """Level, tag and value; a record's value is its number. The level is -1 for another line."""
    if not (found := _LINE.fullmatch(line)):
        return -1, "", ""
    level, number, tag, value = found.groups("")
    if value.startswith('"'):
        # Quotes inside a string are not escaped.
        value = value[1 : value.rfind('"') or None]
    return int(level), tag.upper(), number or value


def _read_synset(record: _Record, lexicon: Lexicon, document: Document) -> None:
    pos = part_of_speech(record.own.get("/PART_OF_SPEECH")) or "n"
    id = record.number and f"{record.number}-{pos}"
    words, labels, keys, gloss = [], [], [], ""
    for variant in record.variants:
        literal, number = tidy(variant[_VARIANT]), variant.get(f"{_VARIANT}/SENSE", "")
        keys.append(sense_key(pos, literal, number))
        id = variant.get(_KEY, "").removeprefix(ID_KEY) or id or keys[0]
        gloss = gloss or variant.get(f"{_VARIANT}/DEFINITION", "")
        if variant.get(f"{_VARIANT}/STATUS") == LABEL:
            labels.append(literal)
        else:
            words.append((literal, number))
    if not id:
        document.skip("records without a number or a word", record.line)
        return
    lexicon.add_synset(id, pos, gloss, label=", ".join(labels))
    for key in keys:
        lexicon.aliases.setdefault(key, id)
    for literal, number in words:
        lexicon.add_sense(literal, id, pos, number)
    for target in record.targets:
        key = sense_key(
            part_of_speech(target.get(f"{_TARGET}/PART_OF_SPEECH")) or pos,
            tidy(target.get(f"{_TARGET}/LITERAL")),
            target.get(f"{_TARGET}/LITERAL/SENSE", ""),
        )
        lexicon.add_link(id, target[_LINK], key)
