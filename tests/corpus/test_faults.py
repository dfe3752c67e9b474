"""Malformed, damaged and oversized input, and fuzzing."""

import gzip
import os
import random

import pytest

from explorer.corpus import limits
from explorer.errors import ExplorerError, InputError
from tests.corpus.samples import (
    BOTH,
    CLEAN,
    FILES,
    PATIENT,
    SLEEPS,
    TREES,
    alpino,
    conllu,
    counted,
    problems,
    read,
    spelled,
    tarred,
    write,
    zipped,
)

# Raise this for a longer search.
FUZZ_ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "40"))


@pytest.mark.parametrize(
    ("sound", "broken", "line", "cause"),
    [
        ("\tnsubj\t_\t_", "\tnsubj\t_", 7, "expected ten columns between tabs, and found 9"),
        ("\t3\tnsubj", "\t9\tnsubj", 7, "the head '9' is not a token of this sentence"),
        ("\t3\tnsubj", "\tx\tnsubj", 7, "the head 'x' is not a token of this sentence"),
        ("\t3\tnsubj", "\t_\tnsubj", 7, "the token has no head"),
        ("\n3\t", "\n7\t", 8, "the token should have the number 3"),
        ("\t0\troot", "\t1\troot", 6, "the heads form a cycle"),
        ("\t3\tnsubj", "\t2\tnsubj", 6, "the heads form a cycle"),
    ],
)
def test_a_malformed_sentence_is_skipped_and_reported(tmp_path, sound, broken, line, cause):
    write(tmp_path / "c" / "a", "")
    text = conllu(SLEEPS) + conllu(SLEEPS).replace(sound, broken) + conllu(PATIENT)
    write(tmp_path / "c" / "b", text)
    (found,) = read(tmp_path / "c")
    assert counted([found]) == BOTH
    assert (found.skipped, found.tokens) == (1, 10)
    assert str(found.problems[0]).startswith(f"c/b, line {line}: {cause}")


@pytest.mark.parametrize(
    ("sound", "broken", "cause"),
    [
        ("</alpino_ds>\n", "", "line 1: the tree that starts here is not closed"),
        ("</node>\n<sentence>", "<sentence>", "line 12: the XML is malformed"),
        ('word="meisje"', 'word="meisje', "line 6: the XML is malformed"),
        ("<sentence>", "<a>" * 300, "line 12: the XML is nested deeper than the limit"),
        ('"meisje"', '"&secret;"', "line 1: a word has an entity"),
    ],
)
def test_a_malformed_tree_is_skipped_and_reported(tmp_path, sound, broken, cause):
    write(tmp_path / "c" / "1.xml", alpino(TREES[0]))
    write(tmp_path / "c" / "2.xml", alpino(TREES[0]).replace(sound, broken))
    write(tmp_path / "c" / "3.xml", alpino(TREES[1]))
    found = read(tmp_path / "c")
    assert counted(found) == BOTH
    assert [problem[: len(cause) + 9] for problem in problems(found)] == [f"c/2.xml, {cause}"]


@pytest.mark.parametrize("name", ["alpino", "folia"])
def test_entities_are_never_fetched(tmp_path, name):
    secret = write(tmp_path / "secret", "geheim")
    root = "<alpino>" if name == "alpino" else "<FoLiA"
    doctype = f'<!DOCTYPE x [<!ENTITY e SYSTEM "{secret.as_uri()}">]>'
    text = FILES[name].replace(root, doctype + root).replace(">meisje<", ">&e;<")
    (found,) = read(write(tmp_path / "a", text.replace('word="meisje"', 'word="&e;"')))
    assert "patiënt" in found.strings
    assert "geheim" not in " ".join([*found.strings, *found.sentences["text"]])


