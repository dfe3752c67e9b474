"""What a reader yields: one lexicon's records, with ids not yet resolved."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from explorer.wordnet.contents import Contents, Identity, Note

HYPERNYM_TYPES = ("hypernym", "instance_hypernym")

# The names of EuroWordNet, Cornetto, Open Dutch WordNet and VisDic that WN-LMF spells otherwise.
_LMF_TYPES = {
    "has_hyperonym": "hypernym",
    "has_hypernym": "hypernym",
    "hyperonym": "hypernym",
    "has_hyponym": "hyponym",
    "belongs_to_class": "instance_hypernym",
    "has_instance": "instance_hyponym",
    "has_holonym": "holonym",
    "has_meronym": "meronym",
    "has_holo_madeof": "holo_substance",
    "has_mero_madeof": "mero_substance",
    "has_subevent": "subevent",
    "near_antonym": "antonym",
    "near_synonym": "similar",
    "similar_to": "similar",
    "also_see": "also",
    "category_domain": "domain_topic",
    "co_hyponym": "co-hyponym",
    **{
        f"has_{side}_{kind}": f"{side}_{kind}"
        for side in ("holo", "mero")
        for kind in ("part", "member", "portion", "location")
    },
    **{f"role_{role}": role for role in ("agent", "patient", "instrument", "location", "result")},
}
_DOWNWARD = {"hyponym": "hypernym", "instance_hyponym": "instance_hypernym"}
_PARTS_OF_SPEECH = {"adverb": "r", "b": "r", "s": "a", "pn": "n", "other": "x"}
_POS_IN_ID = re.compile(r"-([nvarsb])$|^[a-z]_([nvar])-")
UNWRITABLE = re.compile(r"[\x00-\x08\x0e-\x1b\ud800-\udfff\ufeff\ufffe\uffff]")


def part_of_speech(name: str | None, identifier: str = "") -> str:
    """WN-LMF's letter for `NOUN_MASCULINE`, `verb` or `b`, or else the one in an id, or ''."""
    if name := (name or "").strip().lower():
        return _PARTS_OF_SPEECH.get(name, name[0])
    found = _POS_IN_ID.search(identifier)
    return part_of_speech(found[1] or found[2]) if found else ""


def tidy(text: str | None) -> str:
    """Single spaces, composed accents, and nothing that XML cannot hold."""
    if not text:
        return ""
    if not text.isprintable():
        text = UNWRITABLE.sub("", text)
    return unicodedata.normalize("NFC", " ".join(text.split()))


@dataclass
class Notes:
    """Counts what dangles or is ignored, and keeps the first example of each kind."""

    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)

    def add(self, what: str, example: str, count: int = 1) -> None:
        if count:
            self.counts[what] += count
            self.examples.setdefault(what, example[:200])

    def listed(self) -> tuple[Note, ...]:
        return tuple(Note(what, count, self.examples[what]) for what, count in self.counts.items())


@dataclass
class Lexicon:
    """`aliases` maps the other names by which records refer to a synset to its id.

    Some formats keep part of a sense elsewhere. `unit_senses` name their word by the id of a
    Cornetto unit or an LMF entry, which `units` spells; `ranks` has WNDB's sense numbers;
    `sense_glosses` has the definitions that Open Dutch WordNet gives a synset's senses.
    `stored` is the stored wordnet that the records were taken from, if they were.
    """

    file: str
    identity: Identity
    extends: str = ""
    requires: list[str] = field(default_factory=list)
    synsets: list[tuple[str, str, str, str, str]] = field(default_factory=list)
    senses: list[tuple[str, str, str, int | None, str | None]] = field(default_factory=list)
    links: list[tuple[str, str, str]] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)
    unit_senses: list[tuple[str, str]] = field(default_factory=list)
    sense_glosses: dict[str, str] = field(default_factory=dict)
    ranks: list[tuple[str, str, int, bool]] = field(default_factory=list)
    stored: Contents | None = None

    def add_synset(
        self, id: str, pos: str, gloss: str | None = "", *, ili: str = "", label: str = ""
    ) -> None:
        self.synsets.append((id, pos, tidy(gloss), ili, label))

    def add_sense(
        self, lemma: str, synset: str, pos: str, number: str | None = None, entry: str | None = None
    ) -> None:
        """A `number` that is not one is dropped: the sense then keeps its place in the file."""
        rank = int(number) if number and number.isdecimal() and len(number) < 9 else None
        self.senses.append((tidy(lemma), synset, pos, rank, entry))

    def add_link(self, source: str, type: str, target: str) -> None:
        type = type.lower()
        type = _LMF_TYPES.get(type, type)
        if type in _DOWNWARD:
            source, type, target = target, _DOWNWARD[type], source
        self.links.append((source, type, target))

    @property
    def has_hierarchy(self) -> bool:
        return any(type in HYPERNYM_TYPES for _, type, _ in self.links)
