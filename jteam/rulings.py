"""Every ruling: where the original can be read in more than one way, and we picked one.

Each is one record here and one note beside its rule. A ruling with settings is a switch.
"""

from jteam import parsing
from jteam.value import Value


class Ruling(Value):
    """A ruling's `name`, `game` and `title`.

    A switch also has a `question`, and `settings` as (value, wording), the default first.
    """

    def __init__(
        self, game: str, name: str, title: str, question: str = "", *settings: tuple[str, str]
    ) -> None:
        self.game, self.name, self.title = game, name, title
        self.question, self.settings = question, settings


RULINGS: dict[str, Ruling] = {}
"""Each ruling by name."""

SWITCHES: dict[str, tuple[str, ...]] = {}
"""Each switch and its settings, the default first."""


def _ruling(game: str, name: str, title: str, question: str = "", *options: tuple[str, str]) -> str:
    RULINGS[name] = Ruling(game, name, title, question, *options)
    if options:
        SWITCHES[name] = tuple([value for value, _ in options])
    return name


# Code imports a ruling's name from here, so that a mistyped one fails the build.
# fmt: off
FOUR_PAIRS = _ruling("janus", "four_pairs", "The four pairs")
BROAD_CALLED = _ruling("janus", "broad_called", "Calling Broad or Focused")
NO_CAP = _ruling("janus", "no_cap", "No cap on Broad or Focused")
AFTER_DIVIDING = _ruling("janus", "after_dividing", "Added after dividing")
ROUNDING = _ruling("janus", "rounding", "Rounding", "Round a negative half",
    ("floor", "Down: −3 ÷ 2 is −2"), ("toward_zero", "Toward zero: −3 ÷ 2 is −1"))
HIGHER_WINS = _ruling("janus", "higher_wins", "Higher total wins")
EXTRA_DIE = _ruling("janus", "extra_die", "The extra die")
EXTRA_ONCE = _ruling("janus", "extra_once", "One extra die only")
NO_FUMBLE = _ruling("janus", "no_fumble", "No automatic failure")
XP_TOTALS = _ruling("janus", "xp_totals", "Running xp totals")
DEEPEST_LEVEL = _ruling("janus", "deepest_level", "Deepest fatigue level")
SIXTH_LEVEL = _ruling("janus", "sixth_level", "Resting off the last level")
SHORT_REST = _ruling("janus", "short_rest", "Rest times", "Rest times count",
    ("elapsed", "From the start of the rest"), ("successive", "One level after another"))
FULL_SLEEP = _ruling("janus", "full_sleep", "A full sleep")
SLEEP_ROUNDING = _ruling("janus", "sleep_rounding", "Part hours of sleep",
    "With part hours, round up", ("missed", "The hours missed"), ("slept", "The hours slept"))
SHORT_SLEEP = _ruling("janus", "short_sleep", "Short nights", "A short night’s levels",
    ("adds", "Add to the old ones"), ("replaces", "Replace the old ones"))
FULL_ROW = _ruling("janus", "full_row", "Full rows count")
INITIATIVE = _ruling("janus", "initiative", "Rolling initiative")
WOUNDS_AT_ONCE = _ruling("janus", "wounds_at_once", "Wounds count at once")

TWO_DICE = _ruling("spacecrew", "two_dice", "The dice are 2d6")
CREW_SIZE = _ruling("spacecrew", "crew_size", "Crew size")
CONSEQUENCE = _ruling("spacecrew", "consequence", "Consequences")
DOCKING_STAT = _ruling("spacecrew", "docking_stat", "The docking stat", "Docking Issues adds",
    ("space", "Space"), ("cool", "Cool"))
RUNNING_TOTALS = _ruling("spacecrew", "thresholds", "Thresholds")
SUFFERING_TRIGGER = _ruling("spacecrew", "suffering_trigger", "When a roll is owed",
    "A Suffering roll is owed",
    ("crossing", "On reaching the threshold"), ("every_gain", "On each gain from then on too"))
ONE_LIST = _ruling("spacecrew", "one_list", "One list")
REPEAT_COMPLICATION = _ruling("spacecrew", "repeat_complication", "Repeating a complication",
    "Two complications", ("no", "Must differ"), ("yes", "May be the same"))
SHIP_DAMAGE = _ruling("spacecrew", "ship_damage", "Ship damage")
NPC_COST = _ruling("spacecrew", "npc_cost", "Paying for NPCs")
WITHOUT = _ruling("spacecrew", "without", "Healing without care")
SERVICE = _ruling("spacecrew", "service", "A day of service")
# fmt: on


def ruling(name: str) -> Ruling:
    """The ruling with this name."""
    if not isinstance(name, str) or name not in RULINGS:
        raise ValueError(f"There is no ruling called {parsing.quoted(name)} in jteam/rulings.py.")
    return RULINGS[name]


def _switch(name: str) -> str:
    if not isinstance(name, str) or name not in SWITCHES:
        raise ValueError(f"There is no switch called {parsing.quoted(name)}.")
    return name


class Rulings(Value):
    """A table's settings. A switch that is left out has its default.

    Examples:
        >>> table = Rulings(short_sleep="replaces")
        >>> table["short_sleep"], table["rounding"]
        ('replaces', 'floor')
    """

    def __init__(self, **settings: str) -> None:
        self.settings = {name: options[0] for name, options in SWITCHES.items()}
        for name, setting in settings.items():
            options = SWITCHES[_switch(name)]
            self.settings[name] = parsing.choice(f"The {name} switch", setting, options)

    def __getitem__(self, name: str) -> str:
        return self.settings[_switch(name)]

    def switched(self, name: str, setting: str) -> "Rulings":
        """These rulings with one switch changed."""
        return Rulings(**self.settings | {_switch(name): setting})


def checked(rulings: Rulings) -> Rulings:
    return parsing.of_kind("The rulings", rulings, Rulings)


DEFAULTS = Rulings()
