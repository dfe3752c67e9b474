"""Intervals and tests against SciPy's."""

import numpy as np
import pytest
from scipy import stats

from explorer.evaluation.statistics import Tally, difference, estimate, p_value


def tallies(seed, gain):
    """Nouns differ much from each other, and two models little on each noun."""
    random = np.random.default_rng(seed)
    ease, cases = random.random(300), random.integers(0, 6, (2, 300))
    return [Tally(random.binomial(n, ease * s), n) for n, s in zip(cases, (1, gain), strict=True)]


def ratio(tally, nouns):
    return 100 * tally.hits[nouns].sum(-1) / tally.cases[nouns].sum(-1)


@pytest.mark.parametrize("seed", range(3))
def test_intervals_agree_with_scipy(seed):
    first, second = tallies(seed, 0.9)
    for ours, statistic in (
        (estimate(first), lambda nouns, axis: ratio(first, nouns)),
        (difference(first, second), lambda nouns, axis: ratio(first, nouns) - ratio(second, nouns)),
    ):
        theirs = stats.bootstrap([np.arange(300)], statistic, method="percentile", rng=0)
        assert (ours.low, ours.high) == pytest.approx(tuple(theirs.confidence_interval), abs=0.6)


@pytest.mark.parametrize(("wins", "losses"), [(3, 0), (8, 2), (20, 9), (5, 5)])
def test_on_hits_and_misses_the_paired_test_is_the_sign_test(wins, losses):
    first, second = np.zeros((2, 100))
    first[:wins], second[wins : wins + losses] = 1, 1
    first[-30:] = second[-30:] = 1
    ours = p_value(Tally(first, np.ones(100)), Tally(second, np.ones(100)))
    assert ours == pytest.approx(stats.binomtest(wins, wins + losses).pvalue, abs=0.03)


def test_equal_models_are_seldom_told_apart():
    assert sum(p_value(*tallies(seed, 1)) < 0.05 for seed in range(200)) <= 18


def test_a_model_that_answers_for_few_nouns_is_seldom_told_from_its_equal():
    def p(seed):
        random = np.random.default_rng(seed)
        cases = random.random((2, 400)) < [[0.9], [0.08]]
        return p_value(*(Tally(random.random(400) * n, n, percent=False) for n in cases))

    assert sum(p(seed) < 0.05 for seed in range(200)) <= 18


def test_no_cases_give_no_figure_and_one_case_gives_no_spread():
    assert estimate(Tally(np.zeros(3), np.zeros(3))) is None
    only = estimate(Tally(np.array([0, 0.5]), np.array([0, 1]), percent=False))
    assert (only, only.low, only.high, only.n) == (0.5, 0.5, 0.5, 1)
