"""One attack: its odds, its dice and its damage."""

from jteam import fields, janus, words
from jteam.memo import remembered
from jteam.widgets import answers, controls
from jteam.widgets.calculator import Answer
from jteam.widgets.dice_pad import DICE
from jteam.widgets.janus import damage
from jteam.widgets.janus.opposed import Opposed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_odds = remembered(janus.attack_odds)


@remembered
def _distribution(attacker: int, defender: int, marked: int | None) -> object:
    odds = _odds(attacker, defender)
    rows = [
        (words.boxes(boxes), cases / odds.out_of, words.percent(cases / odds.out_of))
        for boxes, cases in odds.counts
    ]
    row = None if marked is None else marked - odds.counts[0][0]
    return answers.bars("Damage dealt", rows, row)


class Attack(Opposed):
    title = "Make an attack"
    fields = {
        "attacker": fields.modifier("Attacker"),
        "defender": fields.modifier("Defender"),
        "dice_attacker": DICE,
        "dice_defender": DICE,
    }
    defaults = {"attacker": "+3", "defender": "−1"}
    seats = (
        ("attacker", "Saved attacker", ("attacker",)),
        ("defender", "Saved defender", ("defender",)),
    )
    sides = ("attacker", "defender")

    def answer(self, values: "dict[str, Any]") -> Answer:
        attacker, defender = values["attacker"], values["defender"]
        odds = _odds(attacker, defender)
        any_damage = odds.chance(lambda boxes: boxes > 0)
        shown = answers.chance("to deal damage", any_damage)
        mean = controls.hint(
            "On average, ", answers.result("mean", odds.mean, words.fixed(odds.mean, 2)), " boxes."
        )
        used = self.sheet_rulings() + ("extra_die",)
        rolls = self.dice().rolls()
        if not rolls:
            spoken = f"{words.percent(any_damage)} to deal damage."
            return Answer(
                shown, spoken, used, after_dice=[_distribution(attacker, defender, None), mean]
            )

        result = janus.attack(attacker, defender, rolls[0], rolls[1])
        story = damage.story(result.a.total, result.b.total)
        logged, sums = self.both_sums(result, rolls)
        boxes = words.boxes(result.boxes)
        return Answer(
            shown,
            f"Attack: {boxes}. {story}",
            used + result.rulings,
            logged,
            [
                answers.figure(story, answers.result("boxes", result.boxes, boxes)),
                self.mark_button("defender", result.boxes),
                sums,
                _distribution(attacker, defender, result.boxes),
                mean,
            ],
        )
