"""Colours and type, for a light and a dark window.

Read `colours()` when painting, and redraw on `QEvent.Type.PaletteChange`.
"""

from dataclasses import dataclass
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication


@dataclass(frozen=True)
class Colours:
    window: str
    base: str
    stripe: str
    line: str
    edge: str
    text: str
    muted: str
    accent: str
    link: str
    on_accent: str
    selection: str
    warning: str
    error: str
    relations: dict[str, str]


# The relation hues are Okabe and Ito's, which people with any common colour blindness tell apart.
LIGHT = Colours(
    window="#f4f5f7",
    base="#ffffff",
    stripe="#f8f9fb",
    line="#d9dde3",
    edge="#b4bbc5",
    text="#1c2128",
    muted="#5f6875",
    accent="#2f4b7c",
    link="#2459b3",
    on_accent="#ffffff",
    selection="#dce5f5",
    warning="#8a5a00",
    error="#b3261e",
    relations={
        "synonym": "#009e73",
        "hypernym": "#0072b2",
        "hyponym": "#cc79a7",
        "co-hyponym": "#e69f00",
        "none": "#8b939e",
        "unknown": "#d55e00",
    },
)
DARK = Colours(
    window="#1c1f24",
    base="#25292f",
    stripe="#292e35",
    line="#3b414a",
    edge="#59616d",
    text="#e6e9ee",
    muted="#a0a9b6",
    accent="#9db8ea",
    link="#8fb8ff",
    on_accent="#14181f",
    selection="#35445f",
    warning="#ecc06a",
    error="#ff9d94",
    relations={
        "synonym": "#2fc79b",
        "hypernym": "#56b4e9",
        "hyponym": "#e295c0",
        "co-hyponym": "#f0b429",
        "none": "#8b939e",
        "unknown": "#ff8f4d",
    },
)

_STYLE = Template("""
QLabel[role="muted"] { color: $muted; }
QLabel[role="warning"] { color: $warning; }
QLabel[role="error"] { color: $error; }
QFrame[role="card"] { background: $base; border: 1px solid $line; border-radius: 6px; }
QFrame[role="popup"] { background: $base; border: 1px solid $edge; }
QFrame[role="notice"] { background: $selection; border-radius: 6px; }
QToolBar { background: $base; border: 0; border-bottom: 1px solid $line; spacing: 4px; }
QToolBar QLineEdit { background: $window; border: 1px solid $line; border-radius: 6px;
    padding: 4px 6px; }
QToolBar QLineEdit:focus { border-color: $accent; background: $base; }
QMenuBar { background: $base; }
QMenu { background: $base; border: 1px solid $edge; padding: 3px; }
QMenu::item:selected { background: $selection; }
QMenu::item:disabled { color: $muted; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QListView#completions::item { padding: 3px 4px; }
QListView#completions::item:selected { background: $selection; color: $text; }
QStatusBar::item { border: 0; }
QTabWidget::pane { border: 0; border-top: 1px solid $line; }
QTabBar::tab { background: transparent; color: $muted; padding: 5px 12px;
    border-bottom: 2px solid transparent; }
QToolBar QTabBar::tab { padding: 10px 14px; }
QTabBar::tab:hover { color: $text; }
QTabBar::tab:selected { color: $text; border-bottom-color: $accent; }
QTabBar::tab:selected:focus { background: $selection; }
QTableView, QTreeView { border: 1px solid $line; }
QHeaderView { background: $base; }
QHeaderView::section { background: $base; color: $muted; border: 0; padding: 3px 6px;
    border-bottom: 1px solid $line; }
QPushButton { background: $base; border: 1px solid $edge; border-radius: 4px; padding: 4px 10px; }
QPushButton:hover, QPushButton:checked { background: $selection; }
QPushButton:focus { border-color: $link; background: $selection; }
QPushButton:disabled { border-color: $line; }
QPushButton::menu-indicator { subcontrol-position: right center; left: -2px; }
QPushButton[role="primary"]:enabled { background: $accent; color: $on_accent;
    border-color: $accent; }
QPushButton[role="primary"]:hover { background: $link; }
QLineEdit, *[role="field"] { background: $base; border: 1px solid $edge; border-radius: 4px; }
QLineEdit { padding: 2px 4px; }
QLineEdit:focus, *[role="field"]:focus { border-color: $link; }
QAbstractSpinBox QLineEdit, QComboBox QLineEdit { border: 0; padding: 0; }
QComboBox:focus { background-color: $selection; }
QCheckBox::indicator:unchecked, QAbstractItemView::indicator:unchecked { width: 12px; height: 12px;
    border: 1px solid $edge; border-radius: 2px; }
QCheckBox:focus, QRadioButton:focus { color: $link; }
QPushButton[role="primary"]:focus { background: $link; border-color: $text; }
QPushButton[role="flat"], QToolButton[role="flat"] { background: transparent; color: $link;
    padding: 3px 8px; border: 1px solid transparent; border-radius: 4px; }
*[role="flat"]:enabled:hover { background: $selection; }
QPushButton[role="flat"]:focus { border-color: $accent; }
QPushButton[role="flat"]:disabled, QToolButton[role="flat"]:disabled { color: $muted; }
QPushButton[role="flat"]::menu-indicator { width: 0; }
QTabWidget[role="panels"]::pane { background: $base; border: 1px solid $line; border-radius: 6px; }
QTabWidget[role="panels"] QTableView, QFrame[role="card"] QTableView { border: 0; }
QTabWidget[role="panels"] QTabBar::tab { padding: 8px 12px; }
QTableView::item { padding: 0 3px; }
QTableView::item:selected { background: $selection; color: $text; }
*[role="quotation"] { border: 0; background: $window; border-radius: 4px; }
QProgressBar { background: $line; border: 0; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $line; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: $muted; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QFrame[role="card"] > QListView QScrollBar:vertical { width: 5px; }
QFrame[role="card"] > QListView QScrollBar::handle { margin: 2px 1px 2px 0; border-radius: 2px; }
QAbstractScrollArea::corner { background: transparent; }
QSplitter::handle { background: transparent; }
QToolTip { background: $base; color: $text; border: 1px solid $line; padding: 4px; }
""")


