"""Renders the `///` Markdown blocks that show a game's table, chart, drawing or picture."""

import inspect
from collections.abc import Mapping
from typing import TypeVar

from jteam import parsing
from jteam.book.charts.captioned_chart import figure
from jteam.book.html import html
from jteam.book.pages.block_types import Block, Lines
from jteam.book.pages.text_for_each_ruling import following_switches
from site_plugins.markdown.page_being_built import PageWriter

T = TypeVar("T")


def _named_by(block: Block, known: Mapping[str, T]) -> T:
    """Return the table, chart or picture in `known` that a block names, or raise `ValueError`."""
    (name,) = block.takes_only("name")
    if name not in known:
        others = parsing.listed(sorted(known), "and") or "none"
        raise ValueError(f"there is no {block.kind} called “{name}”. There are {others}.")
    return known[name]


def table(page: PageWriter, block: Block) -> Lines:
    """Render a `/// table | name` block as the game's table of that name.

    A Python function draws each table. If that function has a parameter called `rulings`, the table
    changes when the reader changes a switch.
    """
    draw = _named_by(block, page.site.tables)
    if "rulings" not in inspect.signature(draw).parameters:
        return page.html(draw())
    return page.html(following_switches(lambda rulings: draw(rulings=rulings), block=True))


def chart(page: PageWriter, block: Block) -> Lines:
    """Render a `/// chart | name` block as the game's charts of that name, drawn at build time."""
    charts = _named_by(block, page.site.charts)()
    markup = '<section class="widget explorer" data-search-exclude>'
    markup += '<div class="charts">{}</div></section>'
    return page.html(html(markup, [figure(each) for each in charts]))


def drawing(page: PageWriter, block: Block) -> Lines:
    """Render a `/// drawing | name` block as the game's diagram of that name."""
    return page.html(_named_by(block, page.site.drawings)())


def art(page: PageWriter, block: Block) -> Lines:
    """Render a `/// art | name` block as an inline SVG picture, which takes the page's colours."""
    svg = _named_by(block, page.site.art).read_text(encoding="utf-8")
    return page.html_text(f'<div class="art" data-search-exclude>{" ".join(svg.split())}</div>')
