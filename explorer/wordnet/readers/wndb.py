"""Princeton's database files: `data.noun` and its kin, and `index.noun` for the sense order."""

import re
from collections.abc import Iterator

from explorer.wordnet.contents import WNDB, Identity
from explorer.wordnet.lexicon import Lexicon
from explorer.wordnet.readers.document import Document

_DATA = re.compile(r"(?:^|\r) *\d{8} \d\d [nvars] [0-9a-f]{2} \S", re.MULTILINE)
_INDEX = re.compile(r"(?:^|\r) *\S+ [nvar] \d+ \d+ (?:\S\S? ){0,40}\d+ \d+ \d{8}", re.MULTILINE)
_LICENCE_LINE = re.compile(r"\d{1,3}(?: (?![nvar] \d)|$)")
_VERSION = re.compile(r"WordNet (\d\.\d(?:\.\d)?) Copyright")
_ADJECTIVE_POSITION = re.compile(r"\((?:a|p|ip)\)$")
_POINTERS = {
    "@": "hypernym", "~": "hyponym", "@i": "instance_hypernym", "~i": "instance_hyponym",
    "#m": "holo_member", "#s": "holo_substance", "#p": "holo_part",
    "%m": "mero_member", "%s": "mero_substance", "%p": "mero_part",
    ";c": "domain_topic", "-c": "has_domain_topic", ";r": "domain_region",
    "-r": "has_domain_region", ";u": "exemplifies", "-u": "is_exemplified_by",
    "!": "antonym", "=": "attribute", "*": "entails", ">": "causes", "^": "also",
    "&": "similar", "$": "similar",
}  # fmt: skip

# The interlingual index numbers the nouns of WordNet 3.0 in the order of their offsets.
_NOUNS_IN_3_0, _FIRST_NOUN_ILI = 82_115, 35_545


def recognises(document: Document) -> bool:
    return bool(_DATA.search(document.head) or _INDEX.search(document.head))


def read(document: Document) -> Iterator[Lexicon]:
    found = _VERSION.search(document.head)
    version = found[1] if found else ""
    identity = Identity(
        id="pwn",
        version=version,
        name=f"Princeton WordNet {version}" if found else document.title,
        language="en",
        licence=f"WordNet {version} licence" if found else "",
        format=WNDB,
    )
    lexicon = Lexicon(document.name, identity)
    read_line = _read_synset if _DATA.search(document.head) else _read_ranks
    for number, line in document.lines():
        if not _LICENCE_LINE.match(line):
            try:
                read_line(line, lexicon)
            except ValueError, IndexError:
                document.skip("lines that are no WNDB record", number)
    if version == "3.0":
        _add_interlingual_ids(lexicon)
    yield lexicon


def _read_synset(line: str, lexicon: Lexicon) -> None:
    record, _, gloss = line.partition("|")
    fields = record.split()
    pos = fields[2].replace("s", "a")
    id = f"{int(fields[0]):08}-{pos}"
    words_end = 4 + 2 * int(fields[3], 16)
    pointers_end = words_end + 1 + 4 * int(fields[words_end])
    if pointers_end > len(fields):
        raise IndexError(pointers_end)
    lexicon.add_synset(id, pos, gloss)
    for word in fields[4:words_end:2]:
        word = _ADJECTIVE_POSITION.sub("", word) if pos == "a" else word
        lexicon.add_sense(word.replace("_", " "), id, pos)
    for at in range(words_end + 1, pointers_end, 4):
        symbol, offset, target_pos, words = fields[at : at + 4]
        # Derivation and the like link two words, not two synsets.
        if symbol in _POINTERS and (words == "0000" or symbol == "!"):
            lexicon.add_link(id, _POINTERS[symbol], f"{offset}-{target_pos.replace('s', 'a')}")


def _read_ranks(line: str, lexicon: Lexicon) -> None:
    lemma, pos, _, pointers, *rest = line.split()
    _, tagged, *offsets = rest[int(pointers) :]
    lemma, tagged_senses = lemma.replace("_", " "), int(tagged)
    for number, offset in enumerate(offsets, 1):
        lexicon.ranks.append((lemma, f"{offset}-{pos}", number, number <= tagged_senses))


def _add_interlingual_ids(lexicon: Lexicon) -> None:
    nouns = sorted(id for id, pos, *_ in lexicon.synsets if pos == "n")
    if len(nouns) == _NOUNS_IN_3_0:
        ili = {id: f"i{number}" for number, id in enumerate(nouns, _FIRST_NOUN_ILI)}
        lexicon.synsets = [
            (id, pos, gloss, ili.get(id, ""), label) for id, pos, gloss, _, label in lexicon.synsets
        ]
