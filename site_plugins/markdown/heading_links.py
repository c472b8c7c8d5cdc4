"""Makes each heading a link to itself.

The heading's own words become the link. No symbol is added, so screen readers, search and printouts
all get the heading unchanged.
"""

import re

from markdown.postprocessors import Postprocessor

_HEADING = re.compile(
    r'(?P<start><h[1-6][^>]* id="(?P<id>[^"]+)"[^>]*>)(?P<words>.*?)(?P<end></h[1-6]>)', re.DOTALL
)


def _linked(heading: re.Match[str]) -> str:
    if "<a " in heading["words"]:
        return heading[0]
    link = f'<a class="heading-link" href="#{heading["id"]}">{heading["words"].strip()}</a>'
    return heading["start"] + link + heading["end"]


class HeadingLinks(Postprocessor):
    """Wraps the words of each heading on a page in a link to that heading."""

    def run(self, text: str) -> str:
        # A play screen hides its title, and a hidden link would still take the keyboard's focus.
        if 'data-screen="' in text:
            return text
        # This works on the finished HTML, as the API page's headings are never in Markdown.
        return _HEADING.sub(_linked, text)
