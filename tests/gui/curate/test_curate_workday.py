"""Attach, reject, review and deliver, by keyboard, as in a lexicographer's day."""

import openpyxl
import pytest
from PySide6.QtWidgets import QApplication

from explorer.curation.decisions import Proposal
from explorer.curation.project import Project
from explorer.thesaurus import build
from explorer.wordnet import EXPORT_FORMATS, read_additions
from tests.gui.miniature import write_corpus


def act(page, title):
    next(action for action in page.actions() if action.text().startswith(title)).trigger()


def test_a_missing_noun_gets_places_with_reasons_contexts_and_sentences(curate, bench, paste):
    queue = curate.deciding.queue.list.items
    assert {"struikelblok", "fonds"} <= {item.word for item in queue}
    assert [item.frequency for item in queue] == sorted((i.frequency for i in queue), reverse=True)
    paste("struikelblok")
    assert bench.row.proposal.target in ("problem", "trouble", "bottleneck")
    assert all(row.place.reasons for row in bench.case.rows)
    assert bench.grounds.reasons.current.text.startswith("Used like")
    assert "oplossen" in [row[0] for row in bench.grounds.shared.table.table.rows]
    assert "struikelblok" in bench.grounds.shared.sentences.lines.items[0].text
    assert any(node.words == ("struikelblok",) for node in bench.drawing.items)


def test_a_pasted_list_is_decided_with_one_key_a_word(curate, bench, paste, press, standing):
    paste("Struikelblok", "fonds", "keukentafel", *(f"woord{n}x" for n in range(197)))
    assert len(curate.deciding.queue.list.items) == 200
    first = bench.row.proposal
    press("A", "D")
    assert bench.case.item.word == "keukentafel"
    assert "table" in [row.proposal.target for row in bench.case.rows]
    assert standing() == {("accept", *first), ("defer", "word", "fonds")}, "nothing unasked"
    assert "keukentafel" not in curate.session.thesaurus.wordnet
    assert "struikelblok" in curate.session.thesaurus.wordnet
    assert "Suggested with probability" in curate.session.project.decision(first).evidence
    assert curate.deciding.queue.tally.text() == "2 of 200"
    press("P", "P")
    assert bench.grounds.reasons.items[1].text.startswith("Suggested with probability")
    press("Q")
    assert [item.word for item in curate.deciding.queue.list.items] == ["fonds"]


def test_any_place_is_found_and_gets_a_definition(curate, bench, paste, press, write, standing):
    paste("kruk", "divan", "poef")
    press("/")
    write("stoel")
    press("Return", "Left", "E")
    write("has a hard seat")
    press("Return", "/")
    write("bank")
    assert [row.proposal.target for row in bench.places.items[:2]] == ["bench", "lender"]
    press("Return", "S", "/")
    write("zetel")
    press("Return", "Right", "Down", "H")
    assert standing() == {
        ("accept", "hyponym", "kruk", "seat"),
        ("accept", "synonym", "divan", "bench"),
        ("accept", "hyponym", "poef", bench.places.items[1].proposal.target),
    }
    wordnet = curate.session.thesaurus.wordnet
    assert wordnet.synset(wordnet.senses("kruk")[0]).gloss == "has a hard seat"
    assert curate.deciding.body.title.text() == "This queue is done"


def test_a_word_that_the_wordnet_has_gets_no_sense_from_a_hasty_key(bench, paste, press, standing):
    paste("sofa", "fonds")
    assert (bench.row.known, bench.row.proposal.target) == (True, "bench")
    press("A")
    assert (bench.case.item.word, standing()) == ("fonds", set())


def test_a_synset_is_listed_once_and_stays_away_unless_only_the_level_was_wrong(
    bench, paste, press
):
    paste("struikelblok")
    first, second, *others = (row.proposal for row in bench.case.rows)
    assert len({place.target for place in (first, second, *others)}) == len(others) + 2
    press("2", "R", "1", "1", "R", "2")
    actions = {row.proposal.target: row.proposal.action for row in bench.case.rows}
    assert second.target not in actions
    assert actions[first.target] != first.action


def test_undo_returns_to_the_word_and_survives_a_restart(window, launch, paste, press, standing):
    paste("struikelblok", "fonds", "kast")
    press("A", "D", "Ctrl+Z")
    assert window.pages.current.deciding.bench.case.item.word == "fonds"
    window.close()
    page = launch(again=True).pages.current
    assert (page.deciding.queue.kind, page.deciding.bench.case.item.word) == ("list", "fonds")
    press("Ctrl+Shift+Z")
    assert ("defer", "word", "fonds") in standing()
    press("Ctrl+Z", "Ctrl+Z")
    assert standing() == set()
    assert page.deciding.bench.case.item.word == "struikelblok"


def test_rejections_outlast_a_rebuild_and_a_note_outlasts_quitting(
    window, curate, bench, launch, paste, press, write, settle, tmp_path
):
    window.session.curate_requested.emit("winst", "verlies")
    settle()
    press("R", "1")
    assert window.pages.wanted == "browse"
    press("Ctrl+3")
    paste("omzet", "struikelblok", "fonds")
    press("R", "6")
    place = bench.row.proposal
    press("R", "2", "T")
    write("ask a colleague")
    press("Esc", "N", "T")
    write("still typing")
    window.close()

    build([write_corpus(tmp_path / "more.conllu", times=9)], tmp_path / "rebuilt")
    again = launch(tmp_path / "rebuilt")
    project, deciding = again.session.project, again.pages.current.deciding
    assert project.rejected("winst") == {"verlies", "omzet"}
    assert project.rejection("winst", "verlies").reason == "opposite"
    assert deciding.bench.note.toPlainText() == "still typing"
    press("P")
    assert deciding.bench.note.toPlainText() == "ask a colleague"
    assert place not in [row.proposal for row in deciding.bench.case.rows]
    press("Q", "Q")
    assert deciding.queue.kind == "missing"
    assert "omzet" not in [item.word for item in deciding.queue.list.items]


