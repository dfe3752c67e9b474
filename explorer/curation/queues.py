"""Lists of words and pairs to work through, and the places to offer for each."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from explorer.curation.decisions import (
    ACCEPT,
    DEFER,
    HYPONYM,
    LINKS,
    NEIGHBOUR,
    PLACES,
    REJECT,
    SYNONYM,
    TOO_BROAD,
    TOO_NARROW,
    WORD,
    Decision,
    Proposal,
)
from explorer.curation.project import Project
from explorer.errors import ExplorerError
from explorer.progress import Progress
lazy from explorer.curation.suggestions import likely_synonyms, missing_nouns, suggest_places

if TYPE_CHECKING:
    from explorer.curation.suggestions import Reason
    from explorer.thesaurus import Thesaurus
    from explorer.wordnet import Wordnet

MISSING, SYNONYMS, DEFERRED = QUEUES = "missing", "synonyms", "deferred"

_SCORED_FOR_A_PAIR = 100


class Item(NamedTuple):
    """A word to place, or two words that may be linked."""

    word: str
    other: str = ""
    frequency: int = 0
    probability: float | None = None

    @property
    def proposal(self) -> Proposal:
        """What is rejected or deferred when the whole item is."""
        return Proposal(NEIGHBOUR if self.other else WORD, self.word, self.other).canonical()


class Place(NamedTuple):
    """Where a word might go. One that was searched for has no score."""

    proposal: Proposal
    score: float | None = None
    reasons: tuple[Reason, ...] = ()
    confident: bool = False


def queue(
    thesaurus: Thesaurus,
    project: Project,
    kind: str,
    limit: int = 500,
    *,
    progress: Progress | None = None,
) -> list[Item]:
    """`missing` nouns by frequency, likely `synonyms`, or what was `deferred`; nothing decided."""
    if kind not in QUEUES:
        raise ExplorerError(f"There is no queue '{kind}'. Choose from {', '.join(QUEUES)}.")
    decisions = project.decisions()
    if kind == DEFERRED:
        waiting = (d for d in decisions if d.verdict == DEFER and d.action not in LINKS)
        pairs = dict.fromkeys((d.subject, d.target * (d.action == NEIGHBOUR)) for d in waiting)
        return [item(thesaurus, *pair) for pair in pairs]
    thesaurus = thesaurus.with_wordnet(project.extend(thesaurus.wordnet))
    if kind == MISSING:
        skip = {d.subject for d in decisions if d.action == WORD}
        return [Item(n.word, "", n.frequency) for n in missing_nouns(thesaurus, limit, skip=skip)]
    decided = {d[1:3] for d in decisions if d.action == NEIGHBOUR}
    decided |= {pair[::-1] for pair in decided}
    likely = likely_synonyms(thesaurus, limit, skip=decided, progress=progress)
    items = (item(thesaurus, p.word, p.other)._replace(probability=p.probability) for p in likely)
    return [each for each in items if not verdict_on(project, thesaurus.wordnet, each)]


def item(thesaurus: Thesaurus, word: str, other: str = "") -> Item:
    vocabulary = thesaurus.index.vocabulary
    id = vocabulary.id(word)
    return Item(word, other, 0 if id is None else int(vocabulary.frequencies[id]))


def listed(thesaurus: Thesaurus, words: Iterable[str]) -> list[Item]:
    """A user's own list. Only a spreadsheet's capitals are undone: the spelling is the user's."""
    vocabulary = thesaurus.index.vocabulary

    def spelled(word: str) -> str:
        known = vocabulary.id(word) is not None or word in thesaurus.wordnet
        lower = word.lower()
        return (
            lower
            if not known and (vocabulary.id(lower) is not None or lower in thesaurus.wordnet)
            else word
        )

    return [item(thesaurus, word) for word in dict.fromkeys(map(spelled, words))]


def verdict_on(project: Project, wordnet: Wordnet, item: Item) -> str:
    """`accept`, `reject` or `defer` if the item has been dealt with, or else nothing."""
    history = project.history
    if accepted_for(project, wordnet, item):
        return ACCEPT
    if whole := history.standing.get(item.proposal):
        return whole.verdict
    return REJECT if history.parser_errors & {item.word, item.other} else ""


