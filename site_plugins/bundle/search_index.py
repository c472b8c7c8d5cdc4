"""Builds the search index, which lists each section of each page with its game and keywords."""

import functools
import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser
from urllib.parse import quote

from jteam.book.game import Game
from site_plugins.build_error import BuildError
from site_plugins.bundle import words_not_to_autocorrect
from site_plugins.bundle.read_built_pages import BuiltPage

ANY_TASK = "*"
"""In a `find` block, this marks the section that a search leads to when nothing else fits."""

_MOST_PAGES_CACHED = 5000
_VOID_TAGS = ("area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr")
_INLINE_TAGS = ("a", "b", "bdi", "button", "code", "em", "i", "span", "strong")
_UNREAD_TAGS = ("caption", "script", "style", "svg", "template")
_LABEL_CLASSES = {"kind", "try"}


@dataclass
class Note:
    """The text by which search finds a note on a rule, such as a correction or a house rule.

    Args:
        title: The note's title, as plain text.
        names: Other keywords that should find the note.
    """

    title: str = ""
    names: list[str] = field(default_factory=list)


@dataclass
class Section:
    """One entry in the search index: an `<h1>` or `<h2>` heading, and the text beneath it.

    Args:
        address: A link to the section from the site's root, such as "rules/combat/#damage".
        game: The name of the section's game, or "".
        page: The page's title, or "" for the page's first section.
        weight: The page's `search.boost` setting, which affects its rank in the results.
        screen: Whether the section holds a play screen.
        title: The heading.
        names: Other keywords that should find the section.
        notes: The notes on the section's rules, such as corrections, by name.
        rule: The text of the boxes that state the rules.
        text: The rest of the section's prose.
        cells: The text of tables, kept apart because it reads badly when a search result quotes it.
        asides: The text of worked examples and notes. It is searched, but never quoted in a result.
    """

    address: str
    game: str
    page: str
    weight: float
    screen: bool = False
    title: str = ""
    names: list[str] = field(default_factory=list)
    notes: dict[str, Note] = field(default_factory=dict)
    rule: str = ""
    text: str = ""
    cells: str = ""
    asides: str = ""


