"""Projects of 10,000 and 100,000 decisions: opening, deciding, merging, reviewing, exporting."""

import os
import random
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest import mock

from benchmarks.harness import COMMAND, Bench, duration, run_process, size, timed
from explorer.curation import backups, delivery, merging, reports, review, store
from explorer.curation.decisions import DECIDE, Decision, Proposal, Step
from explorer.curation.history import History
from explorer.curation.project import Project
from explorer.wordnet import Wordnet, open_wordnet

EVIDENCE = (
    "Suggested with probability 0.41\nIt is a compound of beleid\nUsed like aanpak, strategie and "
    "programma, which stand under this synset\n{0}: 57 times in parsed (preset best)"
)


def invented(wordnet: Wordnet, count: int) -> Iterator[Decision]:
    """Half new synsets, a fifth synonyms, and the rest rejections and deferrals."""
    chance, ids = random.Random(count), wordnet.taxonomy.ids
    for n in range(count):
        word, id, kind = f"woord{n}", chance.choice(ids), n % 10
        evidence = EVIDENCE.format(word)
        if kind < 5:
            definition = f"een soort van het ding met nummer {n}"
            yield Proposal("hyponym", word, id).accept(definition=definition, evidence=evidence)
        elif kind < 7:
            yield Proposal("synonym", word, id).accept(evidence=evidence)
        elif kind < 9:
            yield Proposal("neighbour", word, f"buur{n % 999}").reject("unrelated")
        else:
            yield Proposal("word", word).defer(evidence=evidence)


def write_project(wordnet: Wordnet, count: int, path: Path) -> None:
    """Each decision is a step of its own, as when a person makes them."""
    with Project.open(path.with_suffix(".batch"), author="editor-a") as batch:
        decisions = batch.decide(invented(wordnet, count), wordnet)
    history = History()
    history.wordnets = batch.history.wordnets
    history.add_steps(Step(n, DECIDE, d.author, d.time, size=1) for n, d in enumerate(decisions, 1))
    history.add(decision._replace(step=n) for n, decision in enumerate(decisions, 1))
    store.write(history, path)


def run(bench: Bench) -> None:
    wordnet = open_wordnet()
    for count in (10_000, 100_000):
        with (
            tempfile.TemporaryDirectory(dir=bench.work) as folder,
            mock.patch.dict(os.environ, THESAURUS_EXPLORER_HOME=folder),
        ):
            measure(bench, wordnet, count, Path(folder))


def measure(bench: Bench, wordnet: Wordnet, count: int, folder: Path) -> None:
    def record(work: str, call: Callable[[], object], repeat: int = 1, target: str = "") -> None:
        seconds, _ = timed(call, repeat=repeat)
        bench.record(f"{work}, {count:,} decisions", duration(seconds), target=target)

    path, sheet = folder / "large.thesaurus", folder / "review.csv"
    write_project(wordnet, count, path)
    record("Open a project", lambda: Project.open(path), 3, "1 s" * (count == 100_000))
    record("Open it and extend the wordnet", lambda: Project.open(path).extend(wordnet), 3)
    seconds, peak = run_process([*COMMAND, "project", "note", "hond", "--project", path])
    bench.record(f"`project note`, {count:,} decisions", f"{duration(seconds)}, {size(peak)}")
    with Project.open(path) as project, Project.open(folder / "empty.thesaurus") as empty:
        bench.agree(len(project.decisions()) == count, "the number of decisions")
        record("Back up", lambda: backups.back_up(path, project.history))
        words = (Proposal("hyponym", f"nieuw{n}", "02084071-n") for n in range(10))
        project.decide(next(words).accept(), wordnet)
        project.close()  # Its first backup would otherwise run beside the next timings.
        record("One decision, to disk", lambda: project.decide(next(words).accept(), wordnet), 5)
        record("Undo", lambda: project.undo(wordnet), 5)
        record("Search the history", lambda: reports.search_history(project, "woord77 soort"), 3)
        record("Write a review sheet", lambda: review.write_review(project, sheet))
        record("Read it back", lambda: review.read_review(project, sheet, wordnet))
        record("Export", lambda: delivery.export_project(project, wordnet, folder / "out.xml"))
        record("Merge into an empty project", lambda: merging.merge(empty, path, wordnet))
        bench.agree(len(empty.decisions()) == len(project.decisions()), "the merged project")
