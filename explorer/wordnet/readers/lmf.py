"""WN-LMF 1.0 to 1.4 with its extensions, and the LMF dialect of Open Dutch WordNet."""

from collections.abc import Iterator

from explorer.wordnet.contents import WN_LMF, Identity
from explorer.wordnet.ids import prefixed
from explorer.wordnet.languages import short_code
from explorer.wordnet.lexicon import Lexicon, part_of_speech, tidy
from explorer.wordnet.readers.document import Document, Element

DUBLIN_CORE = "https://globalwordnet.github.io/schemas/dc/"
IDENTIFIER, TITLE, TYPE = (f"{{{DUBLIN_CORE}}}{name}" for name in ("identifier", "title", "type"))
LEXICONS = ("Lexicon", "LexiconExtension")

_ENTRIES = ("LexicalEntry", "ExternalLexicalEntry")
_SYNSETS = ("Synset", "ExternalSynset")


def recognises(document: Document) -> bool:
    return document.root in ("LexicalResource", *LEXICONS, "LexicalEntry", "Synset")


def read(document: Document) -> Iterator[Lexicon]:
    lexicon: Lexicon | None = None
    for element in document.elements(*LEXICONS, "Extends", "Requires", *_ENTRIES, *_SYNSETS):
        if element.tag in LEXICONS:
            if lexicon:
                yield _finished(lexicon)
            lexicon = None
            continue
        lexicon = lexicon or Lexicon(document.name, _identity(element.getparent(), document))
        if element.tag in _ENTRIES:
            _read_entry(element, lexicon)
        elif element.tag in _SYNSETS:
            _read_synset(element, lexicon)
        else:
            other = element.get("ref") or element.get("id", "")
            if element.tag == "Extends":
                lexicon.extends = other
            else:
                lexicon.requires.append(f"{other}:{element.get('version', '')}")
    if lexicon:
        yield _finished(lexicon)


def _identity(header: Element, document: Document) -> Identity:
    return Identity(
        id=header.get("id", ""),
        version=header.get("version", ""),
        name=header.get("label") or document.title,
        language=short_code(header.get("language")),
        licence=header.get("license", ""),
        url=header.get("url", ""),
        email=header.get("email", ""),
        format=WN_LMF if header.get("id") else "ODWN LMF",
    )


def _read_entry(entry: Element, lexicon: Lexicon) -> None:
    id = entry.get("id", "")
    form = next(entry.iterchildren("Lemma", "MultiwordExpression"), entry)
    pos = part_of_speech(form.get("partOfSpeech") or entry.get("partOfSpeech"))
    lemma = form.get("writtenForm", "")
    for sense in entry.iterchildren("Sense"):
        synset = sense.get("synset", "")
        if entry.tag == "ExternalLexicalEntry":
            lexicon.unit_senses.append((id, synset))
        else:
            number = sense.get("n") or sense.get("senseId")
            lexicon.add_sense(lemma, synset, pos or part_of_speech("", synset), number, id)
            if gloss := sense.get("definition"):
                lexicon.sense_glosses.setdefault(synset, tidy(gloss))
    if lemma:
        lexicon.units[id] = tidy(lemma)


def _read_synset(synset: Element, lexicon: Lexicon) -> None:
    id = synset.get("id", "")
    if synset.tag == "Synset":
        # Our exports keep an id that is no XML name, such as an offset, as the identifier.
        original = synset.get(IDENTIFIER)
        if original and prefixed(lexicon.identity.id, original) == id:
            lexicon.aliases[id] = id = original
        definition = next(synset.iter("Definition"), None)
        gloss = "" if definition is None else definition.get("gloss") or definition.text
        ili = synset.get("ili", "")
        lexicon.add_synset(
            id,
            part_of_speech(synset.get("partOfSpeech"), id),
            lexicon.sense_glosses.get(id) or gloss,
            ili="" if ili == "in" else ili,
            label=synset.get(TITLE, ""),
        )
    for link in synset.iter("SynsetRelation"):
        type = link.get("relType", "")
        lexicon.add_link(
            id, link.get(TYPE, type) if type == "other" else type, link.get("target", "")
        )


def _finished(lexicon: Lexicon) -> Lexicon:
    """Open Dutch WordNet calls both directions `instance`. The class is the end with a hypernym."""
    classes = {source for source, type, _ in lexicon.links if type == "hypernym"}
    for position, (source, type, target) in enumerate(lexicon.links):
        if type == "instance" and (source in classes) != (target in classes):
            instance, kind = (target, source) if source in classes else (source, target)
            lexicon.links[position] = (instance, "instance_hypernym", kind)
    return lexicon
