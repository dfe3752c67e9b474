import csv
import random

import openpyxl
import pytest

from explorer.curation.decisions import Decision, Proposal
from explorer.curation.merging import conflicts
from explorer.curation.review import read_review, write_review
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.sheets import read_words
from tests.curation.pets import DOODLE, DOODLE_ID, JOEKEL, standing


def edited(project, path, edits, *, decisions=None):
    """Send out a workbook, and change the cells of rows as openpyxl sees them."""
    write_review(project, path, decisions=decisions)
    book = openpyxl.load_workbook(path)
    header, *rows = book.active.rows
    for row in rows:
        for heading, cell in zip(header, row, strict=True):
            if heading.value in (changes := edits.get(row[0].value, {})):
                cell.value = changes[heading.value]
    book.save(path)
    return path


def typed(folder, *lines):
    path = folder / "typed.csv"
    path.write_text("\n".join(["word;action;target;verdict;reason", *lines]), "utf-8")
    return path


@pytest.mark.parametrize("suffix", [".xlsx", ".csv", ".tsv"])
def test_a_sheet_that_comes_back_untouched_changes_nothing(
    filled, colleague, net, tmp_path, suffix
):
    assert write_review(filled, sheet := tmp_path / f"review{suffix}") == 12
    filled.decide(JOEKEL.reject("wrong sense"), net)
    assert read_review(filled, sheet, net) == (0, 12, 0)
    assert filled.decision(JOEKEL).verdict == "reject"
    filled.undo(net)
    assert read_review(colleague, sheet, net) == (12, 0, 0), "it holds all that a person can edit"
    assert {d[:7] for d in colleague.decisions()} == {d[:7] for d in filled.decisions()}


def test_a_formula_stays_text_in_a_csv_sheet(filled, tmp_path):
    write_review(filled, tmp_path / "review.csv")
    with (tmp_path / "review.csv").open(encoding="utf-8-sig") as file:
        assert "'=informeel" in [row["note"] for row in csv.DictReader(file, delimiter=";")]


def test_edits_become_one_step_by_the_reviewer(filled, net, tmp_path):
    before = standing(filled)
    edits = {
        "doodle": {"definition": "poedelkruising", "reviewer": "editor-c"},
        "joekel": {"verdict": " Rejected ", "reason": "te informeel"},
        "zeehond": {"verdict": "ACCEPT", "target": "dier"},
        "hodn": {"verdict": "withdraw"},
        "'s-hond": {"verdict": None},
    }
    sheet, remarks = edited(filled, tmp_path / "r.xlsx", edits), []
    progress = Progress(on_warning=remarks.append)
    assert read_review(filled, sheet, net, reviewer="editor-b", progress=progress).applied == 5
    assert filled.extend(net).synset(DOODLE_ID).gloss == "poedelkruising"
    assert (filled.decision(DOODLE).author, filled.decision(JOEKEL).author) == (
        "editor-c",
        "editor-b",
    )
    assert filled.decision(Proposal("hyponym", "zeehond", "animal")).wording == (
        "accept",
        "",
        "",
        "",
    )
    assert filled.decision(Proposal("hyponym", "zeehond", "dog")) is None
    assert filled.rejected("kat") == set()
    assert remarks == ["Line 12 has no verdict, so it was left out."]
    assert read_review(filled, sheet, net).applied == 0
    filled.undo(net)
    assert standing(filled) == before


def test_deleting_a_column_deletes_no_text(filled, net, tmp_path):
    write_review(filled, sheet := tmp_path / "r.xlsx")
    book = openpyxl.load_workbook(sheet)
    book.active.delete_cols(5, 3)
    book.save(sheet)
    assert read_review(filled, sheet, net) == (0, 12, 0)


