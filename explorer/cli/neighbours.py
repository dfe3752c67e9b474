"""Commands that ask about words: neighbours, and the evidence for them."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from explorer.cli.curation.common import open_project
from explorer.cli.options import (
    EncodingOption,
    FormatOption,
    WordsArgument,
    WordsOption,
    headwords,
    requested_words,
    with_thesaurus,
)
from explorer.cli.output import Format, print_rows, print_table, terminal_progress
from explorer.errors import ExplorerError
from explorer.similarity.settings import COMBINED
from explorer.tables import Table

if TYPE_CHECKING:
    from explorer.thesaurus import Thesaurus

app = typer.Typer()
Word = Annotated[str, typer.Argument(metavar="WORD", show_default=False)]
Limit = Annotated[int, typer.Option("-k", min=1, help="How many to list.")]
ModelOption = Annotated[str, typer.Option("--model", help="A relation, all, or such as su+obj.")]


@app.command()
@with_thesaurus
def neighbours(
    thesaurus: Thesaurus,
    words: WordsArgument = None,
    file: WordsOption = None,
    models: Annotated[
        list[str] | None,
        typer.Option(
            "--model",
            help="A relation, all, or such as su+obj. Repeat it for several.",
            show_default="every model of the preset",
        ),
    ] = None,
    k: Limit = 10,
    every_word: Annotated[
        bool, typer.Option("--every-word", help="List the whole thesaurus.")
    ] = False,
    estimates: Annotated[
        bool, typer.Option("--estimates", help="Add the probability of each wordnet relation.")
    ] = False,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Rank many words on this Dask cluster.")
    ] = None,
    project: Annotated[
        Path | None,
        typer.Option(
            "--project", "-p", help="Colour by a project's additions, and hide its rejections."
        ),
    ] = None,
    encoding: EncodingOption = "utf-8",
    form: FormatOption = Format.TEXT,
) -> None:
    """List each word's nearest neighbours, and what the wordnet says they are to it."""
    if every_word and (words or file):
        raise ExplorerError("Give words or --every-word, not both.")
    found = None
    if not every_word:
        found = headwords(
            thesaurus.index.vocabulary.look_up, requested_words(words, file, encoding)
        )
    with ExitStack() as stack:
        progress, curated = stack.enter_context(terminal_progress()), None
        if project:
            curated = stack.enter_context(open_project(project))
            thesaurus = thesaurus.with_wordnet(curated.extend(thesaurus.wordnet))
        tables = thesaurus.neighbour_tables(
            found,
            models,
            k,
            estimates=estimates,
            rejected=curated.rejected if curated else None,
            scheduler=scheduler,
            progress=progress,
        )
        print_rows(tables, form)


@app.command()
@with_thesaurus
def explain(
    thesaurus: Thesaurus,
    word: Word,
    neighbour: Word,
    model: ModelOption = COMBINED,
    k: Limit = 20,
    form: FormatOption = Format.TEXT,
) -> None:
    """List the shared contexts that make a neighbour's score."""
    found = thesaurus.explain(word, neighbour, model, limit=k)
    rows = [(c.relation, c.context, c.count, c.other_count, c.share) for c in found.contexts]
    parts = ", ".join(f"{name} {amount:+z.3f}" for name, amount in found.parts)
    note = f"Score {found.score:.3f}: {parts}. Shared contexts with a weight: {found.shared}."
    print_table(
        Table(("relation", "context", "count", "other_count", "share"), rows, note=note), form
    )


@app.command()
@with_thesaurus
def sketch(
    thesaurus: Thesaurus, word: Word, k: Limit = 10, form: FormatOption = Format.TEXT
) -> None:
    """List a noun's most typical contexts in each relation, by logDice."""
    rows = [
        (relation, each.context, each.count, each.log_dice)
        for relation, collocates in thesaurus.sketch(word, limit=k).items()
        for each in collocates
    ]
    print_table(Table(("relation", "context", "count", "log_dice"), rows), form)


@app.command()
@with_thesaurus
def compare(
    thesaurus: Thesaurus, word: Word, other: Word, k: Limit = 15, form: FormatOption = Format.TEXT
) -> None:
    """List the contexts that two nouns share, and those that each has alone."""
    found = thesaurus.compare(word, other, limit=k)
    sides = {"both": found.shared, "first": found.only_first, "second": found.only_second}
    rows = [(side, *vars(each).values()) for side, group in sides.items() for each in group]
    columns = ("side", "relation", "context", "count", "other_count", "log_dice", "other_log_dice")
    print_table(Table(columns, rows), form)


@app.command()
@with_thesaurus
def groups(
    thesaurus: Thesaurus,
    word: Word,
    model: ModelOption = COMBINED,
    form: FormatOption = Format.TEXT,
) -> None:
    """Group a noun's neighbours by sense."""
    found = thesaurus.sense_groups(word, model).groups
    rows = [(number, each) for number, group in enumerate(found, 1) for each in group]
    print_table(Table(("group", "neighbour"), rows), form)
