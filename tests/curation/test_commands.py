import json
import re
import shlex
from pathlib import Path

import pytest

from explorer import folders
from explorer.cli.main import run
from explorer.curation.project import Project
from tests.counted import PETS, thesaurus_of
from tests.curation.pets import DOODLE, DOODLE_ID, JOEKEL, SYNSETS, standing, write_wordnet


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


def test_redo_works_on_a_wordnet_that_has_taken_in_new_synsets(command, tmp_path):
    merged = write_wordnet(tmp_path / "merged.xml", [*SYNSETS, (DOODLE_ID, "doodle", "dog")])
    options = ("--wordnet", merged)
    command("accept", "synonym", "labradoedel", DOODLE_ID, *options, wordnet=False)
    command("undo", *options, wordnet=False)
    assert command("redo", *options, wordnet=False).startswith("Redid step 1")
    assert standing(Project.open()) == {("accept", "synonym", "labradoedel", DOODLE_ID)}


def test_a_review_sheet_and_its_wordnet_may_differ_in_encoding(command, tmp_path):
    records, sheet = tmp_path / "nouns.txt", tmp_path / "review.csv"
    records.write_text(
        '0 @1@ WORD_MEANING\n 1 PART_OF_SPEECH "n"\n 1 VARIANTS\n  2 LITERAL "patiënt"\n', "latin-1"
    )
    sheet.write_text("word,action,target,verdict\ncliënt,synonym,patiënt,accept\n", "utf-8")
    options = ("--wordnet", records, "--wordnet-encoding", "latin-1")
    assert command("read-review", sheet, *options, wordnet=False).startswith("Applied: 1.")
    assert standing(Project.open()) == {("accept", "synonym", "cliënt", "1-n")}


def test_the_history_replaces_a_sheet_only_when_told_to(command, filled, tmp_path):
    (sheet := tmp_path / "review.csv").write_text("edits")
    history = ("history", "--project", filled.path, "-o", sheet)
    assert "Give --replace" in command(*history, wordnet=False)
    assert sheet.read_text() == "edits"
    command(*history, "--replace", wordnet=False)
    assert "joekel" in sheet.read_text("utf-8")


def test_an_export_never_replaces_the_corpus(command, filled, tmp_path):
    index, corpus = thesaurus_of(PETS, tmp_path / "pets").index, tmp_path / "pets" / "counts.tsv"
    before = corpus.read_bytes()
    said = command("export", corpus, "--as", "omw", "--index", index.path, "-p", filled.path)
    assert "only ever read" in said
    assert corpus.read_bytes() == before


def test_an_empty_file_is_no_empty_history(command, tmp_path):
    (path := tmp_path / "received.thesaurus").touch()
    assert "is damaged" in command("history", "--project", path, wordnet=False)
    assert path.read_bytes() == b""
