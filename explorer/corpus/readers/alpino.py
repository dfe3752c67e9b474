"""Alpino XML: each phrase is replaced by the word that heads it."""

from dataclasses import replace

import numpy as np
import polars as pl

from explorer.corpus.grammar.links import ends_of_chains
from explorer.corpus.pieces import Piece
from explorer.corpus.readers import nodes
from explorer.corpus.readers.scanning import Coded, code, code_rows, unescape
from explorer.corpus.tokens import NONE, Tokens

# Attributes that share a column never stand on one node, or say the same.
_WORD_COLUMNS = (
    *("cat", "word", "lemma", "root", "pos", "postag", "pt", "graad"),
    "ntype spectype conjtype numtype vwtype wvorm",
    "getal num buiging",
)
_COLUMNS = (*_WORD_COLUMNS, "rel", "index", "begin")
_SLOTS = {name: slot for slot, names in enumerate(_COLUMNS) for name in names.split()}
# The daughter that heads a phrase: the first with the first of these labels.
_HEADS = ("hd", "cmp", "body", "cnj", "nucl", "mwp", "dp")
# Where a treebank has no fine tags, the phrase tells the form of its verb.
_VERB_FORMS = {"ppart": "vd", "inf": "inf", "smain": "pv", "ssub": "pv", "sv1": "pv"}


def read_alpino(piece: Piece) -> Tokens:
    data = piece.joined()
    parent, tree, spans, trees = nodes.scan(data, _SLOTS)
    every = np.arange(len(parent))

    def column(name: str, rows: np.ndarray) -> Coded:
        return code(piece, data, *np.ascontiguousarray(spans[rows, _SLOTS[name]].T))

    def given(name: str) -> np.ndarray:
        return spans[:, _SLOTS[name], 0] > 0

    leaves = np.flatnonzero(given("word"))
    leaves = leaves[np.lexsort((column("begin", leaves).numbers(), tree[leaves]))]
    token = np.full(len(parent), NONE)
    token[leaves] = np.arange(len(leaves))

    labels = column("rel", every)
    daughter = _head_daughters(parent, labels)
    daughter[leaves] = NONE
    indexed = np.flatnonzero(given("index"))
    empty = (daughter == NONE) & (token == NONE)
    filler = _fillers(indexed, column("index", indexed).codes, tree, empty)
    own = token[ends_of_chains(daughter)]
    word = token[ends_of_chains(np.where(empty, filler, daughter))]

    below = np.flatnonzero((parent != NONE) & (daughter[parent] != every))
    below = below[(word[below] != NONE) & (word[parent[below]] != NONE)]
    links = np.stack([word[parent[below]], word[below], labels.codes[below]], axis=1)
    direct = own[below] != NONE
    head, label = np.full(len(leaves), NONE), labels.codes[leaves]
    head[links[direct, 1]], label[links[direct, 1]] = links[direct, 0], links[direct, 2]

    # A word gets the category of the phrase that it heads, also as the first of "in verband met".
    phrases = np.flatnonzero((daughter != NONE) & (own != NONE))
    phrases = phrases[labels.take(daughter[phrases]).matches("^hd$")]
    cells = spans[leaves, : len(_WORD_COLUMNS)]
    cells[own[phrases], _SLOTS["cat"]] = spans[phrases, _SLOTS["cat"]]
    types, type_ = code_rows(piece, data, cells, [names.split()[0] for names in _WORD_COLUMNS])

    starts = np.flatnonzero(np.diff(tree[leaves], prepend=-1))
    line_of = np.flatnonzero(data == ord("\n"))[1:].searchsorted
    faults = [(int(line_of(at)), nodes.FAULTS[fault]) for _, fault, at in trees[trees[:, 1] > 0]]
    lines = line_of(trees[tree[leaves[starts]], 0])
    tokens = Tokens(
        _words(types), type_, labels.values.to_list(), label, head, starts, lines, links[~direct]
    )
    entities = pl.col("form", "lemma").str.contains(r"&[A-Za-z_][\w.-]*;")
    unknown = tokens.types.select(pl.any_horizontal(entities)).to_series().to_numpy()[type_]
    tokens = replace(tokens, faults=tuple(faults))
    return tokens.without_tokens(np.flatnonzero(unknown), _ENTITY).without_long()


_ENTITY = "a word has an entity that XML does not predefine; these are never expanded"


def _head_daughters(parent: np.ndarray, labels: Coded) -> np.ndarray:
    ranks = [_HEADS.index(label) if label in _HEADS else len(_HEADS) for label in labels.values]
    size = len(parent)
    rank = np.array(ranks, np.int64)[labels.codes] * size + np.arange(size)
    none = (len(_HEADS) + 1) * size
    best = np.full(size + 1, none)
    np.minimum.at(best, parent, rank)
    return np.where(best == none, NONE, best % max(size, 1))[:size]


def _fillers(
    indexed: np.ndarray, index: np.ndarray, tree: np.ndarray, empty: np.ndarray
) -> np.ndarray:
    """For each indexed node, the full node of its tree that has the same index."""
    keys, group = np.unique(tree[indexed].astype(np.int64) << 32 | index, return_inverse=True)
    full = np.full(len(keys), NONE)
    full[group[~empty[indexed]]] = indexed[~empty[indexed]]
    filler = np.full(len(tree), NONE)
    filler[indexed] = full[group]
    return filler


def _words(types: pl.DataFrame) -> pl.DataFrame:
    """Form, lemma and tag, from whichever attributes this treebank has."""
    types = types.with_columns(unescape(types[name]) for name in ("word", "lemma", "root"))
    lemma, root, postag, pt = map(pl.col, ("lemma", "root", "postag", "pt"))
    coarse_only = (pt == "") & (postag == "")
    verb = (pt == "ww") | postag.str.starts_with("WW") | coarse_only & (pl.col("pos") == "verb")
    stem = verb & ((lemma == "") | coarse_only & (lemma == root))
    spelled = pl.when(lemma == "").then(root).otherwise(lemma).str.strip_suffix("_DIM")

    # A root has its particle last ("toon_aan"), a lemma first ("aan_tonen") or not at all.
    particle = root.str.extract(r"^[^_]+_([^_]+)$")
    spelled = (
        pl.when(stem & particle.is_not_null())
        .then(particle + "_" + root.str.extract(r"^([^_]+)"))
        .when(verb & (pl.col("pos") == "verb") & ~lemma.str.starts_with(particle))
        .then(particle + "_" + lemma)
        .otherwise(spelled)
    )
    fine = pl.when(postag != "").then(postag).otherwise(pl.format("{}({})", pt, "ntype"))
    features = pl.concat_str(
        "getal",
        "graad",
        pl.when(coarse_only).then(pl.col("cat").replace_strict(_VERB_FORMS, default="")),
        pl.when(stem).then(pl.lit("stem")),
        pl.when(root.str.ends_with("_DIM")).then(pl.lit("dim")),
        separator="|",
        ignore_nulls=True,
    )
    coarse = pl.when(pl.col("cat") == "pp").then(pl.lit("ADP")).otherwise("pos")
    return types.select(
        form="word", lemma=spelled, tag=pl.concat_str(coarse, fine, features, separator="\t")
    )
