import pytest
from lxml import html
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QImage, QTextDocument
from PySide6.QtWidgets import QWidget

from explorer import folders
from explorer.gui import manual, theme
from explorer.gui.help import CHAPTERS, ManualWindow

FILLER = "Filler.\n\n" * 80
TOUR = """# A tour

See [weights](method.md#weights-fr--mi), [the site](https://example.org/) and a <tag>.

![The window](wide.png)

| Key | Does |
|---|---|
| F1 | opens the patiënt |
"""
METHOD = f"""# Method

Weights are described below.

{FILLER}
## Weights: `fr` & MI

{FILLER}
A patient reader finds `--cell-cutoff` here.

## Notes

## Notes

{FILLER}"""


@pytest.fixture
def reader(qtbot, tmp_path):
    theme.apply("light")
    (tmp_path / "tour.md").write_text(TOUR, "utf-8")
    (tmp_path / "method.md").write_text(METHOD, "utf-8")
    picture = QImage(2000, 200, QImage.Format.Format_RGB32)
    picture.fill(QColor("red"))
    picture.save(str(tmp_path / "wide.png"))
    parent = QWidget()
    qtbot.addWidget(parent)
    window = ManualWindow(parent, tmp_path)
    window.show()
    window.view.follow(QUrl("tour.md"))
    yield window
    theme.apply("light")


def spot(view, text):
    cursor = view.document().find(text, 0, QTextDocument.FindFlag.FindCaseSensitively)
    assert not cursor.isNull()
    return view.cursorRect(cursor).center() - QPoint(6, 0)


def in_view(view, text):
    return view.viewport().rect().contains(spot(view, text))


def click(qtbot, view, text):
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot(view, text))


def test_a_link_leads_to_its_section_and_back(qtbot, reader):
    click(qtbot, reader.view, "weights")
    assert in_view(reader.view, "fr & MI")
    assert reader.contents.currentItem().text(0) == "Weights: fr & MI"
    reader.view.backward()
    assert in_view(reader.view, "and a <tag>.")
    assert reader.contents.currentItem().text(0) == "A tour"


def test_a_web_link_goes_to_the_browser(qtbot, reader, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    click(qtbot, reader.view, "the site")
    assert opened == [QUrl("https://example.org/")]
    assert in_view(reader.view, "A tour")


def test_tables_are_tables(reader):
    assert reader.view.document().find("F1").currentTable().columns() == 2


@pytest.mark.parametrize("width", [620, 1300])
def test_a_picture_is_as_wide_as_the_text(qtbot, reader, width):
    reader.resize(width, 600)
    qtbot.wait(1)
    shown = reader.view.viewport().grab().toImage()
    rows = range(0, shown.height(), 10)
    red = max(sum(shown.pixel(x, y) == 0xFFFF0000 for x in range(shown.width())) for y in rows)
    assert shown.width() - 60 < red < shown.width() - 30
    assert reader.view.horizontalScrollBar().maximum() == 0


def test_search_forgives_case_and_accents_and_walks_the_results(qtbot, reader):
    qtbot.keyClicks(reader.field, "PATIENT")
    assert "opens the patiënt" in reader.results.toPlainText()
    qtbot.keyClick(reader.field, Qt.Key.Key_Return)
    assert [mark.cursor.selectedText() for mark in reader.view.extraSelections()] == ["patiënt"]
    qtbot.keyClick(reader.field, Qt.Key.Key_Return)
    assert in_view(reader.view, "A patient reader")


@pytest.mark.parametrize(
    ("words", "titles"),
    [
        ("weights", ["Weights: fr & MI", "A tour", "Method"]),
        ("--cell-cutoff reader", ["Weights: fr & MI"]),
        ("<tag>", ["A tour"]),
        ("patient (", []),
        ("", []),
    ],
)
def test_search_wants_every_word_and_puts_titles_first(reader, tmp_path, words, titles):
    found = manual.search(manual.read_manual(tmp_path), words.split())
    assert [section.title for section in found] == titles


def test_headings_of_one_name_are_told_apart(reader, tmp_path):
    sections = manual.read_chapter(tmp_path / "method.md").sections
    assert [each.address for each in sections[-2:]] == ["method.md#notes", "method.md#notes-1"]


def test_an_open_manual_follows_the_theme(qtbot, reader):
    theme.apply("dark")
    qtbot.wait(5)
    link = reader.view.document().find("weights").charFormat()
    assert link.foreground().color() == QColor(theme.DARK.link)


def test_f1_opens_the_chapter_on_the_page(window, press, settle):
    window.show_page("corpora")
    settle()
    press("F1")
    assert window.findChild(ManualWindow).view.toPlainText().startswith("Corpora")


def test_every_link_and_picture_of_the_manual_leads_somewhere():
    folder = folders.shipped("docs")
    chapters = manual.read_manual(folder)
    known = {section.address for chapter in chapters for section in chapter.sections}
    known |= {file.relative_to(folder).as_posix() for file in folder.rglob("*")}
    links = {("F1", file) for file in CHAPTERS.values()} | {
        (chapter.file, chapter.file + link if link.startswith("#") else link)
        for chapter in chapters
        for _, _, link, _ in html.fromstring(chapter.html).iterlinks()
        if QUrl(link).isRelative()
    }
    assert sorted((page, link) for page, link in links if link not in known) == []
