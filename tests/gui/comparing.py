"""Driving the Models and Evaluate pages on the invented language of `tests.evaluation.world`."""

import pytest
from PySide6.QtCore import Qt

from explorer.gui.opening import WordnetSource
from tests.evaluation import world

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


@pytest.fixture(scope="session")
def invented(tmp_path_factory):
    folder = tmp_path_factory.mktemp("invented")
    world.open_world(folder)
    return folder


@pytest.fixture
def open_page(launch, invented, settle):
    """Call it with a page's name. The page's `window()` is the main window."""

    def open_one(name):
        window = launch(invented / "index")
        window.session.open_index(invented / "index")  # So that the next launch has it too.
        settle()
        window.session.open_wordnet(WordnetSource((str(invented / "wordnet.xml"),)))
        settle()
        window.show_page(name)
        settle()
        return window.pages.current

    return open_one


@pytest.fixture
def click(qtbot, settle):
    """Call it with a figure and a score, or with a table and a row and column."""

    def click_on(view, place, keys=NO_KEYS):
        qtbot.wait(100)  # A figure is redrawn shortly after its size has changed.
        if isinstance(place, tuple):
            index = view.model().index(*place)
            view.scrollTo(index)
            point = view.visualRect(index).center()
        else:
            point = view.position(next(t for t in view.targets if t.estimate is place))
        qtbot.mouseClick(view.viewport(), LEFT, keys, point)
        settle()

    return click_on
