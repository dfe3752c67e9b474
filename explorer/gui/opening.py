"""The slow half of a session: opening an index, a wordnet and a project, off the GUI thread."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QCoreApplication

from explorer import folders
from explorer.curation.project import Project, default_project
from explorer.errors import Cancelled, ExplorerError
from explorer.progress import Progress
from explorer.similarity.settings import Settings
lazy from explorer.index import Index
lazy from explorer.thesaurus import Thesaurus
lazy from explorer.wordnet import open_wordnet

if TYPE_CHECKING:
    from explorer.wordnet import Wordnet

_WELCOME = "probleem"


@dataclass(frozen=True)
class WordnetSource:
    """Files, folders or "wn:ID". None at all means the starter."""

    paths: tuple[str, ...] = ()
    encoding: str = "utf-8"

    @classmethod
    def restore(cls, stored: dict[str, Any]) -> WordnetSource:
        try:
            return cls(tuple(map(str, stored["paths"])), stored["encoding"])
        except KeyError, TypeError:
            return cls()

    def open(self, corpus_language: str, progress: Progress) -> Wordnet:
        return open_wordnet(
            [Path(path) for path in self.paths] or folders.starter_wordnet(),
            language=corpus_language,
            encoding=self.encoding,
            progress=progress,
        )


@dataclass(frozen=True)
class Opened:
    # Quoted, or making the dataclass would import it before the window shows.
    thesaurus: "Thesaurus"  # noqa: UP037
    wordnet_source: WordnetSource
    project: Project | None
    query: str


def stored_path(text: str) -> Path | None:
    return Path(text) if text else None


def first_word(index: Index, wanted: str) -> str:
    """A real word to open on."""
    vocabulary = index.vocabulary
    known = (word for word in (wanted, _WELCOME) if vocabulary.id(word) is not None)
    return next(known, None) or vocabulary.words[int(vocabulary.is_name.argmin())]


def open_index(path: Path | None) -> Index:
    index = Index.open(path or folders.starter_index())
    first_word(index, "")  # Loads the vocabulary, which the GUI thread should never wait for.
    return index


def with_additions(base: Wordnet, project: Project | None, progress: Progress) -> Wordnet:
    return _or_else(lambda: project.extend(base) if project else base, lambda: base, "", progress)


def open_all(
    project_path: Path,
    index_path: Path | None,
    source: WordnetSource,
    settings: Settings,
    query: str,
    progress: Progress,
) -> Opened:
    """Whatever cannot be opened is reported, and the window opens without it."""
    index = _or_else(
        lambda: open_index(index_path),
        lambda: open_index(None),
        QCoreApplication.translate("Opening", "The starter index is shown instead."),
        progress,
    )
    source, base = _or_else(
        lambda: (source, source.open(index.language, progress)),
        lambda: (WordnetSource(), WordnetSource().open(index.language, progress)),
        QCoreApplication.translate("Opening", "The starter wordnet is shown instead."),
        progress,
    )
    project = _or_else(
        lambda: Project.open(project_path, create=project_path == default_project()),
        lambda: None,
        QCoreApplication.translate("Opening", "No project is open; see the File menu."),
        progress,
    )
    thesaurus = Thesaurus(index, with_additions(base, project, progress), settings)
    return Opened(thesaurus, source, project, first_word(index, query))


def _or_else[T](
    first: Callable[[], T], second: Callable[[], T], note: str, progress: Progress
) -> T:
    try:
        return first()
    except Cancelled:
        raise
    except (ExplorerError, OSError) as error:
        result = second()
        progress.warn(f"{error} {note}".strip())
        return result
