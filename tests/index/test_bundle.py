import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.errors import StorageError
from explorer.folding import fold
from explorer.index import bundle
from explorer.index.bundle import FAST, PLAIN, Bundle, BundleWriter
from explorer.index.columns import add_strings, alphabetical, read_strings
from explorer.index.strings import Strings

levels = st.sampled_from([PLAIN, FAST])


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bundle, "_BLOCK_BYTES", 32)
        yield tmp_path_factory.mktemp("bundle") / "file"


@given(
    st.lists(st.lists(st.integers(0, 2**31 - 1)), min_size=1),
    st.sampled_from(["i4", "u4", "i8"]),
    levels,
    st.booleans(),
    st.data(),
)
def test_any_slice_reads_back(path, instalments, dtype, level, rising, data):
    writer = BundleWriter(level)
    for values in instalments:
        writer.add("numbers", np.array(values, dtype), rising=rising)
        writer.add("halves", np.array(values) / 2)
    writer.save(path, {"note": "é"})
    whole = [value for values in instalments for value in values]
    start, stop = sorted(data.draw(st.integers(0, len(whole))) for _ in range(2))
    read = Bundle(path)
    assert read.read("numbers", start, stop).tolist() == whole[start:stop]
    assert (read["halves"] * 2).tolist() == whole
    assert read.about == {"note": "é"}


@given(st.lists(st.text()), levels)
def test_any_text_reads_back(path, texts, level):
    writer = BundleWriter(level)
    add_strings(writer, "texts", pl.Series(texts, dtype=pl.String))
    writer.save(path)
    strings = Strings(Bundle(path), "texts")
    assert [strings.one(at) for at in range(len(texts))] == texts
    assert list(strings) == strings[:] == read_strings(Bundle(path), "texts").to_list() == texts


@given(st.lists(st.text("aAbBéÉeß’' -1İ", max_size=3), unique=True))
def test_building_and_searching_agree_on_the_alphabet(texts):
    order = alphabetical(pl.Series(texts, dtype=pl.String))
    assert [texts[at] for at in order] == sorted(texts, key=lambda text: (fold(text), text))


@pytest.mark.parametrize("level", [PLAIN, FAST])
def test_no_changed_or_missing_byte_goes_unnoticed(path, level):
    writer = BundleWriter(level)
    writer.add("numbers", np.arange(20))
    writer.save(path)
    whole = path.read_bytes()
    for at in range(len(whole)):
        for spoiled in (whole[:at], whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :]):
            path.write_bytes(spoiled)
            with pytest.raises(StorageError, match="damaged"):
                Bundle(path).read("numbers")
