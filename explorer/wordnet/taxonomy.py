"""The nouns of a wordnet as numbers: a word is a code, and a synset a row."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse

from explorer.wordnet import graph
from explorer.wordnet.additions import Additions
from explorer.wordnet.assembly import noun_hypernyms
from explorer.wordnet.contents import Contents
from explorer.wordnet.relations import BITS, CO_HYPONYM, HYPERNYM, HYPONYM, SYNONYM


@dataclass(frozen=True, eq=False)
class Taxonomy:
    """The arrays hold pairs: (word, synset), (daughter, mother), and synsets marked as sisters."""

    codes: dict[str, int]
    rows: dict[str, int]
    sense_pairs: np.ndarray
    mother_pairs: np.ndarray
    sister_pairs: np.ndarray

    @classmethod
    def of(cls, contents: Contents) -> Taxonomy:
        ids = contents.synsets.filter(pos="n")["id"].to_list()
        senses = contents.senses.filter(pl.col("synset") < len(ids))
        lemmas = senses["lemma"].unique().sort().to_list()
        sisters = contents.links.filter(
            pl.max_horizontal("source", "target") < len(ids), type=CO_HYPONYM
        )
        return cls(
            {lemma: code for code, lemma in enumerate(lemmas)},
            {id: row for row, id in enumerate(ids)},
            senses.select(pl.col("lemma").rank("dense").cast(pl.Int32) - 1, "synset").to_numpy(),
            noun_hypernyms(contents.links, len(ids)),
            sisters.select("source", "target").to_numpy(),
        )

    def extended(self, additions: Additions) -> Taxonomy:
        """Existing codes and rows stay as they are."""
        codes, rows = self.codes.copy(), self.rows.copy()
        for synset in additions.synsets:
            rows[synset.id] = len(rows)
        senses = [(codes.setdefault(word, len(codes)), rows[id]) for word, id in additions.senses]

        def links(wanted: str) -> list[tuple[int, int]]:
            return [(rows[a], rows[b]) for a, type, b in additions.links if type == wanted]

        def appended(pairs: np.ndarray, more: list[tuple[int, int]]) -> np.ndarray:
            return np.concatenate([pairs, np.array(more, np.int32).reshape(-1, 2)])

        return Taxonomy(
            codes,
            rows,
            appended(self.sense_pairs, senses),
            appended(self.mother_pairs, links(HYPERNYM)),
            appended(self.sister_pairs, links(CO_HYPONYM)),
        )

    @cached_property
    def lemmas(self) -> list[str]:
        return list(self.codes)

    @cached_property
    def ids(self) -> list[str]:
        return list(self.rows)

    @cached_property
    def senses(self) -> sparse.csr_array:
        """Words by synsets."""
        return graph.adjacency(self.sense_pairs, (len(self.codes), len(self.rows)))

    @cached_property
    def mothers(self) -> sparse.csr_array:
        return graph.adjacency(self.mother_pairs, (len(self.rows), len(self.rows)))

    @cached_property
    def daughters(self) -> sparse.csr_array:
        return self.mothers.T.tocsr()

    @cached_property
    def sisters(self) -> sparse.csr_array:
        """Only the pairs that were marked as co-hyponyms, not those that share a mother."""
        both_ways = np.concatenate([self.sister_pairs, self.sister_pairs[:, ::-1]])
        return graph.adjacency(both_ways, (len(self.rows), len(self.rows)))

    @cached_property
    def depths(self) -> np.ndarray:
        return graph.depths(self.mothers)

    @cached_property
    def ancestry(self) -> sparse.csr_array:
        """Words by synsets, as `graph.ancestors` gives them."""
        return graph.ancestors(self.senses, self.mothers)

    @cached_property
    def word_mothers(self) -> sparse.csr_array:
        """Words by synsets: how many of the word's senses are daughters of the synset."""
        return (self.senses @ self.mothers).sorted_indices()

    def relation_masks(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        senses_a, senses_b = self.senses[a], self.senses[b]
        mothers_a, mothers_b = self.word_mothers[a], self.word_mothers[b]
        shared = senses_a.multiply(senses_b)
        # A synset shares its mothers with itself, but is not its own sister.
        sisters = mothers_a.multiply(mothers_b).sum(axis=1) - shared @ np.diff(self.mothers.indptr)
        if self.sisters.nnz:
            sisters += (senses_a @ self.sisters).multiply(senses_b).sum(axis=1)
        counts = {
            SYNONYM: np.diff(shared.indptr),
            HYPONYM: np.diff(senses_a.multiply(mothers_b).indptr),
            HYPERNYM: np.diff(mothers_a.multiply(senses_b).indptr),
            CO_HYPONYM: sisters,
        }
        return np.sum([(count > 0) * BITS[name] for name, count in counts.items()], axis=0)
