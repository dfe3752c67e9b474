"""How well the rules agree with the treebanks' own enhanced dependencies, and across schemes."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from xopen import xopen

from benchmarks.harness import Bench
from explorer.corpus.options import ReadOptions
from explorer.corpus.parsing import require_parser
from explorer.corpus.reading import extract
from explorer.corpus.relations import OBLIQUE, RELATIONS
from explorer.corpus.sources import find_sources

# The relation, the sentence, and where noun and context stand in it.
Occurrence = tuple[str, int, int, int]
_VERB_PHRASES = dict.fromkeys(("pc", "advPP", "obl"), "pc and advPP")
_MODALS = {"kunnen", "moeten", "mogen", "willen", "zullen", "hoeven", "gaan", "dienen", "zijn"}


def run(bench: Bench) -> None:
    treebanks = sorted((bench.data / "treebanks").glob("*.conllu.gz"))
    text = "".join(xopen(path, encoding="utf-8").read() for path in treebanks)
    (path := bench.work / "treebanks.conllu").write_text(text, encoding="utf-8")
    ours, unseen = occurrences(path)
    for name, score in compare(ours, set(enhanced_roles(text)), ["su", "obj"]):
        bench.record(f"{name}, against UD's enhanced dependencies", score)
    for name, columns in (("XPOS", [4]), ("FEATS", [5]), ("XPOS and FEATS", [4, 5])):
        path.write_text(without(text, columns), encoding="utf-8")
        bench.record(f"All relations without {name}", _score(occurrences(path)[0], ours))

    names = dict.fromkeys(_VERB_PHRASES.get(kind.name, kind.name) for kind in RELATIONS)
    for title, (gold, sentences) in (
        ("the Alpino treebank", occurrences(bench.data / "treebanks" / "alpino-cdb.zip")),
        ("the UD development sets", (ours, unseen)),
    ):
        path.write_text("".join(parsed(sentences)), encoding="utf-8")
        for name, score in compare(occurrences(path)[0], gold, names):
            bench.record(f"{name}, spaCy's parse against {title}", score)


def occurrences(path: Path) -> tuple[set[Occurrence], list[str]]:
    found: set[Occurrence] = set()
    sentences: list[str] = []
    for piece in find_sources([path])[0].pieces():
        extraction = extract(piece, ReadOptions(), (*RELATIONS, OBLIQUE))
        rows = extraction.triples["relation", "sentence", "word_at", "context_at"].iter_rows()
        found |= {(_VERB_PHRASES.get(r, r), len(sentences) + s, w, c) for r, s, w, c in rows}
        sentences += extraction.sentences["text"].to_list()
    return found, sentences


def enhanced_roles(text: str) -> Iterator[Occurrence]:
    """Subjects and objects as the treebank itself resolves them."""
    for number, block in enumerate(text.strip().split("\n\n")):
        rows = [line.split("\t") for line in block.split("\n")]
        words = {row[0]: row for row in rows if row[0].isdigit()}
        passives = {row[6] for row in words.values() if row[7] == "aux:pass"}
        governors = {row[6] for row in words.values() if row[7] == "xcomp"}
        for at, row in words.items():
            for head, _, label in (link.partition(":") for link in row[8].split("|")):
                verb = words.get(head)
                if row[3] not in ("NOUN", "PROPN") or not verb or verb[3] != "VERB":
                    continue
                if verb[2] in _MODALS and head in governors:
                    continue
                if label.startswith(("nsubj", "obj")):
                    passive = label.startswith("obj") or "pass" in label or head in passives
                    yield "obj" if passive else "su", number, int(at) - 1, int(head) - 1


def without(text: str, columns: list[int]) -> str:
    rows = (line.split("\t") for line in text.split("\n"))
    return "\n".join(
        "\t".join("_" if n in columns else cell for n, cell in enumerate(row)) for row in rows
    )


def parsed(sentences: list[str]) -> Iterator[str]:
    """CoNLL-U with the given tokens and sentences, so that positions can be compared."""
    import spacy
    from spacy.tokens import Doc

    pipeline = spacy.load(require_parser("nl"), exclude=["ner"])
    words = (sentence.split(" ") for sentence in sentences)
    docs = (Doc(pipeline.vocab, w, sent_starts=[n == 0 for n in range(len(w))]) for w in words)
    for doc in pipeline.pipe(docs):
        for t in doc:
            head = 0 if t.head == t else t.head.i + 1
            yield f"{t.i + 1}\t{t}\t{t.lemma_}\t{t.pos_}\t{t.tag_}\t_\t{head}\t{t.dep_}\t_\t_\n"
        yield "\n"


def compare(
    ours: set[Occurrence], judge: set[Occurrence], names: Iterable[str]
) -> Iterator[tuple[str, str]]:
    for name in names:
        yield name, _score(*({row for row in rows if row[0] == name} for rows in (ours, judge)))


def _score(ours: set[Occurrence], judge: set[Occurrence]) -> str:
    both = len(ours & judge)
    return f"precision {both / len(ours):.1%}, recall {both / len(judge):.1%} of {len(judge):,}"
