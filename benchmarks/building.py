"""Building indexes, from the real corpus up to the papers' size, and looking things up in them."""

import random
import shutil
import time
from pathlib import Path

import numpy as np

from benchmarks import generate
from benchmarks.harness import COMMAND, Bench, duration, run_process, size, timed
from explorer.index import Index

USUAL_TOKENS = 5_000_000


def run(bench: Bench) -> None:
    parsed, output = bench.data / "parsed", bench.work / "built.index"
    _build(bench, "The parsed corpus", [parsed], output, target="60 s, 2 GB")
    first = Index.open(output).id
    _look_up(bench, "The parsed corpus", output)

    extra = bench.data / "treebanks" / "nl_alpino-ud-dev.conllu.gz"
    _command(bench, "Add a source to it", "sources", "add", extra, "--index", output)
    _command(bench, "Remove that source", "sources", "remove", extra, "--index", output)
    bench.agree(Index.open(output).id == first, "the index before and after adding and removing")
    _command(bench, "Resume it with every shard finished", "build", parsed, "-o", output)
    _build(bench, "The parsed corpus with proximity", [parsed, "--proximity"], output)

    for tokens in (USUAL_TOKENS, 10 * USUAL_TOKENS, *[generate.PAPERS_TOKENS] * bench.full):
        corpus = generate.corpus(bench.work / f"generated-{tokens}", tokens)
        name = f"{tokens // 10**6}M generated tokens"
        target = "15 min, 4 GB" if tokens == generate.PAPERS_TOKENS else ""
        _build(bench, name, [corpus], output, target=target)
        _look_up(bench, name, output)
    shutil.rmtree(output)


def _command(bench: Bench, work: str, *arguments: str | Path) -> None:
    seconds, peak = run_process([*COMMAND, *arguments])
    bench.record(work, f"{duration(seconds)}, {size(peak)}")


def _build(
    bench: Bench, name: str, inputs: list[str | Path], output: Path, target: str = ""
) -> None:
    shutil.rmtree(output, ignore_errors=True)
    seconds, peak = run_process([*COMMAND, "build", *inputs, "-o", output])
    stored = sum(file.stat().st_size for file in output.rglob("*"))
    words = len(Index.open(output).vocabulary)
    figures = f"{duration(seconds)}, {size(peak)}; {words:,} words, {size(stored)} on disk"
    bench.record(f"{name}: build", figures, target=target)


def _look_up(bench: Bench, name: str, path: Path) -> None:
    seconds, word = timed(lambda: Index.open(path).vocabulary.words[100])
    bench.record(f"{name}: open", duration(seconds))
    bench.record(
        f"{name}: `contexts`",
        duration(run_process([*COMMAND, "contexts", word, "--index", path])[0]),
    )

    index = Index.open(path)
    words, chance = index.vocabulary, random.Random(0)
    sample = words.take(int(min(len(words), 20_000) ** chance.random()) for _ in range(100))
    commonest = {
        word: max(index.contexts(word), key=lambda c: c.count, default=None) for word in sample
    }
    for work, call in {
        "forgiving search": lambda word: words.find(word.upper() + "s"),
        "completion": lambda word: words.complete(word[:2]),
        "did you mean": lambda word: words.similar(word + "x"),
        "all contexts of a word": index.contexts,
        "ten examples": lambda w: commonest[w] and index.examples(w, *commonest[w][:2]),
    }.items():
        times = []
        for word in sample:
            started = time.perf_counter()
            call(word)
            times.append(time.perf_counter() - started)
        figures = (
            f"{duration(np.percentile(times, 95))} (95th percentile); first {duration(times[0])}"
        )
        bench.record(f"{name}: {work}", figures)
