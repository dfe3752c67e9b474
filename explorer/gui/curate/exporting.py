"""The dialog that asks in which format the additions go out."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QRadioButton,
    QWidget,
)

from explorer.gui import terms
from explorer.gui.session import Session
from explorer.gui.widgets.labels import Label
from explorer.gui.widgets.layout import column, named
from explorer.wordnet import EXPORT_FORMATS

_INDENT = 22


class ExportDialog(QDialog):
    chosen = Signal(str, str, str)  # The format, the base lexicon in wn, and the encoding.

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Export the additions"))
        self._state = session.state
        added = session.thesaurus.wordnet.additions
        counts = (terms.number(len(part)) for part in (added.synsets, added.senses, added.links))
        summary = self.tr("New synsets: {0}  ·  Senses: {1}  ·  Links: {2}").format(*counts)
        self.formats = {
            name: QRadioButton(terms.from_core(kind.title)) for name, kind in EXPORT_FORMATS.items()
        }
        hint = self.tr("The base lexicon in wn, such as omw-nl:2.0 (optional)")
        self.extends = named(
            QLineEdit(self._state.get("curate/extends", ""), placeholderText=hint), hint
        )
        self.latin = QCheckBox(self.tr("In ISO-8859-1, as the Dutch database was"))
        layout = column(Label(summary, "heading"), margin=14, spacing=3)
        for name, explanation, option in (
            (
                "extension",
                self.tr("Only your additions, to load on top of the wordnet."),
                self.extends,
            ),
            ("lexicon", self.tr("The complete wordnet, with your additions in it."), None),
            ("eurowordnet", self.tr("Records to import into a EuroWordNet database."), self.latin),
            ("omw", self.tr("A table in the format of the Open Multilingual Wordnet."), None),
        ):
            details = column(Label(explanation, "muted"), *filter(None, [option]), spacing=3)
            details.setContentsMargins(_INDENT, 0, 0, 0)
            layout.addSpacing(8)
            layout.addWidget(self.formats[name])
            layout.addLayout(details)
            if option:
                option.setEnabled(False)
                self.formats[name].toggled.connect(option.setEnabled)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(self.tr("Export…"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(
            True
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout.addSpacing(10)
        layout.addWidget(buttons)
        self.setLayout(layout)
        self.setMinimumWidth(460)
        last = self.formats.get(self._state.get("curate/export", ""), self.formats["extension"])
        last.setChecked(True)
        last.setFocus()
        self.accepted.connect(self._announce)

    def _announce(self) -> None:
        format = next(name for name, option in self.formats.items() if option.isChecked())
        extends = self.extends.text().strip()
        self._state.set("curate/export", format)
        self._state.set("curate/extends", extends)
        latin = self.latin.isEnabled() and self.latin.isChecked()
        self.chosen.emit(
            format, extends * self.extends.isEnabled(), "latin-1" if latin else "utf-8"
        )
