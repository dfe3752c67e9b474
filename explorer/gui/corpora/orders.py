"""What the window can ask of its worker process. The worker imports this, so it knows no Qt."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from explorer import folders
from explorer.corpus.options import Columns, ReadOptions
from explorer.corpus.preview import sample_columns
from explorer.errors import ExplorerError, InputError
from explorer.index import Index
from explorer.index.store import POINTER
from explorer.progress import Progress
from explorer.thesaurus import add_sources, build, remove_sources


@dataclass(frozen=True)
class Build:
    """With `adds`, the inputs join the sources that the index has."""

    inputs: tuple[Path, ...]
    output: Path
    options: ReadOptions
    scheduler: str | None = None
    adds: bool = False

    def __call__(self, progress: Progress) -> None:
        make = add_sources if self.adds else build
        make(
            self.inputs,
            self.output,
            options=self.options,
            scheduler=self.scheduler,
            progress=progress,
        )

    def sample_columns(self) -> tuple[list[list[str]], Columns | None]:
        """The first tokens of the first vertical file among the inputs, and a guess."""
        for path in self.inputs[:-1]:
            with suppress(InputError):
                return sample_columns(path, self.options)
        return sample_columns(self.inputs[-1], self.options)


@dataclass(frozen=True)
class Removal:
    sources: tuple[str, ...]
    output: Path

    def __call__(self, progress: Progress) -> None:
        remove_sources(self.sources, self.output, progress=progress)


def usual_folder() -> Path:
    return folders.data() / "indexes"


def built() -> list[Path]:
    """The finished indexes in the usual folder."""
    return sorted(pointer.parent for pointer in usual_folder().glob(f"*/{POINTER}"))


def would_replace(output: Path, inputs: Sequence[Path]) -> bool:
    """Whether `output` holds an index with a source that `inputs` would not bring back."""
    try:
        sources = {Path(source.path).resolve() for source in Index.open(output).sources}
    except ExplorerError:
        return (output / POINTER).exists()
    return not sources <= {path.resolve() for path in inputs}


def free_name(name: str, folder: Path, inputs: Sequence[Path]) -> str:
    names = chain([name], (f"{name} {number}" for number in count(2)))
    return next(name for name in names if not would_replace(folder / name, inputs))
