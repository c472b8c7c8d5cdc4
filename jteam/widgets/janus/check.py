"""A roll against a difficulty."""

from jteam import fields, janus, words
from jteam.fields import Choice
from jteam.janus import checks
from jteam.memo import remembered
from jteam.widgets import answers, controls
from jteam.widgets.calculator import Answer
from jteam.widgets.dice_pad import DICE, DicePad
from jteam.widgets.janus.sheets import RollCalculator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DIFFICULTY = Choice(
    "Difficulty",
    [(name, f"{words.capital(name)} {checks.TARGETS[name]}+") for name in checks.DIFFICULTIES],
    blank="medium",
)
BOXCARS = Choice(
    "On boxcars", list(zip(checks.BOXCARS_OPTIONS, ("Extra die", "Automatic", "Unusual")))
)
OUTCOMES = {"success": "Success", "unusual": "Unusual success", "failure": "Failure"}

chance_of = remembered(janus.check_chance)


class Check(RollCalculator):
    title = "Make a check"
    fields = {
        "modifier": fields.modifier(),
        "difficulty": DIFFICULTY,
        "dice": DICE,
        "boxcars": BOXCARS,
    }
    defaults = {"modifier": "+1"}
    seats = (("modifier", "Saved character", ("modifier",)),)

    def dice(self) -> DicePad:
        return DicePad(self, [("dice", "")], self.peek("boxcars") == "extra_die")

    def controls(self) -> object:
        return [
            self.call_controls("modifier"),
            controls.row(
                controls.stepper(self, "modifier"),
                controls.select(self, "boxcars", BOXCARS.options, chosen=self.peek("boxcars")),
            ),
            controls.choices(self, "difficulty"),
        ]

    def answer(self, values: "dict[str, Any]") -> Answer:
        modifier, difficulty, boxcars = values["modifier"], values["difficulty"], values["boxcars"]
        odds = chance_of(modifier, difficulty, boxcars)
        shown = answers.chance("to succeed", odds)
        rolls = self.dice().rolls()
        if not rolls:
            # The extra die bears on the chance only where boxcars alone would fall short.
            short = boxcars == "extra_die" and odds != chance_of(modifier, difficulty, "automatic")
            used = ("extra_die",) if short else ("no_fumble",) if odds.cases == odds.out_of else ()
            spoken = (
                self.dice().prompt() if values["dice"] else f"{words.percent(odds)} to succeed."
            )
            return Answer(shown, spoken, self.sheet_rulings() + used)

        result = janus.check(modifier, difficulty, rolls[0], boxcars)
        working = self.in_full("modifier", result)
        outcome, total = OUTCOMES[result.outcome], words.number(result.total)
        target = DIFFICULTY.title(difficulty)
        by_choice = rolls[0].boxcars and boxcars != "extra_die"
        return Answer(
            shown,
            f"{self.name_of('modifier', 'Check')}: {outcome}, {total} against {target}",
            working.rulings,
            [words.working(working, rolls[0])],
            [
                answers.figure(
                    [answers.result("total", result.total, total), " against ", target],
                    answers.result("outcome", result.outcome, outcome),
                    "bad" if result.outcome == "failure" else "good",
                ),
                rolls[0].boxcars
                and controls.hint(
                    "Boxcars are Just Cool.",
                    by_choice and " No extra die counts: the SG chose this.",
                ),
                answers.working(working, "Total"),
            ],
        )
