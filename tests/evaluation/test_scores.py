"""Every measure against plain loops over the neighbour lists and the invented wordnet."""

from statistics import mean
from types import SimpleNamespace

import numpy as np
import pytest

from explorer.errors import ExplorerError
from explorer.evaluation import Evaluation, Options, paired_test
from explorer.evaluation.bands import frequency_bands
from explorer.progress import Progress
from explorer.wordnet import Additions, NewSense
from tests.evaluation import world
from tests.evaluation.world import cell

TEST_NOUNS = [noun for noun in world.NOUNS if world.senses(noun)]


def pairs(thesaurus, model, k):
    return [(n, x.word) for n in TEST_NOUNS for x in thesaurus.column(n, model, k).neighbours]


def traced(thesaurus, model, k):
    return [(noun, other) for noun, other in pairs(thesaurus, model, k) if world.senses(other)]


def test_bands_are_ranks_among_the_wordnets_common_nouns():
    ids = np.arange(30_000)
    vocabulary = SimpleNamespace(is_name=ids % 3 == 1, take=list)
    gold = SimpleNamespace(codes=np.where(ids % 3 == 2, -1, ids))
    gold.codes[3 * 9250 :] = -1
    high, middle, low = frequency_bands(vocabulary, gold)
    assert high.ids.tolist() == list(range(0, 3000, 3))
    assert middle.ids.tolist() == list(range(9000, 12_000, 3))
    assert (high.label, low.label, low.ids[0]) == ("HF", "LF (250/1000)", 27_000)


@pytest.mark.parametrize("model", ["all", "adj", "cnj"])
@pytest.mark.parametrize("k", [1, 5, 12])
def test_the_top_k_is_taken_before_unknown_neighbours_are_dropped(thesaurus, model, k):
    evaluation, kept = Evaluation(thesaurus, Options(k=[12])), traced(thesaurus, model, k)
    score = cell(evaluation.run("wu-palmer"), model, f"HF · k={k}")
    assert score == pytest.approx(mean(world.wu_palmer(*pair) for pair in kept))
    assert score.n == len(kept)
    assert score.low <= score <= score.high
    traceability = cell(evaluation.run("coverage"), model, f"HF · traceability · k={k}")
    assert traceability == pytest.approx(100 * len(kept) / len(pairs(thesaurus, model, k)))


@pytest.mark.parametrize("relation", ["synonym", "hyponym", "hypernym", "co-hyponym"])
def test_van_der_plas_counts_every_relation_and_heylen_the_closest(thesaurus, relation):
    evaluation = Evaluation(thesaurus)
    held = [world.relations(*pair) for pair in traced(thesaurus, "all", 5)]
    assert any(len(each) > 1 for each in held)
    for experiment, depth in (("relations", 4), ("closest-relations", 1)):
        share = cell(evaluation.run(experiment), (relation, "all"), "HF · k=5")
        assert share == pytest.approx(100 * mean(relation in each[:depth] for each in held))


@pytest.mark.parametrize("model", ["all", "cnj"])
def test_of_all_test_nouns_an_unknown_neighbour_is_a_miss(thesaurus, model):
    result = Evaluation(thesaurus).run("all-nouns")
    for title, k, wanted in (
        ("synonym first", 1, {"synonym"}),
        ("related first", 1, {"synonym", "hyponym", "hypernym", "co-hyponym"}),
        ("synonym in top 10", 10, {"synonym"}),
    ):
        hits = {n for n, x in pairs(thesaurus, model, k) if wanted & set(world.relations(n, x))}
        score = cell(result, model, f"HF · {title}")
        assert (score, score.n) == (pytest.approx(100 * len(hits) / 65), 65)


def test_coverage_is_the_share_of_test_nouns_with_a_vector(thesaurus):
    both_ways = world.counts().copy()
    both_ways.update({(c, r, w): n for (w, r, c), n in both_ways.items() if r == "app"})
    covered = {w for (w, r, _), n in both_ways.items() if r == "app" and n >= 2} & {*TEST_NOUNS}
    assert 0 < len(covered) < 65
    score = cell(Evaluation(thesaurus).run("coverage"), "app", "HF · coverage")
    assert score == pytest.approx(100 * len(covered) / 65)


