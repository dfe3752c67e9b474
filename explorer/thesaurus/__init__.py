"""An index, a wordnet and settings together: what the window and the commands ask questions of."""

from explorer.thesaurus.building import add_sources, build, remove_sources
from explorer.thesaurus.columns import Column, Neighbour
from explorer.thesaurus.evidence import Explanation, SharedContext
from explorer.thesaurus.senses import SenseGroups
from explorer.thesaurus.sketch import Collocate, Comparison, Contrast
from explorer.thesaurus.thesaurus import Thesaurus

__all__ = [
    "Collocate",
    "Column",
    "Comparison",
    "Contrast",
    "Explanation",
    "Neighbour",
    "SenseGroups",
    "SharedContext",
    "Thesaurus",
    "add_sources",
    "build",
    "remove_sources",
]
