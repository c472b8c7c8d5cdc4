"""The seven rulings that a table can switch."""

from jteam import typed
from jteam.value import Value

SWITCHES = {
    "rounding": ("floor", "toward_zero"),
    "short_rest": ("elapsed", "successive"),
    "sleep_rounding": ("missed", "slept"),
    "short_sleep": ("adds", "replaces"),
    "suffering_trigger": ("crossing", "every_gain"),
    "docking_stat": ("space", "cool"),
    "repeat_complication": ("no", "yes"),
}
"""Each switch and its settings, the default first."""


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
            if name not in SWITCHES:
                raise ValueError(f"There is no switch called {typed.quoted(name)}.")
            self.settings[name] = typed.choice(f"The {name} switch", setting, SWITCHES[name])

    def __getitem__(self, name: str) -> str:
        return self.settings[name]

    def switched(self, name: str, setting: str) -> "Rulings":
        """These rulings with one switch changed."""
        settings = dict(self.settings)
        settings[name] = setting
        return Rulings(**settings)


DEFAULTS = Rulings()
