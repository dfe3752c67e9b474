"""One index under any settings, sharing whatever does not depend on them."""

import gc

from explorer.index import Index
from explorer.memo import Memo
from explorer.progress import Progress
from explorer.similarity.counts import CountStore
from explorer.similarity.settings import COMBINED, PRESETS, SINGLE, Settings
from explorer.similarity.shelf import Shelf
from explorer.similarity.space import Space
from explorer.similarity.tuned.coefficients import Coefficients, fitted
from explorer.similarity.tuned.space import TunedSpace

# Enough to switch back and forth, and few enough to fit in memory at the papers' size.
_SETTINGS_KEPT = 3


class Spaces:
    def __init__(
        self, index: Index, shelf: Shelf | None = None, coefficients: Coefficients | None = None
    ) -> None:
        self._index, self._shelf = index, shelf or Shelf(index)
        self._coefficients = coefficients
        self._store, self._spaces = CountStore(index, self._shelf), Memo(_SETTINGS_KEPT)

    def get(self, settings: Settings) -> Space:
        return self._spaces.get(settings.key, lambda: self._make(settings))

    def _make(self, settings: Settings) -> Space:
        parts = self._index, settings, self._store, self._shelf
        return (
            TunedSpace(*parts, self._coefficients or fitted())
            if settings.reranks
            else Space(*parts)
        )


def prebuild(index: Index, progress: Progress, *, compact: bool = False) -> None:
    """Store the default's vectors in the index. `compact` leaves out what is quick to derive."""

    def make(name: str) -> None:
        # An index of its own lets go of one kind's counts before the next are read.
        own = Index(index.path, index.folder)
        space = Spaces(own, Shelf(own, filling=True, compact=compact)).get(PRESETS["best"])
        (space.model if name in (*SINGLE, COMBINED) else space.block)(name, progress.quiet())

    kinds = [kind for kind in fitted().factors if kind in index.kinds and not compact]
    progress.stage("Weighting vectors", len(kinds) + 1)
    for name in (*kinds, COMBINED):
        make(name)
        gc.collect()
        progress.advance()
