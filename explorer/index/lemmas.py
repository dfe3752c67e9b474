"""Repairing a parser's lemmas, on the evidence of the corpus's own forms and a word list.

Every form of a doubtful lemma votes for the word that it most likely belongs to, and the lemma
goes where most of its tokens vote. The wordnet plays no part.
"""

from collections.abc import Iterator

import polars as pl

from explorer.folding import folded
from explorer.index.lemmatiser import STRAY_MARKS, Lemmatiser
from explorer.language.morphology import Morphology
from explorer.progress import Progress

REPAIRS = pl.Schema(
    {
        "class": pl.String,
        "lemma": pl.String,
        "word": pl.String,
        "reason": pl.String,
        "everywhere": pl.Boolean,
    }
)
# A source is left alone unless it shows a parser's slips: this many lemmas, and this share of its
# distinct lemmas. Annotated treebanks stay well below the share, and parsers well above it.
FEWEST_SLIPS, LOWEST_SHARE = 30, 0.05
_CHUNK = 20_000
_FUNCTION_WORD_LETTERS = 5


def find_repairs(
    forms: pl.DataFrame, parsed_here: list[int], morphology: Morphology, progress: Progress
) -> tuple[pl.DataFrame, list[int]]:
    """The repairs for `forms` (source, class, pos, lemma, form, base, count), and their sources.

    The sources `parsed_here` are known to be a parser's work, however small they are.
    `everywhere` marks the repairs that also hold for contexts whose word class is unknown.
    """
    lemmas = forms.select("source", "class", "lemma").unique()
    if not morphology.lemmatises or lemmas.height < (1 if parsed_here else FEWEST_SLIPS):
        return REPAIRS.to_frame(), []
    count, is_name = pl.col("count"), pl.col("pos") == "name"
    base = pl.col("base").fill_null(pl.col("form").str.to_lowercase() == pl.col("lemma"))
    common = (
        forms.filter(~is_name)
        .group_by("class", "lemma", "form")
        .agg(count.sum(), base=(count * base).sum())
    )
    rows = [
        slip
        for word_class in ("noun", "verb", "adjective")
        for slip in _slips(common, word_class, morphology, progress)
    ]
    totals = forms.group_by("class", "lemma").agg(count.sum(), names=(count * is_name).sum())
    # A name goes wherever the noun with the same lemma goes, so it has a say.
    slips = pl.DataFrame(rows, list(REPAIRS.items())[:4], orient="row").join(
        totals.filter(3 * pl.col("names") > count), ["class", "lemma"], "anti"
    )
    sloppy = _sloppy_sources(lemmas.join(slips, ["class", "lemma"], "left"))
    if not (sources := sorted({*sloppy, *parsed_here})):
        return REPAIRS.to_frame(), []
    return _marked(_with_variants(slips, totals, morphology), totals, morphology), sources


def _sloppy_sources(lemmas: pl.DataFrame) -> list[int]:
    """From each source's lemmas, with a `word` where they are slips."""
    slips = pl.col("lemma").filter(pl.col("word").is_not_null()).n_unique()
    share = pl.col("word").count() / pl.len()
    sloppy = (slips >= FEWEST_SLIPS) & (share >= LOWEST_SHARE)
    sources = lemmas.group_by("source").agg(sloppy=sloppy, few=slips < FEWEST_SLIPS, share=share)
    # A parsed corpus may come as many small sources, each too small to tell by itself.
    small = sources.filter("few", pl.col("share") >= LOWEST_SHARE / 2)["source"]
    together = lemmas.filter(pl.col("source").is_in(small.implode())).select(sloppy).item()
    return sorted([*sources.filter("sloppy")["source"], *(small if together else [])])


def _slips(
    forms: pl.DataFrame, word_class: str, morphology: Morphology, progress: Progress
) -> list[tuple[str, str, str, str]]:
    count, lower = pl.col("count"), pl.col("form").str.to_lowercase()
    ours = pl.col("class") == word_class
    seen = forms.group_by(lower).agg(
        base=(pl.col("base") * ours).sum(),
        inflected=((count - pl.col("base")) * ours).sum(),
        total=count.sum(),
    )
    seen = seen.filter(pl.col("base") + pl.col("inflected") > 0)
    lemmatiser = Lemmatiser(seen, word_class, morphology)

    forms = forms.filter(ours)
    lemmas = forms["lemma"].unique()
    if word_class == "noun":
        # Most nouns need no vote: they are mostly written as their lemma, and then are singular.
        singular = seen.filter(pl.col("base") > 3 * pl.col("inflected"))["form"].implode()
        bare = pl.col("lemma").str.to_lowercase().str.strip_chars_start(STRAY_MARKS)
        plain = (lower == bare) & lower.is_in(singular)
        forms = forms.filter(2 * (count * plain).sum().over("lemma") <= count.sum().over("lemma"))
    moves = {}
    forms = forms.sort("count", "form", descending=True)
    for chunk in forms.group_by("lemma").agg("form", "count").iter_slices(_CHUNK):
        progress.check()
        for lemma, written, counts in chunk.iter_rows():
            if (word := lemmatiser.elect(lemma, written, counts)) != lemma:
                moves[lemma] = word
    if word_class == "noun":
        _move_plurals(lemmas, moves, lemmatiser)
    return [
        (word_class, lemma, word, "inflected" if lemmatiser.is_form(lemma) else "malformed")
        for lemma in moves
        if (word := _end_of_chain(lemma, moves)) != lemma
    ]


