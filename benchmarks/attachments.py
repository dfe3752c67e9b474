"""How well places are suggested, cross-validated. `python -m benchmarks.attachments` refits them."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import polars as pl
from scipy.optimize import minimize

from benchmarks.harness import Bench, duration, timed
from explorer.curation import suggestions
from explorer.curation.suggestions.features import Shortlist, shortlist
from explorer.curation.suggestions.places import chances
from explorer.curation.suggestions.terrain import Terrain
from explorer.curation.suggestions.witnesses import gather
from explorer.thesaurus import Thesaurus
from explorer.wordnet import Wordnet, graph

FOLDS, RANKS, RIDGE = 5, 10, 30
HIDDEN, HIDDEN_AT_ONCE, LEAST_FREQUENCY = 1000, 250, 20


@dataclass(frozen=True)
class Case:
    """`right` marks the shortlist's right synsets, or else its last entry."""

    word: str
    listed: Shortlist
    right: np.ndarray


def cases(thesaurus: Thesaurus, answers: dict[str, list[int]]) -> list[Case]:
    terrain, found = Terrain(thesaurus.index, thesaurus.wordnet), []
    for word, rows in answers.items():
        spelled = thesaurus.index.vocabulary.find(word) or word
        listed = shortlist(terrain, gather(thesaurus, terrain, spelled))
        if listed is None:
            raise SystemExit(f"This index has no evidence on '{word}'.")
        right = np.isin(listed.rows, rows)
        found.append(Case(word, listed, np.append(right, not right.any())))
    return found


def gold_cases(thesaurus: Thesaurus, data: Path) -> list[Case]:
    """Nouns that the wordnet lacks, with the hypernyms that Open Dutch WordNet gives them."""
    gold = pl.read_csv(data / "gold" / "attachments.tsv", separator="\t").iter_rows()
    rows = thesaurus.wordnet.taxonomy.rows
    return cases(thesaurus, {word: [rows[id] for id in ids.split()] for word, ids in gold})


def hidden_cases(thesaurus: Thesaurus) -> list[Case]:
    """Nouns that are taken out of the wordnet, with the synsets that they were in."""
    wordnet, vocabulary = thesaurus.wordnet, thesaurus.index.vocabulary
    frequent = vocabulary.take(np.flatnonzero(vocabulary.frequencies >= LEAST_FREQUENCY))
    pool = sorted(word for word in frequent if word in wordnet)
    words, found = np.random.default_rng(0).permutation(pool)[:HIDDEN].tolist(), []
    for start in range(0, len(words), HIDDEN_AT_ONCE):
        batch, taxonomy = words[start : start + HIDDEN_AT_ONCE], wordnet.taxonomy
        senses = wordnet.contents.senses.filter(~pl.col("lemma").is_in(batch))
        without = thesaurus.with_wordnet(Wordnet(replace(wordnet.contents, senses=senses)))
        found += cases(without, {w: graph.row(taxonomy.senses, taxonomy.codes[w]) for w in batch})
    return found


def fit(examples: Sequence[Case], names: Sequence[str]) -> dict[str, float]:
    """A conditional logit, with a ridge on the standardised features."""
    values = np.column_stack(
        [np.concatenate([case.listed.features[name] for case in examples]) for name in names]
    )
    right = np.concatenate([case.right for case in examples])
    owner = np.repeat(np.arange(len(examples)), [len(case.right) for case in examples])
    spread = values.std(axis=0) + 1e-9
    ridge = np.array([0 if name == "elsewhere" else RIDGE for name in names])
    values = ((values - values.mean(axis=0)) / spread).astype(np.float32)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(np.clip(values @ weights.astype(np.float32), -80, 80), dtype=float)
        total, hit = np.bincount(owner, odds), np.bincount(owner, odds * right)
        surplus = (odds / total[owner] - odds * right / hit[owner]).astype(np.float32)
        penalty = ridge * weights
        return np.log(total / hit).sum() + penalty @ weights / 2, surplus @ values + penalty

    best = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", tol=1e-6).x
    return {name: round(float(w), 4) for name, w in zip(names, best / spread, strict=True)}
