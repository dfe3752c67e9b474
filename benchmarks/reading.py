"""From corpus files to counted triples, beside the usual Python libraries."""

import io
import os
import sys
import tempfile
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

import polars as pl
from xopen import xopen

from benchmarks.harness import Bench, duration, run_process, timed
from explorer.corpus.options import ReadOptions
from explorer.corpus.parsing import require_parser
from explorer.corpus.pieces import Piece
from explorer.corpus.reading import extract
from explorer.corpus.relations import OBLIQUE, RELATIONS, Relation
from explorer.corpus.sources import find_sources
from explorer.executor import Executor, open_executor

EIGHT = (*RELATIONS, OBLIQUE)
TRIPLE = ("word", "relation", "preposition", "context")
# lemma, word class, head (from 1) and label
Token = tuple[str, str, int, str]
Counts = Counter[tuple[str, str, str, str]]


def run(bench: Bench) -> None:
    _starting(bench)
    with open_executor() as executor:
        _conllu(bench, executor)
        _alpino(bench, executor)
    _text(bench)


def _starting(bench: Bench) -> None:
    script = (
        "import sys; from benchmarks.reading import EIGHT, _pieces, count_piece;"
        "[count_piece(piece, EIGHT) for path in sys.argv[1:] for piece in _pieces(path)]"
    )
    samples = [bench.data / "formats" / name for name in ("conllu", "alpino-xml/cdb")]
    with tempfile.TemporaryDirectory() as cache:
        for what in ("the first run, which compiles", "later runs"):
            command = [sys.executable, "-c", script, *samples]
            seconds, _ = run_process(command, env=os.environ | {"NUMBA_CACHE_DIR": cache})
            bench.record(
                f"Starting a process and reading a few sentences: {what}", duration(seconds)
            )


def _pieces(path: Path) -> Iterator[Piece]:
    return (piece for source in find_sources([path]) for piece in source.pieces())


def count_piece(piece: Piece, kinds: Sequence[Relation]) -> tuple[int, pl.Series, pl.DataFrame]:
    """The tokens of a piece, its strings, and its counted triples of the eight relations."""
    found = extract(piece, ReadOptions(), kinds)
    triples = found.triples.filter(pl.col("relation").is_in([kind.name for kind in EIGHT]))
    return found.tokens, found.strings, triples.group_by(TRIPLE).len()


def _ours(executor: Executor, path: Path, kinds: Sequence[Relation]) -> tuple[int, pl.DataFrame]:
    """Like a build, this adds up codes and not strings."""
    total, counts = 0, []
    for tokens, strings, found in executor.map(count_piece, _pieces(path), kinds):
        codes = strings.cast(pl.Categorical)
        coded = (codes.gather(found[n]).alias(n) for n in TRIPLE if n != "relation")
        counts.append(found.with_columns(coded))
        total += tokens
    return total, pl.concat(counts).group_by(TRIPLE).agg(pl.col("len").sum())


def udapi_sentences(text: str) -> Iterator[list[Token]]:
    from udapi.block.read.conllu import Conllu

    reader = Conllu(filehandle=io.StringIO(text))
    while tree := reader.read_tree():
        yield [(node.lemma, node.upos, node.parent.ord, node.deprel) for node in tree.descendants]


def conllu_sentences(text: str) -> Iterator[list[Token]]:
    import conllu

    for sentence in conllu.parse_incr(io.StringIO(text)):
        yield [(word["lemma"], word["upos"], word["head"], word["deprel"]) for word in sentence]


def plain_loop(piece: Piece, sentences: Callable[[str], Iterator[list[Token]]]) -> Counts:
    """The eight relations where one link shows them: no relatives, control or shared roles."""
    counts: Counts = Counter()
    for tokens in sentences(b"".join(part.data for part in piece.parts).decode()):
        cases = {head: lemma for lemma, _, head, label in reversed(tokens) if label == "case"}
        for number, (lemma, pos, head, label) in enumerate(tokens, 1):
            above, above_pos, *_ = tokens[head - 1]
            noun, case = pos in ("NOUN", "PROPN"), cases.get(number)
            if above_pos == "VERB" and noun:
                if label in ("nsubj", "obj", "nsubj:pass"):
                    counts[lemma, "su" if label == "nsubj" else "obj", "", above] += 1
                elif label == "obl" and case:
                    counts[lemma, "obl", case, above] += 1
            elif above_pos in ("NOUN", "PROPN"):
                if label == "amod" and pos == "ADJ":
                    counts[above, "adj", "", lemma] += 1
                elif label == "nmod" and noun and case:
                    counts[above, "pmPP", case, lemma] += 1
                elif label == "appos" and noun:
                    counts[above, "app", "", lemma] += 1
                elif label == "conj" and noun:
                    counts.update([(above, "cnj", "", lemma), (lemma, "cnj", "", above)])
    return counts


