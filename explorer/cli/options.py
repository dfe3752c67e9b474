"""Options that several commands share."""

import annotationlib
import functools
import inspect
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from explorer.cli.output import Format, terminal_progress, warn
from explorer.errors import ExplorerError, UnknownWord
from explorer.similarity.settings import PRESETS, Measure, Weight
lazy from explorer.sheets import read_words
lazy from explorer.thesaurus import Thesaurus


class Preset(StrEnum):
    BEST = "best"
    PLAS = "plas"
    HEYLEN = "heylen"


def _setting(description: str, *names: str, **options: Any) -> Any:
    return typer.Option(*names, help=description, rich_help_panel="Settings", **options)


IndexOption = Annotated[
    Path | None, typer.Option("--index", help="An index folder.", show_default="the starter")
]
WordnetOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--wordnet",
        help="A wordnet file or folder. Repeat it for a wordnet in several files.",
        show_default="the starter",
    ),
]
FormatOption = Annotated[
    Format, typer.Option("--format", help="How to print.", case_sensitive=False)
]
EncodingOption = Annotated[str, typer.Option("--encoding", help="Encoding of the text files.")]
WordsArgument = Annotated[list[str] | None, typer.Argument(metavar="WORD...", show_default=False)]
WordsOption = Annotated[
    Path | None, typer.Option("--words", help="A file with a word on each line.")
]


def open_thesaurus(
    index: IndexOption = None,
    wordnet: WordnetOption = None,
    preset: Annotated[Preset, _setting("Named settings.", case_sensitive=False)] = Preset.BEST,
    weight: Annotated[Weight | None, _setting("Cell weight.", case_sensitive=False)] = None,
    measure: Annotated[Measure | None, _setting("Similarity.", case_sensitive=False)] = None,
    cell_cutoff: Annotated[int | None, _setting("Lowest count of a triple.", min=0)] = None,
    row_cutoff: Annotated[int | None, _setting("Lowest sum of a word's counts.", min=0)] = None,
    names: Annotated[bool | None, _setting("Offer names too.", "--names/--no-names")] = None,
    encoding: EncodingOption = "utf-8",
) -> "Thesaurus":  # noqa: UP037 (reading this signature must not import it)
    settings = PRESETS[preset].override(
        weight=weight, measure=measure, cell_cutoff=cell_cutoff, row_cutoff=row_cutoff, names=names
    )
    with terminal_progress() as progress:
        return Thesaurus.open(index, wordnet, settings, encoding=encoding, progress=progress)


def with_thesaurus(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options of `open_thesaurus` in place of its first parameter.

    The command may declare one of those options itself, to receive its value as well.
    """
    shared = _parameters(open_thesaurus)
    own = dict(list(_parameters(command).items())[1:])

    @functools.wraps(command)
    def run(**values: Any) -> None:
        thesaurus = open_thesaurus(**{name: values[name] for name in shared})
        command(thesaurus, **{name: values[name] for name in own})

    return _taking(run, (own | dict(shared)).values())


def ignoring_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Accept the options of `open_thesaurus` that a command has no use for.

    A script can then give every command the same ones.
    """
    shared = _parameters(open_thesaurus)
    own = _parameters(command)

    @functools.wraps(command)
    def run(**values: Any) -> None:
        command(**{name: values[name] for name in own})

    return _taking(
        run, [*own.values(), *(_hidden(p) for p in shared.values() if p.name not in own)]
    )


def _parameters(function: Callable[..., Any]) -> Mapping[str, inspect.Parameter]:
    """A command's module knows `Thesaurus` for type checking only."""
    return inspect.signature(function, annotation_format=annotationlib.Format.FORWARDREF).parameters


def _hidden(parameter: inspect.Parameter) -> inspect.Parameter:
    kind, option = get_args(parameter.annotation)
    option = copy(option)
    option.hidden = True
    return parameter.replace(annotation=Annotated[kind, option])


def _taking(
    run: Callable[..., None], parameters: Iterable[inspect.Parameter]
) -> Callable[..., None]:
    """typer reads a command's options from its signature and annotations."""
    keywords = [p.replace(kind=p.KEYWORD_ONLY) for p in parameters]
    run.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
    run.__annotations__ = {p.name: p.annotation for p in keywords}
    return run


def requested_words(
    words: list[str] | None, file: Path | None, encoding: str = "utf-8"
) -> list[str]:
    """The words given as arguments, then those in the file, each once."""
    requested = list(words or [])
    if file is not None:
        requested += read_words(file, encoding=encoding)
    if not requested:
        raise ExplorerError("Give at least one word, or a file of words with --words.")
    return list(dict.fromkeys(requested))


def headwords(look_up: Callable[[str], str], words: list[str]) -> list[str]:
    """The headwords that `look_up` finds. A miss is a warning, unless all of them miss."""
    found = []
    for word in words:
        try:
            found.append(look_up(word))
        except UnknownWord as miss:
            if len(words) == 1:
                raise
            warn(str(miss))
        else:
            if found[-1] != word:
                warn(f"Showing '{found[-1]}' for '{word}'.")
    if not found:
        raise UnknownWord("The index has none of these words.")
    return list(dict.fromkeys(found))
