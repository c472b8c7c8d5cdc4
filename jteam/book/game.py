"""The `Game` class, which lists one game's calculators, rulings, page content and styles."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from jteam.book.html import Html
from jteam.book.pages.block_types import BlockFunction
from jteam.charts import Chart
from jteam.rulings import Ruling, Rulings

BUNDLE = None  # This runs only while the site is built, so no browser downloads it.


def _no_values(rulings: Rulings) -> Mapping[str, object]:
    return {}


@dataclass(frozen=True, kw_only=True)
class Game:
    """One game of a site. Only its name and title are required.

    Assign it to `GAME` in a module, and list that module in the plugin's `games` setting. No two
    games may give the same name to a calculator, ruling, value, table, drawing, chart or block.

    Args:
        name: The folder of its pages in `docs/`, which is also its CSS class.
        title: What readers call it.
        is_whole_site: Whether the game owns every page of the site, not just those in its folder.
        calculators: The dotted names of the packages whose modules declare its calculators.
        rulings: Its decisions on unclear rules. A ruling that readers can change is a *switch*.
        values: A function that takes the rulings, and returns the variables that pages can quote as
            `{{name}}`. If a value depends on a switch, give it as a function, and quote it as
            `{{name()}}`. The switch then affects only the text that quotes that value.
        tables: The function that draws each `table` block. If a table depends on a switch, its
            function takes a parameter called `rulings`.
        drawings: The function that draws each `drawing` block.
        charts: The function that returns the charts for each `chart` block.
        blocks: The function that renders each kind of Markdown block that the game adds.
        search_words: Other names for the game. Searching for any of them leads to its first page.
        stylesheets: The CSS files that give it its colours, and style its own controls.
        heading_font: The font of its headings, as a package in npm's `@fontsource` scope.
        emblem: The SVG file that is shown beside its title in the header.
        art: The SVG files for `art` blocks. A block gives the file's name without ".svg".
    """

    name: str
    title: str
    is_whole_site: bool = False
    calculators: Sequence[str] = ()
    rulings: Sequence[Ruling] = ()
    values: Callable[[Rulings], Mapping[str, object]] = _no_values
    tables: Mapping[str, Callable[..., Html]] = field(default_factory=dict)
    drawings: Mapping[str, Callable[[], Html]] = field(default_factory=dict)
    charts: Mapping[str, Callable[[], Sequence[Chart]]] = field(default_factory=dict)
    blocks: Mapping[str, BlockFunction] = field(default_factory=dict)
    search_words: Sequence[str] = ()
    stylesheets: Sequence[Path] = ()
    heading_font: str = ""
    emblem: Path | None = None
    art: Sequence[Path] = ()

    @property
    def home(self) -> str:
        """The address of the game's first page, relative to the site's root, such as "chess/".

        The address is "" if the game is the whole site.
        """
        return "" if self.is_whole_site else self.name + "/"
