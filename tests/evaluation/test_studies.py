"""The experiments of both studies, and running them."""

from statistics import mean

import pytest

from explorer import folders
from explorer.errors import Cancelled, ExplorerError
from explorer.evaluation import EXPERIMENTS, Evaluation, Options, cache, evaluate
from explorer.progress import Progress
from explorer.tables import Estimate
from explorer.thesaurus import Thesaurus
from tests.counted import PETS, thesaurus_of
from tests.evaluation import world
from tests.evaluation.world import cell
from tests.gui.miniature import write_wordnet


def test_every_experiment_runs_and_every_score_leads_to_words(parsed, thesaurus):
    results = evaluate(parsed, EXPERIMENTS, Options(other_index=thesaurus.index.path))
    assert [result.missing for result in results if result.missing] == []
    for table in (result.table for result in results):
        assert table.rows and {len(row) for row in table.rows} == {len(table.columns)}
        assert {"Corpus", "Wordnet", "Settings", "Version"} <= table.about.keys()
        scores = [row[at] for row in table.rows[:9] for at in table.estimates]
        for score in (score for score in scores if score is not None):
            assert isinstance(score, Estimate)
            assert score.low <= score <= score.high and score.n > 0
            assert all(listing.columns[0] == "noun" for listing in score.source.words())
    names = [figure.name for result in results for figure in result.figures]
    assert len(set(names)) == len(names)


def test_what_the_index_cannot_support_says_what_is_missing(thesaurus):
    missing = {r.name: r.missing for r in evaluate(thesaurus, ["plas", "heylen"]) if r.missing}
    assert "second corpus" in missing["plas-table-3.10"]
    assert "proximity" in missing["plas-table-3.13"]
    assert "proximity" in missing["heylen-figure-7.2"]
    assert "length of each list" in missing["plas-section-3.5.6"]


@pytest.mark.parametrize("counts", [PETS, {("xqa", "su", "xqen"): 1}])
def test_a_tiny_corpus_gives_tables_or_reasons(counts, tmp_path):
    results = evaluate(thesaurus_of(counts, tmp_path), EXPERIMENTS)
    assert [r.name for r in results if not (r.missing or r.table.rows)] == []


def test_the_studies_keep_their_own_settings(thesaurus):
    [ours], [theirs] = (
        evaluate(thesaurus.with_settings(name), ["plas-table-3.15"]) for name in ("plas", "heylen")
    )
    assert ours.table == theirs.table
    assert ours.table.about["Settings"].startswith("plas")


def test_tokens_types_and_the_cutoff_curve(thesaurus):
    evaluation, counts = Evaluation(thesaurus), world.counts()
    every = [n for (_, relation, _), n in counts.items() if relation == "adj"]
    kept = [n for n in every if n > 1]
    sizes = evaluation.run("plas-table-3.3")
    assert ["adj", sum(kept), len(kept), sum(every), len(every)] in sizes.table.rows
    curve = evaluation.run("plas-figure-3.1")
    assert dict(curve.table.rows)[2] == cell(sizes, "all", "types")
    assert min(curve.figures[0].y) > 0


@pytest.mark.parametrize(
    ("name", "row", "changes"),
    [
        ("plas-table-3.5", (4, 20), {"cell_cutoff": 4, "row_cutoff": 20}),
        ("plas-table-3.6", "Dice† + t-test", {"measure": "dice", "weight": "tt"}),
    ],
)
def test_a_row_of_a_grid_is_the_score_under_those_settings(thesaurus, name, row, changes):
    changed = thesaurus.with_settings(thesaurus.settings.override(**changes))
    expected = cell(Evaluation(changed).run("wu-palmer"), "all", "HF · k=5")
    assert cell(Evaluation(thesaurus).run(name), row, "HF · k=5") == expected
    assert cell(Evaluation(thesaurus).run("wu-palmer"), "all", "HF · k=5") != expected


def test_the_random_baseline_is_the_mean_over_all_pairs(thesaurus):
    nouns = [noun for noun in [*world.NOUNS, "top"] if world.senses(noun)]
    expected = mean(world.wu_palmer(a, b) for a in nouns[:-1] for b in nouns if a != b)
    result = Evaluation(thesaurus, Options(k=[100])).run("plas-table-3.6")
    assert cell(result, "random", "HF · k=100") == pytest.approx(expected, abs=0.01)


