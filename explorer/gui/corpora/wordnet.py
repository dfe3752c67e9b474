"""The open wordnet: what loading found, and the way to another one."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QFrame, QInputDialog, QMenu, QPushButton

from explorer import folders
from explorer.gui import terms
from explorer.gui.opening import WordnetSource
from explorer.gui.session import Session
from explorer.gui.widgets import files
from explorer.gui.widgets.encoding import encoding_choice
from explorer.gui.widgets.jobbar import JobBar
from explorer.gui.widgets.labels import ElidedLabel, Label
from explorer.gui.widgets.layout import column, row
from explorer.gui.widgets.table import TableView


class WordnetCard(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._asked = session.wordnet_source
        self.name, self.facts = ElidedLabel(), ElidedLabel(role="muted")
        self.needs = Label(role="warning", wrap=True)
        self.encoding = encoding_choice()
        self.encoding.setCurrentIndex(max(self.encoding.findData(self._asked.encoding), 0))
        self.report = TableView(self.tr("What loading found"), stretch=2)
        self.bar = JobBar(session.wordnet_opener)
        self.opener = QPushButton(self.tr("Open"))
        menu = QMenu(self.opener)
        menu.addAction(self.tr("&Files…"), self.choose_files)
        menu.addAction(self.tr("A f&older…"), self._choose_folder)
        menu.addAction(self.tr("A lexicon installed in &wn…"), self._choose_installed)
        menu.addAction(self.tr("The &starter"), lambda: self.open(()))
        menu.addSeparator()
        menu.addAction(
            self.tr("&Add files, such as its hierarchy or an extension…"), self._add_files
        )
        self.opener.setMenu(menu)
        top = row(Label(self.tr("Wordnet"), "heading"), (self.name, 1), self.opener)
        self.setProperty("role", "card")
        self.setLayout(
            column(
                top,
                row((self.facts, 1), self.encoding),
                self.needs,
                self.bar,
                (self.report, 1),
                margin=12,
            )
        )
        self.encoding.activated.connect(lambda: self.open(self._asked.paths))

    def refresh(self) -> None:
        wordnet = self._session.thesaurus.wordnet
        report = wordnet.report
        self.name.setText(wordnet.name)
        self.facts.setText(" · ".join(report.sources))
        self.needs.setText(report.needs)
        self.needs.setVisible(bool(report.needs))
        table = report.table(wordnet.name)
        rows = [(terms.from_core(str(what)), *rest) for what, *rest in table.rows]
        self.report.set_table(replace(table, rows=rows))
        self.report.setColumnHidden(2, not report.notes)

    def open(self, paths: Iterable[Path | str]) -> None:
        self._asked = WordnetSource(tuple(map(str, paths)), self.encoding.currentData())
        self._session.open_wordnet(self._asked)

    def choose_files(self) -> None:
        if paths := files.open_files(self, self.tr("Open a wordnet")):
            self.open(paths)

    def _choose_folder(self) -> None:
        if path := files.open_folder(self, self.tr("Open a wordnet")):
            self.open([path])

    def _add_files(self) -> None:
        if paths := files.open_files(self, self.tr("Add to the wordnet")):
            self.open(
                [*(self._session.wordnet_source.paths or [folders.starter_wordnet()]), *paths]
            )

    def _choose_installed(self) -> None:
        prompt = self.tr("The lexicon's id, such as omw-nl:1.4")
        name, given = QInputDialog.getText(self, self.tr("Open a wordnet"), prompt)
        if given and name.strip():
            self.open([f"wn:{name.strip()}"])
