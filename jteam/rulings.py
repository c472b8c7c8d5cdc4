"""Records how each unclear game rule is read, and which readings a group of players can choose.

A *ruling* is a decision about a rule that can be read in more than one way. A *switch* is a ruling
that a group can change. Each game declares its own rulings, which are listed here once it is
imported.
"""

from jteam import parsing
from jteam.immutable_value import Value


class Ruling(Value):
    """A decision about how to read one unclear rule of a `game`, with a `name` and a `title`.

    A ruling that players can change (a switch) also has a `question` to ask them. Its `settings`
    are the possible answers, as (value, wording) pairs with the default first.
    """

    def __init__(
        self, game: str, name: str, title: str, question: str = "", *settings: tuple[str, str]
    ) -> None:
        self.game = game
        self.name = name
        self.title = title
        self.question = question
        self.settings = settings
        self.address = f"{game}/rulings/#{name}"
        """Where it is explained, from the site's root."""

    def register(self) -> None:
        """Add this ruling to the global `RULINGS`, replacing any ruling with the same name.

        If players can choose between readings of the rule, also list the choices in `SWITCHES`.
        """
        RULINGS[self.name] = self
        SWITCHES.pop(self.name, None)
        if self.settings:
            SWITCHES[self.name] = tuple([value for value, _ in self.settings])

    def describe(self, setting: str) -> str:
        """Return the question about this unclear rule, followed by the answer for `setting`."""
        return f"{self.question} {dict(self.settings)[setting]}"


RULINGS: dict[str, Ruling] = {}
"""Each ruling by name."""

SWITCHES: dict[str, tuple[str, ...]] = {}
"""Each switch and its settings, the default first."""


class GameRulings:
    """The list of one game's decisions about its unclear rules. `game` is the game's name."""

    def __init__(self, game: str) -> None:
        self.game = game
        self.rulings: list[Ruling] = []

    def add(self, name: str, title: str, question: str = "", *settings: tuple[str, str]) -> str:
        """Declare a decision about an unclear rule, and return its name.

        To let players choose another reading, give a `question` and its possible answers as
        `settings`. Each is a (value, wording) pair, and the first is the default.
        """
        declared = Ruling(self.game, name, title, question, *settings)
        self.rulings.append(declared)
        declared.register()
        return name


def ruling(name: str) -> Ruling:
    """Look up a ruling (our reading of an unclear rule) by name, such as "rounding"."""
    if not isinstance(name, str) or name not in RULINGS:
        raise ValueError(f"There is no ruling called {parsing.quoted(name)}.")
    return RULINGS[name]


def _settings_of(switch: str) -> tuple[str, ...]:
    if not isinstance(switch, str) or switch not in SWITCHES:
        raise ValueError(f"There is no switch called {parsing.quoted(switch)}.")
    return SWITCHES[switch]


class Rulings(Value):
    """A group's chosen reading of each unclear rule that players can change (each switch).

    A switch that is left out has its default setting.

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
        """The chosen reading of every changeable rule, such as {"rounding": "floor", ...}."""
        return {name: self._changed.get(name, SWITCHES[name][0]) for name in SWITCHES}

    def switched(self, name: str, setting: str) -> "Rulings":
        """Return a copy in which the unclear rule `name` is read in the way that `setting` says."""
        _settings_of(name)
        return Rulings(**self._changed | {name: setting})


def checked(rulings: Rulings) -> Rulings:
    return parsing.of_kind("The rulings", rulings, Rulings)


DEFAULTS = Rulings()
