import tempfile
from contextlib import suppress
from pathlib import Path

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.curation import reports
from explorer.curation.decisions import Decision, Proposal, Refused
from explorer.curation.project import Project
from tests.curation import pets
from tests.curation.pets import DOODLE, DOODLE_ID, JOEKEL, standing


def test_a_decision_has_author_time_note_and_evidence_after_reopening(project, net):
    project.decide(DOODLE.accept(definition="kruising", note="zie lijst", evidence="12x"), net)
    decision = Project.open(project.path).decision(DOODLE)
    assert decision[4:9] == ("", "kruising", "zie lijst", "12x", "editor-a")
    assert decision.time.endswith("Z")
    assert decision.target_label == "hond"


def test_additions_are_on_senses_and_marked_as_added(filled, net):
    extended = filled.extend(net)
    assert extended.relation("hond", "joekel", sense="dog") == "synonym"
    assert extended.relation("hond", "joekel", sense="cad") == "none"
    assert extended.relation("doodle", "labradoedel") == "synonym"
    assert set(extended.hypernyms(DOODLE_ID)) == {"dog", "poodle"}
    assert extended.relation("poedel", "kat") == "co-hyponym"
    assert extended.justify("hond", "doodle")[0].added
    assert "zeehond" not in extended
    assert extended.hypernyms("cad") == ["person"], "a flag changes nothing"


def test_the_wordnet_is_extended_anew_only_when_the_additions_change(filled, net):
    before = filled.extend(net)
    filled.reject_neighbour("hond", "kat", "unrelated")
    assert filled.extend(before) is before
    filled.decide(JOEKEL.reject("wrong sense"), net)
    assert "joekel" not in filled.extend(before)


def test_rejected_neighbours_hold_both_ways_and_parser_errors_everywhere(filled):
    assert filled.rejected("winst") == {"verlies", "hodn"}
    assert filled.rejected("verlies") == {"winst", "hodn"}
    assert filled.rejected("kat") == {"hodn"}
    filled.decide(filled.rejection("kat", "hodn").proposal.withdraw())
    assert filled.rejected("kat") == set()


@pytest.mark.parametrize(
    ("decision", "message"),
    [
        (
            Proposal("synonym", "poes", "cat").accept(),
            "“poes” is already in the synset “kat, poes”",
        ),
        (JOEKEL.accept(), "already in the synset"),
        (Proposal("synonym", "doodle", DOODLE_ID).accept(), "already in the synset"),
        (DOODLE.accept(), "already has a sense directly under “hond”"),
        (Proposal("hyponym", "poedel", "dog").accept(), "already has a sense directly under"),
        (Proposal("hyponym", "labradoedel", "poodle").accept(), "already has a sense"),
        (Proposal("hypernym", DOODLE_ID, "dog").accept(), "already directly under"),
        (Proposal("co-hyponym", "dog", "cat").accept(), "already co-hyponyms"),
        (Proposal("antonym", "cat", "dog").accept(), "already antonyms"),
        (Proposal("hypernym", "dog", "dog").accept(), "linked to itself"),
        (Proposal("hypernym", "animal", DOODLE_ID).accept(), "dier, beest → doodle → hond → dier"),
        (Proposal("synonym", "x", "cow").accept(), "no noun synset “cow”"),
        (Proposal("synonym", "x", "new-0-n").accept(), "not in this project"),
        (Proposal("synonym", "x", "dog").accept(definition="y"), "Only a new synset"),
        (Proposal("synonym", "x", "dog").flag(), "no such link"),
        (Proposal("synonym", "kat", "cat").reject("no"), "Flag it"),
        (Proposal("synonym", "x", "dog").reject(" "), "needs a reason"),
        (Proposal("synonym", " ", "dog").accept(), "word is missing"),
        (Proposal("neighbour", "hond", "kat").accept(), "choose a synset"),
        (Proposal("word", "doodle").reject("a name"), "has been given a place"),
        (Proposal("word", "x").withdraw(), "nothing to withdraw"),
        (DOODLE.withdraw(), "is used by the decision on “labradoedel”"),
        (Proposal("word", "x" * 201).defer(), "at most 200"),
        (Decision("meronym", "dog", "cat", "accept"), "no action"),
    ],
    ids=range(24),
)
def test_what_would_harm_or_repeat_is_refused_with_the_reason(filled, net, decision, message):
    before = filled.history.decisions
    with pytest.raises(Refused, match=message):
        filled.decide([Proposal("word", "kanarie").defer(), decision], net)
    assert filled.history.decisions == before == Project.open(filled.path).history.decisions


def test_an_addition_without_its_wordnet_is_refused_and_not_lost(filled):
    with pytest.raises(Refused, match="needs the wordnet"):
        filled.decide(Proposal("synonym", "goldendoodle", DOODLE_ID).accept())


def test_a_place_ends_the_deferral_and_the_other_action_at_that_synset(project, net):
    project.decide(Proposal("word", "doodle").defer())
    project.decide(DOODLE.accept(), net)
    project.decide(Proposal("synonym", "doodle", "dog").accept(), net)
    assert standing(project) == {("accept", "synonym", "doodle", "dog")}
    project.undo(net)
    project.undo(net)
    assert standing(project) == {("defer", "word", "doodle", "")}


def test_amending_keeps_the_synset_and_what_hangs_on_it(filled, net):
    filled.decide(DOODLE.accept(note="nagekeken"), net)
    assert "kruising" in filled.extend(net).synset(DOODLE_ID).gloss
    filled.amend(DOODLE, net, definition="")
    synset = filled.extend(net).synset(DOODLE_ID)
    assert (synset.gloss, synset.members) == ("", ("doodle", "labradoedel"))
    assert filled.decision(DOODLE).note == "nagekeken"


