"""Each construction in UD and in Alpino's scheme, which must give the same triples."""

import pytest

from explorer.corpus.grammar.rules import RULES
from explorer.corpus.relations import KINDS
from tests.corpus.samples import (
    alpino,
    conllu,
    counted,
    expected,
    folia,
    frog,
    read,
    spelled,
    write,
)

# The triples; UD; Alpino's tree; Frog's dependencies.
CASES = {
    "subject": (
        "meisje su slapen",
        "Het=het/D/2/det meisje/N/3/nsubj slaapt=slapen/V/0/root",
        "(--:smain (su:np det:Het=het/D/0 hd:meisje/N/1) hd:slaapt=slapen/V/2)",
        "Het=het/D/2/det meisje/N/3/su slaapt=slapen/V/0/ROOT",
    ),
    "passive": (
        "appel obj eten",
        "De=de/D/2/det appel/N/4/nsubj:pass wordt=worden/Aux/4/aux:pass gegeten=eten/Part/0/root",
        "(--:smain (su:np#1 det:De=de/D/0 hd:appel/N/1) hd:wordt=worden/V/2"
        " (vc:ppart obj1#1 hd:gegeten=eten/Part/3))",
        "De=de/D/2/det appel/N/3/su wordt=worden/V/0/ROOT gegeten=eten/Part/3/vc",
    ),
    "prepositional complement": (
        "radio pc luisteren naar",
        "Ze=ze/Pron/2/nsubj luistert=luisteren/V/0/root naar/P/5/case de/D/5/det radio/N/2/obl:arg",
        "(--:smain su:Ze=ze/Pron/0 hd:luistert=luisteren/V/1"
        " (pc:pp hd:naar/P/2 (obj1:np det:de/D/3 hd:radio/N/4)))",
        "Ze=ze/Pron/2/su luistert=luisteren/V/0/ROOT naar/P/2/pc de/D/5/det radio/N/3/obj1",
    ),
    "adverbial, where the parser marks complements": (
        "dorp advPP wonen in; post pc wachten op",
        "Hij=hij/Pron/2/nsubj woont=wonen/V/0/root in/P/5/case een/D/5/det dorp/N/2/obl en/C/7/cc"
        " wacht=wachten/V/2/conj op/P/9/case post/N/7/obl:arg",
        "(--:conj (cnj:smain su:Hij=hij/Pron/0#1 hd:woont=wonen/V/1"
        " (ld:pp hd:in/P/2 (obj1:np det:een/D/3 hd:dorp/N/4))) crd:en/C/5"
        " (cnj:smain su#1 hd:wacht=wachten/V/6 (pc:pp hd:op/P/7 obj1:post/N/8)))",
        "Hij=hij/Pron/2/su woont=wonen/V/6/cnj in/P/2/ld een/D/5/det dorp/N/3/obj1 en/C/0/ROOT"
        " wacht=wachten/V/6/cnj op/P/7/pc post/N/8/obj1",
    ),
    "postmodifier": (
        "meisje pmPP met jurk",
        "het/D/2/det meisje/N/0/root met/P/5/case de/D/5/det jurk/N/2/nmod",
        "(--:np det:het/D/0 hd:meisje/N/1 (mod:pp hd:met/P/2 (obj1:np det:de/D/3 hd:jurk/N/4)))",
        "het/D/2/det meisje/N/0/ROOT met/P/2/mod de/D/5/det jurk/N/3/obj1",
    ),
    "adjective": (
        "kat adj langharig",
        "de/D/3/det langharige=langharig/A/3/amod kat/N/0/root",
        "(--:np det:de/D/0 mod:langharige=langharig/A/1 hd:kat/N/2)",
        "de/D/3/det langharige=langharig/A/3/mod kat/N/0/ROOT",
    ),
    "apposition": (
        "clown app Bassie",
        "de/D/2/det clown/N/0/root Bassie/Name/2/appos",
        "(--:np det:de/D/0 hd:clown/N/1 app:Bassie/Name/2)",
        "de/D/2/det clown/N/0/ROOT Bassie/Name/2/app",
    ),
    "coordination": (
        "bier cnj wijn; bier cnj noot; wijn cnj bier; wijn cnj noot; noot cnj bier; noot cnj wijn",
        "bier/N/0/root ,/X/3/punct wijn/N/1/conj en/C/5/cc noten=noot/Ns/1/conj",
        "(--:conj cnj:bier/N/0 cnj:wijn/N/2 crd:en/C/3 cnj:noten=noot/Ns/4) --:,/X/1",
        "bier/N/4/cnj ,/X/1/punct wijn/N/4/cnj en/C/0/ROOT noten=noot/Ns/4/cnj",
    ),
    "causative": (
        "vader su laten; huis obj bouwen",
        "vader/N/2/nsubj laat=laten/V/0/root huizen=huis/Ns/4/obj bouwen/Inf/2/xcomp",
        "(--:smain su:vader/N/0 hd:laat=laten/V/1 (vc:inf obj1:huizen=huis/Ns/2 hd:bouwen/Inf/3))",
        "vader/N/2/su laat=laten/V/0/ROOT huizen=huis/Ns/4/obj1 bouwen/Inf/2/vc",
    ),
    "relative subject": (
        "jongen su groeten",
        "de/D/2/det jongen/N/0/root ,/X/6/punct die/Rel/6/nsubj me/Pron/6/obj"
        " groette=groeten/V/2/acl:relcl",
        "(--:np det:de/D/0 hd:jongen/N/1 (mod:rel rhd:die/Rel/3#1"
        " (body:ssub su#1 obj1:me/Pron/4 hd:groette=groeten/V/5))) --:,/X/2",
        "de/D/2/det jongen/N/0/ROOT ,/X/2/punct die/Rel/2/mod me/Pron/6/obj1"
        " groette=groeten/V/4/body",
    ),
    "relative object": (
        "boek obj lezen; kind su lezen",
        "boek/N/0/root dat/Rel/5/obj kinderen=kind/Ns/5/nsubj willen/Aux/5/aux"
        " lezen/Inf/1/acl:relcl",
        "(--:np hd:boek/N/0 (mod:rel rhd:dat/Rel/1#1 (body:ssub su:kinderen=kind/Ns/2#2"
        " hd:willen/V/3 (vc:inf su#2 obj1#1 hd:lezen/Inf/4))))",
        "boek/N/0/ROOT dat/Rel/1/mod kinderen=kind/Ns/4/su willen/V/2/body lezen/Inf/4/vc",
    ),
    "a demonstrative in a relative clause": (
        "man su zeggen",
        "man/N/0/root die/Rel/4/nsubj dat/Dem/4/obj zegt=zeggen/V/1/acl:relcl",
        "(--:np hd:man/N/0 (mod:rel rhd:die/Rel/1#1"
        " (body:ssub su#1 obj1:dat/Dem/2 hd:zegt=zeggen/V/3)))",
        "man/N/0/ROOT die/Rel/1/mod dat/Dem/4/obj1 zegt=zeggen/V/2/body",
    ),
    "a relative pronoun fused with its preposition": (
        "mes advPP snijden met",
        "mes/N/0/root waarmee/Adv/4/advmod hij/Pron/4/nsubj snijdt=snijden/V/1/acl:relcl",
        "(--:np hd:mes/N/0 (mod:rel rhd:waarmee/Adv/1#1"
        " (body:ssub mod#1 su:hij/Pron/2 hd:snijdt=snijden/V/3)))",
        "mes/N/0/ROOT waarmee/Adv/1/mod hij/Pron/4/su snijdt=snijden/V/2/body",
    ),
    "a stranded preposition": (
        "plan pc instemmen met",
        "plan/N/0/root waar/Rel/5/obl:arg hij/Pron/5/nsubj mee/P/2/case"
        " instemt=in_stemmen/V/1/acl:relcl",
        "(--:np hd:plan/N/0 (mod:rel rhd:waar/Rel/1#1 (body:ssub su:hij/Pron/2"
        " (pc:pp obj1#1 hd:mee/P/3) hd:instemt=in_stemmen/V/4)))",
        None,
    ),
    "the content verb counts": (
        "fles obj openen",
        "ik/Pron/2/nsubj probeerde=proberen/V/0/root de/D/4/det fles/N/6/obj te/P/6/mark"
        " openen/Inf/2/xcomp",
        "(--:smain su:ik/Pron/0#1 hd:probeerde=proberen/V/1 (vc:ti cmp:te/P/4"
        " (body:inf su#1 (obj1:np det:de/D/2 hd:fles/N/3) hd:openen/Inf/5)))",
        # Parsers often hang the object from the wrong verb.
        "ik/Pron/2/su probeerde=proberen/V/0/ROOT de/D/4/det fles/N/2/obj1 te/P/2/vc"
        " openen/Inf/5/body",
    ),
    "subject control": (
        "ober su proberen; ober su lachen",
        "ober/N/2/nsubj probeert=proberen/V/0/root te/P/4/mark lachen/Inf/2/xcomp",
        "(--:smain su:ober/N/0#1 hd:probeert=proberen/V/1"
        " (vc:ti cmp:te/P/2 (body:inf su#1 hd:lachen/Inf/3)))",
        "ober/N/2/su probeert=proberen/V/0/ROOT te/P/2/vc lachen/Inf/3/body",
    ),
    "object control": (
        "agent su dwingen; fietser obj dwingen; fietser su stoppen",
        "agent/N/2/nsubj dwingt=dwingen/V/0/root fietser/N/2/obj te/P/5/mark stoppen/Inf/2/xcomp",
        "(--:smain su:agent/N/0 hd:dwingt=dwingen/V/1 obj1:fietser/N/2#1"
        " (vc:ti cmp:te/P/3 (body:inf su#1 hd:stoppen/Inf/4)))",
        "agent/N/2/su dwingt=dwingen/V/0/ROOT fietser/N/2/obj1 te/P/2/vc stoppen/Inf/4/body",
    ),
    "a modal and a passive with its agent": (
        "wet obj wijzigen; raad advPP wijzigen door",
        "wet/N/6/nsubj:pass moet=moeten/Aux/6/aux door/P/4/case raad/N/6/obl:agent"
        " worden/Aux/6/aux:pass gewijzigd=wijzigen/Part/0/root",
        "(--:smain su:wet/N/0#1 hd:moet=moeten/V/1 (vc:inf su#1 hd:worden/Inf/4 (vc:ppart obj1#1"
        " (mod:pp hd:door/P/2 obj1:raad/N/3) hd:gewijzigd=wijzigen/Part/5)))",
        "wet/N/2/su moet=moeten/V/0/ROOT door/P/2/mod raad/N/3/obj1 worden/Inf/2/vc"
        " gewijzigd=wijzigen/Part/5/vc",
    ),
    "a perfect that looks like a passive": (
        "prijs su stijgen",
        "prijs/N/3/nsubj:pass is=zijn/Aux/3/aux:pass gestegen=stijgen/Part/0/root",
        "(--:smain su:prijs/N/0#1 hd:is=zijn/V/1 (vc:ppart su#1 hd:gestegen=stijgen/Part/2))",
        "prijs/N/2/su is=zijn/V/0/ROOT gestegen=stijgen/Part/2/vc",
    ),
    "a perfect": (
        "kok su proeven; soep obj proeven",
        "kok/N/4/nsubj heeft=hebben/Aux/4/aux soep/N/4/obj geproefd=proeven/Part/0/root",
        "(--:smain su:kok/N/0#1 hd:heeft=hebben/V/1"
        " (vc:ppart su#1 obj1:soep/N/2 hd:geproefd=proeven/Part/3))",
        "kok/N/2/su heeft=hebben/V/0/ROOT soep/N/4/obj1 geproefd=proeven/Part/2/vc",
    ),
    "a copula": (
        "",
        "soep/N/3/nsubj is=zijn/Aux/3/cop heet/A/0/root",
        "(--:smain su:soep/N/0 hd:is=zijn/V/1 predc:heet/A/2)",
        "soep/N/2/su is=zijn/V/0/ROOT heet/A/2/predc",
    ),
    "each conjunct takes the role": (
        "kat pc zorgen voor; hond pc zorgen voor; kat cnj hond; hond cnj kat",
        "zorg=zorgen/V/0/root voor/P/3/case kat/N/1/obl:arg en/C/5/cc hond/N/3/conj",
        "(--:sv1 hd:zorg=zorgen/V/0"
        " (pc:pp hd:voor/P/1 (obj1:conj cnj:kat/N/2 crd:en/C/3 cnj:hond/N/4)))",
        "zorg=zorgen/V/0/ROOT voor/P/1/pc kat/N/4/cnj en/C/2/obj1 hond/N/4/cnj",
    ),
    "coordinated verbs share subject and object": (
        "bank su kopen; bank su verkopen; huis obj kopen; huis obj verkopen",
        "bank/N/2/nsubj koopt=kopen/V/0/root en/C/4/cc verkoopt=verkopen/V/2/conj"
        " huizen=huis/Ns/2/obj",
        "(--:conj (cnj:smain su:bank/N/0#1 hd:koopt=kopen/V/1 obj1#2) crd:en/C/2"
        " (cnj:smain su#1 hd:verkoopt=verkopen/V/3 obj1:huizen=huis/Ns/4#2))",
        "bank/N/2/su koopt=kopen/V/3/cnj en/C/0/ROOT verkoopt=verkopen/V/3/cnj"
        " huizen=huis/Ns/4/obj1",
    ),
    "coordinated passives": (
        "peer obj wassen; peer obj schillen",
        "peer/N/3/nsubj:pass wordt=worden/Aux/3/aux:pass gewassen=wassen/Part/0/root en/C/5/cc"
        " geschild=schillen/Part/3/conj",
        "(--:smain su:peer/N/0#1 hd:wordt=worden/V/1 (vc:conj"
        " (cnj:ppart obj1#1 hd:gewassen=wassen/Part/2) crd:en/C/3"
        " (cnj:ppart obj1#1 hd:geschild=schillen/Part/4)))",
        "peer/N/2/su wordt=worden/V/0/ROOT gewassen=wassen/Part/4/cnj en/C/2/vc"
        " geschild=schillen/Part/4/cnj",
    ),
    "coordinated clauses are no coordinated nouns": (
        "",
        "zij/Pron/3/nsubj is=zijn/Aux/3/cop arts/N/0/root en/C/7/cc hij/Pron/7/nsubj"
        " is=zijn/Aux/7/cop kok/N/3/conj",
        "(--:conj (cnj:smain su:zij/Pron/0 hd:is=zijn/V/1 predc:arts/N/2) crd:en/C/3"
        " (cnj:smain su:hij/Pron/4 hd:is=zijn/V/5 predc:kok/N/6))",
        None,
    ),
    "coordinated adjectives, and an ordinal": (
        "vlag adj tweede; vlag adj rood; vlag adj wit",
        "tweede=twee/Ord/5/amod rode=rood/A/5/amod en/C/4/cc witte=wit/A/2/conj vlag/N/0/root",
        None,
        "tweede=twee/Ord/5/mod rode=rood/A/3/cnj en/C/5/mod witte=wit/A/3/cnj vlag/N/0/ROOT",
    ),
    "a separable verb": (
        "hond obj uitlaten",
        "hij/Pron/2/nsubj laat=uit_laten/V/0/root de/D/4/det hond/N/2/obj uit/P/2/compound:prt",
        "(--:smain su:hij/Pron/0 hd:laat=uit_laten/V/1 (obj1:np det:de/D/2 hd:hond/N/3)"
        " svp:uit/P/4)",
        "hij/Pron/2/su laat=laten/V/0/ROOT de/D/4/det hond/N/2/obj1 uit/P/2/svp",
    ),
    "a compound keeps its split for the index": (
        "raad_lid su stemmen",
        "Raadslid=raad_lid/N/2/nsubj stemt=stemmen/V/0/root",
        "(--:smain su:Raadslid=raad_lid/N/0 hd:stemt=stemmen/V/1)",
        None,
    ),
    "names and prepositions of several words": (
        "brief pmPP in verband met Den Haag",
        "brief/N/0/root in/P/5/case verband/N/2/fixed met/P/2/fixed"
        " Den/Name/1/nmod Haag/Name/5/flat",
        "(--:np hd:brief/N/0 (mod:pp (hd:mwu mwp:in/P/1 mwp:verband/N/2 mwp:met/P/3)"
        " (obj1:mwu mwp:Den/Name/4 mwp:Haag/Name/5)))",
        None,
    ),
}


