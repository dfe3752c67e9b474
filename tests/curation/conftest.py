import pytest

from explorer.curation.project import Project
from tests.curation import pets


@pytest.fixture(scope="session")
def wordnet_file(tmp_path_factory):
    return pets.write_wordnet(tmp_path_factory.mktemp("wordnet") / "Pets.xml")


@pytest.fixture(scope="session")
def net(wordnet_file):
    return pets.open_wordnet(wordnet_file)


@pytest.fixture
def project(tmp_path):
    with Project.open(tmp_path / "één #1 100%.thesaurus", author="editor-a") as project:
        yield project


@pytest.fixture
def colleague(tmp_path):
    with Project.open(tmp_path / "other.thesaurus", author="editor-b") as project:
        yield project


@pytest.fixture
def filled(project, net):
    pets.decide_a_little_of_everything(project, net)
    project.close()  # No backup is under way when the test starts.
    return project
