"""Run the benchmarks and print the tables of docs/performance.md."""

import argparse
import importlib
import os
import tempfile
from pathlib import Path

from benchmarks.harness import Bench

SPEED = (
    "reading",
    "building",
    "ranking",
    "window",
    "features",
    "experiments",
    "wordnets",
    "projects",
)
QUALITY = ("synonyms", "lemmas", "triples", "attachments")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("areas", nargs="*", help=f"any of {', '.join(SPEED + QUALITY)}")
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[2] / "shared" / "data")
    parser.add_argument("--work", type=Path, default=Path(tempfile.gettempdir(), "thesaurus-bench"))
    parser.add_argument("--full", action="store_true", help="include the papers' size")
    parser.add_argument("--gensim", type=Path, help="a Python that has gensim, the word2vec peer")
    parser.add_argument("--output", type=Path, help="write the tables to this file as well")
    given = parser.parse_args()
    if unknown := set(given.areas) - {*SPEED, *QUALITY}:
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    areas = given.areas or SPEED
    if not given.gensim and ("synonyms" in areas or (given.full and "features" in areas)):
        parser.error("this compares with gensim; name a Python that has it with --gensim")
    # Start-up times must not include compiling every module anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    given.work.mkdir(parents=True, exist_ok=True)

    lines = []
    for area in areas:
        bench = Bench(given.data, given.work, given.full, given.gensim)
        with tempfile.TemporaryDirectory() as home:
            os.environ["THESAURUS_EXPLORER_HOME"] = home
            importlib.import_module(f"benchmarks.{area}").run(bench)
        lines += [f"## {area.title()}", "", "| Work | Ours | Peer | Target |", "|---|---|---|---|"]
        lines += [*(f"| {' | '.join(row)} |" for row in bench.rows), ""]
    print("\n".join(lines))
    if given.output:
        given.output.write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