def cases(column):
    return [pytest.param(c[0], c[column], id=name) for name, c in CASES.items() if c[column]]


@pytest.mark.parametrize(("xpos", "feats"), [(True, False), (False, True), (False, False)])
@pytest.mark.parametrize(("triples", "sentence"), cases(1))
def test_ud(tmp_path, triples, sentence, xpos, feats):
    if not (xpos or feats):
        triples = triples.replace("tweede", "twee")
    text = conllu(sentence, xpos=xpos, feats=feats)
    assert counted(read(write(tmp_path / "a", text))) == expected(triples)


@pytest.mark.parametrize(
    "attributes", [("lemma", "pos", "postag"), ("lemma", "pt"), ("lemma", "pos")], ids="+".join
)
@pytest.mark.parametrize(("triples", "tree"), cases(2))
def test_alpino(tmp_path, triples, tree, attributes):
    assert counted(read(write(tmp_path / "a", alpino(tree, attributes)))) == expected(triples)


@pytest.mark.parametrize("written", [frog, folia])
@pytest.mark.parametrize(("triples", "sentence"), cases(3))
def test_frog(tmp_path, triples, sentence, written):
    assert counted(read(write(tmp_path / "a", written(sentence)))) == expected(triples)


def ud(tmp_path, sentence, kinds=None, **options):
    found = read(write(tmp_path / "a", conllu(sentence, xpos=False)), **options)
    return counted(found, kinds) if kinds else counted(found)


