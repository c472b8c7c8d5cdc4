"""One attack: its odds, its dice and its damage."""

from jteam import fields, janus
from jteam.odds import Chance
from jteam.widgets import answers, controls, words
from jteam.widgets.calculator import Answer
from jteam.widgets.dice_pad import DICE, DicePad
from jteam.widgets.janus import damage
from jteam.widgets.janus.sheets import RollCalculator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jteam.odds import Distribution


def distribution(odds: "Distribution", marked: int | None) -> object:
    rows = [
        (words.boxes(boxes), cases / odds.out_of, words.percent(Chance(cases, odds.out_of)))
        for boxes, cases in odds.counts
    ]
    return answers.bars(
        "Damage dealt", rows, None if marked is None else marked - odds.counts[0][0]
    )


class Attack(RollCalculator):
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

    def names(self) -> tuple[str, str]:
        return self.name_of("attacker", "Attacker"), self.name_of("defender", "Defender")

    def dice(self) -> DicePad:
        return DicePad(self, list(zip(("dice_attacker", "dice_defender"), self.names())), True)

    def controls(self) -> object:
        return [
            self.call_controls("attacker"),
            self.call_controls("defender"),
            controls.row(controls.stepper(self, "attacker"), controls.stepper(self, "defender")),
        ]

    def answer(self, values: "dict[str, Any]") -> Answer:
        odds = janus.attack_odds(values["attacker"], values["defender"])
        any_damage = odds.chance(lambda boxes: boxes > 0)
        shown = answers.chance("to deal damage", any_damage)
        mean = controls.hint(
            "On average, ", answers.result("mean", odds.mean, words.fixed(odds.mean, 2)), " boxes."
        )
        used = self.sheet_rulings() + ("extra_die",)
        rolls = self.dice().rolls()
        if not rolls:
            spoken = f"{words.percent(any_damage)} to deal damage."
            return Answer(shown, spoken, used, after_dice=[distribution(odds, None), mean])

        result = janus.attack(values["attacker"], values["defender"], rolls[0], rolls[1])
        story = damage.story(result.a.total, result.b.total)
        totals = (self.in_full("attacker", result.a), self.in_full("defender", result.b))
        sides = list(zip(self.names(), totals, rolls))
        boxes = words.boxes(result.boxes)
        return Answer(
            shown,
            f"Attack: {boxes}. {story}",
            used + result.rulings,
            [f"{name}: {answers.working_text(total, roll)}" for name, total, roll in sides],
            [
                answers.figure(story, answers.result("boxes", result.boxes, boxes)),
                self.mark_button("defender", result.boxes),
                controls.row([answers.working(total, name) for name, total, _ in sides]),
                distribution(odds, result.boxes),
                mean,
            ],
        )
