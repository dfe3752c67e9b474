"""How well places are suggested, cross-validated. Run as a module, it refits the coefficients."""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import polars as pl
from scipy.optimize import minimize

from benchmarks.harness import COMMAND, Bench, duration, run_process, timed
from explorer.curation.suggestions import likely_synonyms, missing_nouns, places, suggest_places
from explorer.curation.suggestions.features import Shortlist, shortlist
from explorer.curation.suggestions.heads import LEAST_FREQUENCY
from explorer.curation.suggestions.terrain import Terrain
from explorer.curation.suggestions.witnesses import gather
from explorer.thesaurus import Thesaurus
from explorer.wordnet import Wordnet, graph
from explorer.wordnet.relations import HYPONYM, SYNONYM

FOLDS, RANKS, RIDGE = 5, 10, 10
HIDDEN_AT_ONCE = 220


@dataclass(frozen=True)
class Case:
    """The word belongs in or under the synset rows of `answers`, as `action` says."""

    word: str
    action: str
    answers: list[int]
    unseen: bool = False
    listed: Shortlist | None = None

    def right(self, action: str) -> np.ndarray:
        """For each synset of the shortlist."""
        rows = self.listed.rows if self.listed else []
        return np.isin(rows, self.answers) & (action == self.action)


@dataclass(frozen=True)
class Trial:
    """A case, and its scores under coefficients that were fitted without it."""

    case: Case
    scores: dict[str, np.ndarray]

    @property
    def reciprocal_rank(self) -> float:
        action = self.case.action
        order = np.argsort(-self.scores.get(action, np.empty(0)), kind="stable")[:RANKS]
        hits = np.flatnonzero(self.case.right(action)[order])
        return 1 / (hits[0] + 1) if len(hits) else 0


def run(bench: Bench) -> None:
    thesaurus = Thesaurus.open()
    common, rare = map(list, map(cross_validated, all_cases(thesaurus, bench.data).values()))
    gold = [trial for trial in common if trial.case.action == HYPONYM]
    headed = {t.case.word for t in gold if t.case.listed and t.case.listed.features["head"].any()}
    bench.record("Hypernym of the gold nouns", _summary(gold), target="0.45")
    for what, trials in {
        "Those with a head in the wordnet": [t for t in gold if t.case.word in headed],
        "Those without": [t for t in gold if t.case.word not in headed],
        "All, if the corpus lacked them": [t for t in rare if t.case.unseen],
        "Synset of hidden common nouns": [t for t in common if t.case.action == SYNONYM],
        "Synset of hidden rare nouns": [t for t in rare if t.case.action == SYNONYM],
    }.items():
        bench.record(what, _summary(trials))
    _calibration(bench, gold)
    _speed(bench, thesaurus, [trial.case.word for trial in gold])


def all_cases(thesaurus: Thesaurus, data: Path) -> dict[str, list[Case]]:
    """The gold nouns need a new synset. Nouns hidden from the wordnet are synonyms.

    No gold noun is rare, so for rare words they come a second time, without their contexts.
    """
    table = pl.read_csv(data / "gold" / "attachments.tsv", separator="\t").iter_rows()
    rows = thesaurus.wordnet.taxonomy.rows
    gold = [Case(word, HYPONYM, [rows[id] for id in ids.split()]) for word, ids in table]
    seen = _shortlisted(thesaurus, gold)
    unseen = _shortlisted(thesaurus, [replace(case, unseen=True) for case in gold])
    common, rare = (
        _hidden(thesaurus, _synonyms(thesaurus, rare=rare)[: len(gold)]) for rare in (False, True)
    )
    return {places.COMMON: seen + common, places.RARE: seen + unseen + rare}


def _synonyms(thesaurus: Thesaurus, *, rare: bool) -> list[Case]:
    """The wordnet's nouns that share a synset with another, in random order."""
    terrain, found = Terrain(thesaurus.index, thesaurus.wordnet), []
    codes = np.flatnonzero((terrain.frequencies < LEAST_FREQUENCY) == rare)
    for code in np.random.default_rng(0).permutation(codes):
        word, senses = terrain.taxonomy.lemmas[code], graph.row(terrain.taxonomy.senses, code)
        shared = [row for row in senses if terrain.sizes[row] > 1]
        if shared and word.isalpha() and word.islower():
            found.append(Case(word, SYNONYM, shared))
    return found


def _hidden(thesaurus: Thesaurus, cases: list[Case]) -> list[Case]:
    """The words are taken out of the wordnet, and the synsets that they leave empty unlinked."""
    contents, found = thesaurus.wordnet.contents, []
    for start in range(0, len(cases), HIDDEN_AT_ONCE):
        batch = cases[start : start + HIDDEN_AT_ONCE]
        senses = contents.senses.filter(~pl.col("lemma").is_in([case.word for case in batch]))
        emptied = np.setdiff1d(contents.senses["synset"], senses["synset"]).tolist()
        links = contents.links.filter(~pl.col("source").is_in(emptied))
        without = Wordnet(replace(contents, id=batch[0].word, senses=senses, links=links))
        found += _shortlisted(thesaurus.with_wordnet(without), batch)
    return found