def test_every_kind_has_a_rule():
    assert RULES.keys() == KINDS.keys() - {"compound"}


def test_an_oblique_is_left_open_where_the_parser_marks_no_complements(tmp_path):
    lives = "Hij/Pron/2/nsubj woont=wonen/V/0/root in/P/5/case een/D/5/det dorp/N/2/obl"
    assert ud(tmp_path, lives) == expected("dorp obl wonen in")

    write(tmp_path / "mixed" / "gold", conllu(CASES["prepositional complement"][1], lives))
    write(tmp_path / "mixed" / "parsed", conllu(*[lives] * 100))
    assert counted(read(tmp_path / "mixed")) == {
        "radio pc luisteren naar": 1,
        "dorp advPP wonen in": 1,
        "dorp obl wonen in": 100,
    }


@pytest.mark.parametrize(
    ("verb", "particle", "whole"),
    [
        ("laat=laten", "uit", "uitlaten"),
        ("laat=uitlaten", "uit", "uitlaten"),
        ("aapt=apen", "na", "na-apen"),
        ("stelt=vaststellen", "voor", "voorstellen"),
        ("overweegt=overwegen", "mee", "meeoverwegen"),
        ("neemt=nemen", "afscheid", "nemen"),
    ],
)
def test_separable_verbs_have_dictionary_spelling(tmp_path, verb, particle, whole):
    sentence = f"kind/N/2/nsubj {verb}/V/0/root {particle}/P/2/compound:prt"
    assert ud(tmp_path, sentence) == expected(f"kind su {whole}")


