"""VisDic and DEBVisDic XML, with or without a root element."""

from collections.abc import Iterator

from explorer.wordnet.contents import Identity
from explorer.wordnet.lexicon import Lexicon, part_of_speech, tidy
from explorer.wordnet.readers.document import Document, Element


def recognises(document: Document) -> bool:
    return bool(document.root) and "<SYNSET" in document.head


def read(document: Document) -> Iterator[Lexicon]:
    lexicon = Lexicon(document.name, Identity(name=document.title, format="VisDic"))
    for synset in document.elements("SYNSET"):
        id = tidy(synset.findtext("ID"))
        if not id:
            document.skip("synsets without an id", synset.sourceline)
            continue
        pos = part_of_speech(synset.findtext("POS"), id)
        lexicon.add_synset(id, pos, synset.findtext("DEF"))
        for literal in synset.iterfind("SYNONYM/LITERAL"):
            number = literal.get("sense") or tidy(literal.findtext("SENSE"))
            lexicon.add_sense(_own_text(literal), id, pos, number)
        for link in synset.iterchildren("ILR", "SR"):
            lexicon.add_link(id, link.get("type") or tidy(link.findtext("TYPE")), _own_text(link))
    yield lexicon


def _own_text(element: Element) -> str:
    """The text around the children: dialects put it before or after them."""
    return tidy("".join(filter(None, [element.text, *(child.tail for child in element)])))
