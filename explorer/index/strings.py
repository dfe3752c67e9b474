"""Lists of strings in a bundle, and the alphabetical order of the whole product."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import overload

import numpy as np

from explorer.folding import fold
from explorer.index.bundle import Bundle

_CHUNK = 1 << 16


def shared_start(text: str, other: str) -> int:
    """How many characters the two begin with alike."""
    unlike = (at for at, (a, b) in enumerate(zip(text, other, strict=False)) if a != b)
    return next(unlike, min(len(text), len(other)))


def in_case_of(form: str, word: str) -> str:
    """`word` with the capitals that its inflected `form` has: "EU-land" for "EU-landen"."""
    shared = shared_start(form.lower(), word.lower())
    return form[:shared] + word[shared:]


def has_own_capitals(form: str) -> bool:
    """Whether it has capitals that neither open a sentence nor shout."""
    return not form.isupper() and form[1:] != form[1:].lower()


class Strings(Sequence[str]):
    """Stored as two arrays: NAME holds the UTF-8 bytes, and NAME.starts where each begins."""

    def __init__(self, bundle: Bundle, name: str) -> None:
        self._bundle, self._name, self._starts_name = bundle, name, f"{name}.starts"

    def __len__(self) -> int:
        return self._bundle.length(self._starts_name) - 1

    @overload
    def __getitem__(self, at: int) -> str: ...
    @overload
    def __getitem__(self, at: slice) -> list[str]: ...
    def __getitem__(self, at: int | slice) -> str | list[str]:
        place = range(len(self))[at]
        if isinstance(place, range):
            return self.take(place)
        text, starts = self._arrays
        return str(text[starts[place] : starts[place + 1]], "utf-8")

    def __iter__(self) -> Iterator[str]:
        text, starts = self._arrays
        for first in range(0, len(self), _CHUNK):
            bounds = starts[first : first + _CHUNK + 1].tolist()
            yield from [str(text[start:stop], "utf-8") for start, stop in pairwise(bounds)]

    def take(self, places: Iterable[int]) -> list[str]:
        text, starts = self._arrays
        wanted = np.asarray(places if isinstance(places, np.ndarray) else [*places], np.int64)
        if wanted.min(initial=0) < 0:
            raise IndexError("a negative number stands for no string")
        bounds = np.asarray(starts)
        spans = zip(bounds[wanted].tolist(), bounds[wanted + 1].tolist(), strict=True)
        return [str(text[start:stop], "utf-8") for start, stop in spans]

    def one(self, place: int) -> str:
        """Reads only the blocks that hold this string."""
        start, stop = self._bundle.read(self._starts_name, place, place + 2)
        return self._bundle.read(self._name, start, stop).tobytes().decode()

    def matching(self, folded: str, order: Sequence[int], *, prefix: bool = False) -> slice:
        """The part of the alphabetical `order` whose strings fold to this, or begin with it."""
        length = len(folded) if prefix else None

        def key(place: int) -> str:
            return fold(self[place])[:length]

        start = bisect_left(order, folded, key=key)
        return slice(start, bisect_right(order, folded, start, key=key))

    @cached_property
    def _arrays(self) -> tuple[memoryview, memoryview]:
        return self._bundle[self._name].data, self._bundle[self._starts_name].data
