"""Reads and parses a game's Markdown pages, so that one page can quote or link to the others."""

import re
from dataclasses import dataclass

from jteam.book.pages.blocks import Block
from site_plugins.markdown.block_syntax import Part, blocks_of_kind, scan
from site_plugins.source_paths import CONFIG, DOCS

_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)


@dataclass(frozen=True)
class Source:
    """One page's Markdown. `file` is its name within its game's folder."""

    file: str
    title: str
    parts: list[Part]

    def blocks(self, kind: str) -> list[Block]:
        return blocks_of_kind(kind, self.parts)


def address(path: str) -> str:
    """Convert a Markdown path such as "game/page.md#anchor" to its URL, "game/page/#anchor"."""
    file, mark, anchor = path.partition("#")
    if file.rpartition("/")[2] == "index.md":
        file = file.removesuffix("index.md")
    elif file.endswith(".md"):
        file = file.removesuffix(".md") + "/"
    return file + mark + anchor


def of_game(game: str) -> list[Source]:
    """Return the pages in a game's folder, in the navigation's order."""
    navigation = CONFIG.read_text(encoding="utf-8")
    files = (DOCS / game).glob("*.md")
    found = []
    for file in sorted(files, key=lambda each: navigation.find(f"{game}/{each.name}")):
        lines = _FRONT_MATTER.sub("", file.read_text(encoding="utf-8-sig")).splitlines()
        title = next((line[2:] for line in lines if line.startswith("# ")), file.stem)
        found.append(Source(file.name, title, list(scan(lines))))
    return found


def address_of_calculator(name: str, game: str) -> str:
    """Return the address of the game's first page that has this calculator."""
    for source in of_game(game):
        if any(block.arguments == (name,) for block in source.blocks("calculator")):
            return address(f"{game}/{source.file}")
    raise ValueError(f"no page in {game}/ has the {name} calculator.")
