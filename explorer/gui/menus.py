"""The menu bar. Each action is declared once, with its title, its keys and when it is enabled."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from explorer.curation.project import SUFFIX
from explorer.gui import faults, pages, reference, translation
from explorer.gui.page import Page
from explorer.gui.widgets import files
from explorer.gui.widgets.labels import literal
lazy from explorer.gui.help import show_manual

if TYPE_CHECKING:
    from explorer.gui.window import MainWindow

_Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._conditions: dict[QAction, Callable[[], bool]] = {}
        bar = window.menuBar()
        self._fill_file(bar.addMenu(self.tr("&File")))
        self.edit = bar.addMenu(self.tr("&Edit"))
        self.edit.aboutToShow.connect(self._fill_edit)
        self._fill_go(bar.addMenu(self.tr("&Go")))
        self._empty_edit()
        window.pages.changed.connect(self._empty_edit)
        self.view = bar.addMenu(self.tr("&View"))
        self._fill_view(self.view)
        self.help = bar.addMenu(self.tr("&Help"))
        self._fill_help(self.help)
        for signal in (
            window.pages.changed,
            self._session.query_changed,
            self._session.thesaurus_changed,
        ):
            signal.connect(self._enable)
        self._enable()

    def add(
        self,
        menu: QMenu,
        title: str,
        act: Callable[[], object],
        keys: str | _Key = "",
        when: Callable[[], bool] | None = None,
    ) -> QAction:
        action = menu.addAction(title)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: act())
        if when:
            self._conditions[action] = when
        return action

    def _enable(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(condition())

    def _ready(self) -> bool:
        return self._session.ready

    def _fill_file(self, menu: QMenu) -> None:
        session, ready = self._session, self._ready
        self.add(menu, self.tr("&New project…"), self._new_project, _Key.New, ready)
        self.add(menu, self.tr("&Open a project…"), self._open_project, _Key.Open, ready)
        self._add_recent(menu, self.tr("&Recent projects"), "projects", session.open_project)
        menu.addSeparator()
        build = partial(self._window.show_page, "corpora")
        self.add(menu, self.tr("&Build an index…"), build, "Ctrl+B", ready)
        self.add(menu, self.tr("Open an &index…"), self.open_index)
        self._add_recent(menu, self.tr("Re&cent indexes"), "indexes", session.open_index)
        self.add(menu, self.tr("Open a &wordnet…"), self._open_wordnet, when=ready)
        menu.addSeparator()
        self.export = self.add(menu, self.tr("&Export…"), self._export, "Ctrl+E", self._can_export)
        menu.addSeparator()
        quit = self.add(menu, self.tr("&Quit"), self._window.close, "Ctrl+Q")
        quit.setMenuRole(QAction.MenuRole.QuitRole)

    def _add_recent(
        self, parent: QMenu, title: str, kind: str, open_one: Callable[[Path], None]
    ) -> None:
        menu = parent.addMenu(title)

        def fill() -> None:
            menu.clear()
            for place, path in enumerate(self._session.recent(kind), 1):
                title = f"&{place}  {literal(path.stem)}  –  {literal(str(path.parent))}"
                self.add(menu, title, partial(open_one, path))
            menu.setEnabled(self._session.ready and not menu.isEmpty())

        parent.aboutToShow.connect(fill)

    def _fill_edit(self) -> None:
        """Whatever can be done where the focus is, so that every shortcut can be discovered."""
        self._empty_edit()
        stack, focus = self._window.pages, self._window.focusWidget()
        owner: QWidget | None = focus
        if not (owner and stack.isAncestorOf(owner)):
            owner = stack.current
        while owner and owner is not stack:
            self.edit.addSeparator()
            for action in owner.actions():
                if action.text() and (owner is focus or action.shortcuts()):
                    self.edit.addAction(action)
            owner = owner.parentWidget()

    def _empty_edit(self) -> None:
        """An action left in the menu would answer to its keys on other pages too."""
        for action in self.edit.actions():
            self.edit.removeAction(action)
        self.edit.addAction(self.search)

    def _fill_go(self, menu: QMenu) -> None:
        session, window = self._session, self._window
        self.search = self.add(menu, self.tr("&Search"), window.focus_search, "Ctrl+L")
        self.back, self.forward = (
            self.add(menu, title, partial(session.step, by), keys, partial(session.can_step, by))
            for title, by, keys in (
                (self.tr("&Back"), -1, _Key.Back),
                (self.tr("&Forward"), 1, _Key.Forward),
            )
        )
        for action, arrow in ((self.back, "←"), (self.forward, "→")):
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{action.iconText()} ({keys})")
            action.setIconText(arrow)
        menu.addSeparator()
        for place, (name, title) in enumerate(pages.titles().items(), 1):
            self.add(menu, title, partial(window.show_page, name), f"Ctrl+{place}")

    def _fill_view(self, menu: QMenu) -> None:
        group = QActionGroup(menu)
        for scheme, title in (
            ("system", self.tr("Colours of the &system")),
            ("light", self.tr("&Light")),
            ("dark", self.tr("&Dark")),
        ):
            action = group.addAction(self.add(menu, title, partial(self._set_theme, scheme)))
            action.setCheckable(True)
            action.setChecked(scheme == self._session.state.get("theme", "system"))
        menu.addSeparator()
        menu.addMenu(translation.LanguageMenu(self._window, self._session.state))

    def _set_theme(self, scheme: str) -> None:
        self._session.state.set("theme", scheme)
        self._window.apply_theme()

    def _fill_help(self, menu: QMenu) -> None:
        window = self._window
        self.add(menu, self.tr("&Manual"), self._show_manual, _Key.HelpContents)
        self.add(menu, self.tr("&Terms explained"), lambda: reference.show_terms(window), "F2")
        self.add(menu, self.tr("&Keys"), lambda: reference.show_keys(window), "Ctrl+/")
        self.add(menu, self.tr("Show the &log"), faults.show_log)
        menu.addSeparator()
        about = self.add(menu, self.tr("&About"), lambda: reference.show_about(window))
        about.setMenuRole(QAction.MenuRole.AboutRole)
        about_qt = self.add(menu, self.tr("About &Qt"), QApplication.aboutQt)
        about_qt.setMenuRole(QAction.MenuRole.AboutQtRole)

    def _show_manual(self) -> None:
        show_manual(self._window, self._window.pages.wanted)

    def _new_project(self) -> None:
        kinds = {SUFFIX: self.tr("Project")}
        # A project is never replaced: choosing one that exists opens it.
        title, name = self.tr("New project"), self.tr("Project")
        if path := files.save_file(self._window, title, name, kinds, replaces=False):
            self._session.open_project(path, create=True)

    def _open_project(self) -> None:
        kinds = self.tr("Projects (*{0})").format(SUFFIX)
        if path := files.open_file(self._window, self.tr("Open a project"), kinds):
            self._session.open_project(path)

    def open_index(self) -> None:
        if path := files.open_folder(self._window, self.tr("Open an index")):
            self._session.open_index(path)

    def _open_wordnet(self) -> None:
        self._window.pages.open("corpora", lambda page: page.wordnet.choose_files())

    def _can_export(self) -> bool:
        page = self._window.pages.current
        return page is not None and type(page).export is not Page.export

    def _export(self) -> None:
        if page := self._window.pages.current:
            page.export()
