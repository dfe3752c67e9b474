"""Importing, reopening, querying and exporting a wordnet of Princeton's size, and ten times it."""

import tempfile
from pathlib import Path

import numpy as np

from benchmarks.harness import COMMAND, Bench, duration, run_process, size, timed
from explorer.wordnet import (
    EXPORT_FORMATS,
    Additions,
    NewLink,
    NewSense,
    NewSynset,
    Wordnet,
    export_additions,
    open_wordnet,
)

PRINCETON = 117_659
PAIRS = 1_000_000


def run(bench: Bench) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        english = _import(bench, "WordNet 3.0's nouns, WNDB", bench.data / "wordnet/wordnet-3.0")
        dutch = _import(bench, "OMW tab with WNDB", bench.data / "wordnet")
        for format, (title, _) in EXPORT_FORMATS.items():
            for count in (1_000, 10_000):
                _export(bench, dutch, count, folder / format, title)
        export_additions(english, Additions(), folder / "english.xml", "lexicon")
        copy = _import(bench, "WordNet 3.0's nouns, WN-LMF", folder / "english.xml", with_wn=True)
        bench.agree(copy.lemmas == english.lemmas, "WN-LMF and WNDB")
        for format, record in (("EuroWordNet", _eurowordnet), ("VisDic", _visdic)):
            for count in (PRINCETON, 10 * PRINCETON)[: 1 + bench.full]:
                path = folder / f"{format}-{count}"
                with path.open("w", encoding="utf-8") as file:
                    file.writelines(map(record, range(count)))
                _import(bench, f"{count:,} generated synsets, {format}", path)
    _queries(bench, dutch)
    seconds, memory = run_process([*COMMAND, "relate", "hond", "poedel"])
    bench.record("The `relate` command, on the starter", f"{duration(seconds)}, {size(memory)}")


def _import(bench: Bench, what: str, path: Path, *, with_wn: bool = False) -> Wordnet:
    seconds, memory = run_process([*COMMAND, "wordnet", path])
    peer = f"`wn` {duration(_wn_import(path))}" if with_wn else ""
    again, wordnet = timed(lambda: open_wordnet(path), repeat=3)
    usual = len(wordnet.taxonomy.ids) <= PRINCETON
    figures = f"{duration(seconds)}, {size(memory)}"
    bench.record(f"Import {what}", figures, peer=peer, target="15 s" * usual)
    bench.record("Reopen it", duration(again), target="0.3 s" * usual)
    return wordnet


def _wn_import(path: Path) -> float:
    import wn

    wn.config.data_directory = path.parent
    return timed(lambda: wn.add(path, progress_handler=None))[0]


def _export(bench: Bench, wordnet: Wordnet, count: int, path: Path, title: str) -> None:
    ids = [f"x-{number}-n" for number in range(count)]
    additions = Additions(
        tuple(NewSynset(id, "een omschrijving") for id in ids),
        tuple(NewSense(f"woord{id}", id) for id in ids),
        tuple(map(NewLink, ids, ["hypernym"] * count, wordnet.taxonomy.ids[::7], strict=False)),
    )
    seconds, _ = timed(lambda: export_additions(wordnet, additions, path, path.name))
    bench.record(f"Export {count:,} new synsets: {title}", duration(seconds))


def _queries(bench: Bench, wordnet: Wordnet) -> None:
    a, b = np.random.default_rng(0).integers(len(wordnet.lemmas), size=(2, PAIRS))
    for what, query in (
        ("Relations", wordnet.relation_masks),
        ("Wu & Palmer", wordnet.wu_palmer_scores),
    ):
        seconds, _ = timed(lambda query=query: query(a, b))
        bench.record(f"{what} of {PAIRS:,} pairs", duration(seconds))
    first, again = (timed(lambda: wordnet.search("bank"))[0] for _ in range(2))
    bench.record("Search the synsets, first and again", f"{duration(first)}, {duration(again)}")


def _eurowordnet(number: int) -> str:
    record = f'0 @{number}@ WORD_MEANING\n 1 PART_OF_SPEECH "n"\n 1 VARIANTS\n'
    for word in (f"woord{number}", f"term{number}"):
        record += f'  2 LITERAL "{word}"\n   3 SENSE 1\n   3 DEFINITION "een omschrijving"\n'
    record += " 1 INTERNAL_LINKS\n"
    for type, target in (("has_hyperonym", number // 4), ("has_holonym", number // 7)):
        record += f'  2 RELATION "{type}"\n   3 TARGET_CONCEPT\n    4 PART_OF_SPEECH "n"\n'
        record += f'    4 LITERAL "woord{target}"\n     5 SENSE 1\n'
    return record


def _visdic(number: int) -> str:
    words = "".join(f'<LITERAL sense="1">{stem}{number}</LITERAL>' for stem in ("woord", "term"))
    return (
        f"<SYNSET><ID>s{number}</ID><POS>n</POS><SYNONYM>{words}</SYNONYM>"
        f'<ILR type="hypernym">s{number // 4}</ILR><DEF>een omschrijving</DEF></SYNSET>\n'
    )
