"""The Markdown extension behind every `///` block and `{{value}}`. It needs no site generator."""

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from site_plugins import playable
from site_plugins.markdown import glossary
from site_plugins.markdown.expansion import Expansion
from site_plugins.markdown.heading_links import HeadingLinks


class Blocks(Preprocessor):
    def __init__(self, md: Markdown, marker: glossary.TermMarker) -> None:
        super().__init__(md)
        self._marker = marker

    def run(self, lines: list[str]) -> list[str]:
        playable.check()
        page = Expansion(lines, self.md.htmlStash.store)
        expanded = page.lines()
        self._marker.meanings = page.meanings
        return expanded


class JTeamExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.registerExtensions(["md_in_html", "attr_list"], {})
        marker = glossary.TermMarker(md)
        # After fenced code is set aside (25), so that the manual can show a block.
        md.preprocessors.register(Blocks(md, marker), "jteam-blocks", 24)
        md.treeprocessors.register(marker, "jteam-terms", 7)
        # After the HTML that was set aside has been put back (30).
        md.postprocessors.register(HeadingLinks(md), "jteam-heading-links", 5)


def makeExtension() -> JTeamExtension:
    return JTeamExtension()
