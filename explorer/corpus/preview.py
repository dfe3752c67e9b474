"""The first tokens of a vertical file, for a user who has to say which column is which."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from explorer.corpus.containers import Unpacker, files_under
from explorer.corpus.formats import recognise_format
from explorer.corpus.options import Columns, ReadOptions
from explorer.corpus.pieces import Format
from explorer.corpus.vertical import guess_columns, token_rows

_FILES_TRIED = 50


@dataclass(frozen=True)
class Preview:
    """`rows` are equally wide. `columns` is our guess, or None if the user has to choose."""

    file: str
    rows: list[list[str]]
    columns: Columns | None


def preview_columns(path: Path, *, encoding: str = "utf-8", limit: int = 30) -> Preview | None:
    """None unless the file, folder or archive holds a vertical corpus."""
    with closing(member for file in files_under(path) for member in Unpacker(file)) as members:
        for _, member in zip(range(_FILES_TRIED), members, strict=False):
            found = recognise_format(member, ReadOptions(encoding=encoding))
            if found.format in (Format.VERTICAL, None) and (sentences := token_rows(found.text)):
                rows = [row for sentence in sentences for row in sentence]
                return Preview(member.name, rows[:limit], guess_columns(sentences))
    return None
