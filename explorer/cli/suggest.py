"""The command that ranks a noun's places in the wordnet."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from explorer.cli.options import (
    EncodingOption,
    FormatOption,
    WordsArgument,
    WordsOption,
    headwords,
    requested_words,
    with_thesaurus,
)
from explorer.cli.output import Format, print_table, terminal_progress, warn
from explorer.similarity.settings import PRESETS
from explorer.tables import Table
lazy from explorer.curation.suggestions import suggest_places

if TYPE_CHECKING:
    from explorer.thesaurus import Thesaurus

app = typer.Typer()

_COLUMNS = ("word", "rank", "action", "synset", "score", "label", "reasons")


class Action(StrEnum):
    SYNONYM = "synonym"
    HYPONYM = "hyponym"


@app.command()
@with_thesaurus
def suggest(
    thesaurus: Thesaurus,
    words: WordsArgument = None,
    file: WordsOption = None,
    k: Annotated[int, typer.Option("-k", min=1, help="Places for each word.")] = 10,
    action: Annotated[
        Action | None, typer.Option(help="One kind of place.", case_sensitive=False)
    ] = None,
    encoding: EncodingOption = "utf-8",
    form: FormatOption = Format.TEXT,
) -> None:
    """Where nouns belong in the wordnet: as a synonym in a synset, or a new hyponym under one."""

    def as_given(word: str) -> str:
        """The user's spelling is the one to be placed, whatever the corpus makes of it."""
        if (headword := thesaurus.index.vocabulary.look_up(word)) != word:
            warn(f"Using the contexts of '{headword}' for '{word}'.")
        return word

    if thesaurus.settings != PRESETS["best"]:
        warn("Suggestions always use the preset best, to which they were fitted.")
    found = headwords(as_given, requested_words(words, file, encoding))
    rows = []
    with terminal_progress() as progress:
        progress.stage("Suggesting places", len(found))
        for word in found:
            places = suggest_places(thesaurus, word, action=action and action.value, k=k)
            if not places:
                progress.warn(f"Nothing in the wordnet bears on '{word}'.")
            for rank, place in enumerate(places, 1):
                label = thesaurus.wordnet.synset(place.synset).label
                why = "; ".join(reason.text for reason in place.reasons)
                rows.append((word, rank, place.action, place.synset, place.score, label, why))
            progress.advance()
    print_table(Table(_COLUMNS, rows), form)
