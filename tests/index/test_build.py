import errno
import gc
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from explorer.corpus.options import ReadOptions
from explorer.errors import Cancelled, ExplorerError, InputError, StorageError, Unsupported
from explorer.index import Index, add_sources, build_index, remove_sources, sharding
from explorer.index.bundle import BundleWriter
from explorer.progress import Progress
from tests.index.corpora import ANIMALS, clause, everything, sentence, write


@pytest.fixture
def north(tmp_path):
    return write(tmp_path / "north.conllu", ANIMALS)


@pytest.fixture
def south(tmp_path):
    return write(tmp_path / "south.conllu", [clause("kat", "eet/eten", "frietje")] * 2)


@pytest.fixture
def output(tmp_path):
    return tmp_path / "out" / "mijn índex"


@pytest.fixture
def pieces_read(monkeypatch):
    read, extract = [], sharding.extract
    monkeypatch.setattr(sharding, "extract", lambda *given: read.append(given) or extract(*given))
    return read


def test_adding_and_removing_equal_a_fresh_build(north, south, output, tmp_path, pieces_read):
    both = build_index([north, south], tmp_path / "both")
    alone = build_index(south, tmp_path / "alone")
    build_index(north, output)
    north.unlink()
    pieces_read.clear()

    grown = add_sources(south, output)
    assert (grown.id, everything(grown)) == (both.id, everything(both))
    assert grown.frequency_per_source("frietje") == [("north", 0, 0), ("south", 2, 2e6 / 12)]
    assert grown.examples("kat", "su", "slapen")[0].source == "north"
    del grown
    shrunk = remove_sources("north", output)
    assert (shrunk.id, everything(shrunk)) == (alone.id, everything(alone))
    assert shrunk.id != both.id
    assert len(pieces_read) == 1
    assert len(list((output / "shards").iterdir())) == 1


def test_a_source_never_counts_twice(south, output):
    assert build_index([south, south.parent / "." / south.name], output).tokens == 12
    assert add_sources(south, output).tokens == 12
    write(south, [clause("kat", "slaapt/slapen")])
    assert add_sources(south, output).contexts("kat") == [("su", "slapen", 1)]


def test_files_inside_a_source_never_count_twice(tmp_path, output):
    inner = write(tmp_path / "all" / "part" / "a.conllu", ANIMALS)
    tokens = build_index(inner.parent, output).tokens
    with pytest.raises(InputError, match="lies in the source 'part'"):
        add_sources(inner, output)
    with pytest.raises(InputError, match="holds the source 'part'"):
        add_sources(tmp_path / "all", output)
    moved = shutil.move(inner.parent, tmp_path / "part")
    assert [(s.path, s.tokens) for s in add_sources(moved, output).sources] == [
        (str(moved), tokens)
    ]


def test_an_added_source_gets_its_own_name_and_the_index_s_proximity(south, output, tmp_path):
    build_index(south, output, options=ReadOptions(proximity=True))
    index = add_sources(write(tmp_path / "more" / south.name, ANIMALS), output)
    assert [source.name for source in index.sources] == ["south", "south 2"]
    assert index.contexts("hond", ["window"])


def test_impossible_changes_are_refused(south, output):
    with pytest.raises(InputError, match="no such index"):
        add_sources(south, output)
    assert not output.exists()
    build_index(south, output)
    with pytest.raises(ExplorerError, match=r"no source 'west'\. It has south"):
        remove_sources("west", output)
    with pytest.raises(ExplorerError, match="needs a source"):
        remove_sources(south, output)
    build_index(south, output, compact=True)
    with pytest.raises(Unsupported, match="cannot change"):
        add_sources(south, output)


def test_a_malformed_sentence_is_counted_and_reported(tmp_path, output):
    corpus = write(tmp_path / "a.conllu", [ANIMALS[0], "1\tkapot\n\n", ANIMALS[0]])
    warnings = []
    [source] = build_index(corpus, output, progress=Progress(on_warning=warnings.append)).sources
    assert (source.sentences, source.skipped) == (2, 1)
    assert "a.conllu, line 6" in source.problems[0]
    assert source.problems[0] in warnings[0]


def test_a_source_that_yields_nothing_is_named_and_nothing_is_left(north, tmp_path, output):
    empty = write(tmp_path / "empty.conllu", [sentence(("Ja", "ja", "INTJ", "TSW", 0, "root"))])
    with pytest.raises(InputError, match=r"empty\.conllu: it yields nothing"):
        build_index(empty, output)
    assert not output.exists()
    before = build_index(north, output)
    with pytest.raises(InputError, match=r"empty\.conllu: it yields nothing"):
        add_sources(empty, output)
    assert Index.open(output).id == before.id


