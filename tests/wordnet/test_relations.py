from functools import cache

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.wordnet import BITS, Additions, NewLink, NewSense, NewSynset, closest, open_wordnet
from tests.wordnet.samples import offset, taxonomy


@pytest.mark.parametrize(
    ("word", "other", "relation", "wu_palmer"),
    [
        ("kat", "poes", "synonym", 1),
        ("poedel", "hond", "hypernym", 8 / 9),
        ("hond", "poedel", "hyponym", 8 / 9),
        ("hond", "kat", "co-hyponym", 6 / 8),
        ("hond", "patiënt", "co-hyponym", 4 / 6),
        ("hond", "dier", "none", 4 / 6),
        ("kat", "mens", "none", 2 / 6),
        ("hond", "carnivore", "unknown", None),
    ],
)
def test_relations_and_scores_worked_by_hand(small, word, other, relation, wu_palmer):
    assert small.relation(word, other) == relation
    assert small.wu_palmer(word, other) == pytest.approx(wu_palmer)


def test_a_sense_narrows_the_relation(small):
    assert small.senses("hond") == [offset(4), offset(9)]
    assert small.relation("hond", "schoft", sense=offset(4)) == "none"
    assert small.relation("hond", "schoft", sense=offset(9)) == "synonym"


def test_the_lenders_lemmas_are_labels_and_not_words(small):
    carnivore = small.synset(offset(3))
    assert (carnivore.members, carnivore.label) == ((), "carnivore")
    assert "carnivore" not in small
    assert small.search("Carniv") == [carnivore]


def test_finding_forgives_case_and_accents(small):
    assert [small.find(text) for text in ("PATIENT", " Hond ", "hont")] == ["patiënt", "hond", None]
    assert [synset.id for synset in small.search("mens")] == [offset(7), offset(8)]


def test_sisters_are_justified_by_their_mother(small):
    (reason,) = small.justify("hond", "poes")
    assert reason.links == ((offset(4), offset(3)), (offset(5), offset(3)))
    assert not reason.added


def test_additions_extend_a_copy(small):
    extended = small.extended(
        Additions(
            (NewSynset("x-n", "kruising"),),
            (NewSense("doodle", "x-n"), NewSense("hond", offset(4)), NewSense("vos", "absent")),
            (NewLink("x-n", "hypernym", offset(4)), NewLink(offset(5), "co-hyponym", offset(7))),
        )
    )
    assert extended.additions.senses == (NewSense("doodle", "x-n"),)
    assert extended.relation("doodle", "poedel") == "co-hyponym"
    assert extended.relation("mens", "kat") == "co-hyponym"
    assert [reason.added for reason in extended.justify("doodle", "hond")] == [True]
    assert extended.has_link(NewLink(offset(7), "co-hyponym", offset(5)))
    assert [synset.id for synset in extended.search("kruis")] == ["x-n"]
    assert "doodle" not in small
    assert extended.base is small
    assert extended.id != small.id


def test_a_cycle_counts_as_one_level(opened):
    links = [("a", "b"), ("b", "a"), ("b", "top"), ("c", "a"), ("d", "b")]
    wordnet = opened(taxonomy({id: id for id in ("top", "a", "b", "c", "d", "alone")}, links))
    assert wordnet.wu_palmer("c", "d") == pytest.approx(4 / 7)
    assert wordnet.wu_palmer("c", "alone") == 0
    assert wordnet.hypernym_paths("c") == [["top", "b", "a", "c"]]
    assert [note.count for note in wordnet.report.notes if "cycle" in note.what] == [1]


WORDS = ["a", "b", "c", "d"]
NODES = st.integers(0, 6)


@given(
    members=st.lists(st.sets(st.sampled_from(WORDS), max_size=2), min_size=7, max_size=7),
    links=st.sets(st.tuples(NODES, NODES).filter(lambda link: link[0] != link[1]), max_size=10),
)
def test_any_graph_agrees_with_the_definitions(opened, members, links):
    texts = {f"s{node}": " ".join(words) for node, words in enumerate(members)}
    wordnet = opened(taxonomy(texts, [(f"s{a}", f"s{b}") for a, b in links]))
    up = nx.DiGraph(list(links))
    up.add_nodes_from(range(7))
    levels, distance = nx.condensation(up), dict(nx.all_pairs_shortest_path_length(up))

    @cache
    def height(level):
        return 1 + max(map(height, levels[level]), default=0)

    def score(a, b, common):
        depth = height(levels.graph["mapping"][common])
        return 2 * depth / (distance[a][common] + distance[b][common] + 2 * depth)

    codes = wordnet.codes(WORDS)
    masks = wordnet.relation_masks(codes[:, None], codes)
    scores = wordnet.wu_palmer_scores(codes[:, None], codes)
    for i, j in np.ndindex(masks.shape):
        own, theirs = ([n for n in up if WORDS[at] in members[n]] for at in (i, j))
        pairs = [(a, b) for a in own for b in theirs]
        holds = {
            "synonym": any(a == b for a, b in pairs),
            "hyponym": any((b, a) in links for a, b in pairs),
            "hypernym": any((a, b) in links for a, b in pairs),
            "co-hyponym": any(a != b and set(up[a]) & set(up[b]) for a, b in pairs),
        }
        names = [name for name in holds if holds[name]]
        assert wordnet.relations(WORDS[i], WORDS[j]) == set(names)
        assert wordnet.relation(WORDS[i], WORDS[j]) == [*names, "none" if pairs else "unknown"][0]
        assert masks[i, j] == sum(BITS[name] for name in names)
        assert closest(masks)[i, j] == sum(BITS[name] for name in names[:1])
        common = [(a, b, c) for a, b in pairs for c in distance[a] if c in distance[b]]
        best = max((score(*three) for three in common), default=0) if pairs else np.nan
        assert scores[i, j] == pytest.approx(best, nan_ok=True)
        assert wordnet.wu_palmer(WORDS[i], WORDS[j]) == (scores[i, j] if pairs else None)


def test_the_starter():
    starter = open_wordnet()
    assert starter.relation("hond", "poedel") == "hyponym"
    assert "02084071-n" in starter.senses("hond")
    assert "carnivore" not in starter
    assert starter.search("patient")[0].id == "10405694-n"
    assert starter.report.counts["noun synsets"] == 82_115
    assert starter.contents.synsets["gloss"].unique().to_list() == [""]
