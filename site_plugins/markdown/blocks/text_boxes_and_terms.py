"""The blocks that box a page's text, or give it more values, search words and glossary terms."""

import functools

from jteam.book.html import html
from jteam.book.pages.blocks import Block, Lines, div
from site_plugins.markdown import glossary
from site_plugins.markdown.block_syntax import scan
from site_plugins.markdown.page_being_built import PageWriter

_BOX_LABELS = {"rule": "Rule", "aid": "Table aid"}


def box(page: PageWriter, block: Block) -> Lines:
    """Put a rule or a table aid in a labelled box."""
    block.takes()
    label = f'<b class="kind">{_BOX_LABELS[block.kind]}</b>'
    return div("boxed " + block.kind, [label, "", *page.expand(scan(block.body))])


def let(page: PageWriter, block: Block) -> Lines:
    """Define a value for the rest of the page from each line of "name: expression"."""
    block.takes()
    for name, expression in block.options().items():
        page.scope = page.scope.plus({name: functools.partial(page.scope.value, expression)})
    return []


def find(page: PageWriter, block: Block) -> Lines:
    """Give the search index other words for this section."""
    words = page.text([", ".join([*block.arguments, *block.body])])
    return page.html(html('<div hidden data-find="{}"></div>', words))


def terms(page: PageWriter, block: Block) -> Lines:
    """Handle a `terms` block, which makes a game's glossary words on this page open definitions."""
    (game,) = block.takes_only("game")
    page.meanings = glossary.entries(game, functools.partial(page.scope.filled, stash=page.stash))
    return []
