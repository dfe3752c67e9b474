"""From triples to shards to one index on disk: build, resume, open."""

from explorer.index.build import add_sources, build_index, remove_sources
from explorer.index.examples import Example
from explorer.index.index import Context, Index, SourceFrequency
from explorer.index.manifest import IndexedSource, Totals
from explorer.index.vocabulary import Merge, Vocabulary

__all__ = [
    "Context",
    "Example",
    "Index",
    "IndexedSource",
    "Merge",
    "SourceFrequency",
    "Totals",
    "Vocabulary",
    "add_sources",
    "build_index",
    "remove_sources",
]
