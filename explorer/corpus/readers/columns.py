"""Formats with a token on each line: CoNLL-U, Frog's output and vertical files."""

from dataclasses import replace

import numpy as np
import polars as pl
from numba.cpython.unsafe.numbers import trailing_zeros

from explorer.corpus.pieces import Piece
from explorer.corpus.readers.scanning import Coded, code, combine, compiled, u64, unescape
from explorer.corpus.tokens import NONE, Tokens, first_faults
from explorer.corpus.vertical import ROOT_MARKS

_TAB, _NEWLINE = 9, 10
_CONLL_COLUMNS = 10


@compiled
def _marks(data: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where the tabs and line ends are, and which of these marks are line ends."""
    marks, ends = np.empty(len(data) + 1, np.int32), np.empty(len(data) + 1, np.int32)
    count = lines = 0
    for start in range(0, len(data), 64):
        # Testing a run of bytes without a branch lets the compiler use vector instructions.
        run, found = data[start : start + 64], u64(0)
        for i in range(len(run)):
            found |= u64(np.uint8(run[u64(i)] - _TAB) <= _NEWLINE - _TAB) << u64(i)
        while found:
            at = start + np.int64(trailing_zeros(found))
            marks[u64(count)], ends[u64(lines)] = at, count
            count += 1
            lines += data[u64(at)] == _NEWLINE
            found &= found - u64(1)
    return marks[:count], ends[:lines]


@compiled
def _spans(
    marks: np.ndarray, first_mark: np.ndarray, width: np.ndarray, first: int, last: int
) -> tuple[np.ndarray, np.ndarray]:
    starts, ends = np.empty(len(width), np.int64), np.empty(len(width), np.int64)
    for line in range(len(width)):
        ends[line] = marks[u64(first_mark[line] + min(width[line], last + 1))]
        starts[line] = min(marks[u64(first_mark[line] + min(width[line], first))] + 1, ends[line])
    return starts, ends


class _Lines:
    """The lines of a piece, and where their cells begin and end."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.data = piece.joined()
        self.marks, ends = _marks(self.data)
        self.first_mark, self.width = ends[:-1], np.diff(ends)
        self.number = np.arange(len(self.width))
        self.initial = self.data[self.marks[self.first_mark] + 1]

    def keep(self, kept: np.ndarray) -> None:
        self.first_mark, self.width = self.first_mark[kept], self.width[kept]
        self.number, self.initial = self.number[kept], self.initial[kept]

    def cells(self, first: int, last: int | None = None) -> Coded:
        """Columns `first` to `last` as one string. A short line gives what it has."""
        spans = _spans(self.marks, self.first_mark, self.width, first, last or first)
        return code(self.piece, self.data, *spans)

    def blank(self, among: np.ndarray, after: int = 0) -> np.ndarray:
        """Which lines `among` a mask have only white space from column `after` on."""
        rows = np.flatnonzero(among)
        spans = _spans(self.marks, self.first_mark[rows], self.width[rows], after, len(self.data))
        found = np.zeros(len(among), bool)
        found[rows] = code(self.piece, self.data, *spans).matches(r"^\s*$")
        return found


def read_conllu(piece: Piece) -> Tokens:
    lines, ids, opens = _numbered_lines(piece)
    word = lines.cells(1, 5)
    cells = word.values.str.splitn("\t", 3).struct.rename_fields(["form", "lemma", "tag"])
    types = cells.struct.unnest().fill_null("")
    return _tokens(lines, opens, types, word.codes, lines.cells(6), lines.cells(7), ids)


def read_frog(piece: Piece) -> Tokens:
    lines, ids, opens = _numbered_lines(piece)
    types, type_ = combine(form=lines.cells(1), lemma=lines.cells(2), tag=lines.cells(4))
    # Frog makes one token of a multiword unit, and joins its tags likewise.
    unit = pl.col("tag").str.contains(")_", literal=True)
    types = types.with_columns(
        pl.when(unit).then(pl.col(name).str.replace_all("_", " ")).otherwise(name).alias(name)
        for name in ("form", "lemma")
    ).with_columns(pl.col("tag").str.replace(r"\)_.*", ")"))
    return _tokens(lines, opens, types, type_, lines.cells(8), lines.cells(9), ids)


def _numbered_lines(piece: Piece) -> tuple[_Lines, Coded, np.ndarray]:
    """The lines that are tokens, their ids, and which of them open a sentence."""
    lines = _Lines(piece)
    blank = lines.blank(lines.initial <= ord(" "))
    block = np.cumsum(blank, dtype=np.int32)
    lines.keep(~blank & (lines.initial != ord("#")))
    ids = lines.cells(0)
    # Ranges and empty nodes repeat words that have a line of their own.
    if (extra := ids.matches(r"^\s*\d+[-.]\d+\s*$")).any():
        lines.keep(~extra)
        ids = ids.take(~extra)
    # Files that lack the final blank line run into each other when they are concatenated.
    opens = (np.diff(block[lines.number], prepend=-1) != 0) | (ids.numbers() == 1)
    return lines, ids, opens


def read_vertical(piece: Piece) -> Tokens:
    columns = piece.columns
    assert columns
    lines = _Lines(piece)
    word = lines.cells(0)
    angled = lines.initial == ord("<")
    markup = lines.blank(angled, after=1) & word.matches(r"^<.*>\s*$")
    blank = lines.blank(lines.initial <= ord(" "))
    block = np.cumsum(blank | markup & word.matches(r"^</?s[\s>]"))
    lines.keep(~blank & ~markup)
    opens = np.diff(block[lines.number], prepend=-1) != 0

    features = columns.pos if columns.features is None else columns.features
    types, type_ = combine(
        form=lines.cells(columns.word),
        lemma=lines.cells(columns.lemma),
        tag=lines.cells(columns.pos),
        features=lines.cells(features),
    )
    types = types.select(
        unescape(types["form"]),
        unescape(types["lemma"]).replace("<unknown>", ""),
        tag=pl.col("tag") + "\t" + pl.col("features"),
    )
    heads = lines.cells(columns.head)
    if columns.id is not None:
        heads = _positions(heads, lines.cells(columns.id), opens)
    return _tokens(lines, opens, types, type_, heads, lines.cells(columns.relation), None)


def _positions(heads: Coded, ids: Coded, opens: np.ndarray) -> Coded:
    """Heads that name an id, as positions in their sentence."""
    rows = pl.DataFrame(
        {
            "sentence": np.cumsum(opens),
            "id": ids.values.str.strip_chars().gather(ids.codes),
            "head": heads.values.str.strip_chars().gather(heads.codes),
        }
    )
    places = rows.select("sentence", head="id", at=pl.int_range(1, pl.len() + 1).over("sentence"))
    places = places.unique(["sentence", "head"], keep="first")
    found = rows.join(places, ["sentence", "head"], "left", maintain_order="left")
    root = pl.col("head").is_in(ROOT_MARKS)
    unknown = pl.when(root).then(pl.lit("0")).otherwise("'" + pl.col("head") + "'")
    return Coded.of(found.select(pl.col("at").cast(pl.String).fill_null(unknown)).to_series())


def _tokens(
    lines: _Lines,
    opens: np.ndarray,
    types: pl.DataFrame,
    type_: np.ndarray,
    heads: Coded,
    labels: Coded,
    ids: Coded | None,
) -> Tokens:
    starts = np.flatnonzero(opens)
    head = heads.numbers()
    names = labels.values.str.strip_chars().to_list()
    tokens = Tokens(types, type_, names, labels.codes, head, starts, lines.number[starts])
    start = starts[tokens.sentence]
    outside = (head < 0) | (head > tokens.lengths[tokens.sentence])

    def bad_head(row: int) -> str:
        value = heads.values[int(heads.codes[row])].strip()
        if value in ("", "_", "-"):
            return "the token has no head; a corpus must be parsed for dependencies"
        return f"the head {value[:40]} is not a token of this sentence"

    checks = [(outside, bad_head)]
    if ids is not None:
        wide = lines.width > _CONLL_COLUMNS
        ragged = (lines.width < _CONLL_COLUMNS) | wide & ~lines.blank(wide, _CONLL_COLUMNS)
        due = np.arange(1, len(head) + 1) - start
        checks[:0] = [
            (ragged, lambda row: f"{lines.width[row]} columns between tabs, not {_CONLL_COLUMNS}"),
            (ids.numbers() != due, lambda row: f"the token should have the number {due[row]}"),
        ]
    faults = first_faults(tokens.sentence, lines.number, *checks)
    linked = replace(tokens, head=np.where(outside | (head == 0), NONE, start + head - 1))
    return linked.without(faults).checked()
