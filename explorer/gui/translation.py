"""The window's language: the system's, unless the user chose another."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QMessageBox, QWidget

from explorer import folders
from explorer.gui.state import State

# Each in its own words, so that it can be found from any other.
LANGUAGES = {"en": "English", "nl": "Nederlands"}
SOURCE_LANGUAGE = "en"
SYSTEM = "system"
_KEY = "language"


def first_known(preferred: Iterable[str]) -> str:
    """The first of the user's languages, such as "nl-BE", that the window speaks."""
    codes = (tag.partition("-")[0] for tag in preferred)
    return next((code for code in codes if code in LANGUAGES), SOURCE_LANGUAGE)


def install() -> list[QTranslator]:
    """Call before any window is made. Numbers and dates follow a language that was chosen."""
    system, choice = QLocale.system(), _chosen(State())
    language = first_known(system.uiLanguages()) if choice == SYSTEM else choice
    if system.language() == QLocale.Language.C:  # It would not group digits.
        QLocale.setDefault(QLocale(language))
    elif choice == SYSTEM or system.language() == QLocale(language).language():
        QLocale.setDefault(system)
    else:
        QLocale.setDefault(QLocale(language))
    if language == SOURCE_LANGUAGE:
        return []
    catalogues = {
        f"qtbase_{language}": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
        language: str(folders.shipped("resources") / "translations"),
    }
    translators = []
    for name, folder in catalogues.items():
        translators.append(QTranslator(QCoreApplication.instance()))
        translators[-1].load(f"{name}.qm", folder)
        QCoreApplication.installTranslator(translators[-1])
    return translators


def _chosen(state: State) -> str:
    choice = state.get(_KEY, SYSTEM)
    return choice if choice in LANGUAGES else SYSTEM


class LanguageMenu(QMenu):
    def __init__(self, window: QWidget, state: State) -> None:
        super().__init__(window)
        self._state = state
        self.setTitle(self.tr("Lan&guage"))
        group = QActionGroup(self)
        for code, title in {SYSTEM: self.tr("That of the &system"), **LANGUAGES}.items():
            action = group.addAction(self.addAction(title, partial(self._choose, code)))
            action.setCheckable(True)
            action.setChecked(code == _chosen(state))

    def _choose(self, code: str) -> None:
        if code != _chosen(self._state):
            self._state.set(_KEY, code)
            self._state.save()
            text = self.tr("The language changes the next time that you start the program.")
            QMessageBox.information(self.parentWidget(), QCoreApplication.applicationName(), text)