def test_an_empty_band_is_empty_and_not_zero(thesaurus):
    result = Evaluation(thesaurus).run("all-nouns")
    assert cell(result, "all", "MF (empty) · synonym first") is None
    assert {bar.series for bar in result.figures[0].bars()} == {0}
    assert len(Evaluation(thesaurus).run("relations").figures) == 2  # HF only, at k=1 and 5.


def test_the_word_pairs_behind_a_score_add_up_to_it(thesaurus):
    evaluation = Evaluation(thesaurus)
    share = cell(evaluation.run("relations"), ("synonym", "obj"), "HF · k=5")
    [table] = share.source.words()
    assert {row[:2] for row in table.rows} == set(pairs(thesaurus, "obj", 5))
    outcomes = [row[-1] for row in table.rows]
    assert outcomes == sorted(outcomes, key=["hit", "miss", "dropped"].index)
    assert share == pytest.approx(100 * outcomes.count("hit") / share.n)
    assert share.n == len(outcomes) - outcomes.count("dropped")
    score = cell(evaluation.run("wu-palmer"), "obj", "HF · k=5")
    [table] = score.source.words()
    assert score == pytest.approx(mean(row[2] for row in table.rows if row[-1] == "scored"))


def test_a_paired_test_tells_a_good_model_from_a_poor_one_but_not_from_its_twin(thesaurus):
    evaluation = Evaluation(thesaurus)
    result = evaluation.run("all-nouns")
    su, obj, app = (cell(result, model, "HF · related first") for model in ("su", "obj", "app"))
    test = paired_test(obj, app)
    assert test.difference == pytest.approx(obj - app)
    assert test.difference.low > 0
    assert test.p < 0.01
    higher, lower = test.difference.source.words()
    assert len(higher.rows) - len(lower.rows) == round((obj - app) * 65 / 100)
    assert paired_test(su, obj) == (0, 1)
    assert paired_test(su, cell(evaluation.run("wu-palmer"), "su", "HF · k=1")) is None
    row = "HF (65/1000)", "obj", "app"
    assert cell(evaluation.run("paired-tests"), row, "related first · p") == test.p


def test_additions_are_not_gold_unless_asked_for(thesaurus):
    additions = Additions(senses=tuple(NewSense(n, n[:5]) for n in world.NOUNS if n[-1] == "u"))
    curated = thesaurus.with_wordnet(thesaurus.wordnet.extended(additions))
    plain, kept_out = (Evaluation(each).run("all-nouns").table for each in (thesaurus, curated))
    assert (kept_out.rows, kept_out.about) == (plain.rows, plain.about)
    counted = Evaluation(curated, Options(additions=True)).run("all-nouns").table
    assert counted.rows[-1][1] > plain.rows[-1][1]
    assert counted.about["Curated additions"] == "included"


def test_own_words_are_read_loosely_and_those_without_gold_are_named(thesaurus):
    warnings, words = [], ["Balaka", "dorelo", "balaka", "top", "balaku"]
    evaluation = Evaluation(thesaurus, Options(words=words))
    result = evaluation.run("coverage", progress=Progress(on_warning=warnings.append))
    coverage = cell(result, "all", "own · coverage")
    assert (coverage, coverage.n) == (pytest.approx(200 / 3), 3)  # The corpus lacks "top".
    assert warnings == ["Left out 1 of the test words, not in the wordnet: balaku"]
    with pytest.raises(ExplorerError, match="none of the test words"):
        Evaluation(thesaurus, Options(words=["balaku"])).run("coverage")


@pytest.mark.parametrize("options", [{"k": [0]}, {"k": [1001]}, {"words": ["a"] * 20_001}])
def test_options_past_the_limits_are_refused(options):
    with pytest.raises(ExplorerError):
        Options(**options)
