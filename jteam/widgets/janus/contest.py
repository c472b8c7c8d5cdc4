"""A roll head to head."""

from jteam import fields, janus, words
from jteam.memo import remembered
from jteam.widgets import answers, controls
from jteam.widgets.calculator import Answer
from jteam.widgets.dice_pad import DICE
from jteam.widgets.janus.opposed import Opposed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_odds = remembered(janus.contest_odds)


class Contest(Opposed):
    title = "Go head to head"
    fields = {
        "a": fields.modifier("A’s modifier"),
        "b": fields.modifier("B’s modifier"),
        "dice_a": DICE,
        "dice_b": DICE,
    }
    defaults = {"a": "+2"}
    seats = (("a", "Side A", ("a",)), ("b", "Side B", ("b",)))
    sides = ("a", "b")

    def answer(self, values: "dict[str, Any]") -> Answer:
        a, b = self.names()
        odds = _odds(values["a"], values["b"])
        wins = words.percent(odds["a"])
        shown = answers.split(
            [
                (
                    a + " wins",
                    answers.result("chance", float(odds["a"]), wins),
                    float(odds["a"]),
                    "good",
                ),
                ("Tie", words.percent(odds["tie"]), float(odds["tie"]), "mixed"),
                (b + " wins", words.percent(odds["b"]), float(odds["b"]), "bad"),
            ]
        )
        used = self.sheet_rulings() + ("higher_wins", "extra_die")
        rolls = self.dice().rolls()
        if not rolls:
            return Answer(shown, f"{wins} that {a} wins.", used)

        result = janus.contest(values["a"], values["b"], rolls[0], rolls[1])
        outcome = {"a": a + " wins", "b": b + " wins", "tie": "A tie"}[result.outcome]
        score = f"{words.number(result.a.total)} against {words.number(result.b.total)}"
        logged, sums = self.both_sums(result, rolls)
        return Answer(
            shown,
            f"Head to head: {outcome}, {score}",
            used + result.rulings,
            logged,
            [
                answers.figure(score, answers.result("outcome", result.outcome, outcome)),
                result.outcome == "tie" and controls.hint("The rules leave a tie to the table."),
                sums,
            ],
        )
