"""A lexicographer's day, by keyboard.

Building is in test_corpora; attaching and reviewing are in curate/, and the dendrogram in models/.
"""

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from explorer.corpus.options import ReadOptions
from explorer.gui.browse.badges import LINKED
from explorer.similarity.settings import PRESETS
from explorer.thesaurus import build
from tests.gui.miniature import FIELDS, write_corpus


@pytest.fixture
def browse(window):
    return window.pages.current


def kinds(page):
    return {entry.neighbour.word: entry.kind for entry in page.columns.cards["all"].view.items}


def select(page, press, word):
    rows = page.columns.active.view.rows
    press("Home", *["Down"] * rows[word])
    assert page.subject.pick.word == word


def test_the_first_launch_shows_the_starter_in_nine_coloured_columns(launch):
    window = launch(again=True)
    page = window.pages.current
    assert (page.heading.word.text(), len(page.columns.cards)) == ("probleem", 9)
    assert all(card.view.items for card in page.columns.cards.values())
    assert set(kinds(page).values()) & set(LINKED)
    assert page.columns.horizontalScrollBar().maximum() == 0
    assert "largely Belgian" in window.about.text()
    sentences = page.panels.made["evidence"].shared.sentences
    assert sentences.title.text() == "The starter has no sentences"
    sentences.buttons.all[0].click()
    assert window.pages.wanted == "corpora"


def test_a_later_launch_returns_to_the_same_work(launch, search, press, tmp_path):
    window = launch()
    window.session.open_project(tmp_path / "mine.thesaurus", create=True)
    window.session.set_settings(PRESETS["plas"].override(measure="dice"))
    search("bank")
    press("Ctrl+2")
    before = window.session.thesaurus
    window.close()
    window = launch(again=True)
    assert (window.session.query, window.pages.wanted) == ("bank", "compare")
    assert window.session.project.path == tmp_path / "mine.thesaurus"
    assert window.session.thesaurus.about == before.about


def test_search_forgives_and_a_miss_says_absent_or_too_rare(browse, search, press):
    search("Patienten")
    assert browse.heading.word.text() == "patiënt"
    search("problem")
    assert "does not occur" in browse.body.title.text()
    press("Return")
    assert browse.heading.word.text() == "probleem"
    assert browse.columns.has_focus()
    browse.session.set_settings(PRESETS["plas"].override(cell_cutoff=7))
    search("eenzaat")
    assert "too rare" in browse.body.title.text()


def test_a_neighbour_shows_its_ranks_contexts_and_sentences(browse, press):
    select(browse, press, "knelpunt")
    evidence = browse.panels.made["evidence"]
    assert evidence.ranks.text().count("·") == 2
    assert ("oplossen", "Object", 12, 12) in [row[:4] for row in evidence.shared.table.table.rows]
    assert "hyponym" in evidence.kinship.verdict.text()
    assert {"probleem", "knelpunt"} == {
        e.text.split()[-1] for e in evidence.shared.sentences.lines.items
    }


def test_telling_two_words_apart_and_copying_a_citation(window, browse, search, press):
    search("bedenking")
    select(browse, press, "bezwaar")
    press("Ctrl+K")
    page = window.pages.current
    contexts = [{row[0] for row in side.view.table.rows} for side in page.sides]
    assert contexts == [
        {"noteren", "klein"},
        {"uiten", "onderzoeken", "ernstig"},
        {"indienen", "schriftelijk"},
    ]
    press("Tab", "Down", "Return", "Ctrl+C")
    citation = QGuiApplication.clipboard().text()
    assert citation.startswith("“Wij indienen een schriftelijk bezwaar” (corpus.conllu, line ")


