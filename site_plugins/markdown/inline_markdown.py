"""Converts a line of Markdown to HTML or plain text, so that a calculator can display it."""

import functools
import html
import posixpath
import re

from markdown import Markdown

from jteam.book.widget_context import SITE_ROOT
from site_plugins.markdown.source_pages import Source, SourcePages

_RELATIVE_LINK = re.compile(r'(?:(?<=href=")|(?<=src="))(?![\w+.-]+:|/)[^"]*')
_MOST_LINES_CACHED = 20_000


@functools.cache
def _converter() -> Markdown:
    """Return a converter that reads any text as one paragraph, and shows raw HTML as text."""
    converter = Markdown()
    converter.preprocessors.deregister("html_block")
    converter.inlinePatterns.deregister("html")
    for name in ("code", "hashheader", "hr", "olist", "ulist", "quote", "reference"):
        converter.parser.blockprocessors.deregister(name)
    return converter


@functools.lru_cache(_MOST_LINES_CACHED)
def _converted(markdown: str) -> str:
    return _converter().reset().convert(markdown).removeprefix("<p>").removesuffix("</p>")


def as_text(markdown: str) -> str:
    """Return the words of some Markdown, without its emphasis or links."""
    return html.unescape(re.sub(r"<[^>]*>", "", _converted(markdown)))


def as_html(markdown: str, page: Source, pages: SourcePages) -> str:
    """Convert a line of Markdown from `page` to HTML that can be shown on any page.

    Links that are relative to `page` are rewritten to start from the site's root.
    """

    def from_root(link: re.Match[str]) -> str:
        target = page.path + link[0]
        if not link[0].startswith("#"):
            target = posixpath.join(posixpath.dirname(page.path), link[0])
        address = pages.address_of(target)
        if address is None and ".md" in target:
            raise ValueError(f"it links to {link[0]}, but there is no such page.")
        return SITE_ROOT + (posixpath.normpath(target) if address is None else address)

    return _RELATIVE_LINK.sub(from_root, _converted(markdown))
