"""`best`: what must hold whatever its coefficients are."""

import math
from dataclasses import replace

import numpy as np
import pytest

from explorer.evaluation.bands import frequency_bands
from explorer.evaluation.judging import Gold
from explorer.evaluation.measures import hit_rates
from explorer.similarity.counts import Counts
from explorer.similarity.settings import PRESETS, Settings
from explorer.similarity.tuned import space
from explorer.thesaurus import Thesaurus
from explorer.wordnet import Additions, NewSense
from tests.counted import PETS, random_counts, thesaurus_of


def test_smoothed_mi_worked_by_hand(tmp_path):
    thesaurus = thesaurus_of(PETS, tmp_path, Settings(weight="smoothed"))
    hond = thesaurus.index.vocabulary.id("hond")
    weights = thesaurus.model("obj").weights(np.array([hond])).toarray()[0]
    total = 100**0.75 + 25**0.75 + 5**0.75
    expected = [
        max(math.log(count * total / (70 * context**0.75)), 0) * count / (count + 0.5)
        for count, context in ((50, 100), (15, 25), (5, 5))
    ]
    assert weights == pytest.approx(expected, abs=1e-6)


def test_first_neighbours_are_synonyms_twice_as_often_as_by_the_papers_method(starter):
    gold = Gold(starter.wordnet, starter.index.vocabulary.words)
    bands = frequency_bands(starter.index.vocabulary, gold)[:2]
    best, plas = (
        np.mean([list(hit_rates(gold, b, model.top(b.ids, 10)).values()) for b in bands], axis=0)
        for model in (starter.model(), starter.with_settings("plas").model())
    )
    assert (best[:2] > 2 * plas[:2]).all()


@pytest.mark.parametrize("name", ["all", "obj"])
def test_one_word_and_many_words_get_the_same_lists(starter, name):
    model, words = starter.model(name), np.arange(0, 60_000, 200)
    many = model.top(words, 70)
    few = model.top(words[::5], 70)
    assert many.scores[::5] == pytest.approx(few.scores, abs=1e-5)
    assert (many.ids[::5] == few.ids).mean() > 0.99
    assert (model.top(words, 3).ids == many.ids[:, :3]).all()
    for word, ids in zip(words, many.ids, strict=True):
        assert len({word, *ids[ids >= 0]}) == (ids >= 0).sum() + 1


def test_estimates_are_probabilities_however_they_are_asked_for(starter):
    words = np.arange(300)
    others = starter.model().top(words, 1).ids[:, 0]
    together = starter.estimates(words, others)
    assert together.min() > 0 and together.sum(axis=1).max() < 1
    assert starter.estimates(7, others[7:8])[0] == pytest.approx(together[7], abs=1e-3)


@pytest.mark.parametrize("word", ["probleem", "handschoen", "toilet"])
@pytest.mark.parametrize("model", ["all", "adj"])
def test_every_score_is_explained_by_shared_contexts(starter, word, model):
    for neighbour in starter.column(word, model, 60).neighbours[::7]:
        found = starter.explain(word, neighbour.word, model, limit=None)
        assert found.score == pytest.approx(neighbour.score, abs=1e-5)
        assert sum(context.share for context in found.contexts) == pytest.approx(1, abs=1e-4)
        assert min(min(c.count, c.other_count) for c in found.contexts) >= 1


def test_the_ranking_ignores_the_wordnet(starter):
    before = starter.column("probleem").neighbours
    stranger = next(each for each in before if each.relation in ("none", "unknown"))
    sense = NewSense(stranger.word, starter.wordnet.senses("probleem")[0])
    extended = starter.with_wordnet(starter.wordnet.extended(Additions(senses=(sense,))))
    after = Thesaurus(extended.index, extended.wordnet).column("probleem").neighbours
    assert [(n.word, n.score) for n in after] == [(n.word, n.score) for n in before]
    assert after[stranger.rank - 1] == replace(
        stranger, relation="synonym", added=True, estimate=None
    )


def test_names_are_neighbours_only_on_request(starter):
    vocabulary = starter.index.vocabulary
    with_names = starter.with_settings(PRESETS["best"].override(names=True))
    for thesaurus, expected in ((starter, False), (with_names, True)):
        ids = thesaurus.model().nearest(vocabulary.id("Frankrijk"), 10).ids
        assert vocabulary.is_name[ids].any() == expected


def test_stored_vectors_equal_derived_ones(tmp_path):
    thesaurus = thesaurus_of(random_counts(2), tmp_path)
    stored = thesaurus.columns("waa")
    files = list((thesaurus.index.folder / "vectors").iterdir())
    assert any(file.name.startswith("weights-obj") for file in files)
    for file in files:
        file.unlink()
    assert Thesaurus.open(tmp_path / "index").columns("waa") == stored


def test_a_further_kind_of_a_large_corpus_drops_its_rarest_cells(starter, monkeypatch):
    monkeypatch.setattr(space, "FURTHER_CELLS", 200_000)
    block = Thesaurus(starter.index, starter.wordnet).model("window").blocks[0]
    assert block.cutoff > 1 and 0 < block.postings.nnz <= 200_000
    contexts, weights = block.row(5)
    assert block.postings[:, [5]].toarray()[contexts, 0] == pytest.approx(weights)


def test_counts_between_pairs(starter):
    matrix = starter.index.counts("cnj")
    counts = Counts.of_matrix("cnj", matrix, list)
    for size in (3, 900):
        words, contexts = np.random.default_rng(size).integers(0, 400, (2, size))
        assert list(counts.between(words, contexts)) == list(matrix[words, contexts])
    assert list(counts.between(np.array([0]), np.array([-1]))) == [0]


@pytest.mark.parametrize("counts", [{("kat", "obj", "aaien"): 1}, PETS])
def test_a_tiny_corpus_works(tmp_path, counts):
    thesaurus = thesaurus_of(counts, tmp_path)
    assert [column.model for column in thesaurus.columns("kat")] == list(thesaurus.model_names)
    listed = [each.word for each in thesaurus.column("kat").neighbours]
    assert listed == ["hond"] * (counts is PETS)
    assert thesaurus.sense_groups("kat").groups == [["hond"]] * (counts is PETS)
