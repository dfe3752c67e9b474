"""Regenerates the pictures of the tour, from the starter and `sample.txt`.

    python docs/screenshots.py [FOLDER]

It needs no display, but `sample.txt` is plain text and so needs the `parse` extra.
"""

import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

DOCS = Path(__file__).resolve().parent
SIZE = (1366, 768)


class Camera:
    def __init__(self, folder):
        from explorer.gui import launch

        self.folder = folder
        self.application = launch.make_application()
        self.window = launch.open_window()
        self.window.showNormal()
        self.window.resize(*SIZE)
        self.window.activateWindow()
        self.session = self.window.session
        self.settle()

    def settle(self):
        """Until nothing has been running for a while."""
        from explorer.gui import jobs

        quiet = time.monotonic()
        while time.monotonic() - quiet < 0.4:
            self.application.processEvents()
            time.sleep(0.005)
            quiet = quiet if jobs.idle() else time.monotonic()

    def page(self, name):
        self.window.show_page(name)
        self.settle()
        return self.window.pages.current

    def browse(self, word, neighbour="", panel="evidence"):
        self.session.go(word)
        page = self.page("browse")
        page.subject.word_requested.emit(neighbour)
        page.panels.open(panel)
        self.settle()
        return page

    def shoot(self, name):
        self.settle()
        self.window.statusBar().clearMessage()
        if self.window.notice.isVisible():
            sys.exit(f"{name}: {self.window.notice.label.text()}")
        self.window.grab().save(str(self.folder / f"{name}.png"), quality=0)

    def dress(self, scheme):
        self.session.state.set("theme", scheme)
        self.window.apply_theme()


def tour(camera):
    camera.browse("probleem", "moeilijkheid")
    camera.shoot("browse")
    camera.browse("blad", panel="groups")
    camera.dress("dark")
    camera.shoot("senses")
    camera.dress("light")
    camera.page("curate").decide("wetsontwerp")
    camera.shoot("curate")
    for name in ("models", "evaluate"):
        camera.page(name)
        camera.shoot(name)
    camera.page("corpora").take([DOCS / "sample.txt"])
    camera.shoot("corpora")
    camera.session.compare_requested.emit("bedenking", "bezwaar")
    camera.shoot("compare")


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else DOCS / "images"
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ |= {
            "THESAURUS_EXPLORER_HOME": home,
            "QT_QPA_PLATFORM": "offscreen",
            "LOGNAME": "editor-a",
        }
        camera = Camera(folder)
        tour(camera)
        camera.window.close()
