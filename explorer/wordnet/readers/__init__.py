"""Recognise each file's format from its content, and read its lexicons."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from explorer.errors import InputError
from explorer.progress import Progress
from explorer.wordnet import store
from explorer.wordnet.lexicon import Lexicon, Notes
from explorer.wordnet.readers import cornetto, eurowordnet, lmf, omw, visdic, wndb
from explorer.wordnet.readers.document import Document
from explorer.wordnet.readers.installed import read_installed
from explorer.wordnet.readers.stored import as_lexicon
from explorer.wordnet.sources import files_of, installed_name, streams

_READERS = (lmf, visdic, cornetto, omw, wndb, eurowordnet)
_FORMATS = "WN-LMF, Open Dutch WordNet's LMF, OMW tab, WNDB, EuroWordNet, VisDic or Cornetto"


def read_lexicons(
    sources: Sequence[Path], encoding: str, notes: Notes, progress: Progress
) -> list[Lexicon]:
    """Stray files in a folder or archive are noted; a source without any lexicon is an error."""
    lexicons: list[Lexicon] = []
    for source in sources:
        if (name := installed_name(source)) is not None:
            found = read_installed(name, notes, progress)
        elif store.is_stored(source):
            found = [as_lexicon(store.load(source), str(source))]
        else:
            found = list(_read_files(files_of(source), encoding, notes, progress))
        if not found:
            raise InputError(source, f"there is no wordnet here in a known format ({_FORMATS})")
        lexicons += found
    return lexicons


def _read_files(
    files: list[Path], encoding: str, notes: Notes, progress: Progress
) -> Iterator[Lexicon]:
    progress.stage("Reading the wordnet", sum(file.stat().st_size for file in files))
    for file in files:
        with closing(streams(file)) as members:
            for name, stream in members:
                document = Document(name, stream, encoding, notes, progress)
                reader = next((reader for reader in _READERS if reader.recognises(document)), None)
                if reader:
                    yield from reader.read(document)
                else:
                    notes.add("ignored: files that are no wordnet", document.title)
        progress.advance(file.stat().st_size)
