"""The page never shows as made what is not on disk, and never drops what was typed."""

import sqlite3
import threading
from contextlib import closing, contextmanager

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton

from explorer.curation import store
from explorer.curation.decisions import Proposal
from explorer.curation.project import Project
from explorer.gui.curate.desk import Desk
from explorer.gui.opening import WordnetSource
from explorer.gui.widgets import files
from tests.gui.miniature import SYNSETS, write_wordnet


@contextmanager
def locked(project):
    with closing(sqlite3.connect(project.path)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


def test_nothing_moves_on_until_the_decision_is_on_disk(
    curate, bench, paste, qtbot, settle, standing
):
    paste("struikelblok", "fonds", "kast")
    with locked(curate.session.project):
        for _ in range(3):
            qtbot.keyClick(bench.places, "a")
            qtbot.wait(20)
        assert bench.case.item.word == "struikelblok"
        assert curate.deciding.queue.tally.text() == "0 of 3"
    settle()
    assert bench.case.item.word == "fonds"
    assert len(standing()) == 1, "impatient keys do not decide words that were never seen"


def test_a_key_that_is_held_down_decides_once(bench, paste, press, settle, standing):
    paste("struikelblok", "fonds", "kast")
    press("D")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_D, Qt.KeyboardModifier.NoModifier, "d", True)
    QApplication.sendEvent(bench.places, held)
    settle()
    assert len(standing()) == 1


def test_a_decision_that_cannot_be_saved_stays_on_screen(
    window, bench, paste, press, write, standing, monkeypatch
):
    monkeypatch.setattr(store, "SECONDS_TO_WAIT", 0.01)
    paste("struikelblok", "fonds")
    press("E")
    write("in the way")
    with locked(window.session.project):
        press("Esc", "H")
    assert bench.problem.text().startswith("Nothing was saved")
    assert window.notice.isVisible()
    assert (bench.case.item.word, standing()) == ("struikelblok", set())
    press("H")
    assert window.session.project.decisions()[0].definition == "in the way"


def test_decisions_that_wait_are_all_written_before_the_window_closes(window, standing):
    desk = Desk.of(window.session)
    for n in range(20):
        desk.decide([Proposal("word", f"woord{n}").defer()])
    window.close()
    assert len(standing()) == 20


def test_a_note_that_cannot_be_saved_is_kept_and_at_last_shown(
    window, bench, paste, press, write, monkeypatch
):
    monkeypatch.setattr(store, "SECONDS_TO_WAIT", 0.01)
    shown = []
    monkeypatch.setattr(QMessageBox, "exec", lambda box: shown.append(box.text()))
    paste("struikelblok", "fonds")
    with locked(window.session.project):
        press("T")
        write("precious")
        press("Esc", "N", "P")
        assert bench.note.toPlainText() == "precious"
        window.close()
    assert shown[0].endswith("struikelblok: precious")


def test_a_typed_definition_survives_deferring_moving_and_quitting(
    window, bench, paste, press, write
):
    path = window.session.project.path
    paste("struikelblok", "fonds")
    press("E")
    write("in the way")
    press("Esc", "N")
    assert bench.definition.text() == ""
    press("P", "D", "Q")
    assert bench.definition.text() == "in the way"
    press("H", "P", "E")
    write("an obstacle")
    window.close()
    assert [decision.definition for decision in Project.open(path).decisions()] == ["an obstacle"]


def test_a_definition_that_was_never_decided_on_goes_into_the_note(window, paste, press, write):
    path = window.session.project.path
    paste("struikelblok")
    press("T")
    write("a note")
    press("Return", "E")
    write("half a definition")
    window.close()
    assert Project.open(path).note("struikelblok") == "a note\nhalf a definition"


def test_typing_ahead_of_the_next_word_stays_in_the_search(bench, paste, qtbot, write, standing):
    paste("struikelblok", "fonds", "kast")
    qtbot.keyClicks(bench.places, "d/")
    write("be")
    write("drijf")
    assert (bench.case.item.word, bench.row.proposal[1:]) == ("fonds", ("fonds", "firm"))
    assert standing() == {("defer", "word", "struikelblok")}


