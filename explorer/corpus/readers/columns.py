"""Formats with a token on each line: CoNLL-U, Frog's output and vertical files."""

from dataclasses import replace

import numpy as np
import polars as pl

from explorer.corpus.pieces import Piece
from explorer.corpus.readers.lines import COMMENT, EMPTY, RANGE, WORD, Lines
from explorer.corpus.readers.scanning import Coded, combine, unescape
from explorer.corpus.tokens import NONE, Check, Tokens, first_faults
from explorer.corpus.vertical import ROOT_MARKS

_CONLL_COLUMNS = 10
_LEMPOS = r"-[a-z]$"  # Sketch Engine adds the word class to the lemma: "kat-n"


def read_conllu(piece: Piece) -> Tokens:
    lines, starts, checks = _numbered_lines(piece)
    word = lines.cells(1, 5)
    cells = word.values.str.splitn("\t", 3).struct.rename_fields(["form", "lemma", "tag"])
    types = cells.struct.unnest().fill_null("")
    return _tokens(lines, starts, (types, word.codes), 6, lines.numbers(6), 7, checks)


def read_frog(piece: Piece) -> Tokens:
    lines, starts, checks = _numbered_lines(piece)
    types, type_ = combine(form=lines.cells(1), lemma=lines.cells(2), tag=lines.cells(4))
    # Frog makes one token of a multiword unit, and joins its tags likewise.
    unit = pl.col("tag").str.contains(")_", literal=True)
    types = types.with_columns(
        pl.when(unit).then(pl.col(name).str.replace_all("_", " ")).otherwise(name).alias(name)
        for name in ("form", "lemma")
    ).with_columns(pl.col("tag").str.replace(r"\)_.*", ")"))
    return _tokens(lines, starts, (types, type_), 8, lines.numbers(8), 9, checks)


def _numbered_lines(piece: Piece) -> tuple[Lines, np.ndarray, list[Check]]:
    """The lines that are tokens, which of them start a sentence, and what is wrong with them."""
    lines = Lines(piece)
    ids = lines.numbers(0)
    blank = lines.blank(ids == EMPTY)
    # Ranges and empty nodes repeat words that have a line of their own.
    rows = np.flatnonzero(~blank & (ids != COMMENT) & (ids != RANGE))
    lines.keep(rows)
    ids = ids[rows]
    # Files that lack the final blank line run into each other when they are concatenated.
    opens = _after(blank, rows) | (ids == 1)
    wide = lines.width > _CONLL_COLUMNS
    ragged = (lines.width < _CONLL_COLUMNS) | wide & ~lines.blank(wide, _CONLL_COLUMNS)
    due = np.roll(ids, 1) + 1
    starts = np.flatnonzero(opens)
    due[starts] = 1
    checks: list[Check] = [
        (ragged, lambda row: f"expected ten columns between tabs, and found {lines.width[row]}"),
        (ids != due, lambda row: f"the token should have the number {due[row]}"),
    ]
    return lines, starts, checks


def _after(breaks: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """Which of `rows` are the first, or the first after a line that `breaks` marks."""
    found = np.zeros(len(rows) + 1, bool)
    found[rows.searchsorted(np.flatnonzero(breaks))] = found[0] = True
    return found[:-1]


def read_vertical(piece: Piece) -> Tokens:
    columns = piece.columns
    assert columns
    lines = Lines(piece)
    first = lines.cells(0)
    # A token "<" or "#" has further columns, and a tag or a comment has none.
    markup = lines.blank(first.matches(r"^\s*<.*>\s*$|^#"), after=1)
    blank = lines.blank(first.matches(r"^\s*$"))
    rows = np.flatnonzero(~blank & ~markup)
    opens = _after(blank | markup & first.matches(r"^\s*</?s[\s>]"), rows)
    lines.keep(rows)

    types, type_ = combine(
        form=lines.cells(columns.word),
        lemma=lines.cells(columns.lemma),
        tag=lines.cells(columns.pos),
        features=lines.cells(columns.pos if columns.features is None else columns.features),
    )
    lemmas = unescape(types["lemma"])
    if lemmas.str.contains(_LEMPOS).sum() > 0.8 * len(lemmas):
        lemmas = lemmas.str.replace(_LEMPOS, "")
    types = types.select(
        unescape(types["form"]),
        lemmas.replace("<unknown>", ""),
        tag=pl.col("tag") + "\t" + pl.col("features"),
    )
    heads = lines.cells(columns.head)
    if columns.id is None:
        head = lines.numbers(columns.head)
    else:
        head = _positions(heads, lines.cells(columns.id), opens)
    rootless = heads.values.str.strip_chars().is_in(ROOT_MARKS).to_numpy()[heads.codes]
    head = np.where(rootless & (head < 0), 0, head)
    starts = np.flatnonzero(opens)
    return _tokens(lines, starts, (types, type_), columns.head, head, columns.relation, [])


def _positions(heads: Coded, ids: Coded, opens: np.ndarray) -> np.ndarray:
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
    return found["at"].fill_null(WORD).to_numpy()


def _tokens(
    lines: Lines,
    starts: np.ndarray,
    words: tuple[pl.DataFrame, np.ndarray],
    head_column: int,
    head: np.ndarray,
    label_column: int,
    checks: list[Check],
) -> Tokens:
    """`head` counts from 1 in each sentence, and is 0 for a root."""
    labels = lines.cells(label_column)
    names = labels.values.str.strip_chars().to_list()
    tokens = Tokens(*words, names, labels.codes, head, starts, lines.number[starts])
    outside = (head < 0) | (head > np.repeat(tokens.lengths, tokens.lengths))
    wrong = np.flatnonzero(outside)
    values, codes = lines.cells(head_column, rows=wrong)
    written = values.str.strip_chars().to_list()

    def bad_head(row: int) -> str:
        if (value := written[codes[wrong.searchsorted(row)]]) in ("", "_"):
            return "the token has no head; a corpus must be parsed for dependencies"
        return f"the head '{value[:40]}' is not a token of this sentence"

    faults = first_faults(tokens.sentence, lines.number, *checks, (outside, bad_head))
    linked = np.repeat(starts - 1, tokens.lengths) + head
    linked[outside | (head == 0)] = NONE
    return replace(tokens, head=linked).without(faults).checked()
