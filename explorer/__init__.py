"""Thesaurus Explorer's Python API. docs/api.md shows it at work.

Names are imported when first used, so that a command loads only what it needs.
"""

lazy from explorer.corpus.options import Columns, ReadOptions
lazy from explorer.curation.decisions import Decision, Proposal, Refused
lazy from explorer.curation.project import Project
lazy from explorer.curation.suggestions import likely_synonyms, missing_nouns, suggest_places
lazy from explorer.errors import (
    Cancelled,
    ExplorerError,
    InputError,
    StorageError,
    UnknownWord,
    Unsupported,
)
lazy from explorer.evaluation import evaluate
lazy from explorer.export import write_tables
lazy from explorer.index import Index
lazy from explorer.progress import Progress
lazy from explorer.similarity.settings import PRESETS, Settings
lazy from explorer.tables import Table
lazy from explorer.thesaurus import Thesaurus, add_sources, build, remove_sources
lazy from explorer.version import VERSION
lazy from explorer.wordnet import (
    Additions,
    NewLink,
    NewSense,
    NewSynset,
    Wordnet,
    export_additions,
    open_wordnet,
    read_additions,
    save_wordnet,
)

__all__ = [
    "PRESETS",
    "VERSION",
    "Additions",
    "Cancelled",
    "Columns",
    "Decision",
    "ExplorerError",
    "Index",
    "InputError",
    "NewLink",
    "NewSense",
    "NewSynset",
    "Progress",
    "Project",
    "Proposal",
    "ReadOptions",
    "Refused",
    "Settings",
    "StorageError",
    "Table",
    "Thesaurus",
    "UnknownWord",
    "Unsupported",
    "Wordnet",
    "add_sources",
    "build",
    "evaluate",
    "export_additions",
    "likely_synonyms",
    "missing_nouns",
    "open_wordnet",
    "read_additions",
    "remove_sources",
    "save_wordnet",
    "suggest_places",
    "write_tables",
]