def _peer(executor: Executor, path: Path, sentences: Callable) -> Counts:
    counts: Counts = Counter()
    for found in executor.map(plain_loop, _pieces(path), sentences):
        counts.update(found)
    return counts


def _rate(tokens: int, seconds: float) -> str:
    return f"{duration(seconds)}, {tokens / seconds / 1e6:.2f}M tokens/s"


def _conllu(bench: Bench, executor: Executor) -> None:
    corpus, small = bench.data / "parsed", bench.data / "parsed" / "kamer-be-vragen-2017.conllu.zst"
    _ours(executor, small, ())  # starts the workers
    peers = {"udapi": udapi_sentences, "conllu": conllu_sentences}
    trial = bench.data / "parsed" / "flores-ntrex.conllu.zst"
    name = min(peers, key=lambda n: timed(partial(_peer, executor, trial, peers[n]), repeat=3)[0])
    for path in (small, corpus):
        theirs, counts = timed(partial(_peer, executor, path, peers[name]))
        for what, kinds in (("eight relations", EIGHT), ("all that a build extracts", ())):
            seconds, (tokens, ours) = timed(partial(_ours, executor, path, kinds), repeat=2)
            bench.record(
                f"CoNLL-U to counted triples, workers running, {tokens / 1e6:.1f}M tokens, {what}",
                _rate(tokens, seconds),
                peer=f"{name} {duration(theirs)}: {theirs / seconds:.1f}x",
                target="15x" if kinds and path == corpus else "",
            )
        # We also join names and particles, so not every triple of the plain loop is ours.
        known = {tuple(row) for row in ours.select(TRIPLE).iter_rows()}
        shared = sum(count for triple, count in counts.items() if triple in known)
        bench.agree(shared > 0.8 * counts.total(), "too few of the plain loop's triples are ours")


def _alpino(bench: Bench, executor: Executor) -> None:
    from lxml import etree

    treebank, tenfold = bench.data / "treebanks" / "alpino-cdb.zip", bench.work / "alpino-tenfold"
    if not tenfold.exists():
        with zipfile.ZipFile(treebank) as archive:
            for copy in range(10):
                archive.extractall(tenfold / str(copy))

    def parse_zip() -> None:
        with zipfile.ZipFile(treebank) as archive:
            for name in archive.namelist():
                if name.endswith(".xml"):
                    etree.fromstring(archive.read(name))

    def parse_folder() -> None:
        for file in tenfold.rglob("*.xml"):
            etree.fromstring(file.read_bytes())

    words = sum(len(etree.parse(f).xpath("//node[@word]")) for f in tenfold.glob("0/*.xml"))
    for what, path, parse, copies in (
        ("a zip", treebank, parse_zip, 1),
        ("a folder of ten copies", tenfold, parse_folder, 10),
    ):
        theirs, _ = timed(parse, repeat=2)
        seconds, (tokens, _) = timed(partial(_ours, executor, path, ()), repeat=2)
        bench.agree(tokens == copies * words, "lxml counts other words in the Alpino treebank")
        bench.record(
            f"Alpino XML to counted triples, {what}, {tokens:,} tokens",
            duration(seconds),
            peer=f"lxml, parsing only, {duration(theirs)}: {theirs / seconds:.2f}x",
            target="no slower",
        )


def _text(bench: Bench) -> None:
    import spacy

    packed = bench.data / "text" / "kamer-be-2024-on.txt.zst"
    with xopen(packed, encoding="utf-8", threads=0) as source:
        lines = [line.strip() for line in islice(source, 2500)]
    path = bench.work / "text.txt"
    options = ReadOptions(keep_repeats=True)

    def ours() -> int:
        (source,) = find_sources([path], options)
        return sum(extract(piece, options).tokens for piece in source.pieces())

    pipeline = spacy.load(require_parser("nl"), exclude=["ner"])
    path.write_text(lines[0], encoding="utf-8")
    ours()  # loads the model, as spaCy has
    path.write_text("\n".join(lines), encoding="utf-8")
    theirs, words = timed(lambda: sum(map(len, pipeline.pipe(lines))))
    seconds, tokens = timed(ours)
    bench.agree(abs(tokens - words) < 0.001 * words, "spaCy counts other tokens")
    bench.record(
        f"Plain text to triples on one core, {tokens:,} tokens",
        f"{tokens / seconds:,.0f} tokens/s",
        peer=f"bare spaCy {words / theirs:,.0f} tokens/s: {theirs / seconds:.2f}x",
        target="within 10%",
    )
    bench.record("The same text again, from the kept parses", duration(timed(ours)[0]))
