"""From a piece to its triples. This is what workers run."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from explorer.corpus.extraction import SENTENCES, Extraction
from explorer.corpus.options import ReadOptions
from explorer.corpus.pieces import Format, Piece
from explorer.corpus.relations import KINDS, Relation
from explorer.corpus.tokens import Tokens

# These load numba, which a process that only hands out pieces can do without.
lazy from explorer.corpus.grammar.rules import RULES
lazy from explorer.corpus.grammar.triples import find_triples
lazy from explorer.corpus.readers import alpino, columns, text
lazy from explorer.corpus.readers.counts import read_counts
lazy from explorer.corpus.readers.folia import read_folia
lazy from explorer.corpus.readers.scanning import spell_out

MAX_PROBLEMS = 20


def extract(piece: Piece, options: ReadOptions, kinds: Sequence[Relation] = ()) -> Extraction:
    """Read a piece, and find these `kinds` of context: by default all that `options` ask for."""
    if piece.format == Format.COUNTS:
        return read_counts(piece, options.encoding)

    kinds = kinds or [KINDS[name] for name in RULES if options.proximity or name != "sentence"]
    tokens, forms, strings, triples = find_triples(_read(piece, options), piece, kinds)
    problems = tuple(piece.error(*fault) for fault in sorted(tokens.faults)[:MAX_PROBLEMS])
    sentences = _sentences(tokens, piece)
    return Extraction(strings, triples, forms, sentences, len(tokens), len(tokens.faults), problems)


def _read(piece: Piece, options: ReadOptions) -> Tokens:
    if piece.format == Format.TEXT:
        return text.read_text(piece, options.model)
    if piece.format == Format.FOLIA:
        return read_folia(piece)
    return {
        Format.CONLLU: columns.read_conllu,
        Format.FROG: columns.read_frog,
        Format.VERTICAL: columns.read_vertical,
        Format.ALPINO: alpino.read_alpino,
    }[piece.format](piece)


def _sentences(tokens: Tokens, piece: Piece) -> pl.DataFrame:
    # A token with a space in it must stay one token.
    forms = tokens.types["form"].str.replace_all(" ", "\xa0", literal=True)
    part, line = piece.place(tokens.lines)
    columns = {
        "sentence": np.arange(len(line)),
        "text": spell_out(forms, tokens.type, tokens.starts),
        "file": pl.Series([part.file for part in piece.parts]).gather(part),
        "line": line,
    }
    return pl.DataFrame(columns).cast(SENTENCES)
