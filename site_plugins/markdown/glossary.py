"""Turns the first use of a glossary word in each section into a button that shows its definition.

The definition is a native popover, so it works by touch, by keyboard and without JavaScript.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from markdown.extensions.toc import slugify
from markdown.treeprocessors import Treeprocessor

from jteam.book.widget_context import SITE_ROOT
from site_plugins.markdown import read_game_pages
from site_plugins.source_paths import DOCS

_ENTRY = re.compile(r"^(?P<terms>\S.*)\n:\s+(?P<meaning>.+(?:\n {4}.+)*)", re.MULTILINE)
_SEE = re.compile(r" See \[(?P<label>.+)\]\((?P<path>.+)\)\.$")


@dataclass(frozen=True)
class Meaning:
    """A glossary word's definition, with the `label` and `path` of its "See …" link, if any."""

    text: str
    label: str = ""
    path: str = ""


def _meaning(written: str) -> Meaning:
    text = " ".join(written.split())
    link = _SEE.search(text)
    return Meaning(text[: link.start()], *link.groups()) if link else Meaning(text)


def entries(section: str, fill: Callable[[str], str]) -> dict[str, Meaning]:
    """Return the definitions in the section of glossary.md that has the id `section`.

    Each key is a word, or several words separated by commas that share a definition. `fill`
    replaces each `{{expression}}` in the section's text.
    """
    text = (DOCS / "glossary.md").read_text(encoding="utf-8-sig")
    parts = [part for part in text.split("\n## ") if f"{{#{section}}}" in part.partition("\n")[0]]
    if not parts:
        raise ValueError(f"the glossary has no section with the id “{section}”.")
    return {found["terms"]: _meaning(found["meaning"]) for found in _ENTRY.finditer(fill(parts[0]))}


class TermMarker(Treeprocessor):
    """Turns a page's glossary words into buttons that pop up their definitions.

    It does nothing unless a `/// terms` block on the page has supplied the `meanings`.
    """

    meanings: dict[str, Meaning]

    def run(self, root: Element) -> None:
        self._entry_of = {
            term.lower(): terms for terms in self.meanings for term in terms.split(", ")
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
        holder = SubElement(root, "aside", {"class": "meanings", "data-search-exclude": ""})
        holder.extend([_popover(terms, self.meanings[terms]) for terms in sorted(self._on_page)])

    def _mark(self, element: Element) -> None:
        children = list(element)
        element.text, marked = self._split(element.text)
        for child in children:
            child.tail, buttons = self._split(child.tail)
            marked += [child, *buttons]
        element[:] = marked

    def _split(self, text: str | None) -> tuple[str | None, list[Element]]:
        """Split text at each glossary word that has not yet appeared in this section.

        Return the text before the first such word, and an element with a button for each word. The
        text that follows an element is its `tail`.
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
                together = Element("span", {"class": "unbroken"})
                together.append(button)
                button.tail = after.removesuffix(rest)
                together.tail, later = self._split(rest)
                return found.string[: found.start()], [together, *later]
        return text, []


def _popover(terms: str, meaning: Meaning) -> Element:
    popover = Element("p", {"id": _popover_id(terms), "popover": "auto"})
    name = SubElement(popover, "b")
    name.text = terms
    name.tail = f" {meaning.text} "
    if meaning.path:
        link = SubElement(popover, "a", {"href": SITE_ROOT + read_game_pages.address(meaning.path)})
        is_a_rule = "/" in meaning.path  # Rules are in a game's folder.
        link.text = f"The rule: {meaning.label}" if is_a_rule else meaning.label
    return popover


def _popover_id(terms: str) -> str:
    return "term-" + slugify(terms, "-")
