import json
import random
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from explorer.errors import ExplorerError, InputError, StorageError, UnknownWord
from explorer.index import Index, add_sources, build_index, merging
from explorer.index.examples import join_tokens
from tests.index.corpora import clause, everything, write, write_counts

STORED = Path(__file__).parent / "stored" / "format-1"


def test_contexts_are_the_raw_counts(animals):
    assert animals.contexts("kat") == [
        ("su", "slapen", 3),
        ("su", "vangen", 1),
        ("obj", "aaien", 1),
    ]
    assert animals.contexts("radio") == [("su", "kraken", 1), ("pc", "luisteren naar", 1)]
    assert animals.contexts("mand", ["advPP"]) == [("advPP", "wonen in", 1)]
    assert animals.totals["su"].tokens == animals.sources[0].sentences == 13
    with pytest.raises(UnknownWord):
        animals.contexts("katten")
    with pytest.raises(ExplorerError, match="no relation 'subject'"):
        animals.counts("subject")


def test_features_run_by_total_and_then_alphabetically(animals):
    counts = animals.counts("su")
    assert animals.labels("su", range(counts.shape[1])) == (
        ["slapen", "aaien", "kraken", "luisteren", "sluiten", "vangen", "wonen"]
    )
    assert counts[[animals.vocabulary.id("kat")]].toarray().tolist() == [[3, 0, 0, 0, 0, 1, 0]]
    words = len(animals.vocabulary)
    assert (animals.counts("adj").shape, animals.counts("cnj").shape) == (
        (words, 0),
        (words, words),
    )


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("bucket_rows", [7, 1 << 20])
def test_counts_of_many_sources_add_up(tmp_path, monkeypatch, bucket_rows, compact):
    monkeypatch.setattr(merging, "BUCKET_ROWS", bucket_rows)
    chance, total, files = random.Random(bucket_rows), Counter(), []
    for number in range(3):
        counts = Counter()
        for _ in range(150):
            word, other = (f"w_{int(30 * chance.random() ** 3)}" for _ in range(2))
            kind = chance.choice(["su", "pc", "pmPP", "cnj"])
            context = {"pc": f"{other} op", "pmPP": f"van {other}"}.get(kind, other)
            counts[word, kind, context] = chance.choice([1, 2, 20_000_001, 2_000_000_000])
        total += counts
        files.append(write_counts(tmp_path / f"{number}.tsv", counts))
    index = build_index(files, tmp_path / "index", compact=compact)
    assert everything(index) == total
    for word, frequency in zip(index.vocabulary.words, index.vocabulary.frequencies, strict=True):
        assert frequency == sum(n for (own, _, _), n in total.items() if own == word)
    for kind in index.kinds:
        index.counts(kind).check_format(full_check=True)


def test_good_examples_come_first_and_repeats_once(tmp_path):
    sentences = [
        clause("kat", "eet/eten", "vis", tail=["(", "zie", "12", ")"]),
        clause("kat", "eet/eten", "vis", tail=["nu", "ook", "graag"], end=""),
        clause("kat", "eet/eten", "vis", tail=["heel"] * 40),
        *[clause("katten/kat", "eten", "vis", tail=["altijd", "erg", "graag"])] * 3,
    ]
    other = write(tmp_path / "other.conllu", [clause("hond", "blaft/blaffen")])
    index = build_index([other, write(tmp_path / "cats.conllu", sentences)], tmp_path / "index")
    best, *rest = index.examples("kat", "su", "eten")
    assert best.text == "De katten eten de vis altijd erg graag."
    assert [best.text[slice(*span)] for span in (best.word_span, best.context_span)] == [
        "katten",
        "eten",
    ]
    assert (best.source, best.file) == ("cats", "cats.conllu")
    assert best.line == "".join(sentences[:3]).count("\n") + 1
    assert len(rest) == 3
    assert index.examples("kat", "su", "eten", limit=1) == [best]
    assert index.examples("kat", "su", "blaffen") == index.examples("kat", "adj", "eten") == []


@pytest.mark.parametrize(
    "printed", ['Hij zei: "Ja (echt), de kat!" en ging.', 'Een los " teken, „zo”...', "'s Nachts"]
)
def test_a_sentence_is_spaced_as_in_print(printed):
    tokens = re.findall(r"[\w']+|\.+|\S", printed)
    text, spans = join_tokens(tokens)
    assert (text, [text[start:stop] for start, stop in spans]) == (printed, tokens)


