"""Builds the search index from the built pages, with an entry for each section of each page."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from html.parser import HTMLParser
from pathlib import Path
from typing import Literal

from jteam.book.game import Game

_VOID_TAGS = ("br", "hr", "img", "input", "link", "meta", "wbr")
_INLINE_TAGS = ("a", "b", "bdi", "button", "code", "em", "i", "span", "strong")
_UNSEARCHED_TAGS = ("caption", "script", "style", "svg", "template")
_UNSEARCHED_CLASSES = ("kind", "try")

_Destination = Literal["title", "text", "cells", "nowhere"]
"""The field of a `Section` that an element's text goes into."""


@dataclass
class Section:
    """The part of a page under one main heading, as the browser's search receives it."""

    address: str
    game: str  # The game's title.
    face: str  # The game's name, which chooses the font and colour of the search result.
    page: str  # The page's title, or "" in the page's first section.
    weight: float
    title: str = ""
    names: list[str] = field(default_factory=list)  # Other words that find this section.
    text: str = ""
    cells: str = ""  # The text of its tables, which is searched but makes a poor excerpt.


class _PageParser(HTMLParser):
    """Splits a page's article into sections, taking the game and weight from the page's header."""

    def __init__(self, address: str, markup: str) -> None:
        super().__init__()
        self.sections: list[Section] = []
        self._address = address
        self._game = ""
        self._face = ""
        self._weight = 1.0
        self._destinations: list[_Destination] = []  # One for each open element in the article.
        self.feed(markup)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if "data-search-weight" in attributes:
            self._game = attributes.get("data-game", "")
            self._face = attributes.get("data-face", "")
            self._weight = float(attributes["data-search-weight"])
        if tag in _VOID_TAGS or not (self._destinations or tag == "article"):
            return
        destination = self._destinations[-1] if self._destinations else "text"
        if _is_unsearched(tag, attributes):
            destination = "nowhere"
        elif "data-follows" in attributes and destination == "text":
            # This text follows the reader's switches, so their page may say something else.
            if tag == "span":
                self._add_text("…")
            destination = "nowhere"
        elif tag in ("table", "dl") and destination == "text":
            destination = "cells"
        elif tag in ("h1", "h2") and destination != "nowhere":
            self._start_section(tag, attributes.get("id", ""))
            destination = "title"
        if self.sections and "data-find" in attributes:
            names = [name.strip() for name in attributes["data-find"].split(",")]
            self.sections[-1].names += [name for name in names if name]
        self._destinations.append(destination)

    def handle_endtag(self, tag: str) -> None:
        if not self._destinations or tag in _VOID_TAGS:
            return
        destination = self._destinations.pop()
        if destination == "text" and tag not in _INLINE_TAGS:
            self._add_text(" ")

    def handle_data(self, data: str) -> None:
        if not self._destinations or not self.sections:
            return
        destination = self._destinations[-1]
        if destination == "title":
            self.sections[-1].title += data
        elif destination == "cells":
            self.sections[-1].cells += "".join(word + " " for word in data.split())
        elif destination == "text":
            self._add_text(data)

    def _start_section(self, heading_tag: str, anchor: str) -> None:
        address = f"{self._address}#{anchor}" if heading_tag == "h2" else self._address
        page_title = self.sections[0].title if self.sections else ""
        self.sections.append(Section(address, self._game, self._face, page_title, self._weight))

    def _add_text(self, text: str) -> None:
        if self.sections:
            self.sections[-1].text += text


def _is_unsearched(tag: str, attributes: dict[str, str]) -> bool:
    return (
        tag in _UNSEARCHED_TAGS
        or "data-search-exclude" in attributes
        or attributes.get("class") in _UNSEARCHED_CLASSES
    )


def _sections(address: str, markup: str) -> list[Section]:
    """Return the sections of one page, or none if the page's search weight is zero."""
    sections = [section for section in _PageParser(address, markup).sections if section.weight]
    for section in sections:
        section.text = " ".join(section.text.split())
    # A page's title with nothing beneath it is only another name for the section that follows.
    if len(sections) > 1 and not (sections[0].text or sections[0].names):
        title = sections.pop(0).title
        sections[0].names.append(title)
    return sections


def index(site: Path, games: Sequence[Game]) -> str:
    """Return the search index as JSON.

    A game's search words are added as other names for the first section of its first page.
    """
    search_words = {game.name + "/": game.search_words for game in games}
    sections = []
    for page in sorted(site.rglob("index.html")):
        address = page.relative_to(site).as_posix().removesuffix("index.html")
        found = _sections(address, page.read_text(encoding="utf-8"))
        if found:
            found[0].names += search_words.get(address, ())
        sections += found
    return json.dumps([asdict(section) for section in sections], ensure_ascii=False)
