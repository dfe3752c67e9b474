import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QWidget,
)

from explorer import folders
from explorer.gui import faults, libraries, pages, reference, terms, theme
from explorer.gui.widgets.table import copy_rows
from explorer.similarity.settings import MEASURE_TITLES, PRESETS, WEIGHT_TITLES

CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
)


def is_nameless(widget):
    part_of_another = isinstance(widget, QHeaderView) or isinstance(widget.parent(), CONTROLS)
    name = widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text())
    return isinstance(widget, CONTROLS) and widget.isVisible() and not part_of_another and not name


@pytest.mark.parametrize(("key", "name"), list(enumerate(pages.titles(), 1)))
def test_every_page_has_a_key_named_controls_and_fits_a_scaled_screen(window, press, key, name):
    press(f"Ctrl+{key}")
    assert window.pages.made[name].isVisible()
    assert [widget for widget in window.findChildren(QWidget) if is_nameless(widget)] == []
    assert window.minimumSizeHint().width() <= 960
    assert window.minimumSizeHint().height() <= 510


def test_the_first_window_loads_no_heavy_library(miniature):
    script = f"""
import sys
from pathlib import Path
from explorer.gui import jobs, launch
application = launch.make_application()
window = launch.open_window(None, Path({str(miniature / "index")!r}))
while not jobs.idle():
    application.processEvents()
assert window.pages.current.subject.pick
heavy = "numba matplotlib networkx spacy lxml pyqtgraph scipy.stats".split()
print(*set(heavy) & set(sys.modules))
window.close()
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


def test_an_index_that_has_gone_is_reported_and_the_starter_shown(launch, miniature, tmp_path):
    shutil.copytree(miniature / "index", tmp_path / "moved")
    launch(tmp_path / "moved").close()
    (tmp_path / "moved").rename(tmp_path / "elsewhere")
    window = launch(again=True)
    assert "no such index" in window.notice.label.text()
    assert window.session.on_starter


def test_a_garbled_state_file_loses_only_the_state(launch):
    keys = ("page", "settings", "wordnet", "geometry", "query", "theme")
    text = "[General]\n" + "".join(f'{key}="[[3"\n' for key in keys)
    (folders.config() / "window.ini").write_text(text + '[browse]\npanes="[1, null]"\nlength=7\n')
    assert launch().pages.current.subject.pick.word


def test_a_recent_project_opens_from_the_menu(window, press, choose_file, settle, tmp_path):
    first = window.session.project.path
    choose_file(tmp_path / "R&D.thesaurus")
    press("Ctrl+N")
    assert window.windowTitle().startswith("R&D")
    press("Alt+F", "R", "2")
    assert window.session.project.path == first


def test_an_unexpected_error_is_logged_and_shown_once(window):
    for _ in range(2):
        faults.report(KeyError, KeyError("<b>oops"), None)
    (box,) = window.findChildren(QMessageBox)
    assert str(faults.log_file()) in box.text()
    assert faults.log_file().read_text("utf-8").count("KeyError: '<b>oops'") == 2
    box.close()


def test_the_dark_theme_is_remembered(launch, press):
    window = launch()
    press("Alt+V", "D")
    window.close()
    theme.apply("light")
    launch(again=True)
    assert theme.colours() is theme.DARK


def test_every_setting_and_model_is_explained(qapp):
    keys = [*PRESETS, *WEIGHT_TITLES, *MEASURE_TITLES, *PRESETS["best"].relations, "traceability"]
    assert [key for key in keys if not terms.explain(key)] == []


def test_the_terms_can_be_filtered(window, press):
    press("F2")
    sheet = window.findChild(reference.Sheet)
    sheet.filter.setText("advpp")
    assert "modifies a verb" in sheet.text.toPlainText()
    assert "logDice" not in sheet.text.toPlainText()


def test_the_edit_menu_lists_what_can_be_done_at_the_focus(window, press):
    press("Alt+E")
    assert {"Compare", "Copy", "Write a note"} <= {a.text() for a in window.menus.edit.actions()}
    press("Esc", "Esc", "Ctrl+K")
    assert window.pages.wanted == "compare"
    press("Ctrl+6", "Ctrl+K")
    assert window.pages.wanted == "corpora"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these libraries")
def test_a_missing_library_names_its_package(monkeypatch):
    def load(library):
        if "qxcb" in library or "cursor" in library:
            raise OSError("libxcb-cursor.so.0: cannot open shared object file")

    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(libraries.ctypes, "CDLL", load)
    assert "sudo apt install libxcb-cursor0\n" in libraries.obstacle()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_without_a_display_the_command_explains_and_fails():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, "-m", "explorer"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert "no display" in done.stderr or "apt install" in done.stderr


def test_copied_text_that_looks_like_a_formula_stays_text(qapp):
    copy_rows([("=1+1", 2), (" =1+1", None)])
    assert qapp.clipboard().text() == "'=1+1\t2\n' =1+1\t\n"
