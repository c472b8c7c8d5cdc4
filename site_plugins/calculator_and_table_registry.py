"""`Site`, which holds all that a site's pages can use, such as calculators, rulings and tables."""

import inspect
import pkgutil
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from jteam import parsing
from jteam.book.calculator import Calculator
from jteam.book.charts.calculator_with_progress_bar import Explorer
from jteam.book.game import Game
from jteam.book.pages.build_hooks import SiteAddOn
from jteam.book.widget_catalogue import BOOK_CALCULATORS, Catalogue, calculators_in
from jteam.book.widget_context import Context
from jteam.rulings import DEFAULTS, Ruling
from site_plugins import module_reloader
from site_plugins.build_error import BuildError
from site_plugins.markdown.source_pages import Source, SourcePages
from site_plugins.mkdocs_project import Project

T = TypeVar("T")

_CALCULATOR_ID = re.compile(r"[a-z][a-z0-9_-]*")
_RESERVED_IDS = ("ask", "bar", "dice", "ruling", "script")


def check_id(name: str) -> None:
    """Raise `ValueError` unless `name` is valid as a calculator's ID, which appears in URLs."""
    if not _CALCULATOR_ID.fullmatch(name):
        raise ValueError(f"write the name “{name}” in small letters a to z, with no spaces.")
    if name in _RESERVED_IDS:
        raise ValueError(f"the site itself uses the name “{name}”, so choose another.")


def check_parameters(calculator: Calculator, place: str) -> None:
    """Raise `BuildError` unless a calculator's function accepts the arguments from its form."""
    arguments = calculator.form({}, Context({})).arguments(dict.fromkeys(calculator.fields))
    try:
        inspect.signature(calculator.function).bind(**arguments)
    except TypeError as error:
        given = parsing.listed(sorted(arguments), "and")
        message = f"The function of “{calculator.name}” must take the arguments {given} ({error})."
        raise BuildError(message, place) from None


class Site:
    """Holds a site's games, and finds their calculators, tables and other parts by name.

    Args:
        add_on: Adds features beyond the rule books, such as the screens for playing a campaign.
        pages: The Markdown of every page, so that one page can quote or link to another.
    """

    def __init__(
        self,
        games: Sequence[Game],
        add_on: SiteAddOn | None = None,
        project: Project | None = None,
        pages: SourcePages | None = None,
    ) -> None:
        self.games = games
        self.has_add_on = add_on is not None
        self.add_on = add_on or SiteAddOn()
        self.project = project or Project()
        self.pages = pages or SourcePages([])

        self._games_by_calculator: dict[str, Game | None] = {}
        self._modules = BOOK_CALCULATORS | self._gather("calculator", self._calculators_of)
        self.catalogue = Catalogue(self._modules)
        self.rulings = self._gather("ruling", lambda game: [(r.name, r) for r in game.rulings])
        self.tables = self._gather("table", lambda game: game.tables.items())
        self.drawings = self._gather("drawing", lambda game: game.drawings.items())
        self.charts = self._gather("chart", lambda game: game.charts.items())
        self.blocks = self._gather("block", lambda game: game.blocks.items())
        self.art = self._gather("picture", lambda game: [(file.stem, file) for file in game.art])
        # Values depend on the reader's switches, so only their names are stored.
        self.value_names = set(self._gather("value", lambda game: game.values(DEFAULTS).items()))
        if repeated := self.value_names & self.project.settings.constants.keys():
            raise BuildError(f"The constant “{min(repeated)}” is already one of a game's values.")
        self.value_names.update(self.project.settings.constants)

        self.written_rulings: list[Ruling] = []
        """The rulings that are declared by a block on a page, and not in Python."""
        self.roll_modules: dict[str, str] = {}
        """The Python that was written for each `roll` block, by its module's name."""

    def _gather(self, kind: str, of: Callable[[Game], Iterable[tuple[str, T]]]) -> dict[str, T]:
        """Collect one kind of item, such as tables, from every game into a dictionary by name.

        `of(game)` gives a game's (name, item) pairs. A name that is used twice raises `BuildError`.
        """
        things: dict[str, T] = {}
        owners: dict[str, str] = {}
        for game in self.games:
            for name, thing in of(game):
                if name in things:
                    raise BuildError(
                        f"{game.title} declares a {kind} called “{name}”,"
                        f" but {owners[name]} already has one."
                    )
                things[name] = thing
                owners[name] = game.title
        return things

    def _calculators_of(self, game: Game) -> Iterable[tuple[str, str]]:
        """Yield the ID and the module of each calculator in a game's packages."""
        found: list[Calculator] = []
        for package in game.calculators:
            folders = module_reloader.load(self.project, package).__path__
            for module in pkgutil.iter_modules(folders, package + "."):
                module_reloader.load(self.project, module.name)
                for name, calculator in calculators_in(module.name).items():
                    if calculator not in found:  # One module may import another's calculator.
                        found.append(calculator)
                        self._check(calculator)
                        self._games_by_calculator[name] = game
                        yield name, module.name

    def _check(self, calculator: Calculator) -> None:
        place = self.place_of(calculator)
        try:
            check_id(calculator.name)
        except ValueError as error:
            raise BuildError(f"For a calculator, {error}", place) from None
        with self.project.errors_in_its_python():
            check_parameters(calculator, place)

    def place_of(self, calculator: Calculator) -> str:
        """Return the file and line where a calculator is declared."""
        code = calculator.function.__code__
        return f"{self.project.name_of(Path(code.co_filename))}:{code.co_firstlineno}"

    def add_calculator(self, name: str, module: str, game: Game | None) -> None:
        """Add a calculator that is declared on a page."""
        self._modules[name] = module
        self._games_by_calculator[name] = game

    @property
    def switches(self) -> dict[str, Ruling]:
        """The rulings that a reader can change, by name."""
        return {name: each for name, each in self.rulings.items() if each.settings}

    def game_called(self, name: str) -> Game | None:
        return next((game for game in self.games if game.name == name), None)

    def game_of(self, calculator: str) -> Game | None:
        """Return the game that has the calculator with this ID, if it belongs to a game."""
        return self._games_by_calculator.get(calculator)

    def page_of(self, calculator: str) -> Source | None:
        """Return the first page that shows a calculator, preferring a page of its own game."""
        game = self.game_of(calculator)
        pages = self.pages.by_calculator.get(calculator, [])
        return min(pages, key=lambda page: page.game_of_folder is not game, default=None)

    def explorers(self) -> list[str]:
        """Return the IDs of the calculators that answer with charts."""
        found = self.catalogue
        return [name for name in found.modules if isinstance(found.calculator(name), Explorer)]

    def rolls(self) -> list[str]:
        """Return the IDs of the calculators that `roll` blocks declare."""
        return [name for name, module in self._modules.items() if module in self.roll_modules]

    def calculators(self) -> list[str]:
        """Return the IDs of the site's ordinary calculators.

        This leaves out calculators for drawing charts, and those written in Markdown as `roll`
        blocks.
        """
        others = {*self.explorers(), *self.rolls()}
        return [name for name in self.catalogue.modules if name not in others]
