"""Commands that need a wordnet and no index."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from explorer.cli.options import EncodingOption, FormatOption, WordnetOption, ignoring_settings
from explorer.cli.output import Format, print_table, terminal_progress, warn
from explorer.errors import UnknownWord
from explorer.tables import Table
lazy from explorer.language.morphology import morphology_of
lazy from explorer.wordnet import open_wordnet, save_wordnet

if TYPE_CHECKING:
    from explorer.wordnet import Wordnet

app = typer.Typer()

LanguageOption = Annotated[
    str | None, typer.Option("--language", help="Which language, if the files hold several.")
]


def _open(paths: list[Path] | None, language: str | None, encoding: str) -> Wordnet:
    with terminal_progress() as progress:
        return open_wordnet(paths, language=language, encoding=encoding, progress=progress)


def _lemma(wordnet: Wordnet, text: str) -> str:
    singulars = morphology_of(wordnet.language).singulars(text.strip().lower())
    lemma = next(filter(None, map(wordnet.find, (text, *singulars))), None)
    if lemma not in (None, text):
        warn(f"Showing '{lemma}' for '{text}'.")
    return lemma or text


@app.command()
@ignoring_settings
def relate(
    word: str,
    other: str,
    wordnet: WordnetOption = None,
    language: LanguageOption = None,
    encoding: EncodingOption = "utf-8",
    form: FormatOption = Format.TEXT,
) -> None:
    """What the second word is to the first in the wordnet, and their Wu & Palmer score."""
    opened = _open(wordnet, language, encoding)
    word, other = _lemma(opened, word), _lemma(opened, other)
    for lemma in dict.fromkeys((word, other)):
        if lemma not in opened:
            warn(f"The wordnet has no noun '{lemma}'.")
    through = [(reason.synset, reason.other_synset) for reason in opened.justify(word, other)]
    synset, other_synset = through[0] if through else (None, None)
    row = (opened.relation(word, other), opened.wu_palmer(word, other), synset, other_synset)
    print_table(Table(("relation", "wu_palmer", "synset", "other_synset"), [row]), form)


@app.command()
@ignoring_settings
def senses(
    word: str,
    wordnet: WordnetOption = None,
    language: LanguageOption = None,
    encoding: EncodingOption = "utf-8",
    form: FormatOption = Format.TEXT,
) -> None:
    """A noun's synsets, with their members, hypernyms and gloss."""
    opened = _open(wordnet, language, encoding)
    lemma = _lemma(opened, word)
    if lemma not in opened:
        raise UnknownWord(f"The wordnet has no noun '{word}'.")
    rows = []
    for synset in map(opened.synset, opened.senses(lemma)):
        above = "; ".join(opened.synset(id).label for id in opened.hypernyms(synset.id))
        rows.append((lemma, synset.id, ", ".join(synset.members), above, synset.gloss))
    print_table(Table(("word", "synset", "members", "hypernyms", "gloss"), rows), form)


@app.command("wordnet")
@ignoring_settings
def load(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Files, folders or wn:ID.", show_default="the starter"),
    ] = None,
    wordnet: WordnetOption = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Store it in this folder.")
    ] = None,
    bare: Annotated[
        bool, typer.Option("--bare", help="Store only nouns and hypernyms, without glosses.")
    ] = False,
    language: LanguageOption = None,
    encoding: EncodingOption = "utf-8",
    form: FormatOption = Format.TEXT,
) -> None:
    """Load a wordnet, and report its synsets, links and anything dangling or ignored."""
    opened = _open([*(paths or ()), *(wordnet or ())], language, encoding)
    if output:
        save_wordnet(opened, output, bare=bare)
    print_table(opened.report.table(opened.name), form)
