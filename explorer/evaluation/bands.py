"""Test sets: the wordnet's nouns by corpus frequency, or the user's own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from explorer.errors import ExplorerError
from explorer.progress import Progress

if TYPE_CHECKING:
    from explorer.evaluation.judging import Gold
    from explorer.index.vocabulary import Vocabulary

BAND_SIZE = 1000
FIRST_RANKS = {"HF": 1, "MF": 3001, "LF": 9001}
OWN = "own"
_NAMED_IN_WARNING = 5


@dataclass(frozen=True, eq=False)
class Band:
    """Test nouns. One that the corpus lacks has id -1, and counts against coverage."""

    name: str
    words: Sequence[str]
    ids: np.ndarray

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def label(self) -> str:
        """The name, which says so if the corpus was too small to fill the band."""
        if self.name not in FIRST_RANKS or len(self) == BAND_SIZE:
            return self.name
        return f"{self.name} ({len(self)}/{BAND_SIZE})" if len(self) else f"{self.name} (empty)"

    def within(self, vocabulary: Vocabulary) -> Band:
        """The same nouns, with their ids in another corpus."""
        return replace(self, ids=vocabulary.ids(self.words))


def common_nouns(vocabulary: Vocabulary) -> np.ndarray:
    """Ids, the most frequent first."""
    return np.flatnonzero(~vocabulary.is_name).astype(np.int32)


def frequency_bands(vocabulary: Vocabulary, gold: Gold) -> list[Band]:
    """HF, MF and LF: ranks 1-1,000, 3,001-4,000 and 9,001-10,000 among the wordnet's nouns."""
    nouns = common_nouns(vocabulary)
    ranked = nouns[gold.codes[nouns] >= 0]
    ids = {name: ranked[first - 1 :][:BAND_SIZE] for name, first in FIRST_RANKS.items()}
    return [Band(name, vocabulary.take(ids[name]), ids[name]) for name in ids]


def own_band(texts: Sequence[str], vocabulary: Vocabulary, gold: Gold, progress: Progress) -> Band:
    """The user's words as the wordnet spells them. Those that it lacks cannot be judged."""
    wordnet = gold.wordnet
    found = {
        text: wordnet.find(text) or wordnet.find(vocabulary.find(text) or text) for text in texts
    }
    words = list(dict.fromkeys(word for word in found.values() if word))
    if not words:
        raise ExplorerError("The wordnet has none of the test words, so none can be judged.")
    if lacking := [text for text, word in found.items() if not word]:
        named = ", ".join(lacking[:_NAMED_IN_WARNING]) + ", …" * (len(lacking) > _NAMED_IN_WARNING)
        progress.warn(f"Left out {len(lacking)} of the test words, not in the wordnet: {named}")
    return Band(OWN, words, vocabulary.ids(words))
