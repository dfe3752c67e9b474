"""Why a word has no neighbours to show, and what to try instead."""

from functools import partial

from explorer.gui import terms
from explorer.gui.browse.lookup import Lookup
from explorer.gui.session import Session
from explorer.gui.terms import translate
from explorer.gui.widgets.empty import Actions


def explain_miss(lookup: Lookup, session: Session) -> tuple[str, str, Actions]:
    """A title, a text and buttons."""
    word, settings = lookup.word, session.thesaurus.settings
    place = {translate("Miss", "Find its place"): partial(session.curate_requested.emit, word, "")}
    if lookup.frequency is None:
        lines = [
            lookup.senses and translate("Miss", "The wordnet does have it."),
            session.on_starter and translate("Miss", "The starter corpus is small."),
            lookup.suggestions and translate("Miss", "Did you mean one of these?"),
        ]
        return (
            translate("Miss", "“{0}” does not occur as a noun in this corpus").format(word),
            " ".join(str(line) for line in lines if line),
            {each: partial(session.go, each) for each in lookup.suggestions},
        )
    if lookup.is_name and not settings.names:
        with_names = partial(session.set_settings, settings.override(names=True))
        return (
            translate("Miss", "“{0}” is a name").format(word),
            translate("Miss", "These settings compare common nouns only."),
            {translate("Miss", "Include names"): with_names},
        )
    text = translate(
        "Miss",
        "Its frequency is {0}, which leaves too few contexts under these cut-offs and limits.",
    )
    return (
        translate("Miss", "“{0}” is too rare to have neighbours").format(word),
        text.format(terms.number(lookup.frequency)),
        {} if lookup.senses else place,
    )
