"""The choice of a text encoding."""

from PySide6.QtWidgets import QComboBox

from explorer.gui.terms import translate
from explorer.gui.widgets.layout import choice


def encoding_choice() -> QComboBox:
    """Its `currentData()` is the name that Python knows."""
    titles = {
        "utf-8": translate("Encoding", "UTF-8 (usual)"),
        "cp1252": translate("Encoding", "Windows-1252 (Western)"),
        "iso-8859-1": "ISO-8859-1 (Latin-1)",
        "iso-8859-15": "ISO-8859-15 (Latin-9)",
        "utf-16": "UTF-16",
        "mac-roman": "Mac Roman",
        "cp850": "DOS 850",
        "cp1250": translate("Encoding", "Windows-1250 (Central European)"),
        "iso-8859-2": "ISO-8859-2 (Latin-2)",
        "cp1251": translate("Encoding", "Windows-1251 (Cyrillic)"),
    }
    explanation = translate(
        "Encoding", "How the files store letters such as ë. A file that does not fit is refused."
    )
    return choice(translate("Encoding", "Encoding"), titles, explanation)
