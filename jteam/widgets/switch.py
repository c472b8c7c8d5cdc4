"""The control for one of the seven rulings that a table can change."""

from jteam.fields import Choice, Field
from jteam.rulings import SWITCHES
from jteam.widgets import controls
from jteam.widgets.html import Html, html
from jteam.widgets.widget import Widget

_WORDING = {
    "rounding": ("Round a negative half", "Down: −3 ÷ 2 is −2", "Toward zero: −3 ÷ 2 is −1"),
    "short_rest": ("Rest times count", "From the start of the rest", "One level after another"),
    "sleep_rounding": ("With part hours, round up", "The hours missed", "The hours slept"),
    "short_sleep": ("A short night’s levels", "Add to the old ones", "Replace the old ones"),
    "suffering_trigger": (
        "A Suffering roll is owed",
        "On reaching the threshold",
        "On each gain from then on too",
    ),
    "docking_stat": ("Docking Issues adds", "Space", "Cool"),
    "repeat_complication": ("Two complications", "Must differ", "May be the same"),
}


def setting_field(switch: str) -> Choice:
    return Choice(_WORDING[switch][0], list(zip(SWITCHES[switch], _WORDING[switch][1:])))


def described(switch: str, setting: str) -> str:
    field = setting_field(switch)
    return f"{field.label}: {field.title(setting)}"


class Switch(Widget):
    @property
    def switch(self) -> str:
        return self.name.partition("-")[2]

    def kind(self, field: str) -> Field:
        return setting_field(self.switch)

    def text(self, field: str) -> str:
        return self.context.rulings[self.switch]

    def do_set(self, field: str, text: str) -> None:
        setting = setting_field(self.switch).parse(text)
        self.context.link_rulings.pop(self.switch, None)
        self.context.draft.put(("rulings", self.switch), setting)
        self.context.draft.log(described(self.switch, setting))
        self.context.say(described(self.switch, setting) + ". Every calculator now uses this.")

    def view(self) -> Html:
        default, other = setting_field(self.switch).options
        options = [(default[0], default[1] + " (default)"), other]
        return html(
            "{}{}", controls.choices(self, "setting", options=options), controls.error(self)
        )
