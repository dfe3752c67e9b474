"""What an input is read for, and its language, by the first bytes of as few files as will tell."""

from contextlib import closing
from pathlib import Path

from explorer.corpus.containers import File, members_of
from explorer.corpus.formats import NoCorpus, recognise_format
from explorer.corpus.options import ReadOptions
from explorer.corpus.pieces import Format
from explorer.corpus.prose import word_paragraphs
from explorer.errors import InputError
from explorer.language import recognise, recognise_tags
from explorer.progress import Progress

PARSED = (Format.CONLLU, Format.FROG, Format.VERTICAL, Format.ALPINO, Format.FOLIA)
PROSE = (Format.TEXT, Format.WORD)
# An input is read for the first of these that it has. Beside a parsed corpus, a text is a note
# about it or its own original, and a table of counts is made from it.
_FAMILIES = (PARSED, (Format.COUNTS,), PROSE)
_SAMPLE_CHARACTERS = 30_000


def family_of(format_: Format) -> tuple[Format, ...]:
    return next(family for family in _FAMILIES if format_ in family)


def survey(
    path: Path, files: list[File], options: ReadOptions, progress: Progress
) -> tuple[Format, str]:
    """The format of the first file that counts, and the language."""
    firsts: dict[tuple[Format, ...], Format] = {}
    samples = dict.fromkeys(_FAMILIES, "")
    failure: InputError | None = None
    strays: list[InputError] = []
    with closing(members_of(files)) as members:
        for member in members:
            progress.check()
            try:
                found = recognise_format(member, options)
            except NoCorpus as error:
                strays = [*strays[:1], error]
                continue
            except InputError as error:
                failure = failure or error
                continue
            firsts.setdefault(family := family_of(found.format), found.format)
            if family == PARSED and (language := options.language or recognise_tags(found.text)):
                return firsts[PARSED], language
            if len(samples[family]) < _SAMPLE_CHARACTERS:
                is_word = found.format == Format.WORD
                words = word_paragraphs(member.whole(), member.name) if is_word else found.words()
                samples[family] += " " + words[: 2 * _SAMPLE_CHARACTERS]
            elif family == PARSED:
                break
    # A note beside a corpus that cannot be read must not be taken for the corpus.
    if failure and PARSED not in firsts and len(samples[PROSE]) < _SAMPLE_CHARACTERS:
        raise failure
    for family in _FAMILIES:
        if family in firsts:
            return firsts[family], options.language or recognise(samples[family])
    if len(strays) == 1:
        raise strays[0]
    example = f" ({strays[0]})" if strays else ""
    raise InputError(path, f"there is no parsed corpus, text or table of counts in it{example}")
