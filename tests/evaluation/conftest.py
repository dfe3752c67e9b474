import pytest

from tests.evaluation import world


@pytest.fixture(scope="session")
def thesaurus(tmp_path_factory):
    return world.open_world(tmp_path_factory.mktemp("world"))


@pytest.fixture(scope="session")
def parsed(tmp_path_factory):
    return world.open_parsed_world(tmp_path_factory.mktemp("parsed"))
