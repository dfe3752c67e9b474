"""Synset ids across formats."""

import re

from explorer.wordnet.contents import Identity

# Only ids that are known to hold a WordNet 3.0 offset: other versions number differently.
OFFSET_IN_ID = r"(?i)^(?:omw-[a-z]+-|eng-?30-)?(\d{8}-[nvar])$"

# The letters are those of the Latin, Greek and Cyrillic alphabets that every XML version allows.
_NAME_CHARACTERS = "A-Za-z0-9_.\\-À-ÖØ-öø-ıΑ-ΡΣ-Ωα-ωА-я"
_XML_NAME = re.compile(f"[A-Za-z_][{_NAME_CHARACTERS}]*")
_NOT_IN_NAME = re.compile(f"[^{_NAME_CHARACTERS}]")


def xml_name(text: str) -> str:
    """`text` with each character that an XML name cannot hold spelled as its code."""
    return _NOT_IN_NAME.sub(lambda found: f"_{ord(found[0]):x}_", text)


def prefixed(lexicon: str, name: str) -> str:
    return f"{lexicon}-{xml_name(name)}"


def lmf_id(lexicon: str, synset: str) -> str:
    """A synset's id in WN-LMF, where `02084071-n` has to become `omw-nl-02084071-n`."""
    return synset if _XML_NAME.fullmatch(synset) else prefixed(lexicon, synset)


def lexicon_id(identity: Identity) -> str:
    """The lexicon's own id, or one for a format that has none."""
    return lmf_id("wordnet", identity.id or "wordnet")


def sense_key(pos: str, lemma: str, number: int | str | None) -> str:
    """How EuroWordNet records name the target of a link."""
    return f"{lemma}:{pos}:{number}"
