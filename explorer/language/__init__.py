"""All that the product knows of particular languages. Any other gets UD's annotation alone."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

DEFAULT = "nl"
UNDETERMINED = "und"


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


@dataclass(frozen=True)
class Language:
    """Closed word classes, as lower-case lemmas, and how to spell a verb with its particle."""

    code: str
    name: str
    model: str | None = None
    aliases: tuple[str, ...] = ()
    capitalises_nouns: bool = False
    # Frequent, and rare in the other languages here.
    telltales: frozenset[str] = frozenset()
    # Marks of an annotation that only this language has.
    tags: tuple[str, ...] = ()
    relatives: frozenset[str] = frozenset()
    # A relative pronoun and a preposition in one word.
    relative_adverbs: Mapping[str, str] = field(default_factory=dict)
    # Forms that a preposition takes after its pronoun.
    stranded: Mapping[str, str] = field(default_factory=dict)
    pronouns: frozenset[str] = frozenset()
    auxiliaries: frozenset[str] = frozenset()
    copulas: frozenset[str] = frozenset()
    passive_auxiliaries: frozenset[str] = frozenset()
    # Verbs whose perfect takes the copula, and so looks like a passive.
    unaccusatives: frozenset[str] = frozenset()
    # Verbs whose subject does the infinitive's action even when they have an object.
    promising: frozenset[str] = frozenset()
    # Verbs that take an infinitive and no object of their own.
    catenatives: frozenset[str] = frozenset()
    # Verbs whose subject never does what their infinitive says: "laat bouwen", "hoort zingen".
    causatives: frozenset[str] = frozenset()
    infinitive_markers: frozenset[str] = frozenset()
    # After the copula these make an infinitive passive: "is te lezen", "ist zu lesen".
    passive_markers: frozenset[str] = frozenset()
    indefinites: frozenset[str] = frozenset()
    others: frozenset[str] = frozenset()
    such_as: frozenset[str] = frozenset()
    # Their full stop does not end a sentence.
    abbreviations: frozenset[str] = frozenset()
    # If there are any, these and no others are written as a verb's prefix.
    prefixes: frozenset[str] = frozenset()
    # Letters that take a hyphen where prefix and verb meet.
    clashes: frozenset[str] = frozenset()

    def join_particle(self, particle: str, verb: str) -> str:
        """The dictionary's spelling: "uitlaten", "na-apen", "give up"."""
        if not self.prefixes:
            return f"{verb} {particle}"
        hyphen = "-" if particle[-1:] + verb[:1] in self.clashes else ""
        return particle + hyphen + verb

    def with_particle(self, particle: str, lemma: str, initial: str) -> str:
        """The whole verb, whose form in the text starts with `initial`."""
        if not self.prefixes:
            return self.join_particle(particle, lemma)
        if lemma.startswith(particle):
            return lemma
        # A lemmatiser that sees only "stelt" guesses "vaststellen" where "voor" follows.
        guessed = self.prefix_of(lemma, initial)
        return self.join_particle(particle, lemma.removeprefix(guessed))

    def prefix_of(self, word: str, initial: str) -> str:
        """The prefix that stands in `word` before a verb with this first letter, if any."""
        if not word.startswith(initial):
            for size in range(len(word) - 2, 1, -1):
                if word[:size] in self.prefixes and word[size:].startswith(
                    (initial, f"ge{initial}")
                ):
                    return word[:size]
        return ""

    @property
    def closed_words(self) -> set[str]:
        classes = (words for words in vars(self).values() if isinstance(words, frozenset | Mapping))
        return {word for words in classes for word in words}

    @property
    def plain_prepositions(self) -> dict[str, str]:
        """The preposition that a word such as "mee" or "waarmee" stands for."""
        return {**self.stranded, **self.relative_adverbs}


_DUTCH_STRANDED = {"mee": "met", "toe": "tot", "naartoe": "naar", "vandaan": "van"}
_DUTCH_PREPOSITIONS = _words(
    "aan achter bij binnen boven buiten door in langs na naar naast om omheen onder op over rond "
    "tegen tegenover tussen uit van vanuit voor"
)

