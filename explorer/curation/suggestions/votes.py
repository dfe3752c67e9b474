"""The witnesses' votes, carried up the part of the hierarchy that lies above them."""

import numpy as np
from scipy import sparse

from explorer.curation.suggestions.terrain import Terrain
from explorer.curation.suggestions.witnesses import Witnesses
from explorer.wordnet import graph


class Votes:
    """Every array runs over `rows`: the witnesses' synsets and all their ancestors.

    For each kind of witness, `inside` has the votes of a synset's members, `under` those of its
    daughters, and `fading` those of all below it, halved at each link.
    """

    def __init__(self, terrain: Terrain, witnesses: dict[str, Witnesses]) -> None:
        kinds = list(witnesses)
        cast = sparse.csr_array(
            (
                np.concatenate([each.weights for each in witnesses.values()]),
                np.concatenate([each.codes for each in witnesses.values()]),
                np.cumsum([0, *(len(each.codes) for each in witnesses.values())]),
            ),
            shape=(len(kinds), terrain.shares.shape[0]),
        )
        shared = cast @ terrain.shares
        self.rows = _with_ancestors(shared.indices, terrain.taxonomy.mothers)
        mothers = terrain.taxonomy.mothers[self.rows][:, self.rows]
        self.depths = graph.depths(mothers)
        self._ancestry = graph.ancestors(sparse.eye_array(len(self.rows), format="csr"), mothers)
        self._specificity = terrain.specificity[self.rows]

        inside = shared[:, self.rows].toarray()
        self.inside = dict(zip(kinds, inside, strict=True))
        self.under = dict(zip(kinds, inside @ mothers, strict=True))
        self.fading = dict(zip(kinds, inside @ self._ancestry, strict=True))
        self._below = dict(zip(kinds, inside @ self._ancestry.astype(bool), strict=True))

    def kinship(self, kind: str) -> np.ndarray:
        """High for a synset in a small branch that holds many of the votes."""
        share = self._below[kind] / max(self.inside[kind].sum(), 1e-9)
        branches = np.sqrt(share) * self._specificity
        return np.maximum.reduceat(branches[self._ancestry.indices], self._ancestry.indptr[:-1])


def _with_ancestors(rows: np.ndarray, mothers: sparse.csr_array) -> np.ndarray:
    reached = np.zeros(mothers.shape[0], bool)
    while len(rows):
        reached[rows] = True
        rows = np.unique(mothers[rows].indices)
        rows = rows[~reached[rows]]
    return np.flatnonzero(reached)
