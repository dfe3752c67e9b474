"""The pages of the window, each imported and made when it is first shown."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QStackedWidget

from explorer.gui.jobs import Runner
from explorer.gui.page import Page
from explorer.gui.session import Session
from explorer.gui.terms import translate
lazy from explorer.gui.browse.page import BrowsePage
lazy from explorer.gui.compare import ComparePage
lazy from explorer.gui.corpora.page import CorporaPage
lazy from explorer.gui.curate.page import CuratePage
lazy from explorer.gui.evaluate.page import EvaluatePage
lazy from explorer.gui.models.page import ModelsPage


def titles() -> dict[str, str]:
    return {
        "browse": translate("Pages", "Browse"),
        "compare": translate("Pages", "Compare"),
        "curate": translate("Pages", "Curate"),
        "models": translate("Pages", "Models"),
        "evaluate": translate("Pages", "Evaluate"),
        "corpora": translate("Pages", "Corpora"),
    }


def page_class(name: str) -> Callable[[Session], Page]:
    """Naming a class imports it, so no table can hold them all."""
    match name:
        case "browse":
            return BrowsePage
        case "compare":
            return ComparePage
        case "curate":
            return CuratePage
        case "models":
            return ModelsPage
        case "evaluate":
            return EvaluatePage
        case _:
            return CorporaPage


class Pages(QStackedWidget):
    """`wanted` names the page that shows, or that will as soon as it can."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._importer = Runner(self)
        self._errands: list[Callable[[Any], object]] = []
        self.made: dict[str, Page] = {}
        stored = session.state.get("page", "")
        self.wanted = stored if stored in titles() else "browse"

    @property
    def current(self) -> Page | None:
        return self.made.get(self.wanted)

    def open(self, name: str, then: Callable[[Any], object] | None = None) -> None:
        """Show a page, and call `then` with it once it is there."""
        if name != self.wanted:
            self._errands = []
        self._errands += [then] if then else []
        self.wanted = name
        self._session.state.set("page", name)
        self.changed.emit()
        if not self._session.ready:
            return
        if name in self.made or name == "browse":
            self._importer.cancel()
            self._show(name)
        else:
            # Importing the plotting library takes longer than the window may stand still.
            self._importer.run(lambda progress: page_class(name), lambda _: self._show(name))

    def _show(self, name: str) -> None:
        if name not in self.made:
            self.made[name] = page_class(name)(self._session)
            self.addWidget(self.made[name])
        self.setCurrentWidget(self.made[name])
        self.changed.emit()
        errands, self._errands = self._errands, []
        for errand in errands:
            errand(self.made[name])

    def minimumSizeHint(self) -> QSize:
        """A page out of sight has no say in how small the window can be."""
        shown = self.currentWidget()
        return shown.minimumSizeHint() if shown else QSize(0, 0)
