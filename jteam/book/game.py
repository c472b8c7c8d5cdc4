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
        calculators: The packages whose modules declare its calculators, by their dotted names.
        rulings: Its decisions on unclear rules. A switch is one that the reader can change.
        values: Returns the values that pages can use between double braces, by name. If a value
            depends on a switch, wrap it in a function. Then only the text that uses that value
            changes with the switch.
        tables: The function behind each `table` block. One that depends on a switch takes a
            parameter called `rulings`.
        drawings: The function behind each `drawing` block.
        charts: The function behind each `chart` block.
        blocks: The function behind each kind of Markdown block that is the game's own.
        search_words: Other names for the game. A search for one leads to its first page.
        stylesheets: The CSS files that give it its colours, and style its own controls.
        heading_font: The font of its headings, as a package in npm's `@fontsource` scope.
        emblem: The SVG file that is shown beside its title in the header.
        art: The SVG files for `art` blocks. A block names one without its extension.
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
        """The address of its first page, from the site's root."""
        return "" if self.is_whole_site else self.name + "/"
