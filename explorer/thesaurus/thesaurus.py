"""The object behind every page and command."""

from collections.abc import Callable, Container, Iterator, Sequence
from copy import copy
from os import PathLike
from pathlib import Path
from typing import Self

import numpy as np

from explorer import folders
from explorer.errors import ExplorerError
from explorer.index import Index
from explorer.progress import Progress
from explorer.similarity.model import Model
from explorer.similarity.saved import saved_models
from explorer.similarity.settings import COMBINED, Settings, preset
from explorer.similarity.space import SECOND_ORDER, Space
from explorer.similarity.spaces import Spaces
from explorer.tables import Table
from explorer.thesaurus import evidence, listing, own_models, senses
from explorer.thesaurus.columns import Column, make_columns
from explorer.thesaurus.sketch import Collocate, Comparison, Sketcher
from explorer.version import VERSION
from explorer.wordnet import Wordnet, open_wordnet

FilePath = str | PathLike[str]


class Thesaurus:
    """Never changes, so threads can share it; the `with_` methods give cheap variants.

    A word may be typed loosely (*Patienten*). One that the index lacks raises `UnknownWord`.
    """

    def __init__(self, index: Index, wordnet: Wordnet, settings: Settings | str = "best") -> None:
        self.index, self.wordnet, self.settings = index, wordnet, preset(settings)
        self._spaces, self._sketcher = Spaces(index), Sketcher(index)

    @classmethod
    def open(
        cls,
        index: FilePath | None = None,
        wordnet: FilePath | Sequence[FilePath] | None = None,
        settings: Settings | str = "best",
        *,
        encoding: str = "utf-8",
        progress: Progress | None = None,
    ) -> Self:
        """The starter stands in for an index or wordnet that is not given."""
        opened = Index.open(Path(index or folders.starter_index()))
        net = open_wordnet(wordnet, language=opened.language, encoding=encoding, progress=progress)
        return cls(opened, net, settings)

    def with_settings(self, settings: Settings | str) -> Self:
        twin = copy(self)
        twin.settings = preset(settings)
        return twin

    def with_wordnet(self, wordnet: Wordnet) -> Self:
        twin = copy(self)
        twin.wordnet = wordnet
        return twin

    def with_index(self, index: Index) -> Self:
        return type(self)(index, self.wordnet, self.settings)

    @property
    def about(self) -> dict[str, str]:
        """What every export records."""
        return {
            "Corpus": f"{self.index.name} ({self.index.tokens:,} tokens, index {self.index.id})",
            "Wordnet": f"{self.wordnet.name} ({self.wordnet.id})",
            "Settings": self.settings.describe(),
            "Version": f"Thesaurus Explorer {VERSION}",
        }

    @property
    def model_names(self) -> tuple[str, ...]:
        """One for each relation of the settings, then their combination."""
        return (*self.settings.relations, COMBINED)

    @property
    def own_model_names(self) -> tuple[str, ...]:
        """The models that the user saved or imported."""
        return tuple(saved_models())

    @property
    def extra_model_names(self) -> tuple[str, ...]:
        """The proximity models that the index supports, then the user's own."""
        pairs = ((a, b) for b, a in SECOND_ORDER.items() if a in self.index.kinds)
        return (*(name for pair in pairs for name in pair), *self.own_model_names)

    @property
    def _space(self) -> Space:
        return self._spaces.get(self.settings)

    def model(self, name: str = COMBINED, *, progress: Progress | None = None) -> Model:
        """The model itself, which speaks in word ids. `name` may be a combination: "su+obj"."""
        return self._space.model(name, progress or Progress())

    def model_key(self, name: str) -> str:
        """The model's `key`, without the cost of making the model."""
        return self._space.key(name)

    def column(
        self, word: str, model: str = COMBINED, k: int = 20, *, sense: str | None = None
    ) -> Column:
        """The `k` nearest neighbours. `sense`, a synset of `word`, narrows their relations."""
        return self.columns(word, [model], k, sense=sense)[0]

    def columns(
        self,
        word: str,
        models: Sequence[str] | None = None,
        k: int = 20,
        *,
        sense: str | None = None,
        progress: Progress | None = None,
    ) -> list[Column]:
        """A column for each of `models`, by default those of the settings."""
        progress, id = progress or Progress(), self._id(word)
        # Asked first, the combination weighs all its kinds of context side by side.
        estimator = self.model(progress=progress) if self.settings.reranks else None
        rankings = []
        for name in self._models(models):
            progress.check()
            model = self.model(name, progress=progress)
            rankings.append((name, model, model.nearest(id, self._depth(k))))
        return make_columns(self.index, self.wordnet, id, rankings, estimator, sense)

    def neighbour_tables(
        self,
        words: Sequence[str] | None = None,
        models: Sequence[str] | None = None,
        k: int = 10,
        *,
        estimates: bool = False,
        rejected: Callable[[str], Container[str]] | None = None,
        scheduler: str | None = None,
        progress: Progress | None = None,
    ) -> Iterator[Table]:
        """The neighbours of many words, or of all, as consecutive slices of one table.

        `rejected` gives the neighbours to hide for a word; the others keep their ranks.
        """
        progress = progress or Progress()
        rankers = {
            name: self.model(name, progress=progress) for name in self._models(models or None)
        }
        if words is None:
            ids = np.flatnonzero(self._space.pool.eligible)
        else:
            ids = np.array([self._id(word) for word in _several(words)], np.int32)
        return listing.neighbour_tables(
            self.index,
            self.wordnet,
            rankers,
            ids,
            self._depth(k),
            estimator=self.with_settings("best").model() if estimates else None,
            rejected=rejected,
            scheduler=scheduler,
            progress=progress,
        )

    def estimates(self, word: int | np.ndarray, others: np.ndarray) -> np.ndarray:
        """For each of `others`, the probabilities of `wordnet.LINKED`, from the corpus alone."""
        found = self.with_settings("best").model().estimates(word, np.asarray(others))
        assert found is not None
        return found

    def explain(
        self, word: str, other: str, model: str = COMBINED, *, limit: int | None = 50
    ) -> evidence.Explanation:
        """The contexts that make `other` a neighbour of `word`, the weightiest first."""
        ids = self._id(word), self._id(other)
        return evidence.explain(self.model(model), *ids, limit)

    def sketch(self, word: str, *, limit: int = 25) -> dict[str, list[Collocate]]:
        """For each relation the word's most typical contexts, by logDice."""
        return self._sketcher.sketch(self._id(word), limit)

    def compare(self, word: str, other: str, *, limit: int = 100) -> Comparison:
        """The contexts that the words share, and those that each has alone."""
        return self._sketcher.compare(self._id(word), self._id(other), limit)

    def sense_groups(self, word: str, model: str = COMBINED) -> senses.SenseGroups:
        """For *bank*, one group of furniture and another of institutions."""
        ranker = self.model(model)
        singles = [self.model(name) for name in self.settings.relations if model == COMBINED]
        ids = senses.members(self._id(word), ranker, singles)
        return senses.group_senses(ranker, ids, self.index.vocabulary.take(ids))

    def save_model(self, name: str, relations: Sequence[str]) -> None:
        """Keep a combination of relations under a name of its own, for every index."""
        own_models.save_combination(name, relations)

    def import_vectors(
        self,
        name: str,
        path: FilePath,
        *,
        encoding: str = "utf-8",
        progress: Progress | None = None,
    ) -> int:
        """Keep a word2vec text file as a model. Returns how many of its words the index has."""
        progress = progress or Progress()
        return own_models.import_vectors(self.index, name, Path(path), encoding, progress)

    def remove_model(self, name: str) -> None:
        own_models.remove(name)

    def export_vectors(
        self, model: str, path: FilePath, *, progress: Progress | None = None
    ) -> None:
        """Write word2vec text (.vec, .txt) or Matrix Market (.mtx)."""
        progress = progress or Progress()
        note = "\n".join(f"{k}: {v}" for k, v in {"Model": model, **self.about}.items())
        ranker = self.model(model, progress=progress)
        own_models.export_vectors(self.index, ranker, Path(path), note, progress)

    def _models(self, names: Sequence[str] | None) -> Sequence[str]:
        return self.model_names if names is None else _several(names)

    def _depth(self, k: int) -> int:
        if k < 1:
            raise ExplorerError(f"Ask for at least one neighbour, not {k}.")
        return min(k, len(self.index.vocabulary))

    def _id(self, word: str) -> int:
        vocabulary = self.index.vocabulary
        return int(vocabulary.ids([vocabulary.look_up(word)])[0])


def _several(given: Sequence[str]) -> Sequence[str]:
    return [given] if isinstance(given, str) else given
