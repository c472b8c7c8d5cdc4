"""The Markdown of every page, so that one page can quote or link to the others."""

import functools
import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from mkdocs.utils import meta

from jteam.book.game import Game
from jteam.book.pages.block_types import Block
from site_plugins.markdown import source_lines
from site_plugins.markdown.block_syntax import scan
from site_plugins.markdown.source_lines import Line

_LINK_TARGET = re.compile(r"(?<=\]\()(?![\w+.-]+:|[/#<])[^)\s]+")
_MOST_PAGES_CACHED = 5000


@functools.lru_cache(_MOST_PAGES_CACHED)
def _lines_and_game(text: str, file_name: str) -> tuple[list[Line], str]:
    """Split a Markdown file into its numbered lines and the `game:` value in its front matter.

    The front matter is left out of the lines. If it names no game, the value is "".
    """
    markdown, front_matter = meta.get_data(text)
    first_number = text.count("\n") - markdown.count("\n") + 1
    game = str(front_matter.get("game", ""))
    return source_lines.numbered(markdown, file_name, first_number), game


class Source:
    """One page's Markdown.

    Args:
        path: Its file within the docs folder, such as "rules/combat.md".
        file_name: Its file as a message names it, such as "docs/rules/combat.md".
        address: Its address from the site's root, such as "rules/combat/".
        games: The site's games. The page belongs to the game that its front matter names, or else
            to the game whose folder it is in.
    """

    def __init__(
        self, path: str, file_name: str, address: str, text: str, games: Sequence[Game]
    ) -> None:
        self.path = path
        self.address = address
        self.lines, named_game = _lines_and_game(text, file_name)
        self._has_blocks = "///" in text
        self.game_of_folder = next((game for game in games if path.startswith(game.home)), None)
        self.game = next((game for game in games if game.name == named_game), self.game_of_folder)

    @property
    def title(self) -> str:
        headings = [line[2:] for line in self.lines if line.startswith("# ") and not line.is_code]
        return headings[0] if headings else posixpath.basename(self.path).removesuffix(".md")

    def blocks(self, *kinds: str) -> list[Block]:
        """Return the page's blocks of these kinds, in the order that they are written."""
        parts = scan(self.lines, kinds.__contains__) if self._has_blocks else ()
        return [part for part in parts if isinstance(part, Block)]

    def lines_quoted_in(self, other: "Source | None") -> Sequence[str]:
        """Return this page's lines, with relative links rewritten to work on the page `other`.

        If `other` is None, the lines are unchanged.
        """
        folder = posixpath.dirname(self.path)
        other_folder = posixpath.dirname(other.path) if other else folder
        if folder == other_folder:
            return self.lines

        def moved(target: re.Match[str]) -> str:
            return posixpath.relpath(posixpath.join("/", folder, target[0]), "/" + other_folder)

        return [
            line if line.is_code else source_lines.line_like(line, _LINK_TARGET.sub(moved, line))
            for line in self.lines
        ]


class SourcePages:
    """The Markdown of all of a site's pages, in the order of the navigation menu.

    It also records which other pages each page uses while it is built, so that the preview knows
    which pages to rebuild after an edit.
    """

    def __init__(self, sources: Sequence[Source]) -> None:
        self.all = sources
        self._by_path = {source.path: source for source in sources}
        self._being_built = ""
        self.pages_used_by: dict[str, set[str]] = defaultdict(set)
        """For each page that has been built, the paths of the other pages that it drew on."""

    def start_building(self, path: str) -> Source | None:
        """Record that the page at `path` is now being built, and return it, or None if unknown."""
        self._being_built = path
        return self._by_path.get(path)

    def _quoting(self, sources: Collection[Source]) -> None:
        self.pages_used_by[self._being_built].update(source.path for source in sources)

    def quote(self, path: str) -> Source | None:
        """Return the page at `path`, and record that the page being built uses it.

        Return None if there is no such page.
        """
        found = self._by_path.get(path)
        self._quoting([found] if found else [])
        return found

    def quote_game(self, game: Game) -> list[Source]:
        """Return the pages in a game's folder.

        They are recorded as used by the current page, so that the preview rebuilds that page when
        they are edited.
        """
        found = [source for source in self.all if source.game_of_folder is game]
        self._quoting(found)
        return found

    def address_of(self, target: str) -> str | None:
        """Convert a path such as "rules/combat.md#damage" to its address, if it names a page."""
        path, mark, anchor = target.partition("#")
        source = self._by_path.get(posixpath.normpath(path))
        return source.address + mark + anchor if source else None

    @functools.cached_property
    def by_calculator(self) -> dict[str, list[Source]]:
        """A dict from the ID of each calculator or `roll` block to the pages that show it."""
        found = defaultdict(list)
        for source in self.all:
            for block in source.blocks("calculator", "explorer", "roll"):
                if block.arguments:
                    found[block.arguments[0]].append(source)
        return dict(found)

    @functools.cached_property
    def with_glossaries(self) -> list[Source]:
        """The pages that have a `glossary` block."""
        return [source for source in self.all if source.blocks("glossary")]
