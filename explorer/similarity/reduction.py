"""Few dense dimensions for many sparse ones, by randomised SVD (Halko et al. 2011)."""

import numpy as np
from scipy.sparse import csr_array

from explorer.progress import Progress
from explorer.similarity.cells import unit_length


def project(vectors: csr_array, dimensions: int, progress: Progress) -> np.ndarray:
    """Rows whose cosines come close to those of `vectors`."""
    rows = unit_length(vectors)
    basis = np.random.default_rng(0).standard_normal((rows.shape[0], dimensions), np.float32)
    for _ in range(3):
        progress.check()
        basis = np.linalg.qr(rows @ (rows.T @ basis))[0]
    small = rows.T @ basis
    values, axes = np.linalg.eigh(small.T @ small)
    return (basis @ axes * np.sqrt(np.maximum(values, 0)))[:, ::-1]
