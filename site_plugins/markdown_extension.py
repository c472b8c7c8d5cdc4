"""The Markdown extension that expands each `///` block and `{{value}}` in a page.

It also works without our MkDocs plugin, so other site generators, such as Zensical, can use it.
"""

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from mkdocs.exceptions import PluginError

from site_plugins import load_games
from site_plugins.build_error import BuildError
from site_plugins.calculator_and_table_registry import Site
from site_plugins.markdown import glossary, source_lines
from site_plugins.markdown.expand_blocks_and_values import Expansion
from site_plugins.markdown.heading_links import HeadingLinks
from site_plugins.markdown.source_pages import Source


class PageError(PluginError, BuildError):
    """A mistake in a page's Markdown. It is a `PluginError` so that MkDocs prints no traceback."""


def _kinds_of_other_blocks(md: Markdown) -> set[str]:
    """Return the names of the `///` blocks that the PyMdown extensions render.

    PyMdown is a third-party set of Markdown extensions, which uses the same `///` syntax as we do.
    """
    processors = md.parser.blockprocessors
    return set(getattr(processors["blocks"], "blocks", ())) if "blocks" in processors else set()


class Blocks(Preprocessor):
    """A Markdown preprocessor that expands each `///` block and `{{expression}}` in a page."""

    def __init__(self, md: Markdown, extension: "JTeamExtension", marker: glossary.TermMarker):
        super().__init__(md)
        self._extension = extension
        self._marker = marker

    def run(self, lines: list[str]) -> list[str]:
        site = self._extension.site or load_games.site()
        try:
            with site.project.errors_in_its_python():
                return self._expanded(lines, site, self._extension.source)
        except BuildError as error:
            raise PageError(str(error)) from None

    def _expanded(self, lines: list[str], site: Site, source: Source | None) -> list[str]:
        self._marker.meanings = {}
        placed = source_lines.matched_to(source.lines if source else [], lines)
        page = Expansion(site, source, self.md.htmlStash.store)
        if not page.read(placed, _kinds_of_other_blocks(self.md)):
            return lines
        expanded = page.lines()
        self._marker.meanings = page.meanings
        if page.has_quoted_pages and "fenced_code_block" in self.md.preprocessors:
            return self.md.preprocessors["fenced_code_block"].run(expanded)
        return expanded


class JTeamExtension(Extension):
    """Adds `///` blocks, `{{expression}}` templates, glossary pop-ups and heading links.

    `site` holds the site's games and settings, and `source` is the Markdown file being converted.
    Our MkDocs plugin sets both. Without the plugin, the site is loaded from the nearest
    `mkdocs.yml`, and errors have no file name or line number.
    """

    def __init__(self, site: Site | None = None) -> None:
        super().__init__()
        self.site = site
        self.source: Source | None = None

    def extendMarkdown(self, md: Markdown) -> None:
        md.registerExtensions(["md_in_html"], {})
        marker = glossary.TermMarker(md)
        # After fenced code is set aside (25), so that the manual can show a block.
        md.preprocessors.register(Blocks(md, self, marker), "jteam-blocks", 24)
        md.treeprocessors.register(marker, "jteam-terms", 7)
        if self.site is None or self.site.project.has_book_theme:
            # After the HTML that was set aside has been put back (30).
            md.postprocessors.register(HeadingLinks(md), "jteam-heading-links", 5)


def makeExtension() -> JTeamExtension:
    """Return the extension. Markdown calls this when it is given this module's name."""
    return JTeamExtension()
