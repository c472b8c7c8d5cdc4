"""Loads the games that the site's configuration lists, and finds their calculators."""

import functools
import inspect
import pkgutil
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import TypeVar

import yaml  # type: ignore[import-untyped]

from jteam import parsing
from jteam.book.calculator import Calculator
from jteam.book.charts.slow_chart_calculator import Explorer
from jteam.book.game import Game
from jteam.book.pages.site_build_extension import SiteAddOn
from jteam.book.widget_catalogue import BOOK_CALCULATORS, Catalogue, calculators_in
from jteam.book.widget_context import Context
from jteam.rulings import DEFAULTS
from site_plugins.source_paths import CONFIG, BuildError

T = TypeVar("T")


def check_parameters(calculator: Calculator, module: str) -> None:
    """Refuse a calculator whose function does not take the arguments that it will be given."""
    arguments = calculator.form({}, Context({})).arguments(dict.fromkeys(calculator.fields))
    try:
        inspect.signature(calculator.function).bind(**arguments)
    except TypeError as error:
        given = parsing.listed(sorted(arguments), "and")
        raise BuildError(
            f"The function of “{calculator.name}” in {module} is given {given}, but: {error}."
        ) from None


def _declared_calculators(game: Game) -> Iterable[tuple[str, str]]:
    """Yield the ID and the module of each calculator in a game's packages."""
    for package in game.calculators:
        for module in pkgutil.iter_modules(import_module(package).__path__, package + "."):
            for name, calculator in calculators_in(module.name).items():
                check_parameters(calculator, module.name)
                yield name, module.name


class Site:
    """The games that a site is built from, with their calculators, rulings and so on by name.

    `add_on` is an optional extension that adds features beyond the rule books, such as the screens
    for playing a saved campaign.
    """

    def __init__(self, games: Sequence[Game], add_on: SiteAddOn | None = None) -> None:
        self.games = games
        self.add_on = add_on or SiteAddOn()
        self.catalogue = Catalogue(
            BOOK_CALCULATORS | self._gather("calculator", _declared_calculators)
        )
        self.rulings = self._gather("ruling", lambda game: [(r.name, r) for r in game.rulings])
        self.switches = {name: each for name, each in self.rulings.items() if each.settings}
        self.tables = self._gather("table", lambda game: game.tables.items())
        self.drawings = self._gather("drawing", lambda game: game.drawings.items())
        self.charts = self._gather("chart", lambda game: game.charts.items())
        self.blocks = self._gather("block", lambda game: game.blocks.items())
        self.art = self._gather("picture", lambda game: [(file.stem, file) for file in game.art])
        # Values are asked for afresh under each table's switches, so this only checks their names.
        self._gather("value", lambda game: game.values(DEFAULTS).items())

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

    def game_of(self, calculator: str) -> Game:
        """Return the game that declares the calculator with this ID."""
        package, _, _ = self.catalogue.module_of(calculator).rpartition(".")
        return next(game for game in self.games if package in game.calculators)

    def explorers(self) -> list[str]:
        """Return the IDs of the calculators that answer with charts."""
        found = self.catalogue
        return [name for name in found.modules if isinstance(found.calculator(name), Explorer)]

    def calculators(self) -> list[str]:
        """Return the IDs of the ordinary calculators, leaving out those that answer with charts."""
        explorers = self.explorers()
        return [name for name in self.catalogue.modules if name not in explorers]


def _record_in(module: str, name: str, kind: type[T]) -> T:
    """Import `module` and return its variable `name`, such as `GAME`.

    Raise `BuildError` if the module is missing, or if the variable is not an instance of `kind`.
    """
    try:
        record = getattr(import_module(module), name, None)
    except ModuleNotFoundError as error:
        raise BuildError(f"{CONFIG.name} lists {module}, which cannot load: {error}.") from None
    if not isinstance(record, kind):
        raise BuildError(f"{module} must define {name}, as a {kind.__name__}.")
    return record


def load(games: object, add_on: object = None) -> Site:
    """Import the modules that the configuration names, and return the `Site` that they make.

    Each module in `games` defines `GAME`. The optional module `add_on` defines `ADD_ON`, which adds
    features beyond the rule books, such as saved campaigns. A mistake raises `BuildError`.
    """
    if not isinstance(games, list) or not all(isinstance(module, str) for module in games):
        raise BuildError(f"extra.games in {CONFIG.name} must list modules that each define GAME.")
    loaded = Site(
        [_record_in(module, "GAME", Game) for module in games],
        _record_in(str(add_on), "ADD_ON", SiteAddOn) if add_on else None,
    )
    try:
        loaded.add_on.check()
    except ValueError as error:
        raise BuildError(str(error)) from None
    return loaded


@functools.cache
def site() -> Site:
    """Return the site that `mkdocs.yml` describes.

    The file is read here because the Markdown extension and the bundler both need it, whichever
    generator builds the pages.
    """
    # This loader builds only text, lists and dictionaries, and passes over any of MkDocs' tags.
    config = yaml.load(CONFIG.read_text(encoding="utf-8"), yaml.BaseLoader)
    extra = config.get("extra") or {}
    return load(extra.get("games", []), extra.get("add_on"))


def catalogue() -> Catalogue:
    """Return the `Catalogue`, which finds any of the site's calculators by its ID."""
    return site().catalogue


def explorers() -> list[str]:
    """Return the IDs of the site's calculators that answer with charts."""
    return site().explorers()


def calculators() -> list[str]:
    """Return the IDs of the site's ordinary calculators, but not those that draw charts."""
    return site().calculators()
