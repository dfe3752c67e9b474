import tempfile
from contextlib import suppress
from pathlib import Path

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.curation.decisions import Proposal, Refused
from explorer.curation.merging import conflicts, merge, resolve
from explorer.curation.project import Project
from explorer.errors import ExplorerError
from tests.curation.pets import DOODLE, DOODLE_ID, JOEKEL, standing


def settle(project, net, keep):
    resolve(project, [conflict.theirs.uid for conflict in conflicts(project, net)], keep, net)


def test_a_merge_keeps_who_decided_what_and_only_reads_the_other_file(filled, colleague, net):
    content = filled.path.read_bytes()
    assert merge(colleague, filled.path, net) == (12, 0, 0)
    assert [d[:15] for d in colleague.decisions()] == [d[:15] for d in filled.decisions()]
    assert filled.path.read_bytes() == content
    for project, other in ((colleague, filled), (filled, colleague), (filled, filled)):
        assert merge(project, other.path, net) == (0, 0, 0)


def test_colleagues_who_decide_alike_make_one_synset(project, colleague, net):
    project.decide(DOODLE.accept(), net)
    colleague.decide(DOODLE.accept(definition="kruising"), net)
    assert merge(project, colleague.path, net) == (1, 0, 0)
    assert project.extend(net).additions.synsets == ((DOODLE_ID, "kruising"),)


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        (JOEKEL.accept(), JOEKEL.reject("wrong sense")),
        (JOEKEL.reject("wrong sense"), JOEKEL.accept()),
        (DOODLE.accept(definition="een"), DOODLE.accept(definition="twee")),
        (JOEKEL.accept(), Proposal("synonym", "joekel", "cad").accept()),
        (JOEKEL.accept(), Proposal("word", "joekel").reject("a name")),
        (Proposal("word", "joekel").reject("parser error"), JOEKEL.accept()),
    ],
    ids=range(6),
)
def test_a_disagreement_waits_until_someone_chooses(project, colleague, net, mine, theirs):
    def wordings():
        return [decision[:7] for decision in Project.open(project.path).decisions()]

    project.decide(mine, net)
    colleague.decide(theirs, net)
    assert merge(project, colleague.path, net) == (0, 0, 1)
    (conflict,) = conflicts(Project.open(project.path), net)
    assert (conflict.mine[0].author, conflict.theirs.author) == ("editor-a", "editor-b")
    assert wordings() == [mine[:7]]
    settle(project, net, "theirs")
    assert (wordings(), conflicts(project, net)) == ([theirs[:7]], [])
    project.undo(net)
    assert (wordings(), len(conflicts(project, net))) == ([mine[:7]], 1)
    settle(project, net, "mine")
    merge(project, colleague.path, net)
    assert (wordings(), conflicts(project, net)) == ([mine[:7]], [])


def test_two_places_can_be_two_senses(project, colleague, net):
    project.decide([JOEKEL.accept(), DOODLE.accept()], net)
    colleague.decide([Proposal("synonym", "joekel", "cad").accept(), DOODLE.reject("no")], net)
    merge(project, colleague.path, net)
    senses, exclusive = conflicts(project, net)
    with pytest.raises(Refused, match="exclude each other"):
        resolve(project, exclusive.theirs.uid, "both", net)
    resolve(project, senses.theirs.uid, "both", net)
    assert project.extend(net).senses("joekel") == ["dog", "cad"]


def test_links_that_make_a_cycle_only_together_are_a_conflict(project, colleague, net):
    project.decide(Proposal("hypernym", "dog", "cat").accept(), net)
    colleague.decide(Proposal("hypernym", "cat", "poodle").accept(), net)
    merge(project, colleague.path, net)
    (conflict,) = conflicts(project, net)
    assert conflict.obstacle.cycle == ("kat, poes", "poedel", "hond", "kat, poes")
    with pytest.raises(Refused, match="cycle"):
        settle(project, net, "theirs")
    project.decide(Proposal("hypernym", "dog", "cat").withdraw(), net)
    settle(project, net, "theirs")
    assert standing(project) == standing(colleague)


