"""Finds out, before Qt aborts over it, which system libraries a Linux machine lacks."""

import ctypes
import os
import re
import sys
from pathlib import Path

# Library: its package on Debian and Ubuntu, and on Fedora.
_FOR_QT = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libX11.so.6": ("libx11-6", "libX11"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
}
_FOR_X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}


def obstacle() -> str | None:
    """Why the window cannot open here and what to install, or None if it can."""
    on_x11 = _uses_x11()
    failure = _qt_failure(on_x11)
    if failure and sys.platform == "linux":
        return _advice(failure, (_FOR_QT | _FOR_X11) if on_x11 else _FOR_QT)
    if failure:
        return f"Qt cannot be loaded: {failure}"
    if on_x11 and not os.environ.get("DISPLAY"):
        return (
            "There is no display to open the window on. Start it from a desktop, "
            "or see `thesaurus-explorer --help` for the commands that need none."
        )
    return None


def _uses_x11() -> bool:
    usual = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    return sys.platform == "linux" and (os.environ.get("QT_QPA_PLATFORM") or usual) == "xcb"


def _qt_failure(on_x11: bool) -> str | None:
    try:
        import PySide6.QtWidgets  # noqa: F401
        from PySide6.QtCore import QLibraryInfo
    except ImportError as error:
        return str(error)
    plugin = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms/libqxcb.so")
    return _load_failure(str(plugin)) if on_x11 and plugin.exists() else None


def _load_failure(library: str) -> str | None:
    try:
        ctypes.CDLL(library)
    except OSError as error:
        return str(error)
    return None


def _advice(failure: str, needed: dict[str, tuple[str, str]]) -> str:
    """The loader names one library only; naming all spares the user several rounds."""
    named = re.findall(r"lib[\w.+-]+\.so[.\d]*", failure)
    missing = [library for library in needed if library in named or _load_failure(library)]
    if not missing:
        return f"Qt cannot be loaded: {failure}\nInstall the package that provides this library."
    debian, fedora = (" ".join(dict.fromkeys(needed[each][n] for each in missing)) for n in (0, 1))
    return (
        f"The window needs system libraries that are missing: {', '.join(missing)}.\n"
        f"  Debian, Ubuntu:  sudo apt install {debian}\n"
        f"  Fedora:          sudo dnf install {fedora}"
    )
