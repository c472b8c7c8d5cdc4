"""The Downtime panel, in which a crew member heals their harm, stress and jadedness."""

from jteam import spacecrew
from jteam.book import controls
from jteam.book.html import NOTHING, Html, join
from jteam.book.widget import refusal
from jteam.fields import Choice, Text
from jteam.play import costs, crew, display_names
from jteam.screens import rule_links
from jteam.screens.calculators.spacecrew.saved_crew import tracks_of
from jteam.screens.layout import table_aid
from jteam.screens.past_rolls_html import table_answers
from jteam.screens.widget_base_classes import PlayComponent
from jteam.spacecrew.controls.healing_and_lifestyle import points_to_heal, price
from jteam.spacecrew.input_fields import HARM, JADED, STRESS
from jteam.spacecrew.suffering import TRACKS

_PATIENT = Text("Who", 32)
_PAYER = Text("Who pays", 32)
_CARE = Choice(
    "Care from a doctor, friends or a priest", (("without", "Without care"), ("with", "Under care"))
)
_NO_RULE_FOR_CARE = "The rules do not say how anyone heals under care, so the MC decides."
_NO_RULE_FOR_PAYER = "The rules do not say who may pay, so your table decides."


class DowntimePanel(PlayComponent):
    """The panel in which a crew member heals their harm, stress and jadedness.

    Healing "Without care" costs the price in the rules. Healing "Under care", from a doctor,
    friends or a priest, is free.
    """

    fields = {
        "patient": _PATIENT,
        "payer": _PAYER,
        "care": _CARE,
        "harm": HARM,
        "stress": STRESS,
        "jaded": JADED,
    }

    def _patient(self) -> str:
        """Return the id of the crew member to heal, or "" if nobody is aboard the ship."""
        aboard = crew.aboard(self.campaign)
        chosen = self.state.get("patient", "")
        if chosen in aboard:
            return chosen
        # Until the referee chooses, prefer someone who needs healing.
        candidates = [key for key in aboard if self._to_heal(key)] or aboard
        return candidates[0] if candidates else ""

    def _to_heal(self, key: str) -> str:
        """Return what a crew member could heal, such as "2 harm, 1 jaded", or "" if nothing."""
        tracks = tracks_of(self.campaign["crew"][key])
        return ", ".join([f"{tracks[track]} {track}" for track in TRACKS if tracks[track]])

    def _payer(self) -> str:
        chosen = self.state.get("payer", "")
        return chosen if chosen in crew.aboard(self.campaign) else self._patient()

    def _is_under_care(self) -> bool:
        return self.state.get("care") == "with"

    def text(self, field: str) -> str:
        if field == "patient":
            return self._patient()
        if field == "payer":
            return self._payer()
        if field in self.state or field not in TRACKS:
            return super().text(field)
        if self._is_under_care():
            # The rules do not say how much care heals.
            return "0"
        # Without care, the form starts by healing every point.
        return str(tracks_of(self.campaign["crew"][self._patient()])[field])

    def do_heal(self) -> None:
        """Heal the crew member and close the panel, so that a second tap does nothing."""
        if not self.state.pop("healing", None):
            return
        harm, stress, jaded = points_to_heal(self)
        if self._is_under_care():
            played = self.do(costs.recover_under_care, self._patient(), harm, stress, jaded)
        else:
            played = self.do(costs.heal, self._patient(), harm, stress, jaded, self._payer())
        self.context.show_and_say(played.spoken())
        self.forget("payer", "care", *TRACKS)

    def _heal_button(self, label: str) -> Html:
        heal = controls.button(label, self.route + "heal", "primary")
        return controls.row(heal, rule_links.link(self, "healing"))

    def _price(self) -> Html:
        if refusal(lambda: points_to_heal(self)):
            return NOTHING
        return price(spacecrew.healing(*points_to_heal(self)))

    def _payment(self, aboard: list[tuple[str, str]]) -> Html:
        """Draw the price, the choice of who pays it, and the button that pays."""
        members = self.campaign["crew"]
        payers = [(key, f"{name} ({members[key]['credit']:,} credit)") for key, name in aboard]
        return join(
            self._price(),
            controls.select(self, "payer", payers),
            table_aid(_NO_RULE_FOR_PAYER) if self._payer() != self._patient() else NOTHING,
            self._heal_button("Pay and heal"),
        )

    def _others_to_heal(self, aboard: list[tuple[str, str]]) -> Html:
        others = [
            f"{name} has {self._to_heal(key)}."
            for key, name in aboard
            if key != self._patient() and self._to_heal(key)
        ]
        return controls.hint(" ".join(others)) if others else NOTHING

    def view(self) -> Html:
        patient = self._patient()
        self.keep_for(patient, "payer")
        self.keep_for(f"{patient} {self.text('care')}", *TRACKS)
        name_of = display_names.crew(self.campaign)
        aboard = [(key, name_of[key]) for key in crew.aboard(self.campaign)]
        if self._is_under_care():
            advice = table_answers(self, "with_care") or table_aid(_NO_RULE_FOR_CARE)
            ending = join(advice, self._heal_button("Mark the recovery"))
        else:
            ending = join(table_answers(self, "with_care"), self._payment(aboard))
        return join(
            controls.select(self, "patient", aboard),
            self._others_to_heal(aboard),
            controls.choices(self, "care"),
            controls.row([controls.stepper(self, track, "Heal " + track) for track in TRACKS]),
            ending,
        )
