"""The unit of work: some megabytes of one format, complete in themselves."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import numpy as np

from explorer.corpus.options import Columns
from explorer.errors import InputError
from explorer.files import decode


class Format(Enum):
    CONLLU = "CoNLL-U"
    FROG = "Frog"
    VERTICAL = "vertical"
    ALPINO = "Alpino XML"
    FOLIA = "FoLiA"
    COUNTS = "ready counts"
    TEXT = "plain text"
    WORD = "Word"


class Part(NamedTuple):
    """Whole sentences of `file`, from `line` on. `data` is UTF-8 and has `breaks` line ends."""

    file: str
    line: int
    data: bytes
    breaks: int

    @staticmethod
    def of(file: str, line: int, data: bytes) -> Part:
        return Part(file, line, data, int(np.count_nonzero(np.frombuffer(data, np.uint8) == 10)))


@dataclass(frozen=True)
class Piece:
    """`key` is unique in its source, and `size` is its share of the source's bytes on disk."""

    key: str
    size: int
    format: Format
    language: str
    parts: tuple[Part, ...]
    columns: Columns | None = None

    def joined(self) -> np.ndarray:
        """The parts with a blank line after each, whose lines `place` knows.

        A line end comes first, and enough follow for a scanner to read past the last byte.
        """
        chunks = (chunk for part in self.parts for chunk in (part.data, b"\n\n"))
        # numpy takes its memory in huge pages, which makes this twice as fast as bytes.join.
        return np.concatenate([np.frombuffer(c, np.uint8) for c in (b"\n", *chunks, b"\n" * 80)])

    def first_lines(self) -> np.ndarray:
        """The line of the piece, counting from 0, at which each part begins."""
        return np.cumsum([0, *(part.breaks + 2 for part in self.parts[:-1])])

    def place(self, lines: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For lines of the piece: which part each is in, and its line in that part's file."""
        firsts = self.first_lines()
        which = firsts.searchsorted(lines, "right") - 1
        return which, lines + (np.array([part.line for part in self.parts]) - firsts)[which]

    def error(self, line: int, cause: str) -> InputError:
        which, lines = self.place(np.array([line]))
        return InputError(self.parts[which[0]].file, cause, int(lines[0]))

    def texts(self) -> list[str]:
        return [decode(part.data, part.file, first_line=part.line) for part in self.parts]
