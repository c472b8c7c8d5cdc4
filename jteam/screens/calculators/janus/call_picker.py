"""A seated character's call and skill, and the modifier that they give."""

from jteam.book import controls
from jteam.book.calculator import Calculator
from jteam.book.widget import Component
from jteam.janus.controls.poles import CalculatorPoles, skill_select
from jteam.janus.controls.summaries import in_brief
from jteam.janus.fields import CALL, MODIFIER
from jteam.janus.stats import KNIFE_FIGHT
from jteam.play import condition, party
from jteam.play.common_records import ID
from jteam.working import Working


class Roller(Component):
    """The call and skill of a seated character. The seat is named after the modifier it fills."""

    fields = {"poles": CALL, "skill": ID}
    defaults = {"poles": CALL.show(KNIFE_FIGHT)}

    def __init__(self, owner: Calculator, seat: str, count_wounds: bool = True) -> None:
        super().__init__(owner, "roller:" + seat)
        self.key, self._seat, self._count_wounds = owner.seated(seat), seat, count_wounds
        self._called = owner.name_of(seat)

    def poles(self) -> CalculatorPoles:
        return CalculatorPoles(self, "poles", self, "poles." + self._seat, keep_one=True)

    def do_set(self, field: str, text: str) -> None:
        self.forget(self._seat, "house", "house_" + self._seat)
        super().do_set(field, text)

    def called(self) -> tuple[str, ...]:
        """The poles of a seated character's call."""
        return (self.if_valid("poles." + self._seat, CALL) or ()) if self.key else ()

    def working(self) -> Working | None:
        """The modifier from the sheet, unless there is none or one has been typed over it."""
        if not self.key or self._seat in self.state:
            return None
        campaign, call = self.campaign, self.required("poles." + self._seat, CALL)
        xp = party.xp_in(campaign["characters"][self.key], self.text("skill." + self._seat))
        return party.modifier(campaign, self.key, call, xp, self._count_wounds)

    def modifier(self) -> str:
        source = self.working()
        return MODIFIER.show(source.total if source else 0)

    def spelt_out(self, total: Working) -> Working:
        source = self.working()
        return total.spelt_out(source) if source else total

    def rulings(self) -> tuple[str, ...]:
        source = self.working()
        return source.rulings if source else ()

    def controls(self) -> object:
        if not self.key:
            return None
        sheet, source = self.campaign["characters"][self.key], self.working()
        poles = self.poles().picker(f"{self._called}’s call")
        hint = controls.hint(in_brief(source) if source else "The modifier is set by hand.")
        return [poles, skill_select(self, "skill." + self._seat, sheet), hint]


def check_seated_may_roll(calculator: Calculator) -> None:
    seated = [calculator.seated(seat) for seat, _, _ in calculator.seats]
    condition.check_may_roll(calculator.campaign, *[key for key in seated if key])
