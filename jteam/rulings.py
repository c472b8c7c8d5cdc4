"""Rulings and switches.

A ruling is a decision about a rule that can be read in more than one way. A switch is a ruling that
a table can change. Each game declares its own rulings, which are listed here once it is imported.
"""

from jteam import parsing
from jteam.immutable_value import Value


class Ruling(Value):
    """A ruling's `name`, `game` and `title`.

    A switch also has a `question`, and `settings` as (value, wording), with the default first.
    """

    def __init__(
        self, game: str, name: str, title: str, question: str = "", *settings: tuple[str, str]
    ) -> None:
        self.game = game
        self.name = name
        self.title = title
        self.question = question
        self.settings = settings

    def describe(self, setting: str) -> str:
        """Return this switch's question, followed by the wording of one of its settings."""
        return f"{self.question} {dict(self.settings)[setting]}"


RULINGS: dict[str, Ruling] = {}
"""Each ruling by name."""

SWITCHES: dict[str, tuple[str, ...]] = {}
"""Each switch and its settings, the default first."""


class GameRulings:
    """The rulings that one game declares. `game` is the game's name."""

    def __init__(self, game: str) -> None:
        self.game = game
        self.rulings: list[Ruling] = []

    def add(self, name: str, title: str, question: str = "", *settings: tuple[str, str]) -> str:
        """Declare a ruling, and return its name. A question and settings make it a switch."""
        declared = Ruling(self.game, name, title, question, *settings)
        self.rulings.append(declared)
        # This replaces any ruling of the same name. The build refuses that within one site.
        RULINGS[name] = declared
        SWITCHES.pop(name, None)
        if settings:
            SWITCHES[name] = tuple([value for value, _ in settings])
        return name


def ruling(name: str) -> Ruling:
    """Return the ruling with this name."""
    if not isinstance(name, str) or name not in RULINGS:
        raise ValueError(f"There is no ruling called {parsing.quoted(name)} in any rulings.py.")
    return RULINGS[name]


def _settings_of(switch: str) -> tuple[str, ...]:
    if not isinstance(switch, str) or switch not in SWITCHES:
        raise ValueError(f"There is no switch called {parsing.quoted(switch)}.")
    return SWITCHES[switch]


class Rulings(Value):
    """A table's settings. A switch that is left out has its default.

    Examples:
        >>> table = Rulings(short_sleep="replaces")
        >>> table["short_sleep"], table["rounding"]
        ('replaces', 'floor')
    """

    def __init__(self, **settings: str) -> None:
        # Only changes are kept, so that these rulings also cover a game that is imported later.
        self._changed: dict[str, str] = {}
        for name, setting in settings.items():
            options = _settings_of(name)
            chosen = parsing.choice(f"The {name} switch", setting, options)
            if chosen != options[0]:
                self._changed[name] = chosen

    def __getitem__(self, name: str) -> str:
        default = _settings_of(name)[0]
        return self._changed.get(name, default)

    def __repr__(self) -> str:
        changes = [f"{name}={self._changed[name]!r}" for name in sorted(self._changed)]
        return f"Rulings({', '.join(changes)})"

    @property
    def settings(self) -> dict[str, str]:
        """The setting of every switch, by the switch's name."""
        return {name: self._changed.get(name, SWITCHES[name][0]) for name in SWITCHES}

    def switched(self, name: str, setting: str) -> "Rulings":
        """Return these rulings with one switch changed."""
        _settings_of(name)
        return Rulings(**self._changed | {name: setting})


def checked(rulings: Rulings) -> Rulings:
    return parsing.of_kind("The rulings", rulings, Rulings)


DEFAULTS = Rulings()
