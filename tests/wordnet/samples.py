"""One small wordnet, written out in every format that is read."""

from xml.sax.saxutils import quoteattr

# Number, Dutch members, English member, mothers. Synset 3 has no Dutch word.
SYNSETS = [
    (1, ["entiteit"], "entity", []),
    (2, ["dier", "beest"], "animal", [1]),
    (3, [], "carnivore", [2]),
    (4, ["hond"], "dog", [3]),
    (5, ["kat", "poes"], "cat", [3]),
    (6, ["poedel"], "poodle", [4]),
    (7, ["mens"], "person", [1]),
    (8, ["patiënt", "zieke mens"], "patient", [7]),
    (9, ["hond", "schoft"], "cad", [7]),
]
DOCTYPE = (
    '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE LexicalResource SYSTEM '
    '"http://globalwordnet.github.io/schemas/WN-LMF-{}.dtd">\n'
)


def offset(number):
    return f"{number:08}-n"


def senses():
    """Each word with its synset and sense number."""
    seen = []
    for number, words, _, _ in SYNSETS:
        for word in words:
            seen.append(word)
            yield word, number, seen.count(word)


def omw_tab():
    rows = [f"{offset(n)}\tnld:lemma\t{word.replace(' ', '_')}" for word, n, _ in senses()]
    return "\n".join(["# Proefnet\tnld\thttps://example.org\tCC0", *rows]) + "\n"


def wndb(version="3.0"):
    lines = [f"  1 WordNet {version} Copyright notice"]
    for n, _, english, mothers in SYNSETS:
        pointers = "".join(f"@ {mother:08} n 0000 " for mother in mothers)
        lines.append(f"{n:08} 03 n 01 {english} 0 {len(mothers):03} {pointers}| a kind of thing")
    return "\n".join(lines) + "\n"


def resource(body, version="1.1"):
    dc = "https://globalwordnet.github.io/schemas/dc/"
    dc = "http://purl.org/dc/elements/1.1/" if version == "1.0" else dc
    return f'{DOCTYPE.format(version)}<LexicalResource xmlns:dc="{dc}">\n{body}</LexicalResource>\n'


def lexicon(id, language, members, *, links=True, requires=""):
    """`members` maps the number of each synset that the lexicon has to its words."""
    lines = [
        f'<Lexicon id="{id}" label="Proefnet" language="{language}" email="a@example.org" '
        f'license="CC0" version="1.4" dc:publisher="Proefpers">{requires}'
    ]
    for word in dict.fromkeys(word for words in members.values() for word in words):
        name = word.replace(" ", "_")
        lines += [
            f'<LexicalEntry id="{id}-{name}-n"><Lemma writtenForm="{word}" partOfSpeech="n"/>',
            f'<Form writtenForm="{word}s"/>',
            *(
                f'<Sense id="{id}-{name}-{n}" synset="{id}-{offset(n)}"/>'
                for n, words in members.items()
                if word in words
            ),
            "</LexicalEntry>",
        ]
    for n, _, _, mothers in SYNSETS:
        if n in members:
            lines += [
                f'<Synset id="{id}-{offset(n)}" ili="i{n}" partOfSpeech="n" dc:subject="proef">',
                f"<Definition>betekenis {n}</Definition>",
                *(
                    f'<SynsetRelation relType="hypernym" target="{id}-{offset(mother)}"/>'
                    for mother in mothers * links
                ),
                f"<Example>voorbeeld {n}</Example></Synset>",
            ]
    return "\n".join([*lines, "</Lexicon>\n"])


def wn_lmf(version="1.1"):
    return resource(lexicon("proef", "nl", {n: words for n, words, _, _ in SYNSETS}), version)


def lmf_words_only():
    members = {n: words for n, words, _, _ in SYNSETS if words}
    requires = '<Requires id="omw-en" version="1.4"/>'
    return resource(lexicon("omw-nl", "nl", members, links=False, requires=requires))


def lmf_english():
    return resource(lexicon("omw-en", "en", {n: [english] for n, _, english, _ in SYNSETS}))


def odwn():
    lines = ['<LexicalResource><GlobalInformation label="ODWN"/><Lexicon language="nld">']
    for word, n, sense in senses():
        lines.append(
            f'<LexicalEntry id="e-{n}-{len(lines)}" partOfSpeech="noun">'
            f"<{'MultiwordExpression' if ' ' in word else 'Lemma'} writtenForm={quoteattr(word)}/>"
            f'<Sense senseId="{sense}" synset="eng-30-{offset(n)}"/></LexicalEntry>'
        )
    for n, _, english, mothers in SYNSETS:
        links = "".join(
            f'<SynsetRelation relType="has_hyperonym" target="eng-30-{offset(m)}"/>'
            for m in mothers
        )
        lines.append(
            f'<Synset id="eng-30-{offset(n)}"><Definitions><Definition gloss="{english}"/>'
            f"</Definitions><SynsetRelations>{links}</SynsetRelations></Synset>"
        )
    return "\n".join([*lines, "</Lexicon></LexicalResource>\n"])


