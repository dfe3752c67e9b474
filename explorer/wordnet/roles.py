"""Which of the lexicons that were read make up the wordnet, and which lend it a hierarchy."""

from collections.abc import Sequence

from explorer.errors import InputError
from explorer.wordnet.ids import lexicon_id
from explorer.wordnet.languages import short_code
from explorer.wordnet.lexicon import Lexicon, Notes


def assign_roles(
    lexicons: Sequence[Lexicon], language: str | None, notes: Notes
) -> tuple[list[Lexicon], list[Lexicon]]:
    """The wordnet's own lexicons and its lenders, each with extensions after their base."""
    bases = [lexicon for lexicon in lexicons if not lexicon.extends]
    if not bases:
        cause = f"this extends the lexicon '{lexicons[0].extends}'; open the two together"
        raise InputError(lexicons[0].file, cause)
    chosen = _choose_language(bases, short_code(language))
    own = [lexicon for lexicon in bases if lexicon.identity.language in (chosen, "")]
    others = [lexicon for lexicon in bases if lexicon.identity.language not in (chosen, "")]
    lenders = []
    if any(_borrows(lexicon) for lexicon in own):
        lenders = [lexicon for lexicon in others if not _borrows(lexicon)]
    extensions = [lexicon for lexicon in lexicons if lexicon.extends]
    own, lenders = _with_extensions(own, extensions), _with_extensions(lenders, extensions)
    used = {id(lexicon) for lexicon in (*own, *lenders)}
    for lexicon in lexicons:
        if id(lexicon) not in used:
            what = "extensions of other lexicons" if lexicon.extends else "other languages"
            notes.add(f"ignored: {what}", f"{lexicon.identity.name} in {lexicon.file}")
    return own, lenders


def _borrows(lexicon: Lexicon) -> bool:
    return bool(lexicon.requires) or (bool(lexicon.senses) and not lexicon.has_hierarchy)


def _choose_language(bases: list[Lexicon], wanted: str) -> str:
    """The wanted language if it is there, or else that of the lexicon which needs another."""
    if wanted and any(lexicon.identity.language == wanted for lexicon in bases):
        return wanted
    candidates = [lexicon for lexicon in bases if _borrows(lexicon)] or bases
    languages = sorted({lexicon.identity.language for lexicon in candidates})
    named = [language for language in languages if language]
    if len(named) > 1:
        cause = f"there are wordnets in several languages ({', '.join(named)}); choose one"
        raise InputError(candidates[0].file, cause)
    return languages[-1]


def _with_extensions(bases: list[Lexicon], extensions: list[Lexicon]) -> list[Lexicon]:
    family, waiting = list(bases), extensions
    while True:
        known = {lexicon_id(lexicon.identity) for lexicon in family}
        fitting = [lexicon for lexicon in waiting if lexicon.extends in known]
        if not fitting:
            return family
        family += fitting
        waiting = [lexicon for lexicon in waiting if lexicon.extends not in known]
