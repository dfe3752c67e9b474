import pytest

from explorer.curation import queues
from explorer.curation.decisions import Proposal
from explorer.curation.queues import Item
from tests.counted import PETS, thesaurus_of


@pytest.fixture(scope="module")
def thesaurus(tmp_path_factory, net):
    counts = {("puppy", "obj", "uitlaten"): 30, ("kitten", "adj", "langharig"): 20}
    counts |= {("hodn", "obj", "voeren"): 10, ("Fikkie", "obj", "voeren"): 1}
    return thesaurus_of(PETS | counts, tmp_path_factory.mktemp("pets")).with_wordnet(net)


def words(thesaurus, project, kind):
    return [item[:2] for item in queues.queue(thesaurus, project, kind)]


def test_a_decided_word_leaves_the_missing_nouns_and_a_deferred_one_waits(thesaurus, project, net):
    assert words(thesaurus, project, "missing")[:3] == [("puppy", ""), ("kitten", ""), ("hodn", "")]
    project.decide(Proposal("hyponym", "puppy", "dog").accept(), net)
    project.decide(
        [Proposal("word", "kitten").defer(), Proposal("neighbour", "hond", "kat").defer()]
    )
    project.reject_neighbour("hond", "hodn", "parser error")
    assert not {"puppy", "kitten", "hodn"} & {w for w, _ in words(thesaurus, project, "missing")}
    assert words(thesaurus, project, "deferred") == [("kitten", ""), ("hond", "kat")]


def test_a_list_loses_only_the_capitals_that_no_known_word_has(thesaurus):
    items = queues.listed(thesaurus, ["Puppy", "puppy", "POEDEL", "Fikkie", "Onbekend", "honden"])
    assert [item.word for item in items] == ["puppy", "poedel", "Fikkie", "Onbekend", "honden"]
    assert items[0].frequency == 30


@pytest.mark.parametrize(
    ("proposal", "verdict"),
    [
        (Proposal("synonym", "kat", "cad"), "accept"),
        (Proposal("hyponym", "hond", "cat"), "accept"),
        (Proposal("antonym", "dog", "cat"), "accept"),
        (Proposal("synonym", "kat", "patient"), ""),
    ],
)
def test_a_pair_is_done_when_any_of_its_senses_are_tied(project, net, proposal, verdict):
    project.decide(proposal.accept(), net)
    assert queues.verdict_on(project, net, Item("hond", "kat")) == verdict


def test_a_pair_is_offered_in_every_sense_of_either_word(thesaurus, project):
    offered = queues.places(thesaurus, project, Item("hond", "kat", probability=0.5))
    assert {place.proposal[1:] for place in offered} == {
        ("kat", "dog"),
        ("kat", "cad"),
        ("hond", "cat"),
    }
