"""The calculator for a roll against a difficulty."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, HouseModifiers, Input, SavedSheet
from jteam.book.calculator_dice import DiceInput
from jteam.book.form import Form
from jteam.book.html import Html, html, join
from jteam.book.roller import Roller
from jteam.book.widget import element_id
from jteam.caching import cached
from jteam.dice import Roll
from jteam.janus.boxcars import boxcars_lines, dice_that_count
from jteam.janus.controls import check_dice
from jteam.janus.input_fields import BOXCARS, DIFFICULTY, MODIFIER, OUTCOME
from jteam.janus.rulings import EXTRA_DIE, NO_FUMBLE

_chance_of = cached(janus.check_chance)


def _controls(form: Form) -> Html:
    difficulty = controls.choices(form, "difficulty", style="snug")
    return controls.row(controls.stepper(form, "modifier"), difficulty)


def _rulings_on_the_chance(modifier: int, difficulty: str, boxcars: str) -> tuple[str, ...]:
    odds = _chance_of(modifier, difficulty, boxcars)
    # The extra die bears on the chance only where boxcars alone would fall short.
    if boxcars == "extra_die" and odds != _chance_of(modifier, difficulty, "automatic"):
        return (EXTRA_DIE,)
    return (NO_FUMBLE,) if odds.cases == odds.out_of else ()


def _outcome(result: janus.Check, target: str, rolled: Roll, boxcars: str) -> Html:
    total = answers.result("total", result.total, words.number(result.total))
    outcome = answers.result("outcome", result.outcome, OUTCOME.title(result.outcome))
    tone = "bad" if result.outcome == "failure" else "good"
    figure = answers.figure([total, " against ", target], outcome, tone)
    shown = html(
        '<div class="clear-of-bar" id="{}">{}</div>', element_id("check", "outcome"), figure
    )
    if not rolled.boxcars:
        return shown
    note = "" if boxcars == "extra_die" else " No extra die counts: the SG chose this."
    return join(shown, controls.hint("Boxcars are Just Cool.", note))


@Calculator(
    "check",
    "Make a check",
    [
        Input("modifier", MODIFIER, "+1"),
        Input("difficulty", DIFFICULTY),
        Input("boxcars", BOXCARS, folded=True),
    ],
    dice=DiceInput(component=check_dice.CheckDice),
    sheets=[SavedSheet("Saved character", fills={"modifier": "modifier"}, name="modifier")],
    house_modifiers=[HouseModifiers(sheet="modifier", kinds=["checks"])],
    controls=_controls,
    folded_controls=check_dice.pick_in_advance,
    fold_label=check_dice.fold_label,
    components={"pick": check_dice.BoxcarsPick},
)
def check(
    modifier: int, difficulty: str, boxcars: str, roll: Roll | None, roller: Roller
) -> Answer:
    added = roller.total(modifier)
    odds = _chance_of(added, difficulty, boxcars)
    chance = answers.chance("to succeed", odds)
    if roll is None:
        used = roller.rulings + _rulings_on_the_chance(added, difficulty, boxcars)
        return Answer(chance, f"{words.percent(odds)} to succeed.", result=odds, rulings=used)

    result = janus.check(added, difficulty, roll, boxcars)
    working = roller.spell_out(result, modifier)
    target = DIFFICULTY.title(difficulty)
    score = f"{words.number(result.total)} against {target}"
    title = f"{roller.name or 'Check'}: {OUTCOME.title(result.outcome)}, {score}"
    sum_line = words.working(working, dice_that_count(roll, boxcars))
    return Answer(
        chance,
        title,
        result=result,
        rulings=working.rulings,
        outcome=_outcome(result, target, roll, boxcars),
        sums=answers.working(working, "Total"),
        log={"title": title, "lines": boxcars_lines(roll, boxcars) + [sum_line], "rule": "check"},
    )
