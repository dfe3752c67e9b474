"""What a part-of-speech tag says, be it UD's, CGN's, Penn's or Alpino's own."""

import re
from enum import IntFlag, auto
from functools import lru_cache


class Is(IntFlag):
    """A word's class, and what the tags tell of its form."""

    NOUN = auto()
    NAME = auto()
    VERB = auto()
    ADJECTIVE = auto()
    PRONOUN = auto()
    PREPOSITION = auto()
    CONJUNCTION = auto()
    PUNCTUATION = auto()
    OTHER = auto()

    SINGULAR = auto()
    PLURAL = auto()
    DIMINUTIVE = auto()
    FINITE = auto()
    INFINITIVE = auto()
    PARTICIPLE = auto()
    PROGRESSIVE = auto()
    INFLECTED = auto()
    UNINFLECTED = auto()
    DEMONSTRATIVE = auto()
    RELATIVE = auto()
    # The tag set has one class for nouns, names and pronouns.
    VAGUE = auto()
    ORDINAL = auto()
    STEM = auto()  # a verb whose lemma is not its infinitive

    HEADWORD = NOUN | NAME
    CONTENT = HEADWORD | VERB | ADJECTIVE
    CLASS = CONTENT | PRONOUN | PREPOSITION | CONJUNCTION | PUNCTUATION | OTHER


def _table(names: dict[Is, str]) -> dict[str, Is]:
    return {name: value for value, listed in names.items() for name in listed.split()}


_UD = _table(
    {
        Is.NOUN: "NOUN",
        Is.NAME: "PROPN",
        Is.VERB: "VERB AUX",
        Is.ADJECTIVE: "ADJ",
        Is.PRONOUN: "PRON DET",
        Is.PREPOSITION: "ADP",
        Is.CONJUNCTION: "CCONJ CONJ",
        Is.PUNCTUATION: "PUNCT SPACE",
        Is.OTHER: "ADV NUM SCONJ PART INTJ SYM X",
    }
)
_CGN_AND_PENN = _table(
    {
        Is.NOUN: "N NN NNS",
        Is.NAME: "NNP NNPS",
        Is.VERB: "WW V VB VBD VBG VBN VBP VBZ MD",
        Is.ADJECTIVE: "ADJ JJ JJR JJS",
        Is.PRONOUN: "VNW LID PRP WP WDT DT",
        Is.PREPOSITION: "VZ IN",
        Is.CONJUNCTION: "CC",
        Is.PUNCTUATION: "LET",
        Is.OTHER: "BW TW VG SPEC TSW",
    }
)
_CGN_SUBCLASSES = _table(
    {Is.NAME: "eigen deeleigen", Is.ADJECTIVE: "rang", Is.CONJUNCTION: "neven"}
)
_ALPINO = _table(
    {
        Is.NOUN | Is.VAGUE: "noun",
        Is.NAME: "name",
        Is.VERB: "verb",
        Is.ADJECTIVE: "adj",
        Is.PRONOUN: "pron det",
        Is.PREPOSITION: "prep",
        Is.CONJUNCTION: "vg",
        Is.PUNCTUATION: "punct",
    }
)
_FORMS = _table(
    {
        Is.SINGULAR: "Number=Sing ev sg NN NNP",
        Is.PLURAL: "Number=Plur mv pl NNS NNPS",
        Is.DIMINUTIVE: "Degree=Dim dim",
        Is.FINITE: "VerbForm=Fin pv VBD VBP VBZ",
        Is.INFINITIVE: "VerbForm=Inf inf VB",
        Is.PARTICIPLE: "VerbForm=Part vd psp VBN",
        Is.PROGRESSIVE: "VerbForm=Ger Aspect=Prog od VBG",
        Is.INFLECTED: "Degree=Cmp Degree=Sup Case=Gen gen met-e met-s mv-n comp sup JJR JJS",
        Is.UNINFLECTED: "zonder JJ",
        Is.DEMONSTRATIVE: "PronType=Dem aanw",
        Is.RELATIVE: "PronType=Rel betr",
        Is.STEM: "stem",
        Is.ORDINAL: "NumType=Ord rang",
    }
)


@lru_cache(maxsize=1 << 14)
def describe(tag: str) -> int:
    """`tag` is a coarse tag, a fine tag and features between tabs; any may be empty or "_"."""
    coarse, fine, *_ = (*(part.strip() for part in tag.split("\t")), "")
    atoms = re.findall(r"[\w=-]+", tag)
    found = _UD.get(coarse) or _by_fine_tag(fine) or _by_fine_tag(coarse)
    found = found or _ALPINO.get(coarse, Is.OTHER)
    if found & Is.HEADWORD and "VNW" in atoms:
        found = Is.PRONOUN
    for atom in atoms:
        found |= _FORMS.get(atom, 0)
    return int(found)


def _by_fine_tag(tag: str) -> Is | None:
    main, *features = re.split(r"[(,|)]", tag)
    found = _CGN_AND_PENN.get(main.upper())
    return (found and features and _CGN_SUBCLASSES.get(features[0])) or found