def _shortlisted(thesaurus: Thesaurus, cases: list[Case]) -> list[Case]:
    terrain, model = Terrain(thesaurus.index, thesaurus.wordnet), thesaurus.model()
    testimonies = (gather(thesaurus, terrain, case.word, unseen=case.unseen) for case in cases)
    return [
        replace(case, listed=shortlist(model, terrain, testimony))
        for case, testimony in zip(cases, testimonies, strict=True)
    ]


def cross_validated(cases: list[Case]) -> Iterator[Trial]:
    words, at_word = np.unique([case.word for case in cases], return_inverse=True)
    folds = np.random.default_rng(0).permutation(len(words))[at_word] % FOLDS
    for fold in range(FOLDS):
        weights = fit([cases[at] for at in np.flatnonzero(folds != fold)])
        for case in (cases[at] for at in np.flatnonzero(folds == fold)):
            yield Trial(case, places.probabilities(case.listed, weights) if case.listed else {})


def fit(cases: Sequence[Case]) -> places.Coefficients:
    """All cases teach whether a word is a synonym; those that are none, where it then goes."""
    return {
        SYNONYM: _logit(cases, SYNONYM),
        HYPONYM: _logit([case for case in cases if case.action == HYPONYM], HYPONYM),
    }


def _logit(cases: Sequence[Case], action: str) -> dict[str, float]:
    """A conditional logit, with a ridge on the standardised features."""
    cases = [case for case in cases if case.listed]
    lists = [case.listed.features for case in cases if case.listed]
    names = list(lists[0])
    values = np.column_stack([np.concatenate([each[name] for each in lists]) for name in names])
    rights = [np.append(hits := case.right(action), not hits.any()) for case in cases]
    right, owner = np.concatenate(rights), np.repeat(range(len(cases)), list(map(len, rights)))
    spread = values.std(axis=0) + 1e-9
    values = ((values - values.mean(axis=0)) / spread).astype(np.float32)
    ridge = np.array([0 if name == "elsewhere" else RIDGE for name in names])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(np.clip(values @ weights.astype(np.float32), -80, 80), dtype=float)
        total, hit = np.bincount(owner, odds), np.bincount(owner, odds * right)
        surplus = odds / total[owner] - odds * right / hit[owner]
        penalty = ridge * weights
        gradient = surplus.astype(np.float32) @ values + penalty
        return np.log(total / hit).sum() + penalty @ weights / 2, gradient

    best = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", tol=1e-6).x
    return {name: round(float(w), 3) for name, w in zip(names, best / spread, strict=True)}


def _summary(trials: list[Trial]) -> str:
    ranks = np.array([trial.reciprocal_rank for trial in trials])
    margin = 1.96 * ranks.std() / np.sqrt(len(ranks))
    found = f"first {np.mean(ranks == 1):.0%}, among ten {np.mean(ranks > 0):.0%}"
    return f"MRR {ranks.mean():.3f} ± {margin:.3f} (n = {len(ranks)}; {found})"


def _calibration(bench: Bench, trials: list[Trial]) -> None:
    """A place is right if both its synset and its action are."""
    pairs = [(s, t.case.right(action)) for t in trials for action, s in t.scores.items()]
    scores, right = map(np.concatenate, zip(*pairs, strict=True))
    for low, high in pairwise((0.02, 0.1, 0.25, places.CONFIDENT, 1)):
        band = (low <= scores) & (scores < high)
        found = f"mean {scores[band].mean():.2f}, right {right[band].mean():.2f}"
        bench.record(f"Gold nouns' places scored {low} to {high}", f"{found} (n = {band.sum()})")


def _speed(bench: Bench, thesaurus: Thesaurus, words: list[str]) -> None:
    thesaurus = thesaurus.with_index(thesaurus.index)
    first, *rest = (timed(partial(suggest_places, thesaurus, word))[0] for word in words)
    usual, slow = np.percentile(rest, [50, 95])
    times = f"{duration(usual)}; 95th percentile {duration(slow)}; first {duration(first)}"
    bench.record("Places for a word", times, target="200 ms")
    for queue in (missing_nouns, likely_synonyms):
        first, again = (timed(partial(queue, thesaurus, limit))[0] for limit in (500, 5000))
        bench.record(
            f"`{queue.__name__}`: 500, then 5,000", f"{duration(first)}, {duration(again)}"
        )
    seconds, _ = run_process([*COMMAND, "suggest", words[0]])
    bench.record("The `suggest` command, one word", duration(seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the coefficients of the suggestions.")
    parser.add_argument("--index", type=Path, help="by default the starter")
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[2] / "shared" / "data")
    given = parser.parse_args()
    thesaurus = Thesaurus.open(given.index)
    fitted = {name: fit(cases) for name, cases in all_cases(thesaurus, given.data).items()}
    places.COEFFICIENTS.write_text(json.dumps(fitted, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