def test_a_damaged_folia_document_spares_the_others(tmp_path):
    write(tmp_path / "c" / "1.xml", FILES["folia"])
    write(tmp_path / "c" / "2.xml", FILES["folia"][:400])
    write(tmp_path / "c" / "3.xml", FILES["folia"].replace("dependency", "chunk"))
    found = read(tmp_path / "c")
    assert counted(found) == BOTH
    assert problems(found)[0].startswith("c/2.xml, line 5: this is not sound XML")
    assert problems(found)[1].startswith("c/3.xml, line 1: the document has no dependency layer")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a", "", "the file is empty"),
        ("a", bytes(range(256)), "this is not text"),
        ("a.gz", gzip.compress(CLEAN)[:-12], "damaged or cut short"),
        ("a.zip", zipped({"b": CLEAN})[:-30], "damaged or cut short"),
        ("a.tar", tarred({"b": CLEAN})[:600], "damaged or cut short"),
        ("a.zip", zipped({"b.png": bytes(range(256)), "c": ""}), "no parsed corpus, text or table"),
        ("a.dact", "?", 'convert it with: alto "a.dact" -o "a.data.dz"'),
        ("a.pdf", "%PDF-1.4", "save this document as plain text"),
        ("a.xml", "<html><p>Hallo</p></html>", "neither Alpino XML nor FoLiA"),
        ("a.csv", "woord,aantal\nkat,3\n", "no header row with the columns word, relation"),
        ("a", CLEAN.replace(b"\t", b"  "), "needs tabs between its columns"),
        ("a.conllu", "Dit is gewoon tekst.", "no lines of CoNLL-U"),
        ("a", conllu(*["a/N/2/sb b/V/0/ROOT c/N/2/oa"] * 20), r"labels \(sb, oa\) are neither"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_an_unusable_file_names_its_cause(tmp_path, name, content, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(write(tmp_path / name, content))
    assert name in caught.value.file


def test_a_missing_input_and_an_empty_folder(tmp_path):
    with pytest.raises(InputError, match="no such file or folder"):
        read(tmp_path / "nowhere")
    with pytest.raises(InputError, match="no corpus files in it"):
        read(tmp_path)


def test_long_sentences_and_coordinations_are_skipped(tmp_path):
    def listing(size, label):
        return "ding/N/0/root" + f" ding/N/1/{label}" * (size - 1)

    text = conllu(
        listing(limits.SENTENCE_TOKENS, "dep"),
        listing(limits.SENTENCE_TOKENS + 1, "dep"),
        listing(limits.CONJUNCTS, "conj"),
        listing(limits.CONJUNCTS + 1, "conj"),
    )
    (found,) = read(write(tmp_path / "a", text))
    assert found.tokens == limits.SENTENCE_TOKENS + limits.CONJUNCTS
    assert "over the limit of 2,000 tokens" in str(found.problems[0])
    assert "over the limit of 200 members" in str(found.problems[1])


def test_limits_refuse_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LINE_BYTES", 1 << 20)
    monkeypatch.setattr(limits, "FREE_EXPANSION_BYTES", 1 << 20)
    monkeypatch.setattr(limits, "PAIRS", 1000)
    nested = CLEAN
    for _ in range(limits.ARCHIVE_DEPTH + 1):
        nested = gzip.compress(nested)
    for content, cause in (
        (CLEAN + b"x" * (2 << 20), "a line or sentence is over the limit of 1 MB"),
        (gzip.compress(CLEAN * 9 + b"\n" * (8 << 20)), "unpacks to over 200 times its size"),
        (nested, "packed more than 4 times over"),
        (conllu("ding/N/0/root" + " ding/N/1/conj" * 40), "line 1: coordinations around here"),
    ):
        with pytest.raises(InputError, match=cause):
            read(write(tmp_path / "a", content))


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        size = chance.choice([1, 1, 3, 40])
        odd = chance.choice([*b"\t\n\r _#<>/\"&'0123-.", 0, 0xFF, 0xC3])
        data[at : at + chance.choice([0, size])] = chance.choice(
            [b"", bytes([odd]), bytes([odd]), data[other : other + size]]
        )
    return bytes(data)


FUZZED = {name: text.encode() for name, text in FILES.items()} | {
    "counts": b"word\trelation\tcontext\tcount\nkat\tpc\twachten op\t12\nkat\tsu\teten\t3\n",
    "zip": zipped({"a": CLEAN, "b": FILES["alpino"]}),
    "tar": gzip.compress(tarred({"a": CLEAN}), mtime=0),
}


@pytest.mark.parametrize("name", FUZZED)
def test_damaged_bytes_give_a_result_or_a_message(tmp_path, name):
    chance, read_somehow = random.Random(name), 0
    for _ in range(FUZZ_ROUNDS):
        try:
            found = read(write(tmp_path / "a", mutated(FUZZED[name], chance)), model="no model")
        except ExplorerError as error:
            assert str(error)
        else:
            read_somehow += 1
            assert_consistent(found)
    assert read_somehow or name in ("zip", "tar")


def assert_consistent(found):
    for extraction in found:
        nouns = set(extraction.forms.filter(extraction.forms["pos"] <= "name")["lemma"])
        lengths = [len(text.split(" ")) for text in extraction.sentences["text"]]
        assert sum(lengths) == extraction.tokens
        for row in spelled(extraction).drop_nulls().iter_rows(named=True):
            assert row["word"] in nouns
            assert max(row["word_at"], row["context_at"]) < lengths[row["sentence"]]


@pytest.mark.parametrize(
    "labels",
    [
        "nsubj nsubj:pass obj obl obl:arg nmod amod appos conj xcomp acl:relcl case flat aux cop"
        " compound:prt mark advmod det prep pobj compound",
        "su obj1 pc mod app cnj vc body predc svp mwp rhd det",
    ],
    ids=["ud", "alpino"],
)
def test_any_tree_of_any_labels_can_be_analysed(tmp_path, labels):
    chance = random.Random(1)
    words = "kat/N Gent/Name zijn/V worden/V eten/Part op/P die/Rel en/C rood/A waarop/Adv _/V"

    def sentence():
        order = chance.sample(range(1, size := chance.randint(2, 15)), size - 1)
        heads = {token: chance.choice(order[:at] or [0]) for at, token in enumerate(order)}
        return " ".join(
            f"{chance.choice(words.split())}/{heads[token]}/{chance.choice(labels.split())}"
            for token in sorted(heads)
        )

    found = read(write(tmp_path / "a", conllu(*(sentence() for _ in range(20 * FUZZ_ROUNDS)))))
    assert problems(found) == []
    assert counted(found)
    assert_consistent(found)


def test_any_indexes_in_a_tree_can_be_analysed(tmp_path):
    chance = random.Random(2)
    labels = ["hd", "hd", "su", "obj1", "mod", "cnj", "vc", "body", "rhd", "mwp", "svp", "cmp"]

    def node(depth):
        label, index = chance.choice(labels), chance.choice(["", "", "#1", "#2"])
        if depth < 4 and chance.random() < 0.5:
            daughters = " ".join(node(depth + 1) for _ in range(chance.randint(0, 3)))
            return f"({label}:{chance.choice(['np', 'pp'])}{index} {daughters})"
        word = chance.choice(["kat/N", "eten/V", "op/P", "die/Rel", "Gent/Name", "en/C"])
        return f"{label}#1" if chance.random() < 0.2 else f"{label}:{word}/{depth}{index}"

    trees = "".join(alpino(f"{node(0)} {node(0)}") for _ in range(20 * FUZZ_ROUNDS))
    found = read(write(tmp_path / "a", trees))
    assert counted(found)
    assert_consistent(found)
