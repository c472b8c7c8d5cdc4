"""The calculator that steps through the rules' example fight, as printed and as corrected."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input
from jteam.book.calculator_form import Form
from jteam.book.html import Html, html, join
from jteam.book.widget import Component
from jteam.caching import cached
from jteam.fields import Choice, Number
from jteam.janus import example_fight
from jteam.janus.modifier_and_wound_wording import wound_effect
from jteam.janus.rulings import FULL_ROW, INITIATIVE, WOUNDS_AT_ONCE
from jteam.janus.stats import KNIFE_FIGHT
from jteam.typing_compat import Sequence

_NAMES = {"a": "Thrudd", "b": "Pee-Wee"}
_STEP = Number("Step", 0, len(example_fight.DICE))
_VERSION = Choice("Version of the example", (("corrected", "Corrected"), ("printed", "As printed")))

_steps = cached(example_fight.worked_fight)


def heading(before: janus.Fight) -> str:
    """Return the title of the fight's next roll, such as "Initiative" or "Round 2: Ann attacks"."""
    if before.attacker is None:
        return "Initiative"
    verb = "attacks" if before.opening is None else "counters"
    return f"Round {before.round_number}: {_NAMES[before.attacker]} {verb}"


def summary(rolled: janus.Contest) -> str:
    """Return a roll's two totals and its damage or its winner, as in "7 v 9: no damage"."""
    totals = f"{rolled.a.total} v {rolled.b.total}"
    if isinstance(rolled, janus.Attack):
        return f"{totals}: {words.boxes(rolled.boxes) if rolled.boxes else 'no damage'}"
    return f"{totals}: {_NAMES[rolled.outcome]}"


def round_ending(before: janus.Fight, after: janus.Fight) -> str:
    """Return a sentence that says who has the initiative after a round."""
    verb = "keeps" if after.holder == before.holder else "takes"
    return f"{_NAMES[str(after.holder)]} {verb} the initiative."


def _wounds(side: janus.Fighter) -> str:
    return f"{words.boxes(side.boxes)}, at {wound_effect(side.boxes)}" if side.boxes else "Unhurt"


def _comparison(printed: janus.Fight, corrected: janus.Fight, first_row: Sequence[str]) -> Html:
    rows = [
        first_row,
        ("Thrudd", _wounds(printed.a), _wounds(corrected.a)),
        ("Pee-Wee", _wounds(printed.b), _wounds(corrected.b)),
    ]
    return answers.table("Side by side", ("What", "As printed", "Corrected"), rows)


def _modifiers(fight: janus.Fight) -> str:
    return f"{words.signed(fight.a.attack)} v {words.signed(fight.b.attack)}"


def _before_the_fight() -> Answer:
    printed = example_fight.opening(True)
    corrected = example_fight.opening()
    sums = [
        answers.working(janus.modifier(stats, KNIFE_FIGHT), name, signed=True)
        for name, stats in (("Thrudd", example_fight.THRUDD), ("Pee-Wee", example_fight.PEE_WEE))
    ]
    call = answers.figure("A knife fight calls for Physical and In Close", _modifiers(corrected))
    first_row = ("Modifiers", _modifiers(printed), _modifiers(corrected))
    return Answer(
        [call, sums],
        f"Before the fight: {_modifiers(corrected)}.",
        details=_comparison(printed, corrected, first_row),
    )


def _sums(index: int, before: janus.Fight, rolled: janus.Contest) -> Html:
    """Show each side's dice and how its total adds up, for roll `index` of the example fight."""
    dice = dict(zip("ab", map(answers.written_faces, example_fight.DICE[index])))
    sides = "ba" if before.attacker == "b" else "ab"
    return controls.row(
        [
            html('<div class="worked">{}{}</div>', dice[side], answers.working(total, _NAMES[side]))
            for side, total in zip(sides, (rolled.a, rolled.b))
        ]
    )


class Steps(Component):
    """The buttons that step through the example fight. At the end, Next starts it again."""

    def __init__(self, form: Form) -> None:
        super().__init__(form, "steps")

    def do_next(self) -> None:
        step = self.owner.if_valid("step", _STEP) or 0
        self.state["step"] = str((step + 1) % (_STEP.high + 1))

    def view(self) -> Html:
        markup = (
            '<button type="button" class="btn primary" data-do="{}next" data-repeat>{}</button>'
        )
        steps = controls.row(
            controls.stepper(self.owner, "step"), html(markup, self.route, "Next step")
        )
        return join(steps, controls.choices(self.owner, "version"))


@Calculator(
    "example",
    "The worked fight",
    [Input("step", _STEP, "1"), Input("version", _VERSION)],
    controls=lambda form: Steps(form).view(),
    fold_label="Both versions, side by side",
    components={"steps": Steps},
)
def worked_fight(step: int, version: str) -> Answer:
    if step == 0:
        return _before_the_fight()
    index = step - 1
    printed = _steps(True)[index]
    corrected = _steps(False)[index]
    before, rolled, after = printed if version == "printed" else corrected
    shown = [
        answers.statement(heading(before)),
        answers.figure("", summary(rolled)),
        _sums(index, before, rolled),
    ]
    if before.opening is not None:
        shown.append(answers.sentence(round_ending(before, after)))
    first_row = ("Roll", summary(printed[1]), summary(corrected[1]))
    return Answer(
        shown,
        f"{heading(before)}. {summary(rolled)}.",
        result=after,
        details=_comparison(printed[2], corrected[2], first_row),
        rulings=rolled.rulings + ((WOUNDS_AT_ONCE, FULL_ROW) if index > 1 else (INITIATIVE,)),
    )
