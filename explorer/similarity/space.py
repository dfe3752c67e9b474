"""All the models of one index under one setting, by name."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from explorer.corpus.relations import KINDS, PROXIMITY
from explorer.errors import ExplorerError, Unsupported
from explorer.index import Index
from explorer.memo import Memo
from explorer.progress import Progress
from explorer.similarity import saved
from explorer.similarity.block import Block, weigh_together
from explorer.similarity.counts import Counts, CountStore
from explorer.similarity.dense import DenseModel, unit_rows
from explorer.similarity.exchange import word2vec_ids
from explorer.similarity.model import Model, Pool
from explorer.similarity.proximity import second_order
from explorer.similarity.selection import select
from explorer.similarity.settings import COMBINED, SINGLE, Settings
from explorer.similarity.shelf import Arrays, Shelf
from explorer.similarity.sparse import SparseModel

FIRST_ORDER = tuple(kind.name for kind in PROXIMITY)
SECOND_ORDER = {f"{name}2": name for name in FIRST_ORDER}
RESERVED = (*SINGLE, COMBINED, *FIRST_ORDER, *SECOND_ORDER)


class Space:
    """Models are made when first asked for, and kept."""

    def __init__(self, index: Index, settings: Settings, store: CountStore, shelf: Shelf) -> None:
        self.index, self.settings, self.shelf = index, settings, shelf
        self._store, self._models, self._blocks = store, Memo(24), Memo(64)

    def key(self, name: str) -> str:
        """Equal for models that rank alike. Costs nothing, unlike the model itself."""
        definition = self._define(name)
        what = (
            definition.vectors or "".join(f"+{r}" for r in definition.relations) or definition.name
        )
        return f"{self.index.id}-{self._settings_key}-{what}"

    def model(self, name: str, progress: Progress) -> Model:
        """`name` may join relations with +. Raises `Unsupported` if the index lacks its counts."""
        key = self.key(name)
        return self._models.get(key, lambda: self._make(key, self._define(name), progress))

    @property
    def _settings_key(self) -> str:
        return self.settings.key

    def _define(self, name: str) -> saved.SavedModel:
        known = {each.casefold(): each for each in RESERVED}
        parts = [known.get(part.strip().casefold(), "") for part in name.split("+")]
        if len(parts) == 1 and parts[0]:
            return saved.SavedModel(parts[0])
        if all(part in (*SINGLE, *FIRST_ORDER) for part in parts):
            return saved.SavedModel(name, tuple(kind for kind in KINDS if kind in parts))
        if name in (own := saved.saved_models()):
            return own[name]
        raise ExplorerError(
            f"There is no model '{name}'. Choose {', '.join([*RESERVED, *own])}, "
            "or join relations as in su+obj."
        )

    def _make(self, key: str, definition: saved.SavedModel, progress: Progress) -> Model:
        name = definition.name
        if definition.vectors:
            return self._imported(key, definition)
        if definition.relations:
            blocks = [self.block(kind, progress) for kind in definition.relations]
            return SparseModel(key, self.pool, blocks)
        if name in SECOND_ORDER:
            first = SparseModel(key, self.pool, [self.block(SECOND_ORDER[name], progress)])
            arrays = second_order(first)
            return DenseModel(key, self.pool, arrays["words"], arrays["vectors"])
        return (
            self._combined(key, progress) if name == COMBINED else self._single(key, name, progress)
        )

    def _single(self, key: str, kind: str, progress: Progress) -> Model:
        return SparseModel(key, self.pool, [self.block(kind, progress)])

    def _combined(self, key: str, progress: Progress) -> Model:
        relations = [self._counts(kind) for kind in self.settings.relations]
        progress.check()
        weighed = self._weigh(relations, self.settings.combined_feature_limit)
        blocks = [
            Block.restore(counts, self.settings, arrays)
            for counts, arrays in zip(relations, weighed, strict=True)
        ]
        return SparseModel(key, self.pool, blocks)

    def _imported(self, key: str, definition: saved.SavedModel) -> Model:
        words, vectors = definition.load_vectors()
        ids, rows = np.unique(word2vec_ids(self.index.vocabulary, words), return_index=True)
        return DenseModel(key, self.pool, ids[ids >= 0], unit_rows(vectors[rows[ids >= 0]]))

    def block(self, kind: str, progress: Progress) -> Block:
        """One kind of context, weighted on its own."""
        if kind in FIRST_ORDER and kind not in self.index.kinds:
            raise Unsupported(
                f"This index has no {kind} contexts. Build it again with proximity models."
            )
        progress.check()
        return self._blocks.get(kind, lambda: self._block(self._counts(kind)))

    def _counts(self, kind: str) -> Counts:
        return self._store.get(kind, self.settings)

    def _block(self, counts: Counts) -> Block:
        return Block.restore(counts, self.settings, self._weigh_alone(counts))

    def _weigh_alone(self, counts: Counts) -> Arrays:
        # Heylen gave bag-of-words models as many features as the combination.
        settings, wide = self.settings, counts.kind in FIRST_ORDER
        limit = settings.combined_feature_limit if wide else settings.feature_limit
        return self._weigh([counts], limit)[0]

    def _weigh(self, relations: Sequence[Counts], feature_limit: int | None) -> list[Arrays]:
        postings = select(relations, self.settings, self.index.vocabulary.is_name, feature_limit)
        return weigh_together(relations, postings, self.settings, self.reach)

    @cached_property
    def reach(self) -> int:
        """No word with this id or a higher one can be a neighbour."""
        return len(self.index.vocabulary)

    @cached_property
    def pool(self) -> Pool:
        vocabulary = self.index.vocabulary
        eligible = ~vocabulary.is_name | self.settings.names
        eligible[self.reach :] = False
        return Pool(eligible, vocabulary.alphabetical)
