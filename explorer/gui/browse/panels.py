"""The tabs under the columns. Each panel is made when it is first shown."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabWidget

from explorer.gui.browse.evidence import EvidencePanel
from explorer.gui.browse.groups import GroupsPanel
from explorer.gui.browse.panel import Panel, Subject
from explorer.gui.browse.senses import SensesPanel
from explorer.gui.browse.sketch import SketchPanel
from explorer.gui.browse.usage import UsagePanel
from explorer.gui.session import Session
from explorer.gui.widgets.layout import column, holder

_PANELS = {
    "evidence": EvidencePanel,
    "senses": SensesPanel,
    "groups": GroupsPanel,
    "sketch": SketchPanel,
    "usage": UsagePanel,
}
# These follow the selected neighbour, so selecting one leaves them in sight.
_ABOUT_THE_PAIR = ("evidence", "usage")


class Panels(QTabWidget):
    def __init__(self, session: Session, subject: Subject) -> None:
        super().__init__()
        self._session, self._subject = session, subject
        self._boxes = {name: column() for name in _PANELS}
        self.made: dict[str, Panel] = {}
        self.setProperty("role", "panels")
        self.tabBar().setAccessibleName(self.tr("Panels"))
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setElideMode(Qt.TextElideMode.ElideRight)
        self.setUsesScrollButtons(False)
        titles = {
            "evidence": self.tr("Evidence"),
            "senses": self.tr("Senses"),
            "groups": self.tr("Sense groups"),
            "sketch": self.tr("Word sketch"),
            "usage": self.tr("Sources and lemmas"),
        }
        for place, name in enumerate(_PANELS):
            self.addTab(holder(self._boxes[name]), titles[name])
            self.setTabToolTip(place, f"Alt+{place + 1}")
            QShortcut(QKeySequence(f"Alt+{place + 1}"), self, partial(self.open, name))
        self.currentChanged.connect(lambda: self.open(self.shown))
        self.open("evidence")

    @property
    def shown(self) -> str:
        return list(_PANELS)[self.currentIndex()]

    def open(self, name: str) -> Panel:
        if name not in self.made:
            self.made[name] = _PANELS[name](self._session, self._subject)
            self._boxes[name].addWidget(self.made[name])
        self.setCurrentIndex(list(_PANELS).index(name))
        return self.made[name]

    def show_evidence(self) -> None:
        if self.shown not in _ABOUT_THE_PAIR:
            self.open("evidence")

    def enter(self) -> None:
        self.made[self.shown].setFocus()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 8 * self.fontMetrics().height())
