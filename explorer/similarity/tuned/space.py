"""The models of `best`."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property
from itertools import islice

import numpy as np

from explorer.executor import available_cores
from explorer.index import Index
from explorer.progress import Progress
from explorer.similarity.block import Block
from explorer.similarity.counts import Counts, CountStore
from explorer.similarity.model import Model, Pool
from explorer.similarity.settings import COMBINED, PRESETS, SINGLE, Settings
from explorer.similarity.shelf import Arrays, Keep, Shelf, unpacked
from explorer.similarity.space import Space
from explorer.similarity.sparse import SparseModel
from explorer.similarity.tuned import compounds
from explorer.similarity.tuned.clues import Clues
from explorer.similarity.tuned.coefficients import Coefficients, fitted
from explorer.similarity.tuned.reranking import RerankedModel
from explorer.similarity.tuned.trust import measure_trust

# A neighbour must have been seen this often, unless the corpus has too few such words.
LEAST_FREQUENCY, LEAST_CANDIDATES = 5, 10_000
# Past this, a further kind drops its rarest cells, which keeps queries quick on any corpus.
FURTHER_CELLS = 8_000_000
# With this many contexts a neighbour gets half of the trust.
_HALF_TRUST_SINGLE, _HALF_TRUST_COMBINED = 15, 70
# Parsers take "art.", "a)" and "2019/12" for nouns, and nobody wants those as neighbours.
# One Han or Hangul character is a word.
_WORD = re.compile(r"(?=.*(?:[^\W\d]{2}|[\u3400-\ud7ff]))[\w'’][\w '’&+-]*")
# Part of the name of stored weights: change it with anything that changes them.
_LAYOUT = 3


class TunedSpace(Space):
    """Each kind is weighted on its own, so the combination and the single columns share blocks."""

    def __init__(
        self,
        index: Index,
        settings: Settings,
        store: CountStore,
        shelf: Shelf,
        coefficients: Coefficients,
    ) -> None:
        super().__init__(index, settings, store, shelf)
        self._coefficients = coefficients
        weighting = replace(settings, names=settings.names and bool(settings.vocabulary_limit))
        self._stored_as = f"{_LAYOUT}-{replace(weighting, relations=SINGLE).key}"
        # Every experiment's variant would fill the cache, so only the default goes there.
        default = settings.key == PRESETS["best"].key and coefficients is fitted()
        self._keep = Keep.IN_CACHE if default else Keep.IN_FULL_INDEX

    @property
    def _settings_key(self) -> str:
        return f"{self.settings.key}-{self._coefficients.key}"

    @cached_property
    def reach(self) -> int:
        frequencies = self.index.vocabulary.frequencies
        return max(
            int((frequencies >= LEAST_FREQUENCY).sum()), min(len(frequencies), LEAST_CANDIDATES)
        )

    @cached_property
    def pool(self) -> Pool:
        def spelled_as_words() -> Arrays:
            words = islice(self.index.vocabulary.words, self.reach)
            return {"odd": np.flatnonzero([not _WORD.fullmatch(word) for word in words])}

        eligible = super().pool.eligible.copy()
        eligible[
            self.shelf.get(f"odd-words-{_LAYOUT}", spelled_as_words, Keep.IN_COMPACT_INDEX)["odd"]
        ] = False
        return Pool(eligible, self.index.vocabulary.alphabetical)

    def _single(self, key: str, kind: str, progress: Progress) -> Model:
        model = SparseModel(key, self.pool, [self.block(kind, progress)])
        return self._trusting(model, kind, _HALF_TRUST_SINGLE, kind)[0]

    def _combined(self, key: str, progress: Progress) -> Model:
        # Whoever asks for some of the relations does not want other contexts mixed in.
        whole = set(self.settings.relations) == set(SINGLE)
        present = (*SINGLE, *self.index.kinds, compounds.KIND) if whole else self.settings.relations
        factors = {k: f for k, f in self._coefficients.factors.items() if k in present}
        with ThreadPoolExecutor(min(available_cores(), 4)) as threads:
            blocks = list(threads.map(lambda kind: self.block(kind, progress), reversed(factors)))
        model = SparseModel(key, self.pool, blocks[::-1], list(factors.values()))
        name = f"{COMBINED}-{self._coefficients.key}" + ("" if whole else "-".join(factors))
        first, standing = self._trusting(model, COMBINED, _HALF_TRUST_COMBINED, name)
        clues = Clues(self.index, self._store, self.shelf, standing)
        families = compounds.Families(self.index.vocabulary, self.pool.eligible)
        return RerankedModel(key, first, clues, families, self._coefficients.network)

    def _trusting(
        self, model: SparseModel, name: str, half_at: float, stored_as: str
    ) -> tuple[SparseModel, Arrays]:
        nouns = ~self.index.vocabulary.is_name[: self.reach]
        standing = self.shelf.get(
            f"trust-{stored_as}-{self._stored_as}",
            lambda: measure_trust(model, nouns, half_at),
            self._keep,
        )
        trust = standing["trust"] if self._coefficients.trust else None
        trusting = SparseModel(model.key, self.pool, model.blocks, model.factors.tolist(), trust)
        trusting.thin_below = self._coefficients.thin_below.get(name, model.thin_below)
        return trusting, standing

    def _counts(self, kind: str) -> Counts:
        if kind != compounds.KIND:
            return super()._counts(kind)
        vocabulary = self.index.vocabulary
        arrays = self.shelf.get(
            kind, lambda: compounds.count_compounds(vocabulary), Keep.IN_COMPACT_INDEX
        )
        rows = unpacked(arrays)
        return Counts.of_matrix(kind, rows, lambda ids: compounds.compound_labels(vocabulary, ids))

    def _block(self, counts: Counts) -> Block:
        def weigh() -> Arrays:
            if counts.kind in SINGLE:
                return self._weigh_alone(counts)
            return self._weigh_alone(counts.thinned(FURTHER_CELLS))

        arrays = self.shelf.get(f"weights-{counts.kind}-{self._stored_as}", weigh, self._keep)
        return Block.restore(counts, self.settings, arrays)
