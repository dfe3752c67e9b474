"""The live choice of preset, weight and measure, and the cut-offs behind a button."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QSpinBox,
    QWidget,
)

from explorer.gui.glossary import settings as settings_terms
from explorer.gui.session import Session
from explorer.gui.widgets.layout import button, choice, named, row
from explorer.similarity.settings import MEASURE_TITLES, PRESETS, WEIGHT_TITLES


class SettingsBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.preset = self._choice("preset", PRESETS)
        self.preset.activated.connect(self.reset)
        self.weight = self._choice("weight", WEIGHT_TITLES)
        self.weight.activated.connect(lambda: self._change(weight=self.weight.currentData()))
        self.measure = self._choice("measure", MEASURE_TITLES)
        self.measure.activated.connect(lambda: self._change(measure=self.measure.currentData()))
        self.more = button(self.tr("Cut-offs…"), self._show_more, flat=True)
        self.restore = button(self.tr("Reset"), self.reset, flat=True)
        named(self.restore, self.tr("Reset"), self.tr("Go back to the preset's own settings."))
        self.cell_cutoff = self._number("cell cut-off", "cell_cutoff")
        self.row_cutoff = self._number("row cut-off", "row_cutoff")
        self.names = QCheckBox(self.tr("Names can be neighbours too"))
        self.names.clicked.connect(lambda on: self._change(names=on))
        self._popup = QFrame(self, Qt.WindowType.Popup)
        self._popup.setProperty("role", "popup")
        form = QFormLayout(self._popup)
        for box in (self.cell_cutoff, self.row_cutoff):
            form.addRow(box.accessibleName(), box)
        form.addRow(self.names)
        self.setLayout(
            row(self.restore, self.preset, self.weight, self.measure, self.more, spacing=4)
        )
        session.thesaurus_changed.connect(self._show_settings)
        self._show_settings()

    def _choice(self, term: str, keys: dict[str, Any]) -> QComboBox:
        glossary = settings_terms()
        box = choice(glossary[term].title, {key: glossary[key].title for key in keys})
        for place, key in enumerate(keys):
            box.setItemData(place, glossary[key].explanation, Qt.ItemDataRole.ToolTipRole)
        return box

    def _number(self, term: str, field: str) -> QSpinBox:
        box = QSpinBox(minimum=1, maximum=1_000_000)
        box.setKeyboardTracking(False)
        box.valueChanged.connect(lambda value: self._change(**{field: value}))
        return named(box, *settings_terms()[term])

    def reset(self) -> None:
        self._session.set_settings(PRESETS[self.preset.currentData()])

    def _change(self, **changes: Any) -> None:
        self._session.set_settings(self._session.thesaurus.settings.override(**changes))

    def _show_settings(self) -> None:
        settings, glossary = self._session.thesaurus.settings, settings_terms()
        for box, term, key in (
            (self.preset, "preset", settings.name),
            (self.weight, "weight", settings.weight),
            (self.measure, "measure", settings.measure),
        ):
            box.setCurrentIndex(max(box.findData(key), 0))
            lines = (glossary[each] for each in (term, box.currentData()))
            named(box, glossary[term].title, "\n".join(": ".join(line) for line in lines))
        with QSignalBlocker(self.cell_cutoff), QSignalBlocker(self.row_cutoff):
            self.cell_cutoff.setValue(settings.cell_cutoff)
            self.row_cutoff.setValue(settings.row_cutoff)
        self.names.setChecked(settings.names)
        self.restore.setVisible(settings != PRESETS.get(settings.name))

    def _show_more(self) -> None:
        self._popup.adjustSize()
        corner = self.more.mapToGlobal(self.more.rect().bottomRight())
        self._popup.move(corner.x() - self._popup.width(), corner.y() + 2)
        self._popup.show()
        self.cell_cutoff.setFocus()
        self.cell_cutoff.selectAll()
