"""Open a wordnet from whatever the user has, through a cache."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from pathlib import Path

import polars as pl

from explorer import folders
from explorer.errors import ExplorerError, StorageError
from explorer.progress import Progress
from explorer.version import VERSION
from explorer.wordnet import store
from explorer.wordnet.assembly import assemble
from explorer.wordnet.contents import Contents, Origin
from explorer.wordnet.languages import short_code
from explorer.wordnet.lexicon import HYPERNYM_TYPES, Notes
from explorer.wordnet.model import Wordnet
from explorer.wordnet.sources import fingerprint
lazy from explorer.wordnet.readers import read_lexicons


def open_wordnet(
    paths: str | PathLike[str] | Sequence[str | PathLike[str]] | None = None,
    *,
    language: str | None = None,
    encoding: str = "utf-8",
    progress: Progress | None = None,
) -> Wordnet:
    """Files, folders, archives or `wn:ID`, which together make one wordnet. None is the starter.

    Formats are recognised from the content. `language` chooses among several, if it is there.
    """
    progress = progress or Progress()
    paths = paths or folders.starter_wordnet()
    given = [paths] if isinstance(paths, str | PathLike) else paths
    sources = list(dict.fromkeys(map(Path, given)))
    if len(sources) == 1 and store.is_stored(sources[0]):
        contents = store.load(sources[0])
    else:
        contents = _through_cache(sources, language, encoding, progress)
    if contents.report.needs:
        progress.warn(contents.report.needs)
    wanted, stated = short_code(language), contents.identity.language
    if wanted and stated and wanted != stated:
        progress.warn(
            f"{contents.identity.name} is in the language '{stated}', not '{wanted}', so it will "
            "know few of the words."
        )
    found = tuple(source.resolve() if source.exists() else source for source in sources)
    return Wordnet(replace(contents, origin=Origin(found, encoding)))


def save_wordnet(wordnet: Wordnet, folder: str | Path, *, bare: bool = False) -> None:
    """Store the wordnet, without additions, as a folder that `open_wordnet` opens.

    `bare` keeps only the nouns and their hierarchy, without glosses, as the starter does.
    """
    contents = _bare(wordnet.contents) if bare else wordnet.contents
    store.save(contents, Path(folder), compression_level=19 if bare else 3)


def _bare(contents: Contents) -> Contents:
    synsets = contents.synsets.filter(pos="n").with_columns(gloss=pl.lit(""))
    between_nouns = pl.max_horizontal("source", "target") < len(synsets)
    counts = {what: n for what, n in contents.report.counts.items() if "export" not in what}
    return replace(
        contents,
        report=replace(contents.report, counts=counts, notes=()),
        synsets=synsets,
        senses=contents.senses.filter(pl.col("synset") < len(synsets)),
        links=contents.links.filter(between_nouns, pl.col("type").is_in(HYPERNYM_TYPES)),
    )


def _through_cache(
    sources: list[Path], language: str | None, encoding: str, progress: Progress
) -> Contents:
    key = repr((VERSION, language, encoding, [fingerprint(source) for source in sources]))
    name = Path("wordnets", hashlib.sha256(key.encode()).hexdigest()[:20])
    with suppress(StorageError, OSError):
        return store.load(folders.cache() / name)
    notes = Notes()
    lexicons = read_lexicons(sources, encoding, notes, progress)
    progress.stage("Linking the wordnet")
    contents = assemble(lexicons, language, notes)
    try:
        store.save(contents, folders.cache() / name)
    except (ExplorerError, OSError) as error:
        progress.warn(f"The wordnet will be read again next time. {error}")
    return contents
