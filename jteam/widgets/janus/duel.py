"""The odds of a whole fight."""

from jteam import fields, janus, words
from jteam.fields import Number
from jteam.janus import duels
from jteam.saves import party
from jteam.widgets import answers, controls, tracks
from jteam.widgets.calculator import Answer
from jteam.widgets.janus.sheets import RollCalculator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jteam.widgets.html import Html


def odds_bar(odds: janus.Duel, a: str, b: str) -> "Html":
    wins = words.percent(odds.chance)
    loses = words.percent(odds.other_chance)
    parts: list[tuple[object, object, float, str]] = [
        (a + " wins", answers.result("chance", odds.chance, wins), odds.chance, "good"),
        (b + " wins", loses, odds.other_chance, "bad"),
    ]
    if odds.stalemate:
        stuck = words.percent(odds.stalemate)
        parts.insert(1, ("Neither can land a blow", stuck, odds.stalemate, "mixed"))
    return answers.split(parts)


def _long_shot(odds: janus.Duel) -> str:
    slim = min(odds.chance, odds.other_chance)
    if not 0 < slim < 0.001:
        return ""
    if slim < 1e-9:
        return " The underdog’s chance is below one in a billion."
    return f" The underdog wins about 1 in {int(1 / slim + 0.5):,}."


class Duel(RollCalculator):
    title = "Who would win?"
    fields = {
        "a": fields.modifier("A’s modifier"),
        "b": fields.modifier("B’s modifier"),
        "wounds_a": Number("A’s wound boxes", 0, janus.wounds.DEAD),
        "wounds_b": Number("B’s wound boxes", 0, janus.wounds.DEAD),
    }
    defaults = {"a": "+1"}
    seats = (("a", "Side A", ("a", "wounds_a")), ("b", "Side B", ("b", "wounds_b")))
    counts_wounds = False

    def controls(self) -> object:
        return [
            self.call_controls("a"),
            self.call_controls("b"),
            controls.row(controls.stepper(self, "a"), controls.stepper(self, "b")),
            controls.row(controls.stepper(self, "wounds_a"), controls.stepper(self, "wounds_b")),
        ]

    def _fighter(self, side: str, values: "dict[str, Any]") -> janus.Fighter:
        sheet = self.seated(side)
        unconscious = bool(sheet and party.out_of_action(sheet) == "unconscious")
        return janus.Fighter(values[side], None, values["wounds_" + side], unconscious)

    def answer(self, values: "dict[str, Any]") -> Answer:
        fight = janus.Fight(self._fighter("a", values), self._fighter("b", values))
        odds = duels.fight_odds(fight)
        a, b = self.name_of("a", "A"), self.name_of("b", "B")
        rows = [
            (
                name,
                words.signed(side.attack),
                tracks.wound_effect(side.boxes),
                max(0, duels.OUT - side.boxes),
            )
            for name, side in ((a, fight.a), (b, fight.b))
        ]
        rounds = words.fixed(odds.rounds)
        return Answer(
            [
                odds_bar(odds, a, b),
                answers.figure("rounds on average", answers.result("rounds", odds.rounds, rounds)),
                answers.table(
                    "At the start", ("Side", "Modifier", "Wounds", "Boxes to fall"), rows
                ),
                controls.hint("Exact, over every way that the fight can go.", _long_shot(odds)),
            ],
            f"{words.percent(odds.chance)} that {a} wins, in {rounds} rounds.",
            self.sheet_rulings() + ("initiative", "wounds_at_once", "full_row"),
        )
