"""The experiments of both studies, each timed from an empty cache."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from benchmarks.generate import papers_index
from benchmarks.harness import COMMAND, Bench, duration, run_process, size, timed
from explorer.evaluation import EXPERIMENTS, QUICK, Options, Result, evaluate
from explorer.evaluation.bands import common_nouns
from explorer.export.report import write_folder
from explorer.thesaurus import Thesaurus

_COMBINATIONS = ("combinations", "relation-worth")
_TABLES = [name for name in EXPERIMENTS if name not in _COMBINATIONS]


def run(bench: Bench) -> None:
    thesaurus = Thesaurus.open()
    nine = Options(models=thesaurus.model_names)
    with _empty_cache():
        # Compiling the kernels happens once per installation, and is not part of the timings.
        evaluate(thesaurus, ["combinations"], Options(words=["hond"]))
        evaluate(thesaurus, ["wu-palmer"], Options(models=["all"]))

    for work, names, options, target in (
        ("Overlap of nine models, 10,000 nouns", ["overlap"], nine, "5 s"),
        ("The 255 combinations, and each relation's worth", _COMBINATIONS, None, "60 s"),
        ("All other tables", _TABLES, None, "60 s"),
    ):
        with _empty_cache():
            seconds, results = _timed(names, options)
            cached, again = _timed(names, options)
        bench.agree([r.table for r in results] == [r.table for r in again], f"{work}, cached")
        bench.record(work, f"{duration(seconds)} (cached {duration(cached)})", target=target)

    with _empty_cache() as folder:
        seconds, _ = timed(lambda: write_folder(results, folder / "results"))
    figures = sum(len(result.figures) for result in results)
    bench.record(f"Writing those tables, {figures} figures and the report", duration(seconds))
    _own_words(bench, thesaurus)
    if bench.full:
        _at_papers_size(bench)
    for options in ([], ["--all"]):
        with _empty_cache() as folder:
            seconds, peak = run_process([*COMMAND, "evaluate", "-o", folder / "results", *options])
        bench.record(" ".join(["evaluate", *options]), f"{duration(seconds)}, {size(peak)}")


def _own_words(bench: Bench, thesaurus: Thesaurus) -> None:
    vocabulary = thesaurus.index.vocabulary
    nouns = [n for n in vocabulary.take(common_nouns(vocabulary)) if n in thesaurus.wordnet]
    scores = [name for name in QUICK if name != "overlap"]
    for words in (nouns[:10_000:10], nouns[:10_000]):
        with _empty_cache():
            seconds, _ = _timed(scores, Options(words=words))
        bench.record(f"Scores of every model on {len(words):,} test words", duration(seconds))


def _at_papers_size(bench: Bench) -> None:
    index = papers_index(bench)
    for name in ("wu-palmer", "overlap", "combinations", "plas"):
        with _empty_cache() as folder:
            options = ["--index", index, "-o", folder / "results", "--only", name]
            seconds, peak = run_process([*COMMAND, "evaluate", *options])
        bench.record(f"evaluate --only {name}, papers' size", f"{duration(seconds)}, {size(peak)}")


def _timed(names: Sequence[str], options: Options | None) -> tuple[float, list[Result]]:
    """On the starter, opened anew so that no weighted vectors are left in memory."""
    return timed(lambda: evaluate(Thesaurus.open(), names, options))


@contextmanager
def _empty_cache() -> Iterator[Path]:
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, THESAURUS_EXPLORER_HOME=home),
    ):
        yield Path(home)