def test_every_triple_has_its_own_examples(tmp_path, monkeypatch):
    monkeypatch.setattr(merging, "BUCKET_ROWS", 20)
    monkeypatch.setattr(merging, "EXAMPLES_KEPT", 3)
    chance = random.Random(1)
    sentences = [
        clause(f"dier{chance.randrange(8)}", f"doe{chance.randrange(4)}en", tail=[f"zo{n}"])
        for n in range(120)
    ]
    ready = write_counts(tmp_path / "counts.tsv", {("dier0", "su", "rusten"): 5})
    index = build_index([ready, write(tmp_path / "a.conllu", sentences)], tmp_path / "index")
    for word in index.vocabulary.words:
        for kind, verb, count in index.contexts(word):
            found = [example.text.split()[1:3] for example in index.examples(word, kind, verb)]
            assert found == [[word, verb]] * (0 if verb == "rusten" else min(count, 3))


def test_a_compact_index_keeps_counts_and_nothing_private(animals, tmp_path):
    corpus = Path(animals.sources[0].path)
    compact = build_index(corpus, tmp_path / "index", compact=True, name="Zoo", note="Small.")
    assert (compact.id, everything(compact)) == (animals.id, everything(animals))
    assert (compact.name, compact.note, compact.has_sentences) == ("Zoo", "Small.", False)
    assert compact.examples("kat", "su", "slapen") == []
    assert not (compact.path / "shards").exists()
    assert corpus.parent.name not in (compact.folder / "manifest.json").read_text()


def test_the_stored_index_of_the_first_release_opens():
    index = Index.open(STORED)
    assert index.contexts("kat") == [("su", "slapen", 3), ("su", "vangen", 1), ("obj", "aaien", 1)]
    assert (
        index.examples("radio", "pc", "luisteren naar")[0].text == "De hond luistert naar de radio."
    )
    assert index.vocabulary.find("raadsleden") == "raadslid"
    assert index.vocabulary.split("patiëntenradio") == ("patiënt", "radio")
    assert index.frequency_per_source("kat")[0].frequency == 5
    assert index.vocabulary.merges() == []


def test_the_stored_index_of_the_first_release_can_grow(tmp_path):
    old = shutil.copytree(STORED, tmp_path / "old")
    grown = add_sources(write(tmp_path / "more.conllu", [clause("kat", "slapen")]), old)
    assert grown.contexts("kat")[0] == ("su", "slapen", 4)


def test_reading_needs_no_heavy_library(animals):
    script = (
        "import sys; from explorer.index import Index; index = Index.open(sys.argv[1]);"
        "index.examples(index.vocabulary.find('Katten'), 'su', 'slapen');"
        "print(*{'polars', 'scipy', 'numba', 'simplemma', 'filelock'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, animals.path]).strip() == b""


@pytest.fixture
def copy(animals, tmp_path):
    return Path(shutil.copytree(animals.path, tmp_path / "copy"))


@pytest.mark.parametrize("name", ["index.json", "manifest.json", "counts-su.arrays"])
@pytest.mark.parametrize("content", [b"", b"[]", b"\xff{"])
def test_a_damaged_file_is_named(copy, name, content):
    next(copy.rglob(name)).write_bytes(content)
    with pytest.raises(StorageError, match=f"damaged: .*{name}"):
        Index.open(copy)


def test_a_relation_does_not_vanish_with_a_slip_in_the_manifest(copy):
    manifest = next(copy.rglob("manifest.json"))
    manifest.write_text(manifest.read_text().replace('"su":', '"sv":'))
    with pytest.raises(StorageError, match="damaged"):
        Index.open(copy)


def test_a_missing_file_is_named(copy):
    shutil.rmtree(copy / "shards")
    with pytest.raises(StorageError, match=r"shards.* is missing"):
        Index.open(copy).examples("kat", "su", "slapen")
    next(copy.rglob("vocabulary.arrays")).unlink()
    with pytest.raises(StorageError, match=r"vocabulary\.arrays is missing"):
        Index.open(copy)


def test_a_newer_index_is_neither_opened_nor_overwritten(copy, animals):
    pointer = json.loads((copy / "index.json").read_text())
    (copy / "index.json").write_text(json.dumps(pointer | {"version": 99}))
    for attempt in (Index.open, lambda path: build_index(animals.sources[0].path, path)):
        with pytest.raises(StorageError, match="Install a newer"):
            attempt(copy)


def test_other_things_are_no_index(tmp_path):
    with pytest.raises(InputError, match="no such index"):
        Index.open(tmp_path / "absent")
    with pytest.raises(InputError, match="not an index"):
        Index.open(tmp_path)
