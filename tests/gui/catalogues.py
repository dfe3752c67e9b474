"""Brings resources/translations in step with the source, and lists what is untranslated.

    python -m tests.gui.catalogues

Fill the gaps with `pyside6-linguist resources/translations/nl.ts`, and run it again to compile.
"""

import ast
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

CORE = "Core"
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


def window_phrases():
    """lupdate's own reader overlooks calls in f-strings, so Python reads the source."""
    for file in sorted((CHECKOUT / "explorer" / "gui").rglob("*.py")):
        for call, context, text in _marked(ast.parse(file.read_bytes()), owner=""):
            if isinstance(text, ast.Constant) and context:
                yield context, text.value
            elif context != CORE:
                raise ValueError(f"{file}:{call.lineno}: use self.tr or translate, with literals")


def _marked(node, owner):
    if isinstance(node, ast.Call):
        name = ast.unparse(node.func)
        if name.endswith(".tr"):
            yield node, owner if name == "self.tr" else "", node.args[0]
        elif name in ("translate", "terms.translate", "QCoreApplication.translate"):
            yield node, getattr(node.args[0], "value", ""), node.args[1]
    for child in ast.iter_child_nodes(node):
        yield from _marked(child, node.name if isinstance(node, ast.ClassDef) else owner)


def update(catalogue):
    """Add the phrases that the source has gained, and drop those that it has lost."""
    phrases = sorted({*window_phrases(), *((CORE, phrase) for phrase in core_phrases())})
    with TemporaryDirectory() as folder:
        listed = Path(folder, "phrases.py")
        listed.write_text("".join(f"translate{phrase!r}\n" for phrase in phrases), "utf-8")
        options = ("-no-obsolete", "-locations", "none", "-target-language", catalogue.stem)
        _run("lupdate", *options, listed, "-ts", catalogue)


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
