"""The core's fixed phrases that the window passes through `terms.from_core`.

The core knows no Qt and so marks nothing for translation. Its phrases are found where they are
declared, in the calls that take them, and in the tables of every experiment.
"""

import ast
import re
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from explorer import folders
from explorer.corpus.relations import KINDS, RELATIONS
from explorer.curation.fitting import LEFT_OUT
from explorer.curation.suggestions import reasons
from explorer.evaluation import EXPERIMENTS, Options, evaluate
from explorer.gui.plots.wording import PARTS
from explorer.index import Index
from explorer.language import LANGUAGES
from explorer.similarity.settings import PRESETS
from explorer.tables import Estimate
from explorer.wordnet import EXPORT_FORMATS, open_wordnet
from tests.evaluation import world

CHECKOUT = Path(__file__).parents[2]
# By folder, the calls whose first argument is a phrase.
CALLS = {
    "explorer": ("progress.stage", ").stage", "Refused"),
    "explorer/evaluation": ("Unsupported",),
    "explorer/wordnet": ("notes.add",),
}
# What neither a declaration nor the tiny experiments show.
FURTHER = (
    *("noun", "verb", "adjective", "inflected", "malformed", "spelling"),
    *("shared contexts", "rare or close to everything", "spelling and direct links"),
    *("holds", "does not hold", "undecided", "not testable", "own", "MF (empty)", "LF (empty)"),
    "This index was built without sentence contexts, so those models are left out.",
    "dangling: hypernym links to a missing synset",
    "dangling: other links to a missing synset",
    "ignored: links from a synset to itself",
    "ignored: senses without a word",
    "ignored: senses without a synset",
    "ignored: synsets without an id",
    "ignored: extensions of other lexicons",
    "ignored: other languages",
    "other synsets, kept for export",
    "other links, kept for export",
)


def core_phrases():
    return sorted({*FURTHER, *declared(), *arguments(), *in_experiments()} - {""})


def declared():
    yield LEFT_OUT
    yield from reasons._PHRASES.values()
    yield Index.open(folders.starter_index()).note
    report = open_wordnet([folders.starter_wordnet()]).report
    yield from (*report.table().columns, *report.counts)
    yield from (language.name for language in LANGUAGES.values())
    yield from (kind.title for kind in EXPORT_FORMATS.values())
    for kind in (*RELATIONS, *KINDS.values()):
        yield from (kind.title, kind.explanation)
    for experiment in EXPERIMENTS.values():
        yield from (experiment.title, experiment.group, experiment.place, *experiment.notes)


def arguments():
    for folder, functions in CALLS.items():
        for file in (CHECKOUT / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(file.read_bytes())):
                if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(functions):
                    yield from _texts(node.args[0], file)


def _texts(argument, file):
    match argument:
        case ast.Constant(text):
            yield text
        case ast.IfExp(_, first, second):
            yield from (*_texts(first, file), *_texts(second, file))
        case ast.Name(name) | ast.Subscript(ast.Name(name)) if name.isupper():
            module = import_module(".".join(file.relative_to(CHECKOUT).with_suffix("").parts))
            value = getattr(module, name)
            yield from value.values() if isinstance(value, dict) else [value]


def in_experiments():
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        thesaurus = world.open_parsed_world(Path(folder))
        results = evaluate(thesaurus, EXPERIMENTS, Options(other_index=thesaurus.index.path))
        texts = {text for result in results for text in _in_result(result)}
        names = {*thesaurus.model_names, *thesaurus.extra_model_names, *PRESETS}
    for part in {part for text in texts for part in text.split(PARTS)} - names:
        # Combinations and pairs of models are names too.
        if re.search("[a-z]{3}", part) and not re.search(r"\w\+\w|^\S+ – \S+$", part):
            yield part


def _in_result(result):
    yield from _in_table(result.table)
    estimates = [c for row in result.table.rows[:6] for c in row if isinstance(c, Estimate)]
    for figure in result.figures:
        for name in ("part", "axis", "x_axis", "y_axis", "TREE_AXIS", "HEAT_AXIS"):
            yield getattr(figure, name, "")
        yield from getattr(figure, "series", ())
        estimates += [branch.overlap for branch in getattr(figure, "branches", ())]
    for estimate in estimates:
        for table in estimate.source.words():
            yield from (table.title, table.note, *_in_table(table))


def _in_table(table):
    yield from table.columns
    for row in table.rows:
        yield from (c for at, c in enumerate(row) if isinstance(c, str) and at not in table.words)
