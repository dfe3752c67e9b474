"""The name, title and explanation of every experiment."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from explorer.evaluation.experiments import combinations, current, findings, heylen, plas
from explorer.evaluation.trial import Result, Trial

CURRENT, OPEN, PLAS, HEYLEN = "Current settings", "Past the studies", "Van der Plas", "Heylen"
_PRESETS = {PLAS: "plas", HEYLEN: "heylen"}


@dataclass(frozen=True)
class Experiment:
    """`name` is fit for a file. `place` is its table or figure in the study."""

    name: str
    group: str
    place: str
    title: str
    notes: Sequence[str]
    run: Callable[[Trial], Result]

    @property
    def preset(self) -> str:
        """A study keeps its own settings, whatever the current ones are."""
        return _PRESETS.get(self.group, "")

    @property
    def follows_settings(self) -> bool:
        return not self.preset and self.run is not findings.findings


_WU_PALMER = (
    "Mean Wu & Palmer score of the top k neighbours. Neighbours that the wordnet lacks are "
    "dropped, and n counts the pairs that remain."
)
_ANY_SENSE = (
    "Percentage of the top k neighbours in the wordnet. Each relation that holds for any senses "
    "counts, so a pair can count more than once."
)
_CLOSEST = "Percentage of the neighbours in the wordnet. A pair counts for its closest relation."
_OF_ALL_NOUNS = (
    "Percentage of all test nouns, so a neighbour that the wordnet lacks is a miss. Related is "
    "any of the four relations."
)
_COVERAGE = (
    "Coverage is the percentage of test nouns with a vector, and traceability that of the top k "
    "neighbours that the wordnet has."
)
_OVERLAP = (
    "Percentage of the top 100 neighbours in common, averaged over the 10,000 most frequent "
    "nouns. The dendrogram is complete linkage on 1 − overlap, without 'all'."
)
_TRIPLES = "Tokens count every occurrence of a triple, and types each different triple once."
_EXAMPLES = "The nearest neighbours of a fixed random sample of the test nouns, or of your own."
_SHARED = "Only nouns whose first neighbour is in the wordnet under every model are targets."
_COMBINED = (
    "Cells are weighted within their own relation, and the relations then stand side by side "
    "under the plain measure, without re-ranking; 'all' weights the cells of all relations "
    "together. The nouns of all bands are pooled."
)
_PAIRED = (
    "First minus second at k=1, on the same test nouns. p is from a two-sided permutation test, "
    "and is not corrected for the number of tests."
)
_WORTH = (
    "Percentage points of all test nouns. The average gain is the Shapley value: what a relation "
    "adds, over all orders of adding the eight."
)
_FINDINGS = (
    "The weakest model that a finding favours (first) against the strongest of the others "
    "(second), by Wu & Palmer at k=1 unless it is about overlap or synonyms. The verdict is "
    "undecided unless p is under 0.05. A model with n under 30 takes no part."
)
_CURVE = "The number of different triples that occur at least as often as the cut-off."
_NORMALISED = (
    "Normalised, a pair from a list of n nouns counts 1/(n(n−1)). The cell cut-off applies to "
    "the plain count, and the row cut-off to the normalised sum."
)

_Entry = tuple[str, str, Callable[[Trial], Result], *tuple[str, ...]]
_ENTRIES: dict[str, list[_Entry]] = {
    CURRENT: [
        ("wu-palmer", "Wu & Palmer per model", current.wu_palmer, _WU_PALMER),
        ("relations", "Wordnet relations per model", current.relations, _ANY_SENSE),
        ("closest-relations", "Closest relation per model", current.closest_relations, _CLOSEST),
        ("all-nouns", "Hits of all test nouns", current.of_all_nouns, _OF_ALL_NOUNS),
        ("coverage", "Coverage and traceability", current.coverage, _COVERAGE),
        ("paired-tests", "Paired tests", current.paired_tests, _PAIRED),
        ("overlap", "Overlap of the models", current.model_overlap, _OVERLAP),
    ],
    OPEN: [
        ("findings", "Do the findings hold?", findings.findings, _FINDINGS),
        ("presets", "The presets compared", current.presets, _OF_ALL_NOUNS),
        ("combinations", "All 255 combinations", combinations.ranking, _OF_ALL_NOUNS, _COMBINED),
        ("relation-worth", "What each relation is worth", combinations.worth, _WORTH, _COMBINED),
    ],
    PLAS: [
        ("table-3.3", "Triples per relation", plas.triples, _TRIPLES),
        ("figure-3.1", "Types by cut-off", plas.cutoff_curve, _CURVE),
        ("table-3.5", "Cell and row cut-offs", plas.cutoff_grid, _WU_PALMER),
        ("table-3.6", "Measures and weights", plas.measures_and_weights, _WU_PALMER),
        ("table-3.7", "Coverage per setting", plas.measure_coverage, _COVERAGE),
        ("table-3.8", "Examples per setting", plas.measure_examples, _EXAMPLES),
        ("table-3.9", "Triples in two corpora", plas.corpus_triples, _TRIPLES),
        ("table-3.10", "Two corpora compared", plas.corpus_scores, _WU_PALMER),
        ("table-3.11", "Coverage of two corpora", plas.corpus_coverage, _COVERAGE),
        ("table-3.12", "Syntax and proximity counted", plas.proximity_triples, _TRIPLES),
        ("table-3.13", "Syntax against proximity", plas.proximity_scores, _WU_PALMER),
        ("table-3.14", "Semantic relations", plas.semantic_relations, _ANY_SENSE),
        ("table-3.15", "Wu & Palmer per relation", plas.relation_scores, _WU_PALMER),
        ("table-3.17", "Examples per relation", plas.relation_examples, _EXAMPLES),
        ("table-3.18", "Semantics per relation", plas.relation_semantics, _ANY_SENSE),
        ("table-3.20", "Coverage per relation", plas.relation_coverage, _COVERAGE),
        ("section-3.5.6", "Normalised coordination", plas.coordination, _WU_PALMER, _NORMALISED),
    ],
    HEYLEN: [
        ("table-7.2", "First neighbours", heylen.first_neighbours, _EXAMPLES),
        ("figure-7.2", "Syntax and bag-of-words", heylen.bag_of_words, _SHARED, _CLOSEST),
        ("figure-7.3", "Overlap and dendrogram", heylen.model_overlap, _OVERLAP),
        ("figure-7.4", "Wu & Palmer by depth", heylen.wu_palmer, _SHARED, _WU_PALMER),
        (
            "figure-7.5",
            "Relations of first neighbours",
            heylen.semantic_relations,
            _SHARED,
            _CLOSEST,
        ),
    ],
}


def _experiment(group: str, entry: _Entry) -> Experiment:
    name, title, run, *notes = entry
    if group not in _PRESETS:
        return Experiment(name, group, "", title, notes, run)
    place = name.replace("-", " ")
    return Experiment(f"{_PRESETS[group]}-{name}", group, place, title, notes, run)


EXPERIMENTS = {
    experiment.name: experiment
    for group, entries in _ENTRIES.items()
    for experiment in (_experiment(group, entry) for entry in entries)
}
QUICK = tuple(name for name, experiment in EXPERIMENTS.items() if experiment.group == CURRENT)
