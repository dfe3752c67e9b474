"""What the index infers, against annotated treebanks: lemmas, pc, and the heads of compounds.

The rules were tuned on UD Alpino's development part and on the Alpino treebank. LassySmall's
development part is the held-out test. Each is measured alone and beside the large parsed corpus.
"""

import gzip
import shutil
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Bench
from explorer.index import Index, add_sources, build_index
from explorer.index.compounds import spell
from explorer.language.morphology import DUTCH

TREEBANKS = {"Alpino": "nl_alpino-ud-dev.conllu.gz", "LassySmall": "nl_lassysmall-ud-dev.conllu.gz"}
CLASSES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adjective"}
FORM, LEMMA, TAG, FINE_TAG, HEAD, RELATION = 1, 2, 3, 4, 6, 7
Sentence = list[list[str]]


def run(bench: Bench) -> None:
    work = bench.work / "lemmas"
    for name, file in TREEBANKS.items():
        path = bench.data / "treebanks" / file
        gold, annotated = _read(path), build_index(path, work / "gold")
        bench.record(
            f"{name}: annotated lemmas changed", str(len(annotated.vocabulary.merges())), target="0"
        )

        parsed = _parse(gold)
        for setting, index in _indexes(bench, _write(work / "parsed.conllu", parsed)):
            for work_done, figure in _lemma_errors(gold, parsed, index):
                bench.record(f"{name} {setting}: {work_done}", figure, target="half")
        erased = [[[*t[:RELATION], t[RELATION].replace("obl:arg", "obl")] for t in s] for s in gold]
        for setting, index in _indexes(bench, _write(work / "erased.conllu", erased)):
            bench.agree(not index.sources[-1].repaired, "annotated lemmas must be left alone")
            ours, trivial = _complements(annotated, index)
            bench.record(f"{name} {setting}: pc inferred", ours, peer=trivial)
        bench.record(f"{name}: compound heads", _heads(gold, Index.open(bench.index())))


def _indexes(bench: Bench, file: Path) -> Iterator[tuple[str, Index]]:
    yield "alone", build_index(file, file.with_name("alone"))
    both = file.with_name("both")
    shutil.rmtree(both, ignore_errors=True)
    yield "with the corpus", add_sources(file, shutil.copytree(bench.index(), both))


def _read(path: Path) -> list[Sentence]:
    blocks = gzip.decompress(path.read_bytes()).decode().strip().split("\n\n")
    rows = ([line.split("\t") for line in block.split("\n")] for block in blocks)
    return [[token[: RELATION + 1] for token in block if token[0].isdigit()] for block in rows]


def _write(path: Path, sentences: list[Sentence]) -> Path:
    blocks = ("".join("\t".join(token) + "\t_\t_\n" for token in tokens) for tokens in sentences)
    path.write_text("\n".join(blocks) + "\n", encoding="utf-8")
    return path


def _parse(gold: list[Sentence]) -> list[Sentence]:
    """spaCy's analysis of the treebank's own tokens."""
    import spacy

    nlp = spacy.load("nl_core_news_md", exclude=["ner"])
    texts = ([token[FORM] for token in tokens] for tokens in gold)
    docs = (
        spacy.tokens.Doc(nlp.vocab, words, sent_starts=[i == 0 for i in range(len(words))])
        for words in texts
    )
    return [
        [
            [
                *(str(t.i + 1), t.text, t.lemma_, t.pos_, t.tag_, "_"),
                *(("0", "root") if t.head == t else (str(t.head.i + 1), t.dep_)),
            ]
            for t in doc
        ]
        for doc in nlp.pipe(docs)
    ]


def _dictionary_spelling(token: list[str]) -> str:
    if token[TAG] == "VERB":
        return token[LEMMA].replace("_", "").lower()
    return spell(token[LEMMA], [(token[FORM], 1)], DUTCH).lower()


def _lemma_errors(
    gold: list[Sentence], parsed: list[Sentence], index: Index
) -> Iterator[tuple[str, str]]:
    """Over tokens with the right word class, case aside.

    Left out are ordinals, diminutives and verbs with a loose particle. Their headwords do not
    follow from the parser's lemma, and the first two differ from the treebank's on purpose.
    """
    repairs = {
        (m.word_class, m.lemma.lower()): m.word.lower()
        for m in index.vocabulary.merges()
        if not m.lemma.istitle()
    }
    tally: Counter[tuple[str, str]] = Counter()
    for ours, theirs in zip(parsed, gold, strict=True):
        parted = {token[HEAD] for token in (*ours, *theirs) if token[RELATION] == "compound:prt"}
        for token, right in zip(ours, theirs, strict=True):
            left_out = token[0] in parted or {"rang", "dim"} & set(token[FINE_TAG].split("|"))
            if token[TAG] == right[TAG] and token[TAG] in CLASSES and not left_out:
                word_class, word = CLASSES[token[TAG]], _dictionary_spelling(right)
                before = token[LEMMA].lower()
                after = repairs.get((word_class, before), before)
                for scope in (word_class, "all"):
                    tally[scope, "tokens"] += 1
                    tally[scope, "before"] += before != word
                    tally[scope, "after"] += after != word
                    tally[scope, "broken"] += before == word != after
    for scope in (*CLASSES.values(), "all"):
        tokens, before, after, broken = (
            tally[scope, k] for k in ("tokens", "before", "after", "broken")
        )
        yield (
            f"wrong lemmas, {scope}",
            f"{before / tokens:.1%} to {after / tokens:.1%} of {tokens:,}; {broken} spoiled",
        )


def _complements(annotated: Index, inferred: Index) -> tuple[str, str]:
    """Our figures for pc, and the accuracy of calling everything advPP."""
    chosen = set(inferred.labels("pc", range(inferred.counts("pc").shape[1])))
    tally: Counter[tuple[str, bool]] = Counter()
    for kind in ("pc", "advPP"):
        totals = annotated.counts(kind).sum(axis=0)
        for label, count in zip(annotated.labels(kind, range(len(totals))), totals, strict=True):
            tally[kind, label in chosen] += count
    hits, total = tally["pc", True], tally.total()
    precision = hits / ((hits + tally["advPP", True]) or 1)
    recall = hits / (hits + tally["pc", False])
    accuracy = (hits + tally["advPP", False]) / total
    return (
        f"{accuracy:.1%} of {total:,} right; precision {precision:.0%}, recall {recall:.0%}",
        f"always advPP: {(tally['advPP', True] + tally['advPP', False]) / total:.1%}",
    )


def _heads(gold: list[Sentence], index: Index) -> str:
    """Splitting the treebank's distinct nouns with the vocabulary of the large corpus."""
    nouns = {_dictionary_spelling(t): t[LEMMA].lower() for s in gold for t in s if t[TAG] == "NOUN"}
    splits = {word: parts[1] for word in nouns if (parts := index.vocabulary.split(word))}
    marked = {word: lemma for word, lemma in nouns.items() if "_" in lemma}
    right = sum(
        splits[word].endswith(lemma.split("_")[-1])
        and (lemma.count("_") > 1 or lemma.endswith("_" + splits[word]))
        for word, lemma in marked.items()
        if word in splits
    )
    return (
        f"right head for {right / len(marked):.0%} of {len(marked):,} marked compounds; "
        f"{len(splits.keys() - marked) / (len(nouns) - len(marked)):.0%} of the other nouns split"
    )
