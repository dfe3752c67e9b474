"""Builds the self-contained application for the system that it runs on.

    python packaging/build.py [--output dist] [--no-installer]

docs/installing.md says what has to be installed first. Windows and macOS are untested.
"""

import argparse
import platform
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent
NAME, TITLE = "thesaurus-explorer", "Thesaurus Explorer"
VERSION = runpy.run_path(str(CHECKOUT / "explorer" / "version.py"))["VERSION"]
RELEASE = f"{NAME}-{VERSION}-{platform.system()}-{platform.machine()}".lower()


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def freeze(output: Path) -> None:
    places = ("--distpath", output, "--workpath", CHECKOUT / "build")
    run(sys.executable, "-m", "PyInstaller", "--noconfirm", *places, HERE / "application.spec")
    shutil.copy(CHECKOUT / "LICENSE", output / NAME)
    if sys.platform == "linux":
        shutil.copy(HERE / "linux" / "install", output / NAME)
        desktop = output / NAME / "desktop"
        shutil.copytree(HERE / "linux", desktop, ignore=shutil.ignore_patterns("install"))
        shutil.copy(CHECKOUT / "resources" / "icon.svg", desktop / f"{NAME}.svg")


def pack_for_linux(output: Path) -> None:
    run("tar", "--owner=0", "--group=0", "-czf", output / f"{RELEASE}.tar.gz", "-C", output, NAME)


def pack_for_windows(output: Path) -> None:
    values = (f"/DVersion={VERSION}", f"/DFolder={output / NAME}", f"/O{output}", f"/F{RELEASE}")
    run("iscc", *values, HERE / "windows" / "installer.iss")


def pack_for_macos(output: Path) -> None:
    with TemporaryDirectory() as disk:
        run("ditto", output / f"{TITLE}.app", Path(disk, f"{TITLE}.app"))
        Path(disk, "Applications").symlink_to("/Applications")
        image = output / f"{RELEASE}.dmg"
        run("hdiutil", "create", "-ov", "-volname", TITLE, "-srcfolder", disk, image)


PACKERS = {"linux": pack_for_linux, "win32": pack_for_windows, "darwin": pack_for_macos}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Build the self-contained application.")
    parser.add_argument("--output", type=Path, default=CHECKOUT / "dist")
    parser.add_argument("--no-installer", action="store_true", help="stop at the folder")
    arguments = parser.parse_args()
    freeze(arguments.output.resolve())
    if not arguments.no_installer:
        PACKERS[sys.platform](arguments.output.resolve())
