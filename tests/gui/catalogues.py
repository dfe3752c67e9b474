"""Brings resources/translations in step with the source, and lists what is untranslated.

    python -m tests.gui.catalogues

Fill the gaps with `pyside6-linguist resources/translations/nl.ts`, and run it again to compile.
"""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from lxml import etree

from explorer.gui.translation import LANGUAGES, SOURCE_LANGUAGE
from tests.gui.core_phrases import CHECKOUT, core_phrases

CATALOGUES = [
    CHECKOUT / "resources" / "translations" / f"{language}.ts"
    for language in LANGUAGES
    if language != SOURCE_LANGUAGE
]


class Message(NamedTuple):
    context: str
    source: str
    translation: str  # Empty until it is finished.


def messages(catalogue):
    return [
        Message(
            message.findtext("../name"),
            message.findtext("source"),
            "" if message.find("translation").get("type") else message.findtext("translation"),
        )
        for message in etree.parse(catalogue).iter("message")
    ]


def update(catalogue):
    """Add the phrases that the source has gained, and drop those that it has lost."""
    with TemporaryDirectory() as folder:
        marked = Path(folder, "core.py")
        marked.write_text("".join(f'translate("Core", {p!r})\n' for p in core_phrases()), "utf-8")
        sources = [*sorted((CHECKOUT / "explorer" / "gui").rglob("*.py")), marked]
        options = ("-no-obsolete", "-locations", "none", "-target-language", catalogue.stem)
        _run("lupdate", *options, *sources, "-ts", catalogue)


def release(catalogue):
    _run("lrelease", "-nounfinished", catalogue)


def _run(tool, *arguments):
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, "-silent", *arguments], check=True)


def main():
    lacking = []
    for catalogue in CATALOGUES:
        update(catalogue)
        release(catalogue)
        lacking += [(catalogue.name, m) for m in messages(catalogue) if not m.translation]
    for name, message in lacking:
        print(f"{name}\t{message.context}\t{message.source!r}")
    print(f"{len(lacking)} untranslated", file=sys.stderr)
    return bool(lacking)


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["THESAURUS_EXPLORER_HOME"] = home
        sys.exit(main())
