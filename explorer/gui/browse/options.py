"""Which columns Browse shows, how long they are, and in what order."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QPushButton

from explorer.gui import terms
from explorer.gui.session import Session
from explorer.gui.widgets.labels import literal
from explorer.similarity.settings import COMBINED

_LENGTHS = (20, 50, 100, 200)
_USUAL_LENGTH = 50


class ColumnsMenu(QPushButton):
    """The preset's own models show unless they are `hidden`; others only if they are `extra`."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.extra = set(session.state.strings("browse/extra"))
        self.hidden = set(session.state.strings("browse/hidden"))
        length = session.state.get("browse/length", 0)
        self.length = length if length in _LENGTHS else _USUAL_LENGTH
        self.setText(self.tr("Columns") + " ▾")
        self.setProperty("role", "flat")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill)
        self.setMenu(self._menu)

    def set_shown(self, model: str, shown: bool) -> None:
        if model in self._session.thesaurus.model_names:
            self.hidden = self.hidden - {model} if shown else self.hidden | {model}
        else:
            self.extra = self.extra | {model} if shown else self.extra - {model}
        self._save()

    def _set_length(self, length: int) -> None:
        self.length = length
        self._save()

    def _save(self) -> None:
        self._session.state.set("browse/extra", sorted(self.extra))
        self._session.state.set("browse/hidden", sorted(self.hidden))
        self._session.state.set("browse/length", self.length)
        self.changed.emit()

    def _fill(self) -> None:
        thesaurus, menu = self._session.thesaurus, self._menu
        menu.clear()
        usual = {m: m not in self.hidden for m in thesaurus.model_names if m != COMBINED}
        for group in (usual, {m: m in self.extra for m in thesaurus.extra_model_names}):
            for model, shown in group.items():
                toggle = partial(self.set_shown, model, not shown)
                self._add(literal(terms.model_title(model)), shown, toggle)
            menu.addSeparator()
        for length in _LENGTHS:
            title = self.tr("{0} neighbours").format(length)
            self._add(title, length == self.length, partial(self._set_length, length))

    def _add(self, title: str, checked: bool, act: partial[None]) -> None:
        action = self._menu.addAction(title)
        action.setCheckable(True)
        action.setChecked(checked)
        action.triggered.connect(lambda: act())
