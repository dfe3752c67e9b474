import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from explorer.gui import theme
from explorer.gui.models.dialogs import NewModelDialog
from explorer.similarity.settings import PRESETS
from tests.evaluation.world import cell


@pytest.fixture
def page(open_page):
    return open_page("models")


def leaves(page):
    return set(page.plot.figure.models)


def test_the_subject_object_branch_leads_to_the_words_they_disagree_on(page, click):
    """Scenario 9."""
    branches = page.plot.figure.branches
    click(page.plot, branches[-1].overlap)
    assert "app" in page.words.title.text()
    [branch] = [b for b in branches if {*b.left, *b.right} == {"su", "obj"}]
    click(page.plot, branch.overlap)
    assert page.words.title.text() == "su – obj"
    assert page.words.summary.text().startswith(f"{cell(page.result, 'su', 'obj'):.1f}% (95%")
    page.words.tabs.setCurrentIndex(1)
    table = page.words.view.table
    assert (table.title, table.columns[2:]) == ("Disagree most", ["su", "obj"])
    click(page.words.view, (0, 0))
    assert (page.window().pages.wanted, page.session.query) == ("browse", table.rows[0][0])


def test_a_cell_is_chosen_by_mouse_or_keys(page, click, press):
    click(page.plot, cell(page.result, "all", "adj"))
    assert page.words.title.text() == "adj – all"
    press("Right")
    assert page.words.title.text() != "adj – all"
    press("Left")
    assert page.words.title.text() == "adj – all"


def test_the_dendrogram_is_exported_with_its_origin(page, choose_file, press, tmp_path):
    """Scenario 10."""
    for name in ("dendrogram.svg", "overlap.tex"):
        choose_file(tmp_path / name)
        press("Ctrl+E")
        text = (tmp_path / name).read_text("utf-8")
        assert all(part in text for part in ("advPP", "Invented", "best:", "Corpus"))


def test_ticks_and_settings_change_the_comparison_and_return(page, launch, settle):
    page.models.list.item(0).setCheckState(Qt.CheckState.Unchecked)
    page.session.set_settings(PRESETS["plas"])
    settle()
    assert leaves(page) == {"obj", "pc", "adj", "app", "cnj", "all"}
    page.window().close()
    again = launch(again=True).pages.current
    assert leaves(again) == leaves(page)
    for row in range(2, 7):
        again.models.list.item(row).setCheckState(Qt.CheckState.Unchecked)
    settle()
    assert "at least two" in again.state.title.text()


def test_a_cancelled_comparison_can_be_started_again(page, settle):
    page.refresh()
    page.runner.cancel()
    settle()
    assert page.state.empty and "stopped" in page.state.title.text()


def test_a_combination_is_saved_and_removed(page, settle, monkeypatch):
    page.models.combine.click()
    dialog = page.findChild(NewModelDialog)
    dialog.boxes["su"].setChecked(True)
    dialog.boxes["adj"].setChecked(True)
    dialog.name.setText("ALL")
    dialog.save()
    settle()
    assert dialog.isVisible() and "already" in dialog.bar.error.text()
    dialog.name.setText("<b>mine</b>")
    dialog.save()
    settle()
    assert "<b>mine</b>" in leaves(page)

    assert not page.models.remove.isEnabled()
    page.models.list.setCurrentRow(page.models.list.count() - 1)
    monkeypatch.setattr("explorer.gui.models.list.confirm", lambda *_: True)
    page.models.remove.click()
    settle()
    assert "<b>mine</b>" not in leaves(page)


def test_vectors_go_out_and_come_back_as_a_model(page, choose_file, settle, tmp_path):
    choose_file(tmp_path / "subjects.vec")
    page.models.give_out.click()
    settle()
    page.models.take_in.click()
    page.findChild(NewModelDialog).save()
    settle()
    assert cell(page.result, "subjects", "su") > cell(page.result, "subjects", "adj")


def test_the_figure_follows_the_theme(page, qtbot):
    def background():
        return page.plot.grab().toImage().pixelColor(3, 3).name()

    try:
        theme.apply("dark")
        qtbot.waitUntil(lambda: background() == theme.DARK.base)
    finally:
        theme.apply("light")


def test_the_matrix_is_copied(page):
    page.plot.actions()[0].trigger()
    lines = QApplication.clipboard().text().splitlines()
    assert [line.split("\t")[0] for line in lines] == ["model", *page.plot.figure.models]
