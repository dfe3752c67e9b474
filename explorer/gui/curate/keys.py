"""Actions with one key each, and buttons that show their key."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from explorer.gui.widgets.labels import tooltip
from explorer.gui.widgets.layout import button


def key_action(
    owner: QWidget, text: str, act: Callable[[], object], *keys: str, repeats: bool = False
) -> QAction:
    """It works anywhere inside `owner`, except in a text field that has a use for the key.

    A key that is held down acts once, unless it `repeats`.
    """
    action = QAction(text, owner, autoRepeat=repeats)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    action.triggered.connect(lambda: act())
    owner.addAction(action)
    return action


def key_button(action: QAction, caption: str = "", *, primary: bool = False) -> QPushButton:
    """A button for the mouse that teaches the key, and never takes the focus from the list."""
    key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    caption = caption or action.text()
    made = button(f"{caption} ({key})" if key else caption, action.trigger, primary=primary)
    made.setAccessibleName(action.text())
    made.setToolTip(tooltip(action.text()))
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    made.setEnabled(action.isEnabled())
    action.enabledChanged.connect(made.setEnabled)
    return made


def menu_button(text: str, actions: list[QAction | None]) -> QPushButton:
    """None is a separator."""
    made = button(f"{text} ▾", lambda: None, flat=True)
    made.setAccessibleName(text)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    menu = QMenu(made)
    for action in actions:
        menu.addAction(action) if action else menu.addSeparator()
    made.setMenu(menu)
    return made
