"""How the words of a language inflect and combine. Any other language gets no rules at all."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

lazy from simplemma.strategies.dictionaries import DefaultDictionaryFactory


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
    # The share of a verb's phrases that a preposition needs to count as selected by that verb.
    selection: Mapping[str, float] = field(default_factory=dict)
    other_selection: float = 0.5
    # Whether the rules cover enough of the language to overrule a parser's lemma.
    lemmatises: bool = False
    # Inflected forms that have become words of their own.
    fossils: frozenset[str] = frozenset()
    # Common nouns that the treebanks of the language tag as names.
    no_names: frozenset[str] = frozenset()

    @cached_property
    def dictionary(self) -> Mapping[str, str]:
        """One lemma for each form, of whatever word class and not always right (simplemma's)."""
        return DefaultDictionaryFactory().get_dictionary(self.code) if self.code in _KNOWN else {}

    def bases(self, form: str, word_class: str) -> list[str]:
        """The noun, verb or adjective that `form` may be inflected from, the likeliest first."""
        return list(self.singulars(form)) if word_class == "noun" else []

    def can_be_lemma(self, word: str, word_class: str) -> bool:
        return True

    def diminutive(self, form: str) -> str | None:
        """The singular, if `form` looks like a diminutive."""
        return None

    def infinitive(self, stem: str, form: str) -> str:
        """The verb for a parser that gives only the `stem` of each `form`."""
        return stem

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

    def verb_stems(self, infinitive: str) -> list[str]:
        """The forms that a verb may take as the first part of a compound."""
        return []

    def can_be_head(self, head: str, start: str) -> bool:
        return head not in self.false_heads

    def unlinked(self, part: str) -> Iterator[str]:
        """The words that the first part of a compound may stand for."""
        for link in self.links:
            if part.endswith(link):
                stem = part.removesuffix(link)
                yield from self.unsuffixed(stem) if link.startswith("e") else [stem]


class _Dutch(Morphology):
    _OPEN = re.compile(r"(?:(?:^|[^aeiou]|qu)[aeou]|i[aoë]|u[ae]|eë)[^aeiouëwxy]$")
    _VOICED, _VOICELESS = str.maketrans("vz", "fs"), str.maketrans("fs", "vz")
    _PLAIN = str.maketrans("ëïü", "eiu")

    def unsuffixed(self, stem: str) -> list[str]:
        """katt-en gives kat, bom-en boom or bom, and brie-ven brief."""
        if len(stem) < 2:
            return [stem]
        if stem[-1] == stem[-2] and stem[-1] not in "aeiou":
            return [stem[:-1], stem]
        closed = stem[:-1] + stem[-1].translate(self._VOICED)
        spellings = [closed] if closed == stem else [closed, stem]
        if self._OPEN.search(stem):
            long = closed[:-1] + closed[-2:]
            spellings.insert(0, long.replace("eëë", "eëe").replace("iëë", "iee"))
        return spellings

    def bases(self, form: str, word_class: str) -> list[str]:
        if word_class == "noun":
            # Few nouns lengthen their vowel as dag does; poten is not of pot, which has potten.
            stem = form.removesuffix("en")
            doubles = self._OPEN.search(stem) and f"{stem}{stem[-1]}en" in self.dictionary
            barred = stem if doubles and self.dictionary.get(form) != stem else None
            return [word for word in self.singulars(form) if word != barred]
        if word_class == "adjective":
            found = [
                form.removesuffix(e) for e in ("ste", "st", "dere", "der", "s", "ë", "ëre", "ër")
            ]
            for ending in ("ere", "er", "en", "e"):
                if form.endswith(ending):
                    found += self.unsuffixed(form.removesuffix(ending))
            return [base for base in found if base != form and len(base) > 1]
        found = [form[: end.start() + 2] for end in [re.search("ende?n?$", form)] if end]
        # A participle has ge- in front, or after its particle.
        bare = [form[: ge.start()] + form[ge.end() :] for ge in re.finditer("ge", form)]
        for word in [*(word.translate(self._PLAIN) for word in bare[:2]), form]:
            for ending in ("den", "ten", "de", "te", "d", "t", "e", ""):
                if word.endswith(ending) and len(word) > len(ending) + 1:
                    found += self._suffixed(word.removesuffix(ending))
            found += [word] * word.endswith("en")
        return found

    def can_be_lemma(self, word: str, word_class: str) -> bool:
        return word_class != "verb" or word.endswith(("en", "ën", "gaan", "staan", "slaan", "zijn"))

    def diminutive(self, form: str) -> str | None:
        return form.removesuffix("s") if form.endswith(("je", "jes")) else None

    def infinitive(self, stem: str, form: str) -> str:
        regular = self._suffixed(stem) + [stem[:-3] + "zijn"] * stem.endswith("ben")
        listed = [self.dictionary.get(word, "") for word in (form.lower(), stem + "t", stem)]
        verbs = [w for w in listed if self.can_be_lemma(w, "verb") and w[0] == stem[:1]]
        known = [word for word in regular if word in self.dictionary]
        return next(iter([w for w in listed if w in regular] + verbs + known + regular))

    def _suffixed(self, stem: str) -> list[str]:
        """A stem with -en: zit gives zitten, loop lopen, and reis reizen or reisen."""
        if short := re.search("(?:ga|sta|sla)(?=a?$)|doe$|zie$", stem):
            return [stem[: short.end()] + ("an" if stem.endswith("a") else "n")]
        if stem.endswith(("ie", "ee")):
            return [stem + "ën"]
        if re.search(r"(?:^|[^aeiou])[aeiou][^aeiouhjwxy]$", stem):
            spellings = [stem + stem[-1] + "en", stem + "en"]
            return spellings[::-1] if re.search(r"[aeiouj].*(e[lrnm]|ig)$", stem) else spellings
        stem = re.sub(r"([aeou])\1([^aeiouw])$", r"\1\2", stem)
        voiced = stem[:-1] + stem[-1:].translate(self._VOICELESS)
        return list(dict.fromkeys([voiced + "en", stem + "en"]))

    def verb_stems(self, infinitive: str) -> list[str]:
        if (
            len(infinitive) < 5
            or not infinitive.endswith("en")
            or infinitive not in self.dictionary
        ):
            return []
        # Spelling does not show the stress that tells parkeer from vergader.
        stem = infinitive.removesuffix("en")
        return [self.unsuffixed(stem)[0], *[stem] * bool(re.search("[aeiouj].*e[lrn]$", stem))]

    def can_be_head(self, head: str, start: str) -> bool:
        # In betrek-king and reke-ning a verb's suffix only looks like a noun.
        suffix = len(head) < 6 and head.endswith("ing") and head != "kring" and start[-1] != "-"
        return not suffix and super().can_be_head(head, start)


DUTCH = _Dutch(
    "nl",
    lemmatises=True,
    no_names=_words(
        "januari februari maart april mei juni juli augustus september oktober november december "
        "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag"
    ),
    # Fitted on the Alpino treebank. Door, na, tijdens and the rest are as good as never selected.
    selection={
        preposition: int(percent) / 100
        for preposition, percent in _pairs(
            "om>8 tot>8 van>10 tegen>12 over>20 aan>28 met>28 uit>30 voor>32 op>38 naar>52 bij>55 "
            "in>82"
        )
    },
    other_selection=1,
    fossils=_words("activa passiva data media geboren anders best eerder eender"),
    plural_endings=_pairs(
        "'s> s> en> n> ën> heden>heid leden>lid steden>stad schepen>schip lieden>man lui>man "
        "eren> deren> ia>ium ea>eum a>um ici>icus i>us ices>ex ices>ix iën>ie ien>ie een>ee "
        "oeien>oe ses>sis"
    ),
    links=("", "-", "s", "s-", "en", "en-", "n", "e", "er"),
    false_heads=_words(
        "heid schap ing ring ling ding ster dom isme ist teit tie atie aar aard erd eur ier ent "
        "ant ment sel nis air aire eel ine ette age ade uur tuur logie loog ten den gen ken len "
        "men nen pen ren sen ven ter der ger ker ler ner per ser ver tje pje kje je ers ens "
        "lijk aal rij tal tel lier dement achting uiting"
    ),
    false_modifiers=_words(
        "ver ont her con com pro pre per dis des ter ten ene aan bij toe uit voor over door onder "
        "samen terug vooruit weer weder mee mis trans inter"
    ),
    # Not aan, op, uit and the like: an oplossing is no kind of lossing.
    particles=_words(
        "achter binnen boven buiten mede neven tegen tussen zelf thuis anti non oud sub super vice "
        "micro mini multi eco bio cyber euro"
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
