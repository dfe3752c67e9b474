"""The manual's Markdown pages as chapters and sections, to show and to search."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from html import escape
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

# A page that is not named here comes last.
ORDER = (
    *("tour", "corpora", "indexes", "wordnets", "suggestions", "curation", "method"),
    *("evaluation", "results", "installing", "command-line", "api", "stored-formats"),
    *("performance", "architecture", "credits"),
)
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_WORTH_OF_TITLE = 10
_BEFORE, _AFTER = 30, 110


@dataclass
class Section:
    address: str  # As in a link: "method.md#weights".
    chapter: str
    title: str
    level: int
    text: str = ""


@dataclass
class Chapter:
    file: str
    title: str
    html: str
    sections: list[Section] = field(default_factory=list)


def read_manual(folder: Path) -> list[Chapter]:
    def place(file: Path) -> tuple[int, str]:
        return ORDER.index(file.stem) if file.stem in ORDER else len(ORDER), file.name

    return [read_chapter(file) for file in sorted(folder.glob("*.md"), key=place)]


def read_chapter(file: Path) -> Chapter:
    tokens = _MARKDOWN.parse(file.read_text("utf-8"))
    sections: list[Section] = []
    anchors: list[str] = []
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            title = _plain(tokens[at + 1])
            anchors.append(_anchor(title, anchors))
            chapter = sections[0].title if sections else title
            sections.append(
                Section(f"{file.name}#{anchors[-1]}", chapter, title, int(token.tag[1]))
            )
            token.attrSet("id", anchors[-1])
        elif sections and token.content and tokens[at - 1].type != "heading_open":
            sections[-1].text += " ".join(_plain(token).split()) + " "
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return Chapter(file.name, sections[0].title if sections else file.stem, html, sections)


def _plain(token: Token) -> str:
    if token.children is None:
        return token.content
    return "".join(" " if "break" in part.type else part.content for part in token.children)


def _anchor(title: str, taken: list[str]) -> str:
    """As code forges make them, so that a link works there and here."""
    plain = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
    variants = (f"{plain}-{n}" if n else plain for n in range(len(taken) + 1))
    return next(anchor for anchor in variants if anchor not in taken)


@lru_cache(maxsize=2000)
def folded(text: str) -> str:
    """Without case and accents, and as long as `text`, so that places in it carry over."""
    return "".join(unicodedata.normalize("NFD", sign)[0].lower()[0] for sign in text)


def places(words: Iterable[str], text: str) -> Iterator[tuple[int, int]]:
    """Where in `text` a word begins with one of `words`."""
    wanted = "|".join(re.escape(folded(word)) for word in sorted(words, key=len, reverse=True))
    if wanted:
        yield from (found.span() for found in re.finditer(rf"(?<!\w)(?:{wanted})", folded(text)))


def search(chapters: Iterable[Chapter], words: list[str]) -> list[Section]:
    """The sections that have all of `words`, those with them in the title first."""

    def count(word: str, section: Section) -> int:
        in_title, in_text = (len(list(places([word], t))) for t in (section.title, section.text))
        return _WORTH_OF_TITLE * in_title + min(in_text, _WORTH_OF_TITLE - 1)

    sections = [section for chapter in chapters for section in chapter.sections]
    counts = [[count(word, section) for word in words] for section in sections]
    found = [at for at, each in enumerate(counts) if each and all(each)]
    return [sections[at] for at in sorted(found, key=lambda at: -sum(counts[at]))]


def excerpt(section: Section, words: list[str]) -> str:
    """HTML for the text round the first of `words`, which are in bold."""
    first, _ = next(places(words, section.text), (0, 0))
    start = section.text.rfind(" ", 0, max(0, first - _BEFORE)) + 1
    text = section.text[start : section.text.find(" ", first + _AFTER)]
    parts, done = ["… " * bool(start)], 0
    for begin, end in places(words, text):
        parts += [escape(text[done:begin]), f"<b>{escape(text[begin:end])}</b>"]
        done = end
    return "".join(
        [*parts, escape(text[done:]), " …" * (start + len(text) + 1 < len(section.text))]
    )
