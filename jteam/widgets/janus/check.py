"""A roll against a difficulty."""

from jteam import janus, words
from jteam.dice import Roll
from jteam.play import checks
from jteam.play.checks import BOXCARS, chance_of
from jteam.play.facts import Fact
from jteam.play.janus_fields import CALL, DIFFICULTY, MODIFIER, OUTCOME
from jteam.rulings import EXTRA_DIE, NO_FUMBLE
from jteam.widgets import answers, controls
from jteam.widgets.calculator import NAMED, Answer, Calculator, Values
from jteam.widgets.dice_pad import DICE, DicePad
from jteam.widgets.janus.cast import the_party
from jteam.widgets.janus.sheets import Roller, check_seated_may_roll


class Check(Calculator):
    title = "Make a check"
    fields = {"modifier": MODIFIER, "difficulty": DIFFICULTY, "dice": DICE, "boxcars": BOXCARS}
    fields["house"], game = NAMED, "janus"
    defaults = {"modifier": "+1"}
    cast, seats = the_party, (("modifier", "Saved character", ("modifier", "house")),)
    folded, more = ("boxcars", "dice"), "Boxcars, and more"
    check_may_roll = check_seated_may_roll

    def roller(self, seat: str = "modifier") -> Roller:
        return Roller(self, seat)

    def from_sheet(self, field: str, key: str) -> str:
        return self.roller().modifier()

    def kinds_of_roll(self, field: str) -> tuple[str, ...]:
        return ("checks",) + self.roller().called()

    def dice(self) -> DicePad:
        extra_die = self.if_valid("boxcars", BOXCARS) == "extra_die"
        return DicePad(self, [("dice", "")], self.finish_roll, extra_die)

    def controls(self) -> object:
        difficulty = controls.choices(self, "difficulty", style="snug")
        return [
            self.roller().controls(),
            controls.row(controls.stepper(self, "modifier"), difficulty),
        ]

    def _boxcars_are_up(self) -> bool:
        rolled = self.if_valid("dice", DICE)
        return bool(rolled and rolled.boxcars)

    def more_controls(self) -> object:
        return not self._boxcars_are_up() and controls.choices(self, "boxcars")

    def follow_through(self) -> object:
        """The SG picks each time that they come up, so then the choice comes out of the fold."""
        return self._boxcars_are_up() and controls.choices(self, "boxcars")

    def record(self, fact: Fact, rolls: list[Roll]) -> None:
        roller, campaign = self.roller(), self.campaign
        if not roller.working():
            self.context.log(fact)
            return
        skill = campaign["characters"][roller.key]["skills"].get(roller.text("skill.modifier"))
        poles, name = roller.required("poles.modifier", CALL), skill["name"] if skill else ""
        call = checks.Call(
            poles,
            self.text("difficulty"),
            name,
            self.text("boxcars"),
            0,
            self.bonuses(),
            gear=False,
        )
        self.do(checks.make, roller.key, call, rolls[0], self.context.when)

    def answer(self, values: Values) -> Answer:
        added = self.with_named(values[MODIFIER])
        modifier, difficulty, boxcars = added.total, values[DIFFICULTY], values[BOXCARS]
        odds, rolls = chance_of(modifier, difficulty, boxcars), self.rolls()
        shown = answers.chance("to succeed", odds)
        if not rolls:
            # The extra die bears on the chance only where boxcars alone would fall short.
            short = boxcars == "extra_die" and odds != chance_of(modifier, difficulty, "automatic")
            used = (EXTRA_DIE,) if short else (NO_FUMBLE,) if odds.cases == odds.out_of else ()
            spoken = f"{words.percent(odds)} to succeed."
            return Answer(shown, spoken, self.roller().rulings() + used, result=odds)

        result = janus.check(modifier, difficulty, rolls[0], boxcars)
        working, outcome = (
            self.roller().spelt_out(result.spelt_out(added)),
            OUTCOME.title(result.outcome),
        )
        total, target = words.number(result.total), DIFFICULTY.title(difficulty)
        title = f"{self.name_of('modifier', 'Check')}: {outcome}, {total} against {target}"
        against = [answers.result("total", result.total, total), " against ", target]
        tone = "bad" if result.outcome == "failure" else "good"
        figure = answers.figure(against, answers.result("outcome", result.outcome, outcome), tone)
        by_choice = boxcars != "extra_die" and " No extra die counts: the SG chose this."
        cool = rolls[0].boxcars and controls.hint("Boxcars are Just Cool.", by_choice)
        fact = Fact(title, rolls=[("", rolls[0], working)], rule="check")
        after_dice = [figure, cool, answers.working(working, "Total")]
        return Answer(shown, title, working.rulings, fact, after_dice, result=result)
