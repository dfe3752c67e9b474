"""What to look at first: frequent nouns that the wordnet lacks, and synonyms that it misses."""

import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from explorer.errors import Unsupported
from explorer.folding import fold
from explorer.index import Index
from explorer.language.morphology import Morphology, morphology_of
from explorer.memo import Memo
from explorer.progress import Progress
from explorer.similarity.model import Model
from explorer.similarity.settings import COMBINED
from explorer.thesaurus import Thesaurus
from explorer.wordnet import LINKED, NONE, UNKNOWN
from explorer.wordnet.relations import SYNONYM
lazy from explorer.evaluation.cache import cached

# Letters, perhaps in several parts: no lone letter, number or abbreviation with full stops.
_WORD = re.compile(r"[^\W\d_]{2,}|\w+(?:[-' ]\w+)*[-' ][^\W\d_]{2,}")
_PAIRED_WORDS, _PAIRS_A_WORD, _WORDS_AT_ONCE = 5_000, 3, 1_000
_pairs, _doubts = Memo(2), Memo(2)


class MissingNoun(NamedTuple):
    word: str
    frequency: int


class LikelySynonym(NamedTuple):
    word: str
    other: str
    probability: float


def missing_nouns(
    thesaurus: Thesaurus, limit: int = 100, *, skip: Collection[str] = ()
) -> list[MissingNoun]:
    """The corpus's most frequent common nouns that the wordnet lacks; doubtful ones last."""
    frequencies, wordnet = thesaurus.index.vocabulary.frequencies, thesaurus.wordnet
    missing = (
        MissingNoun(word, int(frequencies[id]))
        for id, word in _common_nouns(thesaurus)
        if word not in skip
        and not any(spelled in wordnet for spelled in (word, word.lower(), word.capitalize()))
    )
    return list(islice(missing, limit))


def likely_synonyms(
    thesaurus: Thesaurus,
    limit: int = 100,
    *,
    skip: Collection[tuple[str, str]] = (),
    progress: Progress | None = None,
) -> list[LikelySynonym]:
    """Pairs of frequent nouns that the wordnet does not link, the likeliest synonyms first.

    The wordnet has `other`, so `word` has a synset to go to.
    """
    thesaurus, wordnet = thesaurus.with_settings("best"), thesaurus.wordnet
    pairs = _pairs.get(thesaurus.index.id, lambda: _close_pairs(thesaurus, progress or Progress()))
    turned = (p if p.other in wordnet else p._replace(word=p.other, other=p.word) for p in pairs)
    unlinked = (
        pair
        for pair in turned
        if pair.other in wordnet
        and pair[:2] not in skip
        and pair[1::-1] not in skip
        and wordnet.relation(pair.word, pair.other) in (NONE, UNKNOWN)
    )
    return list(islice(unlinked, limit))


def _common_nouns(thesaurus: Thesaurus) -> Iterator[tuple[int, str]]:
    """By falling frequency, but those that may be no nouns at all come last."""
    index, vocabulary = thesaurus.index, thesaurus.index.vocabulary
    ids = np.flatnonzero(~vocabulary.is_name)
    doubtful = _doubts.get(index.id, lambda: _doubtful(index))[ids]
    for id in map(int, ids[np.argsort(doubtful, kind="stable")]):
        if _WORD.fullmatch(word := vocabulary.words[id]):
            yield id, word


def _doubtful(index: Index) -> np.ndarray:
    """A parser takes *bijgevolg* for a noun, but it hardly ever has an article or adjective.

    Nor has a mass noun such as *mensenhandel*, but that often completes another noun.
    """
    determiners = index.counts("det")
    labels = index.labels("det", range(determiners.shape[1]))
    marked = determiners @ np.array([not label.endswith(" -") for label in labels], np.int32)
    adjectives, completing = (index.counts(kind).sum(axis=1) for kind in ("adj", "pmPPof"))
    return (marked + adjectives) / 0.1 + completing / 0.4 < determiners.sum(axis=1)


def _close_pairs(thesaurus: Thesaurus, progress: Progress) -> list[LikelySynonym]:
    """From the corpus alone, so that a decision does not make them stale."""
    ids = np.array([id for id, _ in islice(_common_nouns(thesaurus), _PAIRED_WORDS)], np.int32)

    def estimate() -> list[np.ndarray]:
        model = thesaurus.model(progress=progress)
        progress.stage("Finding likely synonyms", len(ids))
        batches = np.array_split(ids, 1 + len(ids) // _WORDS_AT_ONCE)
        found = [_estimated(model, batch, progress) for batch in batches]
        return [np.concatenate(column) for column in zip(*found, strict=True)]

    key = f"{thesaurus.model_key(COMBINED)} likely synonyms {_PAIRS_A_WORD}"
    own, others, chances = cached(key, ids, estimate)
    order, vocabulary = np.argsort(-chances, kind="stable"), thesaurus.index.vocabulary
    morphology = morphology_of(thesaurus.index.language)
    pairs: dict[frozenset[str], LikelySynonym] = {}
    for pair in map(
        LikelySynonym,
        vocabulary.take(own[order]),
        vocabulary.take(others[order]),
        chances[order].tolist(),
        strict=True,
    ):
        if _WORD.fullmatch(pair.other) and not _are_forms(morphology, *pair[:2]):
            pairs.setdefault(frozenset(pair[:2]), pair)
    return list(pairs.values())


def _estimated(model: Model, ids: np.ndarray, progress: Progress) -> tuple[np.ndarray, ...]:
    """Each word with each of its nearest, and the probability that the two are synonyms."""
    nearest = model.top(ids, _PAIRS_A_WORD, progress).ids
    rows, columns = np.nonzero(nearest >= 0)
    own, others = ids[rows], nearest[rows, columns]
    if (estimates := model.estimates(own, others)) is None:
        raise Unsupported("This index is too small to tell synonyms from other neighbours.")
    return own, others, estimates[:, LINKED.index(SYNONYM)]


def _are_forms(morphology: Morphology, word: str, other: str) -> bool:
    """Whether one is a plural or diminutive of the other, and so no synonym for a wordnet."""
    short, long = sorted((fold(word), fold(other)), key=len)
    diminutive = morphology.diminutive(long) is not None and long.startswith(short[:-1])
    return diminutive or short in morphology.singulars(long) or long in morphology.singulars(short)
