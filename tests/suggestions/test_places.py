from dataclasses import replace

import polars as pl
import pytest

from explorer.curation.suggestions import ACTIONS, Reason, suggest_places
from explorer.errors import ExplorerError
from explorer.wordnet import Additions, NewLink, NewSense, NewSynset, Wordnet, open_wordnet
from tests.wordnet import samples


def under(thesaurus, word, k=10):
    return suggest_places(thesaurus, word, action="hyponym", k=k)


def test_a_compound_goes_under_its_head(thesaurus):
    best = under(thesaurus, "sportschoen")[0]
    assert (best.synset, best.reasons[0]) == ("shoe", Reason("head", ("schoen",)))


@pytest.mark.parametrize(("word", "sense"), [("tuinbank", "sofa"), ("spaarbank", "bank")])
def test_usage_chooses_the_sense_of_the_head(thesaurus, word, sense):
    assert under(thesaurus, word)[0].synset == sense


def test_a_simple_word_goes_with_its_neighbours(thesaurus):
    best = under(thesaurus, "cavia")[0]
    reasons = {reason.kind: reason for reason in best.reasons}
    assert best.synset == "animal"
    assert set(reasons["sisters"].words) <= {"hond", "kat", "poes", "paard", "konijn"}
    assert reasons["cnj"].text == "Coordinated with konijn, under this synset (7×)"


def test_a_glove_is_no_shoe(thesaurus):
    glove, trainer = (
        {place.synset: place for place in under(thesaurus, word, k=100)}
        for word in ("handschoen", "sportschoen")
    )
    assert not glove["shoe"].confident
    assert glove["shoe"].score < trainer["shoe"].score / 2
    assert glove["shoe"].reasons[-1] == Reason("head_unlike", ("schoen",))
    assert Reason("cnj", ("schort",), 7) in glove["gear"].reasons


def test_nor_is_it_in_the_starter(starter):
    senses = starter.wordnet.contents.senses.filter(pl.col("lemma") != "handschoen")
    lacking = starter.with_wordnet(
        Wordnet(replace(starter.wordnet.contents, id="-", senses=senses))
    )
    assert not any(place.confident for place in suggest_places(lacking, "handschoen"))
    for word in ("handschoen", "tuinhandschoen"):
        best = suggest_places(starter, word)[0]
        assert best.synset not in starter.wordnet.senses("schoen")


def test_a_word_that_the_corpus_lacks_is_placed_by_its_spelling(thesaurus):
    best = under(thesaurus, "sporthelm")[0]
    assert (best.synset, best.confident) == ("helmet", False)
    assert under(thesaurus, "qqq") == under(thesaurus, "") == []


def test_a_word_may_be_typed_loosely(thesaurus):
    assert under(thesaurus, "Cavia") == under(thesaurus, "cavia")


def test_every_place_has_a_probability_and_a_reason(thesaurus):
    for word in thesaurus.index.vocabulary.words:
        places = suggest_places(thesaurus, word, k=100)
        scores = [place.score for place in places]
        assert scores == sorted(scores, reverse=True)
        assert all(place.reasons and place.score > 0 for place in places)
        for action in ACTIONS:
            own = [place for place in places if place.action == action]
            assert sum(place.score for place in own) < 1
            assert own[:3] == suggest_places(thesaurus, word, action=action, k=3)


@pytest.mark.parametrize("word", ["kat", "Kat"])
def test_places_that_the_word_has_are_left_out(thesaurus, word):
    places = {place[:2] for place in suggest_places(thesaurus, word, k=100)}
    assert ("synonym", "dog") in places
    assert not places & {("synonym", "cat"), ("hyponym", "cat"), ("hyponym", "animal")}


def test_an_accepted_synset_is_a_place_at_once(thesaurus):
    additions = Additions(
        (NewSynset("glove"),),
        (NewSense("handschoen", "glove"),),
        (NewLink("glove", "hypernym", "gear"),),
    )
    extended = thesaurus.with_wordnet(thesaurus.wordnet.extended(additions))
    assert under(extended, "tuinhandschoen")[0].synset == "glove"


@pytest.mark.parametrize("links", [[], [("a", "b"), ("b", "a")]], ids=["flat", "cycle"])
def test_a_wordnet_without_a_sound_hierarchy(thesaurus, tmp_path, links):
    text = samples.taxonomy({"a": "konijn", "b": "schoen"}, links)
    odd = thesaurus.with_wordnet(open_wordnet(samples.write(tmp_path, [text])))
    assert suggest_places(odd, "cavia", action="synonym")[0].synset == "a"


def test_a_wordnet_without_words(thesaurus, tmp_path):
    empty = open_wordnet(samples.write(tmp_path, [samples.taxonomy({"a": ""}, [])]))
    assert suggest_places(thesaurus.with_wordnet(empty), "cavia") == []


def test_the_settings_make_no_difference(thesaurus):
    assert under(thesaurus.with_settings("plas"), "cavia") == under(thesaurus, "cavia")


def test_an_unknown_action(thesaurus):
    with pytest.raises(ExplorerError, match="synonym or hyponym"):
        suggest_places(thesaurus, "cavia", action="antonym")


def test_the_gold_attachments(starter, shared):
    """A guard against drift, not the measure: the coefficients were fitted on these nouns."""
    gold = pl.read_csv(shared / "gold" / "attachments.tsv", separator="\t").gather_every(5)
    ranks = [
        next((1 / rank for rank, p in enumerate(under(starter, word), 1) if p.synset in ids), 0)
        for word, ids in gold.iter_rows()
    ]
    assert sum(ranks) / len(ranks) > 0.35