class _PageReader(HTMLParser):
    """Parses one built page's HTML into the `sections` that the search index lists.

    The text comes from the page's `<article>`. Its `<body>` names its game, and its header gives
    its weight in search rankings.
    """

    def __init__(self, address: str) -> None:
        super().__init__()
        self.sections: list[Section] = []
        self._address = address
        self._game = ""
        self._weight = 1.0
        self._open_tags: list[str] = []
        self._destinations: list[str] = []
        """For each open element, the field of the section that its text goes to, if any."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if tag == "body":
            self._game = attributes.get("data-game-name", "")
        if "data-search-weight" in attributes:
            self._weight = float(attributes["data-search-weight"])
        if tag in _VOID_TAGS or not (self._destinations or tag == "article"):
            return
        if tag == "span" and "data-follows" in attributes:
            self.handle_data("…")  # The text may read otherwise under the reader's switches.
        destination = self._destination_of(tag, attributes)
        if destination == "title" and tag in ("h1", "h2"):
            self._start_section(tag, attributes.get("id", ""))
        if self.sections:
            self._read_attributes(attributes, is_searched=bool(destination))
        self._open_tags.append(tag)
        self._destinations.append(destination)

    def _destination_of(self, tag: str, attributes: dict[str, str]) -> str:
        outer = self._destinations[-1] if self._destinations else "text"
        classes = set(attributes.get("class", "").split())
        is_excluded = "data-search-exclude" in attributes or "data-follows" in attributes
        if not outer or is_excluded or tag in _UNREAD_TAGS or classes & _LABEL_CLASSES:
            return ""
        if tag in ("h1", "h2"):
            return "title"
        if classes & {"rule-note", "example-box"}:
            return "asides"
        if classes & {"glossary", "outcome-rows"}:
            return "rule"
        if tag in ("table", "dl") and outer != "asides":
            return "cells"
        if classes >= {"boxed", "rule"}:
            return "rule"
        return outer

    def _start_section(self, tag: str, anchor: str) -> None:
        page = self.sections[0].title if self.sections else ""
        address = f"{self._address}#{anchor}" if tag == "h2" else self._address
        self.sections.append(Section(address, self._game, page, self._weight))

    def _read_attributes(self, attributes: dict[str, str], is_searched: bool) -> None:
        section = self.sections[-1]
        if "data-screen" in attributes:
            section.screen = True
        if is_searched and "data-note" in attributes:
            note = section.notes.setdefault(attributes["data-note"], Note())
            note.title = attributes["data-note-title"]
        if is_searched and "data-find" in attributes:
            names = [name.strip() for name in attributes["data-find"].split(",") if name.strip()]
            if "data-for-note" in attributes:
                section.notes.setdefault(attributes["data-for-note"], Note()).names += names
            else:
                section.names += names

    def handle_endtag(self, tag: str) -> None:
        if tag not in self._open_tags:
            return
        if tag not in _INLINE_TAGS:
            self.handle_data(" ")
        # An author's own HTML may leave elements open, and this tag closes those too.
        while self._open_tags.pop() != tag:
            self._destinations.pop()
        self._destinations.pop()

    def handle_data(self, data: str) -> None:
        destination = self._destinations[-1] if self._destinations else ""
        if destination and self.sections:
            section = self.sections[-1]
            setattr(section, destination, getattr(section, destination) + data)


def _tidy(section: Section) -> None:
    for name in ("page", "title", "rule", "text", "cells", "asides"):
        setattr(section, name, " ".join(getattr(section, name).split()))


def _check_notes(section: Section) -> None:
    for name, note in section.notes.items():
        if not note.title:
            raise BuildError(
                f"{section.address}: a find block has words for “{name}”,"
                " but the section has no note of that name."
            )


@functools.lru_cache(_MOST_PAGES_CACHED)
def sections_of(address: str, markup: str) -> list[Section]:
    """Return the sections of one built page. A page that is kept out of search has none."""
    reader = _PageReader(address)
    reader.feed(markup)
    sections = [section for section in reader.sections if section.weight]
    for section in sections:
        _tidy(section)
        _check_notes(section)
    # A title with nothing beneath it is only another name for the first section.
    if len(sections) > 1 and not (sections[0].text or sections[0].rule or sections[0].names):
        title = sections.pop(0).title
        sections[0].names.append(title)
    return sections


def _top_and_article(text: str) -> str:
    """Return a page's HTML from `<body>` to the end of the header, and then its `<article>`.

    Search needs nothing else. This saves parsing the navigation menus, which can be far longer.
    """
    top = text[text.find("<body") : text.find("</header>")]
    return top + text[text.find("<article") : text.rfind("</article>")]


def index(pages: Sequence[BuiltPage], games: Sequence[Game]) -> str:
    """Return the site's search index as JSON.

    The index lists the games and each page's sections. It also lists real words that search might
    mistake for typos, so that "sneak" is not corrected to "speak".
    """
    sections = [
        replace(section, names=list(section.names))
        for page in pages
        if page.path != "404.html"
        for section in sections_of(quote(page.address), _top_and_article(page.text))
    ]
    any_task = {}
    for section in sections:
        if ANY_TASK in section.names:
            section.names.remove(ANY_TASK)
            any_task[section.game] = section.address
    described_games = [
        {
            "name": game.name,
            "title": game.title,
            "names": [game.title, *game.search_words],
            "home": game.home,
            "anyTask": any_task.get(game.name),
        }
        for game in games
    ]
    return json.dumps(
        {
            "games": described_games,
            "sections": sections,
            "realWords": " ".join(
                words_not_to_autocorrect.real_words_near(_spelling_correction_text(sections))
            ),
        },
        default=vars,
        ensure_ascii=False,
        separators=(",", ":"),
    )


def _spelling_correction_text(sections: Sequence[Section]) -> str:
    """Return the text from which search picks a correction for a misspelt word."""
    texts = []
    for section in sections:
        texts += [section.title, *section.names, section.rule]
        for note in section.notes.values():
            texts += [note.title, *note.names]
    return " ".join(texts)
