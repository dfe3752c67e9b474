"""The compiled kernel against dense arithmetic, at sizes that cross its tiles and buffers."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csr_array

from explorer.errors import Cancelled
from explorer.progress import Progress
from explorer.similarity.kernel import TILE
from explorer.similarity.vectors import SparseVectors


def zipf_matrix(chance, words, features, values):
    cells = words * 4
    rows = chance.integers(0, words, cells)
    columns = (features * chance.random(cells) ** 4).astype(int)
    dense = np.zeros((words, features), np.float32)
    dense[rows, columns] = chance.choice(values, cells)
    return dense


def plain_scores(dense, word, measure):
    dense = dense.astype(float)
    if measure == "dice":
        dense = np.maximum(dense, 0)
        above, below = 2 * np.minimum(dense, dense[word]).sum(1), dense.sum(1) + dense[word].sum()
    else:
        lengths = np.linalg.norm(dense, axis=1)
        above, below = dense @ dense[word], lengths * lengths[word]
    scores = above / np.where(below > 0, below, 1)
    scores[word] = 0
    return scores


@settings(max_examples=25)
@given(
    seed=st.integers(0, 10**6),
    words=st.sampled_from([1, 17, 300, TILE * 8 // 7, TILE * 7 // 3]),
    features=st.sampled_from([1, 5, 70]),
    k=st.sampled_from([1, 7, 100]),
    measure=st.sampled_from(["cosine", "dice"]),
    values=st.sampled_from([(1,), (1, 2, 3), (-1.5, 0.25, 2, 7)]),
)
def test_top_k_is_exact(seed, words, features, k, measure, values):
    chance = np.random.default_rng(seed)
    dense = zipf_matrix(chance, words, features, values)
    candidates = chance.permutation(words)[: max(1, words * 9 // 10)]
    queries = chance.permutation(words)[:21]
    vectors = SparseVectors.arrange(csr_array(dense), candidates, measure)
    for word, ids, scores in zip(queries, *vectors.top(queries, k, Progress()), strict=True):
        truth = plain_scores(dense, word, measure)
        best = np.pad(np.sort(np.maximum(truth[candidates], 0))[::-1], (0, k))[:k]
        assert scores == pytest.approx(best, abs=3e-6)
        assert scores[ids >= 0] == pytest.approx(truth[ids[ids >= 0]], abs=3e-6)
        assert len(set(ids[ids >= 0]) & set(candidates)) == (scores > 0).sum()


def test_among_thousands_of_ties_the_first_in_the_alphabet_win():
    alphabetical = np.random.default_rng(0).permutation(size := 2 * TILE + 9)
    vectors = SparseVectors.arrange(csr_array(np.ones((size, 1), "f4")), alphabetical, "cosine")
    found = vectors.top(alphabetical[[2]], 5, Progress())
    assert list(found.ids[0]) == list(alphabetical[[0, 1, 3, 4, 5]])


def test_cancelling_stops_it():
    vectors = SparseVectors.arrange(csr_array(np.ones((9, 1), "f4")), np.arange(9), "cosine")
    with pytest.raises(Cancelled):
        vectors.top(np.arange(9), 5, Progress(cancelled=lambda: True))