def test_an_edit_to_what_has_changed_since_is_a_conflict(filled, net, tmp_path):
    sheet = edited(filled, tmp_path / "r.xlsx", {"doodle": {"definition": "van de lezer"}})
    filled.amend(DOODLE, net, definition="van mij")
    assert read_review(filled, sheet, net) == (0, 11, 1)
    (conflict,) = conflicts(filled, net)
    assert (conflict.mine[0].definition, conflict.theirs.definition) == ("van mij", "van de lezer")


def test_a_reviewer_who_insists_in_a_second_round_is_heard(filled, net, tmp_path):
    for _ in range(2):
        sheet = edited(filled, tmp_path / "r.xlsx", {"joekel": {"verdict": "no"}})
        assert read_review(filled, sheet, net) == (1, 11, 0)
        filled.decide(JOEKEL.accept(note="=informeel"), net)
        assert read_review(filled, sheet, net) == (0, 12, 0), "the same sheet, read twice"


def test_suggestions_go_out_undecided_and_come_back_decided(project, net, tmp_path):
    rows = [Decision(*p, "", evidence="like kat", target_label="hond") for p in (DOODLE, JOEKEL)]
    sheet = edited(project, tmp_path / "r.xlsx", {"doodle": {"verdict": "yes"}}, decisions=rows)
    assert read_review(project, sheet, net) == (1, 1, 0)
    assert [(d.subject, d.evidence) for d in project.decisions()] == [("doodle", "like kat")]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("x;synonym;dog;maybe", "“maybe” is no verdict"),
        ("x;antoniem;dog;accept", "“antoniem” is no action"),
        ("x;synonym;hond;accept", r"several senses.*hond \[dog\]; hond, schoft \[cad\]"),
        ("x;synonym;kat [dog];accept", "dog is “hond”, not “kat”"),
        ("x;synonym;koe;accept", "no noun synset “koe”"),
        ("x;synonym;;accept", "needs a target"),
        ("dier;hypernym;poedel;accept", "cycle"),
        ("mops;hyponym;dog;reject;nee", "Line 2 says something else"),
    ],
    ids=range(8),
)
def test_one_bad_row_is_named_and_nothing_is_recorded(project, net, tmp_path, line, message):
    with pytest.raises(InputError, match=f"(?s)line 3: .*{message}.*Nothing was recorded"):
        read_review(project, typed(tmp_path, "mops;hyponym;dog;accept", line), net)
    assert project.history.decisions == []


@pytest.mark.parametrize("suffix", [".xlsx", ".csv", ".tsv"])
def test_a_mangled_sheet_is_read_or_refused_but_never_crashes(filled, net, tmp_path, suffix):
    write_review(filled, sheet := tmp_path / f"review{suffix}")
    chance, sound, refused = random.Random(7), sheet.read_bytes(), 0
    scraps = [b"", b'"', b";", b"\t", b"\n", b"[", b"]", b"\0", b"\xff", b"accept", b"word"]
    for _ in range(40):
        at = chance.randrange(len(sound))
        sheet.write_bytes(
            sound[:at] + chance.choice(scraps) + sound[at + chance.choice([1, 6, 60]) :]
        )
        before = filled.history.decisions
        try:
            read_words(sheet)
            read_review(filled, sheet, net)
        except InputError:
            refused += 1
            assert filled.history.decisions == before
    assert refused


def test_a_reviewer_may_answer_in_dutch(project, net, tmp_path):
    sheet = typed(tmp_path, "joekel;synonym;dog;Ja;", "doodle;hyponym;dog;nee;")
    read_review(project, sheet, net)
    assert standing(project) == {("accept", *JOEKEL), ("reject", *DOODLE)}


def test_a_row_and_its_copy_must_agree(project, net, tmp_path):
    project.decide(JOEKEL.accept(), net)
    write_review(project, sheet := tmp_path / "review.tsv")
    header, row = sheet.read_text("utf-8").splitlines()
    sheet.write_text("\n".join([header, row, row.replace("accept", "reject")]), "utf-8")
    with pytest.raises(InputError, match="line 3: Line 2 says something else"):
        read_review(project, sheet, net)
    assert standing(project) == {("accept", *JOEKEL)}
