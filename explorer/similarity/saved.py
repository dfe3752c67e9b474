"""The user's own models: saved combinations of relations, and imported vectors."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from explorer import folders
from explorer.errors import StorageError
from explorer.files import replacing

FORMAT = 1


@dataclass(frozen=True)
class SavedModel:
    """Either `relations`, or `vectors`: the stem of the files that hold the imported ones."""

    name: str
    relations: tuple[str, ...] = ()
    vectors: str = ""

    def load_vectors(self) -> tuple[list[str], np.ndarray]:
        """The words and a row for each. They are kept by word, so that they suit any index."""
        stem = _folder() / self.vectors
        try:
            words = stem.with_suffix(".txt").read_text("utf-8").split("\n")
            return words, np.load(stem.with_suffix(".npy"))
        except (OSError, ValueError, EOFError) as error:
            raise StorageError(
                f"The vectors of '{self.name}' are damaged ({error}). Import them again."
            ) from error


def saved_models() -> dict[str, SavedModel]:
    """By name. A file that this version cannot read is left alone, and hides no other model."""
    models = []
    for file in _folder().glob("*.json"):
        try:
            stored = json.loads(file.read_bytes())
            if stored["format"] <= FORMAT:
                models.append(
                    SavedModel(stored["name"], tuple(stored["relations"]), stored["vectors"])
                )
        except OSError, ValueError, KeyError, TypeError:
            continue
    return {model.name: model for model in sorted(models, key=lambda model: model.name)}


def save_combination(name: str, relations: Sequence[str]) -> None:
    _write(SavedModel(name, tuple(relations)))


def save_vectors(name: str, words: Sequence[str], vectors: np.ndarray) -> None:
    text = "\n".join(words).encode()
    digest = hashlib.sha256(name.encode() + text)
    digest.update(np.ascontiguousarray(vectors).data)
    stem = _folder() / digest.hexdigest()[:16]
    with replacing(stem.with_suffix(".npy")) as scratch:
        np.save(scratch, vectors)
    with replacing(stem.with_suffix(".txt")) as scratch:
        scratch.write_bytes(text)
    _write(SavedModel(name, vectors=stem.name))


def remove(model: SavedModel) -> None:
    _file(model.name).unlink(missing_ok=True)
    for file in _folder().glob(f"{model.vectors}.*") if model.vectors else ():
        file.unlink()


def _write(model: SavedModel) -> None:
    with replacing(_file(model.name)) as scratch:
        scratch.write_text(json.dumps({"format": FORMAT, **vars(model)}), "utf-8")


def _file(name: str) -> Path:
    # A name is the user's text, and need not be fit for a file.
    return _folder() / f"model-{hashlib.sha256(name.encode()).hexdigest()[:16]}.json"


def _folder() -> Path:
    return folders.data() / "models"
