"""The additions as a WN-LMF extension of the wordnet."""

from collections import defaultdict
from collections.abc import Iterator
from typing import IO

import polars as pl
from lxml import etree

from explorer.errors import ExplorerError
from explorer.progress import Progress
from explorer.wordnet.contents import WN_LMF
from explorer.wordnet.ids import lmf_id, prefixed
from explorer.wordnet.model import Wordnet
from explorer.wordnet.readers.document import Element
from explorer.wordnet.writers import lmf
from explorer.wordnet.writers.links import from_both_ends


def write(
    wordnet: Wordnet, file: IO[bytes], about: list[str], extends: str | None, progress: Progress
) -> None:
    contents = wordnet.contents
    base, version = _parsed(extends) if extends else lmf.release(contents)
    published = contents.published or bool(extends)
    attributes = {
        "id": f"{base}-additions",
        "label": f"Additions to {wordnet.name}",
        "version": wordnet.additions.id,
        **lmf.header(contents, about),
    }
    body = _Body(wordnet, base, attributes["id"], published)
    elements = [
        etree.Element("Extends", id=base, version=version),
        *body.entries(),
        *body.synsets(),
    ]
    lmf.write_resource(file, "1.1", "LexiconExtension", attributes, elements)
    if not extends:
        remedy = "" if published else " That is this wordnet's complete lexicon without additions."
        progress.warn(f"wn adds this extension only if it has {base}:{version}.{remedy}")


def _parsed(specifier: str) -> tuple[str, str]:
    id, _, version = specifier.strip().partition(":")
    if not version or lmf_id("", id) != id:
        raise ExplorerError(f"'{specifier}' is not a lexicon's id and version, as omw-nl:2.0 is.")
    return id, version


class _Body:
    """A published lexicon lacks the synsets that it borrows, so the extension declares those.

    They carry their interlingual id, through which they inherit the lender's hypernyms.
    """

    def __init__(self, wordnet: Wordnet, base: str, own: str, published: bool) -> None:
        self._wordnet, self._own, additions = wordnet, own, wordnet.additions
        self._links = from_both_ends(additions.links)
        touched = dict.fromkeys([*(id for _, id in additions.senses), *self._links])
        borrowed = wordnet.contents.synsets.filter(
            pl.col("id").is_in(list(touched)), pl.col("borrowed") & published
        )
        self._declared = {id: (gloss, "", "") for id, gloss in additions.synsets}
        self._declared |= {
            id: ("", ili, label) for id, ili, label in borrowed["id", "ili", "label"].iter_rows()
        }
        self._names = {id: lmf_id(own, id) for id, _ in additions.synsets}
        self._names |= {id: prefixed(own, id) for id in borrowed["id"]}
        self._names |= {id: lmf_id(base, id) for id in touched if id not in self._declared}
        # Only the base's own file tells the ids of its entries, and `wn` refuses a wrong one.
        identity, nouns = wordnet.contents.identity, wordnet.contents.named_senses().filter(pos="n")
        same = wordnet.contents.published and (identity.format, identity.id) == (WN_LMF, base)
        self._entries = dict(nouns["lemma", "entry"].reverse().iter_rows()) if same else {}

    def entries(self) -> Iterator[Element]:
        ids = lmf.Ids(self._own, self._names.values())
        synsets = defaultdict(list)
        for word, id in self._wordnet.additions.senses:
            synsets[word].append(id)
        for word, members in synsets.items():
            if known := self._entries.get(word):
                entry = etree.Element("ExternalLexicalEntry", id=known)
            else:
                entry = lmf.entry(ids.fresh(f"{word}-n"), word, "n")
            for id in members:
                sense = ids.fresh(f"{word}-{id}")
                etree.SubElement(entry, "Sense", id=sense, synset=self._names[id])
            yield entry

    def synsets(self) -> Iterator[Element]:
        for id, name in self._names.items():
            if id in self._declared:
                synset = lmf.synset(name, id, "n", *self._declared[id])
            else:
                synset = etree.Element("ExternalSynset", id=name)
            for type, target in self._links.get(id, ()):
                synset.append(lmf.relation(type, self._names[target]))
            yield synset
