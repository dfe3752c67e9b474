"""Finding and installing spaCy and its models. Nothing here imports spaCy."""

import importlib
import importlib.util
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path
lazy from http.client import HTTPException
lazy from urllib.request import urlopen

from explorer import folders
from explorer.corpus.needs import ParserMissing
from explorer.errors import ExplorerError, InputError, Unsupported
from explorer.language import LANGUAGES, UNDETERMINED
from explorer.progress import Progress

SPACY = "spacy>=3.8,<3.9"
MODEL_URL = (
    "https://github.com/explosion/spacy-models/releases/download/"
    "{name}-3.8.0/{name}-3.8.0-py3-none-any.whl"
)
MODELS = {code: known.model for code, known in LANGUAGES.items() if known.model}
_TIMEOUT_SECONDS = 30


def model_folder(language: str, model: str | None = None) -> Path | None:
    """The model as a folder that the user named, one installed by us, or a Python package."""
    if not (name := model or MODELS.get(language)):
        return None
    places = [Path(model).expanduser()] if model else []
    if name.isidentifier():
        places += [folders.data() / "parsers" / name, folders.shipped("resources") / name]
        if package := importlib.util.find_spec(name):
            places += map(Path, package.submodule_search_locations or [])
    return next(filter(None, map(_pipeline_in, places)), None)


def _pipeline_in(folder: Path) -> Path | None:
    for depth in range(4):
        for config in sorted(folder.glob("*/" * depth + "config.cfg")):
            if config.with_name("meta.json").is_file():
                return config.parent
    return None


def require_parser(language: str, model: str | None = None) -> Path:
    """The model's folder. Raises `ParserMissing` if `install_parser` would help."""
    name, folder = model or MODELS.get(language), model_folder(language, model)
    if not name and language == UNDETERMINED:
        raise Unsupported("The text's language was not recognised. Choose it, or a spaCy model.")
    if not name:
        raise Unsupported(f"No spaCy model is known for the language '{language}'. Choose one.")
    if not folder and not name.isidentifier():
        raise Unsupported(f"There is no spaCy model in {name}.")
    if folder and _has_spacy():
        return folder
    lacking = {}
    if not _has_spacy():
        lacking["spaCy"] = "pip install 'thesaurus-explorer[parse]'"
    if not folder:
        lacking[f"the model {name}"] = f"python -m spacy download {name}"
    commands = "." if _is_frozen() else f"; or run: {' && '.join(lacking.values())}"
    raise ParserMissing(
        language,
        f"Plain text has to be parsed, and that needs {' and '.join(lacking)}. The window "
        f"offers to install what is missing{commands}",
    )


def _is_frozen() -> bool:
    """The self-contained application has no pip, and no Python to run."""
    return getattr(sys, "frozen", False)


def _has_spacy() -> bool:
    return importlib.util.find_spec("spacy") is not None


def model_identity(language: str, model: str | None) -> str:
    """Changes when the model does; empty without one, since a cluster's workers may have it."""
    if not (folder := model_folder(language, model)):
        return ""
    try:
        meta = json.loads((folder / "meta.json").read_bytes())
        return json.dumps([meta.get(key) for key in ("lang", "name", "version", "performance")])
    except (OSError, ValueError, AttributeError) as error:
        raise InputError(folder / "meta.json", f"the model is damaged ({error})") from error


def install_parser(
    language: str, model: str | None = None, *, progress: Progress | None = None
) -> None:
    """Fetch what is missing. Only spaCy itself needs pip; a model is just unpacked."""
    progress = progress or Progress()
    with suppress(ParserMissing):
        require_parser(language, model)
    if not _has_spacy():
        _install_spacy(progress)
    if not model_folder(language, model):
        name = model or MODELS[language]
        with tempfile.TemporaryDirectory(dir=folders.cache()) as scratch:
            package = Path(scratch, f"{name}.whl")
            _download(MODEL_URL.format(name=name), package, progress)
            install_model(package, progress=progress)


def install_model(package: Path, *, progress: Progress | None = None) -> str:
    """Install a model from its .whl or .tar.gz file, without a network. Returns its name."""
    (progress or Progress()).stage("Unpacking the model")
    parsers = folders.data() / "parsers"
    try:
        parsers.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=parsers, prefix=".") as scratch:
            if zipfile.is_zipfile(package):
                shutil.unpack_archive(package, scratch, "zip")
            else:
                with tarfile.open(package) as archive:
                    archive.extractall(scratch, filter="data")
            if not (found := _pipeline_in(Path(scratch))):
                raise InputError(package, "there is no spaCy model in this file")
            meta = json.loads((found / "meta.json").read_bytes())
            if not (name := f"{meta['lang']}_{meta['name']}").isidentifier():
                raise InputError(package, f"'{name}' cannot be the name of a model")
            shutil.rmtree(parsers / name, ignore_errors=True)
            shutil.move(found, parsers / name)
    except (OSError, EOFError, ValueError, KeyError, tarfile.TarError, zipfile.BadZipFile) as error:
        raise InputError(package, f"the model could not be unpacked ({error})") from error
    return name


def _pip() -> list[str]:
    """The command that installs into this Python."""
    if _is_frozen():
        raise Unsupported("This application was built without spaCy. Give it a parsed corpus.")
    if not importlib.util.find_spec("pip") and (uv := shutil.which("uv")):
        return [uv, "pip", "install", "--python", sys.executable]
    return [sys.executable, "-m", "pip", "install"]


def _install_spacy(progress: Progress) -> None:
    progress.stage("Installing spaCy")
    command = [*_pip(), SPACY]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        try:
            while True:
                with suppress(subprocess.TimeoutExpired):
                    complaints = process.communicate(timeout=0.2)[1].decode(errors="replace")
                    break
                progress.check()
        finally:
            process.kill()
    if process.returncode:
        raise ExplorerError(f"spaCy could not be installed:\n{complaints.strip()[-600:]}")
    importlib.invalidate_caches()


def _download(url: str, target: Path, progress: Progress) -> None:
    try:
        with urlopen(url, timeout=_TIMEOUT_SECONDS) as response, target.open("wb") as file:
            progress.stage("Downloading the model", int(response.headers["Content-Length"] or 0))
            while block := response.read(1 << 18):
                progress.advance(file.write(block))
    except (OSError, HTTPException) as error:
        raise ExplorerError(
            f"The model could not be downloaded ({error}). "
            f"Fetch {url} some other way, and install it from that file."
        ) from error
