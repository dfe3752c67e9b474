"""The records of a WN-LMF source as they stand, with all that our tables do not hold."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field

from lxml import etree

from explorer.errors import InputError
from explorer.progress import Progress
from explorer.wordnet import store
from explorer.wordnet.contents import WN_LMF, Contents
from explorer.wordnet.lexicon import Notes
from explorer.wordnet.readers import documents, lmf
from explorer.wordnet.readers.document import Element

_DUBLIN_CORE_IN_1_0 = b"http://purl.org/dc/elements/1.1/"
_RECORDS = ("LexicalEntry", "Synset", "SyntacticBehaviour")


@dataclass
class Originals:
    """Entries, synsets and frames by id, kept as text: trees take ten times the memory."""

    records: dict[str, dict[str, bytes]] = field(
        default_factory=lambda: {tag: {} for tag in _RECORDS}
    )
    ids: set[str] = field(default_factory=set)
    header: dict[str, str] = field(default_factory=dict)

    def take(self, tag: str, id: str) -> Element | None:
        text = self.records[tag].pop(id, None)
        return None if text is None else etree.fromstring(text)

    def rest(self, tag: str) -> Iterator[Element]:
        return map(etree.fromstring, self.records[tag].values())

    def keep(self, element: Element) -> None:
        text = etree.tostring(element, encoding="utf-8", with_tail=False)
        kept = self.records[element.tag]
        id = element.get("id") or str(len(kept))
        kept[id] = text.replace(_DUBLIN_CORE_IN_1_0, lmf.DUBLIN_CORE.encode())
        self.ids.update(element.xpath("descendant-or-self::*/@id", smart_strings=False))


def read_originals(contents: Contents, progress: Progress) -> Originals:
    """Empty if the wordnet came in another format, or if its files are no longer there."""
    originals, origin = Originals(), contents.origin
    if contents.identity.format != WN_LMF:
        return originals
    for source in origin.paths:
        if store.is_stored(source):
            continue
        try:
            with closing(documents(source, origin.encoding, Notes(), progress)) as found:
                for document in filter(lmf.recognises, found):
                    _keep_own(document.elements(*_RECORDS, parent="Lexicon"), contents, originals)
        except InputError as error:
            progress.warn(str(error))
    return originals


def _keep_own(elements: Iterator[Element], contents: Contents, originals: Originals) -> None:
    own = contents.identity.id, contents.identity.version
    for element in elements:
        lexicon = element.getparent()
        if (lexicon.get("id"), lexicon.get("version")) == own:
            originals.header = originals.header or {
                name.replace(_DUBLIN_CORE_IN_1_0.decode(), lmf.DUBLIN_CORE): value
                for name, value in lexicon.attrib.items()
            }
            originals.keep(element)
