import math
from itertools import product

import numpy as np
import pytest

from explorer.errors import ExplorerError, Unsupported
from explorer.similarity.model import MANY_WORDS
from explorer.similarity.settings import PRESETS, Settings
from tests.counted import PETS, plain_score, plain_vectors, random_counts, thesaurus_of


def listed(thesaurus, word, model="all", k=100):
    return {n.word: n.score for n in thesaurus.column(word, model, k).neighbours}


@pytest.fixture(scope="module")
def skewed(tmp_path_factory):
    counts = random_counts(1)
    return counts, thesaurus_of(counts, tmp_path_factory.mktemp("skewed"))


@pytest.mark.parametrize(("measure", "score"), [("cosine", 0.98799), ("dice", 0.89706)])
def test_the_worked_example(tmp_path, measure, score):
    thesaurus = thesaurus_of(PETS, tmp_path, PRESETS["best"].override(weight="fr", measure=measure))
    assert listed(thesaurus, "kat") == {"hond": pytest.approx(score, abs=1e-5)}


@pytest.mark.parametrize(
    ("weight", "measure", "cutoffs", "mutual"),
    list(product(["fr", "mi", "tt"], ["cosine", "dice"], [(1, 1), (2, 2), (2, 9), (1, 4)], [0, 1])),
)
def test_every_setting_follows_the_plain_formula(skewed, weight, measure, cutoffs, mutual):
    counts, thesaurus = skewed
    settings = Settings(
        weight=weight,
        measure=measure,
        cell_cutoff=cutoffs[0],
        row_cutoff=cutoffs[1],
        mutual_apposition=bool(mutual),
    )
    thesaurus = thesaurus.with_settings(settings)
    words = list(thesaurus.index.vocabulary.words)
    for name, relations in (("app", ["app"]), ("all", settings.relations)):
        vectors = plain_vectors(counts, relations, settings)
        model = thesaurus.model(name)
        batch = model.top(np.resize(np.arange(len(words)), MANY_WORDS), 100)
        assert {words[id] for id in np.flatnonzero(model.covered)} == set(vectors)
        for id, word in list(enumerate(words))[::3]:
            expected = [
                max(plain_score(vectors.get(word, {}), vectors.get(other, {}), measure), 0)
                * (other != word)
                for other in words
            ]
            for ids, scores in (model.nearest(id, 100), (batch.ids[id], batch.scores[id])):
                found = np.zeros(len(words))
                found[ids[ids >= 0]] = scores[ids >= 0]
                assert found == pytest.approx(expected, abs=5e-6)
                assert list(scores) == sorted(scores, reverse=True)


def test_ties_break_alphabetically_whatever_the_frequency(tmp_path):
    counts = {
        (word, "obj", "eten"): n
        for word, n in {"peer": 9, "zoute": 8, "éclair": 3, "appel": 1}.items()
    }
    thesaurus = thesaurus_of(counts, tmp_path, Settings(weight="fr"))
    assert list(listed(thesaurus, "peer", k=2)) == ["appel", "éclair"]
    ids = thesaurus.model().top(np.zeros(MANY_WORDS, int), 2).ids[0]
    assert thesaurus.index.vocabulary.take(ids) == ["appel", "éclair"]


def test_independent_counts_give_no_neighbours_under_mi(tmp_path):
    counts = {
        (w, "obj", c): a * b
        for w, a in (("kat", 7), ("hond", 3))
        for c, b in (("aaien", 11), ("zien", 13))
    }
    column = thesaurus_of(counts, tmp_path, Settings()).column("kat")
    assert (column.neighbours, column.missing) == ((), "alone")


def test_limits_keep_the_most_frequent_words_and_features(tmp_path):
    counts = PETS | {("cavia", "obj", "voeren"): 4}
    thesaurus = thesaurus_of(
        counts, tmp_path, Settings(weight="fr", vocabulary_limit=2, feature_limit=2)
    )
    cosine = (50 * 50 + 10 * 15) / math.hypot(50, 10) / math.hypot(50, 15)
    assert listed(thesaurus, "kat", "obj") == {"hond": pytest.approx(cosine, abs=2e-6)}
    assert thesaurus.column("cavia", "obj").missing == "rare"
    assert thesaurus.column("cavia", "adj").missing == "absent"
    one = thesaurus.with_settings(Settings(weight="fr", combined_feature_limit=1))
    assert listed(one, "kat") == {"hond": 1}


def test_a_combination_weights_each_relation_on_its_own(skewed):
    counts, thesaurus = skewed
    su, adj = (plain_vectors(counts, [name], Settings()) for name in ("su", "adj"))
    found = listed(thesaurus.with_settings(Settings()), "waa", "adj+SU", 5)
    assert len(found) == 5
    for other, score in found.items():
        ours, theirs = (su.get(word, {}) | adj.get(word, {}) for word in ("waa", other))
        assert score == pytest.approx(plain_score(ours, theirs, "cosine"), abs=5e-6)


def test_what_cannot_be_done_is_named(skewed):
    _, thesaurus = skewed
    with pytest.raises(ExplorerError, match=r"no model 'subject'\. Choose su, obj"):
        thesaurus.model("subject")
    with pytest.raises(Unsupported, match="no window contexts"):
        thesaurus.model("window2")
    with pytest.raises(Unsupported, match="ready counts"):
        thesaurus.with_settings(Settings(normalise_coordination=True)).model("cnj")
    with pytest.raises(ExplorerError, match="no weight 'pmi'"):
        Settings(weight="pmi")


def test_ties_hold_whatever_the_rounding(tmp_path):
    """Multiples of one vector are all equally near, though their sums round otherwise."""
    counts = {
        (f"m{n:02}", "obj", verb): n * share
        for n in range(1, 30)
        for verb, share in (("a", 3), ("b", 7))
    }
    counts |= {
        (f"q{n}", "obj", verb): count
        for n in range(1, 60)
        for verb, count in (("a", n), ("b", 5), ("c", 11))
    }
    thesaurus = thesaurus_of(counts, tmp_path, Settings(weight="fr"))
    for n in range(1, 60):
        multiples = [word for word in listed(thesaurus, f"q{n}") if word.startswith("m")]
        assert multiples == sorted(multiples)
