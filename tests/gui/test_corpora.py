import multiprocessing
import shutil

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from explorer.corpus.needs import ParserMissing
from explorer.errors import ExplorerError
from explorer.gui.corpora import build, index, orders
from explorer.gui.corpora.chooser import ColumnChooser
from explorer.index import Index
from tests.gui.miniature import sentence, write_corpus, write_wordnet

MIDDLE = QPoint(300, 300)
BIRDS = [("mees merel vink", "voeren ringen", "schuw")]


@pytest.fixture
def page(window, press):
    press("Ctrl+6")
    return window.pages.current


@pytest.fixture
def in_thread(monkeypatch):
    """Spares the start of a process where that is not the point."""
    monkeypatch.setattr(build, "run_apart", lambda order, progress: order(progress))


@pytest.fixture
def drop(window, settle):
    def drop_on(*paths, at=MIDDLE, wait=True):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        how = (
            Qt.DropAction.CopyAction,
            data,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
        QApplication.sendEvent(window, QDragEnterEvent(QPointF(at), *how))
        QApplication.sendEvent(window, QDropEvent(at, *how))
        if wait:
            settle()

    return drop_on


def test_a_dropped_folder_is_built_while_browsing_goes_on(window, drop, qtbot, settle, tmp_path):
    (folder := tmp_path / "vogels é").mkdir()
    corpus = write_corpus(folder / "birds.conllu", BIRDS)
    corpus.write_text(corpus.read_text() + "1\tbroken\n\n")
    drop(folder, wait=False)
    qtbot.waitUntil(lambda: window.session.builder.busy)
    window.session.browse("bezwaar")
    qtbot.waitUntil(lambda: window.pages.current.subject.lookup.word == "bezwaar")
    assert window.session.builder.busy
    settle()
    assert window.pages.current.subject.lookup.word in BIRDS[0][0]
    window.show_page("corpora")
    card = window.pages.current.index
    assert card.sources.table.rows[0][:4] == ("vogels é", 180, 36, 1)
    assert dict(card.tallies.items)["obj"] == 36
    assert "birds.conllu, line 217" in card.problems.table.rows[0][0]


def test_the_window_survives_its_worker_and_goes_on(window, page, drop, qtbot, settle, tmp_path):
    before, others = window.session.thesaurus.index, set(multiprocessing.active_children())
    drop(write_corpus(tmp_path / "birds.conllu", BIRDS), wait=False)
    qtbot.waitUntil(lambda: set(multiprocessing.active_children()) > others)
    (set(multiprocessing.active_children()) - others).pop().kill()
    settle()
    assert "stopped without warning" in page.build.outcome.message.text()
    assert window.session.thesaurus.index is before
    page.build.outcome.buttons.all[0].click()
    settle()
    assert window.session.thesaurus.index.name == "birds"


def test_cancel_keeps_the_index_and_the_list_of_files(window, page, drop, settle, tmp_path):
    before = window.session.thesaurus.index
    drop(corpus := write_corpus(tmp_path / "birds.conllu", BIRDS), wait=False)
    page.build.outcome.bar.cancel.click()
    settle()
    assert "Nothing is lost" in page.build.outcome.message.text()
    assert (window.session.thesaurus.index, page.build.inputs.paths) == (before, (corpus,))


def test_another_corpus_of_the_same_name_does_not_replace_an_index(page, drop, in_thread, tmp_path):
    for folder in ("a", "b", "b"):
        (tmp_path / folder).mkdir(exist_ok=True)
        drop(write_corpus(tmp_path / folder / "birds.conllu", BIRDS))
    assert [path.name for path in orders.built()] == ["birds", "birds 2"]
    assert Index.open(orders.built()[0]).sources[0].path == str(tmp_path / "a" / "birds.conllu")


def test_sources_come_and_go(launch, miniature, press, settle, in_thread, monkeypatch, tmp_path):
    window = launch(shutil.copytree(miniature / "index", tmp_path / "index"))
    press("Ctrl+6")
    page = window.pages.current
    page.build.inputs.set_paths(
        [write_corpus(tmp_path / "more.conllu", [("probleem", "zien", "groot")])]
    )
    page.build.add.click()
    settle()
    press("Ctrl+1", "Alt+5")
    rows = window.pages.current.panels.made["usage"].sources.table.rows
    assert [row[:2] for row in rows] == [["corpus", 24], ["more", 6]]
    assert rows[1][2] == pytest.approx(200_000)
    press("Ctrl+6")
    monkeypatch.setattr(index, "confirm", lambda *_: True)
    page.index.sources.select_row(1)
    page.index.remove.click()
    settle()
    assert window.session.thesaurus.index.id == Index.open(miniature / "index").id


def test_another_encoding_is_refused_with_its_place_until_chosen(
    page, drop, in_thread, settle, tmp_path
):
    (corpus := tmp_path / "old.conllu").write_text(sentence("patiënt", "zien", "zwak"), "cp1252")
    drop(corpus)
    assert "old.conllu, line 5" in page.build.outcome.message.text()
    page.build.form.encoding.setCurrentIndex(page.build.form.encoding.findData("cp1252"))
    page.build.start.click()
    settle()
    assert page.session.query == "patiënt"


def test_a_vertical_file_is_read_with_the_chosen_columns(page, in_thread, settle, tmp_path):
    rows = [line.split("\t") for line in sentence("mees", "zien", "schuw").splitlines()]
    lines = "".join("\t".join(row[at] for at in (7, 6, 3, 2, 1)) + "\n" for row in rows)
    (corpus := tmp_path / "odd.vert").write_text(f"<s>\n{lines}</s>\n")
    page.build.inputs.set_paths([corpus])
    page.build.choose.click()
    settle()
    chooser = page.findChild(ColumnChooser)
    for place, field in enumerate(("relation", "head", "pos", "lemma", "word"), 1):
        chooser.boxes[field].setCurrentIndex(place)
    chooser.accept()
    page.build.start.click()
    settle()
    assert ("obj", "zien", 1) in page.session.thesaurus.index.contexts("mees")


def test_a_missing_parser_is_installed_only_when_asked(page, drop, settle, monkeypatch, tmp_path):
    installed = []

    def work(order, progress):
        if not installed:
            raise ParserMissing("nl")
        order(progress)

    monkeypatch.setattr(build, "run_apart", work)
    monkeypatch.setattr(build, "install_parser", lambda code, progress: installed.append(code))
    drop(write_corpus(tmp_path / "birds.conllu", BIRDS))
    assert "parser for Dutch" in page.build.outcome.message.text()
    assert not installed
    page.build.outcome.buttons.all[0].click()
    settle()
    assert (installed, page.session.thesaurus.index.name) == (["nl"], "birds")


def test_a_wordnet_dropped_on_its_card_recolours_browse(window, page, drop, press, tmp_path):
    other = write_wordnet(tmp_path / "other.xml", {"a": ("probleem bezwaar", "lost")})
    drop(other, at=page.wordnet.mapTo(window, QPoint(20, 20)))
    assert any("dangling" in row[0] for row in page.wordnet.report.table.rows)
    assert page.wordnet.needs.isVisible()
    press("Ctrl+1")
    assert window.pages.current.legend.chips["synonym"].count == "1"


def test_a_file_that_is_no_wordnet_leaves_the_old_one(page, choose_file, settle, tmp_path):
    before = page.session.thesaurus.wordnet
    (junk := tmp_path / "junk.bin").write_bytes(b"\x00\x01")
    choose_file(junk)
    page.wordnet.choose_files()
    settle()
    assert "junk.bin" in page.wordnet.bar.error.text()
    assert page.session.thesaurus.wordnet is before


def test_a_wordnet_dropped_elsewhere_can_be_opened_from_the_refusal(
    page, drop, in_thread, settle, tmp_path
):
    drop(write_wordnet(tmp_path / "other.xml", {"a": ("probleem bezwaar", None)}))
    page.build.outcome.buttons.all[0].click()
    settle()
    assert page.session.thesaurus.wordnet.relation("probleem", "bezwaar") == "synonym"


def test_a_corpus_in_another_language_than_the_wordnet_is_pointed_out(
    window, page, drop, in_thread, tmp_path
):
    page.build.form.language.setCurrentIndex(page.build.form.language.findData("en"))
    drop(write_corpus(tmp_path / "birds.conllu", BIRDS))
    assert "corpus is in English and the wordnet in Dutch" in window.notice.label.text()


def test_the_cluster_field_reaches_the_builder(page, drop, in_thread, monkeypatch, tmp_path):
    def refuse(*_, scheduler, **__):
        raise ExplorerError(f"asked for {scheduler}")

    monkeypatch.setattr(orders, "build", refuse)
    page.build.form.scheduler.setText(" tcp://cluster:8786 ")
    drop(write_corpus(tmp_path / "birds.conllu", BIRDS))
    assert page.build.outcome.message.text() == "asked for tcp://cluster:8786"


def test_a_refused_file_gives_way_to_the_next_drop(page, drop, in_thread, tmp_path):
    (junk := tmp_path / "junk.bin").write_bytes(b"\x00\x01")
    drop(junk)
    assert "junk.bin" in page.build.outcome.message.text()
    drop(write_corpus(tmp_path / "birds.conllu", BIRDS))
    assert [source.name for source in page.session.thesaurus.index.sources] == ["birds"]
