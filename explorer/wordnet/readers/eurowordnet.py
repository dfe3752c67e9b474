"""EuroWordNet's import and export records, as the Polaris editor writes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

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


@dataclass(slots=True)
class _Field:
    value: str
    line: int
    children: list[tuple[str, "_Field"]] = field(default_factory=list)

    def all(self, *path: str) -> list["_Field"]:
        """Tags recur at different depths, so a field is only ever found by its whole path."""
        found = [self]
        for step in path:
            found = [child for above in found for tag, child in above.children if tag == step]
        return found

    def text(self, *path: str) -> str:
        return next((found.value for found in self.all(*path)), "")


def recognises(document: Document) -> bool:
    return bool(_START.search(document.head))


def read(document: Document) -> Iterator[Lexicon]:
    lexicon = Lexicon(document.name, Identity(name=document.title, format=EUROWORDNET))
    for tag, record in _records(document):
        if tag in ("WORD_MEANING", "WORD_INSTANCE"):
            _read_synset(record, lexicon, document)
        else:
            document.skip(f"records of type {tag}", record.line)
    yield lexicon


def _records(document: Document) -> Iterator[tuple[str, _Field]]:
    """Each record as a tree. The value of its top is the record's number."""
    record: tuple[str, _Field] | None = None
    path: list[_Field] = []
    for number, line in document.lines():
        found = _LINE.fullmatch(line)
        if not found or (level := int(found[1])) > len(path):
            if not line.startswith("#"):
                document.skip("lines that are no field of a record", number)
            continue
        value = found[4] or found[2] or ""
        if value.startswith('"'):
            # Quotes inside a string are not escaped.
            value = value[1 : value.rfind('"') or None]
        node = _Field(value, number)
        if level:
            path[level - 1].children.append((found[3].upper(), node))
        else:
            if record:
                yield record
            record = found[3].upper(), node
        path[level:] = [node]
    if record:
        yield record


def _read_synset(record: _Field, lexicon: Lexicon, document: Document) -> None:
    pos = part_of_speech(record.text("PART_OF_SPEECH")) or "n"
    variants = record.all("VARIANTS", "LITERAL")
    keys = [sense_key(pos, tidy(variant.value), variant.text("SENSE")) for variant in variants]
    external = record.all("VARIANTS", "LITERAL", "EXTERNAL_INFO", "SOURCE_ID", "TEXT_KEY")
    ours = [key.value.removeprefix(ID_KEY) for key in external if key.value.startswith(ID_KEY)]
    id = next(filter(None, [*ours, record.value and f"{record.value}-{pos}", *keys]), "")
    if not id:
        document.skip("records without a number or a word", record.line)
        return
    labels = [variant.value for variant in variants if variant.text("STATUS") == LABEL]
    gloss = record.text("VARIANTS", "LITERAL", "DEFINITION")
    lexicon.add_synset(id, pos, gloss, label=", ".join(labels))
    for variant, key in zip(variants, keys, strict=True):
        lexicon.aliases.setdefault(key, id)
        if variant.value not in labels:
            lexicon.add_sense(variant.value, id, pos, variant.text("SENSE"))
    for link in record.all("INTERNAL_LINKS", "RELATION"):
        for target in link.all("TARGET_CONCEPT"):
            target_pos = part_of_speech(target.text("PART_OF_SPEECH")) or pos
            literal, number = tidy(target.text("LITERAL")), target.text("LITERAL", "SENSE")
            lexicon.add_link(id, link.value, sense_key(target_pos, literal, number))
