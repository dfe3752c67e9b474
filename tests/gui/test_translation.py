import re
import shutil
import sys
from string import Formatter

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialogButtonBox, QMenu, QMessageBox

from explorer.gui import terms, translation
from explorer.gui.state import State
from tests.gui import catalogues
from tests.gui.catalogues import CATALOGUES, messages

REMEDY = "run: python -m tests.gui.catalogues"
each_catalogue = pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)


@pytest.fixture
def speak(qapp, monkeypatch):
    """Call it with the system's locale and the user's choice, as a launch would find them."""
    locale, installed = QLocale(), []

    def forget():
        """The window keeps its terms, since a launch has one language."""
        modules = [each for name, each in sys.modules.items() if name.startswith("explorer.gui")]
        for value in (value for module in modules for value in vars(module).values()):
            if hasattr(value, "cache_clear"):
                value.cache_clear()

    def install(system, choice=None):
        monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
        if choice:
            State().set("language", choice)
        installed.extend(translation.install())
        forget()

    yield install
    for translator in installed:
        QCoreApplication.removeTranslator(translator)
    QLocale.setDefault(locale)
    forget()


@each_catalogue
def test_every_phrase_of_window_and_core_is_translated(catalogue, tmp_path):
    fresh = tmp_path / catalogue.name
    shutil.copy(catalogue, fresh)
    catalogues.update(fresh)
    assert [each.source for each in messages(fresh) if not each.translation] == [], REMEDY


@each_catalogue
def test_the_compiled_catalogue_is_up_to_date(qapp, catalogue):
    compiled = QTranslator()
    assert compiled.load(str(catalogue.with_suffix(".qm")))
    stale = [m for m in messages(catalogue) if compiled.translate(*m[:2]) != m.translation]
    assert stale == [], REMEDY


def fixed_parts(text):
    """What a translation has to keep: placeholders, file patterns, keys and the menu's marks."""
    fields = sorted(name for _, name, _, _ in Formatter().parse(text) if name is not None)
    kept = re.findall(r"\*\.[\w.{}]+|;;|Ctrl\+(?:[A-Z]\w*|\W)|\([A-Z/]\)|…$|\n", text)
    return fields, sorted(kept), len(re.findall(r"&\w", text))


@each_catalogue
def test_placeholders_and_keys_are_kept(catalogue):
    changed = [
        m for m in messages(catalogue) if fixed_parts(m.source) != fixed_parts(m.translation)
    ]
    assert [each for each in changed if each.translation] == []


@pytest.mark.parametrize(
    ("system", "choice", "browse", "number"),
    [
        ("nl_BE", None, "Verkennen", "1.234,5"),
        ("en_GB", None, "Browse", "1,234.5"),
        ("de_DE", None, "Browse", "1.234,5"),
        ("C", None, "Browse", "1,234.5"),
        ("en_US", "nl", "Verkennen", "1.234,5"),
        ("nl_NL", "en", "Browse", "1,234.5"),
        ("nl_NL", "klingon", "Verkennen", "1.234,5"),
    ],
)
def test_the_language_is_the_chosen_one_or_the_systems(speak, system, choice, browse, number):
    speak(system, choice)
    assert terms.translate("Pages", "Browse") == browse
    assert terms.number(1234.5, 1) == number


def test_a_second_preference_counts():
    assert translation.first_known(["fy-NL", "nl-NL", "en-GB"]) == "nl"
    assert translation.first_known(["en-GB", "nl-NL"]) == "en"


def test_qt_and_the_core_speak_dutch_too(speak):
    speak("nl_NL")
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert box.buttons()[0].text() == "Annuleren"
    assert terms.model_title("cnj") == "Nevenschikking"
    assert terms.explain("dekking") == terms.explain("coverage") != ""


def test_the_menu_sets_the_language_of_the_next_launch(speak, launch, monkeypatch):
    told = []
    monkeypatch.setattr(QMessageBox, "information", lambda *message: told.append(message[-1]))
    menu = launch().findChild(translation.LanguageMenu)
    next(action for action in menu.actions() if action.text() == "Nederlands").trigger()
    assert "next time" in told[0]
    speak("en_US")
    assert launch().tabs.tabText(0) == "Verkennen"


def test_the_dutch_window_fits_a_small_screen_and_has_distinct_menu_keys(speak, launch, settle):
    speak("nl_NL")
    window = launch()
    for page in ("browse", "compare", "curate", "models", "evaluate", "corpora"):
        window.show_page(page)
        settle()
        assert window.minimumSizeHint().width() <= 1366
    for menu in (window.menuBar(), *window.findChildren(QMenu)):
        keys = [QKeySequence.mnemonic(action.text()).toString() for action in menu.actions()]
        keys = list(filter(None, keys))
        assert len(keys) == len(set(keys)), keys
    edit = QKeySequence.mnemonic(window.menus.edit.title()).toString()
    assert edit == terms.translate("Reference", "Alt+E")
