"""All that the page shows about one item of a queue, gathered off the GUI thread."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from explorer.curation import queues
from explorer.curation.decisions import LINKS, PLACES, REJECT, SYNONYM, Decision, Proposal
from explorer.curation.queues import Item, Place
from explorer.gui.curate.synsets import Sense

if TYPE_CHECKING:
    from explorer.curation.project import Project
    from explorer.thesaurus import Thesaurus
    from explorer.wordnet import Wordnet

_NEIGHBOURS_SHOWN = 8


class Row(NamedTuple):
    """A place in the list. `decision` stands on it; `known` if the wordnet itself has it so."""

    place: Place
    sense: Sense
    decision: Decision | None = None
    known: bool = False

    @property
    def proposal(self) -> Proposal:
        return self.place.proposal


@dataclass(frozen=True)
class Case:
    """`whole` is the decision on the word or pair itself; `rejected` counts hidden places."""

    item: Item
    thesaurus: Thesaurus
    rows: list[Row]
    whole: Decision | None
    rejected: int
    neighbours: list[str]
    thin: bool
    parts: tuple[str, str] | None

    @property
    def wordnet(self) -> Wordnet:
        return self.thesaurus.wordnet

    @property
    def newcomer(self) -> str:
        """The word that a place found by search is for."""
        word, other = self.item[:2]
        return other if other and (word in self.wordnet or other not in self.wordnet) else word


def gather(thesaurus: Thesaurus, project: Project, item: Item) -> Case:
    wordnet = project.extend(thesaurus.wordnet)
    thesaurus = thesaurus.with_wordnet(wordnet)
    item = item._replace(frequency=queues.item(thesaurus, item.word).frequency)
    accepted = (Place(d.proposal) for d in queues.accepted_for(project, wordnet, item))
    # A word's own senses come first, so that a hasty key does not add a needless one.
    own = [] if item.other else wordnet.base.senses(item.word)
    known = (Place(Proposal(SYNONYM, item.word, id)) for id in own)
    places = [*accepted, *known, *queues.places(thesaurus, project, item)]
    rejections = (d for d in project.decisions(item.word) if d.verdict == REJECT)
    neighbours, thin = [], False
    if item.frequency and not item.other:
        hidden = project.rejected(item.word)
        column = thesaurus.column(item.word, k=2 * _NEIGHBOURS_SHOWN)
        neighbours = [each.word for each in column.neighbours if each.word not in hidden]
        thin = column.thin
    return Case(
        item,
        thesaurus,
        rows(project, wordnet, places),
        project.decision(item.proposal),
        sum(decision.action in PLACES for decision in rejections),
        neighbours[:_NEIGHBOURS_SHOWN],
        thin,
        thesaurus.index.vocabulary.split(item.word),
    )


def rows(project: Project, wordnet: Wordnet, places: Iterable[Place]) -> list[Row]:
    found = []
    for place in places:
        decision = project.decision(place.proposal)
        id = place.proposal.target or (decision.created if decision else "")
        if all(map(wordnet.has_synset, (id, *place.proposal.synsets))):
            action, word, _ = place.proposal
            known = action == SYNONYM and id in wordnet.base.senses(word)
            found.append(Row(place, Sense.of(wordnet, id), decision, known))
    return found


def can_take_word(row: Row | None) -> bool:
    return row is not None and row.proposal.action not in LINKS and bool(row.proposal.target)
