import pytest


@pytest.fixture
def page(window, search, press):
    search("bedenking")
    press("Ctrl+2")
    return window.pages.current


def contexts(page):
    return [{row[0] for row in side.view.table.rows} for side in page.sides]


def type_second(page, text, press):
    page.second.setFocus()
    page.second.setText(text)
    press("Return")


def test_it_opens_on_the_word_selected_in_browse(window, page):
    assert page.second.text() == window.pages.made["browse"].subject.pick.word


def test_a_relation_narrows_all_three_tables(page, press):
    type_second(page, "Bezwaren", press)
    page.relation.setFocus()
    press("Down", "Down")
    assert contexts(page) == [{"noteren"}, {"uiten", "onderzoeken"}, {"indienen"}]
    # Each word has uiten 6 times among 18 objects, and uiten has 12 in all.
    assert page.shared.view.table.rows[0] == pytest.approx(
        ("uiten", "Object", 6, 12.678, 6, 12.678), abs=1e-3
    )


def test_any_two_words_show_the_synsets_that_relate_them(page, search, press):
    search("sofa")
    type_second(page, "stoel", press)
    assert "co-hyponym" in page.kinship.verdict.text()
    assert [node.synset.id for node in page.kinship.drawing.items] == ["seat", "bench", "chair"]


def test_an_unknown_second_word_gets_a_suggestion(page, press):
    type_second(page, "bezwaaar", press)
    assert "bezwaar" in page.body.text.text().replace("bezwaaar", "")
    assert page.second.hasFocus()