def test_a_second_corpus_is_scored_on_the_test_nouns_of_the_first(thesaurus, tmp_path):
    small = world.open_world(tmp_path / "small", seed=5, size=1500)
    evaluation = Evaluation(thesaurus, Options(other_index=small.index.path))
    result = evaluation.run("plas-table-3.10")
    first, second = result.table.rows
    assert second[2] == pytest.approx(cell(Evaluation(small).run("wu-palmer"), "all", "HF · k=5"))
    assert first[0] != second[0] and first[2] > second[2]
    assert small.index.id in result.table.about["Second corpus"]


def test_heylen_compares_on_the_targets_that_every_model_can_be_judged_on(thesaurus):
    heylen = thesaurus.with_settings("heylen")
    firsts = {
        noun: [x.word for column in heylen.columns(noun, k=1) for x in column.neighbours]
        for noun in world.NOUNS
    }
    shared = [n for n, xs in firsts.items() if len(xs) == 9 and all(map(world.senses, [n, *xs]))]
    result = Evaluation(thesaurus).run("heylen-figure-7.4")
    assert {row[1].n for row in result.table.rows} == {len(shared)}
    expected = mean(world.wu_palmer(noun, firsts[noun][-1]) for noun in shared)
    assert cell(result, "all", "k=1") == pytest.approx(expected)


def test_the_findings_follow_from_the_scores(thesaurus):
    evaluation = Evaluation(thesaurus)
    findings, scores = evaluation.run("findings"), evaluation.run("plas-table-3.15")
    row = "The combination is best", "plas", "HF (65/1000)"
    best_single = max(row[1] for row in scores.table.rows[:-1] if row[1] and row[1].n >= 30)
    gap = cell(scores, "all", "HF · k=1") - best_single
    assert cell(findings, row, "difference") == pytest.approx(gap)
    assert cell(findings, (*row[:2], "LF (empty)"), "verdict") == "not testable"
    assert cell(findings, "Subject and object overlap most", "verdict") == "holds"
    assert "no proximity models" in findings.table.note


def test_a_second_run_ranks_nothing_until_the_settings_change(thesaurus, monkeypatch):
    first = evaluate(thesaurus, ["wu-palmer", "combinations"])
    monkeypatch.setattr(Thesaurus, "model", None)
    again = evaluate(thesaurus, ["wu-palmer", "combinations"])
    assert [result.table for result in again] == [result.table for result in first]
    with pytest.raises(TypeError):
        evaluate(thesaurus.with_settings("heylen"), ["wu-palmer"])


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:300], lambda b: b[:400] + b"x" * 9 + b[409:]]
)
def test_a_damaged_cache_costs_only_time(thesaurus, damage):
    [first] = evaluate(thesaurus, ["wu-palmer"])
    for file in (folders.cache() / "evaluation").iterdir():
        file.write_bytes(damage(file.read_bytes()))
    assert evaluate(thesaurus, ["wu-palmer"])[0].table == first.table


def test_the_cache_keeps_to_its_size(thesaurus, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 10_000)
    evaluate(thesaurus, ["wu-palmer"])
    assert 0 < sum(f.stat().st_size for f in (folders.cache() / "evaluation").iterdir()) <= 10_000


@pytest.mark.parametrize("name", ["overlap", "combinations", "plas-table-3.5"])
def test_cancelling_leaves_no_partial_result(thesaurus, name):
    evaluation, seen = Evaluation(thesaurus), []
    with pytest.raises(Cancelled):
        progress = Progress(on_status=seen.append, cancelled=lambda: len(seen) > 2)
        evaluation.run(name, progress=progress)
    assert not evaluation.results


def test_unknown_names_are_refused_before_any_work(thesaurus):
    with pytest.raises(ExplorerError, match="no experiment 'table-9'"):
        evaluate(thesaurus, ["overlap", "table-9"])
    with pytest.raises(ExplorerError, match="no model 'subj'"):
        evaluate(thesaurus, ["overlap"], Options(models=["su", "subj"]))
    assert not (folders.cache() / "evaluation").exists()


def test_a_wordnet_of_other_words_is_no_judge_but_overlap_needs_none(thesaurus, tmp_path):
    strangers = Thesaurus.open(thesaurus.index.path, write_wordnet(tmp_path / "other.xml"))
    scores, overlap = evaluate(strangers, ["wu-palmer", "overlap"])
    assert "none of the corpus's nouns" in scores.missing
    assert overlap.table.rows
