"""Exact top-100 for all words, against sparse_dot_topn and similaripy on the same cores."""

import subprocess
import sys
import tempfile
from os import environ

import numpy as np
import similaripy
from scipy.sparse import csr_array, csr_matrix
from sparse_dot_topn import sp_matmul_topn

from benchmarks.generate import papers_index
from benchmarks.harness import duration, timed
from explorer.executor import available_cores
from explorer.progress import Progress
from explorer.similarity.cells import unit_length
from explorer.similarity.settings import PRESETS
from explorer.similarity.vectors import SparseVectors
from explorer.thesaurus import Thesaurus

K = 100
FREQUENT = 10_000
_FIRST_CALL = """
import time, numpy as np, scipy.sparse as sp
from explorer.progress import Progress
from explorer.similarity.vectors import SparseVectors
vectors = SparseVectors.arrange(sp.csr_array(np.ones((9, 1), "f4")), np.arange(9), "cosine")
started = time.perf_counter()
vectors.top(np.arange(9), 5, Progress())
print(time.perf_counter() - started)
"""


def run(bench):
    with tempfile.TemporaryDirectory() as cache:
        for title in ("First call ever, compiling the kernel", "First call of a later process"):
            seconds = subprocess.check_output(
                [sys.executable, "-c", _FIRST_CALL], env={**environ, "NUMBA_CACHE_DIR": cache}
            )
            bench.record(title, duration(float(seconds)))

    real = _weights(bench.index())
    words = np.arange(real.shape[0])
    SparseVectors.arrange(real[:9], words[:9], "cosine").top(words[:9], 1, Progress())
    _compare(bench, "real corpus, frequent words", real, words[:FREQUENT], "2x", repeat=3)
    _compare(bench, "real corpus, rare words", real, words[FREQUENT:], "2x", repeat=3)
    if bench.full:
        large = _weights(papers_index(bench))
        _compare(bench, "papers' size", large, np.arange(large.shape[0]), "4x", repeat=1)


def _weights(index):
    """The papers' vectors: MI without hapaxes, for every word that has one."""
    model = Thesaurus.open(index, settings=PRESETS["plas"]).model()
    weights = model.weights(np.flatnonzero(model.covered))
    return weights[:, np.unique(weights.indices)]


def _compare(bench, title, weights: csr_array, words, target, repeat):
    """Everyone starts from the weights, and ends with sorted neighbours."""
    everyone, cores = np.arange(weights.shape[0]), available_cores()

    def ours(measure):
        return SparseVectors.arrange(weights, everyone, measure).top(words, K, Progress())

    def topn():
        rows = csr_matrix(unit_length(weights))
        return sp_matmul_topn(
            rows[words], rows.T.tocsr(), K + 1, threshold=0.0, sort=True, n_threads=cores
        )

    def similar():
        rows = csr_matrix(unit_length(weights))
        return similaripy.dot_product(
            rows, k=K + 1, target_rows=words, num_threads=cores, verbose=False, format_output="csr"
        )

    cosine, found = timed(lambda: ours("cosine"), repeat=repeat)
    peers = {}
    for name, peer, rows in (("sparse_dot_topn", topn, None), ("similaripy", similar, words)):
        peers[name], theirs = timed(peer, repeat=repeat)
        bench.agree(_same_scores(found.scores, theirs, rows), f"{name} on the {title}")
        del theirs
    del found
    size = f"{len(words):,} of {len(everyone):,} words, {weights.nnz:,} cells"
    bench.record(
        f"Top-{K}, cosine, {title} ({size})",
        f"{duration(cosine)}, {min(peers.values()) / cosine:.1f}x",
        peer=", ".join(f"{name} {duration(seconds)}" for name, seconds in peers.items()),
        target=target,
    )
    dice, _ = timed(lambda: ours("dice"), repeat=repeat)
    bench.record(
        "The same with Dice†",
        f"{duration(dice)}, {dice / cosine:.2f} of cosine",
        target="1.5 at most",
    )


def _same_scores(ours, theirs, rows):
    """Ties may fall otherwise, so scores are compared. A peer lists the word itself first."""
    for at in range(0, len(ours), max(1, len(ours) // 5000)):
        row = at if rows is None else rows[at]
        scores = np.sort(theirs.data[theirs.indptr[row] : theirs.indptr[row + 1]])[::-1][1:]
        if not np.allclose(ours[at], np.pad(np.maximum(scores, 0), (0, K))[:K], atol=2e-5):
            return False
    return True