def test_a_read_only_project_offers_to_continue_in_a_copy(
    window, curate, paste, press, choose_file, settle, monkeypatch, tmp_path
):
    path = window.session.project.path
    paste("struikelblok")
    monkeypatch.setattr(store, "is_writable", lambda each: each != path)
    press("A")
    assert "read-only" in curate.banner.warning.text()
    choose_file(tmp_path / "copy.thesaurus")
    curate.banner.way_out.click()
    settle()
    assert window.session.project.path.name == "copy.thesaurus"
    assert "struikelblok" in window.session.thesaurus.wordnet
    assert not curate.banner.warning.isVisible()


def test_another_project_brings_its_own_decisions_and_notes(
    window, bench, paste, press, write, settle, tmp_path
):
    path = window.session.project.path
    paste("struikelblok")
    press("Shift+A", "T")
    write("only here")
    window.session.open_project(tmp_path / "new.thesaurus", create=True)
    settle()
    assert bench.note.toPlainText() == ""
    assert not any(row.decision for row in bench.case.rows)
    assert Project.open(path).note("struikelblok") == "only here"
    assert Project.open(tmp_path / "new.thesaurus").history.decisions == []


def test_a_second_window_shows_what_the_first_decides(window, launch, paste, press, qtbot):
    paste("struikelblok", "fonds")
    launch()
    press("A")
    qtbot.waitUntil(lambda: "struikelblok" in window.session.thesaurus.wordnet, timeout=20_000)
    qtbot.waitUntil(lambda: window.pages.current.deciding.queue.tally.text() == "1 of 2")


def test_a_damaged_project_is_restored_from_the_page(window, launch, paste, press, settle):
    path = window.session.project.path
    paste("struikelblok")
    press("A")
    window.close()
    path.write_bytes(path.read_bytes()[:5000])
    again = launch(again=True)
    assert "There is a backup" in again.notice.label.text()
    buttons = again.pages.current.body.findChildren(QPushButton)
    next(each for each in buttons if each.text() == "Restore My project from its backup").click()
    settle()
    assert "struikelblok" in again.session.thesaurus.wordnet
    assert not again.pages.current.body.empty


def test_a_file_that_a_synchroniser_has_set_back_is_noticed(
    window, launch, paste, press, settle, standing
):
    path = window.session.project.path
    paste("struikelblok", "fonds")
    press("D")
    older = path.read_bytes()
    press("D")
    window.close()
    path.write_bytes(older)
    banner = launch(again=True).pages.current.banner
    assert "has decisions that this file lacks" in banner.warning.text()
    banner.merge.click()
    settle()
    assert len(standing()) == 2
    assert not banner.isVisible()


def test_another_wordnet_is_announced_and_costs_nothing(
    curate, paste, press, settle, standing, tmp_path
):
    paste("struikelblok")
    press("A")
    renamed = {
        f"x{id}": (words, mother and f"x{mother}") for id, (words, mother) in SYNSETS.items()
    }
    curate.session.open_wordnet(WordnetSource((str(write_wordnet(tmp_path / "x.xml", renamed)),)))
    settle()
    assert "made with Miniature" in curate.banner.warning.text()
    assert "struikelblok" not in curate.session.thesaurus.wordnet
    assert len(standing()) == 1


def test_a_word_list_in_another_encoding_is_asked_about(curate, press, settle, tmp_path):
    (tmp_path / "words.csv").write_bytes("woord;aantal\r\ncoöperatie;3\r\n".encode("cp1252"))
    press("O")
    dialog = QApplication.activeModalWidget()
    dialog.read(tmp_path / "words.csv")
    settle()
    QApplication.activeModalWidget().accept()
    settle()
    dialog.accept()
    settle()
    assert [item.word for item in curate.deciding.queue.list.items] == ["coöperatie"]


def test_a_faulty_row_is_reported_whatever_words_it_has(
    window, curate, monkeypatch, settle, tmp_path
):
    sheet = tmp_path / "review.csv"
    sheet.write_text("word,action,target,verdict\ncodering,synonym,encoding,accept\n", "utf-8")
    monkeypatch.setattr(files, "open_file", lambda *_: sheet)
    curate.exchange.read_review()
    settle()
    assert QApplication.activeModalWidget() is None
    assert "no noun synset “encoding”" in window.notice.label.text()


def test_restoring_does_not_cancel_a_file_that_is_being_written(curate, settle, tmp_path):
    release, written = threading.Event(), []
    curate.exchange.jobs.run(lambda progress: release.wait(5), written.append)
    curate.exchange.restore(tmp_path / "other.thesaurus")
    release.set()
    settle()
    assert written == [True]
