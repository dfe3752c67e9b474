"""Commands that build an index and look into it."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from explorer import folders
from explorer.cli.options import (
    EncodingOption,
    FormatOption,
    IndexOption,
    WordsArgument,
    WordsOption,
    headwords,
    ignoring_settings,
    requested_words,
)
from explorer.cli.output import Format, print_table, terminal_progress, warn
from explorer.corpus.options import Columns, ReadOptions
from explorer.corpus.relations import FURTHER, PROXIMITY, RELATIONS
from explorer.errors import ExplorerError, Unsupported
from explorer.tables import Table
lazy from explorer import thesaurus
lazy from explorer.index import Index

app = typer.Typer()
sources_app = typer.Typer(help="List, add or remove an index's sources.", no_args_is_help=True)
app.add_typer(sources_app, name="sources")

Kind = StrEnum("Kind", {k.name: k.name for k in (*RELATIONS, *FURTHER, *PROXIMITY)})  # type: ignore[misc]


def _reading(description: str, *names: str, **options: Any) -> Any:
    return typer.Option(*names, help=description, rich_help_panel="Reading", **options)


Inputs = Annotated[
    list[Path], typer.Argument(metavar="INPUT...", help="Files or folders; each is one source.")
]
ChangedIndex = Annotated[Path, typer.Option("--index", "-o", help="The index folder to change.")]
Language = Annotated[str | None, _reading("A code such as nl.", show_default="recognised")]
ColumnNumbers = Annotated[
    str | None,
    _reading(
        "Columns of a vertical file, from 1: word=1,lemma=2,pos=3,head=4,relation=5, and "
        "perhaps id and features.",
        show_default="recognised",
    ),
]
KeepRepeats = Annotated[
    bool, _reading("Count a repeated sentence of plain text every time.", "--keep-repeats")
]
ParserModel = Annotated[
    str | None, _reading("Name or folder of the spaCy model for plain text.", "--spacy-model")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Read on the Dask cluster at this address.")
]
Workers = Annotated[
    int | None, typer.Option(min=1, help="Local processes.", show_default="one for each core")
]
Relations = Annotated[
    list[Kind] | None,
    typer.Option("--relation", help="Only this relation.", metavar="NAME", case_sensitive=False),
]


@app.command()
@ignoring_settings
def build(
    inputs: Inputs,
    output: Annotated[Path, typer.Option("--output", "-o", help="The index folder.")],
    proximity: Annotated[
        bool, _reading("Add window and sentence contexts.", "--proximity")
    ] = False,
    encoding: EncodingOption = "utf-8",
    language: Language = None,
    columns: ColumnNumbers = None,
    keep_repeats: KeepRepeats = False,
    model: ParserModel = None,
    name: Annotated[str | None, typer.Option(help="Its name.", show_default="the folder's")] = None,
    note: Annotated[str, typer.Option(help="What its users should know.")] = "",
    compact: Annotated[
        bool, typer.Option("--compact", help="Keep only compressed counts, to share the index.")
    ] = False,
    scheduler: Scheduler = None,
    workers: Workers = None,
    form: FormatOption = Format.TEXT,
) -> None:
    """Build an index from parsed corpora, plain text or ready counts. A stopped build resumes."""
    options = ReadOptions(encoding, language, _columns(columns), proximity, keep_repeats, model)
    with terminal_progress() as progress:
        index = thesaurus.build(
            inputs,
            output,
            options=options,
            name=name,
            note=note,
            compact=compact,
            scheduler=scheduler,
            workers=workers,
            progress=progress,
        )
    print_table(_totals(index), form)


@sources_app.command("add")
def add(
    inputs: Inputs,
    index: ChangedIndex,
    encoding: EncodingOption = "utf-8",
    language: Language = None,
    columns: ColumnNumbers = None,
    keep_repeats: KeepRepeats = False,
    model: ParserModel = None,
    scheduler: Scheduler = None,
    workers: Workers = None,
    form: FormatOption = Format.TEXT,
) -> None:
    """Add sources, or renew ones that have changed, without reading the others again."""
    options = ReadOptions(encoding, language, _columns(columns), False, keep_repeats, model)
    with terminal_progress() as progress:
        changed = thesaurus.add_sources(
            inputs, index, options=options, scheduler=scheduler, workers=workers, progress=progress
        )
    print_table(_sources(changed), form)


@sources_app.command("remove")
def remove(
    names: Annotated[list[str], typer.Argument(metavar="SOURCE...", help="Names or paths.")],
    index: ChangedIndex,
    form: FormatOption = Format.TEXT,
) -> None:
    """Take sources out of an index. Their own files are left alone."""
    with terminal_progress() as progress:
        changed = thesaurus.remove_sources(names, index, progress=progress)
    print_table(_sources(changed), form)


@sources_app.command("list")
def list_sources(
    index: IndexOption = None,
    problems: Annotated[
        bool, typer.Option("--problems", help="List the skipped sentences instead.")
    ] = False,
    form: FormatOption = Format.TEXT,
) -> None:
    """Show what each source gave."""
    opened = _open(index)
    rows = [(source.name, problem) for source in opened.sources for problem in source.problems]
    print_table(Table(("source", "problem"), rows) if problems else _sources(opened), form)


@app.command()
@ignoring_settings
def contexts(
    words: WordsArgument = None,
    file: WordsOption = None,
    relations: Relations = None,
    index: IndexOption = None,
    encoding: EncodingOption = "utf-8",
    form: FormatOption = Format.TEXT,
) -> None:
    """List the contexts of nouns with their raw counts, hapaxes included."""
    opened = _open(index)
    found = headwords(opened.vocabulary.look_up, requested_words(words, file, encoding))
    kinds = _names(relations)
    rows = [(word, *context) for word in found for context in opened.contexts(word, kinds)]
    print_table(Table(("word", "relation", "context", "count"), rows), form)


@app.command()
@ignoring_settings
def examples(
    word: str,
    context: Annotated[
        str | None, typer.Argument(help="As `contexts` lists it.", show_default="the commonest")
    ] = None,
    relations: Relations = None,
    limit: Annotated[int, typer.Option("-k", min=1, help="How many sentences.")] = 10,
    index: IndexOption = None,
    form: FormatOption = Format.TEXT,
) -> None:
    """Show sentences with a noun, good dictionary examples first."""
    opened = _open(index)
    if not opened.has_sentences:
        raise Unsupported(
            f"The index {opened.name} has no sentences. Build one from your own texts: "
            "thesaurus-explorer build INPUT... -o INDEX"
        )
    [word] = headwords(opened.vocabulary.look_up, [word])
    found = opened.citations(word, context=context, kinds=_names(relations), limit=limit)
    rows = [(word, c.relation, c.context, e.text, e.source, e.file, e.line) for c, e in found]
    if not rows:
        where = f"the context '{context}'" if context else "a relation"
        warn(f"No sentence has '{word}' in {where}.")
    columns = ("word", "relation", "context", "sentence", "source", "file", "line")
    print_table(Table(columns, rows), form)


@app.command()
@ignoring_settings
def frequency(
    words: WordsArgument = None,
    file: WordsOption = None,
    index: IndexOption = None,
    encoding: EncodingOption = "utf-8",
    form: FormatOption = Format.TEXT,
) -> None:
    """Show how often each source uses a noun."""
    opened = _open(index)
    found = headwords(opened.vocabulary.look_up, requested_words(words, file, encoding))
    rows = [(word, *row) for word in found for row in opened.frequency_per_source(word)]
    print_table(Table(("word", "source", "frequency", "per_million"), rows), form)


@app.command()
@ignoring_settings
def merges(
    words: WordsArgument = None, index: IndexOption = None, form: FormatOption = Format.TEXT
) -> None:
    """List the parser's lemmas that were repaired: all of them, or those of some words."""
    vocabulary = _open(index).vocabulary

    def look_up(word: str) -> str:
        return word if vocabulary.merges(word) else vocabulary.look_up(word)

    found = headwords(look_up, words) if words else [None]
    rows = [
        (merge.word, merge.lemma, merge.word_class, merge.count, merge.reason)
        for word in found
        for merge in vocabulary.merges(word)
    ]
    print_table(Table(("word", "lemma", "class", "count", "reason"), rows), form)


