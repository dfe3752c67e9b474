import configparser
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the script is for Linux")
CHECKOUT = Path(__file__).parents[2]
NAME = "thesaurus-explorer"


@pytest.fixture
def application(tmp_path):
    """A folder as build.py lays it out, whose program writes down its arguments."""
    folder = tmp_path / "Mijn programma's $1 & één"
    shutil.copytree(CHECKOUT / "packaging" / "linux", folder / "desktop")
    shutil.move(folder / "desktop" / "install", folder)
    shutil.copy(CHECKOUT / "resources" / "icon.svg", folder / "desktop" / f"{NAME}.svg")
    (folder / NAME).write_text('#!/bin/sh\necho "$@" >"$HOME/.new" && mv "$HOME/.new" "$HOME/ran"')
    (folder / NAME).chmod(0o755)
    return folder


@pytest.fixture
def run(home):
    environment = {"HOME": str(home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    return lambda *command: subprocess.run(
        command, env=environment, check=True, capture_output=True, text=True
    )


def test_removing_undoes_installing_and_spares_the_users_work(application, run, home):
    work = home / ".local" / "share" / NAME / "Project.thesaurus"
    work.parent.mkdir(parents=True)
    work.touch()
    run(application / "install")
    run(application / "install")
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(home / ".local" / "share" / "applications" / f"{NAME}.desktop", "utf-8")
    assert entry["Desktop Entry"]["Exec"].endswith(f'\\\\$1 & één/{NAME}" %f')
    assert (home / ".local" / "bin" / NAME).resolve() == application / NAME
    run(application / "install", "--remove")
    assert list(home.rglob(f"{NAME}*")) == [work.parent]
    assert work.exists()


def test_a_command_that_pip_installed_stays(application, run, home):
    theirs = home / ".local" / "bin" / NAME
    theirs.parent.mkdir(parents=True)
    theirs.write_text("pip's")
    run(application / "install")
    run(application / "install", "--remove")
    assert theirs.read_text() == "pip's"


@pytest.mark.skipif(
    not all(map(shutil.which, ("gio", "update-mime-database", "update-desktop-database"))),
    reason="the desktop's own tools are absent",
)
def test_the_desktop_opens_a_project_with_it(application, run, home):
    project = home / "mijn project.thesaurus"
    shutil.copy(CHECKOUT / "tests" / "curation" / "format-1.thesaurus", project)
    run(application / "install")
    run("gio", "open", project)
    deadline = time.monotonic() + 20
    while not (home / "ran").exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert (home / "ran").read_text() == f"{project}\n"
