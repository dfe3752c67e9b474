from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from explorer import folders
from explorer.gui.browse.badges import ESTIMATE, Badge, badge_of, estimate_badges
from explorer.gui.browse.lookup import THIN, Entry, Listing, look_up
from explorer.progress import Progress
from explorer.similarity.settings import PRESETS
from explorer.thesaurus import Column, Neighbour


@pytest.fixture
def page(window):
    return window.pages.current


def kinds(page, model="all"):
    return {entry.neighbour.word: entry.kind for entry in page.columns.cards[model].view.items}


def middle_of(view, word):
    return view.visualRect(view.model().index(view.rows[word], 0)).center()


def test_each_column_shows_what_the_thesaurus_ranks(page):
    assert list(page.columns.cards) == ["all", *PRESETS["best"].relations]
    for model, card in page.columns.cards.items():
        ranked = page.session.thesaurus.column("probleem", model, 50).neighbours
        assert [entry.neighbour for entry in card.view.items] == list(ranked)


def test_colours_say_what_the_neighbour_is_to_the_query(page):
    assert kinds(page) == {
        "vraagstuk": "synonym",
        "moeilijkheid": "hypernym",
        "knelpunt": "hyponym",
        "bezwaar": "co-hyponym",
        "struikelblok": "unknown",
        "bedenking": "unknown",
    }


def test_known_neighbours_of_a_missing_word_are_not_marked_as_missing(page, search):
    search("struikelblok")
    assert (kinds(page)["probleem"], kinds(page)["bedenking"]) == ("none", "unknown")
    assert page.heading.place.isVisible()


def test_an_empty_column_says_why(page):
    assert page.columns.cards["app"].view.placeholder == "Never seen in this relation"


def test_pointing_lights_the_word_and_gives_its_rank_in_every_column(page, qtbot):
    view = page.columns.cards["obj"].view
    qtbot.mouseMove(view.viewport(), middle_of(view, "knelpunt"))
    qtbot.waitUntil(lambda: page.columns.cards["adj"].view.lit.get("pointed") == "knelpunt")
    for model in ("all", "obj", "adj"):
        ranks = {
            n.word: n.rank for n in page.session.thesaurus.column("probleem", model).neighbours
        }
        assert page.columns.cards[model].header.rank == ranks["knelpunt"]


def test_arrows_skip_empty_columns_and_keep_the_row(page, press):
    press("Down", "Right")
    assert (page.subject.pick.model, page.subject.pick.entry.neighbour.rank) == ("obj", 2)
    press("Right", "Right")
    assert page.subject.pick.model == "adj"
    press("Left", "Left")
    assert (page.subject.pick.model, page.subject.pick.entry.neighbour.rank) == ("all", 2)


def test_enter_follows_a_word_and_back_returns_to_the_same_place(page, press):
    press("Right", "Down", "Down")
    before = page.subject.pick
    press("Return")
    assert page.heading.word.text() == before.word
    press("Alt+Left")
    assert (page.heading.word.text(), page.subject.pick) == ("probleem", before)
    press("Alt+Right")
    assert page.heading.word.text() == before.word


def test_typing_in_a_column_starts_a_search(window, page, press):
    press("B", "E", "Z")
    assert window.search.text().lower() == "bez"
    press("Down", "Return")
    assert page.heading.word.text() == "bezwaar"
    assert page.columns.has_focus()


def test_space_and_escape_move_between_columns_and_evidence(page, press):
    press("Space")
    assert page.panels.made["evidence"].shared.table.hasFocus()
    press("Esc")
    assert page.columns.cards["all"].view.hasFocus()


def test_tab_passes_the_columns_in_one_step_each_way(page, press):
    press("Right", "Tab")
    assert not page.columns.has_focus()
    press("Shift+Backtab")
    assert page.columns.cards["obj"].view.hasFocus()


def test_the_legend_hides_a_kind_or_all_others(page, qtbot):
    qtbot.mouseClick(page.legend.chips["unknown"], Qt.MouseButton.LeftButton)
    assert set(kinds(page)) == {"vraagstuk", "moeilijkheid", "knelpunt", "bezwaar"}
    control = Qt.KeyboardModifier.ControlModifier
    qtbot.mouseClick(page.legend.chips["synonym"], Qt.MouseButton.LeftButton, control)
    assert set(kinds(page)) == set(kinds(page, "obj")) == {"vraagstuk"}
    qtbot.mouseClick(page.legend.chips["synonym"], Qt.MouseButton.LeftButton, control)
    assert len(kinds(page)) == 6


def test_settings_apply_at_once_and_can_be_reset(page, press):
    page.settings.preset.setFocus()
    press("Down")
    assert list(page.columns.cards) == ["all", *PRESETS["plas"].relations]
    page.settings.measure.setFocus()
    press("Down")
    thesaurus = page.session.thesaurus
    assert thesaurus.settings == replace(PRESETS["plas"], measure="dice")
    assert (
        page.columns.cards["obj"].view.items[0].neighbour
        == thesaurus.column("probleem", "obj").neighbours[0]
    )
    page.settings.restore.click()
    assert page.session.thesaurus.settings == PRESETS["plas"]


