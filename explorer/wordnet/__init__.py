"""Wordnets: files in and out, the noun taxonomy, and what one word is to another."""

from explorer.wordnet.additions import Additions, NewLink, NewSense, NewSynset
from explorer.wordnet.entries import Synset
from explorer.wordnet.exchange import EXPORT_FORMATS, export_additions, read_additions
from explorer.wordnet.lexicon import tidy
from explorer.wordnet.model import Justification, Wordnet
from explorer.wordnet.opening import open_wordnet, save_wordnet
from explorer.wordnet.relations import BITS, LINKED, NONE, UNKNOWN, closest

__all__ = [
    "BITS",
    "EXPORT_FORMATS",
    "LINKED",
    "NONE",
    "UNKNOWN",
    "Additions",
    "Justification",
    "NewLink",
    "NewSense",
    "NewSynset",
    "Synset",
    "Wordnet",
    "closest",
    "export_additions",
    "open_wordnet",
    "read_additions",
    "save_wordnet",
    "tidy",
]
