"""The wordnet and the additions as one WN-LMF lexicon that needs no other."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import IO

import polars as pl
from lxml import etree

from explorer.errors import Unsupported
from explorer.progress import Progress
from explorer.wordnet.contents import OMW_TAB, WN_LMF
from explorer.wordnet.ids import lmf_id
from explorer.wordnet.model import Wordnet
from explorer.wordnet.readers.document import Element
from explorer.wordnet.readers.lmf import TYPE
from explorer.wordnet.writers import lmf
from explorer.wordnet.writers.links import from_both_ends
from explorer.wordnet.writers.originals import Originals, read_originals

_SYNSETS_PER_STEP = 5_000


def write(wordnet: Wordnet, file: IO[bytes], about: list[str], progress: Progress) -> None:
    """Records of a WN-LMF source are copied whole; all else is written from our tables."""
    contents = wordnet.contents
    if contents.senses.is_empty() and not wordnet.additions.senses:
        raise Unsupported(f"{wordnet.name} has no words, and a WN-LMF lexicon needs at least one.")
    originals = read_originals(contents, progress)
    if not originals.header and contents.identity.format not in (OMW_TAB, ""):
        progress.warn(
            "The lexicon has every word, synset and link between synsets, and each synset's first "
            "definition. Other details stay behind, unless the wordnet is opened from WN-LMF files."
        )
    id, version = lmf.release(contents)
    # Under the same version, `wn` would take it for the base, and add nothing.
    version += f"+{wordnet.additions.id}" if wordnet.additions else ""
    own = {"id": id, "label": wordnet.name, "version": version, **lmf.header(contents, about)}
    body = _Body(wordnet, id, originals)
    elements = chain(body.entries(), body.synsets(progress), originals.rest("SyntacticBehaviour"))
    schema = "1.4" if originals.header else "1.1"
    lmf.write_resource(file, schema, "Lexicon", originals.header | own, elements)


class _Body:
    def __init__(self, wordnet: Wordnet, lexicon: str, originals: Originals) -> None:
        self._contents, self._additions = wordnet.contents, wordnet.additions
        self._originals = originals
        self._synsets = [
            *self._contents.synsets["id", "pos", "gloss", "ili", "label"].iter_rows(),
            *((id, "n", gloss, "", "") for id, gloss in self._additions.synsets),
        ]
        self._names = {id: lmf_id(lexicon, id) for id, *_ in self._synsets}
        entries = self._contents.senses["entry"].drop_nulls()
        self._ids = lmf.Ids(lexicon, chain(self._names.values(), originals.ids, entries))
        # The senses that were made here, and not copied, for each synset.
        self._members: dict[str, list[str]] = defaultdict(list)

    def entries(self) -> Iterator[Element]:
        for (lemma, pos, id), synsets in self._senses().items():
            entry = self._originals.take("LexicalEntry", id)
            if entry is None:
                entry = lmf.entry(id or self._ids.fresh(f"{lemma}-{pos}"), lemma, pos)
            present = {sense.get("synset") for sense in entry.iterchildren("Sense")}
            for synset in synsets:
                if self._names[synset] not in present:
                    sense = self._ids.fresh(f"{lemma}-{synset}")
                    self._members[synset].append(sense)
                    made = etree.Element("Sense", id=sense, synset=self._names[synset])
                    _insert(entry, made, before="SyntacticBehaviour")
            yield entry
        yield from self._originals.rest("LexicalEntry")

    def synsets(self, progress: Progress) -> Iterator[Element]:
        stated = self._contents.named_links().iter_rows()
        links = from_both_ends(chain(stated, self._additions.links))
        names = set(self._names.values())
        progress.stage("Writing the lexicon", len(self._synsets))
        for done, (id, *details) in enumerate(self._synsets, 1):
            synset = self._originals.take("Synset", self._names[id])
            missing = [(type, self._names[target]) for type, target in links.get(id, ())]
            if synset is None:
                synset = lmf.synset(self._names[id], id, *details)
                synset.extend(lmf.relation(*link) for link in missing)
            else:
                _complete(synset, missing, self._members.get(id, []), names)
            yield synset
            if done % _SYNSETS_PER_STEP == 0:
                progress.advance(_SYNSETS_PER_STEP)

    def _senses(self) -> dict[tuple[str, str, str], list[str]]:
        """The synsets, in order of sense, for each lemma, part of speech and known entry id."""
        contents = self._contents
        entry = pl.col("entry") if contents.identity.format == WN_LMF else pl.lit(None, pl.String)
        senses = contents.named_senses().sort("lemma", "pos", "number", "synset")
        senses = senses.select("lemma", "pos", entry.fill_null("").alias("entry"), "id")
        grouped: dict[tuple[str, str, str], list[str]] = defaultdict(list)
        nouns: dict[str, str] = {}
        for lemma, pos, entry_id, synset in senses.iter_rows():
            grouped[lemma, pos, entry_id].append(synset)
            if pos == "n":
                nouns.setdefault(lemma, entry_id)
        for lemma, synset in self._additions.senses:
            grouped[lemma, "n", nouns.get(lemma, "")].append(synset)
        return grouped


def _complete(
    synset: Element, links: list[tuple[str, str]], members: list[str], synsets: set[str]
) -> None:
    """Give a copied synset the links and members that it lacks, and drop links that dangle."""
    for stated in synset.findall("SynsetRelation"):
        if stated.get("target") not in synsets:
            synset.remove(stated)
    present = {
        (link.get(attribute, "").lower(), link.get("target"))
        for link in synset.iterchildren("SynsetRelation")
        for attribute in ("relType", TYPE)
    }
    for link in links:
        if link not in present:
            _insert(synset, lmf.relation(*link), before="Example")
    if members and synset.get("members"):
        synset.set("members", " ".join([synset.get("members"), *members]))


def _insert(parent: Element, child: Element, *, before: str) -> None:
    following = parent.find(before)
    if following is None:
        parent.append(child)
    else:
        following.addprevious(child)
