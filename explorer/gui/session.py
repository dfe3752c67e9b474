"""What every page shares: the thesaurus, the query and the project."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from explorer import folders
from explorer.curation.project import Project, default_project
from explorer.errors import ExplorerError
from explorer.gui import opening, terms
from explorer.gui.jobs import Runner
from explorer.gui.state import State
from explorer.language import UNDETERMINED
from explorer.similarity.settings import PRESETS, Settings

if TYPE_CHECKING:
    from explorer.index import Index
    from explorer.thesaurus import Thesaurus
    from explorer.wordnet import Wordnet

_RECENT = 8
_HISTORY = 200


class Session(QObject):
    """Opens things in the background, and keeps the old ones until the new are ready.

    `thesaurus` exists once `ready`. Its wordnet includes the project's additions.
    """

    thesaurus_changed = Signal()  # Another index, wordnet or settings.
    models_changed = Signal()  # A model was saved, imported or removed.
    decisions_changed = Signal()  # Other additions or rejections.
    project_changing = Signal()  # The last moment to write to the old project.
    project_changed = Signal()
    query_changed = Signal()
    other_changed = Signal()

    page_requested = Signal(str)
    search_requested = Signal(str)  # With what the user has begun to type.
    model_requested = Signal(str)  # Browse should show this model as a column.
    compare_requested = Signal(str, str)
    curate_requested = Signal(str, str)  # A word, and a neighbour to decide on or "".
    said = Signal(str)  # For the status bar.
    complained = Signal(str)  # For the notice above the page, until dismissed.

    thesaurus: Thesaurus

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.state = State()
        self.ready = False
        self.project: Project | None = None
        self.wordnet_source = opening.WordnetSource()
        self.opener, self.wordnet_opener = Runner(self), Runner(self)
        self._project_opener, self._extender = Runner(self), Runner(self)
        for runner in self.findChildren(Runner):
            runner.failed.connect(self.complained)
            runner.warned.connect(self.complained)
        self.builder = Runner(self)  # Here, since its progress shows on every page.
        self._history, self._at = [self.state.get("query", "")], 0
        self.other = self.state.get("other", "")

    def start(
        self, project: Path | None = None, index: Path | None = None, wordnet: Sequence[Path] = ()
    ) -> None:
        """Open what is named here, and for the rest whatever was open last time."""
        project = project or Path(self.state.get("project", str(default_project())))
        index = index or opening.stored_path(self.state.get("index", ""))
        source = opening.WordnetSource.restore(self.state.get("wordnet", {}))
        if wordnet:
            names = (str(path.absolute() if path.exists() else path) for path in wordnet)
            source = opening.WordnetSource(tuple(names))
        settings, query = self._stored_settings(), self.query
        self.opener.run(
            lambda progress: opening.open_all(project, index, source, settings, query, progress),
            self._begin,
        )

    def _stored_settings(self) -> Settings:
        stored: dict[str, Any] = self.state.get("settings", {})
        try:
            # Only the user's own changes are kept, so an improved preset reaches old users too.
            return PRESETS[stored["name"]].override(**stored)
        except KeyError, TypeError, ExplorerError:
            return PRESETS["best"]

    def _begin(self, opened: opening.Opened) -> None:
        self._history, self._at = [opened.query], 0
        self.wordnet_source, self.project = opened.wordnet_source, opened.project
        self._remember_project()
        # A fallback to the starter is not remembered: the disk may be back next time.
        if opened.thesaurus.index.path != folders.starter_index():
            self._remember_index(opened.thesaurus.index.path)
        if opened.wordnet_source.paths:
            self.state.set("wordnet", asdict(opened.wordnet_source))
        self.adopt(opened.thesaurus)
        self.project_changed.emit()
        self._warn_of_misfit()

    def adopt(self, thesaurus: Thesaurus) -> None:
        self.thesaurus, self.ready = thesaurus, True
        self.thesaurus_changed.emit()

    def set_settings(self, settings: Settings) -> None:
        preset = asdict(PRESETS.get(settings.name, PRESETS["best"]))
        changes = {key: value for key, value in asdict(settings).items() if value != preset[key]}
        self.state.set("settings", {"name": settings.name, **changes})
        if settings != self.thesaurus.settings:
            self.adopt(self.thesaurus.with_settings(settings))

    def open_index(self, path: Path | None) -> None:
        """None is the starter."""

        def use(index: Index) -> None:
            self._remember_index(path)
            if not self.ready:
                self.start()
                return
            other_language = index.language != self.thesaurus.index.language
            self.adopt(self.thesaurus.with_index(index))
            self.go(opening.first_word(index, self.query))
            if other_language:  # The wordnet's files may have that language too.
                self.open_wordnet(self.wordnet_source)

        self.opener.run(lambda progress: opening.open_index(path), use)

    def open_wordnet(self, source: opening.WordnetSource) -> None:
        def use(wordnet: Wordnet) -> None:
            self.wordnet_source = source
            self.state.set("wordnet", asdict(source))
            self.adopt(self.thesaurus.with_wordnet(wordnet))
            self.project_edited(check_fit=True)

        language = self.thesaurus.index.language
        self.wordnet_opener.run(lambda progress: source.open(language, progress), use)

    def open_project(self, path: Path, *, create: bool = False) -> None:
        def use(project: Project) -> None:
            self._close_project()
            self.project = project
            self._remember_project()
            self.project_changed.emit()
            self.project_edited(check_fit=True)

        if not self.ready:
            self.start(path)
            return
        self._project_opener.run(lambda progress: Project.open(path, create=create), use)

    def project_edited(self, *, check_fit: bool = False) -> None:
        """Call after any decision. `decisions_changed` follows once the wordnet shows it."""
        project, base = self.project, self.thesaurus.wordnet.base

        def use(wordnet: Wordnet) -> None:
            self.thesaurus = self.thesaurus.with_wordnet(wordnet)
            self.decisions_changed.emit()
            if check_fit:
                self._warn_of_misfit()

        self._extender.run(lambda progress: opening.with_additions(base, project, progress), use)

    def _warn_of_misfit(self) -> None:
        codes = self.thesaurus.index.language, self.thesaurus.wordnet.language
        corpus, wordnet = map(terms.language_name, codes)
        if corpus != wordnet and all(code and code != UNDETERMINED for code in codes):
            text = self.tr("The corpus is in {0} and the wordnet in {1}. Corpora can open another.")
            self.complained.emit(text.format(corpus, wordnet))
        if self.project and (warning := self.project.misfit(self.thesaurus.wordnet.base)):
            self.complained.emit(warning)

    def recent(self, kind: str) -> list[Path]:
        """The "projects" or "indexes" opened lately, newest first."""
        return list(map(Path, self.state.strings(f"recent/{kind}")))

    def _remember(self, kind: str, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent(kind)])
        self.state.set(f"recent/{kind}", [str(each) for each in paths][:_RECENT])

    def _remember_index(self, path: Path | None) -> None:
        self.state.set("index", str(path.absolute()) if path else "")
        if path:
            self._remember("indexes", path)

    def _remember_project(self) -> None:
        if self.project:
            self.state.set("project", str(self.project.path.absolute()))
            self._remember("projects", self.project.path)

    @property
    def on_starter(self) -> bool:
        return self.thesaurus.index.path == folders.starter_index()

    @property
    def query(self) -> str:
        """The current word. It is what the user typed if the index has no such headword."""
        return self._history[self._at]

    def go(self, word: str) -> None:
        """Make `word` the query, staying on the current page."""
        if word != self.query:
            self._history = [*self._history[: self._at + 1], word][-_HISTORY:]
            self._move(len(self._history) - 1)

    def browse(self, word: str) -> None:
        """Show `word` in Browse."""
        self.go(word)
        self.page_requested.emit("browse")

    def pair_with(self, other: str) -> None:
        """Set `other`: the word selected in Browse, or typed in Compare."""
        if other != self.other:
            self.other = other
            self.other_changed.emit()

    def can_step(self, steps: int) -> bool:
        return 0 <= self._at + steps < len(self._history)

    def step(self, steps: int) -> None:
        """Back is -1, Forward is 1."""
        if self.can_step(steps):
            self._move(self._at + steps)

    def _move(self, place: int) -> None:
        self._at = place
        self.state.set("query", self.query)
        self.query_changed.emit()

    def _close_project(self) -> None:
        self.project_changing.emit()
        if self.project:
            self.project.close()
            self.project = None

    def close(self) -> None:
        self._close_project()
        self.state.set("other", self.other)
        self.state.save()
