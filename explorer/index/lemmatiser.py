"""Which word a form belongs to, by the rules of the language, a word list and the corpus."""

import math
from collections.abc import Sequence
from functools import lru_cache

import polars as pl

from explorer.index.strings import has_own_capitals, in_case_of
from explorer.language import language_of
from explorer.language.morphology import Morphology

# Bullets and quotes that a tokeniser left on the word after them.
STRAY_MARKS = '•·▪■●◦►*–—-"“”„«‹'
_SHORTEST_HEAD = 4
_LONGEST_FORM = 60
# Tags of a form that was seen less often than this may all be wrong.
_RELIABLE = 5
_COMMON = 25
_REMEMBERED = 1 << 16


class Lemmatiser:
    """For one word class. `seen` counts each lower-case `form`: as a `base` form of this class,
    as an `inflected` one, and in `total` over all classes.
    """

    def __init__(self, seen: pl.DataFrame, word_class: str, morphology: Morphology) -> None:
        self._class, self._morphology = word_class, morphology
        self._dictionary, self._language = morphology.dictionary, language_of(morphology.code)
        remembered = lru_cache(_REMEMBERED)
        self._listed = remembered(lambda form: self._dictionary.get(form, "").lower())
        self._bases = remembered(lambda form: morphology.bases(form, word_class))
        self._of_head = remembered(self._as_head)
        base, inflected = pl.col("base"), pl.col("inflected")
        self._base = dict(seen.filter(base > 0).select("form", base).iter_rows())
        self._inflected = dict(seen.filter(inflected > 0).select("form", inflected).iter_rows())
        established = (base >= _RELIABLE) & (20 * base >= pl.col("total"))
        self._established = {
            word for word in seen.filter(established)["form"] if self._listed(word) == word
        }

    def is_form(self, lemma: str) -> bool:
        return lemma.lower() in self._base or lemma.lower() in self._inflected

    def elect(self, lemma: str, forms: Sequence[str], counts: Sequence[int]) -> str:
        """The word that a lemma's forms, the most frequent first, clearly belong to."""
        lemma = lemma.lstrip(STRAY_MARKS) or lemma
        established = lemma in self._established
        if lemma in self._morphology.fossils or (established and self._class != "verb"):
            return lemma
        # The tokens that were right lose by a repair, so they weigh more.
        margin, total = 10 if established else 2, sum(counts)
        votes = {lemma: 0}
        for form, count in zip(forms, counts, strict=True):
            form = form.lstrip(STRAY_MARKS)
            word = self._vote(lemma.lower(), form.lower())
            if word == lemma.lower():
                word = lemma
            elif has_own_capitals(form):
                word = in_case_of(form, word)
            votes[word] = votes.get(word, 0) + count
            if (margin + 1) * votes[lemma] >= total:
                return lemma
        winner = max(votes, key=votes.__getitem__)
        return winner if votes[winner] > margin * votes[lemma] else lemma

    def singular_of(self, noun: str) -> str | None:
        """The singular of a plural that the tagger takes for one, as it does "laboratoria"."""
        listed, seen = self._listed(noun), self._base.get(noun, 0) + self._inflected.get(noun, 0)
        if listed == noun or noun in self._morphology.fossils or not (listed or seen >= _RELIABLE):
            return None
        bases = [base for base in self._bases(noun) if self._base.get(base, 0) >= _RELIABLE]
        if not (
            bases := [b for b in bases if b == listed or (not listed and len(b) > _SHORTEST_HEAD)]
        ):
            return None
        # A noun with a plural of its own is a singular: reden has redenen, and is not of rede.
        plurals = [noun + ending for ending, base in self._morphology.plural_endings if not base]
        own = sum(self._inflected.get(plural, 0) for plural in plurals)
        is_singular = 30 * own > seen or noun in map(self._listed, plurals)
        return None if is_singular else bases[0]

    def _vote(self, lemma: str, form: str) -> str:
        if len(form) > _LONGEST_FORM or self._listed(form) == lemma != form:
            return lemma
        if self._class == "verb" and (particle := self._detached(lemma, form)):
            verb = self._vote(lemma.removeprefix(particle).removeprefix("-"), form)
            return lemma if lemma.endswith(verb) else self._language.join_particle(particle, verb)
        if self._class == "noun" and (small := self._morphology.diminutive(form)):
            is_word = lemma in self._base or self._listed(lemma) == lemma
            return lemma if is_word and lemma != form else small
        word = self._likeliest(form, lemma)
        if self._listed(form):
            return word or self._unsupported(form, lemma)
        if word is None or (word == form and self._base.get(form, 0) < _RELIABLE):
            return self._by_head(form) or self._unsupported(form, lemma)
        return word

    def _likeliest(self, form: str, lemma: str = "") -> str | None:
        """The best of the candidates that the corpus or the word list knows as a lemma."""
        bases, listed = self._bases(form), self._listed(form)
        as_base, as_inflected = self._base.get(form, 0), self._inflected.get(form, 0)
        basic = (as_base - as_inflected) / (as_base + as_inflected or 1)
        candidates = dict.fromkeys([*bases, form, lemma])
        if self._class == "verb" and (self._listed(listed) == listed or listed in self._base):
            candidates[listed] = None  # Only the word list knows the strong verbs.
        best, best_score = None, -math.inf
        for word in candidates:
            own, frequency = self._listed(word), self._as_lemma(word)
            if not (own or frequency) or not self._morphology.can_be_lemma(word, self._class):
                continue
            agreed, parsed = self._list_agrees(form, word), word == lemma != form
            attested = frequency > 0 and (parsed or self._more_than_stray(word, form, frequency))
            if not (attested or agreed or (own == word and not listed)):
                continue
            # A form fits itself as far as it is tagged as a base, and its bases if it is not.
            if word == form:
                fit = 4 * basic
            elif word in bases:
                fit = (1 if basic <= 0 else -3) - 0.1 * bases.index(word)
            else:
                fit = 0 if agreed else -3
            known = math.log1p(frequency) * (0.9 if word in bases else 0.7) + 1.5 * (own == word)
            if (score := fit + known + 3 * agreed + 2 * parsed) > best_score:
                best, best_score = word, score
        return best

    def _list_agrees(self, form: str, word: str) -> bool:
        if (listed := self._listed(form)) == word:
            return True
        # The word list files some masculine nouns under the feminine: genoot under genote.
        filed_alike = self._listed(word) == listed and form not in (word, listed)
        return self._class == "noun" and filed_alike and len(listed) >= len(word)

    def _more_than_stray(self, word: str, form: str, frequency: int) -> bool:
        """A few wrong tags do not make a lemma, least of all of what the list has as a form."""
        inflected = self._inflected.get(form, 0)
        if self._listed(word) not in ("", word) and frequency < min(_RELIABLE, inflected / 5):
            return False
        return (10 if self._listed(form) == form else 100) * frequency > inflected

    def _as_lemma(self, word: str) -> int:
        """How often the word stands as a base form, unless those look like errors of tagging."""
        base, inflected = self._base.get(word, 0), self._inflected.get(word, 0)
        return base if (10 if self._class == "verb" else 3) * base > inflected else 0

    def _by_head(self, form: str) -> str | None:
        """A compound inflects as its last part does: ploeggenoten like genoten."""
        for cut in range(2, len(form) - _SHORTEST_HEAD + 1):
            if word := self._of_head(form[cut:]):
                whole = form[:cut] + word
                # An ending that the whole cannot have shows that this is not its head.
                if self._class == "verb" or whole == form or whole in self._bases(form):
                    return whole
        return None

    def _as_head(self, form: str) -> str | None:
        seen = self._base.get(form, 0) + self._inflected.get(form, 0)
        known = seen >= _RELIABLE or (len(form) > _SHORTEST_HEAD and self._listed(form))
        word = self._likeliest(form) if known else None
        # The word list is mostly nouns and verbs, so it alone does not make an adjective.
        return word if self._class != "adjective" or self._as_lemma(word or "") else None

    def _unsupported(self, form: str, lemma: str) -> str:
        """With no evidence either way, a lemma stays if the rules allow it."""
        if lemma in self._bases(form):
            # So common a noun would show its singular if it had one: diabetes is no plural.
            only_plural = self._class == "noun" and self._inflected.get(form, 0) >= _COMMON
            return form if only_plural and not self._listed(lemma) else lemma
        return form if self._as_lemma(form) and self._class != "verb" else lemma

    def _detached(self, lemma: str, form: str) -> str | None:
        """The particle that the lemma has and the form lacks: "aan" of "aantreffen" for "trof"."""
        for length in range(min(len(lemma) - 2, 10), 1, -1):
            particle, verb = lemma[:length], lemma[length:].removeprefix("-")
            loose = particle in self._language.prefixes and not form.startswith(particle)
            if loose and verb[:1] in form[:3]:
                return particle
        return None
