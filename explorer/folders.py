"""Where the product keeps things. THESAURUS_EXPLORER_HOME moves every user folder."""

import os
from pathlib import Path

import appdirs

_APPLICATION = "thesaurus-explorer"
# A folder with this file in it is an index, and so no part of a corpus.
INDEX_MARKER = "thesaurus-index.txt"


def _user_folder(kind: str, usual: str) -> Path:
    home = os.environ.get("THESAURUS_EXPLORER_HOME")
    folder = Path(home, kind) if home else Path(usual)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def data() -> Path:
    """What the user made: projects, indexes, saved models."""
    return _user_folder("data", appdirs.user_data_dir(_APPLICATION, False))


def config() -> Path:
    return _user_folder("config", appdirs.user_config_dir(_APPLICATION, False))


def cache() -> Path:
    """What can be computed again."""
    return _user_folder("cache", appdirs.user_cache_dir(_APPLICATION, False))


def logs() -> Path:
    return _user_folder("logs", appdirs.user_log_dir(_APPLICATION, False))


def shipped(name: str) -> Path:
    """`resources` or `docs`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def starter_index() -> Path:
    return shipped("resources") / "starter" / "index"


def starter_wordnet() -> Path:
    return shipped("resources") / "starter" / "wordnet"