def _move_plurals(lemmas: pl.Series, moves: dict[str, str], lemmatiser: Lemmatiser) -> None:
    """Where the tagger errs too, the votes cannot tell that a noun is a plural."""
    for noun in sorted({*lemmas, *moves.values()} - moves.keys()):
        if singular := lemmatiser.singular_of(noun):
            moves[noun] = singular
            if moves.get(singular) == noun:
                del moves[singular]


def _end_of_chain(lemma: str, moves: dict[str, str]) -> str:
    """Where a lemma ends up if its repair is repaired in turn. In a circle, it stays."""
    word, passed = lemma, set()
    while word in moves and word not in passed:
        passed.add(word)
        word = moves[word]
    return word


def _with_variants(
    slips: pl.DataFrame, lemmas: pl.DataFrame, morphology: Morphology
) -> pl.DataFrame:
    """Also merge rare spellings that differ from a usual one in capitals or accents alone."""
    count = pl.col("count")
    lemmas = lemmas.join(slips, ["class", "lemma"], "left").with_columns(
        word=pl.coalesce("word", "lemma")
    )
    words = lemmas.group_by("class", "word").agg(pl.sum("count", "names"))
    groups = (
        words.with_columns(key=folded(words["word"]))
        .filter(pl.len().over("class", "key") > 1)
        .sort("count", "word", descending=True)
        .group_by("class", "key")
        .agg("word", "count", is_name=2 * pl.col("names") > count)
    )
    rows = [
        (word_class, *variant)
        for word_class, _, *columns in groups.iter_rows()
        for variant in _variants(list(zip(*columns, strict=True)), morphology)
    ]
    variants = pl.DataFrame(
        rows, dict.fromkeys(("class", "word", "usual"), pl.String), orient="row"
    )
    return (
        lemmas.join(variants, ["class", "word"], "left")
        .select(
            "class",
            "lemma",
            word=pl.coalesce("usual", "word"),
            reason=pl.col("reason").fill_null("spelling"),
        )
        .filter(pl.col("lemma") != pl.col("word"))
    )


def _variants(
    spellings: list[tuple[str, int, bool]], morphology: Morphology
) -> Iterator[tuple[str, str]]:
    """Each variant with the usual spelling. `spellings` come with count and whether a name."""
    (usual, usual_count, usual_is_name), *others = spellings
    for word, count, is_name in others:
        if word in morphology.dictionary and not is_name:
            continue
        if word.lower() != usual.lower():
            same = is_name == usual_is_name and word not in morphology.dictionary
            same = same and 2 * count <= usual_count
        elif not is_name:
            same = not usual_is_name or not usual.istitle()
        elif usual_is_name:
            # PvdA and PVDA are two parties, but a name in all capitals or none is a variant.
            same = word.isupper() or (word[0].islower() and word not in morphology.dictionary)
        else:
            # Bakker and bakker are two words, but a rare Probleem only opens a sentence.
            same = 10 * count <= usual_count and len(word) > 4
        if same:
            yield word, usual


def function_words(lemmas: pl.Series, morphology: Morphology) -> pl.Series:
    """Which may be one. Only content words have their forms counted, so this goes by length."""
    listed = pl.Series([lemma in morphology.dictionary for lemma in lemmas], dtype=pl.Boolean)
    return listed & (lemmas.str.len_chars() <= _FUNCTION_WORD_LETTERS)


def _marked(repairs: pl.DataFrame, lemmas: pl.DataFrame, morphology: Morphology) -> pl.DataFrame:
    """A repair holds everywhere if it is for the lemma's main class, and no function word's."""
    classes = lemmas.filter(pl.col("lemma").is_in(repairs["lemma"].implode())).group_by("lemma")
    main = classes.agg(main=pl.col("class").sort_by("count", "class").last())
    repairs = repairs.join(main, "lemma").sort("class", "lemma")
    everywhere = (pl.col("class") == pl.col("main")) & ~function_words(repairs["lemma"], morphology)
    return repairs.with_columns(everywhere=everywhere).drop("main")
