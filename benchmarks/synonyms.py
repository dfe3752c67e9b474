"""How often the first neighbour is a synonym: `best`, its peers, and `best` less one part.

Figures are percentages of all the band's nouns: synonym first / related first / synonym in ten.
"""

import csv
from dataclasses import replace

import numpy as np

from benchmarks import embeddings
from benchmarks.fitting.labels import Labels
from benchmarks.fitting.steps import model_with, network_of
from benchmarks.harness import COMMAND, run_process
from explorer.evaluation.bands import Band, frequency_bands
from explorer.evaluation.judging import Gold
from explorer.evaluation.measures import hit_rates
from explorer.similarity.dense import DenseModel, unit_rows
from explorer.similarity.settings import PRESETS, SINGLE, Settings
from explorer.similarity.tuned.coefficients import fitted
from explorer.thesaurus import Thesaurus
from explorer.wordnet import BITS, closest

KIND_GROUPS = {
    "window": ["window"],
    "word before and after": ["left", "right"],
    "determiner and number": ["det"],
    "prepositions": ["prep", "pmPrep", "pmPPof"],
    "predicates": ["pred"],
    "compounds as contexts": ["compound"],
}
CLUE_GROUPS = {
    "heads and modifiers": ("head", "modifier", "compound"),
    "spelling": ("prefix", "suffix", "letters"),
    "coordination, patterns and co-occurrence": ("coordinated", "kind", "apposition", "attraction"),
}


class Judge:
    def __init__(self, thesaurus, *, tuning=False):
        vocabulary = thesaurus.index.vocabulary
        self.gold = Gold(thesaurus.wordnet, vocabulary.words)
        self.bands = frequency_bands(vocabulary, self.gold)
        if tuning:
            ids = Labels(thesaurus).nouns[:4000]
            self.bands.append(Band("tuning", vocabulary.take(ids), ids))

    def rates(self, model):
        """A row for each band, then the mean of HF and MF."""
        found = [hit_rates(self.gold, band, model.top(band.ids, 10)) for band in self.bands]
        rows = np.array([list(rates.values()) for rates in found], float)
        return np.vstack([rows, rows[:2].mean(axis=0)])

    def report(self, bench, title, model, **notes):
        rates = self.rates(model)
        names = [*(band.name for band in self.bands), "mean of HF and MF"]
        cells = (
            f"{name} {' / '.join(f'{rate:.1f}' for rate in row)}"
            for name, row in zip(names, rates, strict=True)
        )
        bench.record(title, "; ".join(cells), **notes)
        return rates[-1]


def run(bench):
    thesaurus = Thesaurus.open(bench.index())
    judge = Judge(thesaurus)
    ours = judge.report(bench, "best", thesaurus.model(), target="18 / 30")
    for name in ("plas", "heylen"):
        judge.report(bench, name, thesaurus.with_settings(name).model())
    for title, peer in _peers(bench, thesaurus):
        theirs = judge.report(bench, title, peer)
        bench.record("best against it", " / ".join(f"{r:.2f}x" for r in ours / theirs))
    for name in SINGLE:
        plain = thesaurus.with_settings(Settings(cell_cutoff=2, row_cutoff=2)).model(name)
        cells = [
            " / ".join(f"{r:.1f}" for r in judge.rates(m)[-1])
            for m in (thesaurus.model(name), plain)
        ]
        bench.record(f"{name} under best", cells[0], peer=f"MI, cut-offs 2: {cells[1]}")
    _ablation(bench, thesaurus)
    _classes(bench, thesaurus, judge)
    _missing_words(bench, thesaurus)
    _other_corpus(bench)


def _peers(bench, thesaurus):
    index = thesaurus.index
    lemmas, triples = bench.work / "lemmas.txt", bench.work / "triples.txt"
    embeddings.write_lemmas(bench.data / "parsed", embeddings.repairs(index), lemmas)
    peers = [("skip-gram", lemmas, embeddings.SKIP_GRAM)]
    if bench.full:
        embeddings.write_triples(index, triples)
        peers.append(("tuned skip-gram", lemmas, embeddings.TUNED_SKIP_GRAM))
        peers.append(("dependency embeddings", triples, embeddings.DEPENDENCIES))
    for title, text, options in peers:
        yield title, _as_model(thesaurus, embeddings.train(bench, text, options))


