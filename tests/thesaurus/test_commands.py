import json

import pytest

from explorer.cli.main import run
from explorer.curation.project import Project
from tests.counted import PETS, thesaurus_of

PLAIN = ("--weight", "fr", "--format", "tsv")


@pytest.fixture
def ask(tmp_path, capsys):
    thesaurus_of(PETS, tmp_path)

    def command(*arguments):
        with pytest.raises(SystemExit) as exit:
            run([*map(str, arguments), "--index", str(tmp_path / "index")])
        return exit.value.code, *capsys.readouterr()

    return command


def test_neighbours_has_the_fixed_columns(ask):
    status, out, _ = ask("neighbours", "kat", "--model", "all", "--measure", "dice", *PLAIN)
    assert status == 0
    header, (*pair, score, relation) = (line.split("\t") for line in out.splitlines())
    assert header == ["word", "model", "rank", "neighbour", "score", "relation"]
    assert (pair, round(float(score), 5), relation) == (
        ["kat", "all", "1", "hond"],
        0.89706,
        "none",
    )


def test_without_a_model_every_model_is_listed(ask):
    rows = json.loads(ask("neighbours", "kat", "--weight", "FR", "--format", "json")[1])
    assert [row["model"] for row in rows] == ["obj", "adj", "all"]


def test_no_rows_is_still_a_table(ask):
    assert json.loads(ask("neighbours", "kat", "--model", "su", "--format", "json")[1]) == []


def test_a_missing_word_warns_and_all_missing_fails(ask, tmp_path):
    (tmp_path / "words.txt").write_bytes("\ufeffHond\r\n\r\nzebra\r\n".encode())
    status, out, err = ask(
        "neighbours", "--words", tmp_path / "words.txt", "--model", "all", *PLAIN
    )
    assert (status, out.splitlines()[1].split("\t")[::3]) == (0, ["hond", "kat"])
    assert "no noun 'zebra'" in err
    status, out, _ = ask("neighbours", "zebra", "giraf")
    assert (status, out) == ("Error: The index has none of these words.", "")


def test_every_word_with_estimates(ask):
    _, out, _ = ask(
        "neighbours", "--every-word", "--estimates", "--model", "all", "--format", "json"
    )
    rows = json.loads(out)
    assert {(row["word"], row["neighbour"]) for row in rows} == {("kat", "hond"), ("hond", "kat")}
    assert 0 < rows[0]["synonym"] < 1


def test_the_evidence_commands(ask):
    assert "obj\tvoeren\t10\t15\t" in ask("explain", "kat", "hond", *PLAIN)[1]
    assert "obj\tuitlaten\t5\t" in ask("sketch", "hond", *PLAIN)[1]
    assert "second\tobj\tuitlaten\t0\t5\t\t" in ask("compare", "kat", "hond", *PLAIN)[1]
    assert ask("groups", "kat", *PLAIN)[1] == "group\tneighbour\n1\thond\n"


def test_models_go_out_and_come_back(ask, tmp_path):
    ask("models", "save", "both", "obj+adj")
    ask("models", "export", "both", "-o", tmp_path / "both.vec", "--weight", "fr")
    ask("models", "import", "copy", tmp_path / "both.vec")
    ask("models", "remove", "both")
    assert ask("models", "list", "--format", "tsv")[1].endswith("all\tbuilt in\ncopy\tyours\n")
    assert "0.98799" in ask("neighbours", "kat", "--model", "copy", *PLAIN)[1]


def test_a_word_without_neighbours_says_so(ask):
    status, out, err = ask("neighbours", "kat", "--cell-cutoff", "1000", *PLAIN)
    assert (status, len(out.splitlines())) == (0, 1)
    assert "No neighbours in these models, under these cut-offs and limits: kat" in err


def test_a_project_hides_what_it_rejects(ask, tmp_path):
    with Project.open(tmp_path / "pets.thesaurus") as project:
        project.reject_neighbour("kat", "hond", "opposite")
    assert "hond" in ask("neighbours", "kat", *PLAIN)[1]
    assert "hond" not in ask("neighbours", "kat", "--project", project.path, *PLAIN)[1]
