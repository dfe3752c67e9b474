"""Links as the formats want them: stated from both ends."""

from collections import defaultdict
from collections.abc import Iterable

from explorer.wordnet.relations import ANTONYM, CO_HYPONYM, HYPERNYM, HYPONYM

_INVERSES = {
    HYPERNYM: HYPONYM,
    "instance_hypernym": "instance_hyponym",
    CO_HYPONYM: CO_HYPONYM,
    ANTONYM: ANTONYM,
}


def from_both_ends(links: Iterable[tuple[str, str, str]]) -> dict[str, list[tuple[str, str]]]:
    """Each synset's types and targets. No program that reads them infers the way back."""
    found: dict[str, dict[tuple[str, str], None]] = defaultdict(dict)
    for source, type, target in links:
        found[source][type, target] = None
        if type in _INVERSES:
            found[target][_INVERSES[type], source] = None
    return {id: list(targets) for id, targets in found.items()}