_applied = LIGHT


def colours() -> Colours:
    return _applied


def relation_colour(relation: str) -> QColor:
    """The colour of a wordnet relation, "none" and "unknown" included."""
    return QColor(colours().relations[relation])


def blend(colour: QColor | str, ground: QColor | str, share: float) -> QColor:
    """`share` of `colour` mixed into `ground`."""
    top, bottom = QColor(colour), QColor(ground)
    return QColor(
        round(top.red() * share + bottom.red() * (1 - share)),
        round(top.green() * share + bottom.green() * (1 - share)),
        round(top.blue() * share + bottom.blue() * (1 - share)),
    )


def ink_on(ground: QColor | str) -> QColor:
    """Black or white, whichever reads better."""
    colour = QColor(ground)
    luminance = (
        0.21 * colour.redF() ** 2.2 + 0.72 * colour.greenF() ** 2.2 + 0.07 * colour.blueF() ** 2.2
    )
    return QColor("#10141a" if luminance > 0.2 else "#ffffff")


@cache
def tint(colour: str, ground: str, share: float) -> QColor:
    """`blend` for what is painted on every row. Do not change the result."""
    return blend(colour, ground, share)


def scaled(font: QFont, factor: float, *, bold: bool = False) -> QFont:
    font = QFont(font)
    font.setPointSizeF(font.pointSizeF() * factor)
    font.setBold(bold)
    return font


def apply(scheme: str = "system") -> None:
    """Dress the whole application as "light", "dark" or the "system"."""
    global _applied
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if scheme == "dark" or (scheme == "system" and system_is_dark) else LIGHT
    _applied = chosen
    style = _STYLE.substitute(vars(chosen))
    if application.styleSheet() == style:
        return
    if not application.styleSheet():
        application.setStyle("Fusion")
    application.setPalette(_palette(chosen))
    application.setStyleSheet(style)


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.base), QColor(chosen.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText)
    for roles, colour in (
        (texts, chosen.text),
        ((role.Base, role.ToolTipBase), chosen.base),
        ((role.AlternateBase,), chosen.stripe),
        ((role.Mid,), chosen.line),
        ((role.PlaceholderText,), chosen.muted),
        ((role.Highlight,), chosen.selection),
        ((role.Link, role.Accent), chosen.accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, blend(chosen.muted, chosen.base, 0.6))
    return palette
