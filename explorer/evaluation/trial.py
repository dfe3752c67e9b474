"""What an experiment works with, and what it gives back."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any, NamedTuple

import numpy as np

from explorer.errors import ExplorerError, Unsupported
from explorer.evaluation.bands import Band
from explorer.evaluation.cache import cached
from explorer.evaluation.figures import Figure
from explorer.evaluation.judging import Gold, Judged
from explorer.progress import Progress
from explorer.similarity.settings import COMBINED
from explorer.similarity.sparse import SparseModel
from explorer.tables import Table
from explorer.thesaurus import Thesaurus

MAX_K, MAX_WORDS = 1000, 20_000
_USUAL_DEPTH = 10


@dataclass(frozen=True, kw_only=True)
class Options:
    """`k` is scored besides 1 and 5. `words` take the place of the frequency bands.

    `models` are compared under the current settings; none at all means every one.
    `additions` lets a project's additions count as gold, which flatters the models that
    suggested them.
    """

    k: Sequence[int] = ()
    words: Sequence[str] = ()
    models: Sequence[str] = ()
    other_index: str | PathLike[str] | None = None
    additions: bool = False

    def __post_init__(self) -> None:
        if not all(1 <= k <= MAX_K for k in self.k):
            raise ExplorerError(f"k must be from 1 to {MAX_K:,}.")
        if len(self.words) > MAX_WORDS:
            raise ExplorerError(f"A test set holds at most {MAX_WORDS:,} words.")

    @property
    def ks(self) -> list[int]:
        return sorted({1, 5, *self.k})


def described(bands: Sequence[Band]) -> dict[str, str]:
    return {"Test nouns": ", ".join(f"{band.name} ({len(band):,})" for band in bands)}


@dataclass(frozen=True)
class Result:
    """If the experiment cannot be done, `missing` says why, and the table has no rows.

    `caveats` say what it lacked for a part.
    """

    table: Table
    figures: Sequence[Figure] = ()
    missing: str = ""
    caveats: Sequence[str] = ()

    @property
    def name(self) -> str:
        return self.table.name

    def noting(self, **about: str) -> Result:
        """With provenance that stands above the trial's own."""
        return replace(self, table=replace(self.table, about={**self.table.about, **about}))

    def on(self, band: Band) -> Result:
        """Says that these were the test nouns, and not the trial's bands."""
        return self.noting(**described([band]))


class Variant(NamedTuple):
    """A model under some settings. `labels` name its row in a table."""

    labels: tuple[str | int, ...]
    thesaurus: Thesaurus
    model: str = COMBINED

    @property
    def key(self) -> str:
        return self.thesaurus.model_key(self.model)


class Run(NamedTuple):
    """A variant's neighbours, judged for each band."""

    labels: tuple[str | int, ...]
    bands: Sequence[Judged]

    @property
    def label(self) -> str:
        return " · ".join(map(str, self.labels))


@dataclass(frozen=True)
class Trial:
    """One experiment under way. `thesaurus` has that experiment's settings."""

    thesaurus: Thesaurus
    options: Options
    gold: Gold
    bands: Sequence[Band]
    progress: Progress

    def variant(self, *labels: str | int, model: str = COMBINED, **changes: Any) -> Variant:
        settings = self.thesaurus.settings.override(**changes)
        return Variant(labels, self.thesaurus.with_settings(settings), model)

    def models(self, names: Sequence[str]) -> list[Variant]:
        return [Variant((name,), self.thesaurus, name) for name in names]

    @property
    def relation_models(self) -> list[Variant]:
        """One for each relation of the settings, and their combination."""
        return self.models(self.thesaurus.model_names)

    @property
    def chosen_models(self) -> list[Variant]:
        everything = (*self.thesaurus.model_names, *self.thesaurus.extra_model_names)
        spelled = {name.casefold(): name for name in everything}
        chosen = [spelled.get(name.casefold(), name) for name in self.options.models]
        return self.models(list(dict.fromkeys(chosen or everything)))

    def sparse_model(self, variant: Variant) -> SparseModel:
        model = variant.thesaurus.model(variant.model, progress=self.progress.quiet()).plain
        assert isinstance(model, SparseModel)
        return model

    def filled_bands(self) -> Sequence[Band]:
        """The bands, provided that any has a noun."""
        if not any(self.bands):
            raise Unsupported(
                "The wordnet has none of the corpus's nouns. Are they in the same language?"
            )
        return self.bands

    def begin(self, steps: int) -> None:
        """Say how much work the experiment's stage holds, now that it is known."""
        self.progress.stage(self.progress.status.stage, steps)

    def judge(
        self, variants: Sequence[Variant], bands: Sequence[Band] = (), depth: int = 0
    ) -> list[Run]:
        """Rank and judge each variant, by default on the test bands and as deep as any k."""
        bands = bands or self.filled_bands()
        depth = depth or max(_USUAL_DEPTH, *self.options.ks)
        self.begin(len(variants))
        runs = []
        # Ranking uses every core but weighting only one, so the next model is weighted meanwhile.
        # A combination stands last and takes longest, so that end goes first.
        with ThreadPoolExecutor(2) as threads:
            for run in threads.map(lambda each: self._run(each, bands, depth), variants[::-1]):
                runs.append(run)
                self.progress.advance()
        return runs[::-1]

    def _run(self, variant: Variant, bands: Sequence[Band], depth: int) -> Run:
        self.progress.check()
        gold, index = self.gold, variant.thesaurus.index
        if index.id != self.thesaurus.index.id:
            gold = Gold(gold.wordnet, index.vocabulary.words)
            bands = [band.within(index.vocabulary) for band in bands]
        words, progress = np.concatenate([band.ids for band in bands]), self.progress.quiet()

        def rank() -> list[np.ndarray]:
            model, known = variant.thesaurus.model(variant.model, progress=progress), words >= 0
            ids, covered = np.full((len(words), depth), -1, np.int32), known.copy()
            ids[known] = model.top(words[known], depth, progress).ids
            covered[known] = model.covered[words[known]]
            return [ids, covered]

        ids, covered = cached(f"{variant.key} top {depth}", words, rank)
        ends = np.cumsum([len(band) for band in bands])[:-1]
        parts = zip(bands, np.split(ids, ends), np.split(covered, ends), strict=True)
        return Run(variant.labels, [Judged(gold, *part) for part in parts])