def test_case_and_words_that_are_no_headwords(tmp_path):
    sentence = (
        "zie=zien/V/0/root Collega/N/1/obj NAVO/N/1/obj ARTIKEL/N/1/obj Gent/Name/1/obj"
        " 12/N/1/obj land-/N/1/obj haar/Pron/1/obj haar/N/1/obj www.x.nl/N/1/obj"
        f" {'ha' * 51}/N/1/obj"
    )
    nouns = {triple.split()[0] for triple in ud(tmp_path, sentence)}
    assert nouns == {"collega", "NAVO", "artikel", "Gent", "haar"}


def test_spacys_english_labels(tmp_path):
    sentence = (
        "The=the/D/2/det plan/N/8/nsubjpass that/Rel/6/dobj New/Name/5/compound York/Name/6/nsubj"
        " wrote=write/V/2/relcl was=be/Aux/8/auxpass given=give/Part/0/ROOT up/P/8/prt by/P/8/agent"
        " owners=owner/Ns/10/pobj of/P/11/prep cars=car/Ns/12/pobj and/C/13/cc vans=van/Ns/13/conj"
        " in/P/8/prep May/Name/16/pobj"
    )
    assert ud(tmp_path, sentence, language="en") == expected(
        "plan obj write; New York su write; plan obj give up; owner advPP give up by;"
        "owner pmPP of car; owner pmPP of van; car cnj van; van cnj car; May obl give up in"
    )


