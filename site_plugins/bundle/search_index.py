"""The search index: each section of each built page, with its game and its other names."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from html.parser import HTMLParser
from pathlib import Path

from jteam.book.game import Game

_VOID = ("br", "hr", "img", "input", "link", "meta", "wbr")
_INLINE = ("a", "b", "bdi", "button", "code", "em", "i", "span", "strong")
_UNREAD = ("caption", "script", "style", "svg", "template")
_LABELS = ("kind", "try")


@dataclass
class Section:
    address: str
    game: str
    face: str
    page: str
    weight: float
    title: str = ""
    names: list[str] = field(default_factory=list)
    text: str = ""
    cells: str = ""  # of its tables, which are searched but make a poor excerpt


class _Page(HTMLParser):
    """The header's topic tells a page's game and weight, and its article holds the sections."""

    def __init__(self, address: str, markup: str) -> None:
        super().__init__()
        self.sections: list[Section] = []
        self._address, self._game, self._weight = address, ("", ""), 1.0
        self._open: list[str] = []  # what is done with the text of each open element
        self.feed(markup)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if "data-search-weight" in given:
            self._game = given.get("data-game", ""), given.get("data-face", "")
            self._weight = float(given["data-search-weight"])
        if tag in _VOID or not (self._open or tag == "article"):
            return
        use = self._open[-1] if self._open else "text"
        if tag in _UNREAD or "data-search-exclude" in given or given.get("class") in _LABELS:
            use = "none"
        elif "data-follows" in given and use == "text":
            self._add("…" * (tag == "span"))  # it may read otherwise under the reader's switches
            use = "none"
        elif tag in ("table", "dl") and use == "text":
            use = "cells"
        elif tag in ("h1", "h2") and use != "none":
            page, anchor = self.sections[0].title if self.sections else "", given.get("id", "")
            address = self._address + f"#{anchor}" * (tag == "h2")
            self.sections.append(Section(address, *self._game, page, self._weight))
            use = "title"
        if self.sections and "data-find" in given:
            self.sections[-1].names += filter(None, map(str.strip, given["data-find"].split(",")))
        self._open.append(use)

    def handle_endtag(self, tag: str) -> None:
        if self._open and tag not in _VOID and self._open.pop() == "text" and tag not in _INLINE:
            self._add(" ")

    def handle_data(self, data: str) -> None:
        if self._open[-1:] == ["title"]:
            self.sections[-1].title += data
        elif self._open[-1:] == ["cells"] and self.sections:
            self.sections[-1].cells += " ".join([*data.split(), ""])
        elif self._open[-1:] == ["text"]:
            self._add(data)

    def _add(self, text: str) -> None:
        if self.sections:
            self.sections[-1].text += text


def _sections(address: str, markup: str) -> list[Section]:
    found = [section for section in _Page(address, markup).sections if section.weight]
    for section in found:
        section.text = " ".join(section.text.split())
    # A title with nothing beneath it is only another name for the first section.
    if len(found) > 1 and not (found[0].text or found[0].names):
        title = found.pop(0).title
        found[0].names.append(title)
    return found


def index(site: Path, games: Sequence[Game]) -> str:
    """Return the index as JSON. A game's search words name the first section of its first page."""
    search_words = {game.name + "/": game.search_words for game in games}
    sections = []
    for page in sorted(site.rglob("index.html")):
        address = page.relative_to(site).as_posix().removesuffix("index.html")
        found = _sections(address, page.read_text(encoding="utf-8"))
        if found:
            found[0].names += search_words.get(address, ())
        sections += found
    return json.dumps([asdict(section) for section in sections], ensure_ascii=False)
