"""Defines `PageWriter`, through which a Markdown block's renderer adds text and HTML to a page."""

import itertools
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence

from jteam import parsing
from jteam.book.game import Game
from jteam.book.html import Content, render
from jteam.book.pages.block_types import Block, Lines
from jteam.book.pages.try_it_links import CALCULATOR_PAGE
from jteam.book.widget_context import SITE_ROOT
from site_plugins.build_error import BuildError
from site_plugins.calculator_and_table_registry import Site
from site_plugins.markdown import glossary, prerender
from site_plugins.markdown.block_syntax import Part, blocks_of_kind
from site_plugins.markdown.jinja_expressions import ExpressionError, Scope
from site_plugins.markdown.source_lines import as_literal, is_code, place_of
from site_plugins.markdown.source_pages import Source

_LINK_TO_A_CALCULATOR = re.compile(f'href="{CALCULATOR_PAGE}(?P<name>[^?"]+)')


class PageWriter(ABC):
    """The page that is being built. Each function that renders a `///` block is given one.

    Args:
        site: Everything that pages can use, such as the games and their calculators.
        source: The page's Markdown file, or None if the site generator has not identified it.
        store_html: Takes finished HTML, and returns a placeholder to put in the Markdown. The HTML
            replaces the placeholder once the Markdown has been converted.
    """

    def __init__(self, site: Site, source: Source | None, store_html: Callable[[str], str]) -> None:
        self.site = site
        self.source = source
        self.parts: list[Part] = []
        self.scope = Scope(site)
        self.widget_names: set[str] = set()
        self.in_booklet = False
        self.has_quoted_pages = False
        self.meanings: dict[str, glossary.Meaning] = {}
        """The glossary's entries that get a pop-up on this page."""
        self._store_html = store_html

    @abstractmethod
    def scan(self, lines: Iterable[str]) -> list[Part]:
        """Parse lines of Markdown into our blocks, and the lines outside them."""

    @abstractmethod
    def expand(self, parts: Iterable[Part]) -> Lines:
        """Return Markdown with each `///` block rendered and each `{{expression}}` filled in."""

    @abstractmethod
    def is_ordinary_markdown(self, lines: Sequence[str]) -> bool:
        """Whether a page's lines use none of our `///` blocks or `{{expression}}` values."""

    def blocks(self, kind: str) -> list[Block]:
        return blocks_of_kind(kind, self.parts)

    def game_and_arguments(self, block: Block, *names: str) -> tuple[Game, tuple[str, ...]]:
        """Return the game that a block's first argument names, and the block's other arguments.

        `names` says which other arguments to expect, such as "kind". A wrong number of arguments,
        or an unknown game, raises `ValueError`. On a site with one game, a block may omit the game.
        """
        games = self.site.games
        if len(games) == 1 and (games[0].is_whole_site or len(block.arguments) == len(names)):
            return games[0], block.takes_only(*names)
        name, *others = block.takes_only("game", *names)
        game = self.site.game_called(name)
        if not game:
            known = parsing.listed([each.name for each in games], "and")
            raise ValueError(f"there is no game called “{name}”. There are {known}.")
        return game, tuple(others)

    def quote_pages_of(self, game: Game) -> list[tuple[Source, list[Part]]]:
        """Return (page, its parsed lines and blocks) for each page in a game's folder.

        This is for a page that repeats text from those pages, such as a list of all their rulings.
        Relative links in the text are rewritten to work from this page.
        """
        self.has_quoted_pages = True
        quoted = []
        for source in self.site.pages.quote_game(game):
            lines = source.lines_quoted_in(self.source)
            if self.is_ordinary_markdown(lines):
                lines = list(map(as_literal, lines))
            quoted.append((source, self.scan(lines)))
        return quoted

    def text(self, lines: Iterable[str], scope: Scope | None = None) -> Lines:
        filled: Lines = []
        for in_code, run in itertools.groupby(lines, is_code):
            group = list(run)
            filled += group if in_code else self._prose(group, scope or self.scope)
        return filled or [""]

    def _prose(self, lines: Lines, scope: Scope) -> Lines:
        try:
            return scope.filled("\n".join(lines), self.stash).split("\n")
        except ExpressionError as error:
            place = place_of(lines[min(error.lines_before, len(lines) - 1)])
            if not place and self.source:
                raise  # The text came from a block's first line, and that block has the place.
            raise BuildError(str(error), place) from None

    def stash(self, finished: str) -> str:
        """Return a placeholder for finished HTML, so that Markdown does not alter the HTML.

        Links that name a calculator are given the address of the page that holds it.
        """
        return self._store_html(_LINK_TO_A_CALCULATOR.sub(self._link_to_calculator, finished))

    def _link_to_calculator(self, link: re.Match[str]) -> str:
        name = link["name"]
        if name not in self.site.catalogue.modules:
            raise ValueError(f"it links to “{name}”, but there is no such calculator.")
        page = self.site.page_of(name)
        if not page:
            raise ValueError(f"no page has the {name} calculator. Add /// calculator | {name} ///")
        return f'href="{SITE_ROOT}{page.address}'

    def html_text(self, finished: str) -> Lines:
        """Return lines of Markdown that put a string of HTML on the page.

        The lines hold a placeholder, so that Markdown does not alter the HTML. The HTML replaces
        the placeholder later.
        """
        return ["", self.stash(finished), ""]

    def html(self, finished: Content) -> Lines:
        return self.html_text(render(finished))

    def note_use_of_calculator(self, name: str) -> None:
        """Record that this page uses a calculator, so the preview knows when to rebuild it.

        If a `roll` block defines the calculator, editing that block's page will rebuild this page
        too. Nothing is recorded for a calculator that is written in Python.
        """
        if name in self.site.rolls():
            for source in self.site.pages.by_calculator[name]:
                self.site.pages.quote(source.path)

    def widget(
        self, kind: str, name: str, options: Mapping[str, str] | None = None, dormant: bool = False
    ) -> Lines:
        if name in self.widget_names:
            raise ValueError("it is on this page already, and a link could not tell the two apart.")
        self.widget_names.add(name)
        self.note_use_of_calculator(name)
        return self.html_text(prerender.widget(self.site, kind, name, dict(options or {}), dormant))
