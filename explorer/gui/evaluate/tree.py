"""The experiments by study, each marked once it has been run."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from explorer.evaluation import EXPERIMENTS, Result
from explorer.gui import terms, theme
from explorer.gui.widgets.labels import tooltip


class ExperimentTree(QTreeWidget):
    chosen = Signal()

    def __init__(self, first: str) -> None:
        super().__init__(columnCount=2)
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.setIndentation(8)
        self.setAccessibleName(self.tr("Experiments"))
        self.setHeaderHidden(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setMinimumSectionSize(0)
        self.setColumnWidth(1, self.fontMetrics().height() + 4)
        self._items: dict[str, QTreeWidgetItem] = {}
        groups: dict[str, QTreeWidgetItem] = {}
        for name, experiment in EXPERIMENTS.items():
            if experiment.group not in groups:
                groups[experiment.group] = self._heading(terms.from_core(experiment.group))
            number = experiment.place.partition(" ")[2]
            caption = f"{number}  {terms.from_core(experiment.title)}".strip()
            self._items[name] = item = QTreeWidgetItem(groups[experiment.group], [caption])
            item.setToolTip(0, tooltip(caption))
        self.expandAll()
        self.name = first if first in EXPERIMENTS else next(iter(EXPERIMENTS))
        self.select(self.name)
        self.currentItemChanged.connect(self._announce)

    def select(self, name: str) -> None:
        self.setCurrentItem(self._items[name])

    def mark(self, results: Mapping[str, Result]) -> None:
        for name, item in self._items.items():
            result = results.get(name)
            item.setText(1, "" if result is None else "–" if result.missing else "✓")
            item.setToolTip(1, tooltip(terms.from_core(result.missing)) if result else "")

    def _heading(self, text: str) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self, [text])
        item.setFlags(Qt.ItemFlag.ItemIsEnabled)
        item.setFont(0, theme.scaled(self.font(), 1, bold=True))
        item.setSizeHint(0, QSize(0, self.fontMetrics().height() + 10))
        return item

    def _announce(self, current: QTreeWidgetItem) -> None:
        for name, item in self._items.items():
            if item is current:
                self.name = name
                self.chosen.emit()
