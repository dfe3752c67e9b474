"""A thesaurus against word2vec, and every question that it answers, through API and command."""

import shutil
import time
from itertools import pairwise

import numpy as np

from benchmarks import embeddings
from benchmarks.generate import papers_index
from benchmarks.harness import COMMAND, duration, run_process, size
from explorer import folders
from explorer.thesaurus import Thesaurus


def run(bench):
    _commands(bench, "starter", folders.starter_index())
    _questions(bench, "starter", folders.starter_index())
    if bench.full:
        _commands(bench, "papers' size", papers_index(bench))
        _questions(bench, "papers' size", papers_index(bench))
        _against_word2vec(bench)


def _against_word2vec(bench):
    """gensim gets its lemmas ready made; we start from compressed CoNLL-U, and keep sentences."""
    output, lemmas = bench.work / "raced.index", bench.work / "lemmas.txt"
    shutil.rmtree(output, ignore_errors=True)
    ours, peak = run_process([*COMMAND, "build", bench.data / "parsed", "-o", output])
    repairs = embeddings.repairs(Thesaurus.open(output).index)
    embeddings.write_lemmas(bench.data / "parsed", repairs, lemmas)
    theirs = embeddings.train(bench, lemmas, embeddings.SKIP_GRAM).seconds
    bench.record(
        "The real corpus to a thesaurus ready to browse",
        f"{duration(ours)}, {size(peak)}, {theirs / ours:.1f}x",
        peer=f"gensim skip-gram {duration(theirs)}",
        target="4x",
    )


def _commands(bench, title, index):
    words = bench.work / "words.txt"
    words.write_text("\n".join(Thesaurus.open(index).index.vocabulary.words[:10_000]), "utf-8")
    for work, arguments in {
        "`neighbours`, first run": ["neighbours", "probleem"],
        "`neighbours`": ["neighbours", "probleem"],
        "`neighbours --preset plas`": ["neighbours", "probleem", "--preset", "plas"],
        "`neighbours`, 10,000 words": ["neighbours", "--words", words, "--format", "tsv"],
        "`explain`": ["explain", "probleem", "kwestie"],
        "`groups`": ["groups", "probleem"],
        "`models export`, Matrix Market": ["models", "export", "obj", "-o", bench.work / "x.mtx"],
    }.items():
        seconds, peak = run_process([*COMMAND, *arguments, "--index", index])
        bench.record(f"{work}, {title}", f"{duration(seconds)}, {size(peak)}")


def _questions(bench, title, index):
    thesaurus = Thesaurus.open(index)
    ids = (20_000 ** np.random.default_rng(0).random(101)).astype(int)
    words = thesaurus.index.vocabulary.take(ids)
    for work, ask in {
        "Nine columns": lambda word, _: thesaurus.columns(word, k=50),
        "Shared contexts": thesaurus.explain,
        "Word sketch": lambda word, _: thesaurus.sketch(word),
        "Compare": thesaurus.compare,
        "Sense groups": lambda word, _: thesaurus.sense_groups(word),
    }.items():
        times = []
        for pair in pairwise(words):
            started = time.perf_counter()
            ask(*pair)
            times.append(time.perf_counter() - started)
        bench.record(f"{work}, {title}", f"{duration(np.percentile(times, 95))} (95th percentile)")
