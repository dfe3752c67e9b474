"""The additions as a tab file of the Open Multilingual Wordnet."""

import re

from explorer.progress import Progress
from explorer.wordnet.ids import OFFSET_IN_ID
from explorer.wordnet.languages import long_code
from explorer.wordnet.model import Wordnet
from explorer.wordnet.readers.omw import EXTRA


def text(wordnet: Wordnet, about: list[str], progress: Progress) -> str:
    """The format has rows for words of WordNet 3.0's synsets only. The rest go in comments."""
    identity, additions = wordnet.contents.identity, wordnet.additions
    code = long_code(identity.language)
    rows, extra = [], []
    for id, gloss in additions.synsets:
        extra.append((id, f"{code}:def", gloss) if gloss else (id, f"{code}:synset", "n"))
    for word, id in additions.senses:
        offset = re.match(OFFSET_IN_ID, id)
        # In a plain row, an underscore stands for a space.
        if offset and wordnet.base.has_synset(id) and "_" not in word:
            rows.append((offset[1], f"{code}:lemma", word))
        else:
            extra.append((id, f"{code}:lemma", word))
    extra += [(source, f"{code}:{type}", target) for source, type, target in additions.links]
    if extra:
        progress.warn(
            f"OMW tab has no rows for new synsets and links. {len(extra)} of the additions are in "
            f"lines that begin with {EXTRA}, which other programs skip."
        )
    lines = [
        "\t".join((f"# Additions to {identity.name}", code, identity.url, identity.licence)),
        *(f"# {note}" for note in about),
        *("\t".join(map(_cell, row)) for row in sorted(rows)),
        *("\t".join((EXTRA, *map(_cell, row))) for row in extra),
    ]
    return "\n".join(lines) + "\n"


def _cell(text: str) -> str:
    """Only a cell that already looks quoted needs quotes."""
    return '"' + text.replace('"', '""') + '"' if text[0] == text[-1] == '"' else text
