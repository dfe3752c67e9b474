"""The headwords of an index, and the ways from what a user types to one of them."""

import math
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np
lazy from rapidfuzz import process
lazy from rapidfuzz.distance import OSA

from explorer.errors import UnknownWord
from explorer.folding import fold
from explorer.index.bundle import Bundle
from explorer.index.compounds import Splitter
from explorer.index.strings import Strings
from explorer.language.morphology import Morphology

# A word seen once is too often a typing error to be trusted as a part of a compound.
FEWEST_FOR_A_PART = 2
# Nobody means a word rarer than the first so many.
_SUGGESTED_FROM = 200_000
# One binary search costs about as much as hashing so many words.
_WORDS_PER_SEARCH = 300


class Merge(NamedTuple):
    """The parser's `lemma` was counted as `word`, `count` times."""

    lemma: str
    word: str
    word_class: str
    count: int  # type: ignore[assignment]
    reason: str


class Vocabulary:
    """Ids run by falling frequency, ties alphabetically. The arrays are read-only."""

    def __init__(self, bundle: Bundle, morphology: Morphology, lease: object) -> None:
        self._bundle, self._morphology, self._lease = bundle, morphology, lease
        self.words = Strings(bundle, "words")
        self._forms = Strings(bundle, "forms")
        self._searches = 0

    def __len__(self) -> int:
        return len(self.words)

    @property
    def frequencies(self) -> np.ndarray:
        return self._bundle["frequencies"]

    @property
    def is_name(self) -> np.ndarray:
        return self._bundle["is_name"]

    @property
    def alphabetical(self) -> np.ndarray:
        """All ids, in the alphabetical order of their words."""
        return self._bundle["alphabetical"]

    @property
    def heads(self) -> np.ndarray:
        """For each word the id of its head, or -1 if it is no compound or the head no headword."""
        return self._bundle["heads"]

    @property
    def modifiers(self) -> np.ndarray:
        """For each word a code that compounds with the same first part share, or -1."""
        return self._bundle["modifiers"]

    @cached_property
    def modifier_names(self) -> Strings:
        """The first parts of compounds, by their code."""
        return Strings(self._bundle, "modifier_names")

    def id(self, word: str) -> int | None:
        """The id of exactly this word."""
        # The first window must not wait for a hash table, and a long job not go without one.
        self._searches += 1
        if self._searches * _WORDS_PER_SEARCH > len(self):
            return self._ids.get(word)
        return next((at for at in self._spelled_like(fold(word)) if self.words[at] == word), None)

    def ids(self, words: Iterable[str]) -> np.ndarray:
        """The ids of many words, with -1 for those that are absent."""
        return np.array([-1 if (at := self.id(word)) is None else at for word in words], np.int32)

    def take(self, ids: Iterable[int]) -> list[str]:
        return self.words.take(ids)

    def find(self, text: str) -> str | None:
        """The headword that `text` stands for: "Patienten" leads to "patiënt".

        A headword leads to itself. Otherwise case, accents, plurals and merged lemmas are
        forgiven, and the most frequent word wins.
        """
        text = _tidy(text)
        if self.id(text) is not None:
            return text
        bare = text.strip("\"“”„'‘’«».,;:!?()[] ")
        if bare != text and self.id(bare) is not None:
            return bare
        key = fold(bare or text)
        for ids in self._readings(key):
            if ids:
                # "cafés" is nearer to "café" than to "cafe", however frequent that is.
                return self.words[min(ids, key=lambda at: (not self._agrees(at, bare), at))]
        return None

    def look_up(self, text: str) -> str:
        """As `find`, but a miss raises `UnknownWord`, with the words that may have been meant."""
        if (word := self.find(text)) is not None:
            return word
        similar = self.similar(text, 3)
        hint = f" Did you mean {', '.join(similar)}?" if similar else ""
        raise UnknownWord(f"The index has no noun '{text}'.{hint}")

    def similar(self, text: str, n: int = 5) -> list[str]:
        """Headwords a typing error or two away, the likeliest first."""
        key = fold(_tidy(text))
        slips = min(len(key) // 3, 2 + len(key) // 12)
        matches = process.extract(
            key, self._folded, scorer=OSA.distance, score_cutoff=slips, limit=None
        )
        # One slip more is believed of a word that is some fifty times as frequent.
        ranked = sorted(
            (4 * distance - math.log1p(self.frequencies[at]), at) for _, distance, at in matches
        )
        return [word for word in self.take(at for _, at in ranked[: n + 1]) if word != text][:n]

    def complete(self, prefix: str, n: int = 10) -> list[str]:
        """The most frequent headwords that begin with `prefix`, after the word itself."""
        key = fold(_tidy(prefix))
        ids = self.alphabetical[self.words.matching(key, self.alphabetical.data, prefix=True)]
        frequent = np.sort(np.partition(ids, n)[:n] if len(ids) > n else ids).tolist()
        return self.take(dict.fromkeys(sorted(self._spelled_like(key))[:1] + frequent))[:n]

    def split(self, text: str) -> tuple[str, str] | None:
        """The modifier and head of a compound, also of one that the corpus lacks."""
        if (at := self.id(text)) is None:
            return self._splitter.split(text)
        if not (length := self._bundle["head_lengths"][at]):
            return None
        return self.modifier_names[self.modifiers[at]], text[-length:]

    def merges(self, word: str | None = None) -> list[Merge]:
        """The lemmas that were repaired to `word`, or to any word; the most frequent first.

        Verbs and adjectives are among them, though they are no headwords.
        """
        lemmas, words, classes, reasons = (
            Strings(self._bundle, f"merges.{name}") for name in ("lemma", "word", "class", "reason")
        )
        rows = slice(None)
        if word is not None:
            rows = slice(bisect_left(words, word), bisect_right(words, word))
        counts = self._bundle["merges.count"][rows].tolist()
        merges = map(
            Merge, lemmas[rows], words[rows], classes[rows], counts, reasons[rows], strict=True
        )
        return sorted(merges, key=lambda merge: -merge.count)

    def per_source(self, word_id: int) -> dict[int, int]:
        """The word's frequency in each source that has it, by the number of the source."""
        start, stop = self._bundle.read("sources.indptr", word_id, word_id + 2)
        sources, counts = (
            self._bundle.read(f"sources.{a}", start, stop) for a in ("indices", "data")
        )
        return dict(zip(sources.tolist(), counts.tolist(), strict=True))

    def _spelled_like(self, key: str) -> list[int]:
        return self.alphabetical[self.words.matching(key, self.alphabetical.data)].tolist()

    def _readings(self, key: str) -> Iterator[list[int]]:
        """The ids that a folded text may stand for: first on the corpus's word, then by rule."""
        forms = self._forms.matching(key, range(len(self._forms)))
        yield self._spelled_like(key) + self._bundle["forms.word"][forms].tolist()
        yield [at for word in self._morphology.singulars(key) for at in self._spelled_like(word)]
        joined = {key.replace(" ", ""), key.replace(" ", "-"), key.replace("-", "")} - {key}
        yield [at for word in joined for at in self._spelled_like(word)]

    def _agrees(self, word_id: int, text: str) -> bool:
        """Whether the word has every accent that the user took the trouble to type."""
        word = self.words[word_id].lower()
        return all(letter.isascii() or letter in word for letter in text.lower()[: len(word)])

    def _noun_frequency(self, word: str) -> int | None:
        at = self.id(word)
        if at is None or self.is_name[at] or self.frequencies[at] < FEWEST_FOR_A_PART:
            return None
        return int(self.frequencies[at])

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {word: at for at, word in enumerate(self.words)}

    @cached_property
    def _folded(self) -> list[str]:
        return [fold(word) for word in islice(self.words, _SUGGESTED_FROM)]

    @cached_property
    def _splitter(self) -> Splitter:
        lemmas = Strings(self._bundle, "stems.lemma")
        found = zip(lemmas, self._bundle["stems.frequency"].tolist(), strict=True)
        stems = dict(zip(Strings(self._bundle, "stems"), found, strict=True))
        return Splitter(self._noun_frequency, stems, self._morphology)


def _tidy(text: str) -> str:
    """Without what copying from a page brings along: odd spaces, soft hyphens, loose accents."""
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFC", " ".join(visible.split()))