def eurowordnet():
    variants = {n: [(w, s) for w, m, s in senses() if m == n] for n, *_ in SYNSETS}
    variants[3] = [("roofdier", 1)]
    lines = []
    for n, _, _, mothers in SYNSETS:
        lines += [f"0 @{n}@ WORD_MEANING", '  1 PART_OF_SPEECH "n"', "  1 VARIANTS"]
        for word, sense in variants[n]:
            lines += [f'    2 LITERAL "{word}"', f"      3 SENSE {sense}"]
            lines += ['      3 DEFINITION "zo "genoemd" ding"']
        for word, sense in (variants[mother][0] for mother in mothers):
            lines += ["  1 INTERNAL_LINKS", '    2 RELATION "has_hyperonym"', "3 TARGET_CONCEPT"]
            lines += ['4 PART_OF_SPEECH "n"', f'4 LITERAL "{word}"', f"5 SENSE {sense}"]
    return "\n".join(lines) + "\n"


def visdic(*, rooted=False):
    literal = '<LITERAL sense="{1}">{0}</LITERAL>'
    link = '<ILR type="hypernym">ENG20-{}</ILR>'
    if not rooted:
        literal = "<LITERAL>{}<SENSE>{}</SENSE></LITERAL>"
        link = "<ILR><TYPE>hypernym</TYPE>ENG20-{}</ILR>"
    text = "".join(
        f"<SYNSET><ID>ENG20-{offset(n)}</ID><POS>n</POS><SYNONYM>"
        + "".join(literal.format(word, sense) for word, m, sense in senses() if m == n)
        + "</SYNONYM>"
        + "".join(link.format(offset(mother)) for mother in mothers)
        + "<SUMO>Thing<TYPE>+</TYPE></SUMO></SYNSET>\n"
        for n, _, _, mothers in SYNSETS
    )
    return f"<WN>\n{text}</WN>\n" if rooted else text


def cornetto(*, previews=True):
    lines = ["<cdb_syn>"]
    for n, _, _, mothers in SYNSETS:
        lines.append(f'<cdb_synset c_sy_id="c_{n}" d_synset_id="d_n-{n}" posSpecific="NOUN">')
        lines.append("<synonyms>")
        for at, (word, m, sense) in enumerate(senses()):
            preview = f' c_lu_id-previewtext="{word}:{sense}"' * previews
            lines += [f'<synonym c_lu_id="r_n-{at}"{preview}/>'] * (m == n)
        lines.append("</synonyms><wn_internal_relations>")
        lines += [f'<relation relation_name="HAS_HYPERONYM" target="d_n-{m}"/>' for m in mothers]
        lines.append("</wn_internal_relations><wn_equivalence_relations>")
        lines.append('<relation relation_name="HAS_HYPERONYM" target="c_9"/>')
        lines.append("</wn_equivalence_relations></cdb_synset>")
    return "\n".join([*lines, "</cdb_syn>\n"])


def cornetto_units():
    units = (
        f'<cdb_lu c_lu_id="r_n-{at}"><form form-spelling="{word}"/></cdb_lu>\n'
        for at, (word, _, _) in enumerate(senses())
    )
    return f"<cdb_lus>\n{''.join(units)}</cdb_lus>\n"


FORMATS = {
    "omw tab": [omw_tab(), wndb()],
    **{f"wn-lmf {version}": [wn_lmf(version)] for version in ("1.0", "1.1", "1.4")},
    "required base": [lmf_words_only(), lmf_english()],
    "odwn": [odwn()],
    "eurowordnet": [eurowordnet()],
    "visdic": [visdic()],
    "visdic with root": [visdic(rooted=True)],
    "cornetto": [cornetto()],
    "cornetto with units": [cornetto(previews=False), cornetto_units()],
}


def write(folder, texts):
    """Names say nothing of the format."""
    folder.mkdir(parents=True, exist_ok=True)
    for number, text in enumerate(texts):
        (folder / f"deel {number}").write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def taxonomy(words, links):
    """VisDic text for {synset: "its words"} and (daughter, mother) pairs."""
    return "".join(
        f"<SYNSET><ID>{id}</ID><POS>n</POS><SYNONYM>"
        + "".join(f"<LITERAL>{word}</LITERAL>" for word in members.split())
        + "</SYNONYM>"
        + "".join(f'<ILR type="hypernym">{mother}</ILR>' for own, mother in links if own == id)
        + "</SYNSET>\n"
        for id, members in words.items()
    )
