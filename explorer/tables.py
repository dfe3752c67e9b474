"""Tables as plain data: what the command line prints, the window shows and exports write."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

# None is "no value", which is never shown as zero.
Cell = str | int | float | None


@dataclass(frozen=True)
class Table:
    """`about` records corpus, wordnet, settings and version."""

    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    title: str = ""
    note: str = ""
    about: Mapping[str, str] = field(default_factory=dict)
