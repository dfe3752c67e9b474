"""Sentences in a short notation, written out in each corpus format.

A dependency sentence is `form[=lemma]/TAG/head/label ...`, with a tag from TAGS. A tree is
`(label:category[#index] ...)`, with words as `label:form[=lemma]/TAG/position[#index]` and empty
nodes as `label#index`.
"""

import io
import re
import tarfile
import zipfile
from collections import Counter
from xml.sax.saxutils import escape, quoteattr

from explorer.corpus.options import ReadOptions
from explorer.corpus.reading import extract
from explorer.corpus.relations import KINDS, OBLIQUE, RELATIONS
from explorer.corpus.sources import find_sources

EIGHT = [kind.name for kind in (*RELATIONS, OBLIQUE)]
# UD's class, the CGN tag, UD's features and Alpino's own class.
TAGS = {
    "N": ("NOUN", "N(soort,ev,basis)", "Number=Sing", "noun"),
    "Ns": ("NOUN", "N(soort,mv,basis)", "Number=Plur", "noun"),
    "Name": ("PROPN", "SPEC(deeleigen)", "_", "name"),
    "V": ("VERB", "WW(pv,tgw,met-t)", "VerbForm=Fin", "verb"),
    "Inf": ("VERB", "WW(inf,vrij,zonder)", "VerbForm=Inf", "verb"),
    "Part": ("VERB", "WW(vd,vrij,zonder)", "VerbForm=Part", "verb"),
    "Aux": ("AUX", "WW(pv,tgw,met-t)", "VerbForm=Fin", "verb"),
    "A": ("ADJ", "ADJ(prenom,basis,met-e)", "Degree=Pos", "adj"),
    "Ord": ("ADJ", "TW(rang,prenom,stan)", "NumType=Ord", "adj"),
    "P": ("ADP", "VZ(init)", "_", "prep"),
    "D": ("DET", "LID(bep,stan,rest)", "Definite=Def", "det"),
    "Pron": ("PRON", "VNW(pers,pron,stan)", "PronType=Prs", "noun"),
    "Rel": ("PRON", "VNW(betr,pron,stan)", "PronType=Rel", "noun"),
    "Dem": ("PRON", "VNW(aanw,pron,stan)", "PronType=Dem", "noun"),
    "Adv": ("ADV", "BW()", "_", "adv"),
    "C": ("CCONJ", "VG(neven)", "_", "vg"),
    "Sub": ("SCONJ", "VG(onder)", "_", "comp"),
    "X": ("PUNCT", "LET()", "_", "punct"),
}


def _rows(sentence):
    for number, token in enumerate(sentence.split(), 1):
        word, tag, head, label = token.rsplit("/", 3)
        form, _, lemma = word.partition("=")
        yield number, form, lemma or form, TAGS[tag], int(head), label


def conllu(*sentences, xpos=True, feats=True):
    def line(number, form, lemma, tag, head, label):
        fine = re.sub("[(,]", "|", tag[1]).strip("|)") if xpos else "_"
        cells = number, form, lemma, tag[0], fine, tag[2] if feats else "_", head, label, "_", "_"
        return "\t".join(map(str, cells)) + "\n"

    return "".join("".join(line(*row) for row in _rows(s)) + "\n" for s in sentences)


def frog(*sentences):
    line = "{}\t{}\t{}\t[x]\t{[1]}\t0.99\tO\tO\t{}\t{}\n"
    return "".join("".join(line.format(*row) for row in _rows(s)) + "\n" for s in sentences)


def vertical(*sentences):
    """Word, lemma, class, features, id, relation, then the head's lemma and id."""
    lines = ['<doc title="a < b">']
    for s, sentence in enumerate(sentences):
        rows = list(_rows(sentence))
        lines.append(f'<s id="s{s}">')
        for number, form, lemma, tag, head, label in rows:
            above = (rows[head - 1][2], f"w{s}.{head}") if head else ("-", "-")
            cells = form, lemma, tag[0], tag[2], f"w{s}.{number}", label, *above
            lines += ["<g/>"] * (tag[0] == "PUNCT") + ["\t".join(cells)]
        lines.append("</s>")
    return "\n".join([*lines, "</doc>\n"])


