"""Applying the rules to a table of tokens."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
import polars as pl

from explorer.corpus import limits
from explorer.corpus.extraction import KIND, TRIPLES
from explorer.corpus.grammar import alpino, ud
from explorer.corpus.grammar.clauses import Clauses
from explorer.corpus.grammar.links import TooManyPairs
from explorer.corpus.grammar.rules import LITERALS, RULES, Found
from explorer.corpus.grammar.words import Words
from explorer.corpus.pieces import Piece
from explorer.corpus.readers.scanning import Coded
from explorer.corpus.relations import Relation
from explorer.corpus.tokens import Tokens
from explorer.errors import InputError
from explorer.language import language_of

# A piece has far fewer than two million strings, so three codes fit in one number.
_BITS = 21


def find_triples(
    tokens: Tokens, piece: Piece, kinds: Iterable[Relation]
) -> tuple[Tokens, pl.DataFrame, pl.Series, pl.DataFrame]:
    """The tokens that could be used, and an `Extraction`'s forms, strings and triples."""
    try:
        clauses = _analyse(tokens, piece)
        crowded = np.flatnonzero(np.bincount(clauses.conjuncts.head) >= limits.CONJUNCTS)
        if len(crowded):
            cause = f"a coordination is over the limit of {limits.CONJUNCTS} members"
            tokens = tokens.without_tokens(crowded, cause)
            clauses = _analyse(tokens, piece)
        return tokens, clauses.words.forms(), *_apply(tokens, clauses, kinds)
    except TooManyPairs as error:
        cause = f"coordinations around here make over {limits.PAIRS:,} pairs, which no text does"
        raise piece.error(tokens.lines[tokens.sentence[error.args[0]]], cause) from None


def _analyse(tokens: Tokens, piece: Piece) -> Clauses:
    """The labels in use tell the annotation scheme."""
    votes: Counter[str] = Counter()
    counts = np.bincount(tokens.label, minlength=len(tokens.labels)).tolist()
    for label, count in zip(tokens.labels, counts, strict=True):
        main = label.lower().partition(":")[0]
        if main not in ("root", "punct", "det", "--", "mwp", "_", ""):
            votes["ud" if main in ud.ROLES else "alpino" if main in alpino.ROLES else main] += count
    if votes.total() > 20 + 3 * (votes["ud"] + votes["alpino"]):
        labels = ", ".join(
            label for label, _ in votes.most_common(5) if label not in ("ud", "alpino")
        )
        cause = f"the dependency labels ({labels}) are neither UD's nor Alpino's"
        raise InputError(piece.parts[0].file, cause)
    words = Words.of(tokens, language_of(piece.language))
    if votes["alpino"] > votes["ud"]:
        graph = alpino.analyse(tokens, words)
    else:
        files = np.unique([part.file for part in piece.parts], return_inverse=True)[1]
        graph = ud.analyse(tokens, words, files[piece.place(tokens.lines)[0]])
    return Clauses(graph, words, tokens.sentence)


def _apply(
    tokens: Tokens, clauses: Clauses, kinds: Iterable[Relation]
) -> tuple[pl.Series, pl.DataFrame]:
    lemmas, plain = clauses.words.types["lemma"], clauses.language.plain_prepositions
    literals = (*LITERALS, *sorted({*plain, *plain.values()} - set(LITERALS)))
    strings, codes = Coded.of(pl.concat([pl.Series(literals), lemmas]))
    lemma = codes[len(literals) :].astype(np.uint32)[clauses.words.type]
    as_preposition = np.arange(len(strings), dtype=np.uint32)
    for variant, preposition in plain.items():
        as_preposition[literals.index(variant)] = literals.index(preposition)

    def coded(found: Found) -> list[np.ndarray]:
        noun, preposition, context = (
            np.full(len(found.noun), literals.index(part), np.uint32)
            if isinstance(part, str)
            else lemma[part]
            for part in (found.noun, found.preposition, found.context)
        )
        return [noun, as_preposition[preposition], context]

    frames = [pl.DataFrame(schema=TRIPLES)]
    for kind in kinds:
        parts = []
        for found in RULES[kind.name](clauses):
            columns = coded(found)
            if kind.examples:
                parts.append(_frame(kind, columns, None, _places(tokens, found)))
            else:
                parts.append(_frame(kind, *_summed(columns, found.count)))
        frames += parts if kind.examples or len(parts) < 2 else [_merged(kind, parts)]
    return strings, pl.concat(frames, rechunk=True)


def _places(tokens: Tokens, found: Found) -> list[np.ndarray]:
    sentence = tokens.sentence[found.noun]
    start = tokens.starts[sentence]
    return [sentence, found.noun - start, found.context - start]


def _summed(
    columns: list[np.ndarray], counts: np.ndarray | None
) -> tuple[list[np.ndarray], np.ndarray]:
    noun, preposition, context = columns
    keys = (noun.astype(np.int64) << _BITS | preposition) << _BITS | context
    if counts is None:
        keys.sort()
        firsts = np.flatnonzero(np.diff(keys, prepend=-1))
        keys, counts = keys[firsts], np.diff(firsts, append=len(keys))
    else:
        keys, rows = np.unique(keys, return_inverse=True)
        counts = np.bincount(rows, counts)
    mask = (1 << _BITS) - 1
    return [keys >> 2 * _BITS, keys >> _BITS & mask, keys & mask], counts


def _merged(kind: Relation, parts: list[pl.DataFrame]) -> pl.DataFrame:
    rows = pl.concat(parts)
    columns = [rows[name].to_numpy() for name in ("word", "preposition", "context")]
    return _frame(kind, *_summed(columns, rows["count"].to_numpy()))


def _frame(
    kind: Relation,
    codes: list[np.ndarray],
    counts: np.ndarray | None,
    places: list[np.ndarray] | None = None,
) -> pl.DataFrame:
    size = len(codes[0])
    word, preposition, context = codes
    nowhere = pl.repeat(None, size, dtype=pl.UInt16, eager=True)
    columns = [
        word,
        pl.repeat(kind.name, size, dtype=KIND, eager=True),
        preposition,
        context,
        *(places or [nowhere] * 3),
        np.ones(size) if counts is None else counts,
    ]
    return pl.DataFrame(
        pl.Series(name, column).cast(dtype)
        for (name, dtype), column in zip(TRIPLES.items(), columns, strict=True)
    )