def test_a_colleague_may_change_their_own_mind_but_not_mine(project, colleague, net):
    project.decide(JOEKEL.accept(), net)
    colleague.decide(DOODLE.accept(), net)
    merge(project, colleague.path, net)
    colleague.undo(net)
    merge(colleague, project.path, net)
    colleague.decide(JOEKEL.withdraw(), net)
    assert merge(project, colleague.path, net) == (1, 0, 1)
    assert standing(project) == {("accept", *JOEKEL)}
    settle(project, net, "mine")
    merge(colleague, project.path, net)
    assert standing(colleague) == {("accept", *JOEKEL)}


def test_deferring_is_no_opinion(project, colleague, net):
    project.decide([JOEKEL.defer(), DOODLE.accept()], net)
    colleague.decide([JOEKEL.accept(), DOODLE.defer()], net)
    assert merge(project, colleague.path, net) == (1, 1, 0)
    assert standing(project) == {("accept", *JOEKEL), ("accept", *DOODLE)}


def test_undoing_a_merge_costs_the_colleague_nothing_and_it_can_be_repeated(filled, colleague, net):
    colleague.author = filled.author  # The same person on another computer.
    whole = standing(filled)
    merge(colleague, filled.path, net)
    colleague.undo(net)
    assert standing(colleague) == set()
    assert merge(filled, colleague.path, net) == (0, 0, 0)
    merge(colleague, filled.path, net)
    assert standing(colleague) == standing(filled) == whole


def test_both_notes_on_a_word_are_kept(project, colleague, net):
    project.set_note("hond", "van mij")
    colleague.set_note("hond", "van haar")
    for _ in range(2):
        merge(project, colleague.path, net)
        merge(colleague, project.path, net)
    assert project.note("hond") == colleague.note("hond") == "van mij\nvan haar"


def test_what_is_no_project_is_not_merged(project, net, wordnet_file, tmp_path):
    for path in (wordnet_file, tmp_path / "absent.thesaurus"):
        with pytest.raises(ExplorerError, match=path.name):
            merge(project, path, net)
    assert not (tmp_path / "absent.thesaurus").exists()


_PROPOSALS = st.sampled_from(
    [
        *(DOODLE, JOEKEL, Proposal("synonym", "joekel", DOODLE_ID), Proposal("word", "joekel")),
        *(Proposal("hypernym", "cat", DOODLE_ID), Proposal("hypernym", "dog", "cat")),
    ]
)
_MOVES = st.one_of(
    _PROPOSALS.map(Proposal.accept),
    _PROPOSALS.map(lambda proposal: proposal.reject("no")),
    _PROPOSALS.map(Proposal.withdraw),
    st.sampled_from(["merge", "undo", "mine", "theirs"]),
)


@given(st.lists(st.tuples(st.booleans(), _MOVES), min_size=8, max_size=30))
def test_a_merge_never_takes_my_own_decision_away_or_breaks_the_wordnet(net, moves):
    with tempfile.TemporaryDirectory() as folder:
        projects = [Project.open(Path(folder, f"{name}.thesaurus"), author=name) for name in "ab"]
        for side, move in [*moves, (False, "merge"), (True, "merge")]:
            project, other = projects[side], projects[not side]
            own = {(d.verdict, *d[:3]) for d in project.decisions() if d.author == project.author}
            theirs_too = {d[:3] for d in other.history.decisions if d.author == project.author}
            with suppress(Refused):
                if move == "merge":
                    merge(project, other.path, net)
                    assert {d for d in own if d[1:] not in theirs_too} <= standing(project)
                elif move == "undo":
                    project.undo(net)
                elif move in ("mine", "theirs"):
                    settle(project, net, move)
                else:
                    project.decide(move, net)
            extended = project.extend(net)
            assert extended.additions == project.fit(net).additions
            links = {id: extended.hypernyms(id) for id in extended.taxonomy.ids}
            assert networkx.is_directed_acyclic_graph(networkx.DiGraph(links))
