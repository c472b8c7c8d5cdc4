"""The control for one of the seven rulings that a table can change."""

from jteam.fields import Choice, Field
from jteam.rulings import RULINGS
from jteam.widgets import controls
from jteam.widgets.html import Html, html
from jteam.widgets.widget import Widget


def setting_field(switch: str) -> Choice:
    return Choice(RULINGS[switch].question, RULINGS[switch].settings)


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
