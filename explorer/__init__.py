"""Thesaurus Explorer's Python API. docs/api.md shows it at work.

Names are imported when first used, so that a command loads only what it needs.
"""

from importlib import import_module
from typing import Any

_EXPORTS = {
    "corpus.options": ("Columns", "ReadOptions"),
    "curation.decisions": ("Decision", "Proposal", "Refused"),
    "curation.project": ("Project",),
    "curation.suggestions": ("likely_synonyms", "missing_nouns", "suggest_places"),
    "errors": (
        "Cancelled",
        "ExplorerError",
        "InputError",
        "StorageError",
        "UnknownWord",
        "Unsupported",
    ),
    "evaluation": ("evaluate",),
    "export": ("write_tables",),
    "index": ("Index",),
    "progress": ("Progress",),
    "similarity.settings": ("PRESETS", "Settings"),
    "tables": ("Table",),
    "thesaurus": ("Thesaurus", "add_sources", "build", "remove_sources"),
    "version": ("VERSION",),
    "wordnet": (
        "Additions",
        "NewLink",
        "NewSense",
        "NewSynset",
        "Wordnet",
        "export_additions",
        "open_wordnet",
        "read_additions",
        "save_wordnet",
    ),
}
_MODULES = {name: module for module, names in _EXPORTS.items() for name in names}
__all__ = sorted(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'explorer' has no attribute '{name}'")
    return getattr(import_module(f"explorer.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
