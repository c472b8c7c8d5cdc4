"""Turns the first use of a glossary word in each section into a button that shows its definition.

The definition is a native popover, so it works by touch, by keyboard and without JavaScript.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from markdown.extensions.toc import slugify_unicode
from markdown.treeprocessors import Treeprocessor

from jteam.book.game import Game
from jteam.book.widget_context import SITE_ROOT
from site_plugins.markdown.source_pages import SourcePages

_ENTRY = re.compile(r"^(?P<terms>\S.*)\n:\s+(?P<meaning>.+(?:\n {4}.+)*)", re.MULTILINE)
_SEE = re.compile(r" See \[(?P<label>.+)\]\((?P<path>.+)\)\.$")


@dataclass(frozen=True)
class Meaning:
    """A glossary word's definition, with the `label` and `address` of its "See …" link, if any."""

    text: str
    label: str = ""
    address: str = ""


def _meaning(written: str, pages: SourcePages) -> Meaning:
    text = " ".join(written.split())
    link = _SEE.search(text)
    address = pages.address_of(link["path"]) if link else None
    if not link or address is None:
        return Meaning(text)
    is_a_rule = "/" in link["path"]  # Rules are in a game's folder.
    label = f"The rule: {link['label']}" if is_a_rule else link["label"]
    return Meaning(text[: link.start()], label, address)


def entries(pages: SourcePages, game: Game, fill: Callable[[str], str]) -> dict[str, Meaning]:
    """Return a game's definitions from the page glossary.md, keyed by the words that they define.

    A key may list several words, as in "foe, opponent". `fill` takes Markdown, and returns it with
    each `{{expression}}` replaced by its value.
    """
    page = pages.quote("glossary.md")
    if not page:
        raise ValueError("there is no glossary.md. A glossary block needs no terms block.")
    text = "\n".join(page.lines)
    if not game.is_whole_site:
        # Games share the page. Each has a section whose id is the game's name.
        anchor = f"{{#{game.name}}}"
        parts = [part for part in text.split("\n## ") if anchor in part.partition("\n")[0]]
        if not parts:
            raise ValueError(f"the glossary has no section with the id “{game.name}”.")
        text = parts[0]
    return {
        found["terms"]: _meaning(found["meaning"], pages) for found in _ENTRY.finditer(fill(text))
    }


class TermMarker(Treeprocessor):
    """Turns a page's glossary words into buttons that pop up their definitions.

    It does nothing unless a `terms` or `glossary` block has supplied the `meanings`.
    """

    meanings: dict[str, Meaning]

    def run(self, root: Element) -> None:
        self._entry_of = {
            term.strip().lower(): terms for terms in self.meanings for term in terms.split(",")
        }
        if not self._entry_of:
            return
        longest_first = "|".join(map(re.escape, sorted(self._entry_of, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<![\w-])({longest_first})s?(?![\w’-])", re.IGNORECASE)
        self._in_section: set[str] = set()
        self._on_page: set[str] = set()
        for element in list(root.iter()):
            if element.tag in ("h2", "h3"):
                self._in_section.clear()
            elif element.tag in ("p", "li"):
                self._mark(element)
        holder = SubElement(
            root, "aside", {"class": "glossary-definitions jteam", "data-search-exclude": ""}
        )
        holder.extend([_popover(terms, self.meanings[terms]) for terms in sorted(self._on_page)])

    def _mark(self, element: Element) -> None:
        children = list(element)
        element.text, marked = self._make_buttons(element.text)
        for child in children:
            child.tail, buttons = self._make_buttons(child.tail)
            marked += [child, *buttons]
        element[:] = marked

    def _make_buttons(self, text: str | None) -> tuple[str | None, list[Element]]:
        """Turn each glossary term in `text` into a button, if it is new to this section.

        Return (the text before the first button, a `<span>` around each button). The rest of the
        text is attached to the spans.
        """
        for found in self._pattern.finditer(text or ""):
            terms = self._entry_of[found[1].lower()]
            if terms not in self._in_section:
                self._in_section.add(terms)
                self._on_page.add(terms)
                button = Element(
                    "button",
                    {"type": "button", "class": "term", "popovertarget": _popover_id(terms)},
                )
                button.text = found[0]
                # A line may break after any button, which would strand its comma on the next.
                after = found.string[found.end() :]
                rest = after.lstrip(",.;:)")
                together = Element("span", {"class": "unbroken jteam"})
                together.append(button)
                button.tail = after.removesuffix(rest)
                # ElementTree keeps the text that follows an element in that element's `tail`.
                together.tail, later = self._make_buttons(rest)
                return found.string[: found.start()], [together, *later]
        return text, []


def _popover(terms: str, meaning: Meaning) -> Element:
    popover = Element("p", {"id": _popover_id(terms), "popover": "auto"})
    name = SubElement(popover, "b")
    name.text = terms
    name.tail = f" {meaning.text} "
    if meaning.label:
        SubElement(popover, "a", {"href": SITE_ROOT + meaning.address}).text = meaning.label
    return popover


def _popover_id(terms: str) -> str:
    return "term-" + slugify_unicode(terms, "-")
