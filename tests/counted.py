"""Small indexes from ready counts, and METHOD's formulas written out plainly as a judge."""

import math
import random
from collections import Counter

from explorer.thesaurus import Thesaurus, build

PETS = {
    ("kat", "obj", "hebben"): 50,
    ("kat", "obj", "voeren"): 10,
    ("kat", "adj", "langharig"): 5,
    ("hond", "obj", "hebben"): 50,
    ("hond", "obj", "voeren"): 15,
    ("hond", "adj", "langharig"): 1,
    ("hond", "obj", "uitlaten"): 5,
}


def thesaurus_of(counts, folder, settings="best"):
    folder.mkdir(parents=True, exist_ok=True)
    lines = ["word\trelation\tcontext\tcount"]
    lines += ["\t".join([*triple, str(count)]) for triple, count in counts.items()]
    (folder / "counts.tsv").write_text("\n".join(lines), "utf-8")
    build([folder / "counts.tsv"], folder / "index")
    return Thesaurus.open(folder / "index", settings=settings)


def random_counts(seed, words=60, cells=900):
    """Skewed like a corpus, with many hapaxes and so with many ties."""
    chance = random.Random(seed)
    nouns = [f"w{a}{b}" for a in "abcdefghijklmnopqrstuvwxyz" for b in "aeiou"][:words]
    counts = Counter()
    for _ in range(cells):
        word, other = (nouns[int(words * chance.random() ** 2)] for _ in range(2))
        relation = chance.choice(["su", "obj", "adj", "app", "cnj"])
        context = other if relation in ("app", "cnj") else f"c{int(30 * chance.random() ** 3)}"
        if context != word:
            counts[word, relation, context] += chance.choice([1, 1, 1, 2, 5])
    return counts


def plain_vectors(counts, relations, settings):
    cells = Counter({(w, (r, c)): n for (w, r, c), n in counts.items() if r in relations})
    if settings.mutual_apposition:
        cells.update({(c, (r, w)): n for (w, (r, c)), n in cells.items() if r == "app"})
    cells = {cell: n for cell, n in cells.items() if n >= settings.cell_cutoff}
    rows = _sums(cells, 0)
    cells = {cell: n for cell, n in cells.items() if rows[cell[0]] >= settings.row_cutoff}
    rows, columns, total = _sums(cells, 0), _sums(cells, 1), sum(cells.values())
    vectors = {word: {} for word in rows}
    for (word, feature), n in cells.items():
        surplus = (n * total - rows[word] * columns[feature]) / total**2
        vectors[word][feature] = {
            "fr": n,
            "mi": math.log(n * total / (rows[word] * columns[feature])),
            "tt": surplus / math.sqrt(rows[word] * columns[feature] / total**2),
        }[settings.weight]
    return vectors


def plain_score(ours, theirs, measure):
    if measure == "dice":
        ours, theirs = ({f: max(w, 0) for f, w in vector.items()} for vector in (ours, theirs))
        both = sum(ours.values()) + sum(theirs.values())
        return 2 * sum(min(w, theirs.get(f, 0)) for f, w in ours.items()) / both if both else 0
    lengths = math.hypot(*ours.values()) * math.hypot(*theirs.values())
    return sum(w * theirs.get(f, 0) for f, w in ours.items()) / lengths if lengths else 0


def _sums(cells, axis):
    sums = Counter()
    for cell, count in cells.items():
        sums[cell[axis]] += count
    return sums
