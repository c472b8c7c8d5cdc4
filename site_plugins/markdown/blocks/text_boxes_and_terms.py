"""Renders five small Markdown blocks: `rule`, `aid`, `let`, `find` and `terms`.

`rule` and `aid` put text in a box, `let` defines template variables, `find` adds search keywords,
and `terms` turns on pop-up definitions of glossary words.
"""

import functools

from jteam.book.html import html
from jteam.book.pages.blocks import Block, Lines, div
from site_plugins.markdown import glossary
from site_plugins.markdown.block_syntax import scan
from site_plugins.markdown.page_being_built import PageWriter

_BOX_LABELS = {"rule": "Rule", "aid": "Table aid"}


def box(page: PageWriter, block: Block) -> Lines:
    """Render a `/// rule` or `/// aid` block as a box labelled "Rule" or "Table aid"."""
    block.takes()
    label = f'<b class="kind">{_BOX_LABELS[block.kind]}</b>'
    return div("boxed " + block.kind, [label, "", *page.expand(scan(block.body))])


def let(page: PageWriter, block: Block) -> Lines:
    """Define a template variable for each "name: expression" line of a `/// let` block.

    The rest of the page can quote the variable as `{{name}}`. The block itself shows nothing.
    """
    block.takes()
    for name, expression in block.options().items():
        page.scope = page.scope.plus({name: functools.partial(page.scope.value, expression)})
    return []


def find(page: PageWriter, block: Block) -> Lines:
    """Render a `/// find` block as hidden keywords that help a search to find this section."""
    words = page.text([", ".join([*block.arguments, *block.body])])
    return page.html(html('<div hidden data-find="{}"></div>', words))


def terms(page: PageWriter, block: Block) -> Lines:
    """Turn on pop-up definitions of a game's glossary words, on a page with a `/// terms` block."""
    (game,) = block.takes_only("game")
    page.meanings = glossary.entries(game, functools.partial(page.scope.filled, stash=page.stash))
    return []
