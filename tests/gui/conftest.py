"""A tiny corpus and wordnet, and a session and a window over them."""

import pytest

from explorer.gui import jobs, theme
from explorer.gui.session import Session


@pytest.fixture
def settle(qtbot):
    """Call it to wait until every background job has delivered its result."""

    def wait(timeout=60_000):
        qtbot.wait(1)
        qtbot.waitUntil(jobs.idle, timeout=timeout)

    return wait


@pytest.fixture
def open_session(qapp, settle):
    """Call it with an index folder and wordnet paths; without them it opens the starter."""
    theme.apply("light")
    sessions = []

    def open_one(index=None, wordnet=(), project=None):
        sessions.append(Session())
        sessions[-1].start(project, index, wordnet)
        settle()
        assert sessions[-1].ready
        return sessions[-1]

    yield open_one
    settle()
    for session in sessions:
        session.close()
