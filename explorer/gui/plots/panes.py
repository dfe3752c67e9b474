"""Panes whose widths the user can change."""

from collections.abc import Mapping

from PySide6.QtWidgets import QSplitter, QWidget


def side_by_side(widths: Mapping[QWidget, int], *, fixed: QWidget | None = None) -> QSplitter:
    """The panes keep their proportions as the window changes, but `fixed` keeps its width."""
    splitter = QSplitter(childrenCollapsible=False, handleWidth=10)
    for at, pane in enumerate(widths):
        splitter.addWidget(pane)
        splitter.setStretchFactor(at, pane is not fixed)
    splitter.setSizes(list(widths.values()))
    return splitter
