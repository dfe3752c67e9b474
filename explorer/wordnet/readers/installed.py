"""Lexicons that are installed in the `wn` library, with those that they need."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

lazy import wn

from explorer.errors import InputError
from explorer.progress import Progress
from explorer.wordnet.sources import Bounded, streams


def installed_streams(name: str, progress: Progress) -> Iterator[tuple[str, Bounded]]:
    """The name of each lexicon, and its WN-LMF."""
    installed = wn.lexicons()
    wanted = [lexicon for lexicon in installed if name in (lexicon.id, lexicon.specifier())][-1:]
    if not wanted:
        listed = ", ".join(lexicon.specifier() for lexicon in installed) or "none"
        raise InputError(f"wn:{name}", f"wn has no such lexicon (installed: {listed})")
    for lexicon in wanted:
        needed = [lexicon.extends(), *lexicon.requires().values()]
        wanted += [other for other in needed if other and other not in wanted]
    progress.stage("Reading the wordnet", len(wanted))
    with tempfile.TemporaryDirectory() as folder:
        for lexicon in wanted:
            file = Path(folder, "lexicon.xml")
            wn.export([lexicon], file, version="1.4")
            for _, stream in streams(file):
                yield f"wn:{lexicon.specifier()}", stream
            progress.advance()
