"""From a stat line and a call to the modifier."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.calculator import NAMED, Answer, Calculator, Values
from jteam.book.widget import Component
from jteam.fields import Number
from jteam.house_modifiers import house_terms, with_terms
from jteam.janus.controls.poles import CalculatorPoles, skill_select
from jteam.janus.controls.stat_grid import StatGrid
from jteam.janus.controls.summaries import in_brief, the_party
from jteam.janus.example import THRUDD
from jteam.janus.fields import CALL, STAT_LINE, WOUNDS, XP
from jteam.janus.stats import KNIFE_FIGHT
from jteam.janus.wording import disabled_by
from jteam.play import condition, party
from jteam.play.common_records import ID
from jteam.rulings import ROUNDING, WOUNDS_AT_ONCE

SKILL_XP = Number("Skill xp", 0, XP.high)
LEVELS = Number("Fatigue levels", 0, janus.fatigue.LEVELS)


class CharacterForm(Component):
    """The controls for a calculator's stats, skill, xp, wounds, fatigue and call."""

    fields = {"skill": ID}

    def __init__(self, owner: Calculator) -> None:
        super().__init__(owner, "character")
        self._sheet = self.campaign["characters"].get(owner.seated("sheet"))

    def grid(self) -> StatGrid:
        return StatGrid(self, self.owner, "stats")

    def poles(self) -> CalculatorPoles:
        return CalculatorPoles(self, "poles", self.owner, "call")

    def do_set(self, field: str, text: str) -> None:
        self.forget("xp")
        super().do_set(field, text)

    def controls(self) -> object:
        line = controls.text_area(self.owner, "stats", 2)
        skill = self._sheet and skill_select(self, "skill.sheet", self._sheet)
        return [line, skill, self.poles().picker("The SG calls for")]

    def more_controls(self) -> object:
        return [controls.steppers(self.owner, "xp", "wounds", "fatigue"), self.grid().folded()]


def from_character(calculator: Calculator, field: str, key: str) -> str:
    sheet = calculator.campaign["characters"][key]
    xp = party.xp_in(sheet, calculator.state.get("skill.sheet", ""))
    boxes, levels = condition.marks(calculator.campaign, key)
    return str({"stats": sheet["stats"], "xp": xp, "wounds": boxes, "fatigue": levels}[field])


class Modifier(Calculator):
    title = "Work out a modifier"
    fields = {"stats": STAT_LINE, "call": CALL, "xp": SKILL_XP, "wounds": WOUNDS}
    fields |= {"fatigue": LEVELS, "house": NAMED}
    game = "janus"
    defaults = {"stats": THRUDD.briefly(), "call": CALL.show(KNIFE_FIGHT)}
    switches = (ROUNDING,)
    cast, seats = (
        the_party,
        (("sheet", "Saved character", ("stats", "xp", "wounds", "fatigue", "house")),),
    )
    from_sheet = from_character
    folded, more = ("xp", "wounds", "fatigue"), "More options"

    def character(self) -> CharacterForm:
        return CharacterForm(self)

    def kinds_of_roll(self, field: str) -> tuple[str, ...]:
        return ("checks",) + (self.if_valid("call", CALL) or ())

    def controls(self) -> object:
        return self.character().controls()

    def more_controls(self) -> object:
        return self.character().more_controls()

    def answer(self, values: Values) -> Answer:
        marks, rulings = (values[WOUNDS], values[LEVELS]), self.context.rulings
        result = janus.modifier(values[STAT_LINE], values[CALL], values[SKILL_XP], *marks, rulings)
        result = with_terms(result, house_terms(self.bonuses()))
        total, call = words.signed(result.total), " + ".join(values[CALL])
        out = disabled_by(*marks)
        shown = [
            out and controls.notice(f"Someone who is {out} makes no roll. If they could:"),
            answers.figure("for " + call, answers.result("modifier", result.total, total)),
            answers.sentence(in_brief(result)),
        ]
        used = result.rulings + ((WOUNDS_AT_ONCE,) if out else ())
        working = answers.working(result, "Modifier", signed=True)
        return Answer(shown, f"Modifier {total} for {call}.", used, details=working, result=result)
