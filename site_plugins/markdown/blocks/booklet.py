"""Renders the `/// booklet` Markdown block, which puts all of a game's rules on one page."""

from jteam.book.pages.blocks import Block, Lines, div
from site_plugins.markdown import read_game_pages
from site_plugins.markdown.block_syntax import Part, blocks_of_kind, sections
from site_plugins.markdown.page_being_built import PageWriter

_LEFT_OUT = ("art", "calculator", "find", "ours", "terms")


def _introduction(source: read_game_pages.Source) -> list[Part]:
    """Return the whole of a game's first page, except for its title."""
    return [*[part for part in source.parts if part != "# " + source.title], ""]


def _chapter(source: read_game_pages.Source) -> list[Part]:
    """Return the sections of a page that state a rule, with their headings one level down."""
    parts: list[Part] = []
    for section in sections(source.parts):
        if blocks_of_kind("rule", section) or blocks_of_kind("house", section):
            heading, *rest = section
            parts += [f"#{heading}", *rest]
    return ["## " + source.title, "", *parts, ""] if parts else []


def booklet(page: PageWriter, block: Block) -> Lines:
    """Render a `/// booklet` block: a game's introduction and every rule, with no calculators."""
    (game,) = block.takes_only("game")
    parts: list[Part] = []
    for source in read_game_pages.of_game(game):
        parts += _introduction(source) if source.file == "index.md" else _chapter(source)
    if not parts:
        raise ValueError(f"there are no pages in {game}/.")
    kept = [part for part in parts if isinstance(part, str) or part.kind not in _LEFT_OUT]
    page.in_booklet = True
    lines = page.expand(kept)
    page.in_booklet = False
    # Search should lead to the pages that this repeats.
    return div("booklet", lines, searchable=False)
