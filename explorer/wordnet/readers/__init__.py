"""Recognise each file's format from its content, and read its lexicons."""

from collections.abc import Generator, Sequence
from contextlib import closing
from pathlib import Path

from explorer.errors import InputError
from explorer.progress import Progress
from explorer.wordnet import store
from explorer.wordnet.lexicon import Lexicon, Notes
from explorer.wordnet.readers import cornetto, eurowordnet, lmf, omw, visdic, wndb
from explorer.wordnet.readers.document import Document
from explorer.wordnet.readers.installed import installed_streams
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
        if store.is_stored(source):
            lexicons.append(as_lexicon(store.load(source), str(source)))
            continue
        before = len(lexicons)
        with closing(documents(source, encoding, notes, progress)) as found:
            for document in found:
                reader = next((reader for reader in _READERS if reader.recognises(document)), None)
                if reader:
                    lexicons += reader.read(document)
                elif source.is_file() and source.stat().st_size == 0:
                    raise InputError(source, "this file is empty")
                else:
                    notes.add("ignored: files that are no wordnet", document.title)
        if len(lexicons) == before:
            raise InputError(source, f"there is no wordnet here in a known format ({_FORMATS})")
    return lexicons


def documents(source: Path, encoding: str, notes: Notes, progress: Progress) -> Generator[Document]:
    """Each file of the source. One can be read only until the next is asked for."""
    if (installed := installed_name(source)) is not None:
        for name, stream in installed_streams(installed, progress):
            yield Document(name, stream, "utf-8", notes, progress)
        return
    files = files_of(source)
    progress.stage("Reading the wordnet", sum(file.stat().st_size for file in files))
    for file in files:
        for name, stream in streams(file):
            yield Document(name, stream, encoding, notes, progress)
        progress.advance(file.stat().st_size)
