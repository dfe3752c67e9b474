"""Saving a combination as a model, and vectors in and out."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from explorer.errors import ExplorerError, InputError
from explorer.index import Index
from explorer.progress import Progress
from explorer.similarity import exchange, saved
from explorer.similarity.cells import column_sums
from explorer.similarity.dense import DenseModel
from explorer.similarity.model import Model
from explorer.similarity.settings import SINGLE
from explorer.similarity.space import FIRST_ORDER, RESERVED
from explorer.similarity.sparse import SparseModel
lazy from explorer.similarity.reduction import project

# word2vec's format writes every zero, so wider vectors are projected to this many dimensions.
WORD2VEC_DIMENSIONS = 300


def save_combination(name: str, relations: Sequence[str]) -> None:
    known = (*SINGLE, *FIRST_ORDER)
    if not relations or not set(relations) <= set(known):
        raise ExplorerError(f"A model needs one or more of {', '.join(known)}.")
    saved.save_combination(_free_name(name), [kind for kind in known if kind in relations])


def import_vectors(index: Index, name: str, path: Path, encoding: str, progress: Progress) -> int:
    """Returns how many of the file's words the index has."""
    name = _free_name(name)
    words, vectors = exchange.read_word2vec(path, encoding, progress)
    known = int((exchange.word2vec_ids(index.vocabulary, words) >= 0).sum())
    if not known:
        raise InputError(path, f"the index has none of its words, such as '{words[0]}'")
    saved.save_vectors(name, words, vectors)
    return known


def remove(name: str) -> None:
    if name not in (own := saved.saved_models()):
        raise ExplorerError(f"You have saved no model '{name}'.")
    saved.remove(own[name])


def _free_name(name: str) -> str:
    name = " ".join(name.split())
    if not name or "+" in name:
        raise ExplorerError("A model needs a name, without a plus sign.")
    if name.casefold() in (taken.casefold() for taken in (*RESERVED, *saved.saved_models())):
        raise ExplorerError(f"There is a model '{name}' already. Choose another name.")
    return name


def export_vectors(index: Index, model: Model, path: Path, note: str, progress: Progress) -> None:
    suffix = path.suffix.lower()
    if suffix not in (".mtx", ".vec", ".txt"):
        raise ExplorerError(f"Name {path} .vec or .txt for word2vec, or .mtx for Matrix Market.")
    model, ids = model.plain, np.sort(model.candidates)
    if not len(ids):
        raise ExplorerError("This model has no vectors.")
    words, contexts = index.vocabulary.take(ids), []
    if isinstance(model, DenseModel):
        vectors = model.vectors[np.searchsorted(model.words, ids)]
    else:
        assert isinstance(model, SparseModel)
        vectors = model.weights(ids)
        used = column_sums(abs(vectors)) > 0
        vectors = vectors[:, used]
        if suffix == ".mtx":
            contexts = _labels(model, used)
    if suffix == ".mtx":
        exchange.write_matrix_market(path, words, contexts, vectors, note)
        return
    if isinstance(vectors, csr_array) and vectors.shape[1] > WORD2VEC_DIMENSIONS:
        progress.stage("Reducing dimensions")
        vectors = project(vectors, WORD2VEC_DIMENSIONS, progress)
    exchange.write_word2vec(path, words, vectors, progress)


def _labels(model: SparseModel, used: np.ndarray) -> list[str]:
    ends = np.cumsum([len(block.context_sums) for block in model.blocks])
    return [
        f"{block.counts.kind}\t{label}"
        for block, part in zip(model.blocks, np.split(used, ends[:-1]), strict=True)
        for label in block.counts.labels(np.flatnonzero(part))
    ]
