"""What Browse shows for one word, gathered off the GUI thread."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from explorer.errors import Cancelled, ExplorerError
from explorer.progress import Progress
from explorer.similarity.settings import COMBINED
from explorer.tables import Table

if TYPE_CHECKING:
    from explorer.curation.project import Project
    from explorer.thesaurus import Column, Neighbour, Thesaurus
    from explorer.wordnet import Synset

REJECTED, THIN = "rejected", "thin"
_SUGGESTIONS = 5
_DEEPEST_RANK = 999
_HEADINGS = ("word", "model", "rank", "neighbour", "score", "frequency", "relation")


@dataclass(frozen=True)
class Entry:
    """A neighbour. `kind` is its chip in the legend: a wordnet relation, or REJECTED."""

    neighbour: Neighbour
    kind: str


@dataclass(frozen=True)
class Listing:
    column: Column
    entries: Sequence[Entry]

    def shown(self, hidden: Collection[str], by_synonymy: bool) -> list[Entry]:
        entries = [entry for entry in self.entries if entry.kind not in hidden]
        if THIN in hidden:
            entries = [entry for entry in entries if not entry.neighbour.thin]
        if by_synonymy and self.has_estimates:
            entries.sort(key=lambda entry: -_synonymy(entry.neighbour))
        return entries

    @property
    def has_estimates(self) -> bool:
        return any(entry.neighbour.estimate for entry in self.entries)


def _synonymy(neighbour: Neighbour) -> float:
    """What the wordnet states outranks any estimate, for better or worse."""
    if neighbour.estimate:
        return neighbour.estimate["synonym"]
    return float(neighbour.relation == "synonym")


@dataclass(frozen=True)
class Lookup:
    """`frequency` is None if the index lacks the word; `suggestions` then has words like it."""

    thesaurus: Thesaurus
    word: str
    frequency: int | None
    senses: Sequence[Synset]
    sense: str | None = None
    listings: dict[str, Listing] = field(default_factory=dict)
    suggestions: Sequence[str] = ()
    is_name: bool = False

    @property
    def has_neighbours(self) -> bool:
        return any(listing.entries for listing in self.listings.values())

    def ranks(self, other: str) -> dict[str, int]:
        """The rank of `other` in each column, also far below the end of the list. Not instant."""
        word, wanted = self.thesaurus.index.vocabulary.ids([self.word, other]).tolist()
        lists = {
            m: self.thesaurus.model(m).nearest(word, _DEEPEST_RANK).ids.tolist()
            for m in self.listings
        }
        return {model: ids.index(wanted) + 1 for model, ids in lists.items() if wanted in ids}

    def kinds(self) -> Counter[str]:
        """How many different words there are of each kind."""
        entries = (entry for listing in self.listings.values() for entry in listing.entries)
        return Counter({entry.neighbour.word: entry.kind for entry in entries}.values())

    def table(self, hidden: Collection[str], by_synonymy: bool) -> Table:
        rows = [
            (self.word, model, n.rank, n.word, n.score, n.frequency, n.relation)
            for model, listing in self.listings.items()
            for n in (entry.neighbour for entry in listing.shown(hidden, by_synonymy))
        ]
        note = f"Relations hold for the sense {self.sense}." if self.sense else ""
        title = f"Neighbours of {self.word}"
        return Table(
            _HEADINGS, rows, title=title, note=note, about=self.thesaurus.about, name="neighbours"
        )


def look_up(
    thesaurus: Thesaurus,
    project: Project | None,
    word: str,
    *,
    extra_models: Collection[str],
    hidden_models: Collection[str],
    length: int,
    sense: str | None,
    progress: Progress,
) -> Lookup:
    vocabulary, wordnet = thesaurus.index.vocabulary, thesaurus.wordnet
    sense_ids = wordnet.senses(word)
    senses = [wordnet.synset(id) for id in sense_ids]
    id = vocabulary.id(word)
    if id is None:
        return Lookup(
            thesaurus, word, None, senses, suggestions=vocabulary.similar(word, _SUGGESTIONS)
        )
    sense = sense if sense in sense_ids else None
    extra = [model for model in thesaurus.extra_model_names if model in extra_models]
    usual = [model for model in thesaurus.model_names if model not in (COMBINED, *hidden_models)]
    rejected = project.rejected(word) if project else set()

    def entry(neighbour: Neighbour) -> Entry:
        if neighbour.word in rejected:
            return Entry(neighbour, REJECTED)
        # When it is the query that the wordnet lacks, the neighbours are not the candidates.
        known = neighbour.relation == "unknown" and neighbour.word in wordnet
        return Entry(neighbour, "none" if known else neighbour.relation)

    fetch = partial(thesaurus.columns, word, k=length, sense=sense, progress=progress)
    combined, *single = fetch([COMBINED, *usual])
    columns = [combined]
    for model in extra:
        try:
            columns += fetch([model])
        except Cancelled:
            raise
        except ExplorerError as error:  # A damaged import should not cost the other columns.
            progress.warn(str(error))
    listings = {
        column.model: Listing(column, [entry(each) for each in column.neighbours])
        for column in (*columns, *single)
    }
    frequency, is_name = int(vocabulary.frequencies[id]), bool(vocabulary.is_name[id])
    return Lookup(thesaurus, word, frequency, senses, sense, listings, is_name=is_name)
