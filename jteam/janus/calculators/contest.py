"""The calculator for two people who roll head to head."""

from jteam import fields, janus, words
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, HouseModifiers, Input, SavedSheet
from jteam.book.calculator_dice import DiceInput
from jteam.book.html import NOTHING
from jteam.book.roller import Roller
from jteam.caching import cached
from jteam.dice import Roll
from jteam.janus.controls.opposed_rolls import OpposedDice, sums_of_both_sides
from jteam.janus.rulings import EXTRA_DIE, HIGHER_WINS

_contest_odds = cached(janus.contest_odds)


@Calculator(
    "contest",
    "Go head to head",
    [
        Input("a", fields.modifier("A’s modifier"), "+1"),
        Input("b", fields.modifier("B’s modifier")),
    ],
    dice=DiceInput(("a", "b"), OpposedDice),
    sheets=[
        SavedSheet("Side A", {"a": "modifier"}, "a"),
        SavedSheet("Side B", {"b": "modifier"}, "b"),
    ],
    house_modifiers=[
        HouseModifiers("house_a", "a", kinds=["checks"]),
        HouseModifiers("house_b", "b", kinds=["checks"]),
    ],
    fold_label="More options",
)
def contest(a: int, b: int, rolls: list[Roll], rollers: list[Roller]) -> Answer:
    first, second = rollers
    names = (first.name or "A", second.name or "B")
    titles = {"a": names[0] + " wins", "tie": "A tie", "b": names[1] + " wins"}
    odds = _contest_odds(first.total(a), second.total(b))
    chances = answers.split(
        (titles["a"], float(odds["a"]), "good", "chance"),
        ("Tie", float(odds["tie"]), "mixed", ""),
        (titles["b"], float(odds["b"]), "bad", ""),
    )
    used = first.rulings + second.rulings + (HIGHER_WINS, EXTRA_DIE)
    if not rolls:
        spoken = f"{words.percent(odds['a'])} that {names[0]} wins."
        return Answer(chances, spoken, result=odds, rulings=used)

    result = janus.contest(first.total(a), second.total(b), rolls[0], rolls[1])
    score = f"{words.number(result.a.total)} against {words.number(result.b.total)}"
    title = f"Head to head: {titles[result.outcome]}, {score}"
    winner = answers.result("outcome", result.outcome, titles[result.outcome])
    is_tie = result.outcome == "tie"
    tie_note = controls.hint("The rules leave a tie to the table.") if is_tie else NOTHING
    sums, lines = sums_of_both_sides(result, names, (a, b), rollers, rolls)
    return Answer(
        chances,
        title,
        result=result,
        rulings=used + result.rulings,
        gaps=["tie"] if is_tie else [],
        outcome=[answers.figure(score, winner), tie_note],
        sums=sums,
        log={"title": title, "lines": lines, "rule": "contest"},
    )
