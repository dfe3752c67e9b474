from itertools import permutations

import numpy as np
import pytest

from explorer.evaluation import Evaluation, Options
from explorer.evaluation.experiments.combinations import shapley
from explorer.evaluation.subsets import top_per_subset
from explorer.progress import Progress
from tests.evaluation import world
from tests.evaluation.world import cell

EVERY = "+".join(world.RELATIONS)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"measure": "dice"},
        {"weight": "tt", "cell_cutoff": 1},
        {"weight": "fr", "vocabulary_limit": 40, "feature_limit": 30},
        {"weight": "smoothed", "tuned": True, "cell_cutoff": 1},
    ],
)
def test_shared_products_rank_as_each_combination_does_on_its_own(thesaurus, changes):
    thesaurus = thesaurus.with_settings(thesaurus.settings.override(**changes))
    words = np.arange(len(world.NOUNS), dtype=np.int32)
    found = top_per_subset(thesaurus.model(EVERY), words, 10, Progress())
    assert (found[0] == -1).all()
    for subset in [3, 96, 192, *range(7, 256, 31)]:
        name = "+".join(r for bit, r in enumerate(world.RELATIONS) if subset >> bit & 1)
        model = thesaurus.model(name)
        expected = model.top(words, 10)
        assert ((found[subset] < 0) == (expected.ids < 0)).all()
        # Sums in another order may round a near tie the other way.
        assert np.mean(found[subset] == expected.ids) > 0.98
        for word, ids, scores in zip(words, found[subset], expected.scores, strict=True):
            assert model.scores(word)[ids[ids >= 0]] == pytest.approx(scores[ids >= 0], abs=3e-6)


def test_all_255_are_ranked_and_a_saved_one_scores_the_same(thesaurus):
    table = Evaluation(thesaurus).run("combinations").table
    assert len({row[1] for row in table.rows}) == len(table.rows) == 255
    assert [row[2] for row in table.rows] == sorted((row[2] for row in table.rows), reverse=True)
    [(_, name, related, synonym, in_ten, *_)] = [r for r in table.rows if r[1] == "pc+advPP+adj"]
    thesaurus.save_model("mine", name.split("+"))
    saved = Evaluation(thesaurus, Options(models=["mine"])).run("all-nouns").table
    assert saved.rows[0][:4] == ["mine", synonym, related, in_ten]


def test_the_average_gain_is_the_mean_over_all_orders():
    values = np.random.default_rng(0).random(16)
    for bit in range(4):
        before = [
            sum(1 << b for b in order[: order.index(bit)]) for order in permutations(range(4))
        ]
        expected = np.mean([values[s | 1 << bit] - values[s] for s in before])
        assert shapley(values, bit) == pytest.approx(expected)


def test_the_relations_worth_adds_up_to_the_score_of_all_eight(thesaurus):
    evaluation = Evaluation(thesaurus)
    worth = evaluation.run("relation-worth")
    scores = {row[1]: row[2] for row in evaluation.run("combinations").table.rows}
    gains = {r: cell(worth, ("related first", r), "average gain") for r in world.RELATIONS}
    assert sum(gains.values()) == pytest.approx(scores[EVERY])
    last = cell(worth, ("related first", "adj"), "gain as the last")
    assert last == pytest.approx(scores[EVERY] - scores[EVERY.replace("+adj", "")])
    helps, harms = gains["adj"].source.words()
    assert sum(row[2] for row in [*helps.rows, *harms.rows]) / 65 == pytest.approx(gains["adj"])