def test_text_is_stored_so_that_every_export_can_hold_it(project, net):
    project.decide(
        Proposal("hyponym", " cafe\u0301  hond\0", "dog").accept(note="a\r\nb\ud800"), net
    )
    assert project.decision(Proposal("hyponym", "café hond", "dog")).note == "a\nb"


def test_notes_are_kept_and_leave_undo_and_redo_alone(project, net):
    project.decide(JOEKEL.accept(), net)
    project.undo(net)
    project.set_note("hond", "twee betekenissen")
    project.set_note("kat", "tegenover elkaar", "hond")
    project.redo(net)
    again = Project.open(project.path)
    assert again.note("hond") == "twee betekenissen"
    assert again.note("hond", "kat") == "tegenover elkaar"
    again.set_note("hond", " ")
    assert (again.note("hond"), standing(again)) == ("", {("accept", *JOEKEL)})


def test_undo_and_redo_survive_a_restart_and_keep_the_author(filled, net):
    whole = standing(filled)
    for _ in range(12):
        Project.open(filled.path, author="editor-b").undo(net)
    assert standing(Project.open(filled.path)) == set()
    with pytest.raises(Refused, match="nothing to undo"):
        filled.undo(net)
    for _ in range(12):
        Project.open(filled.path, author="editor-b").redo(net)
    filled.refresh()
    assert standing(filled) == whole
    assert {decision.author for decision in filled.decisions()} == {"editor-a"}


def test_an_earlier_batch_is_undone_except_where_it_was_decided_again(project, net):
    words = [Proposal("hyponym", word, "dog") for word in ("mops", "teckel", "boxer")]
    step = project.decide([each.accept() for each in words], net)[0].step
    project.decide([JOEKEL.accept(), words[2].reject("too narrow")], net)
    project.undo(net, step=step)
    assert standing(project) == {("accept", *JOEKEL), ("reject", *words[2])}
    project.redo(net)
    assert len(standing(project)) == 4
    assert project.decision(words[2]).verdict == "reject"


def test_a_step_that_later_ones_build_on_is_not_undone(filled, net):
    with pytest.raises(Refused, match="Withdraw that first"):
        filled.undo(net, step=1)
    filled.decide([decision.proposal.withdraw() for decision in filled.decisions()], net)
    assert filled.extend(net) is net


def test_the_history_is_searched_whatever_the_case_and_accents(filled):
    def subjects(*arguments, **options):
        return [d.subject for d in reports.search_history(filled, *arguments, **options)]

    assert subjects("COOPERATIE editor-a") == ["coöperatie"]
    assert subjects(verdict="reject") == ["hodn", "verlies", "zeehond"]
    filled.undo()
    assert subjects("te grof") == ["cad"]
    assert subjects("te grof", standing=True) == []


def test_another_wordnet_gets_only_the_additions_that_mean_the_same_there(filled, net, tmp_path):
    grown = pets.wordnet_of(tmp_path / "grown.xml", [*pets.SYNSETS, ("cow", "koe", "animal")])
    assert filled.extend(grown).additions == filled.extend(net).additions
    assert filled.misfit(grown) == ""
    swapped = [(id, words.replace("hond", "fiets"), mother) for id, words, mother in pets.SYNSETS]
    other = pets.wordnet_of(tmp_path / "other.xml", swapped)
    assert {sense.word for sense in filled.extend(other).additions.senses} == {"coöperatie"}
    assert "5 of the project's additions" in filled.misfit(other)
    assert "made with Pets" in filled.misfit(other)
    filled.amend(JOEKEL, other, note="edited with the other wordnet open")
    assert "joekel" not in filled.extend(other)
    english = pets.wordnet_of(tmp_path / "english.xml", pets.SYNSETS[:-1], language="en")
    assert filled.extend(english) is english
    assert "joekel" in filled.extend(net)


_IDS = st.sampled_from(["animal", "dog", "cat", "poodle", DOODLE_ID])
_PROPOSALS = st.one_of(
    st.just(DOODLE),
    st.builds(Proposal, st.sampled_from(["synonym", "hyponym"]), st.sampled_from("ab"), _IDS),
    st.builds(Proposal, st.just("hypernym"), _IDS, _IDS),
)
_DECISIONS = st.one_of(
    _PROPOSALS.map(Proposal.accept),
    _PROPOSALS.map(Proposal.withdraw),
    _PROPOSALS.map(lambda proposal: proposal.reject("no")),
)


@given(st.lists(st.one_of(_DECISIONS, _DECISIONS, st.sampled_from(["undo", "redo"])), max_size=25))
def test_any_course_of_work_matches_a_stack_of_snapshots_and_leaves_no_cycle(net, moves):
    with tempfile.TemporaryDirectory() as folder:
        project = Project.open(Path(folder, "p.thesaurus"))
        past, future = [set()], []
        for move in moves:
            if move == "undo" and len(past) > 1:
                project.undo(net)
                future.append(past.pop())
            elif move == "redo" and future:
                project.redo(net)
                past.append(future.pop())
            elif isinstance(move, Decision):
                with suppress(Refused):
                    project.decide(move, net)
                    past, future = [*past, standing(project)], []
            assert standing(project) == past[-1]
        assert standing(Project.open(project.path)) == past[-1]
    extended = project.extend(net)
    assert extended.additions == project.fit(net).additions, "nothing dangles"
    links = {id: extended.hypernyms(id) for id in extended.taxonomy.ids}
    assert networkx.is_directed_acyclic_graph(networkx.DiGraph(links))
