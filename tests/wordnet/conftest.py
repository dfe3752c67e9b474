import tempfile
from pathlib import Path

import pytest

from explorer.wordnet import open_wordnet
from tests.wordnet import samples


@pytest.fixture(scope="session")
def opened(tmp_path_factory):
    """Opens a wordnet whose files have the given contents."""
    root = tmp_path_factory.mktemp("wordnets")

    def open_texts(*texts, **options):
        folder = Path(tempfile.mkdtemp(dir=root), "één net")
        return open_wordnet(samples.write(folder, texts), **options)

    return open_texts


@pytest.fixture(scope="session")
def small(opened):
    return opened(*samples.FORMATS["omw tab"])


@pytest.fixture
def wn(tmp_path):
    """The `wn` library, with an empty database."""
    import wn

    before = wn.config.data_directory
    (tmp_path / "wn").mkdir()
    wn.config.data_directory = tmp_path / "wn"
    yield wn
    wn.config.data_directory = before
