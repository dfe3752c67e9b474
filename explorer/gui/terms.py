"""The field's words in the user's language: titles, plain explanations and numbers."""

from PySide6.QtCore import QCoreApplication, QLocale


def from_core(text: str) -> str:
    """Translate a fixed phrase of the core, such as a stage or a heading, if we know it."""
    return QCoreApplication.translate("Core", text) if text else ""


def number(value: float, decimals: int = 3) -> str:
    """Whole numbers have no decimals."""
    if isinstance(value, int):
        return QLocale().toString(float(value), "f", 0)
    return QLocale().toString(float(value), "f", decimals)


def decimal_point() -> str:
    """The one that the user's spreadsheet expects."""
    return QLocale.system().decimalPoint()


def explain(term: str) -> str:
    """A plain explanation of a term, or nothing."""
    return ""
