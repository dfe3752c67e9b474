import math

import pytest

from explorer.errors import UnknownWord
from explorer.similarity.settings import Settings
from tests.counted import PETS, thesaurus_of


@pytest.fixture(scope="module")
def pets(tmp_path_factory):
    return thesaurus_of(PETS, tmp_path_factory.mktemp("pets"), Settings(weight="fr"))


def test_shared_contexts_carry_counts_and_shares(pets):
    found = pets.explain("Kat", "hond")
    assert [(c.relation, c.context, c.count, c.other_count) for c in found.contexts] == [
        ("obj", "hebben", 50, 50),
        ("obj", "voeren", 10, 15),
        ("adj", "langharig", 5, 1),
    ]
    assert found.contexts[0].share == pytest.approx(2500 / (2500 + 150 + 5))
    assert found.score == pytest.approx(0.98799, abs=1e-5)


def test_a_sketch_ranks_by_log_dice(pets):
    objects = pets.sketch("hond")["obj"]
    assert [each.context for each in objects] == ["hebben", "voeren", "uitlaten"]
    assert objects[2].log_dice == pytest.approx(14 + math.log2(2 * 5 / (70 + 5)))
    assert pets.sketch("hond")["su"] == []


def test_a_comparison_parts_shared_from_own_contexts(pets):
    found = pets.compare("kat", "hond")
    assert [each.context for each in found.shared] == ["hebben", "voeren", "langharig"]
    assert found.only_first == []
    (alone,) = found.only_second
    assert (alone.context, alone.count, alone.other_count, alone.log_dice) == (
        "uitlaten",
        0,
        5,
        None,
    )


def test_an_absent_word_gets_a_hint(pets):
    with pytest.raises(UnknownWord, match="Did you mean hond"):
        pets.column("hont")


def test_neighbours_fall_into_senses(tmp_path):
    furniture, finance = ["stoel", "kruk", "zetel", "sofa"], ["fonds", "kas", "beurs", "trust"]
    counts = {}
    for words, adjectives in ((furniture, ["houten", "zacht"]), (finance, ["failliet", "rijk"])):
        counts |= {(word, "adj", each): 20 for word in ["bank", *words] for each in adjectives}
    found = thesaurus_of(counts, tmp_path, Settings(weight="fr")).sense_groups("bank")
    assert sorted(map(sorted, found.groups)) == [sorted(finance), sorted(furniture)]
    assert set(found.positions) == {*furniture, *finance}


def test_thin_evidence_is_marked(starter):
    assert not starter.column("probleem", "obj").thin
    assert starter.column(starter.index.vocabulary.words[35_000], "obj").thin
