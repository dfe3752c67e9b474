"""The main window: a search field always in reach, and one page at a time."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QCoreApplication, QMimeData, QPoint, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QMouseEvent,
)
from PySide6.QtWidgets import QMainWindow, QTabBar, QToolBar, QToolButton, QWidget

from explorer.curation.project import SUFFIX
from explorer.gui import jobs, pages, terms, theme
from explorer.gui.menus import Menus
from explorer.gui.search import WordField
from explorer.gui.session import Session
from explorer.gui.widgets.empty import EmptyState
from explorer.gui.widgets.jobbar import JobBar
from explorer.gui.widgets.labels import ElidedLabel, tooltip
from explorer.gui.widgets.layout import column, holder, named, row
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.question import confirm
from explorer.progress import Status

_USUAL_SIZE = QSize(1500, 900)
_MESSAGE_MS = 8000
# These show the query; a search on any other page leads to Browse.
_PAGES_WITH_QUERY = ("browse", "compare")


class MainWindow(QMainWindow):
    def __init__(self, session: Session) -> None:
        theme.apply(session.state.get("theme", "system"))
        super().__init__()
        self.session = session
        session.setParent(self)
        self.pages = pages.Pages(session)
        self.search = WordField(session, self.tr("Search"), self.tr("Search a noun (Ctrl+L)"))
        self.tabs = named(QTabBar(drawBase=False, expanding=False), self.tr("Pages"))
        self.notice = Notice()
        self.body = EmptyState(self.pages)
        self.body.explain("", self.tr("Opening…"))
        self.menus = Menus(self)
        self.about = ElidedLabel(role="muted")
        self.about.setContentsMargins(12, 0, 8, 0)
        self._build_bar = JobBar(session.builder, errors=False)
        self._build_bar.setMaximumWidth(28 * self.fontMetrics().height())
        self._lay_out()
        self._connect()
        self._restore_size()
        self.setAcceptDrops(True)
        self._describe()
        self._mark_page()
        if session.ready:
            self._begin()

    def _lay_out(self) -> None:
        for place, title in enumerate(pages.titles().values()):
            self.tabs.addTab(title)
            self.tabs.setTabToolTip(place, f"Ctrl+{place + 1}")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.search.setMinimumWidth(180)
        self.search.setMaximumWidth(340)
        steps = [QToolButton(autoRaise=True) for _ in range(2)]
        for step, action in zip(steps, (self.menus.back, self.menus.forward), strict=True):
            step.setDefaultAction(action)
            step.setAccessibleName(action.text().replace("&", ""))
            step.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            step.setFont(theme.scaled(step.font(), 1.4))
        bar = QToolBar(self.tr("Search and pages"), movable=False)
        bar.addWidget(holder(row(row(*steps, spacing=0), (self.search, 9), self.tabs, None)))
        self.addToolBar(bar)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setCentralWidget(holder(column(self.notice, (self.body, 1), spacing=0)))
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().addPermanentWidget(self._build_bar)
        self.statusBar().addPermanentWidget(self.about)

    def _connect(self) -> None:
        session = self.session
        self.tabs.currentChanged.connect(lambda at: self.pages.open(list(pages.titles())[at]))
        self.pages.changed.connect(self._mark_page)
        self.search.entered.connect(self._look_up)
        self.search.left.connect(self._leave_search)
        session.thesaurus_changed.connect(self._begin)
        session.project_changed.connect(self._describe)
        session.query_changed.connect(self._show_query)
        session.project_changing.connect(self._flush)
        session.opener.status.connect(self._show_opening)
        session.opener.failed.connect(self._offer_an_index)
        session.said.connect(self._say)
        session.complained.connect(self.notice.add)
        session.search_requested.connect(self.focus_search)
        session.page_requested.connect(self.show_page)
        session.model_requested.connect(self._show_model)
        session.compare_requested.connect(self._compare)
        session.curate_requested.connect(self._curate)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply_theme)

    def _restore_size(self) -> None:
        stored = QByteArray.fromHex(self.session.state.get("geometry", "").encode())
        if not self.restoreGeometry(stored):
            room = self.screen().availableSize()
            self.resize(_USUAL_SIZE.boundedTo(room))
            if self.size() != _USUAL_SIZE:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def apply_theme(self) -> None:
        theme.apply(self.session.state.get("theme", "system"))

    def show_page(self, name: str) -> None:
        self.pages.open(name, QWidget.setFocus)

    def focus_search(self, typed: str = "") -> None:
        """`typed` is what the user began to type elsewhere."""
        self.search.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.search.selectAll()
        if typed:
            self.search.insert(typed)

    def _begin(self) -> None:
        self._describe()
        if self.body.empty:
            self.body.reveal()
            self._show_query()
            self.show_page(self.pages.wanted)

    def _show_opening(self, status: Status) -> None:
        if not self.session.ready:
            self.body.explain(self.tr("Opening…"), terms.from_core(status.stage))

    def _offer_an_index(self) -> None:
        if not self.session.ready:
            self.body.explain(
                self.tr("No index is open"),
                self.tr("Open an index that was built before, or install the application again."),
                {self.tr("Open an index…"): self.menus.open_index},
            )

    def _look_up(self, word: str) -> None:
        self.session.go(word)
        wanted = self.pages.wanted
        self.show_page(wanted if wanted in _PAGES_WITH_QUERY else "browse")

    def _leave_search(self) -> None:
        self._show_query()
        self.show_page(self.pages.wanted)

    def _show_query(self) -> None:
        self.search.setText(self.session.query)

    def _show_model(self, model: str) -> None:
        self.pages.open("browse", lambda page: page.show_model(model))

    def _compare(self, word: str, other: str) -> None:
        self.session.go(word)
        self.pages.open("compare", lambda page: page.compare_with(other))

    def _curate(self, word: str, neighbour: str) -> None:
        self.pages.open("curate", lambda page: page.decide(word, neighbour))

    def _say(self, message: str) -> None:
        self.statusBar().showMessage(message, _MESSAGE_MS)

    def _mark_page(self) -> None:
        self.tabs.blockSignals(True)
        self.tabs.setCurrentIndex(list(pages.titles()).index(self.pages.wanted))
        self.tabs.blockSignals(False)

    def _describe(self) -> None:
        session, name = self.session, QCoreApplication.applicationName()
        self.setWindowTitle(f"{session.project.path.stem} – {name}" if session.project else name)
        if session.ready:
            index, wordnet = session.thesaurus.index, session.thesaurus.wordnet
            corpus = index.name
            if session.on_starter:
                corpus = self.tr("Starter corpus: small, mostly parliamentary, largely Belgian")
            self.about.setText(f"{corpus}  ·  {wordnet.name}")
            self.about.setToolTip(tooltip(index.note or str(index.path)))

    def _flush(self) -> None:
        for page in self.pages.made.values():
            page.flush()

    def open_paths(self, paths: list[Path], at: QPoint | None = None) -> None:
        """Open a dropped project; anything else is for the Corpora page."""
        if len(paths) == 1 and paths[0].suffix.lower() == SUFFIX:
            self.session.open_project(paths[0])
        else:
            self.pages.open("corpora", lambda page: page.take(paths, at))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.session.ready and _local_paths(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would delete the user's files.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        at = self.mapToGlobal(event.position().toPoint())
        self.open_paths(
            _local_paths(event.mimeData()), at if self.pages.wanted == "corpora" else None
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        steps = {Qt.MouseButton.BackButton: -1, Qt.MouseButton.ForwardButton: 1}
        if event.button() in steps:
            self.session.step(steps[event.button()])

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.session.builder.busy and not self._may_stop_build():
            event.ignore()
            return
        self.session.state.set("geometry", bytes(self.saveGeometry().toHex().data()).decode())
        self.hide()
        self._flush()
        jobs.stop_all(self)
        self.session.close()

    def _may_stop_build(self) -> bool:
        question = self.tr(
            "An index is being built. Stop it and quit? "
            "Building the same files again will go on from where it stopped."
        )
        return confirm(self, question, self.tr("Stop and quit"))


def _local_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
