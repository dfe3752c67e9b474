"""The short help that is always in reach: terms, keys, and what this program is."""

from collections.abc import Iterable, Mapping
from html import escape

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QMessageBox, QTextBrowser, QWidget

from explorer.gui import terms, theme
from explorer.gui.terms import translate
from explorer.gui.widgets.layout import column, named
from explorer.version import VERSION

Entries = Mapping[str, Iterable[tuple[str, str]]]


class Sheet(QDialog):
    """Names with their explanations, under headings, and a field that filters them."""

    def __init__(self, parent: QWidget, title: str, entries: Entries) -> None:
        super().__init__(parent)
        self._entries = entries
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.filter = named(QLineEdit(placeholderText=self.tr("Filter")), self.tr("Filter"))
        self.text = named(QTextBrowser(), title)
        self.setLayout(column(self.filter, self.text, margin=10))
        self.resize(min(680, parent.width()), min(620, parent.height()))
        self.filter.textChanged.connect(self._fill)
        self._fill("")

    def _fill(self, wanted: str) -> None:
        heading = (
            f'<tr><td colspan="2"><h3 style="color: {theme.colours().accent}">{{}}</h3></td></tr>'
        )
        rows = []
        for subject, entries in self._entries.items():
            found = [
                f'<tr><td width="28%"><b>{escape(name)}</b></td><td>{escape(text)}</td></tr>'
                for name, text in entries
                if wanted.casefold() in f"{name} {text}".casefold()
            ]
            rows += [heading.format(escape(subject)), *found] if found else []
        self.text.setHtml(f'<table width="100%" cellpadding="4">{"".join(rows)}</table>')


def show_terms(parent: QWidget) -> None:
    entries: dict[str, list[tuple[str, str]]] = {
        subject: [
            (f"{term.title} ({key})" if key in terms.models() else term.title, term.explanation)
            for key, term in group.items()
        ]
        for subject, group in terms.glossary().items()
    }
    Sheet(parent, translate("Reference", "Terms explained"), entries).show()


def show_keys(parent: QWidget) -> None:
    entries = {
        translate("Reference", "Everywhere"): [
            ("Ctrl+L", translate("Reference", "Search a noun")),
            ("Ctrl+1 … Ctrl+6", translate("Reference", "Go to a page")),
            ("Alt+←  Alt+→", translate("Reference", "Back and forward")),
            ("Ctrl+C", translate("Reference", "Copy from a list or table")),
            ("F1  F2", translate("Reference", "The manual, and the terms explained")),
            ("Ctrl+Z", translate("Reference", "Undo a decision, in Browse and Curate")),
            ("Ctrl+E", translate("Reference", "Export what the page shows")),
            (
                translate("Reference", "Alt+E"),
                translate("Reference", "List what else can be done here, with its keys"),
            ),
        ],
        translate("Pages", "Browse"): [
            ("a … z", translate("Reference", "Start typing to search")),
            ("↑ ↓ ← →", translate("Reference", "Move through the columns")),
            ("Enter", translate("Reference", "Make the selected word the query")),
            (translate("Reference", "Space"), translate("Reference", "Go down to the evidence")),
            ("Esc", translate("Reference", "Go back up to the columns")),
            ("Alt+1 … Alt+5", translate("Reference", "Choose the panel under the columns")),
            ("Ctrl+↓  Ctrl+↑", translate("Reference", "Colour by the next or previous sense")),
            ("Ctrl+K", translate("Reference", "Compare the query with the selected word")),
            ("Ctrl+D", translate("Reference", "Add the selected word to the wordnet")),
            ("Ctrl+R", translate("Reference", "Reject it, then a digit for the reason")),
            ("Ctrl+T", translate("Reference", "Write a note on the query")),
        ],
        translate("Pages", "Curate"): [
            ("↑ ↓  1 … 9", translate("Reference", "Choose a place")),
            ("← →", translate("Reference", "Broader and narrower places")),
            ("A", translate("Reference", "Accept the place")),
            ("S  H", translate("Reference", "Accept as a synonym, or as a new synset below")),
            ("R", translate("Reference", "Reject it, then a digit for the reason")),
            ("D", translate("Reference", "Defer the word")),
            ("/", translate("Reference", "Find any place")),
            ("E  T", translate("Reference", "Write a definition, or a note")),
            ("W", translate("Reference", "Evidence for the next reason")),
            ("L  F", translate("Reference", "Link two senses, or flag a link")),
            ("N  P  Q", translate("Reference", "Next word, previous word, next queue")),
            ("Ctrl+V", translate("Reference", "Paste a word list")),
            ("Alt+1 … Alt+3", translate("Reference", "Decide, History, Conflicts")),
        ],
    }
    Sheet(parent, translate("Reference", "Keys"), entries).show()


def show_about(parent: QWidget) -> None:
    name = QCoreApplication.applicationName()
    text = translate(
        "Reference",
        "Finds the nouns that a corpus uses alike, and helps to place them in a wordnet. "
        "The method follows the studies of Van der Plas and of Heylen and colleagues.\n\n"
        "The starter index is small, mostly parliamentary and largely Belgian. The starter "
        "wordnet is Open Dutch WordNet's part of the Open Multilingual Wordnet (CC BY-SA 4.0), "
        "on the noun hierarchy of Princeton WordNet 3.0. The manual has the full credits.",
    )
    QMessageBox.about(parent, name, f"{name} {VERSION}\n\n{text}")
