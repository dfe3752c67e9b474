"""Building an index: what to read, and what to do when that does not go as planned."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from explorer.corpus.needs import ColumnsNeeded, ParserMissing
from explorer.corpus.options import Columns
from explorer.corpus.parsing import install_model, install_parser
from explorer.errors import ExplorerError, InputError
from explorer.gui.corpora import orders
from explorer.gui.corpora.chooser import ColumnChooser
from explorer.gui.corpora.form import BuildForm
from explorer.gui.corpora.inputs import Inputs
from explorer.gui.corpora.outcome import Outcome
from explorer.gui.corpora.worker import WorkerDied, run_apart
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.terms import language_name
from explorer.gui.widgets import files
from explorer.gui.widgets.empty import Actions
from explorer.gui.widgets.labels import Label
from explorer.gui.widgets.layout import button, column, named, row
from explorer.gui.widgets.question import confirm
from explorer.progress import Progress

Order = orders.Build | orders.Removal


class BuildCard(QFrame):
    wordnet_wanted = Signal(object)  # Paths.

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._builder, self._sampler = session, session.builder, Runner(self)
        self._refused: tuple[Path, ...] = ()
        self.inputs, self.form = Inputs(), BuildForm(session.state)
        self.start = button(self.tr("Build a new index"), self.build, primary=True)
        self.add = button(self.tr("Add to the open index"), self.add_to_index)
        self.choose = button(self.tr("Columns…"), self.choose_columns, flat=True)
        named(
            self.choose,
            self.tr("Columns"),
            self.tr("Say which column of a vertical file is which."),
        )
        self.outcome = Outcome(self._builder)
        self.setProperty("role", "card")
        title, buttons = (
            Label(self.tr("Build an index"), "heading"),
            row(self.start, self.add, None, self.choose),
        )
        self.setLayout(
            column(title, (self.inputs, 1), self.form, buttons, self.outcome, margin=12, spacing=8)
        )
        self._enable()
        self.inputs.changed.connect(self._inputs_changed)
        self.inputs.added.connect(self.start.setFocus)
        self.form.name.returnPressed.connect(self.start.click)
        self._builder.busy_changed.connect(self._enable)
        self._builder.cancelled.connect(self._cancelled)
        self._sampler.failed.connect(partial(self.outcome.tell, role="error"))
        session.thesaurus_changed.connect(self._enable)

    def take(self, paths: list[Path]) -> None:
        """Build from dropped files, unless others are lined up and wait for the user's choice."""
        if self.inputs.paths == self._refused:
            self.inputs.set_paths(())
        waiting = self.inputs.paths
        self.inputs.add(paths)
        if not waiting:
            self.start.click()

    def build(self) -> None:
        order = self.form.order(self.inputs.paths)
        question = self.tr("The index “{0}” exists, and has other sources. Replace it?")
        if not orders.would_replace(order.output, order.inputs) or confirm(
            self, question.format(order.output.name), self.tr("Replace")
        ):
            self.carry_out(order)

    def add_to_index(self) -> None:
        self.carry_out(self.form.order(self.inputs.paths, self._session.thesaurus.index.path))

    def carry_out(self, order: Order) -> None:
        self._run(order, partial(run_apart, order), lambda _: self._done(order))

    def choose_columns(self, then: Callable[[], object] | None = None) -> None:
        order = self.form.order(self.inputs.paths)
        self._sampler.run(
            lambda progress: order.sample_columns(),
            lambda sample: self._ask_columns(*sample, then or self.start.setFocus),
        )

    def _run[T](
        self, order: Order, work: Callable[[Progress], T], then: Callable[[T], object]
    ) -> None:
        if self.start.hasFocus() or self.add.hasFocus():
            self.outcome.setFocus()  # These are about to be disabled, and Qt would pick any other.
        self.outcome.clear()
        self._builder.run(work, then, partial(self._failed, order))

    def _inputs_changed(self) -> None:
        self.form.suggest_name(self.inputs.paths)
        self.form.columns = self.form.model = None
        self._refused = ()
        self._enable()

    def _enable(self) -> None:
        ready = bool(self.inputs.paths) and not self._builder.busy
        self.start.setEnabled(ready)
        self.choose.setEnabled(ready)
        self.add.setEnabled(ready and not self._session.on_starter)

    def _done(self, order: Order) -> None:
        if isinstance(order, orders.Build):
            self.inputs.set_paths(path for path in self.inputs.paths if path not in order.inputs)
            self.form.name.clear()
        message = self.tr("The index “{0}” is ready.").format(order.output.name)
        browse = partial(self._session.page_requested.emit, "browse")
        self.outcome.tell(message, {self.tr("Browse it"): browse})
        self._session.open_index(order.output)
        self._session.said.emit(message)

    def _cancelled(self) -> None:
        self.outcome.tell(self.tr("Stopped. Nothing is lost: building again goes on from here."))

    def _failed(self, order: Order, error: ExplorerError) -> None:
        message, role, again = str(error), "error", partial(self._again, order)
        actions: Actions = {}
        if isinstance(error, InputError) and isinstance(order, orders.Build):
            self._refused = order.inputs
        if isinstance(error, WorkerDied):
            message = self.tr(
                "The build stopped without warning (exit code {0}), perhaps for lack of memory. "
                "The previous index is whole, and what was read is kept."
            ).format(error)
            actions = {self.tr("Go on"): partial(self.carry_out, order)}
        elif isinstance(error, ColumnsNeeded):
            actions = {self.tr("Choose the columns…"): partial(self.choose_columns, again)}
        elif isinstance(error, ParserMissing):
            role, message = (
                "",
                self.tr(
                    "Plain text has to be parsed first, and the parser for {0} (spaCy) is not "
                    "installed. It is free; installing it downloads it from the internet."
                ).format(language_name(error.language)),
            )
            actions = {
                self.tr("Install it and build"): partial(self._install, order, error.language),
                self.tr("Use a model file…"): partial(self._install_from_file, order),
            }
        elif isinstance(error, InputError) and not error.place and isinstance(order, orders.Build):
            actions = {self.tr("Open it as a wordnet"): partial(self._hand_over, order.inputs)}
        self.outcome.tell(message, actions, role=role)
        if not self.isVisible():
            self._session.complained.emit(self.tr("See Corpora: {0}").format(message))

    def _hand_over(self, paths: tuple[Path, ...]) -> None:
        self.inputs.set_paths(())
        self.outcome.clear()
        self.wordnet_wanted.emit(paths)

    def _again(self, order: Order) -> None:
        """The same order, with the columns and the model that have been chosen since."""
        if isinstance(order, orders.Build):
            options = replace(order.options, columns=self.form.columns, model=self.form.model)
            self.carry_out(replace(order, options=options))

    def _ask_columns(
        self, rows: list[list[str]], guess: Columns | None, then: Callable[[], object]
    ) -> None:
        chooser = ColumnChooser(self, rows, self.form.columns or guess)

        def use() -> None:
            self.form.columns = chooser.columns()
            then()

        chooser.accepted.connect(use)
        chooser.finished.connect(chooser.deleteLater)
        chooser.open()

    def _install(self, order: Order, language: str) -> None:
        self._run(
            order,
            lambda progress: install_parser(language, progress=progress),
            lambda _: self._again(order),
        )

    def _install_from_file(self, order: Order) -> None:
        def use(name: str) -> None:
            self.form.model = name
            self._again(order)

        kinds = self.tr("spaCy models (*.whl *.tar.gz)")
        if path := files.open_file(self, self.tr("Choose a spaCy model"), kinds):
            self._run(order, lambda progress: install_model(path, progress=progress), use)
