"""A deed: a d20 against a target, with advantage or disadvantage."""

from jteam import fields, words
from jteam.book import answers
from jteam.book.answers import Answer
from jteam.book.any_dice.keypad import AnyDice
from jteam.book.any_dice.notation import DiceExpression, Throw
from jteam.book.calculator import Calculator, Input
from jteam.rulings import Rulings

DICE = {"plain": "d20", "advantage": "2d20kh1", "disadvantage": "2d20kl1"}
EDGE = fields.Choice(
    "Edge", [(name, words.capital(name)) for name in ("plain", "advantage", "disadvantage")]
)


def dice_for(valour: int, target: int, edge: str) -> str:
    return DICE[edge]


@Calculator(
    "deed",
    "Attempt a deed",
    [
        Input("valour", fields.modifier("Valour"), example="+1"),
        Input("target", fields.Number("Target", 1, 40), example="22"),
        Input("edge", EDGE),
    ],
    dice=AnyDice(dice_for),
    switches=["natural_twenty"],
)
def deed(valour: int, target: int, edge: str, roll: Throw | None, rulings: Rulings) -> Answer:
    needed = target - valour
    if rulings["natural_twenty"] == "always":
        needed = min(needed, 20)
    chance = DiceExpression.parse(DICE[edge]).chance(low=needed)
    shown = answers.chance("to succeed", chance)
    if roll is None:
        return Answer(shown, f"{words.percent(chance)} to succeed.", rulings=["natural_twenty"])
    outcome = "success" if roll.total >= needed else "failure"
    stated = answers.statement(answers.result("outcome", outcome, words.capital(outcome)))
    return Answer(shown, outcome, result=outcome, outcome=stated, rulings=["natural_twenty"])
