# PyInstaller's recipe for all three systems; build.py runs it.
# The Windows and macOS branches are untested.

import re
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

CHECKOUT = Path(SPECPATH).parent
sys.path.insert(0, str(CHECKOUT))

from explorer.corpus.parsing import MODELS, require_parser
from explorer.curation.project import SUFFIX
from explorer.version import VERSION

NAME, TITLE, IDENTIFIER = "thesaurus-explorer", "Thesaurus Explorer", "org.thesaurus-explorer"
# These import their parts by name or from compiled code, which PyInstaller cannot follow.
WHOLE_PACKAGES = ("blis", "cymem", "murmurhash", "preshed", "spacy_legacy", "spacy_loggers")
UNUSED = ["IPython", "PySide6.QtQml", "PySide6.QtQuick", "hypothesis", "pytest", "tkinter"]
UNUSED += [f"{package}.tests" for package in ("spacy", "srsly", "thinc")]


def own_files(*patterns):
    found = (file for pattern in patterns for file in (CHECKOUT / "explorer").rglob(pattern))
    return sorted(file.relative_to(CHECKOUT) for file in found)


def module_name(file):
    return ".".join(file.with_suffix("").parts).removesuffix(".__init__")


def kernels():
    """These go in as source. In the archive their paths would be relative, and numba would
    compile them anew for every folder that the program is started in."""
    decorator = re.compile(rb"^@(njit|_?compiled)", re.MULTILINE)
    sources = own_files("*.py")
    return [module_name(f) for f in sources if decorator.search((CHECKOUT / f).read_bytes())]


def modules():
    names = [module_name(file) for file in own_files("*.py")]
    for package in WHOLE_PACKAGES:
        names += collect_submodules(package, lambda name: ".tests" not in name)
    return names


def metadata():
    """It holds each library's licence, and the entry points by which spaCy finds its parts."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    for line in [*project["dependencies"], *extras["parse"], "distributed"]:
        needed = Requirement(line)
        if not needed.marker or needed.marker.evaluate():
            yield from copy_metadata(needed.name, recursive=True)


def draw_icon():
    """PyInstaller turns a PNG into the .ico or .icns that the system wants."""
    reader = QImageReader(str(CHECKOUT / "resources" / "icon.svg"))
    reader.setScaledSize(QSize(1024, 1024))
    icon = str(Path(workpath, "icon.png"))
    if not reader.read().save(icon):
        sys.exit(f"The icon could not be drawn: {reader.errorString()}")
    return icon


analysis = Analysis(
    [str(CHECKOUT / "packaging" / "start.py")],
    pathex=[str(CHECKOUT)],
    hiddenimports=modules(),
    datas=[
        *((str(CHECKOUT / file), str(file.parent)) for file in own_files("*.json")),
        (str(CHECKOUT / "resources"), "explorer/resources"),
        (str(CHECKOUT / "docs"), "explorer/docs"),
        (str(require_parser("nl")), f"explorer/resources/{MODELS['nl']}"),
        *collect_data_files("simplemma"),
        *metadata(),
    ],
    hooksconfig={"matplotlib": {"backends": ["Agg", "PDF", "SVG"]}},
    excludes=UNUSED,
    module_collection_mode=dict.fromkeys(kernels(), "py"),
)
archive, icon = PYZ(analysis.pure), draw_icon()


def program(name, *, console):
    return EXE(
        archive,
        analysis.scripts,
        name=name,
        console=console,
        exclude_binaries=True,
        icon=None if sys.platform == "linux" else icon,
        upx=False,
    )


if sys.platform == "win32":
    # There a program either has a console or lacks one, so the commands get one of their own.
    programs = [program(TITLE, console=False), program(NAME, console=True)]
else:
    programs = [program(NAME, console=sys.platform == "linux")]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name=NAME, upx=False)

if sys.platform == "darwin":
    project_type = f"{IDENTIFIER}.project"
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=icon,
        version=VERSION,
        bundle_identifier=f"{IDENTIFIER}.application",
        info_plist={
            "CFBundleLocalizations": ["en", "nl"],
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": f"{TITLE} project",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [project_type],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": project_type,
                    "UTTypeDescription": f"{TITLE} project",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX.lstrip(".")]},
                }
            ],
        },
    )