def _open(path: Path | None) -> Index:
    return Index.open(path or folders.starter_index())


def _names(relations: list[Kind] | None) -> list[str]:
    return [str(kind) for kind in dict.fromkeys(relations or ())]


def _columns(text: str | None) -> Columns | None:
    if text is None:
        return None
    try:
        pairs = (part.split("=") for part in text.lower().split(","))
        numbers = {name.strip(): int(number) - 1 for name, number in pairs}
        if min(numbers.values()) < 0:
            raise ValueError(text)
        return Columns(**numbers)
    except (TypeError, ValueError) as error:
        raise ExplorerError(
            f"'{text}' does not give the columns. Count from 1, and write for example "
            "word=1,lemma=2,pos=3,head=4,relation=5; id and features may be added."
        ) from error


def _totals(index: Index) -> Table:
    shown = [relation.name for relation in RELATIONS]
    rows = [
        (kind, *((t.tokens, t.types, t.features) if (t := index.totals.get(kind)) else (0, 0, 0)))
        for kind in shown
    ]
    size = f"{index.tokens:,} tokens, " if index.tokens else ""
    note = "The parser did not mark pc, so it was inferred."
    return Table(
        ("relation", "occurrences", "triples", "contexts"),
        rows,
        title=f"{index.path}: {size}{len(index.vocabulary):,} nouns and names",
        note=note if any(source.pc_inferred for source in index.sources) else "",
    )


def _sources(index: Index) -> Table:
    rows = [
        (
            *(source.name, source.language, source.tokens, source.sentences, source.skipped),
            "inferred" if source.pc_inferred else "as given",
            "repaired" if source.repaired else "as given",
            source.path,
        )
        for source in index.sources
    ]
    columns = ("source", "language", "tokens", "sentences", "skipped", "pc", "lemmas", "path")
    return Table(columns, rows, note=index.note)
