"""What comes into a project from files, and what goes out to them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from explorer.curation import backups, delivery, merging, queues, recovery, review
from explorer.curation.decisions import DEFER
from explorer.curation.merging import Intake
from explorer.curation.project import SUFFIX, default_project
from explorer.curation.queues import Item
from explorer.errors import ExplorerError
from explorer.gui import terms
from explorer.gui.curate.asking import ask_encoding
from explorer.gui.curate.desk import Desk
from explorer.gui.curate.exporting import ExportDialog
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets import files
from explorer.progress import Progress
from explorer.wordnet import EXPORT_FORMATS

_REMARKS_SHOWN = 3


class Exchange(QObject):
    """`jobs` runs what only reads the project, one thing at a time."""

    taken_in = Signal(object)  # Intake

    def __init__(self, owner: QWidget, session: Session) -> None:
        super().__init__(owner)
        self._owner, self._session, self._desk = owner, session, Desk.of(session)
        self.jobs = Runner(self)
        self.jobs.failed.connect(session.complained)
        self.jobs.warned.connect(session.complained)

    def _projects(self) -> str:
        return self.tr("Projects (*{0})").format(SUFFIX)

    def merge(self, path: Path | None = None) -> None:
        """Without `path`, ask which project."""
        title = self.tr("Merge a project")
        if other := path or files.open_file(self._owner, title, self._projects()):
            self._session.said.emit(self.tr("Reading {0}…").format(other.name))
            self._desk.write(
                lambda project, wordnet: merging.merge(project, other, wordnet),
                lambda intake: self._report(other, intake, []),
            )

    def read_review(self) -> None:
        kinds = self.tr("Review sheets (*.xlsx *.csv *.tsv *.txt)")
        if path := files.open_file(self._owner, self.tr("Read a review sheet"), kinds):
            self._read_review(path, "utf-8")

    def _read_review(self, path: Path, encoding: str) -> None:
        remarks: list[str] = []
        progress = Progress(on_warning=remarks.append)

        def failed(error: ExplorerError) -> None:
            if not ask_encoding(self._owner, error, lambda other: self._read_review(path, other)):
                self._desk.complain(error)

        self._session.said.emit(self.tr("Reading {0}…").format(path.name))
        self._desk.write(
            lambda project, wordnet: review.read_review(
                project, path, wordnet, encoding=encoding, progress=progress
            ),
            lambda intake: self._report(path, intake, remarks),
            failed,
        )

    def _report(self, path: Path, intake: Intake, remarks: list[str]) -> None:
        text = self.tr("From {0}: {1} applied, {2} unchanged, {3} in conflict.")
        text = text.format(path.name, *map(terms.number, intake))
        self._session.said.emit(text)
        if remarks:
            more = ["…"] * (len(remarks) > _REMARKS_SHOWN)
            self._session.complained.emit(" ".join([text, *remarks[:_REMARKS_SHOWN], *more]))
        self.taken_in.emit(intake)

    def write_review(self, items: list[Item] | None = None) -> None:
        """The standing decisions, or the suggestions for those of `items` that are still open."""
        thesaurus, project = self._session.thesaurus, self._session.project
        if not project:
            return
        name = self.tr("{0} review").format(project.path.stem)
        path = self._ask(self.tr("Write a review sheet"), name, review.FORMATS)
        comma = terms.decimal_point() == ","

        def write(path: Path, progress: Progress) -> None:
            rows = None
            if items is not None:
                verdict = partial(queues.verdict_on, project, thesaurus.wordnet)
                still = [item for item in items if verdict(item) in ("", DEFER)]
                rows = queues.undecided(thesaurus, project, still, progress=progress)
            review.write_review(
                project, path, decisions=rows, about=thesaurus.about, decimal_comma=comma
            )

        self._write(path, write)

    def export(self) -> None:
        dialog = ExportDialog(self._owner, self._session)
        dialog.chosen.connect(self._export)
        dialog.open()

    def _export(self, format: str, extends: str, encoding: str) -> None:
        thesaurus, project = self._session.thesaurus, self._session.project
        if not project:
            return
        kind = EXPORT_FORMATS[format]
        kinds = {kind.suffix: terms.from_core(kind.title)}
        self._write(
            self._ask(self.tr("Export"), f"{project.path.stem} {format}", kinds),
            lambda path, progress: delivery.export_project(
                project,
                thesaurus.wordnet,
                path,
                format,
                about=thesaurus.about,
                extends=extends or None,
                encoding=encoding,
                progress=progress,
            ),
        )

    def save_copy(self, *, then_open: bool = False) -> None:
        if project := self._session.project:
            name = self.tr("{0} copy").format(project.path.stem)
            path = self._ask(
                self.tr("Save a copy"), name, {SUFFIX: self.tr("Project")}, replaces=False
            )
            self._write(
                path,
                lambda path, progress: project.save_copy(path),
                self._session.open_project if then_open else None,
            )

    def _ask(
        self, title: str, name: str, kinds: dict[str, str], *, replaces: bool = True
    ) -> Path | None:
        if self._must_wait():
            return None
        return files.save_file(self._owner, title, name, kinds, replaces=replaces)

    def _must_wait(self) -> bool:
        """A new job would cancel the one that is under way."""
        if self.jobs.busy:
            self._session.said.emit(self.tr("Another file is still being written."))
        return self.jobs.busy

    def _write(
        self,
        path: Path | None,
        write: Callable[[Path, Progress], object],
        then: Callable[[Path], object] | None = None,
    ) -> None:
        def done(path: Path) -> None:
            self._session.said.emit(self.tr("Saved {0}.").format(path))
            if then:
                then(path)

        if path:
            self.jobs.run(lambda progress: write(path, progress), lambda _: done(path))

    def show_backups(self) -> None:
        if (project := self._session.project) and backups.backups_of(project.path):
            QDesktopServices.openUrl(QUrl.fromLocalFile(backups.folder_of(project.path)))
        else:
            self._session.said.emit(self.tr("The first backup comes with the first decision."))

    @property
    def last_project(self) -> Path:
        return Path(self._session.state.get("project", str(default_project())))

    def restore(self, path: Path | None = None) -> None:
        """Without `path`, ask which project."""
        if self._must_wait():
            return
        title = self.tr("Restore a damaged project")
        if not (chosen := path or files.open_file(self._owner, title, self._projects())):
            return

        def done(restored: recovery.Restored) -> None:
            text = self.tr(
                "Restored {0}: {1} decisions from its backup, and {2} from the file itself."
            )
            self._session.complained.emit(text.format(chosen.name, *restored[:2]))
            self._session.open_project(chosen)

        self.jobs.run(lambda progress: recovery.restore(chosen), done)
