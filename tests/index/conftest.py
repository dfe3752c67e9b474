import pytest

from explorer.index import build_index
from tests.index.corpora import ANIMALS, write


@pytest.fixture(scope="session")
def animals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("animals")
    return build_index([write(folder / "animals.conllu", ANIMALS)], folder / "index")
