import os
from pathlib import Path

import pytest
from hypothesis import settings

from explorer.gui.libraries import obstacle

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

# Where Qt's system libraries are missing, the rest can still be tested. CI must test everything.
NO_WINDOW = None if os.environ.get("CI") else obstacle()
collect_ignore = ["gui"] if NO_WINDOW else []


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    if NO_WINDOW:
        config.pluginmanager.set_blocked("pytest-qt")


def pytest_terminal_summary(terminalreporter):
    if NO_WINDOW:
        terminalreporter.write_line(f"The window was NOT tested. {NO_WINDOW}", yellow=True)


@pytest.fixture(scope="session", autouse=True)
def session_home(tmp_path_factory):
    """Keeps fixtures of a wider scope than `home` out of the user's own folders."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("THESAURUS_EXPLORER_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("THESAURUS_EXPLORER_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real corpora and wordnets in ../shared/data are absent")
    return folder


@pytest.fixture(scope="session")
def starter():
    from explorer.thesaurus import Thesaurus

    return Thesaurus.open()
