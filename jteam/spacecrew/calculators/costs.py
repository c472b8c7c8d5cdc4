"""What is due as a game session opens, and the price and time of healing."""

from jteam import spacecrew
from jteam.book import answers, controls
from jteam.book.calculator import Answer, Calculator, Values
from jteam.fields import Flag, Number
from jteam.play import costs, crew
from jteam.play.facts import Played
from jteam.screens.calculators.spacecrew.add_on import the_crew
from jteam.spacecrew.controls.prices import LEVEL_OPTIONS, marked, points, price
from jteam.spacecrew.costs import LEVELS
from jteam.spacecrew.fields import HARM, JADED, STRESS
from jteam.spacecrew.suffering import TRACKS
from jteam.spacecrew.wording import describe_downtime

_LEVEL = Number("Lifestyle level", LEVELS[0], LEVELS[-1])
_NPCS = Flag("I answer for a crew with NPCs in it")


class Lifestyle(Calculator):
    title = "Pay for your lifestyle"
    fields = {"level": _LEVEL, "npcs": _NPCS}
    defaults = {"level": str(LEVELS[0])}
    cast, seats = the_crew, (("member", "Saved crew member", ("npcs",)),)

    def from_sheet(self, field: str, key: str) -> str:
        return _NPCS.show(crew.answers_for_npcs(self.campaign, key))

    def controls(self) -> object:
        return [controls.choices(self, "level", "", LEVEL_OPTIONS), controls.checkbox(self, "npcs")]

    def command(self) -> Played:
        level, npcs = self.required("level", _LEVEL), self.required("npcs", _NPCS)
        return costs.pay_lifestyle(self.campaign, self.seated("member"), level, npcs)

    def answer(self, values: Values) -> Answer:
        cost = spacecrew.lifestyle(values[_LEVEL], values[_NPCS])
        member = self.campaign["crew"].get(self.seated("member"))
        pay = member and f"Pay from {self.name_of('member')}’s {member['credit']:,}"
        figure = answers.figure("credit to pay", answers.result("cost", cost.total))
        shown, working = [figure, pay and self.apply_button(pay)], answers.working(cost, "To pay")
        return Answer(
            shown,
            f"Pay {cost.total} credit.",
            cost.rulings,
            details=working,
            result=cost,
            gaps=["lifestyle_levels"],
        )


class Healing(Calculator):
    title = "The price of healing"
    fields = {"harm": HARM, "stress": STRESS, "jaded": JADED}
    defaults = {"harm": "1", "stress": "2"}
    cast, seats, forecasts = the_crew, (("member", "Saved crew member", TRACKS),), True
    from_sheet = marked

    def controls(self) -> object:
        return controls.steppers(self, *TRACKS)

    def command(self) -> Played:
        return costs.heal(self.campaign, self.seated("member"), *points(self))

    def answer(self, values: Values) -> Answer:
        downtime = spacecrew.healing(*points(self))
        member = self.campaign["crew"].get(self.seated("member"))
        label = member and f"Heal {self.name_of('member')}, who has {member['credit']:,} credit"
        heal = label and self.apply_button(label)
        spoken, working = (
            describe_downtime(downtime) + ".",
            answers.working(downtime.price, "Credit"),
        )
        shown = [price(downtime), heal]
        return Answer(
            shown, spoken, downtime.rulings, details=working, result=downtime, gaps=["with_care"]
        )
