"""Arithmetic on the filled cells of a sparse matrix, without copying its layout."""

from copy import copy

import numpy as np
from scipy.sparse import csc_array, csr_array


def with_data[Matrix: (csr_array, csc_array)](matrix: Matrix, data: np.ndarray) -> Matrix:
    twin = copy(matrix)
    twin.data = data
    return twin


def per_cell[Matrix: (csr_array, csc_array)](matrix: Matrix, values: np.ndarray) -> np.ndarray:
    """Repeat each row's value (in CSC, each column's) for all of its cells."""
    return np.repeat(values, np.diff(matrix.indptr))


def row_sums(matrix: csr_array) -> np.ndarray:
    sums = np.zeros(matrix.shape[0])
    filled = np.flatnonzero(np.diff(matrix.indptr))
    sums[filled] = np.add.reduceat(matrix.data, matrix.indptr[filled], dtype=np.float64)
    return sums


def column_sums(matrix: csr_array) -> np.ndarray:
    return np.ones(matrix.shape[0]) @ matrix


def keep_cells(matrix: csr_array, keep: np.ndarray) -> csr_array:
    if keep.all():
        return matrix
    cells = np.flatnonzero(keep)
    starts = np.searchsorted(cells, matrix.indptr).astype(matrix.indptr.dtype)
    return csr_array((matrix.data[cells], matrix.indices[cells], starts), shape=matrix.shape)


def keep_rows(matrix: csr_array, keep: np.ndarray) -> csr_array:
    """Empty the other rows; ids stay as they are."""
    if not np.diff(matrix.indptr)[~keep].any():
        return matrix
    return keep_cells(matrix, per_cell(matrix, keep))


def keep_columns(matrix: csr_array, keep: np.ndarray) -> csr_array:
    return matrix if keep.all() else keep_cells(matrix, keep[matrix.indices])


def unit_length(matrix: csr_array) -> csr_array:
    lengths = np.sqrt(row_sums(with_data(matrix, np.square(matrix.data)))).astype(np.float32)
    return with_data(matrix, matrix.data / per_cell(matrix, np.where(lengths > 0, lengths, 1)))
