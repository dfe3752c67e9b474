"""What is amiss with the project, above the page, for as long as it is so."""

from functools import partial

from PySide6.QtWidgets import QWidget

from explorer.curation import fitting, recovery
from explorer.curation.backups import Backup
from explorer.gui import terms
from explorer.gui.curate.exchange import Exchange
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets.labels import Label
from explorer.gui.widgets.layout import button, row
from explorer.progress import Progress


class Banner(QWidget):
    def __init__(self, session: Session, exchange: Exchange) -> None:
        super().__init__()
        self._session, self._exchange, self._runner = session, exchange, Runner(self)
        self._inspected: object = None
        self._missed: Backup | None = None
        self.warning = Label(role="warning", wrap=True)
        self.way_out = button(
            self.tr("Continue in a copy…"), partial(exchange.save_copy, then_open=True)
        )
        self.merge = button(self.tr("Merge the backup"), self._merge)
        self.ignore = button(self.tr("Ignore it"), self._ignore)
        self.setLayout(row((self.warning, 1), self.way_out, self.merge, self.ignore, margin=8))
        self.hide()

    def refresh(self) -> None:
        project, wordnet = self._session.project, self._session.thesaurus.wordnet
        if project is None:
            self._runner.cancel()
            self.hide()
            return
        suspect = project is not self._inspected or self._missed is not None
        ignored = self._session.state.get("curate/ignored backup", "")

        def inspect(progress: Progress) -> tuple[bool, fitting.Fit, Backup | None]:
            missed = recovery.missed_backup(project) if suspect else None
            missed = missed if missed and missed.path.name != ignored else None
            return project.writable, project.fit(wordnet), missed

        def show(found: tuple[bool, fitting.Fit, Backup | None]) -> None:
            self._inspected, self._missed = project, found[2]
            self._show(*found[:2], project.backup_error)

        self._runner.run(inspect, show)

    def _show(self, writable: bool, fit: fitting.Fit, backup_error: str) -> None:
        lines = []
        if not writable:
            lines.append(
                self.tr("This project is read-only or missing, so no decision can be saved.")
            )
        if self._missed:
            text = self.tr(
                "The backup of {0} has decisions that this file lacks. "
                "The file may have been overwritten, or deleted and made anew."
            )
            lines.append(text.format(f"{self._missed.time.astimezone():%Y-%m-%d %H:%M}"))
        if fit.left_out:
            text = terms.from_core(fitting.LEFT_OUT)
            lines.append(text.format(len(fit.left_out), ", ".join(fit.made_with)))
        if backup_error:
            text = self.tr("Your decisions are saved, but not backed up. {0}")
            lines.append(text.format(backup_error))
        self.warning.setText("\n".join(lines))
        self.way_out.setVisible(not writable)
        for each in (self.merge, self.ignore):
            each.setVisible(self._missed is not None)
        self.setVisible(bool(lines))

    def _merge(self) -> None:
        if self._missed:
            self._exchange.merge(self._missed.path)

    def _ignore(self) -> None:
        if self._missed:
            self._session.state.set("curate/ignored backup", self._missed.path.name)
            self.refresh()
