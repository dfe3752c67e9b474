"""What a user can say about how a corpus is read."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Columns:
    """Where a vertical file keeps what, counting from 0.

    `head` holds values of the `id` column or, without one, positions in the sentence.
    """

    word: int
    lemma: int
    pos: int
    head: int
    relation: int
    id: int | None = None
    features: int | None = None


@dataclass(frozen=True)
class ReadOptions:
    """`language` is a code such as "nl". It and `columns` are recognised when None.

    `proximity` adds sentence contexts. `keep_repeats` counts a repeated sentence of
    plain text every time. `model` is the name or folder of the spaCy model for plain text.
    """

    encoding: str = "utf-8"
    language: str | None = None
    columns: Columns | None = None
    proximity: bool = False
    keep_repeats: bool = False
    model: str | None = None
