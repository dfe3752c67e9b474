"""Hand a lexicographer's additions to other programs, and read such a file back."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import polars as pl

from explorer.errors import ExplorerError, InputError
from explorer.files import replacing
from explorer.progress import Progress
from explorer.wordnet.additions import Additions, NewLink, NewSense, NewSynset
from explorer.wordnet.ids import OFFSET_IN_ID
from explorer.wordnet.lexicon import Notes, tidy
from explorer.wordnet.model import Wordnet
from explorer.wordnet.records import merge
from explorer.wordnet.relations import ANTONYM, CO_HYPONYM, HYPERNYM
lazy from explorer.wordnet.readers import read_lexicons
lazy from explorer.wordnet.readers.stored import as_lexicon
lazy from explorer.wordnet.writers import eurowordnet, extension, merged, omw


class ExportFormat(NamedTuple):
    title: str
    suffix: str


EXPORT_FORMATS = {
    "extension": ExportFormat("WN-LMF extension", ".xml"),
    "lexicon": ExportFormat("WN-LMF lexicon, merged and complete", ".xml"),
    "eurowordnet": ExportFormat("EuroWordNet import records", ".txt"),
    "omw": ExportFormat("OMW tab", ".tab"),
}


def export_additions(
    wordnet: Wordnet,
    additions: Additions,
    path: str | Path,
    format: str,
    *,
    about: Mapping[str, str] | None = None,
    extends: str | None = None,
    encoding: str = "utf-8",
    progress: Progress | None = None,
) -> Additions:
    """Write the additions that fit the wordnet in one of `EXPORT_FORMATS`, and return them.

    `extends` is the base lexicon's name in `wn`, such as `omw-nl:2.0`, if it is not the wordnet's
    own. `encoding` is for EuroWordNet records; the other formats are UTF-8 by definition.
    """
    path, progress = Path(path), progress or Progress()
    if format not in EXPORT_FORMATS:
        raise ExplorerError(f"There is no format '{format}'. Choose {', '.join(EXPORT_FORMATS)}.")
    _check_target(wordnet, path)
    extended = wordnet.extended(_tidied(additions))
    if not extended.additions and format != "lexicon":
        raise ExplorerError(f"There are no additions to {wordnet.name} to export.")
    notes = [tidy(f"{name}: {value}") for name, value in (about or {}).items()]
    with replacing(path) as scratch, scratch.open("wb") as file:
        if format == "extension":
            extension.write(extended, file, notes, extends, progress)
        elif format == "lexicon":
            merged.write(extended, file, notes, progress)
        elif format == "eurowordnet":
            file.write(_encoded(eurowordnet.text(extended, notes), encoding))
        else:
            file.write(omw.text(extended, notes, progress).encode())
    return extended.additions


def read_additions(
    wordnet: Wordnet,
    path: str | Path,
    *,
    encoding: str = "utf-8",
    progress: Progress | None = None,
) -> Additions:
    """The nouns, synsets and links that a file in any known format has and the base lacks."""
    base, notes = wordnet.base, Notes()
    lexicons = read_lexicons([Path(path)], encoding, notes, progress or Progress())
    records = merge([as_lexicon(base.contents, base.name), *lexicons], notes)
    known = base.contents.synsets["id"].implode()
    new = records.synsets.filter(~pl.col("id").is_in(known), pos="n")
    links = records.links.filter(pl.col("type").is_in((HYPERNYM, CO_HYPONYM, ANTONYM)))

    declared = {id for lexicon in lexicons for id, *_ in lexicon.synsets}
    strangers = [id for id in new["id"] if id not in declared or re.match(OFFSET_IN_ID, id)]
    ends = pl.concat([links["source"], links["target"]])
    strangers += ends.filter(~ends.is_in(records.synsets["id"].implode())).to_list()
    if strangers:
        cause = f"this was made for another wordnet: {base.name} has no synset {strangers[0]}"
        raise InputError(path, cause)
    found = Additions(
        tuple(map(NewSynset._make, new.select("id", "gloss").iter_rows())),
        tuple(map(NewSense._make, records.senses.select("lemma", "synset").iter_rows())),
        tuple(map(NewLink._make, links.iter_rows())),
    )
    return base.extended(found).additions


def _check_target(wordnet: Wordnet, path: Path) -> None:
    for source in wordnet.contents.origin.paths:
        if path.resolve().is_relative_to(source):
            remedy = "Export to another place."
            raise ExplorerError(f"{source} holds the wordnet, which is only ever read. {remedy}")


def _tidied(additions: Additions) -> Additions:
    return Additions(
        tuple(NewSynset(id, tidy(gloss)) for id, gloss in additions.synsets),
        tuple(NewSense(tidy(word), id) for word, id in additions.senses),
        additions.links,
    )


def _encoded(text: str, encoding: str) -> bytes:
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as error:
        line = text.split("\n")[text.count("\n", 0, error.start)].strip()
        raise ExplorerError(
            f"{encoding} has no '{text[error.start]}', which is needed for: {line}. Choose UTF-8."
        ) from error
    except LookupError as error:
        raise ExplorerError(f"'{encoding}' is not the name of an encoding.") from error
