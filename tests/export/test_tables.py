"""Exports read back by other programs: csv, openpyxl, lxml, LibreOffice and pdfLaTeX."""

import csv
import shutil
import subprocess

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html

from explorer.errors import ExplorerError, StorageError
from explorer.export import TABLE_FORMATS, write_tables
from explorer.tables import Estimate, Table

ABOUT = {"Corpus": "Krant_2020 & co", "Wordnet": "net", "Settings": "Dice†", "Version": "1.0"}
AWKWARD = ["=1+1", "+31", "-ing", "@huis", 'a;b,"c"', "50% <b>", "x|y", r"\input{z}", "[0]", "ĳ水"]
SCORES = Table(
    ["noun", "score", "count"],
    [["coöperatie", Estimate(0.65, 0.6, 0.7, 887), 12], ["leeg", None, 0]],
    "Scores: a/b",
    "A note.",
    ABOUT,
    estimates=[1],
)
WORDS = Table(["word"], [[word] for word in AWKWARD], "Words", about=ABOUT)


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=120)
    return done.stdout.decode(errors="replace")


def read_csv(path, delimiter=";"):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


@pytest.mark.parametrize("suffix", sorted(TABLE_FORMATS.keys() - {"xlsx"}))
def test_every_format_has_the_score_its_interval_n_and_provenance(suffix, tmp_path):
    write_tables(SCORES, tmp_path / f"t.{suffix}", decimal_comma=False)
    text = (tmp_path / f"t.{suffix}").read_text("utf-8")
    for part in ("coöperatie", "0.65", "0.6", "0.7", "887", "Krant", "Dice†", "1.0"):
        assert part in text


def test_csv_is_what_a_dutch_excel_expects(tmp_path):
    write_tables(SCORES, tmp_path / "t.csv")
    assert (tmp_path / "t.csv").read_bytes().startswith(b"\xef\xbb\xbfnoun;score;score low")
    _, full, empty = read_csv(tmp_path / "t.csv")
    assert full[:6] == ["coöperatie", "0,65", "0,6", "0,7", "887", "12"]
    assert empty[:6] == ["leeg", "", "", "", "0", "0"]


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff"), min_size=1))
def test_no_text_in_a_csv_is_a_formula_or_lost(tmp_path_factory, text):
    path = tmp_path_factory.mktemp("csv") / "t.csv"
    write_tables(Table(["word", "n"], [[text, -1.5]]), path)
    [_, [cell, number]] = read_csv(path)
    assert not cell.lstrip().startswith(("=", "+", "-", "@"))
    assert cell in (text, f"'{text}") and number == "-1,5"


def test_a_workbook_has_real_numbers_plain_text_and_a_sheet_per_table(tmp_path):
    markup = Table(["word"], [["<r>x</r>"]], "Words")
    write_tables([SCORES, WORDS, markup], tmp_path / "t.xlsx")
    book = openpyxl.load_workbook(tmp_path / "t.xlsx")
    assert book.sheetnames == ["Scores  a b", "Words", "Words 1", "About"]
    assert [cell.value for cell in book.worksheets[0][2]] == ["coöperatie", 0.65, 0.6, 0.7, 887, 12]
    assert book.worksheets[0]["B3"].value is None
    assert [(c.value, c.data_type) for c in book["Words"]["A"][1:]] == [(w, "s") for w in AWKWARD]
    assert book["Words 1"]["A2"].value == "<r>x</r>"
    assert [cell.value for cell in book["About"][2]][2:6] == list(ABOUT.values())


@needs("soffice")
def test_a_spreadsheet_set_to_dutch_reads_the_csv(tmp_path):
    write_tables(Table(["word", "score"], [["coöperatie", 0.65], ["=1+1", -2]]), tmp_path / "t.csv")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    dutch = "--infilter=CSV:59,34,76,1,,1043"
    run("soffice", profile, "--headless", dutch, "--convert-to", "xlsx", "t.csv", folder=tmp_path)
    _, first, second = openpyxl.load_workbook(tmp_path / "t.xlsx").active.rows
    assert [cell.value for cell in first] == ["coöperatie", 0.65]
    assert [cell.data_type for cell in second] == ["s", "n"]


@needs("pdflatex")
@needs("pdftotext")
def test_latex_compiles_and_keeps_wide_tables_on_the_page(tmp_path):
    columns = ["model", *(f"HF · traceability · k={k}" for k in range(18))]
    wide = Table(columns, [["su", *[SCORES.rows[0][1]] * 18]] * 60, "Wide", estimates=range(1, 19))
    write_tables([SCORES, WORDS, wide], tmp_path / "t.tex")
    log = run("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "t.tex", folder=tmp_path)
    assert "Overfull" not in log and "too large" not in log
    text = run("pdftotext", "t.pdf", "-", folder=tmp_path)
    for part in ("0.650", "50% <b>", r"\input{z}", "[0]", "& co", "k=17", "U+6C34"):
        assert part in text


def test_html_and_markdown_keep_words_as_text(tmp_path):
    for suffix in ("html", "md"):
        write_tables(WORDS, tmp_path / f"t.{suffix}")
    assert [cell.text for cell in html.parse(tmp_path / "t.html").iter("td")] == AWKWARD
    lines = (tmp_path / "t.md").read_text("utf-8").splitlines()
    assert {r"| x\|y |", r"| 50% \<b\> |"} <= set(lines)


def test_a_failed_export_leaves_the_old_file(tmp_path):
    path = tmp_path / "t.xlsx"
    path.write_text("old")
    with pytest.raises(ExplorerError, match="too long"):
        write_tables(Table(["a"], [["x" * 40_000]]), path)
    with pytest.raises(ExplorerError, match=r"\.xlsx, \.csv"):
        write_tables(SCORES, tmp_path / "t.doc")
    with pytest.raises(StorageError, match="Cannot write"):
        write_tables(SCORES, path / "t.csv")
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "old")]
