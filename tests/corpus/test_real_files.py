"""The real treebanks and format samples, against outside judges."""

import gzip
import zipfile

import pytest
from lxml import etree

from benchmarks.triples import enhanced_roles, occurrences, without
from explorer.corpus.needs import ColumnsNeeded
from tests.corpus.samples import counted, problems, read, write


@pytest.fixture(scope="module")
def treebank(shared):
    packed = shared / "treebanks" / "nl_lassysmall-ud-dev.conllu.gz"
    return gzip.decompress(packed.read_bytes()).decode()


def test_the_rules_find_the_roles_that_enhanced_dependencies_give(treebank, tmp_path):
    found, _ = occurrences(write(tmp_path / "a", without(treebank, [8])))
    ours, judge = {row for row in found if row[0] in ("su", "obj")}, set(enhanced_roles(treebank))
    assert len(ours & judge) > 0.98 * len(judge)
    assert len(ours & judge) > 0.95 * len(ours)


@pytest.mark.parametrize("columns", [[4], [5], [4, 5], [8]])
def test_optional_columns_hardly_matter(treebank, tmp_path, columns):
    whole, _ = occurrences(write(tmp_path / "a", treebank))
    bare, _ = occurrences(write(tmp_path / "b", without(treebank, columns)))
    assert len(whole ^ bare) < 0.01 * len(whole)


def test_alpino_sentences_are_those_that_lxml_reads(shared):
    path = shared / "treebanks" / "alpino-cdb.zip"
    found = read(path)
    assert problems(found) == []
    ours = {file: text for piece in found for _, text, file, _ in piece.sentences.rows()}
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if name.endswith(".xml")]
        assert len(ours) == len(names)
        for name in names[::10]:
            words = etree.fromstring(archive.read(name)).xpath("//node[@word]")
            words.sort(key=lambda node: int(node.get("begin")))
            assert ours[f"{path.name}/{name}"] == " ".join(node.get("word") for node in words)


@pytest.mark.parametrize(
    "sample",
    [
        "alpino-compact/filename_with_spaces.data.dz",
        "alpino-xml",
        "conllu",
        "folia",
        "frog/testlong.tsv",
        "vertical/ParlaMint-NL-2sentences.vert",
    ],
)
def test_samples_are_read_whole(shared, sample):
    found = read(shared / "formats" / sample)
    assert problems(found) == []
    assert counted(found)


def test_two_versions_of_a_folia_document_agree(shared):
    old, new = (counted(read(path)) for path in sorted(shared.glob("formats/folia/frog-deep*")))
    assert old == new != {}


def test_unparsed_samples_say_so(shared):
    with pytest.raises(ColumnsNeeded):
        read(shared / "formats" / "vertical" / "BT_18_001.vrt")
    assert "must be parsed" in problems(read(shared / "formats" / "frog" / "testskipt.tsv"))[0]