def test_a_pair_is_decided_on_one_sense(window, bench, press, settle, standing):
    window.session.curate_requested.emit("bank", "kredietgever")
    settle()
    lender = Proposal("synonym", "kredietgever", "lender")
    offered = [row.proposal.target for row in bench.places.items]
    assert offered.index("lender") < offered.index("bench")
    press(*["Down"] * offered.index("lender"), "S")
    assert standing() == {("accept", *lender)}
    assert window.session.thesaurus.wordnet.relation("sofa", "kredietgever") == "none"


def test_a_pair_that_is_left_undecided_gives_way_to_the_queue(window, bench, press, settle):
    waiting = bench.case.item
    for leave in ("Esc", "Ctrl+1"):
        window.session.curate_requested.emit("winst", "verlies")
        settle()
        press(leave)
        assert window.pages.wanted == "browse"
        press("Ctrl+3")
        assert bench.case.item == waiting


def test_a_merge_shows_who_decided_what_and_where_you_disagree(
    curate, paste, press, write, choose_file, settle, standing, tmp_path
):
    paste("struikelblok")
    mine = curate.deciding.bench.row.proposal
    press("A")
    fund, cupboard = Proposal("hyponym", "fonds", "firm"), Proposal("hyponym", "kast", "thing")
    with Project.open(tmp_path / "b.thesaurus", author="editor-b") as other:
        theirs = [mine.reject("wrong sense"), fund.accept(), cupboard.accept()]
        other.decide(theirs, curate.session.thesaurus.wordnet)
    choose_file(other.path)
    act(curate, "Merge")
    settle()
    assert curate.tabs.tabText(curate.tabs.currentIndex()) == "Conflicts (1)"
    left, right = curate.conflicts.list.cells(curate.conflicts.list.current)
    assert left.startswith("Accepted: struikelblok")
    assert right.startswith("Rejected: struikelblok")
    assert "editor-b" in right
    press("T")
    assert standing() == {("reject", *mine), ("accept", *fund), ("accept", *cupboard)}

    press("Ctrl+Z", "M", "Alt+2")
    write("editor-b FONDS")
    assert [row[1:3] for row in curate.history.table.table.rows] == [("editor-b", "Accepted")]
    press("Return", "U")
    assert standing() == {("accept", *mine)}, "the whole batch is undone"


def test_selected_decisions_are_withdrawn_together(curate, paste, press, standing):
    paste("struikelblok", "fonds", "kast")
    press("D", "D", "D", "Alt+2", "Return", "Shift+Down", "Del")
    assert standing() == {("defer", "word", "struikelblok")}
    press("Ctrl+Z")
    assert len(standing()) == 3


def test_a_link_is_flagged_and_a_cycle_is_refused_and_shown(paste, press, write, back, standing):
    paste("knelpunt")
    press("F", "Down")
    write("a synonym, rather")
    press("Return")
    back()
    assert standing() == {("flag", "hypernym", "bottleneck", "problem")}
    press("L")
    dialog = QApplication.activeModalWidget()
    write("toestand")
    press("Tab", "Tab")
    write("knelpunt")
    press("Return")
    cycle = "toestand → knelpunt → probleem, vraagstuk → moeilijkheid → toestand"
    assert dialog.problem.text() == f"This link would close a cycle: {cycle}."
    press("Ctrl+A")
    write("bedrijf")
    press("Return")
    assert ("accept", "hypernym", "state", "firm") in standing()


def test_a_review_sheet_of_the_queue_goes_out_and_comes_back(
    curate, paste, choose_file, settle, standing, tmp_path
):
    paste("struikelblok", "fonds")
    choose_file(sheet := tmp_path / "review.xlsx")
    act(curate, "Write a review sheet of this queue")
    settle()
    book = openpyxl.load_workbook(sheet)
    assert "Used like" in book.active["I2"].value
    book.active["D2"] = "yes"
    book.save(sheet)
    act(curate, "Read a review sheet")
    settle()
    assert [each[0::2] for each in standing()] == [("accept", "struikelblok")]


@pytest.mark.parametrize("format", EXPORT_FORMATS)
def test_the_additions_are_delivered_with_their_provenance(
    curate, paste, press, choose_file, tmp_path, format
):
    paste("struikelblok")
    choose_file(path := tmp_path / "additions.out")
    press("H", "Ctrl+E")
    QApplication.activeModalWidget().formats[format].click()
    press("Return")
    thesaurus = curate.session.thesaurus
    assert read_additions(thesaurus.wordnet.base, path) == thesaurus.wordnet.additions
    assert len(thesaurus.wordnet.additions) == 3
    for fact in (thesaurus.index.id, "Miniature", thesaurus.settings.describe(), "My project"):
        assert fact in path.read_text("utf-8")


def test_the_history_is_delivered_as_a_workbook(paste, press, choose_file, tmp_path):
    paste("=SOM(A1)")
    choose_file(path := tmp_path / "history.xlsx")
    press("D", "Alt+2", "Ctrl+E")
    book = openpyxl.load_workbook(path)
    assert (book.active["H2"].value, book.active["H2"].data_type) == ("=SOM(A1)", "s")
    assert "Corpus" in [cell.value for cell in book["About"][1]]
