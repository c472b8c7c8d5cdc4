"""The pages' sources, for the blocks that draw on other pages."""

import re
from dataclasses import dataclass

from site_plugins.markdown.blocks import Block, scan
from site_plugins.project import CONFIG, DOCS

_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_NOT_IN_A_BOOKLET = ("art", "calculator", "find", "ours", "terms")


@dataclass(frozen=True)
class Page:
    file: str
    title: str
    parts: list[str | Block]

    def blocks(self, kind: str) -> list[Block]:
        return [part for part in self.parts if isinstance(part, Block) and part.kind == kind]


def address(path: str) -> str:
    """Where a source such as "janus/checks.md#boxcars" is served, from the site's root."""
    return re.sub(r"(?:(?<![^/])index\.md|(\.md))(?=#|$)", lambda end: "/" * bool(end[1]), path)


def pages(game: str) -> list[Page]:
    """A game's pages, in the navigation's order."""
    navigation = CONFIG.read_text(encoding="utf-8")
    files = sorted((DOCS / game).glob("*.md"), key=lambda p: navigation.find(f"{game}/{p.name}"))
    found = []
    for file in files:
        lines = _FRONT_MATTER.sub("", file.read_text(encoding="utf-8-sig")).splitlines()
        title = next((line[2:] for line in lines if line.startswith("# ")), file.stem)
        found.append(Page(file.name, title, list(scan(lines))))
    return found


def home_of(calculator: str, game: str) -> str:
    """The address of the game's page that has this calculator."""
    for page in pages(game):
        if any(block.arguments == (calculator,) for block in page.blocks("calculator")):
            return address(f"{game}/{page.file}")
    raise ValueError(f"no page in {game}/ has the {calculator} calculator.")


def sections(parts: list[str | Block]) -> list[list[str | Block]]:
    """What comes before any heading, and then each heading with what follows it."""
    found: list[list[str | Block]] = [[]]
    for part in parts:
        if isinstance(part, str) and part.startswith(("# ", "## ")):
            found.append([])
        found[-1].append(part)
    return found


def _chapter(page: Page) -> list[str | Block]:
    """A page's sections that state a rule, one level down."""
    ruled = [
        section
        for section in sections(page.parts)
        if any(isinstance(part, Block) and part.kind in ("rule", "house") for part in section)
    ]
    parts = [part for section in ruled for part in ["#" + str(section[0]), *section[1:]]]
    return ["## " + page.title, "", *parts, ""] if parts else []


def chapters(game: str) -> list[str | Block]:
    """The game's introduction, and then every rule, with no calculator."""
    parts: list[str | Block] = []
    for page in pages(game):
        whole = [part for part in page.parts if part != "# " + page.title]
        parts += [*whole, ""] if page.file == "index.md" else _chapter(page)
    if not parts:
        raise ValueError(f"there are no pages in {game}/.")
    return [part for part in parts if isinstance(part, str) or part.kind not in _NOT_IN_A_BOOKLET]
