"""The one exception family. Every message is fit to show to a user as it stands."""

from os import PathLike


class ExplorerError(Exception):
    """A failure whose message names the cause and, where there is one, the remedy."""


class InputError(ExplorerError):
    """A file that cannot be used. `place` is a line number, or words such as "record 12"."""

    def __init__(self, file: str | PathLike[str], cause: str, place: int | str | None = None):
        # Passing every argument on lets the error cross process boundaries.
        super().__init__(str(file), cause, place)
        self.file, self.cause, self.place = str(file), cause, place

    def __str__(self) -> str:
        place = f"line {self.place}" if isinstance(self.place, int) else self.place
        return f"{self.file}, {place}: {self.cause}" if place else f"{self.file}: {self.cause}"


class EncodingError(InputError):
    """A file that is not `expected` text, such as "utf-8". Another encoding may read it."""

    def __init__(self, file: str | PathLike[str], expected: str, line: int | None = None):
        cause = f"this is not {expected} text; save it as UTF-8, or choose its encoding"
        super().__init__(file, cause, line)
        self.args = str(file), expected, line


class StorageError(ExplorerError):
    """One of our own files is damaged, too new, or cannot be written."""


class UnknownWord(ExplorerError):
    """The index has no such headword."""


class Unsupported(ExplorerError):
    """The index, wordnet or installation lacks what the request needs."""


class Cancelled(ExplorerError):
    """The user stopped a long job."""