def folia(*sentences):
    body = ""
    for s, sentence in enumerate(sentences):
        words = links = ""
        for number, form, lemma, tag, head, label in _rows(sentence):
            words += (
                f'<w xml:id="w{s}.{number}"><t>{escape(form)}</t>'
                '<morphology><morpheme><t>x</t><pos class="C"/></morpheme></morphology>'
                f'<pos class="{tag[1]}"/><lemma class={quoteattr(lemma)}/></w>\n'
            )
            if head:
                links += (
                    f'<dependency class="{label}"><hd><wref id="w{s}.{head}"/></hd>'
                    f'<dep><wref id="w{s}.{number}"/></dep></dependency>\n'
                )
        body += f"<s>\n{words}<dependencies>\n{links}</dependencies></s>\n"
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<FoLiA xmlns="http://ilk.uvt.nl/folia"><text>\n{body}</text></FoLiA>\n'
    )


def alpino(tree, attributes=("lemma", "pos", "postag")):
    lines = ['<alpino_ds version="1.3">', '<node cat="top" rel="top">']
    for item in re.findall(r"\)|[^\s)]+", tree):
        item, _, index = item.partition("#")
        label, _, rest = item.lstrip("(").partition(":")
        given = {"rel": label, "index": index}
        if item.startswith("("):
            given["cat"] = rest
        elif rest:
            word, tag, position = rest.rsplit("/", 2)
            form, _, lemma = word.partition("=")
            pt, *features = re.findall(r"[\w-]+", TAGS[tag][1])
            known = {"lemma": lemma or form, "pos": TAGS[tag][3], "postag": TAGS[tag][1]}
            known["pt"] = pt.lower()
            given |= {"word": form, "begin": position} | {a: known[a] for a in attributes}
            if "pt" in attributes and features:
                given[{"N": "ntype", "SPEC": "spectype", "WW": "wvorm"}.get(pt, "numtype")] = (
                    features[0]
                )
        listed = " ".join(f"{name}={quoteattr(value)}" for name, value in given.items() if value)
        lines.append("</node>" if item == ")" else f"<node {listed}{'/' * ('cat' not in given)}>")
    return "\n".join([*lines, "</node>", "<sentence>…</sentence>", "</alpino_ds>\n"])


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()


def read(path, progress=None, **options):
    options = ReadOptions(**options)
    sources = find_sources([path], options)
    return [extract(piece, options) for source in sources for piece in source.pieces(progress)]


def spelled(extraction):
    """The triples with strings in place of their codes."""
    triples, columns = extraction.triples, ("word", "preposition", "context")
    return triples.with_columns(extraction.strings.gather(triples[c]).alias(c) for c in columns)


def counted(extractions, kinds=EIGHT):
    """Triples as "radio pc luisteren naar", with their counts."""
    counts = Counter()
    for extraction in extractions:
        for row in spelled(extraction).iter_rows(named=True):
            if row["relation"] in kinds:
                words = row["context"], row["preposition"]
                first = KINDS[row["relation"]].preposition_first
                label = " ".join(words[::-1] if first else words).strip()
                counts[f"{row['word']} {row['relation']} {label}"] += row["count"]
    return counts


def expected(triples):
    return Counter(triple.strip() for triple in triples.split(";") if triple.strip())


def problems(extractions):
    return [str(problem) for extraction in extractions for problem in extraction.problems]


SLEEPS = "Het=het/D/2/det meisje/N/3/nsubj slaapt=slapen/V/0/root ./X/3/punct"
PATIENT = 'De=de/D/2/det patiënt/N/3/nsubj tikt=tikken/V/0/root #/X/3/obj "/X/3/punct </X/3/punct'
BOTH = expected("meisje su slapen; patiënt su tikken")
FROG = (
    "Het=het/D/2/det meisje/N/3/su slaapt=slapen/V/0/ROOT ./X/3/punct",
    'De=de/D/2/det patiënt/N/3/su tikt=tikken/V/0/ROOT #/X/3/mod "/X/4/punct </X/5/punct',
)
TREES = (
    "(--:smain (su:np det:Het=het/D/0 hd:meisje/N/1) hd:slaapt=slapen/V/2) --:./X/3",
    '(--:smain (su:np det:De=de/D/0 hd:patiënt/N/1) hd:tikt=tikken/V/2) --:&/X/3 --:"/X/4 --:</X/5',
)
# The same two sentences of ten tokens in every format.
FILES = {
    "conllu": "# text = een\n" + conllu(SLEEPS) + "# text = twee\n" + conllu(PATIENT),
    "frog": frog(*FROG),
    "vertical": vertical(SLEEPS, PATIENT),
    "folia": folia(*FROG),
    "alpino": f"<alpino>\n{''.join(map(alpino, TREES))}</alpino>\n",
}
CLEAN = FILES["conllu"].encode()