def test_further_kinds(tmp_path):
    sentence = (
        "een/D/2/det tulp/N/7/nsubj uit/P/4/case bollen=bol/Ns/2/nmod is=zijn/Aux/7/cop een/D/7/det"
        " bloem/N/0/root"
    )
    assert ud(tmp_path, sentence, ["pmPPof", "prep", "det", "pred", "pmPrep", "isa"]) == expected(
        "bol pmPPof tulp uit; bol prep uit; tulp pmPrep uit; tulp isa bloem; tulp pred bloem;"
        "bloem pred tulp …; tulp det sg een; bloem det sg een; bol det pl -"
    )
    assert ud(tmp_path, sentence, ["left", "right"]) == expected(
        "tulp left een; tulp right uit; bol left uit; bol right zijn; bloem left een"
    )


def test_patterns_that_name_a_kind(tmp_path):
    others = "appel/N/0/root peer/N/1/conj en/C/5/cc ander/A/5/amod fruit/N/1/conj"
    assert ud(tmp_path, others, ["isa"]) == expected("appel isa fruit; peer isa fruit")
    assert ud(tmp_path, others, ["cnjShare"])["peer cnjShare fruit"] == pytest.approx(1 / 6)
    such_as = "fruit/N/0/root zoals/Sub/3/mark appel/N/1/nmod en/C/5/cc peer/N/3/conj"
    assert ud(tmp_path, such_as, ["isa"]) == expected("appel isa fruit; peer isa fruit")


