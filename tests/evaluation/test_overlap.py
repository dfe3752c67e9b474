from itertools import combinations, product
from statistics import mean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.evaluation import Evaluation, Options
from explorer.evaluation.overlap import shared_counts
from tests.evaluation import world
from tests.evaluation.world import cell

lists = st.lists(st.integers(0, 12), unique=True, max_size=8)


@pytest.fixture(scope="module")
def heylen(thesaurus):
    return Evaluation(thesaurus).run("heylen-figure-7.3")


def in_common(thesaurus, noun, *models):
    columns = thesaurus.with_settings("heylen").columns(noun, models, 100)
    return len(set.intersection(*({x.word for x in column.neighbours} for column in columns)))


@given(lists, lists)
def test_padding_is_never_in_common(first, second):
    a, b = (np.array([ids + [-1] * (8 - len(ids))]) for ids in (first, second))
    assert shared_counts(a, b).tolist() == [len({*first} & {*second})]


@pytest.mark.parametrize("models", [("su", "obj"), ("adj", "cnj"), ("all", "app")])
def test_overlap_is_the_share_of_the_top_100_in_common(thesaurus, heylen, models):
    expected = mean(in_common(thesaurus, noun, *models) for noun in world.NOUNS)
    assert cell(heylen, *models) == cell(heylen, *models[::-1]) == pytest.approx(expected)


def test_the_dendrogram_is_complete_linkage_over_the_single_relations(heylen):
    def distance(pair):
        return max(1 - cell(heylen, a, b) / 100 for a, b in product(*pair))

    [figure], groups = heylen.figures, [{name} for name in world.RELATIONS]
    for branch in figure.branches:
        nearest = min(map(distance, combinations(groups, 2)))
        arms = {*branch.left}, {*branch.right}
        assert branch.distance == pytest.approx(nearest) == distance(arms)
        assert "\0".join([*branch.left, *branch.right]) in "\0".join(figure.models)
        groups = [group for group in groups if group not in arms] + [arms[0] | arms[1]]
    assert groups == [set(world.RELATIONS)]
    assert figure.models[-1] == "all"
    assert figure.models == [row[0] for row in heylen.table.rows] == heylen.table.columns[1:]


def test_a_cell_lists_the_nouns_of_most_and_least_agreement(thesaurus, heylen):
    agree, disagree = cell(heylen, "adj", "pc").source.words()
    for noun, shared, *firsts in [*agree.rows[:3], *disagree.rows[:3]]:
        assert shared == in_common(thesaurus, noun, "adj", "pc")
        columns = thesaurus.with_settings("heylen").columns(noun, agree.columns[2:], 1)
        assert firsts == [column.neighbours[0].word for column in columns]
    assert agree.rows[0][1] == max(in_common(thesaurus, n, "adj", "pc") for n in world.NOUNS)
    assert disagree.rows[0][1] < agree.rows[0][1]


def test_proximity_saved_and_imported_models_are_leaves_on_request(parsed, tmp_path):
    parsed.save_model("verbs", ["su", "obj"])
    parsed.export_vectors("adj", tmp_path / "adj.vec")
    parsed.import_vectors("$mine$", tmp_path / "adj.vec")
    assert {*Evaluation(parsed).run("overlap").figures[0].models} == {*parsed.model_names}
    options = Options(models=["su", *parsed.extra_model_names])
    root = Evaluation(parsed, options).run("overlap").figures[0].branches[-1]
    assert {*root.left, *root.right} >= {"window", "sentence2", "verbs", "$mine$", "su"}


def test_one_model_has_no_overlap(thesaurus):
    assert (
        "two models" in Evaluation(thesaurus, Options(models=["su", "SU"])).run("overlap").missing
    )
