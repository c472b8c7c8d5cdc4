"""Renders the `/// booklet` Markdown block, which puts all of a game's rules on one page."""

import re

from jteam.book.pages.block_types import Block, Lines, div
from site_plugins.markdown.block_syntax import Part, blocks_of_kind, sections
from site_plugins.markdown.page_being_built import PageWriter

_LINK_DEFINITION = re.compile(r"\[[^^\]][^\]]*\]: ")
_LEFT_OUT = ("art", "booklet", "calculator", "find", "gather", "ours", "terms")


def _introduction(title: str, parts: list[Part]) -> list[Part]:
    """Return the contents of a game's home page without its title, for use in the booklet."""
    return [*[part for part in parts if part != "# " + title], ""]


def _chapter(title: str, parts: list[Part]) -> list[Part]:
    """Turn a page into a booklet chapter, keeping only the sections that state a rule.

    `parts` holds the page's lines and `///` blocks. Return [] if no section states a rule.
    """
    # A roll counts as a rule, except on a page that has a table aid and no rule at all.
    is_only_an_aid = blocks_of_kind("aid", parts) and not blocks_of_kind("rule", parts)
    kinds = ("rule", "house") if is_only_an_aid else ("rule", "house", "roll")
    kept: list[Part] = []
    for section in sections(parts):
        if any(blocks_of_kind(kind, section) for kind in kinds):
            first, *rest = section
            if isinstance(first, str) and first.startswith("# "):
                kept += rest
            elif isinstance(first, str) and first.startswith("## "):
                # The chapter's title is a `##` heading, so this one moves down a level.
                kept += ["#" + first, *rest]
            else:
                kept += section
    return ["## " + title, "", *kept, ""] if kept else []


def booklet(page: PageWriter, block: Block) -> Lines:
    """Render a `/// booklet` block: a game's introduction and every rule, with no calculators."""
    game, _ = page.game_and_arguments(block)
    parts: list[Part] = []
    for source, written in page.quote_pages_of(game):
        shorten = _introduction if source.address == game.home else _chapter
        parts += shorten(source.title, written)
        parts += [
            line for line in written if isinstance(line, str) and _LINK_DEFINITION.match(line)
        ]
    if not parts:
        raise ValueError("this game has no pages with a rule.")
    kept = [part for part in parts if isinstance(part, str) or part.kind not in _LEFT_OUT]
    page.in_booklet = True
    lines = page.expand(kept)
    page.in_booklet = False
    # Search should lead to the pages that this repeats.
    return div("booklet", lines, searchable=False)
