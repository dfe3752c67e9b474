"""What the self-contained application does before the program proper. Workers start here too."""

import os
import sys
from pathlib import Path

from explorer import folders
from explorer.__main__ import main


def silence_missing_streams() -> None:
    """Without a console Windows gives no streams, and libraries write to them all the same."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115


def keep_caches() -> None:
    """The application's own folder may be read-only or signed, so caches go to the user's."""
    os.environ.setdefault("NUMBA_CACHE_DIR", str(folders.cache() / "kernels"))
    # PyInstaller gives matplotlib a temporary folder, where it lists all fonts on every run.
    os.environ["MPLCONFIGDIR"] = str(folders.cache() / "matplotlib")


def find_certificates() -> None:
    """OpenSSL looks where the build machine had them, and downloading a model needs some."""
    os.environ.setdefault("SSL_CERT_FILE", str(Path(__file__).parent / "certifi" / "cacert.pem"))


def hide_bundled_libraries() -> None:
    """A browser or file manager that the window opens must load the system's libraries."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # Our workers then set the path anew.


if __name__ == "__main__":
    silence_missing_streams()
    keep_caches()
    find_certificates()
    if sys.platform == "linux":
        hide_bundled_libraries()
    main()
