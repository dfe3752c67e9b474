"""Applying the rules to a table of tokens."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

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
_CODES = ("word", "preposition", "context")
_PLACES = ("sentence", "word_at", "context_at")

Rows = dict[str, np.ndarray]
Coder = Callable[[Found], list[np.ndarray]]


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

    counted = {}
    # Kinds with examples come first, so that the rows without a place are one run of nulls.
    for kind in sorted(kinds, key=lambda kind: not kind.examples):
        rule = RULES[kind.name](clauses)
        counted[kind] = _listed(rule, coded, tokens) if kind.examples else _summed(rule, coded)
    return strings, _table(counted)


def _listed(rule: Iterator[Found], coded: Coder, tokens: Tokens) -> Rows:
    (found,) = rule
    sentence = tokens.sentence[found.noun]
    start = tokens.starts[sentence]
    columns = (*coded(found), sentence, found.noun - start, found.context - start)
    return dict(zip((*_CODES, *_PLACES), columns, strict=True), count=np.ones(len(start)))


def _summed(rule: Iterator[Found], coded: Coder) -> Rows:
    """Block by block, so that the many pairs of a proximity kind are never all in memory."""
    blocks = []
    for found in rule:
        noun, preposition, context = coded(found)
        keys = (noun.astype(np.int64) << _BITS | preposition) << _BITS | context
        blocks.append(_sum(keys, found.count))
    keys, counts = map(np.concatenate, zip(*blocks or [_sum(np.empty(0, np.int64))], strict=True))
    if len(blocks) > 1:
        keys, counts = _sum(keys, counts)
    codes = (keys >> shift * _BITS & (1 << _BITS) - 1 for shift in (2, 1, 0))
    return dict(zip(_CODES, codes, strict=True), count=counts)


def _sum(keys: np.ndarray, counts: np.ndarray | None = None) -> tuple[np.ndarray, np.ndarray]:
    if counts is None:
        keys.sort()
    else:
        order = np.argsort(keys, kind="stable")  # merges sorted runs in linear time
        keys, counts = keys[order], counts[order]
    firsts = np.flatnonzero(np.diff(keys, prepend=-1))
    sums = np.diff(firsts, append=len(keys)) if counts is None else np.add.reduceat(counts, firsts)
    return keys[firsts], sums


def _table(counted: dict[Relation, Rows]) -> pl.DataFrame:
    sizes = [len(rows["count"]) for rows in counted.values()]
    columns = {"relation": pl.Series([kind.name for kind in counted], dtype=KIND)}
    columns["relation"] = columns["relation"].gather(np.repeat(np.arange(len(sizes)), sizes))
    for name in (*_CODES, *_PLACES, "count"):
        parts = [rows[name] for rows in counted.values() if name in rows]
        kind = pl.Series(dtype=TRIPLES[name]).to_numpy().dtype
        column = pl.Series(
            np.concatenate([*parts, np.empty(0, kind)], dtype=kind, casting="unsafe")
        )
        columns[name] = column.append(column.clear(sum(sizes) - len(column)))
    return pl.DataFrame({name: columns[name] for name in TRIPLES}).rechunk()
