import json
import re
from functools import partial

import pytest

from tests.wordnet import samples
from tests.wordnet.running import output, run_examples


@pytest.fixture
def command(capsys):
    return partial(output, capsys)


@pytest.fixture
def own(small):
    return "--wordnet", small.contents.origin.paths[0]


def test_relate_says_what_the_second_word_is_to_the_first(command, own):
    settings = "--index", "unused", "--preset", "plas", "--cell-cutoff", 2
    code, out, _ = command("relate", "Poedel", "honden", *own, *settings, "--format", "tsv")
    header, row = (line.split("\t")[:2] for line in out.splitlines())
    assert (code, header, row) == (0, ["relation", "wu_palmer"], ["hypernym", "0.888889"])


def test_a_word_that_the_wordnet_lacks_is_unknown(command, own):
    code, out, err = command("relate", "hond", "doodle", *own, "--format", "json")
    (row,) = json.loads(out)
    assert (code, row["relation"], row["wu_palmer"]) == (0, "unknown", None)
    assert "doodle" in err


def test_senses(command, own):
    _, out, _ = command("senses", "hond", *own, "--format", "json")
    assert [row["hypernyms"] for row in json.loads(out)] == ["carnivore", "mens"]
    assert "no noun 'doodle'" in command("senses", "doodle", *own)[0]


def test_a_wordnet_is_reported_and_stored(command, tmp_path):
    source = samples.write(tmp_path / "in", [samples.eurowordnet().encode("latin-1")])
    assert "line 88" in command("wordnet", source)[0]
    _, out, _ = command("wordnet", source, "--encoding", "latin-1", "-o", tmp_path / "out")
    assert re.search(r"hypernym links +8", out)
    assert "hyponym" in command("relate", "mens", "patient", "--wordnet", tmp_path / "out")[1]


def test_the_manuals_examples(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(capsys, "wordnets.md")


def test_the_report_takes_the_options_of_every_command(command, own):
    code, out, _ = command("wordnet", *own, "--index", "unused", "--no-names")
    assert (code, out) == command("wordnet", own[1])[:2]
    assert out != command("wordnet")[1]
