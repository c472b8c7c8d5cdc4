"""The action roll: the highest die counts, and two sixes are a critical."""

from jteam import words
from jteam.book import answers
from jteam.book.answers import Answer
from jteam.book.any_dice.keypad import AnyDice
from jteam.book.any_dice.notation import DiceExpression, Throw
from jteam.book.calculator import Calculator, Input
from jteam.fields import Number
from jteam.odds import Chance


def dice_for(pool: int) -> str:
    return f"{pool}d6kh1"


def outcome_of(roll: Throw) -> str:
    if roll.faces.count(6) >= 2:
        return "critical"
    if roll.total == 6:
        return "success"
    return "trail" if roll.total >= 4 else "failure"


def odds_of(pool: int) -> list[tuple[str, Chance]]:
    highest = DiceExpression.parse(dice_for(pool))
    throws = 6**pool
    no_six = 5**pool
    one_six = pool * 5 ** (pool - 1)
    return [
        ("critical", Chance(throws - no_six - one_six, throws)),
        ("success", Chance(one_six, throws)),
        ("trail", highest.chance(4, 5)),
        ("failure", highest.chance(high=3)),
    ]


@Calculator(
    "action",
    "Take action",
    [Input("pool", Number("Number of dice", 1, 8), example="2")],
    dice=AnyDice(dice_for, needs_faces=True),
)
def action(pool: int, roll: Throw | None) -> Answer:
    odds = odds_of(pool)
    shown = answers.figures(
        [
            answers.figure(name, answers.result(name, float(chance), words.percent(chance)))
            for name, chance in odds
        ]
    )
    if roll is None:
        return Answer(shown, ", ".join([f"{name} {words.percent(each)}" for name, each in odds]))
    outcome = outcome_of(roll)
    stated = answers.statement(answers.result("outcome", outcome, words.capital(outcome)))
    return Answer(shown, outcome, result=outcome, outcome=stated)
