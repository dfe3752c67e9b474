"""How the words of a language inflect and combine. Any other language gets no rules at all."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _pairs(text: str) -> tuple[tuple[str, str], ...]:
    """ "heden>heid s>" says that -heden may stand for -heid, and -s for nothing."""
    return tuple((ending, base) for ending, _, base in (p.partition(">") for p in text.split()))


@dataclass(frozen=True)
class Morphology:
    """The rules give candidates, often too many. The corpus decides among them."""

    code: str
    plural_endings: tuple[tuple[str, str], ...] = ()
    # What joins the parts of a compound. Without any, compounds are not split.
    links: tuple[str, ...] = ()
    # Words that also end other words without being their head.
    false_heads: frozenset[str] = frozenset()
    # Words that also begin other words without being a part of them.
    false_modifiers: frozenset[str] = frozenset()
    # Closed-class words that can be the first part of a compound.
    particles: frozenset[str] = frozenset()
    # Words that point back to an earlier sentence when they open one.
    anaphors: frozenset[str] = frozenset()
    # How readily verbs select a preposition, as log odds. Those not listed get `unlisted`.
    selection: Mapping[str, float] = field(default_factory=dict)
    unlisted: float = 0.0

    def singulars(self, form: str) -> Iterator[str]:
        """What `form` may be the plural of."""
        for ending, base in self.plural_endings:
            if form.endswith(ending) and len(form) - len(ending) + len(base) > 1:
                stem = form.removesuffix(ending)
                if base or not ending.startswith("e"):
                    yield stem + base
                else:
                    yield from self.unsuffixed(stem)

    def unsuffixed(self, stem: str) -> list[str]:
        """How a stem that stood before a vowel may be spelled alone, the likeliest first."""
        return [stem]

    def verb_stem(self, infinitive: str) -> str | None:
        """The form that a verb takes as the first part of a compound."""
        return None

    def unlinked(self, part: str) -> Iterator[str]:
        """The words that the first part of a compound may stand for."""
        for link in self.links:
            if part.endswith(link):
                stem = part.removesuffix(link)
                yield from self.unsuffixed(stem) if link.startswith("e") else [stem]


class _Dutch(Morphology):
    _OPEN = re.compile(r"(?:^|[^aeiou])[aeou][^aeiouwxy]$")
    _VOICED = str.maketrans("vz", "fs")

    def unsuffixed(self, stem: str) -> list[str]:
        """katt-en gives kat, bom-en boom or bom, and brie-ven brief."""
        if len(stem) < 2:
            return [stem]
        if stem[-1] == stem[-2] and stem[-1] not in "aeiou":
            return [stem[:-1], stem]
        closed = stem[:-1] + stem[-1].translate(self._VOICED)
        spellings = [closed] if closed == stem else [closed, stem]
        if self._OPEN.search(stem):
            spellings.insert(0, closed[:-1] + closed[-2:])
        return spellings

    def verb_stem(self, infinitive: str) -> str | None:
        if len(infinitive) < 5 or not infinitive.endswith("en"):
            return None
        stem = infinitive[:-2]
        # In vergader-en and wandel-en the last syllable is unstressed, and stays short.
        unstressed = re.search(r"[aeiouj].*[^aeiou]e[lrn]$", stem) and not re.search(
            r"^(be|ge|ver|ont|her)[^aeiou]+e.$", stem
        )
        return stem if unstressed else self.unsuffixed(stem)[0]


DUTCH = _Dutch(
    "nl",
    plural_endings=_pairs(
        "'s> s> en> n> ën> heden>heid leden>lid steden>stad schepen>schip lieden>man lui>man "
        "eren> deren> ia>ium ea>eum a>um ici>icus i>us ices>ex ices>ix iën>ie ien>ie een>ee"
    ),
    links=("", "-", "s", "s-", "en", "en-", "n", "e", "er"),
    false_heads=_words(
        "heid schap ing ring ling ding ster dom isme ist teit tie atie aar aard erd eur ier ent "
        "ant ment sel nis air aire eel ine ette age ade uur tuur logie loog ten den gen ken len "
        "men nen pen ren sen ven ter der ger ker ler ner per ser ver tje pje kje je ers ens"
    ),
    false_modifiers=_words("ver ont her ge be con com pro pre per dis des ter ten ene"),
    particles=_words(
        "aan achter af bij binnen boven buiten door in mede mee na neven om onder op over samen "
        "tegen terug toe tussen uit voor weder zelf anti ex niet non oud sub super vice inter "
        "micro mini multi eco bio cyber euro tele co"
    ),
    anaphors=_words(
        "dat dit die deze daar daarom daarbij daarmee daardoor daarna daarnaast daarvoor daarin "
        "daarop daartoe hier hierbij hierdoor hiermee hierin hiervoor dus maar en of want ook "
        "toch dan zo bovendien verder voorts tevens immers"
    ),
)

ENGLISH = Morphology(
    "en",
    plural_endings=_pairs("s> es> ies>y ves>f ves>fe men>man ses>sis a>um a>on i>us ices>ex"),
    anaphors=_words("this that these those it they such but and or so however also thus then"),
)

GERMAN = Morphology(
    "de",
    plural_endings=_pairs("s> e> n> en> er> nen> se>"),
    anaphors=_words("dies diese dieser dieses deshalb daher dabei damit aber und oder auch"),
)

FRENCH = Morphology(
    "fr",
    plural_endings=_pairs("s> x> aux>al aux>ail"),
    anaphors=_words("ce cela ceci cette ces mais et ou donc ainsi aussi"),
)

_KNOWN = {known.code: known for known in (DUTCH, ENGLISH, GERMAN, FRENCH)}


def morphology_of(code: str) -> Morphology:
    return _KNOWN.get(code) or Morphology(code)
