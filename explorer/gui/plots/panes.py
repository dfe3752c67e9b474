"""Panes whose widths the user can change."""

from collections.abc import Mapping

from PySide6.QtWidgets import QSplitter, QWidget


def side_by_side(widths: Mapping[QWidget, int], growing: int) -> QSplitter:
    """The pane at `growing` takes whatever room there is to spare."""
    splitter = QSplitter(childrenCollapsible=False, handleWidth=10)
    for pane in widths:
        splitter.addWidget(pane)
    splitter.setStretchFactor(growing, 1)
    splitter.setSizes(list(widths.values()))
    return splitter
