"""One attack: its odds, its dice and its damage."""

from jteam import fields, janus
from jteam.memo import remembered
from jteam.widgets import answers, controls, words
from jteam.widgets.calculator import Answer
from jteam.widgets.dice_pad import DICE, DicePad
from jteam.widgets.janus import damage
from jteam.widgets.janus.sheets import RollCalculator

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
                _distribution(attacker, defender, result.boxes),
                mean,
            ],
        )