def test_proximity_stays_in_its_sentence_and_window(tmp_path):
    near = "kat/N/2/nsubj ziet=zien/V/0/root" + " nu/Adv/2/advmod" * 4 + " muis/N/2/obj"
    path = write(tmp_path / "a", conllu(near, "hond/N/3/nsubj is=zijn/Aux/3/cop moe/A/0/root"))
    window = "kat {0} zien; muis {0} zien; hond {0} moe"
    assert counted(read(path), ["window", "sentence"]) == expected(window.format("window"))
    assert counted(read(path, proximity=True), ["sentence"]) == expected(
        window.format("sentence") + "; kat sentence muis; muis sentence kat"
    )


def test_examples_point_at_their_words_and_forms_are_counted(tmp_path):
    text = conllu(CASES["subject"][1], CASES["a separable verb"][1]).replace("\thij", "\th ij", 1)
    (found,) = read(write(tmp_path / "a.conllu", text))
    row = spelled(found).filter(relation="obj").row(0, named=True)
    _, sentence, file, line = found.sentences.row(row["sentence"])
    words = sentence.split(" ")
    assert (words[row["word_at"]], words[row["context_at"]]) == ("hond", "laat")
    assert (file, line) == ("a.conllu", 5)
    assert set(found.forms.rows()) == {
        ("meisje", "meisje", "noun", True, 1),
        ("slapen", "slaapt", "verb", False, 1),
        ("uitlaten", "uitlaat", "verb", False, 1),
        ("hond", "hond", "noun", True, 1),
    }
