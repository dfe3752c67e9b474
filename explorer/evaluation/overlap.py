"""How far models give the same neighbours, and the dendrogram that follows from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product

import numpy as np
lazy from scipy.cluster import hierarchy

from explorer.errors import Unsupported
from explorer.evaluation.bands import Band, common_nouns
from explorer.evaluation.figures import Branch, Clusters
from explorer.evaluation.judging import Judged
from explorer.evaluation.layouts import table_of
from explorer.evaluation.scores import Tallied
from explorer.evaluation.statistics import Tally
from explorer.evaluation.trial import Result, Run, Trial, Variant
from explorer.executor import open_executor
from explorer.similarity.settings import COMBINED
from explorer.tables import Cell, Estimate, Table

NOUNS = 10_000
DEPTH = 100
_LISTED = 200


def frequent_nouns(trial: Trial) -> Band:
    vocabulary = trial.thesaurus.index.vocabulary
    ids = common_nouns(vocabulary)[:NOUNS]
    return Band("frequent nouns", vocabulary.take(ids), ids)


def shared_counts(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """For each row, how many ids the two have in common. Padding is no id."""
    both = np.sort(np.hstack([first, second]), axis=1)
    return np.count_nonzero((both[:, 1:] == both[:, :-1]) & (both[:, 1:] >= 0), axis=1)


@dataclass(frozen=True, eq=False)
class Overlap(Tallied):
    """Between two sides: one model each, or the two arms of a branch.

    `shared` has each noun's number of common neighbours, averaged over the pairs across.
    """

    left: Mapping[str, Judged]
    right: Mapping[str, Judged]
    shared: np.ndarray

    @property
    def title(self) -> str:
        return f"{', '.join(self.left)} – {', '.join(self.right)}"

    @property
    def band(self) -> Band:
        return self._first.band

    @property
    def _first(self) -> Judged:
        return next(iter(self.left.values()))

    def tally(self) -> Tally:
        return Tally(self.shared / DEPTH, np.ones(len(self.shared), np.int32))

    def examples(self) -> list[str | None]:
        return self._first.gold.spell(self._first.neighbours[:, 0])

    def words(self) -> list[Table]:
        """The nouns on which the sides agree most and least, with each model's first neighbour.

        Having no neighbours is not disagreeing, so those nouns are left out.
        """
        models = {**self.left, **self.right}
        answered = np.flatnonzero(np.all([j.neighbours[:, 0] >= 0 for j in models.values()], 0))
        # A short list cannot share much: it is measured against what it could have shared.
        possible = np.min([(j.neighbours[answered] >= 0).sum(1) for j in models.values()], 0)
        shared = self.shared[answered]
        size = min(_LISTED, (len(answered) + 1) // 2)

        note = "Each model's first neighbour is shown."
        if len(models) > 2:
            note = "Overlap is the mean over the pairs of models across the fork."

        def listing(title: str, order: np.ndarray) -> Table:
            nouns = answered[order[:size]]
            firsts = [j.gold.spell(j.neighbours[nouns, 0]) for j in models.values()]
            rows: list[list[Cell]] = [
                [self.band.words[noun], round(float(self.shared[noun])), *words]
                for noun, *words in zip(nouns, *firsts, strict=True)
            ]
            columns = ["noun", "in common", *models]
            return Table(columns, rows, title, note, words=[0, *range(2, len(columns))])

        return [
            listing("Agree most", np.argsort(-shared, kind="stable")),
            listing("Disagree most", np.argsort(shared - possible, kind="stable")),
        ]


def overlaps(runs: Sequence[Run]) -> dict[tuple[str, str], Overlap]:
    """Each pair of runs once, in their order."""
    judged = {run.label: run.bands[0] for run in runs}

    def between(pair: tuple[str, str]) -> Overlap:
        shared = shared_counts(*(judged[name].neighbours for name in pair))
        return Overlap({pair[0]: judged[pair[0]]}, {pair[1]: judged[pair[1]]}, shared)

    pairs = list(combinations(judged, 2))
    with open_executor(processes=False) as executor:
        return dict(zip(pairs, executor.map(between, pairs), strict=True))


def compare_models(trial: Trial, variants: Sequence[Variant]) -> Result:
    """The overlap matrix and the dendrogram, in the same order."""
    if len(variants) < 2:
        raise Unsupported("Overlap needs at least two models.")
    band = frequent_nouns(trial)
    if not len(band):
        raise Unsupported("The index has no common nouns.")
    runs = trial.judge(variants, [band], DEPTH)
    pairs = overlaps(runs)
    scores = {frozenset(pair): overlap.estimate() for pair, overlap in pairs.items()}
    pairs |= {(b, a): overlap for (a, b), overlap in pairs.items()}
    # The combination is made of the others, so it would draw them together.
    leaves, branches = _cluster([run.label for run in runs if run.label != COMBINED], pairs)
    models = leaves + [run.label for run in runs if run.label not in leaves]
    cells = [[scores.get(frozenset((a, b))) for b in models] for a in models]
    rows: list[list[Cell]] = [[model, *row] for model, row in zip(models, cells, strict=True)]
    figure = Clusters(models=models, cells=cells, branches=branches)
    return Result(table_of(["model"], models, rows), [figure]).on(band)


def _cluster(
    models: Sequence[str], pairs: Mapping[tuple[str, str], Overlap]
) -> tuple[list[str], list[Branch]]:
    """Complete linkage on 1 - overlap: the leaves from top to bottom, and the forks."""
    if len(models) < 2:
        return list(models), []
    distances = [1 - pairs[pair].shared.mean() / DEPTH for pair in combinations(models, 2)]
    merges = hierarchy.linkage(np.array(distances), "complete")
    leaves = [models[leaf] for leaf in hierarchy.leaves_list(merges)]
    nodes = [([model], 0.0, float(leaves.index(model))) for model in models]
    branches = []
    for first, second, distance, _ in merges.tolist():
        (left, low, top), (right, high, bottom) = nodes[int(first)], nodes[int(second)]
        outline = [low, distance, distance, high], [top, top, bottom, bottom]
        branches.append(Branch(left, right, *outline, _across(left, right, pairs)))
        nodes.append((left + right, distance, (top + bottom) / 2))
    return leaves, branches


def _across(
    left: Sequence[str], right: Sequence[str], pairs: Mapping[tuple[str, str], Overlap]
) -> Estimate:
    across = [pairs[pair] for pair in product(left, right)]
    judged = {name: side for pair in across for name, side in {**pair.left, **pair.right}.items()}
    ours, theirs = ({name: judged[name] for name in side} for side in (left, right))
    found = Overlap(ours, theirs, np.mean([pair.shared for pair in across], axis=0)).estimate()
    assert found is not None
    return found
