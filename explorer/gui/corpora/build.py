"""Building an index: what to read, how the work goes, and what to do when it fails."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame, QPlainTextEdit

from explorer.corpus.needs import ColumnsNeeded, ParserMissing, install_parser, sample_columns
from explorer.errors import ExplorerError
from explorer.gui import terms
from explorer.gui.corpora import orders
from explorer.gui.corpora.chooser import ColumnChooser
from explorer.gui.corpora.form import BuildForm, language_name
from explorer.gui.corpora.inputs import Inputs
from explorer.gui.corpora.tallies import Tallies
from explorer.gui.corpora.worker import WorkerDied, run_apart
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets.jobbar import JobBar
from explorer.gui.widgets.labels import Label
from explorer.gui.widgets.layout import button, column, named, row
from explorer.gui.widgets.question import confirm
from explorer.progress import Status

Order = orders.Build | orders.Removal
_MOST_WARNINGS = 500


class BuildCard(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._builder, self._sampler = session, session.builder, Runner(self)
        self._remedy: Callable[[], object] = self.build
        self.inputs, self.form = Inputs(), BuildForm(session.state)
        self.start = button(self.tr("Build a new index"), self.build, primary=True)
        self.add = button(self.tr("Add to the open index"), self.add_to_index)
        self.choose = button(self.tr("Columns…"), self.choose_columns, flat=True)
        named(
            self.choose,
            self.tr("Columns"),
            self.tr("Say which column of a vertical file is which."),
        )
        self.bar = JobBar(self._builder, errors=False)
        self.outcome = Label(wrap=True)
        self.remedy = button("", lambda: self._remedy(), primary=True)
        self.totals = Label(role="muted")
        self.tallies = Tallies(self.tr("Triples found so far"))
        self.warnings = named(
            QPlainTextEdit(readOnly=True, tabChangesFocus=True), self.tr("Warnings")
        )
        self.warnings.setMaximumBlockCount(_MOST_WARNINGS)
        self.setProperty("role", "card")
        self.setLayout(
            column(
                Label(self.tr("Build an index"), "heading"),
                self.inputs,
                self.form,
                row(self.start, self.add, None, self.choose),
                self.bar,
                self.outcome,
                row(self.remedy, None),
                self.totals,
                self.tallies,
                (self.warnings, 9),
                None,
                margin=12,
                spacing=8,
            )
        )
        self._clear()
        self._enable()
        self.inputs.changed.connect(self._inputs_changed)
        self.form.name.returnPressed.connect(self.start.click)
        self._builder.busy_changed.connect(self._enable)
        self._builder.status.connect(self._show_status)
        self._builder.warned.connect(self._warn)
        self._builder.cancelled.connect(self._cancelled)
        self._sampler.failed.connect(partial(self._tell, role="error"))
        session.thesaurus_changed.connect(self._enable)

    def build(self) -> None:
        order = self.form.order(self.inputs.paths)
        if not orders.would_replace(order.output, order.inputs) or self._may_replace(order.output):
            self.carry_out(order)

    def add_to_index(self) -> None:
        self.carry_out(self.form.order(self.inputs.paths, self._session.thesaurus.index.path))

    def carry_out(self, order: Order) -> None:
        self._clear()
        self._builder.run(
            partial(run_apart, order), lambda _: self._done(order), partial(self._failed, order)
        )

    def choose_columns(self) -> None:
        order = self.form.order(self.inputs.paths)
        self._sampler.run(
            lambda progress: sample_columns(order.inputs, order.options),
            lambda sample: self._ask_columns(ColumnChooser(self, *sample)),
        )

    def _ask_columns(self, chooser: ColumnChooser) -> None:
        def use() -> None:
            self.form.columns = chooser.columns()
            self._tell(self.tr("The columns are set. You can build now."))
            self.start.setFocus()

        chooser.accepted.connect(use)
        chooser.finished.connect(chooser.deleteLater)
        chooser.open()

    def _may_replace(self, output: Path) -> bool:
        question = self.tr("The index “{0}” exists, and has other sources. Replace it?")
        return confirm(self, question.format(output.name), self.tr("Replace"))

    def _inputs_changed(self) -> None:
        self.form.suggest_name(self.inputs.paths)
        self.form.columns = None
        self._enable()

    def _enable(self) -> None:
        ready = bool(self.inputs.paths) and not self._builder.busy
        self.start.setEnabled(ready)
        self.choose.setEnabled(ready)
        self.add.setEnabled(ready and not self._session.on_starter)

    def _clear(self) -> None:
        self.warnings.clear()
        for widget in (self.outcome, self.remedy, self.totals, self.tallies, self.warnings):
            widget.hide()

    def _show_status(self, status: Status) -> None:
        if counts := status.tallies:
            figures = (terms.number(counts.get(key, 0)) for key in ("tokens", "skipped"))
            self.totals.setText(
                self.tr("Tokens read: {0} · sentences skipped: {1}").format(*figures)
            )
            self.tallies.show_counts(counts)
            self.totals.show()
            self.tallies.show()

    def _warn(self, message: str) -> None:
        self.warnings.appendPlainText(message)
        self.warnings.show()

    def _tell(self, message: str, role: str = "") -> None:
        self.outcome.setText(message)
        self.outcome.set_role(role)
        self.outcome.show()
        self.remedy.hide()

    def _offer(self, title: str, remedy: Callable[[], object]) -> None:
        self._remedy = remedy
        self.remedy.setText(title)
        self.remedy.show()

    def _done(self, order: Order) -> None:
        if isinstance(order, orders.Build):
            self.inputs.set_paths(path for path in self.inputs.paths if path not in order.inputs)
            self.form.name.clear()
        message = self.tr("The index “{0}” is ready.").format(order.output.name)
        self._tell(message)
        self._offer(self.tr("Browse it"), partial(self._session.page_requested.emit, "browse"))
        self.tallies.hide()  # The card of the open index has them now.
        self._session.open_index(order.output)
        self._session.said.emit(message)

    def _cancelled(self) -> None:
        self._tell(self.tr("Stopped. Nothing is lost: building again goes on from here."))

    def _failed(self, order: Order, error: ExplorerError) -> None:
        again = partial(self.carry_out, order)
        if isinstance(error, WorkerDied):
            text = self.tr(
                "The build stopped without warning (exit code {0}), perhaps for lack of memory. "
                "The previous index is whole, and what was read is kept."
            )
            self._tell(text.format(error), "error")
            self._offer(self.tr("Go on"), again)
        elif isinstance(error, ParserMissing):
            text = self.tr(
                "Plain text has to be parsed first, and the parser for {0} (spaCy) is not "
                "installed. It is free; installing it downloads it from the internet."
            )
            self._tell(text.format(language_name(error.language)))
            self._offer(self.tr("Install it and build"), partial(self._install, error, order))
        else:
            self._tell(str(error), "error")
            if isinstance(error, ColumnsNeeded):
                self._offer(self.tr("Choose the columns…"), self.choose_columns)
        if not self.isVisible():
            self._session.complained.emit(self.outcome.text())

    def _install(self, missing: ParserMissing, order: Order) -> None:
        self._clear()
        self._builder.run(
            lambda progress: install_parser(missing.language, progress=progress),
            lambda _: self.carry_out(order),
            partial(self._failed, order),
        )
