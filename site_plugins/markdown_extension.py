"""The Markdown extension behind every `///` block and `{{value}}`. It needs no site generator."""

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from site_plugins import load_games
from site_plugins.markdown import glossary
from site_plugins.markdown.expand_blocks_and_values import Expansion
from site_plugins.markdown.heading_links import HeadingLinks


class Blocks(Preprocessor):
    """A Markdown preprocessor that expands each `///` block and `{{expression}}` in a page."""

    def __init__(self, md: Markdown, site: load_games.Site | None, marker: glossary.TermMarker):
        super().__init__(md)
        self._site = site
        self._marker = marker

    def run(self, lines: list[str]) -> list[str]:
        page = Expansion(self._site or load_games.site(), lines, self.md.htmlStash.store)
        expanded = page.lines()
        self._marker.meanings = page.meanings
        return expanded


class JTeamExtension(Extension):
    """Adds `///` blocks, `{{expression}}` templates, glossary pop-ups and heading links.

    The tables, calculators and variables that pages can use come from the games of `site`, or else
    from the games that `mkdocs.yml` lists.
    """

    def __init__(self, site: load_games.Site | None = None) -> None:
        super().__init__()
        self._site = site

    def extendMarkdown(self, md: Markdown) -> None:
        md.registerExtensions(["md_in_html", "attr_list"], {})
        marker = glossary.TermMarker(md)
        # After fenced code is set aside (25), so that the manual can show a block.
        md.preprocessors.register(Blocks(md, self._site, marker), "jteam-blocks", 24)
        md.treeprocessors.register(marker, "jteam-terms", 7)
        # After the HTML that was set aside has been put back (30).
        md.postprocessors.register(HeadingLinks(md), "jteam-heading-links", 5)


def makeExtension() -> JTeamExtension:
    """Return the extension. Markdown calls this when it is given this module's name."""
    return JTeamExtension()
