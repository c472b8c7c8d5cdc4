"""The Downtime panel, in which a crew member pays to heal harm, stress and jaded."""

from jteam import spacecrew
from jteam.book import controls
from jteam.book.html import NOTHING, Html, join
from jteam.book.widget import refusal
from jteam.fields import Text
from jteam.play import costs, crew, display_names
from jteam.screens import rule_links
from jteam.screens.calculators.spacecrew.saved_crew import tracks_of
from jteam.screens.roll_reports import table_answers
from jteam.screens.widget_base_classes import PlayComponent
from jteam.spacecrew.controls.prices import points_to_heal, price
from jteam.spacecrew.input_fields import HARM, JADED, STRESS
from jteam.spacecrew.suffering import TRACKS

_PATIENT = Text("Who", 32)


class DowntimePanel(PlayComponent):
    """The panel that shows the price of healing one crew member, and pays it.

    Its fields start at all of that member's harm, stress and jaded.
    """

    fields = {"patient": _PATIENT, "harm": HARM, "stress": STRESS, "jaded": JADED}

    def _patient(self) -> str:
        """Return the id of the chosen crew member, or of the first aboard if none is chosen."""
        aboard = crew.aboard(self.campaign)
        chosen = self.state.get("patient", "")
        if chosen in aboard:
            return chosen
        return aboard[0] if aboard else ""

    def text(self, field: str) -> str:
        if field == "patient":
            return self._patient()
        if field in self.state:
            return self.state[field]
        return str(tracks_of(self.campaign["crew"][self._patient()])[field])

    def do_heal(self) -> None:
        """Pay for the healing and close the panel, so that a second tap does nothing."""
        if self.state.pop("healing", None):
            played = costs.heal(self.campaign, self._patient(), *points_to_heal(self))
            self.context.tell(self.context.do(played).spoken())
            self.forget(*TRACKS)

    def _price(self) -> Html:
        if refusal(lambda: points_to_heal(self)):
            return NOTHING
        return price(spacecrew.healing(*points_to_heal(self)))

    def view(self) -> Html:
        patient = self._patient()
        self.keep_for(patient, *TRACKS)
        name_of = display_names.crew(self.campaign)
        patients = [(key, name_of[key]) for key in crew.aboard(self.campaign)]
        credit = self.campaign["crew"][patient]["credit"]
        label = f"Pay and heal ({credit:,} credit to spend)"
        heal = controls.button(label, self.route + "heal", "primary")
        return join(
            controls.select(self, "patient", patients),
            controls.row([controls.stepper(self, track, "Heal " + track) for track in TRACKS]),
            self._price(),
            table_answers(self, "with_care"),
            controls.row(heal, rule_links.link(self, "healing")),
        )
