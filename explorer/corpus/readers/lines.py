"""The lines of a piece, and the cells between their tabs."""

import numpy as np

from explorer.bits import GROUP, find_byte, lowest_bit
from explorer.corpus.pieces import Piece
from explorer.corpus.readers.scanning import Coded, code, compiled, u64

# What `Lines.numbers` gives for a cell that is no whole number.
EMPTY, COMMENT, RANGE, WORD = range(-4, 0)
_TAB, _NEWLINE, _SPACE, _HASH, _DASH, _DOT, _ZERO = b"\t\n #-.0"


class Lines:
    """`number` counts a line in its piece, and `width` is how many cells it has."""

    def __init__(self, piece: Piece) -> None:
        self._piece, self._data = piece, piece.joined()
        # Only the start of these is ever touched, so the rest takes no memory.
        self._marks, ends = np.empty((2, len(self._data) + 1), np.int32)
        ends = ends[: _find_marks(self._data, self._marks, ends)]
        self._first_mark, self.width = ends[:-1], np.diff(ends)
        self.number = np.arange(len(self.width), dtype=np.int32)

    def keep(self, rows: np.ndarray) -> None:
        self._first_mark, self.width = self._first_mark[rows], self.width[rows]
        self.number = self.number[rows]

    def cells(self, first: int, last: int = 0, rows: np.ndarray | slice = slice(None)) -> Coded:
        """Columns `first` to `last` as one string. A short line gives what it has."""
        first_mark = self._first_mark[rows]
        starts, ends = np.empty((2, len(first_mark)), np.int32)
        _find_spans(self._marks, first_mark, self.width[rows], first, last or first, starts, ends)
        return code(self._piece, self._data, starts, ends)

    def numbers(self, column: int) -> np.ndarray:
        return _numbers(self._data, self._marks, self._first_mark, self.width, column)

    def blank(self, among: np.ndarray, after: int = 0) -> np.ndarray:
        """Which lines `among` a mask have only white space from column `after` on."""
        rows, found = np.flatnonzero(among), np.zeros(len(among), bool)
        found[rows] = self.cells(after, len(self._data), rows).matches(r"^\s*$")
        return found


@compiled
def _find_marks(data: np.ndarray, marks: np.ndarray, ends: np.ndarray) -> int:
    """Note where tabs and line ends are, and which marks are line ends. Returns how many are."""
    count = lines = 0
    for group in range(len(data) // GROUP):
        newlines = find_byte(data, group, _NEWLINE)
        bits = find_byte(data, group, _TAB) | newlines
        while bits:
            bit = lowest_bit(bits)
            # Writing every time, and counting only what is meant, is faster than a branch.
            marks[u64(count)], ends[u64(lines)] = group * GROUP + bit, count
            count += 1
            lines += newlines >> bit & 1
            bits &= bits - 1
    return lines


@compiled
def _find_spans(
    marks: np.ndarray,
    first_mark: np.ndarray,
    width: np.ndarray,
    first: int,
    last: int,
    starts: np.ndarray,
    ends: np.ndarray,
) -> None:
    for line in range(len(width)):
        ends[line] = end = marks[u64(first_mark[line] + min(width[line], last + 1))]
        starts[line] = min(marks[u64(first_mark[line] + min(width[line], first))] + 1, end)


@compiled
def _numbers(
    data: np.ndarray, marks: np.ndarray, first_mark: np.ndarray, width: np.ndarray, column: int
) -> np.ndarray:
    numbers = np.full(len(width), EMPTY, np.int32)
    for line in range(len(width)):
        if column >= width[line]:
            continue
        mark, number = u64(first_mark[line] + column), EMPTY
        for at in range(marks[mark] + 1, marks[mark + u64(1)]):
            byte = int(data[u64(at)])
            if _ZERO <= byte <= _ZERO + 9 and number < 100_000_000:
                if number != RANGE:
                    number = 10 * max(number, 0) + byte - _ZERO
            elif byte in (_DASH, _DOT) and number >= 0:
                number = RANGE
            elif byte != _SPACE:
                number = COMMENT if byte == _HASH and number == EMPTY else WORD
                break
        numbers[line] = number
    return numbers
