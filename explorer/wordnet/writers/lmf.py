"""What the two WN-LMF writers share: the frame of the file, ids, and the elements."""

from collections.abc import Iterable, Mapping
from itertools import count, islice
from typing import IO

from lxml import etree

from explorer.wordnet.contents import Contents
from explorer.wordnet.ids import lexicon_id, prefixed
from explorer.wordnet.readers.document import Element
from explorer.wordnet.readers.lmf import DUBLIN_CORE, IDENTIFIER, TITLE, TYPE

_ELEMENTS_AT_ONCE = 2_000
_PARTS_OF_SPEECH = frozenset("nvarstcpxu")
_RELATION_TYPES = frozenset(
    """agent also anto_converse anto_gradable anto_simple antonym attribute augmentative be_in_state
    causes classified_by classifies co_agent_instrument co_agent_patient co_agent_result
    co_instrument_agent co_instrument_patient co_instrument_result co_patient_agent
    co_patient_instrument co_result_agent co_result_instrument co_role diminutive direction
    domain_region domain_topic entails eq_synonym exemplifies feminine has_augmentative
    has_diminutive has_domain_region has_domain_topic has_feminine has_masculine has_young
    holo_location holo_member holo_part holo_portion holo_substance holonym hypernym hyponym
    in_manner instance_hypernym instance_hyponym instrument involved involved_agent
    involved_direction involved_instrument involved_location involved_patient involved_result
    involved_source_direction involved_target_direction ir_synonym is_caused_by is_entailed_by
    is_exemplified_by is_subevent_of location manner_of masculine mero_location mero_member
    mero_part mero_portion mero_substance meronym other patient restricted_by restricts result role
    similar source_direction state_of subevent target_direction young""".split()  # noqa: SIM905
)


def release(contents: Contents) -> tuple[str, str]:
    """The id and version by which `wn` knows the wordnet, or will once it has our export of it."""
    identity = contents.identity
    if contents.published:
        return lexicon_id(identity), identity.version
    return lexicon_id(identity), f"{identity.version or 1}+{contents.id[:8]}"


def header(contents: Contents, about: list[str]) -> dict[str, str]:
    """The attributes of a lexicon, but for its id, label and version."""
    identity = contents.identity
    lenders = "; ".join(f"{lender.name} ({lender.licence})" for lender in contents.lenders)
    optional = {
        "url": identity.url,
        f"{{{DUBLIN_CORE}}}description": "; ".join(about),
        f"{{{DUBLIN_CORE}}}source": lenders,
    }
    return {
        "language": identity.language or "und",
        "email": identity.email,
        "license": identity.licence,
        **{name: value for name, value in optional.items() if value},
    }


def write_resource(
    file: IO[bytes], version: str, tag: str, attributes: Mapping[str, str], body: Iterable[Element]
) -> None:
    """`wn` insists on these first two lines, and the DTD on one declaration of the namespace."""
    root = etree.Element("LexicalResource", nsmap={"dc": DUBLIN_CORE})
    lexicon = etree.SubElement(root, tag, dict(attributes))
    root.text = lexicon.text = lexicon.tail = "\n"
    frame = etree.tostring(root, encoding="utf-8")
    end = frame.rindex(f"</{tag}>".encode())
    dtd = f"http://globalwordnet.github.io/schemas/WN-LMF-{version}.dtd"
    file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n')
    file.write(f'<!DOCTYPE LexicalResource SYSTEM "{dtd}">\n'.encode() + frame[:end])
    elements = iter(body)
    while batch := list(islice(elements, _ELEMENTS_AT_ONCE)):
        lexicon[:] = batch
        for element in batch:
            etree.indent(element)
            element.tail = "\n"
        file.write(etree.tostring(root, encoding="utf-8")[end : end - len(frame)])
    file.write(frame[end:] + b"\n")


class Ids:
    """Makes ids for entries and senses that nothing else in the file has."""

    def __init__(self, lexicon: str, taken: Iterable[str]) -> None:
        self._lexicon, self._taken = lexicon, {lexicon, *taken}

    def fresh(self, name: str) -> str:
        id = first = prefixed(self._lexicon, name.replace(" ", "_"))
        for number in count(2):
            if id not in self._taken:
                break
            id = f"{first}-{number}"
        self._taken.add(id)
        return id


def entry(id: str, lemma: str, pos: str) -> Element:
    element = etree.Element("LexicalEntry", id=id)
    etree.SubElement(element, "Lemma", writtenForm=lemma, partOfSpeech=_valid(pos))
    return element


def synset(id: str, own_id: str, pos: str, gloss: str, ili: str, label: str) -> Element:
    """An `own_id` that could not be the `id`, such as an offset, is kept as the identifier."""
    element = etree.Element("Synset", id=id, ili=ili, partOfSpeech=_valid(pos))
    if own_id != id:
        element.set(IDENTIFIER, own_id)
    if label:
        element.set(TITLE, label)
    if gloss:
        etree.SubElement(element, "Definition").text = gloss
    return element


def relation(type: str, target: str) -> Element:
    if type in _RELATION_TYPES:
        return etree.Element("SynsetRelation", relType=type, target=target)
    return etree.Element("SynsetRelation", {"relType": "other", TYPE: type, "target": target})


def _valid(pos: str) -> str:
    return pos if pos in _PARTS_OF_SPEECH else "u"
