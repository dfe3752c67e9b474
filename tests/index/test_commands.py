import re
import shlex
from pathlib import Path

import pytest

from explorer.cli.main import run
from tests.index.corpora import ANIMALS, clause, write
from tests.index.test_lemmas import SLOPPY

MANUAL = (Path(__file__).parents[2] / "docs" / "indexes.md").read_text("utf-8")


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "north.conllu", SLOPPY + ANIMALS)
    write(tmp_path / "south" / "a.conllu", [clause("kat", "eet/eten", "frietje")] * 2)

    def rows(line):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            run([*shlex.split(line), "--format", "tsv"])
        if stop.value.code:
            return stop.value.code
        return [row.split("\t") for row in capsys.readouterr().out.splitlines()]

    return rows


def test_build_and_look(command):
    assert command("build north.conllu south -o idx")[2] == ["obj", "5", "4", "3"]
    assert command("contexts Frietjes eenhoorn --index idx") == [
        ["word", "relation", "context", "count"],
        ["frietje", "obj", "eten", "2"],
    ]
    assert command("contexts kat --relation OBJ --index idx")[1:] == [["kat", "obj", "aaien", "1"]]
    assert command("examples radio 'Luisteren naar' --index idx")[1][3:6] == [
        "De hond luistert naar de radio.",
        "north",
        "north.conllu",
    ]
    assert [row[2] for row in command("examples kat -k 2 --index idx")[1:]] == ["slapen", "eten"]
    assert [row[1:3] for row in command("frequency kat --index idx")[1:]] == [
        ["north", "5"],
        ["south", "2"],
    ]
    assert command("merges luisteren artsen --index idx")[1:] == [
        ["luisteren", "luistren", "verb", "1", "malformed"],
        ["arts", "artsen", "noun", "2", "inflected"],
    ]


def test_settings_are_accepted_and_leave_counts_raw(command):
    settings = "--preset plas --weight tt --cell-cutoff 5 --wordnet any.xml"
    assert command(f"build south -o idx {settings}")[1] == ["su", "2", "1", "1"]
    assert command(f"contexts kat --index idx {settings}")[1:] == [["kat", "su", "eten", "2"]]


def test_sources(command):
    command("build north.conllu -o idx")
    assert [row[0] for row in command("sources add south --index idx")[1:]] == ["north", "south"]
    command("sources remove north --index idx")
    assert command("sources list --index idx")[1][:5] == ["south", "nl", "12", "2", "0"]


def test_bad_input_ends_in_a_message(command):
    assert "no such file" in command("build absent.conllu -o idx")
    assert "does not give the columns" in command("build south -o idx --columns word=1,lemma")
    assert "no such index" in command("contexts kat --index idx")
    command("build south -o idx --compact")
    assert "Did you mean kat?" in command("contexts kaat --index idx")
    assert "has no sentences" in command("examples kat --index idx")


def test_the_manual_s_examples_run(command):
    lines = re.findall(r"^thesaurus-explorer (.*?)(?:  +#.*)?$", MANUAL, re.MULTILINE)
    local = [line for line in lines if "--scheduler" not in line]
    assert len(local) > 5
    for line in local:
        rows = command(line)
        assert isinstance(rows, list) and len(rows) > 1, (line, rows)
    [script] = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    names = {}
    exec(script, names)
    assert names["word"] == "patiënt"
