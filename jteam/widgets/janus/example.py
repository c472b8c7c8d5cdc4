"""The worked fight, step by step, as printed and as corrected."""

from jteam import janus, words
from jteam.dice import Roll
from jteam.fields import Choice, Number
from jteam.janus import example
from jteam.janus.stats import KNIFE_FIGHT
from jteam.memo import remembered
from jteam.widgets import answers, controls, dice_pad, tracks
from jteam.widgets.calculator import Answer, Calculator
from jteam.widgets.html import html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NAMES = {"a": "Thrudd", "b": "Pee-Wee"}
VERSION = Choice("Show the working", (("corrected", "Corrected"), ("printed", "As printed")))

_steps = remembered(example.worked_fight)


def heading(before: janus.Fight) -> str:
    if before.attacker is None:
        return "Initiative"
    verb = "attacks" if before.opening is None else "counters"
    return f"Round {before.round_number}: {NAMES[before.attacker]} {verb}"


def summary(rolled: janus.Contest) -> str:
    totals = f"{rolled.a.total} v {rolled.b.total}"
    if isinstance(rolled, janus.Attack):
        return f"{totals}: {words.boxes(rolled.boxes) if rolled.boxes else 'no damage'}"
    return f"{totals}: {NAMES[rolled.outcome]}"


def _wounds(side: janus.Fighter) -> str:
    return (
        f"{words.boxes(side.boxes)}, at {tracks.wound_effect(side.boxes)}"
        if side.boxes
        else "Unhurt"
    )


def _comparison(fights: "list[janus.Fight]", first_row: "tuple[str, str, str]") -> object:
    rows = [first_row, ("Thrudd", _wounds(fights[0].a), _wounds(fights[1].a))]
    rows.append(("Pee-Wee", _wounds(fights[0].b), _wounds(fights[1].b)))
    return answers.table("Side by side", ("What", "As printed", "Corrected"), rows)


class Example(Calculator):
    title = "The worked fight"
    fields = {"step": Number("Step", 0, len(example.DICE)), "version": VERSION}
    defaults = {"step": "1"}

    def controls(self) -> object:
        return [
            controls.row(
                controls.stepper(self, "step"), controls.button("Next step", "next", "primary")
            ),
            controls.choices(self, "version"),
        ]

    def do_next(self) -> None:
        self.do_set("step", str(((self.peek("step") or 0) + 1) % (len(example.DICE) + 1)))

    def answer(self, values: "dict[str, Any]") -> Answer:
        if not values["step"]:
            return self._before_the_fight()
        index = values["step"] - 1
        printed, corrected = _steps(True)[index], _steps(False)[index]
        before, rolled, after = printed if values["version"] == "printed" else corrected
        order = "ba" if before.attacker == "b" else "ab"
        sides = [
            html(
                '<div class="worked">{}{}</div>',
                dice_pad.faces(Roll.parse(example.DICE[index]["ab".index(side)])),
                answers.working(total, NAMES[side]),
            )
            for side, total in zip(order, (rolled.a, rolled.b))
        ]
        kept = before.opening is not None and after.holder == before.holder
        return Answer(
            [
                html('<p class="outcome">{}</p>', heading(before)),
                answers.figure("", summary(rolled)),
                controls.row(sides),
                _comparison(
                    [printed[2], corrected[2]], ("Roll", summary(printed[1]), summary(corrected[1]))
                ),
                kept
                and controls.hint(
                    "Pee-Wee took damage this round, so Thrudd keeps the initiative."
                ),
            ],
            f"{heading(before)}. {summary(rolled)}.",
            rolled.rulings + (("wounds_at_once", "full_row") if index > 1 else ("initiative",)),
        )

    def _before_the_fight(self) -> Answer:
        fights = [example.opening(True), example.opening()]
        printed, corrected = [
            f"{words.signed(f.a.attack)} v {words.signed(f.b.attack)}" for f in fights
        ]
        sums = [
            answers.working(janus.modifier(stats, KNIFE_FIGHT), NAMES[side], signed=True)
            for side, stats in (("a", example.THRUDD), ("b", example.PEE_WEE))
        ]
        return Answer(
            [
                answers.figure("A knife fight calls for Physical and In Close", corrected),
                sums,
                _comparison(fights, ("Modifiers", printed, corrected)),
            ],
            f"Before the fight: {corrected}.",
        )
