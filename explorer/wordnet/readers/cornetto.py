"""Cornetto's XML: a file of synsets, and one of the lexical units that spell their members."""

from collections.abc import Iterator

from explorer.wordnet.contents import Identity
from explorer.wordnet.lexicon import Lexicon, part_of_speech, tidy
from explorer.wordnet.readers.document import Document, Element


def recognises(document: Document) -> bool:
    return bool(document.root) and ("<cdb_synset" in document.head or "<cdb_lu" in document.head)


def read(document: Document) -> Iterator[Lexicon]:
    lexicon = Lexicon(document.name, Identity(id="cornetto", name="Cornetto", format="Cornetto"))
    for record in document.elements("cdb_synset", "cdb_lu"):
        if record.tag == "cdb_synset":
            _read_synset(record, lexicon)
        elif (form := record.find("form")) is not None:
            lexicon.units[record.get("c_lu_id", "")] = tidy(form.get("form-spelling"))
    yield lexicon


def _read_synset(record: Element, lexicon: Lexicon) -> None:
    id = record.get("c_sy_id", "")
    members = record.findall("synonyms/synonym")
    units = [member.get("c_lu_id", "") for member in members]
    stated = record.get("posSpecific")
    pos = next(filter(None, (part_of_speech(stated, name) for name in (id, *units))), "")
    lexicon.add_synset(id, pos, record.findtext("definition"))
    if older_id := record.get("d_synset_id"):
        lexicon.aliases.setdefault(older_id, id)
    for member, unit in zip(members, units, strict=True):
        if preview := member.get("c_lu_id-previewtext"):
            lemma, colon, number = preview.rpartition(":")
            lexicon.add_sense(lemma if colon else preview, id, pos, number if colon else None)
        else:
            lexicon.unit_senses.append((unit, id))
    # The equivalence relations have the same element, but point at English synsets.
    for link in record.iterfind("wn_internal_relations/relation"):
        if link.get("negative") != "true":
            lexicon.add_link(id, link.get("relation_name", ""), link.get("target", ""))