def test_a_saved_model_becomes_a_column_and_leaves_with_it(window, page, settle):
    session = page.session
    session.thesaurus.save_model("mine", ["obj", "adj"])
    session.model_requested.emit("mine")
    settle()
    assert "knelpunt" in kinds(page, "mine")
    session.thesaurus.remove_model("mine")
    session.models_changed.emit()
    settle()
    assert "mine" not in page.columns.cards
    assert not window.notice.isVisible()


def test_a_neighbour_copies_as_a_row(page, press):
    press("Ctrl+C")
    rank, word, *_ = QGuiApplication.clipboard().text().split("\t")
    assert (rank, word) == ("1", page.subject.pick.word)


def test_a_word_that_looks_like_markup_stays_text(page, search):
    page.session.set_settings(PRESETS["plas"])
    search("<b>&co")
    assert page.heading.word.text() == "<b>&co"
    search("zieke")
    view = page.columns.cards["all"].view
    tip = view.model().index(view.rows["<b>&co"], 0).data(Qt.ItemDataRole.ToolTipRole)
    assert "&lt;b&gt;&amp;co" in tip


def entry(word, relation, synonymy=None, **more):
    estimate = synonymy and {"synonym": synonymy, "hyponym": 0, "hypernym": 0, "co-hyponym": 0.01}
    return Entry(Neighbour(1, word, 0.5, 10, relation, estimate=estimate, **more), relation)


def test_likely_synonyms_come_after_stated_ones_and_before_stated_others():
    entries = [
        entry("a", "hypernym"),
        entry("b", "none", 0.1),
        entry("c", "unknown", 0.6),
        entry("d", "synonym"),
    ]
    listing = Listing(Column("x", "all", (), 1), entries)
    assert [each.neighbour.word for each in listing.shown((), True)] == ["d", "c", "b", "a"]


def test_an_estimate_never_gets_the_badge_of_a_fact(qapp):
    likely = entry("a", "none", 0.62)
    assert estimate_badges(likely) == [Badge("syn? 62%", ESTIMATE), Badge("syn?", ESTIMATE)]
    assert badge_of(likely).text == ""
    assert estimate_badges(entry("a", "none", 0.02)) == []
    assert badge_of(entry("a", "synonym", added=True)) == Badge("✓ syn", "synonym")


def test_thin_words_can_be_hidden():
    entries = [entry("a", "synonym", thin=True), entry("b", "none")]
    assert Listing(Column("x", "all", (), 1), entries).shown({THIN}, False) == entries[1:]


def test_a_word_without_neighbours_still_has_its_sketch(page, search, press):
    search("eenzaat")
    assert page.body.empty
    press("Alt+4")
    view = page.panels.made["sketch"].strip.cards["obj"].view
    assert view.isVisible()
    assert [each.context for each in view.items] == ["mijden"]


def test_a_cut_off_is_typed_in_a_popup_that_escape_closes(page, qtbot, press):
    page.settings.more.click()
    qtbot.keyClicks(page.settings.cell_cutoff, "3\r")
    qtbot.keyClick(page.settings.cell_cutoff, Qt.Key.Key_Escape)
    assert page.session.thesaurus.settings.cell_cutoff == 3
    assert not page.settings.cell_cutoff.isVisible()


def test_a_rank_is_known_below_the_end_of_a_list(page):
    thesaurus = page.session.thesaurus
    short = {"extra_models": (), "hidden_models": (), "length": 1, "sense": None}
    ranks = look_up(thesaurus, None, "probleem", progress=Progress(), **short).ranks("bezwaar")
    columns = thesaurus.columns("probleem", k=50)
    assert ranks == {c.model: n.rank for c in columns for n in c.neighbours if n.word == "bezwaar"}
    assert ranks["obj"] > 1


def test_a_damaged_import_costs_only_its_own_column(window, page, settle, tmp_path):
    (vectors := tmp_path / "mine.vec").write_text("2 2\nprobleem 1 0\nwinst 1 1\n")
    page.session.thesaurus.import_vectors("mine", vectors)
    for stored in folders.data().rglob("*"):
        if stored.is_file() and "models" in stored.parts and stored.suffix != ".json":
            stored.write_bytes(b"damaged")
    page.session.model_requested.emit("mine")
    settle()
    assert len(page.columns.cards) == 9
    assert window.notice.isVisible()


def test_imported_vectors_are_a_column_whose_evidence_is_in_compare(window, page, press, tmp_path):
    (vectors := tmp_path / "mine.vec").write_text("2 2\nprobleem 1 0\nwinst 1 1\n")
    page.session.thesaurus.import_vectors("mine", vectors)
    page.session.model_requested.emit("mine")
    press("Home", "Right")
    assert page.subject.pick.entry.neighbour.score == pytest.approx(0.5**0.5)
    page.panels.made["evidence"].shared.contexts.buttons.all[0].click()
    assert (window.pages.wanted, page.session.other) == ("compare", "winst")
