import copy

import pytest

from explorer.errors import EncodingError, StorageError
from explorer.files import decode, replacing


def test_a_wrong_encoding_names_file_and_line_also_in_another_process():
    with pytest.raises(EncodingError) as raised:
        decode("kat\ncafé\n".encode("cp1252"), "words.txt", first_line=10)
    message = "words.txt, line 11: this is not utf-8 text; save it as UTF-8, or choose its encoding"
    # A copy is made in the same way as an error that a worker sends.
    assert str(raised.value) == str(copy.copy(raised.value)) == message


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "out" / "table.csv"
    with replacing(path) as scratch:
        scratch.write_text("old")
    with pytest.raises(StorageError, match="No space"), replacing(path) as scratch:
        scratch.write_text("half")
        raise OSError(28, "No space left on device")
    assert [(file.name, file.read_text()) for file in path.parent.iterdir()] == [(path.name, "old")]
