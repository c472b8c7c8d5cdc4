"""Defines `PageWriter`, through which a Markdown block's renderer adds text and HTML to a page."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping

from jteam.book.html import Content, render
from jteam.book.pages.blocks import Block, Lines
from jteam.book.pages.try_it_links import CALCULATOR_PAGE
from jteam.book.widget_context import SITE_ROOT
from site_plugins.load_games import Site
from site_plugins.markdown import glossary, prerender, read_game_pages
from site_plugins.markdown.block_syntax import Part, blocks_of_kind, scan
from site_plugins.markdown.jinja_expressions import Scope
from site_plugins.source_paths import BuildError

_LINK_TO_A_CALCULATOR = re.compile(f'href="{CALCULATOR_PAGE}(?P<name>[^?"]+)')


class PageWriter(ABC):
    """The page that is being built, as passed to the function that renders each Markdown block.

    Args:
        site: The games and the add-on.
        lines: The page's Markdown.
        store_html: Sets finished HTML aside, and returns the text that stands for it meanwhile.
    """

    def __init__(self, site: Site, lines: Lines, store_html: Callable[[str], str]) -> None:
        self.site = site
        self.parts = list(scan(lines))
        self.scope = Scope(site)
        self.widget_names: set[str] = set()
        self.in_booklet = False
        self.meanings: dict[str, glossary.Meaning] = {}
        """The glossary's entries that are to explain themselves on this page."""
        self._store_html = store_html

    @abstractmethod
    def expand(self, parts: Iterable[Part]) -> Lines:
        """Return Markdown with each `///` block rendered and each `{{expression}}` filled in."""

    def blocks(self, kind: str) -> list[Block]:
        return blocks_of_kind(kind, self.parts)

    def text(self, lines: Iterable[str], scope: Scope | None = None) -> Lines:
        try:
            return (scope or self.scope).filled("\n".join(lines), self.stash).split("\n")
        except ValueError as error:
            raise BuildError(str(error)) from None

    def stash(self, finished: str) -> str:
        """Store finished HTML out of Markdown's reach, and return a placeholder for it.

        Any links to calculators in the HTML are completed first.
        """
        return self._store_html(_LINK_TO_A_CALCULATOR.sub(self._link_to_calculator, finished))

    def _link_to_calculator(self, link: re.Match[str]) -> str:
        name = link["name"]
        if name not in self.site.catalogue.modules:
            raise ValueError(f"it links to “{name}”, but there is no such calculator.")
        game = self.site.game_of(name)
        return f'href="{SITE_ROOT}{read_game_pages.address_of_calculator(name, game.name)}'

    def html_text(self, finished: str) -> Lines:
        """Return Markdown lines with a placeholder for finished HTML, such as an SVG file."""
        return ["", self.stash(finished), ""]

    def html(self, finished: Content) -> Lines:
        return self.html_text(render(finished))

    def widget(
        self, kind: str, name: str, options: Mapping[str, str] | None = None, dormant: bool = False
    ) -> Lines:
        if name in self.widget_names:
            raise ValueError("it is on this page already, and a link could not tell the two apart.")
        self.widget_names.add(name)
        return self.html_text(prerender.widget(self.site, kind, name, dict(options or {}), dormant))