def _as_model(thesaurus, trained):
    """With the same candidates as ours."""
    ids, rows = np.unique(thesaurus.index.vocabulary.ids(trained.words), return_index=True)
    vectors = unit_rows(trained.vectors[rows[ids >= 0]])
    return DenseModel("peer", thesaurus.model().pool, ids[ids >= 0], vectors)


def _ablation(bench, thesaurus):
    index, full, labels = thesaurus.index, fitted(), Labels(thesaurus)
    judge = Judge(thesaurus, tuning=True)
    judge.report(bench, "Everything", thesaurus.model())
    for title, stems in CLUE_GROUPS.items():
        without = [clue for clue in full.network.clues if any(stem in clue for stem in stems)]
        network = network_of(thesaurus.model(), labels, labels.attested, without)
        judge.report(
            bench, f"Refitted without {title}", model_with(index, replace(full, network=network))
        )
    first = replace(full, network=None)
    variants = {
        "First stage alone": first,
        "First stage without trust": replace(first, trust=False),
        "First stage with equal factors": replace(first, factors=dict.fromkeys(first.factors, 1.0)),
    }
    further = [kind for kinds in KIND_GROUPS.values() for kind in kinds]
    for title, kinds in {**KIND_GROUPS, "any further kind": further}.items():
        factors = {kind: factor for kind, factor in first.factors.items() if kind not in kinds}
        variants[f"First stage without {title}"] = replace(first, factors=factors)
    for title, coefficients in variants.items():
        judge.report(bench, title, model_with(index, coefficients))


def _classes(bench, thesaurus, judge):
    """Over the top 20 of every test noun, where the wordnet has the neighbour."""
    words = np.concatenate([band.ids for band in judge.bands])
    ids, codes = thesaurus.model().top(words, 20).ids, judge.gold.codes
    rows, columns = np.nonzero(codes[ids] >= 0)
    words, others = words[rows], ids[rows, columns]
    truth = closest(thesaurus.wordnet.relation_masks(codes[words], codes[others]))
    for (name, bit), chances in zip(
        BITS.items(), thesaurus.estimates(words, others).T, strict=True
    ):
        bins = []
        for low, high in ((0, 0.05), (0.05, 0.15), (0.15, 0.3), (0.3, 1)):
            if (inside := (chances >= low) & (chances < high)).any():
                said, right = chances[inside].mean(), (truth[inside] == bit).mean()
                bins.append(f"said {said:.0%}, right {right:.0%} of {inside.sum():,}")
        bench.record(
            f"Estimates of {name}", "; ".join(bins), peer=f"all pairs {(truth == bit).mean():.1%}"
        )


def _missing_words(bench, thesaurus):
    """For nouns that the wordnet lacks, whether a neighbour is their true hypernym or a sister."""
    wordnet, vocabulary = thesaurus.wordnet, thesaurus.index.vocabulary
    with (bench.data / "gold" / "attachments.tsv").open(encoding="utf-8") as file:
        gold = {row[0]: row[-1].split() for row in list(csv.reader(file, delimiter="\t"))[1:]}
    for name in ("best", "plas"):
        ranker, hits = thesaurus.with_settings(name), 0
        for word in filter(lambda word: vocabulary.id(word) is not None, gold):
            near = {id for mother in gold[word] for id in (mother, *wordnet.hyponyms(mother))}
            first = ranker.column(word, k=1).neighbours
            hits += any(not near.isdisjoint(wordnet.senses(each.word)) for each in first)
        bench.record(
            f"{name}: related first, for nouns that the wordnet lacks", f"{hits / len(gold):.1%}"
        )


def _other_corpus(bench):
    """Law, medicine, news and everyday sentences: a fifth of the text, and no parliament."""
    folder = bench.work / "unparliamentary.index"
    names = ("wetten", "wikipedia", "flores", "tatoeba")
    files = [file for file in (bench.data / "parsed").iterdir() if file.name.startswith(names)]
    run_process([*COMMAND, "build", *files, "-o", folder])
    thesaurus = Thesaurus.open(folder)
    judge = Judge(thesaurus)
    for name in ("best", "plas"):
        judge.report(
            bench, f"{name}, without parliament", thesaurus.with_settings(PRESETS[name]).model()
        )
