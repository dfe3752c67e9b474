import csv
from functools import partial

import pytest

from tests.wordnet.running import output, run_examples


@pytest.fixture
def suggest(thesaurus, capsys):
    own = "--index", thesaurus.index.path, "--wordnet", thesaurus.wordnet.contents.origin.paths[0]
    return partial(output, capsys, "suggest", *own, "--format", "tsv")


def rows(text):
    return list(csv.DictReader(text.splitlines(), delimiter="\t"))


def test_the_columns(suggest):
    code, out, _ = suggest("sportschoen", "-k", 2, "--action", "hyponym")
    first, second = rows(out)
    assert code == 0
    assert list(first)[:5] == ["word", "rank", "action", "synset", "score"]
    assert list(first.values())[:4] == ["sportschoen", "1", "hyponym", "shoe"]
    assert first["reasons"].startswith("It is a compound of schoen")
    assert float(first["score"]) > float(second["score"])


def test_a_list_keeps_its_spelling_and_survives_a_miss(suggest, tmp_path):
    (tmp_path / "words.txt").write_text("\ufeffCavia\r\n\r\nonbekend\r\ntuinbank\r\n", "utf-8")
    code, out, err = suggest("--words", tmp_path / "words.txt", "-k", 1)
    assert (code, [row["word"] for row in rows(out)]) == (0, ["Cavia", "tuinbank"])
    assert "onbekend" in err


def test_it_fails_if_the_index_lacks_every_word(suggest):
    assert "none of these words" in suggest("onbekend", "afwezig")[0]


def test_other_settings_are_not_silently_ignored(suggest):
    assert "always use the preset best" in suggest("cavia", "--preset", "plas")[2]
    assert "preset" not in suggest("cavia")[2]


def test_the_manuals_examples(capsys):
    run_examples(capsys, "suggestions.md")
