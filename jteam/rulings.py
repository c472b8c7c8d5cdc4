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
FOUR_PAIRS = _ruling("janus", "four_pairs", "The stat pairs come from the examples")
BROAD_CALLED = _ruling("janus", "broad_called", "Broad or Focused can be called like any pole")
NO_CAP = _ruling("janus", "no_cap", "Broad and Focused have no limit")
AFTER_DIVIDING = _ruling("janus", "after_dividing", "Experience and penalties come after dividing")
ROUNDING = _ruling(
    "janus",
    "rounding",
    "Your table chooses how to round",
    "How is a negative modifier rounded?",
    ("floor", "Down: −3 ÷ 2 is −2"),
    ("toward_zero", "Toward zero: −3 ÷ 2 is −1"),
)
HIGHER_WINS = _ruling("janus", "higher_wins", "The higher total wins")
EXTRA_DIE = _ruling("janus", "extra_die", "Boxcars usually give the extra die")
EXTRA_ONCE = _ruling("janus", "extra_once", "You roll only one extra die")
NO_FUMBLE = _ruling("janus", "no_fumble", "There is no automatic failure")
XP_TOTALS = _ruling("janus", "xp_totals", "The xp steps are running totals")
DEEPEST_LEVEL = _ruling("janus", "deepest_level", "Fatigue penalties do not add up")
SIXTH_LEVEL = _ruling("janus", "sixth_level", "The last level takes extra rest")
SHORT_REST = _ruling(
    "janus",
    "short_rest",
    "Your table chooses how rest is timed",
    "How are rest times counted?",
    ("elapsed", "From the start of the rest"),
    ("successive", "One level after another"),
)
FULL_SLEEP = _ruling("janus", "full_sleep", "A full sleep clears long-term fatigue")
SLEEP_ROUNDING = _ruling(
    "janus",
    "sleep_rounding",
    "Your table chooses how sleep is rounded",
    "Which hours are rounded up?",
    ("missed", "The hours missed"),
    ("slept", "The hours slept"),
)
SHORT_SLEEP = _ruling(
    "janus",
    "short_sleep",
    "Your table chooses if short nights add up",
    "After a short night, what happens to the new long-term levels?",
    ("adds", "Add to the old ones"),
    ("replaces", "Replace the old ones"),
)
FULL_ROW = _ruling("janus", "full_row", "A wound row counts once it is full")
INITIATIVE = _ruling("janus", "initiative", "Initiative is rolled once in a fight")
WOUNDS_AT_ONCE = _ruling("janus", "wounds_at_once", "Wounds count straight away")

TWO_DICE = _ruling("spacecrew", "two_dice", "The dice are 2d6")
CREW_SIZE = _ruling("spacecrew", "crew_size", "Crew size leaves out the leader")
CONSEQUENCE = _ruling("spacecrew", "consequence", "The MC decides the consequence")
DOCKING_STAT = _ruling(
    "spacecrew",
    "docking_stat",
    "Your table chooses the stat for docking",
    "Which stat does Docking Issues add?",
    ("space", "Space"),
    ("cool", "Cool"),
)
RUNNING_TOTALS = _ruling("spacecrew", "thresholds", "Thresholds are running totals")
SUFFERING_TRIGGER = _ruling(
    "spacecrew",
    "suffering_trigger",
    "Your table chooses when Suffering is rolled",
    "When do you make a Suffering roll?",
    ("crossing", "On reaching the threshold"),
    ("every_gain", "Also on every gain after that"),
)
ONE_LIST = _ruling("spacecrew", "one_list", "Every move uses the same complications")
REPEAT_COMPLICATION = _ruling(
    "spacecrew",
    "repeat_complication",
    "Your table chooses if complications repeat",
    "Can you pick the same complication twice?",
    ("no", "No, they must differ"),
    ("yes", "Yes, they may be the same"),
)
SHIP_DAMAGE = _ruling("spacecrew", "ship_damage", "Ship damage calls for one docking roll")
NPC_COST = _ruling("spacecrew", "npc_cost", "You pay once for all your NPCs")
WITHOUT = _ruling("spacecrew", "without", "Healing prices apply when you lack care")
SERVICE = _ruling("spacecrew", "service", "Jaded is healed by days of service")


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