def accepted_for(project: Project, wordnet: Wordnet, item: Item) -> list[Decision]:
    """The standing acceptances that place the word, or that tie the two words together."""
    history = project.history
    if not item.other:
        return history.accepted(item.word, *PLACES)
    base = wordnet.base

    def senses(word: str) -> set[str]:
        added = (place.created or place.target for place in history.accepted(word, *PLACES))
        return {*base.senses(word), *added}

    found = []
    for word, other in ((item.word, item.other), (item.other, item.word)):
        theirs = senses(other)
        mothers = {id for sense in theirs if base.has_synset(sense) for id in base.hypernyms(sense)}
        found += [d for d in history.accepted(word, *PLACES) if d.target in theirs | mothers]
        links = (link for sense in senses(word) for link in history.accepted(sense, *LINKS))
        found += [link for link in links if link.target in theirs]
    return found


def places(thesaurus: Thesaurus, project: Project, item: Item, k: int = 10) -> list[Place]:
    """The best places that are still open: each synset once, with its likelier action.

    For a pair they are each word in, under or beside the senses of the other.
    """
    wordnet = project.extend(thesaurus.wordnet)
    thesaurus = thesaurus.with_wordnet(wordnet)
    if not item.other:
        wanted = 2 * (k + len(project.decisions(item.word)))
        return _open(project, _suggested(thesaurus, item.word, wanted))[:k]
    found = []
    for word, other in ((item.word, item.other), (item.other, item.word)):
        scored = {p.proposal: p for p in _suggested(thesaurus, word, _SCORED_FOR_A_PAIR)}
        for sense in wordnet.senses(other):
            if sense in wordnet.senses(word):
                continue
            synonym = Proposal(SYNONYM, word, sense)
            found.append(scored.get(synonym, Place(synonym)))
            # In the queue of likely synonyms, that is the question.
            near = [sense, *wordnet.hypernyms(sense)] if item.probability is None else []
            found += filter(None, (scored.get(Proposal(HYPONYM, word, id)) for id in near))
    if item.word not in wordnet and item.other not in wordnet:  # One of them has to go first.
        return places(thesaurus, project, Item(item.other), k)
    # The scores order the senses, but as chances they would ignore that the pair is given.
    ranked = sorted(found, key=lambda place: -(place.score or 0))
    return _open(project, [place._replace(score=None, confident=False) for place in ranked])


def _suggested(thesaurus: Thesaurus, word: str, k: int) -> list[Place]:
    return [
        Place(Proposal(s.action, word, s.synset), s.score, s.reasons, s.confident)
        for s in suggest_places(thesaurus, word, k=k)
    ]


def _open(project: Project, ranked: list[Place]) -> list[Place]:
    """A rejection closes the synset for both actions, unless it was only about the level."""

    def is_open(proposal: Proposal) -> bool:
        for action in (SYNONYM, HYPONYM):
            decision = project.history.standing.get(proposal._replace(action=action))
            if not decision or decision.verdict == DEFER:
                continue
            if action == proposal.action or decision.reason not in (TOO_BROAD, TOO_NARROW):
                return False
        return True

    best: dict[tuple[str, ...], Place] = {}
    for place in ranked:
        if is_open(place.proposal):
            best.setdefault(place.proposal[1:], place)
    return list(best.values())


def evidence(thesaurus: Thesaurus, item: Item, place: Place | None = None) -> str:
    """What was in view, in words that still mean something after the index is gone."""
    lines = [reason.text for reason in place.reasons] if place else []
    if place and place.score is not None:
        lines.insert(0, f"Suggested with probability {place.score:.2f}")
    if item.probability is not None:
        lines.append(
            f"{item.word} and {item.other}: synonyms with probability {item.probability:.2f}"
        )
    index, settings = thesaurus.index, thesaurus.settings
    lines.append(f"{item.word}: {item.frequency} times in {index.name} (preset {settings.name})")
    return "\n".join(lines)


def undecided(
    thesaurus: Thesaurus,
    project: Project,
    items: list[Item],
    k: int = 3,
    *,
    progress: Progress | None = None,
) -> list[Decision]:
    """The best places of each item as rows for a review sheet, with the verdict left empty."""
    progress, rows = progress or Progress(), []
    wordnet = project.extend(thesaurus.wordnet)
    progress.stage("Suggesting places", len(items))
    for each in items:
        found = places(thesaurus, project, each, k)[:k]
        for place in found:
            why, label = (
                evidence(thesaurus, each, place),
                wordnet.synset(place.proposal.target).label,
            )
            rows.append(Decision(*place.proposal, "", evidence=why, target_label=label))
        if not found:
            rows.append(Decision(*each.proposal, "", evidence=evidence(thesaurus, each)))
        progress.advance()
    return rows
