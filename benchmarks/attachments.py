"""How well places are suggested, cross-validated. `python -m benchmarks.attachments` refits them."""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, pairwise
from pathlib import Path

import numpy as np
import polars as pl
from scipy.optimize import minimize

from benchmarks.harness import COMMAND, Bench, duration, run_process, timed
from explorer.curation import suggestions
from explorer.curation.suggestions.features import Shortlist, shortlist
from explorer.curation.suggestions.places import (
    COEFFICIENTS,
    CONFIDENT,
    Coefficients,
    probabilities,
)
from explorer.curation.suggestions.terrain import Terrain
from explorer.curation.suggestions.witnesses import gather
from explorer.thesaurus import Thesaurus
from explorer.wordnet import Wordnet, graph

FOLDS, RANKS, RIDGE = 5, 10, 10
HIDDEN, HIDDEN_AT_ONCE, LEAST_FREQUENCY = 880, 220, 20
# This makes the gold nouns weigh as much as the hidden ones.
GOLD_WEIGHT = 2

Tested = tuple[str, "Case", dict[str, np.ndarray]]


@dataclass(frozen=True)
class Case:
    """`right` marks the shortlist's right synsets, or else its last entry."""

    word: str
    listed: Shortlist
    right: np.ndarray

    def elsewhere(self) -> "Case":
        return replace(self, right=np.arange(len(self.right)) == len(self.listed.rows))

    def reciprocal_rank(self, scores: np.ndarray) -> float:
        hits = np.flatnonzero(self.right[np.argsort(-scores, kind="stable")[:RANKS]])
        return 1 / (hits[0] + 1) if len(hits) else 0


def run(bench: Bench) -> None:
    thesaurus = Thesaurus.open(bench.index())
    gold, hidden = gold_cases(thesaurus, bench.data), hidden_cases(thesaurus)
    tested = list(cross_validated(gold, hidden))
    for action, what, target in (
        ("hyponym", "hypernym of the gold nouns", "0.45"),
        ("synonym", "synset of nouns taken out of the wordnet", ""),
    ):
        ranks = [case.reciprocal_rank(p[action]) for own, case, p in tested if own == action]
        bench.record(f"Mean reciprocal rank, {what}", _summary(ranks), target=target)
    for compound in (True, False):
        ranks = [
            case.reciprocal_rank(scores["hyponym"])
            for own, case, scores in tested
            if own == "hyponym" and case.listed.features["head"].any() == compound
        ]
        what = "with" if compound else "without"
        bench.record(f"Gold nouns {what} a head in the wordnet", _summary(ranks))
    _calibration(bench, tested)
    _speed(bench, thesaurus, [case.word for case in gold])


def _summary(ranks: list[float]) -> str:
    values = np.array(ranks)
    margin = 1.96 * values.std() / np.sqrt(len(values))
    found = f"first {np.mean(values == 1):.0%}, among ten {np.mean(values > 0):.0%}"
    return f"{values.mean():.3f} ± {margin:.3f} (n = {len(values)}; {found})"


def _calibration(bench: Bench, tested: list[Tested]) -> None:
    """The action counts too. Each gold noun counts as often as in the fit."""
    scores, right = [], []
    for own, case, by_action in tested:
        for action, values in [*by_action.items()] * (GOLD_WEIGHT if own == "hyponym" else 1):
            scores.append(values)
            right.append(case.right[:-1] & (action == own))
    score, hit = np.concatenate(scores), np.concatenate(right)
    for low, high in pairwise((0.02, 0.1, 0.25, CONFIDENT, 1)):
        band = (low <= score) & (score < high)
        said, were = score[band].mean(), hit[band].mean()
        bench.record(f"Places scored {low} to {high}", f"mean {said:.2f}, right {were:.2f}")


def _speed(bench: Bench, thesaurus: Thesaurus, words: list[str]) -> None:
    thesaurus = thesaurus.with_index(thesaurus.index)
    first, *rest = (timed(partial(suggestions.suggest_places, thesaurus, w))[0] for w in words)
    usual, slow = np.percentile(rest, [50, 95])
    times = f"{duration(usual)}; 95th percentile {duration(slow)}; first {duration(first)}"
    bench.record("Places for a word", times, target="200 ms")
    for queue in (suggestions.missing_nouns, suggestions.likely_synonyms):
        for limit in (500, 5000):
            seconds, _ = timed(partial(queue, thesaurus, limit))
            bench.record(f"`{queue.__name__}`, {limit:,}", duration(seconds))
    seconds, _ = run_process([*COMMAND, "suggest", "--index", thesaurus.index.path, words[0]])
    bench.record("The `suggest` command, one word", duration(seconds))


def cross_validated(gold: list[Case], hidden: list[Case]) -> Iterator[Tested]:
    """Each case with its own action, scored by coefficients that were fitted without it."""
    chance = np.random.default_rng(0)
    folds = {
        action: [[found[at] for at in order[fold::FOLDS]] for fold in range(FOLDS)]
        for action, found in (("hyponym", gold), ("synonym", hidden))
        for order in [chance.permutation(len(found))]
    }
    for fold in range(FOLDS):
        rest = ([*chain(*parts[:fold], *parts[fold + 1 :])] for parts in folds.values())
        weights = fit_both(*rest)
        for action, parts in folds.items():
            yield from ((action, c, probabilities(c.listed, weights)) for c in parts[fold])


def fit_both(gold: list[Case], hidden: list[Case]) -> Coefficients:
    """The gold nouns are in none of the synsets, and so teach when a word is nobody's synonym."""
    return {
        "synonym": fit(hidden + [case.elsewhere() for case in gold] * GOLD_WEIGHT),
        "hyponym": fit(gold),
    }


def cases(thesaurus: Thesaurus, answers: dict[str, list[int]]) -> list[Case]:
    terrain, found = Terrain(thesaurus.index, thesaurus.wordnet), []
    for word, rows in answers.items():
        listed = shortlist(thesaurus.model(), terrain, gather(thesaurus, terrain, word))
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


def fit(examples: Sequence[Case], names: Sequence[str] = ()) -> dict[str, float]:
    """A conditional logit, with a ridge on the standardised features."""
    names = names or list(examples[0].listed.features)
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


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the coefficients of the suggestions.")
    parser.add_argument("--index", type=Path, help="by default the starter")
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[2] / "shared" / "data")
    given = parser.parse_args()
    thesaurus = Thesaurus.open(given.index)
    weights = fit_both(gold_cases(thesaurus, given.data), hidden_cases(thesaurus))
    COEFFICIENTS.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
