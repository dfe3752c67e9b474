"""Compounds: the spelling of those that a parser split, and the split of those that it did not."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from explorer.folding import fold
from explorer.index.strings import has_own_capitals, shared_start
from explorer.language.morphology import Morphology

_SHORTEST_PART = 3
_LONGEST_WORD = 60
_PARTICLE_FREQUENCY = 1000
_CERTAIN = 100
_COMMON = 30


def spell(lemma: str, forms: Iterable[tuple[str, int]], morphology: Morphology) -> str:
    """The dictionary's spelling of "raad_lid", from forms and counts such as ("raadsleden", 2)."""
    *first, head = parts = [part for part in lemma.split("_") if part] or [lemma]
    if "_" not in lemma:
        return lemma
    votes: Counter[str] = Counter()
    for form, count in forms:
        if "_" in form:
            votes[lemma] += count
            continue
        singular = next((word for word in morphology.singulars(form) if word.endswith(head)), form)
        if first and (cut := _head_start(singular, "".join(first), head)):
            start = singular[:cut]
            # An abbreviation is set off (EU-land), unlike a capital digraph (IJsberen).
            joined = lemma.islower() and start.isalpha()
            if joined or form.isupper() or not has_own_capitals(start + head):
                start = start.capitalize() if lemma[0].isupper() else start.lower()
            votes[start + head] += count
    return min(votes, key=lambda word: (-votes[word], word)) if votes else "".join(parts)


def _head_start(form: str, first: str, head: str) -> int:
    """Where the head begins in an inflected form, or 0 if it is not to be found."""
    letters, head = "".join(fold(letter)[:1] or letter for letter in form), fold(head)
    # The first part may have lost a letter or two (zon_dag), or gained a link (kind_arts).
    cuts = range(max(min(len(first), 2), len(first) - 3), len(letters))

    def fit(cut: int) -> tuple[int, int]:
        return shared_start(letters[cut:], head), -abs(len(letters) - cut - len(head) - 1)

    best = max(cuts, key=fit, default=0)
    return best if best and fit(best)[0] else 0


@dataclass(frozen=True)
class Splitter:
    """Finds the head of a compound among the nouns of a corpus.

    `nouns` gives the frequency of a common noun, if it is one. `stems` has the other possible first
    parts (verb stems and adjectives), each with its lemma and frequency.
    """

    nouns: Callable[[str], int | None]
    stems: Mapping[str, tuple[str, int]]
    morphology: Morphology

    def split(self, word: str) -> tuple[str, str] | None:
        """The lemmas of modifier and head: ("raad", "lid") for "raadslid"."""
        if not self.morphology.links or len(word) > _LONGEST_WORD:
            return None
        best, best_score = None, 0.0
        for cut in range(2, len(word) - _SHORTEST_PART + 1):
            if frequency := self.nouns(head := word[cut:]):
                modifier, score = self._weigh(word[:cut], head, frequency)
                if score > best_score:
                    best, best_score = (modifier, head), score
        return best

    def follow(self, word: str, lemma: str) -> tuple[str, str] | None:
        """The parser's own split of `word`, unless its `lemma` has the underscore astray."""
        *first, head = lemma.split("_")
        if not (head and first and all(first) and word.endswith(head) and "_" not in word):
            return None
        start = word.removesuffix(head)
        if len(first) > 1:
            # Of arbeid_markt_beleid, the parser does not say which two parts belong together.
            found = self.split(word)
            return found or (self._modifier(start)[0] or start, head)
        if not self.nouns(head) and (found := self.split(word)):
            return found
        return first[0], head

    def _weigh(self, start: str, head: str, frequency: int) -> tuple[str, float]:
        """The modifier, and a score that is positive if the word may be split here."""
        if not self.morphology.can_be_head(head, start):
            return start, 0
        modifier, modifier_frequency = self._modifier(start)
        if start.endswith("-"):
            return modifier or start[:-1], _CERTAIN + len(head)
        whole = self.nouns(start + head) or 1
        if modifier:
            weights = _weight(head, frequency, whole), _weight(modifier, modifier_frequency, whole)
            return modifier, sum(weights) + len(head) if all(weights) else 0
        # As a last resort, a long and common head needs no known first part: Botlek-gebied.
        likely = len(start) > 3 and len(head) > 5 and frequency >= max(_COMMON, 5 * whole)
        likely = likely and start not in self.morphology.false_modifiers
        return start, len(head) / _LONGEST_WORD if likely else 0

    def _modifier(self, part: str) -> tuple[str, int]:
        """The lemma and frequency of the word that a first part stands for, a noun if it can."""
        best, best_score = ("", 0), 0
        for stem in self.morphology.unlinked(part):
            if stem in self.morphology.particles and stem == part.removesuffix("-"):
                return stem, _PARTICLE_FREQUENCY
            if len(stem) >= _SHORTEST_PART and stem not in self.morphology.false_modifiers:
                noun, other = self.nouns(stem) or 0, self.stems.get(stem, ("", 0))
                if (score := max(10 * noun, other[1])) > best_score:
                    best, best_score = (other if score == other[1] else (stem, noun)), score
        return best


def _weight(part: str, frequency: int, whole: int) -> float:
    """Short strings fit by chance, so they must be common words, and not rare beside the whole."""
    fewest = {3: max(30, whole / 2), 4: max(4, whole / 10)}.get(len(part), whole / 100)
    return math.log1p(frequency) if frequency >= fewest else 0