@pytest.mark.parametrize("name", ["thesis.docx", "index.json", "generation-1/notes.txt"])
def test_other_people_s_files_are_left_alone(north, output, name):
    write(output / name, ["{}"])
    before = sorted(output.rglob("*"))
    with pytest.raises(InputError, match="holds other files"):
        build_index(north, output)
    assert sorted(output.rglob("*")) == before
    with pytest.raises(InputError, match="is a file"):
        build_index(north, north)


def test_files_put_in_an_index_survive_a_rebuild(north, south, output):
    build_index(north, output)
    notes = [write(output / name, ["mine"]) for name in ("notes.txt", "shards/mine/notes.txt")]
    build_index(south, output)
    assert [note.read_text() for note in notes] == ["mine", "mine"]


def test_an_index_inside_its_corpus_is_not_read_as_corpus(north, tmp_path):
    first = build_index(tmp_path, tmp_path / "index")
    assert build_index(tmp_path, tmp_path / "index").sources == first.sources


def test_cancelling_at_any_moment_leaves_the_previous_index(north, south, output):
    before = build_index(north, output)
    polls = []
    build_index(
        south, output.with_name("trial"), progress=Progress(cancelled=lambda: polls.append(1))
    )
    for moment in [*range(0, len(polls) // 2, 4), None]:
        calls = iter(range(10**6))
        stop = []
        progress = Progress(cancelled=lambda m=moment, c=calls, s=stop: s or next(c) == m)
        with pytest.raises(Cancelled):
            build_index(south, output, progress=progress, finish=lambda *_, s=stop: s.append(1))
        assert Index.open(output).id == before.id
        assert list(output.glob("generation-*")) == [before.folder]
    assert before.examples("kat", "su", "slapen")


def test_a_killed_build_leaves_the_previous_index_and_resumes(north, south, output, pieces_read):
    before = build_index(north, output).id
    script = (
        "import os, sys; from explorer.index import build_index;"
        "build_index(sys.argv[1], sys.argv[2], finish=lambda *_: os._exit(9))"
    )
    assert subprocess.run([sys.executable, "-c", script, south, output]).returncode == 9
    assert Index.open(output).id == before
    pieces_read.clear()
    after = build_index(south, output)
    assert (after.tokens, pieces_read) == (12, [])
    assert list(output.glob("generation-*")) == [after.folder]


def test_a_damaged_index_is_mended_by_building_it_again(north, south, output, pieces_read):
    whole = build_index([north, south], output)
    shard = next((output / "shards" / whole.sources[0].shards).iterdir())
    shard.write_bytes(b"!" + shard.read_bytes()[1:])
    (output / "index.json").write_text("")
    pieces_read.clear()
    assert build_index([north, south], output).id == whole.id
    assert len(pieces_read) == 1


def test_an_open_index_outlives_rebuilds(north, south, output):
    old = build_index(north, output)
    for _ in range(2):
        build_index(south, output)
    assert old.examples("hond", "su", "wonen")[0].source == "north"
    folder = old.folder
    del old
    gc.collect()
    build_index(south, output)
    assert not folder.exists()
    assert len(list((output / "shards").iterdir())) == 1


def test_a_second_build_is_refused_while_one_runs(north, south, output):
    def meanwhile(index, progress):
        with pytest.raises(StorageError, match="Another build"):
            build_index(south, output)
        with pytest.raises(StorageError, match="not finished"):
            Index.open(output)
        (index.folder / "extra").write_text(index.vocabulary.words[0])

    index = build_index(north, output, finish=meanwhile)
    assert (index.folder / "extra").read_text() == "kat"


def test_too_little_space_is_found_before_reading(north, output, monkeypatch, pieces_read):
    usage = shutil.disk_usage(north)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage._replace(free=100))
    with pytest.raises(StorageError, match="Not enough disk space"):
        build_index(north, output)
    assert pieces_read == []


@pytest.mark.parametrize(("owner", "writes"), [(Path, "write_bytes"), (BundleWriter, "save")])
def test_a_disk_that_fills_up_is_named(north, south, output, monkeypatch, owner, writes):
    def fail(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = build_index(north, output)
    monkeypatch.setattr(owner, writes, fail)
    with pytest.raises(StorageError, match="No space left"):
        build_index(south, output)
    assert everything(Index.open(output)) == everything(before)


def test_progress_reaches_the_end_with_counts_per_relation(north, output):
    seen = []
    build_index(north, output, progress=Progress(on_status=seen.append))
    last = {status.stage: status for status in seen}
    assert all(
        status.done == pytest.approx(status.total) for status in last.values() if status.total
    )
    assert last["Reading"].tallies["su"] == seen[-1].tallies["su"] == 13
