import csv
import io
import json

import openpyxl
import pytest

from explorer.cli.main import run
from explorer.curation.decisions import Proposal
from explorer.curation.project import Project
from explorer.evaluation import QUICK, evaluate


@pytest.fixture
def command(thesaurus, capsys, tmp_path):
    """Returns the exit status, and what was printed on both streams."""
    index = thesaurus.index.path

    def evaluate_with(*options, output=tmp_path / "uit"):
        files = ["--index", index, "--wordnet", index.with_name("wordnet.xml"), "-o", output]
        with pytest.raises(SystemExit) as end:
            run(["evaluate", *map(str, [*files, "--preset", "plas", *options])])
        return end.value.code, *capsys.readouterr()

    return evaluate_with


def test_the_default_writes_every_format(command, tmp_path):
    status, printed, _ = command("--model", "su", "--model", "adj")
    assert status == 0 and "report.html" in printed
    written = {file.name for file in (tmp_path / "uit").rglob("*")}
    assert {"report.html", "tables.tex", "tables.md", "overlap.svg", "relations.csv"} <= written
    assert openpyxl.load_workbook(tmp_path / "uit/tables.xlsx").sheetnames == [*QUICK, "About"]


def test_scripts_get_every_score_with_its_interval(command, thesaurus):
    _, printed, _ = command("--only", "plas-table-3.14", "--format", "tsv")
    first = next(csv.DictReader(io.StringIO(printed), delimiter="\t"))
    score = evaluate(thesaurus, ["plas-table-3.14"])[0].table.rows[0][2]
    assert first["row"] == "synonym · all"
    found = [float(first[name]) for name in ("score", "low", "high", "n")]
    assert found == pytest.approx([score, score.low, score.high, score.n], abs=1e-5)


def test_what_cannot_be_run_is_a_warning_unless_it_is_all_that_was_asked(command, tmp_path):
    status, _, warnings = command("--only", "heylen", "--figures", "pdf")
    assert status == 0 and "heylen-figure-7.2 was not run" in warnings
    assert {file.suffix for file in (tmp_path / "uit/figures").iterdir()} == {".pdf"}
    assert "--other-index" in command("--only", "plas-table-3.9")[0]


def test_additions_count_when_their_project_is_named(command, thesaurus, tmp_path):
    with Project.open(tmp_path / "mine.thesaurus") as project:
        project.decide(Proposal("synonym", "balaku", "balak").accept(), thesaurus.wordnet)
    (tmp_path / "words.txt").write_text("balaku\nbalako\n")
    options = "--only", "coverage", "--words", tmp_path / "words.txt", "--format", "json"
    assert json.loads(command(*options)[1])[0]["n"] == 1
    assert json.loads(command(*options, "--additions", project.path)[1])[0]["n"] == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--only", "nonsense"], "no experiment"),
        (["--model", "nonsense"], "no model"),
        (["-k", "0"], "k must be"),
        (["--words", "absent.txt"], "absent.txt"),
        (["--all", "--other-index", "absent"], "absent"),
        (["--additions", "absent.thesaurus"], "no project"),
    ],
)
def test_bad_input_is_named_before_any_work(command, options, cause, tmp_path):
    status, _, stages = command(*options)
    assert cause in status and "Wu & Palmer" not in stages


def test_an_output_that_is_a_file_is_refused(command, tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot make the folder" in command(output=tmp_path / "file")[0]
