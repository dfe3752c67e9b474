"""The additions as EuroWordNet import records."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import polars as pl

from explorer.wordnet.contents import EUROWORDNET
from explorer.wordnet.model import Wordnet
from explorer.wordnet.readers.eurowordnet import ID_KEY, LABEL
from explorer.wordnet.relations import ANTONYM, CO_HYPONYM, HYPERNYM, HYPONYM
from explorer.wordnet.writers.links import from_both_ends

# Between synsets, EuroWordNet says `near_antonym`. It has no name for sisters.
_TYPES = {
    HYPERNYM: "has_hyperonym",
    HYPONYM: "has_hyponym",
    ANTONYM: "near_antonym",
    CO_HYPONYM: "co_hyponym",
}


class _Variant(NamedTuple):
    literal: str
    sense: int
    status: str = ""


def text(wordnet: Wordnet, about: list[str]) -> str:
    """A record for each synset that an addition touches, so that every link has its target."""
    additions = wordnet.additions
    links = from_both_ends(additions.links)
    touched = [*(id for id, _ in additions.synsets), *(id for _, id in additions.senses), *links]
    variants = _variants(wordnet, list(dict.fromkeys(touched)))
    glosses = dict(additions.synsets)
    lines = [f"# {note}" for note in (f"Additions to {wordnet.name}", *about)]
    for id, members in variants.items():
        own_number = wordnet.contents.identity.format == EUROWORDNET and re.fullmatch(
            r"(\d+)-n", id
        )
        lines += ["", f"0 @{own_number[1]}@ WORD_MEANING" if own_number else "0 WORD_MEANING"]
        fields = [(1, 'PART_OF_SPEECH "n"'), *_variant_fields(id, members, glosses.get(id, ""))]
        if id in links:
            fields.append((1, "INTERNAL_LINKS"))
        for type, target in links.get(id, ()):
            fields += _link_fields(type, variants[target][0])
        lines += [f"{'  ' * level}{level} {field}" for level, field in fields]
    return "\n".join(lines) + "\n"


def _variants(wordnet: Wordnet, ids: list[str]) -> dict[str, list[_Variant]]:
    """A link names a word and its sense number, so no two variants may have the same pair."""
    senses = wordnet.contents.named_senses().filter(pos="n").select("lemma", "id", "number")
    highest = defaultdict(int, senses.group_by("lemma").agg(pl.max("number")).iter_rows())
    # Some files give one number to two senses. Neither can then be named by it.
    distinct = senses.unique(("lemma", "number"), keep="none")
    numbers = {(lemma, id): number for lemma, id, number in distinct.iter_rows()}
    added = set(wordnet.additions.senses)

    def numbered(literal: str, id: str, status: str) -> _Variant:
        number = numbers.get((literal, id))
        if number is None:
            number = highest[literal] = highest[literal] + 1
        return _Variant(literal, number, status)

    variants = {}
    for synset in map(wordnet.synset, ids):
        variants[synset.id] = [
            numbered(word, synset.id, "new" if (word, synset.id) in added else "")
            for word in synset.members
        ] or [numbered(synset.label, synset.id, LABEL)]
    return variants


def _variant_fields(id: str, members: list[_Variant], gloss: str) -> Iterator[tuple[int, str]]:
    yield 1, "VARIANTS"
    for position, (literal, sense, status) in enumerate(members):
        yield 2, f'LITERAL "{literal}"'
        yield 3, f"SENSE {sense}"
        if status:
            yield 3, f'STATUS "{status}"'
        if position == 0:
            if gloss:
                yield 3, f'DEFINITION "{gloss}"'
            yield from ((3, "EXTERNAL_INFO"), (4, "SOURCE_ID 1"), (5, f'TEXT_KEY "{ID_KEY}{id}"'))


def _link_fields(type: str, target: _Variant) -> list[tuple[int, str]]:
    return [
        (2, f'RELATION "{_TYPES[type]}"'),
        (3, "TARGET_CONCEPT"),
        (4, 'PART_OF_SPEECH "n"'),
        (4, f'LITERAL "{target.literal}"'),
        (5, f"SENSE {target.sense}"),
    ]
