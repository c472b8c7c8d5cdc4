"""Renders the small Markdown blocks that deal with text.

`rule` and `aid` put text in a box, `let` defines template variables, `find` adds search keywords,
and `questions` adds buttons that ask the search box. `glossary` defines some words, and `terms`
turns on pop-up definitions from the glossary page.
"""

import functools
import re
from html import escape

from jteam.book.html import html
from jteam.book.pages.block_types import Block, Lines, div
from jteam.rulings import DEFAULTS
from site_plugins.markdown import glossary, inline_markdown
from site_plugins.markdown.block_syntax import errors_in
from site_plugins.markdown.page_being_built import PageWriter

_WORDS_FOR_NOTE = re.compile(r"(?P<note>\w+): (?P<words>.*)")
_BOX_LABELS = {"rule": "Rule", "aid": "Table aid"}


def box(page: PageWriter, block: Block) -> Lines:
    """Render a `/// rule` or `/// aid` block as a box labelled "Rule" or "Table aid"."""
    block.takes()
    label = f'<b class="kind">{_BOX_LABELS[block.kind]}</b>'
    return div("boxed " + block.kind, [label, "", *page.expand(page.scan(block.body))])


def let(page: PageWriter, block: Block) -> Lines:
    """Define a template variable for each "name: expression" line of a `/// let` block.

    The rest of the page can quote the variable as `{{name}}`. The block itself shows nothing.
    """
    block.takes()
    for name, expression in block.options().items():
        page.scope = page.scope.plus({name: functools.partial(page.scope.value, expression)})
    return []


def find(page: PageWriter, block: Block) -> Lines:
    """Render a `/// find` block, which holds hidden keywords for the search box.

    Searching for a keyword finds the section that the block is in. A line of the form "NAME:
    keywords" points to a named note instead. For example, "rounding: halves" makes a search for
    "halves" find the note `/// ruling | rounding`.
    """
    for_section = list(block.arguments)
    markers = []
    for line in block.body:
        if for_note := _WORDS_FOR_NOTE.fullmatch(line):
            markup = '<div hidden data-find="{}" data-for-note="{}"></div>'
            markers.append(html(markup, page.text([for_note["words"]]), for_note["note"]))
        else:
            for_section.append(line)
    words = page.text([", ".join(for_section)])
    return page.html(html('<div hidden data-find="{}"></div>{}', words, markers))


def questions(page: PageWriter, block: Block) -> Lines:
    """Render a `/// questions` block as one button per line, which searches for that question."""
    block.takes()
    if not page.site.project.has_book_theme:
        raise ValueError("only the jteam theme's search box answers questions.")
    markup = '<button type="button" class="btn" data-ask="{0}">{0}</button>'
    buttons = [html(markup, page.text([line])) for line in block.body if line.strip()]
    return page.html(html('<div class="question-buttons" data-search-exclude>{}</div>', buttons))


def terms(page: PageWriter, block: Block) -> Lines:
    """Turn on pop-up definitions of a game's glossary words, on a page with a `/// terms` block."""
    game, _ = page.game_and_arguments(block)
    fill = functools.partial(page.scope.filled, stash=page.stash)
    page.meanings |= glossary.entries(page.site.pages, game, fill)
    return []


def glossary_entries(page: PageWriter, block: Block) -> Lines:
    """Render a `glossary` block, whose lines are "word: meaning", as a list of definitions."""
    block.takes()
    names = escape(", ".join(block.options()))
    lines = [f'<dl class="glossary" data-find="{names}" markdown="1">']
    for terms, meaning in block.options().items():
        (term_text,) = page.text([terms])
        (meaning_text,) = page.text([meaning])
        lines += [
            f'<dt markdown="span">{term_text}</dt>',
            f'<dd markdown="span">{meaning_text}</dd>',
        ]
    return [*lines, "</dl>"]


def use_glossary_blocks(page: PageWriter) -> None:
    """Turn on pop-up definitions for the words in every `glossary` block of this page's game."""
    for source in page.site.pages.with_glossaries:
        if page.source and source.game is not page.source.game:
            continue
        page.site.pages.quote(source.path)
        for block in source.blocks("glossary"):
            with errors_in(block):
                for terms, meaning in block.options().items():
                    text = inline_markdown.as_text(page.scope.plain(meaning, DEFAULTS))
                    page.meanings[terms] = glossary.Meaning(text)
