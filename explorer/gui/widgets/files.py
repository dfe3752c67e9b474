"""File dialogs that open where the user last was."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from explorer.gui.state import State


def open_files(parent: QWidget, title: str, kinds: str = "") -> list[Path]:
    """`kinds` is a Qt filter such as "Projects (*.thesaurus)"."""
    return _ask(_dialog(parent, title, QFileDialog.FileMode.ExistingFiles, kinds))


def open_file(parent: QWidget, title: str, kinds: str = "") -> Path | None:
    return next(iter(_ask(_dialog(parent, title, QFileDialog.FileMode.ExistingFile, kinds))), None)


def open_folder(parent: QWidget, title: str) -> Path | None:
    return next(iter(_ask(_dialog(parent, title, QFileDialog.FileMode.Directory, ""))), None)


def save_file(
    parent: QWidget, title: str, name: str, kinds: Mapping[str, str], *, replaces: bool = True
) -> Path | None:
    """`kinds` maps suffixes to titles: {".xlsx": "Excel workbook"}.

    The dialog itself adds the chosen kind's suffix, so it asks before replacing the real file.
    """
    suffixes = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
    dialog = _dialog(parent, title, QFileDialog.FileMode.AnyFile, ";;".join(suffixes))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replaces)
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    dialog.selectFile(file_name(name))
    return next(iter(_ask(dialog)), None)


def file_name(text: str) -> str:
    """`text` without what some file system forbids, and without dots that pass for a suffix."""
    return "".join(sign if sign.isalnum() or sign in " -_+," else "-" for sign in text).strip()


def _dialog(parent: QWidget, title: str, mode: QFileDialog.FileMode, kinds: str) -> QFileDialog:
    dialog = QFileDialog(parent, title, State().get("folder", str(Path.home())), kinds)
    dialog.setFileMode(mode)
    return dialog


def _ask(dialog: QFileDialog) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        State().set("folder", str(paths[0].parent))
    return paths
