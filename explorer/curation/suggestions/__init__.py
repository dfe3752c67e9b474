"""Where a noun belongs in the wordnet, and which nouns and pairs to look at first."""

from explorer.curation.suggestions.candidates import (
    LikelySynonym,
    MissingNoun,
    likely_synonyms,
    missing_nouns,
)
from explorer.curation.suggestions.places import ACTIONS, Suggestion, suggest_places
from explorer.curation.suggestions.reasons import Reason

__all__ = [
    "ACTIONS",
    "LikelySynonym",
    "MissingNoun",
    "Reason",
    "Suggestion",
    "likely_synonyms",
    "missing_nouns",
    "suggest_places",
]
