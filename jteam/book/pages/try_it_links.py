"""The "Try it" links in a page's text, which open a calculator with its inputs filled in."""

from collections.abc import Mapping
from urllib.parse import urlencode

from jteam.book.html import NOTHING, Html, html

CALCULATOR_PAGE = "jteam-calculator-page:"
"""With a calculator's ID after it, this stands for that calculator's page until the build."""


def try_it(
    name: str, fields: Mapping[str, str], on_this_page: bool = False, described_as: str = ""
) -> Html:
    """Return a "Try it" link that opens the calculator `name` with these fields filled in.

    `described_as` is hidden text for a screen reader, to tell this link from other "Try it" links.
    """
    page = "" if on_this_page else CALCULATOR_PAGE + name
    query = urlencode({f"{name}.{field}": text for field, text in fields.items()}, safe=",:")
    unseen = html('<span class="unseen">: {}</span>', described_as) if described_as else NOTHING
    markup = '<a class="try" href="{0}?{1}#{2}-calculator" data-try="{2}">Try it{3}</a>'
    return html(markup, page, query, name, unseen)
