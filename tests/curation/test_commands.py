import json
import re
import shlex
from pathlib import Path

import pytest

from explorer import folders
from explorer.cli.main import run
from explorer.curation.project import Project
from tests.counted import PETS, thesaurus_of
from tests.curation.pets import DOODLE, DOODLE_ID, JOEKEL, standing


@pytest.fixture
def command(capsys, wordnet_file):
    def call(*arguments, wordnet=True):
        options = ["--wordnet", wordnet_file] if wordnet else []
        with pytest.raises(SystemExit) as end:
            run(["project", *map(str, (*arguments, *options))])
        printed = capsys.readouterr().out
        return str(end.value.code or "") or printed

    return call


def test_decisions_go_to_the_project_that_the_window_opens(command):
    said = command("accept", "hyponym", "doodle", "dog", "--definition", "kruising")
    assert said == f"accept hyponym doodle hond [dog] as {DOODLE_ID} (kruising)\n"
    command("reject", "neighbour", "winst", "verlies", "--reason", "opposite", "--author", "b")
    command("note", "hond", "twee betekenissen", wordnet=False)
    assert command("note", "hond", wordnet=False) == "twee betekenissen\n"
    assert command("undo").startswith("Undid step 2: reject neighbour verlies winst")
    assert standing(Project.open()) == {("accept", *DOODLE)}
    assert command("redo", wordnet=False).startswith("Redid step 2")
    (found,) = json.loads(
        command("history", "winst", "--standing", "--format", "json", wordnet=False)
    )
    assert (found["author"], found["reason"], found["via"]) == ("b", "opposite", "redo")
    assert DOODLE_ID in command("find", "kruising")


def test_refusals_and_typing_errors_end_in_a_message(command, tmp_path):
    assert "cycle: dier, beest → hond → dier, beest" in command(
        "accept", "hypernym", "animal", "dog"
    )
    assert "needs a reason" in command("reject", "word", "hodn")
    assert "There is no project" in command("undo", "--project", tmp_path / "typo.thesaurus")
    assert not (tmp_path / "typo.thesaurus").exists()


def test_a_merge_is_resolved(command, project, colleague, net):
    project.decide(JOEKEL.accept(), net)
    colleague.decide([JOEKEL.reject("wrong sense"), DOODLE.accept()], net)
    mine = ("--project", project.path)
    assert command("merge", colleague.path, *mine) == "Applied: 1. Unchanged: 0. Conflicts: 1.\n"
    (conflict,) = json.loads(command("conflicts", *mine, "--format", "json"))
    assert conflict["theirs"] == "editor-b: reject synonym joekel hond [dog] (wrong sense)"
    assert command("resolve", "theirs", conflict["id"], *mine) == "Resolved: 1. Open: 0.\n"
    assert standing(Project.open(project.path)) == standing(colleague)


def test_a_deleted_project_that_was_made_anew_points_to_its_backup(filled, capsys):
    filled.path.unlink()
    Project.open(filled.path)
    with pytest.raises(SystemExit):
        run(["project", "backups", "--project", str(filled.path)])
    assert "-12.thesaurus has decisions that the project lacks" in capsys.readouterr().err


def test_a_damaged_project_is_restored(command, filled):
    mine = ("--project", filled.path)
    filled.path.write_bytes(b"?" * 5000)
    assert "project restore" in command("history", *mine, wordnet=False)
    assert "\t12\t" in command("backups", *mine, "--format", "tsv", wordnet=False)
    assert command("restore", *mine, wordnet=False).startswith("From the backup: 12.")
    assert "te grof" in command("history", "--verdict", "flag", *mine, wordnet=False)


def test_the_examples_in_the_manual_run(command, tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "curation.md").read_text("utf-8")
    index = thesaurus_of(PETS | {("puppy", "obj", "uitlaten"): 30}, tmp_path / "pets").index
    monkeypatch.setattr(folders, "starter_index", lambda: index.path)
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("zeilhond\nblafhond\n")
    for line in re.findall(r"^thesaurus-explorer (.*)", page, re.MULTILINE):
        with pytest.raises(SystemExit) as end:
            run(shlex.split(line))
        assert not end.value.code, line
    assert re.search(
        r"blafhond;(synonym|hyponym);.*hond.*\[\d+-n\];;",
        Path("suggestions.csv").read_text("utf-8"),
    )
    with pytest.raises(SystemExit, match="may hold a reviewer's edits"):
        run(["project", "write-review", "review.xlsx"])
    fresh = standing(Project.open("fresh.thesaurus"))
    assert fresh == {each for each in standing(Project.open()) if each[0] == "accept"} != set()
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    assert "labradoodle" in Path("dogs.xml").read_text("utf-8")
