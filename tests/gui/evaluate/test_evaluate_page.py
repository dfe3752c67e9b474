import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QMenu

from explorer.curation.decisions import Proposal
from explorer.evaluation import EXPERIMENTS
from explorer.gui.models.dialogs import NewModelDialog
from tests.evaluation import world
from tests.evaluation.world import cell


@pytest.fixture
def page(open_page):
    return open_page("evaluate")


@pytest.fixture
def choose(page, settle):
    def choose_experiment(name):
        page.tree.select(name)
        settle()
        return page.result

    return choose_experiment


def test_it_opens_on_wu_palmer_with_empty_bands_shown_as_empty(page):
    model = page.view.table.model()
    assert model.headerData(3, Qt.Orientation.Horizontal) == "MF (empty) · k=1"
    assert model.index(0, 3).data() == "–"
    assert model.index(0, 1).data() == f"{cell(page.result, 'su', 'HF · k=1'):.3f}"


def test_a_bar_and_a_cell_list_their_pairs_and_a_word_opens_in_browse(page, click):
    assert not page.words.isVisible()
    click(page.view.plot, cell(page.result, "adj", "HF · k=1"))
    assert page.words.title.text() == "adj · Wu & Palmer · HF · k=1"
    assert page.view.table.current_row() == world.RELATIONS.index("adj")
    click(page.view.table, (1, 2))
    assert page.words.title.text() == "obj · Wu & Palmer · HF · k=5"
    assert page.view.plot.figure.part == "k=5"
    neighbour = page.words.view.table.rows[3][1]
    click(page.words.view, (3, 1))
    assert (page.window().pages.wanted, page.session.query) == ("browse", neighbour)


def test_two_scores_get_a_paired_test(page, choose, click):
    choose("all-nouns")
    click(page.view.table, (0, 2))
    click(page.view.table, (6, 2), Qt.KeyboardModifier.ControlModifier)
    assert "p = 0.001" in page.words.summary.text()
    assert page.words.title.text() == "su − app · related first · HF · k=1"


def test_todays_additions_do_not_inflate_the_scores(page, choose, settle):
    """Scenario 9."""
    before, session = cell(choose("all-nouns"), "all", "HF · synonym first"), page.session
    missing = [noun for noun in world.NOUNS if noun.endswith("u")]
    accepted = [Proposal("synonym", noun, noun[:5]).accept() for noun in missing]
    session.project.decide(accepted, session.thesaurus.wordnet)
    session.project_edited()
    settle()
    assert missing[0] in session.thesaurus.wordnet
    page.refresh()
    settle()
    assert cell(page.result, "all", "HF · synonym first") == before
    page.options.additions.click()
    settle()
    assert page.result.table.rows[-1][1] > before


def test_tables_go_to_excel_and_latex_with_their_origin(page, choose_file, press, tmp_path):
    """Scenario 10."""
    for name in ("scores.xlsx", "scores.tex"):
        choose_file(tmp_path / name)
        press("Ctrl+E")
    book = openpyxl.load_workbook(tmp_path / "scores.xlsx")
    assert book.worksheets[0]["B2"].value == pytest.approx(page.result.table.rows[0][1], abs=1e-4)
    assert set(page.session.thesaurus.about.values()) <= {c.value for c in book["About"][2]}
    text = (tmp_path / "scores.tex").read_text("utf-8")
    assert all(part in text for part in (r"\toprule", "Invented", "Corpus", "best:"))


def test_an_export_that_fails_says_why(page, choose_file, press, qtbot, tmp_path):
    (tmp_path / "file").touch()
    choose_file(tmp_path / "file" / "scores.csv")
    with qtbot.waitSignal(page.session.complained) as complaint:
        press("Ctrl+E")
    assert "Cannot write" in complaint.args[0]


def test_one_click_runs_everything_and_each_result_can_be_shown(page, choose, settle):
    page.run_all.click()
    page.tree.select("heylen-figure-7.3")
    settle()
    assert page.evaluation.results.keys() == EXPERIMENTS.keys()
    for name in EXPERIMENTS:
        result = choose(name)
        assert (result.name, page.state.empty) == (name, bool(result.missing))
        assert not page.grab().isNull()


def test_cancelling_stops_the_run(page, settle):
    page.tree.select("plas-table-3.5")
    page.run_all.click()
    page.runner.cancel()
    settle()
    assert len(page.evaluation.results) < 3 and page.run_all.isEnabled()


def test_a_missing_second_corpus_is_asked_for(page, choose, choose_file, settle, miniature):
    assert choose("plas-table-3.9").missing and "second" in page.state.text.text()
    choose_file(miniature / "wordnet.xml")
    page.options.ask_for_corpus()
    settle()
    assert page.state.empty and "wordnet.xml" in page.state.text.text()
    choose_file(miniature / "index")
    page.options.ask_for_corpus()
    settle()
    assert len(page.view.table.table.rows) == 2


def test_own_words_and_k_return_at_the_next_launch(page, choose, launch, settle, tmp_path):
    (tmp_path / "words.txt").write_text("\ufeffBalaka\r\n\r\ndorelo\r\n", "utf-8")
    choose("coverage")
    page.options.use_words(tmp_path / "words.txt")
    page.options.k.setValue(20)
    settle()
    assert cell(page.result, "all", "own · traceability · k=20").n == 40
    page.window().close()
    assert launch(again=True).pages.current.result.table == page.result.table


def test_a_combination_becomes_a_column_in_browse(page, choose, click, settle, qtbot):
    combination = choose("combinations").table.rows[2][1]
    click(page.view.table, (2, 1))
    page.save_model.click()
    with qtbot.waitSignal(page.session.model_requested) as request:
        page.findChild(NewModelDialog).save()
    settle()
    thesaurus = page.session.thesaurus
    assert thesaurus.model_key(request.args[0]) == thesaurus.model_key(combination)
    assert page.window().pages.wanted == "browse"


def test_the_keyboard_reaches_scores_tests_and_words(page, press):
    press("Down", "Up", "Tab", "Tab", "Right")
    assert page.words.title.text() == "su · Wu & Palmer · HF · k=1"
    press("Tab", "Ctrl+Down")
    assert page.words.title.text() == "su − obj · Wu & Palmer · HF · k=1"


def test_everything_goes_into_a_new_folder(page, choose_file, settle, tmp_path, monkeypatch):
    monkeypatch.setattr("explorer.gui.evaluate.page.EXPERIMENTS", ["overlap", "plas-table-3.9"])
    (tmp_path / "evaluation 1").mkdir()
    report, folder = page.findChild(
        QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly
    ).actions()[-2:]
    choose_file(tmp_path)
    folder.trigger()
    choose_file(tmp_path / "report.html")
    report.trigger()
    settle()
    assert not any((tmp_path / "evaluation 1").iterdir())
    assert (tmp_path / "evaluation 2" / "overlap.csv").exists()
    assert "second corpus" in (tmp_path / "report.html").read_text("utf-8")


def test_a_word_list_in_another_encoding_is_asked_about(page, settle, tmp_path):
    (tmp_path / "words.csv").write_text("balaka\ndörelo\n", "cp1252")
    page.options.use_words(tmp_path / "words.csv")
    settle()
    page.findChild(QInputDialog).accept()
    settle()
    assert page.options.options.words == ["balaka", "dörelo"]