def test_senses_are_grouped_and_the_colours_follow_the_chosen_one(browse, search, press, qtbot):
    search("bank")
    press("Alt+3")
    panel = browse.panels.made["groups"]
    assert sorted(sorted(words) for _, words in panel.groups.items) == [
        ["beurs", "fonds", "kredietgever", "spaarkas", "verzekeraar"],
        ["kast", "sofa", "stoel", "tafel", "zetel"],
    ]
    qtbot.mouseClick(
        panel.graph, Qt.MouseButton.LeftButton, pos=panel.graph.boxes["stoel"].center()
    )
    assert browse.subject.pick.word == "stoel"
    for sofa, spaarkas in (("synonym", "none"), ("none", "synonym"), ("synonym", "synonym")):
        press("Ctrl+Down")
        assert (kinds(browse)["sofa"], kinds(browse)["spaarkas"]) == (sofa, spaarkas)
    select(browse, press, "sofa")
    drawn = browse.panels.made["evidence"].kinship.drawing.items
    assert [node.synset.id for node in drawn] == ["seat", "bench"]


def test_the_senses_panel_has_glosses_and_paths(browse, search, press):
    search("bank")
    press("Alt+2", "Space", "Down", "Down")
    panel = browse.panels.made["senses"]
    assert panel.senses.current.detail == "a lender · a kind of bedrijf"
    assert [node.synset.id for node in panel.paths.items] == ["thing", "firm", "lender"]
    assert browse.heading.sense.currentData() == "lender"


def test_the_word_sketch_leads_to_sentences(browse, press):
    press("Alt+4", "Space")
    panel = browse.panels.made["sketch"]
    assert [each.context for each in panel.strip.cards["obj"].view.items] == [
        "oplossen",
        "onderzoeken",
    ]
    assert all("oplossen" in each.text for each in panel.sentences.lines.items)
    assert panel.sentences.lines.isVisible()


def test_an_accepted_word_is_coloured_at_once_as_ones_own(window, browse, press, qtbot):
    select(browse, press, "struikelblok")
    press("Ctrl+D")
    assert window.pages.wanted == "curate"
    press("A")
    qtbot.waitUntil(lambda: kinds(browse)["struikelblok"] in LINKED)
    assert browse.subject.pick.entry.neighbour.added
    press("Ctrl+Z")
    qtbot.waitUntil(lambda: kinds(browse)["struikelblok"] == "unknown")


def test_a_rejection_and_a_note_outlast_a_rebuild(
    launch, window, browse, search, press, qtbot, tmp_path
):
    search("winst")
    select(browse, press, "verlies")
    press("Ctrl+R", "1")
    qtbot.waitUntil(lambda: "verlies" not in kinds(browse))
    assert browse.subject.pick.word == "omzet"
    press("Ctrl+T")
    qtbot.keyClicks(browse.note, "ask the editor")
    search("bank")
    window.close()
    corpus = write_corpus(tmp_path / "grown.conllu", [("baat", "boeken", "groot"), *FIELDS])
    build([corpus], tmp_path / "rebuilt", options=ReadOptions(language="nl"))
    page = launch(tmp_path / "rebuilt").pages.current
    search("winst")
    assert set(kinds(page)) == {"omzet", "baat"}
    assert page.note.toPlainText() == "ask the editor"


def test_a_word_on_the_models_page_leads_back_to_browse(window, press, search):
    press("Ctrl+4")
    assert window.pages.current.result.table.rows
    search("bank")
    assert window.pages.current.heading.word.text() == "bank"


def test_what_browse_shows_is_delivered_with_its_provenance(browse, press, choose_file, tmp_path):
    choose_file(tmp_path / "probleem.xlsx")
    press("Ctrl+E")
    sheets = openpyxl.load_workbook(tmp_path / "probleem.xlsx")
    rows = [row for sheet in sheets for row in sheet.values]
    assert ("probleem", "all", "knelpunt", "hyponym") in [
        (r[0], r[1], r[3], r[6]) for r in rows if r[6:]
    ]
    assert ("probleem", "obj", "oplossen", 12) in [row[:4] for row in rows]
    assert any("Miniature" in str(cell) for row in rows for cell in row)
