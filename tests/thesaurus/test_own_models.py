import gzip
import shutil
from pathlib import Path

import numpy as np
import pytest
from scipy.io import mmread

from explorer import folders
from explorer.errors import ExplorerError, InputError
from explorer.similarity.model import MANY_WORDS
from explorer.similarity.settings import Settings
from explorer.thesaurus import own_models
from tests.counted import PETS, random_counts, thesaurus_of

VECTORS = "3 2\nkat 1 0\nhond 0.6 0.8\nfiets 0 1\n"


@pytest.fixture(scope="module")
def pets(tmp_path_factory):
    return thesaurus_of(PETS, tmp_path_factory.mktemp("pets"), Settings(weight="fr"))


def scores(thesaurus, word, model):
    return {n.word: n.score for n in thesaurus.column(word, model, 100).neighbours}


def test_a_saved_combination_is_a_model_until_removed(pets):
    pets.save_model("mijn <model>/1", ["adj", "obj"])
    assert pets.extra_model_names == ("mijn <model>/1",)
    assert scores(pets, "kat", "mijn <model>/1") == scores(pets, "kat", "obj+adj")
    for taken in ("Mijn <model>/1", "ALL"):
        with pytest.raises(ExplorerError, match="already"):
            pets.save_model(taken, ["su"])
    pets.remove_model("mijn <model>/1")
    assert pets.own_model_names == ()


@pytest.mark.parametrize(
    "data",
    [
        VECTORS.encode(),
        VECTORS.replace("\n", " \r\n").encode("utf-8-sig"),
        VECTORS.partition("\n")[2].replace(" ", "\t").encode(),
        ("\n" + VECTORS.replace("\n", "\n\n")).encode(),
        gzip.compress(VECTORS.encode()),
    ],
)
def test_vectors_are_imported_however_they_were_saved(pets, tmp_path, data):
    (tmp_path / "vectors").write_bytes(data)
    assert pets.import_vectors("w2v", tmp_path / "vectors") == 2
    assert scores(pets, "kat", "w2v") == {"hond": 0.6}
    many = pets.model("w2v").top(np.zeros(MANY_WORDS, int), 2)
    assert many.ids[0].tolist() == [1, -1]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no vectors"),
        (b"2 2\nkat 1 0\nhond 1\n", "line 3: expected a word and 2 numbers"),
        (b"2 2\nkat 1 0\nhond 0,6 0,8\n", "line 3: .* decimal points"),
        (b"2 2\nkat 1 0\n", "promises 2 words, but it has 1"),
        (b"kat nan 1\n", "line 1: a number is infinite or missing"),
        (b"1 2\nkat \0\0\x80?\0\0\0\0", "line 2: this is not word2vec's text format"),
        (b"caf\xe9 1 0\n", "line 1: this is not utf-8"),
        (b"1 99999999\nkat 1\n", "from 1 to 20,000 numbers"),
        (gzip.compress(VECTORS.encode())[:12] + b"\xff" * 20, ": "),
        (b"cat 1 0\n", "none of its words, such as 'cat'"),
    ],
)
def test_bad_vectors_are_refused_and_leave_nothing(pets, tmp_path, data, message):
    (tmp_path / "bad.vec").write_bytes(data)
    with pytest.raises(InputError, match=f"bad.vec.*{message}"):
        pets.import_vectors("bad", tmp_path / "bad.vec")
    assert pets.own_model_names == ()


def test_matrix_market_has_the_weights_and_their_labels(pets, tmp_path):
    pets.export_vectors("all", tmp_path / "pets.mtx")
    words, contexts = (
        (tmp_path / f"pets.{part}.txt").read_text("utf-8").splitlines()
        for part in ("words", "contexts")
    )
    matrix = mmread(tmp_path / "pets.mtx", spmatrix=False).tocoo()
    cells = zip(matrix.row, matrix.col, matrix.data, strict=True)
    assert {(words[i], *contexts[j].split("\t")): value for i, j, value in cells} == PETS
    assert "Settings: custom: FR" in (tmp_path / "pets.mtx").read_text("utf-8")


@pytest.mark.parametrize("dimensions", [300, 60])
def test_word2vec_text_keeps_the_cosines(tmp_path, monkeypatch, dimensions):
    monkeypatch.setattr(own_models, "WORD2VEC_DIMENSIONS", dimensions)
    thesaurus = thesaurus_of(random_counts(3), tmp_path, Settings())
    thesaurus.export_vectors("all", tmp_path / "ours.vec")
    assert int((tmp_path / "ours.vec").read_text().split()[1]) <= dimensions
    thesaurus.import_vectors("back", tmp_path / "ours.vec")
    assert scores(thesaurus, "waa", "back") == pytest.approx(
        scores(thesaurus, "waa", "all"), abs=1e-4
    )


def test_models_stored_in_format_1_open(pets):
    shutil.copytree(Path(__file__).with_name("models-format-1"), folders.data() / "models")
    assert scores(pets, "kat", "imported") == {"hond": 0.6}
    assert scores(pets, "kat", "objects") == scores(pets, "kat", "obj")


def test_second_order_proximity_finds_words_of_one_topic(starter):
    assert "tandarts" in list(scores(starter, "arts", "window2"))[:10]


def test_a_combination_of_one_relation_is_not_mistaken_for_the_relation(starter):
    fresh = starter.with_index(starter.index)
    fresh.save_model("mine", ["su"])
    assert (
        scores(fresh, "hond", "mine")
        != scores(fresh, "hond", "su")
        == scores(starter, "hond", "su")
    )
