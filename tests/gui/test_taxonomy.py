from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QSize

from explorer.gui.browse.graph import arrange
from explorer.gui.widgets.taxonomy import kinship, lineage
from explorer.wordnet import open_wordnet
from tests.gui.miniature import write_wordnet


@pytest.fixture(scope="module")
def wordnet(tmp_path_factory):
    return open_wordnet(write_wordnet(tmp_path_factory.mktemp("wordnet") / "wordnet.xml"))


def outline(nodes):
    return ["." * node.depth + node.synset.id + "*" * len(node.words) for node in nodes]


@pytest.mark.parametrize(
    ("word", "other", "expected"),
    [
        ("probleem", "vraagstuk", ["trouble", ".problem**"]),
        ("probleem", "moeilijkheid", ["trouble*", ".problem*"]),
        ("probleem", "knelpunt", ["problem*", ".bottleneck*"]),
        ("probleem", "bezwaar", ["trouble", ".problem*", ".objection*"]),
        ("probleem", "winst", ["state", ".trouble", "..problem*", ".gain*"]),
        ("knelpunt", "moeilijkheid", ["trouble*", ".problem", "..bottleneck*"]),
        ("knelpunt", "tafel", ["thing", ".bottleneck*", ".table*"]),
        ("bank", "verzekeraar", ["firm", ".lender*", ".insurer*"]),
        ("probleem", "struikelblok", []),
    ],
)
def test_the_drawing_has_the_synsets_that_justify_the_relation(wordnet, word, other, expected):
    assert outline(kinship(wordnet, word, other)) == expected


def test_the_drawing_follows_the_chosen_sense(wordnet):
    drawn = outline(kinship(wordnet, "bank", "verzekeraar", "bench"))
    assert drawn == ["thing", ".seat", "..bench*", ".firm", "..insurer*"]


def test_a_lineage_runs_from_the_root(wordnet):
    assert outline(lineage(wordnet, "bank", "bench")) == ["thing", ".seat", "..bench*"]


@given(
    st.lists(st.lists(st.tuples(st.integers(20, 200), st.floats(-1, 1)), min_size=1), max_size=5),
    st.integers(0, 2000),
    st.integers(40, 600),
)
def test_no_word_in_the_picture_covers_another_or_leaves_its_patch(groups, width, height):
    words = {f"{g}-{w}": each for g, group in enumerate(groups) for w, each in enumerate(group)}
    names = [[f"{g}-{w}" for w in range(len(group))] for g, group in enumerate(groups)]
    positions = {word: (-y, y) for word, (_, y) in words.items()}
    patches, boxes = arrange(
        names, positions, lambda word: words[word][0], QSize(width, height), 20
    )
    assert boxes.keys() == words.keys()
    assert not any(a.intersects(b) for a, b in combinations(boxes.values(), 2))
    for patch, group in zip(patches, names, strict=True):
        assert all(patch.contains(boxes[word]) for word in group)
