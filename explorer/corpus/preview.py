"""The first tokens of a vertical file, for a user who has to say which column is which."""

from contextlib import closing
from itertools import islice
from pathlib import Path

from explorer.corpus.containers import files_under, members_of
from explorer.corpus.formats import head_text
from explorer.corpus.options import Columns, ReadOptions
from explorer.corpus.vertical import guess_columns, token_rows
from explorer.errors import InputError

_FILES_TRIED = 50
_ROWS = 15


def sample_columns(path: Path, options: ReadOptions) -> tuple[list[list[str]], Columns | None]:
    """Equally wide rows of the first vertical file under `path`, and our guess at its columns."""
    with closing(members_of(files_under(path))) as members:
        for member in islice(members, _FILES_TRIED):
            text = head_text(member, options)[1]
            if not member.name.endswith(".index") and (sentences := token_rows(text)):
                rows = [row for sentence in sentences for row in sentence]
                return rows[:_ROWS], guess_columns(sentences)
    raise InputError(path, "there is no vertical file here, so there are no columns to choose")
