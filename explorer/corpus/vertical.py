"""Which column of a vertical file holds what. The file itself does not say."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import permutations

from explorer.corpus.options import Columns
from explorer.corpus.tags import Is, describe

Sentence = list[list[str]]

ROOT_MARKS = ("-", "_", "", "0", "-1")
_SENTENCE_BREAK = re.compile(r"</?s[\s>]|\s*$")
_MARKUP = re.compile(r"(?:<[^\t]*>|#[^\t]*)\s*$")
_COMMON_LABEL = re.compile(
    r"(?:ROOT|root|punct|det|case|[nc]subj\w*|[id]?obj[12]?|pobj|obl|[an]mod|advmod|mark|conj|cc"
    r"|aux|cop|prep|su|mod|vc|body|cnj|predc|hd)(?:[:_]\w+)?$"
)


def token_rows(text: str) -> list[Sentence]:
    """The cells of each sentence's tokens, or nothing if the text is not a token to a line."""
    sentences: list[Sentence] = [[]]
    for line in text.split("\n"):
        if _SENTENCE_BREAK.match(line):
            sentences.append([])
        elif not _MARKUP.match(line):
            sentences[-1].append([cell.strip() for cell in line.split("\t")])
    rows = [row for sentence in sentences for row in sentence]
    if not rows:
        return []
    width, count = Counter(map(len, rows)).most_common(1)[0]
    wordy = sum(len(row[0].split()) > 2 or len(row[-1].split()) > 8 for row in rows)
    if width < 3 or count < 0.6 * len(rows) or wordy > 0.2 * len(rows):
        return []
    regular = ([row for row in sentence if len(row) == width] for sentence in sentences)
    return [sentence for sentence in regular if sentence]


def guess_columns(sentences: list[Sentence]) -> Columns | None:
    """The leftmost columns that look the part; a token's own come before its head's."""
    sentences = [sentence[:100] for sentence in sentences[:40]]
    rows = [row for sentence in sentences for row in sentence]
    free = list(range(len(rows[0])))

    def take(fits: Callable[[str], object], share: float) -> int | None:
        for column in free:
            if sum(bool(fits(row[column])) for row in rows) >= share * len(rows):
                free.remove(column)
                return column
        return None

    relation = take(_COMMON_LABEL.match, 0.6)
    pos = take(lambda cell: cell[:1].isupper() and not describe(cell) & Is.OTHER, 0.5)
    head, id_ = _tree_columns(sentences, free)
    if relation is None or pos is None or head is None:
        return None
    free = [column for column in free if column not in (head, id_)]
    features = take(lambda cell: re.match(r"\w+=\w", cell), 0.2)
    first = take(lambda cell: cell[:1].isalpha(), 0.4)
    if first is None:
        return None

    def likeness(column: int) -> tuple[bool, int]:
        """A lemma starts like its word, and differs from it more than a normalised form does."""
        alike = sum(row[column][:1].lower() == row[first][:1].lower() for row in rows)
        differs = sum(row[column].lower() != row[first].lower() for row in rows)
        return alike >= 0.7 * len(rows), differs

    second = max([*free, first], key=likeness)
    word, lemma = sorted((first, second), key=lambda c: _inflection(rows, c), reverse=True)
    return Columns(word, lemma, pos, head, relation, id_, features)


def _inflection(rows: Sentence, column: int) -> tuple[int, int]:
    """Words vary more than their lemmas do, and more of them have a capital."""
    cells = [row[column] for row in rows]
    return len(set(cells)), sum(cell[:1].isupper() for cell in cells)


def _tree_columns(sentences: list[Sentence], free: list[int]) -> tuple[int | None, int | None]:
    """The column of heads, and that of the ids they name, if they are not positions."""
    numbered = [c for c in free if all(re.search(r"\d", s[-1][c] + s[0][c]) for s in sentences[:3])]
    for head, id_ in (*permutations(numbered[:8], 2), *((column, None) for column in numbered)):
        trees = sum(_is_tree(sentence, head, id_) for sentence in sentences)
        if trees >= 0.5 * len(sentences):
            return head, id_
    return None, None


def _is_tree(sentence: Sentence, head: int, id_: int | None) -> bool:
    ids = [str(n) if id_ is None else row[id_] for n, row in enumerate(sentence, 1)]
    heads = [row[head] for row in sentence]
    return (
        len(set(ids)) == len(ids)
        and set(heads) <= {*ids, *ROOT_MARKS}
        and 0 < len(set(heads) - set(ids)) <= 1
        and (len(ids) == 1 or not set(heads).isdisjoint(ids))
        and all(own != other for own, other in zip(ids, heads, strict=True))
    )