DUTCH = Language(
    "nl",
    "Dutch",
    "nl_core_news_md",
    aliases=("nld", "dut", "nederlands"),
    telltales=_words("het een van ik niet zijn dat op voor met ook wordt naar hij ze aan"),
    tags=("N|soort|", "N(soort,", "<alpino_ds"),
    relatives=_words("die dat wie wat welk welke hetwelk hetgeen waar wiens wier"),
    relative_adverbs={
        f"waar{word}": _DUTCH_STRANDED.get(word, word)
        for word in (*_DUTCH_PREPOSITIONS, *_DUTCH_STRANDED)
    },
    stranded=_DUTCH_STRANDED,
    pronouns=_words(
        "ik me mij mezelf mijzelf jij je jou jezelf u uzelf gij ge hij hem ie zij ze haar het 't "
        "wij we ons onszelf jullie hen hun zich zichzelf elkaar elkander mekaar men die dat deze "
        "dit gene degene degenen diegene datgene hetgeen wie wat welk welke iets niets niks iemand "
        "niemand iedereen ieder elk alles allen velen sommigen beiden beide veel weinig meer er"
    ),
    auxiliaries=_words("hebben zijn worden zullen kunnen moeten mogen willen hoeven gaan dienen"),
    copulas=_words("zijn"),
    passive_auxiliaries=_words("worden"),
    unaccusatives=_words(
        "aankomen afnemen barsten beginnen bezwijken blijken blijven dalen gaan gebeuren groeien "
        "komen krimpen lukken mislukken ontsnappen ontstaan opstaan optreden overlijden raken "
        "schrikken slagen sterven stijgen stoppen terugkeren terugkomen toenemen trouwen vallen "
        "verdwijnen verhuizen verschijnen vertrekken vluchten worden zakken zijn zinken"
    ),
    promising=_words("beloven toezeggen zweren garanderen aanbieden"),
    catenatives=_words(
        "beginnen besluiten blijken blijven dreigen durven hopen komen lijken plegen pogen "
        "proberen schijnen trachten vergeten weigeren wensen weten"
    ),
    causatives=_words("doen horen laten voelen zien"),
    infinitive_markers=_words("te om aan"),
    passive_markers=_words("te"),
    indefinites=_words("een"),
    others=_words("ander andere overig overige"),
    such_as=_words("zoals waaronder"),
    abbreviations=_words(
        "art bijv blz bv ca dhr dr drs ds ing ir jl mevr mgr mr mw nl nr prof resp st vgl"
    ),
    prefixes=_DUTCH_PREPOSITIONS - _words("naar naast omheen van vanuit")
    | _words(
        "aaneen achterna achterom achterop achterover achteruit adem af beet bekend bezig bijeen "
        "bloot buit deel dicht dood dwars gade gelijk gereed gerust geheim glad goed groot hard "
        "heen huis ineen kapot kennis klaar kwijt leeg les lief los mede mee mis neder neer omhoog "
        "omlaag omver onderuit opeen open opzij overeen overhoop paard plaats plat prijs recht "
        "samen schoon schuil stand stil stop stuk tegemoet tegenop tekeer tekort teleur teniet "
        "terecht terug teweeg tewerk tentoon thuis toe uiteen vast veilig vol voorbij voorop voort "
        "vooraf vooruit voorzien vorm vreemd vrij waar weer weg wijs zoek zorg zwart"
    ),
    clashes=_words("aa ae ai au ee ei eu ie oe oi oo ou ui uu"),
)

ENGLISH = Language(
    "en",
    "English",
    "en_core_web_sm",
    aliases=("eng", "engels"),
    telltales=_words("the and to that with for it this are be he she they you"),
    relatives=_words("who whom which that whose"),
    auxiliaries=_words("be will would shall should can could may might must"),
    copulas=_words("be"),
    promising=_words("promise offer"),
    indefinites=_words("a an"),
    others=_words("other"),
    such_as=frozenset({"such as", "including"}),
    abbreviations=_words("dr mr mrs ms no prof st vs"),
)

GERMAN = Language(
    "de",
    "German",
    aliases=("deu", "ger", "duits"),
    capitalises_nouns=True,
    telltales=_words("und das ist nicht ein eine mit von zu auf sich für dem im"),
    relatives=_words("der die das welcher welche welches"),
    auxiliaries=_words("haben sein werden können müssen dürfen sollen wollen mögen"),
    copulas=_words("sein"),
    passive_markers=_words("zu"),
    indefinites=_words("ein"),
    others=_words("ander anderer"),
    prefixes=_words(
        "ab an auf aus bei dar durch ein entgegen fest fort frei her heraus hervor hin hinzu los "
        "mit nach nieder statt teil um unter vor voran vorbei weg weiter wieder zu zurück zusammen"
    ),
)

FRENCH = Language(
    "fr",
    "French",
    "fr_core_news_md",
    aliases=("fra", "fre", "frans"),
    telltales=_words("le les et une du est dans qui pour pas au sur il"),
    relatives=_words("qui que lequel"),
    copulas=_words("être"),
    indefinites=_words("un"),
    others=_words("autre"),
)

LANGUAGES = {known.code: known for known in (DUTCH, ENGLISH, GERMAN, FRENCH)}


def language_of(code: str) -> Language:
    return LANGUAGES.get(code) or Language(code, code)


def code_of(typed: str) -> str:
    """The code for what a user may type: "NL", "nl-BE", "nld", "Dutch"."""
    code = re.split("[-_]", typed.strip().lower())[0]
    named = (known for known in LANGUAGES.values() if code in (known.name.lower(), *known.aliases))
    return next((known.code for known in named), code)


def recognise_tags(annotated: str) -> str | None:
    """The code of the language whose own tag set a parsed corpus uses."""
    found = (code for code, known in LANGUAGES.items() for tag in known.tags if tag in annotated)
    return next(found, None)


def recognise(text: str) -> str:
    """The code of the language that `text` is in. Too little evidence gives the default."""
    words = Counter(re.findall(r"\w+", text.lower()))
    hits = {code: sum(words[w] for w in known.telltales) for code, known in LANGUAGES.items()}
    # Several languages have "de", but only Dutch has this much of it.
    hits[DUTCH.code] += max(0, words["de"] - words.total() // 10)
    best = max(hits, key=lambda code: (hits[code], code == DEFAULT))
    # Running text has a telltale in every six words or so. A word list has none, but also
    # no words that keep coming back.
    running = 150 <= len(words) < 0.8 * words.total()
    return UNDETERMINED if running and hits[best] < 0.06 * words.total() else best
