"""The worked fight, step by step, as printed and as corrected."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.calculator import Answer, Calculator, Values
from jteam.book.html import html
from jteam.fields import Choice, Number
from jteam.janus import example
from jteam.janus.stats import KNIFE_FIGHT
from jteam.janus.wording import wound_effect
from jteam.memo import remembered
from jteam.rulings import FULL_ROW, INITIATIVE, WOUNDS_AT_ONCE

_NAMES = {"a": "Thrudd", "b": "Pee-Wee"}
_STEP = Number("Step", 0, len(example.DICE))
_VERSION = Choice("Version of the example", (("corrected", "Corrected"), ("printed", "As printed")))

_steps = remembered(example.worked_fight)


def heading(before: janus.Fight) -> str:
    if before.attacker is None:
        return "Initiative"
    verb = "attacks" if before.opening is None else "counters"
    return f"Round {before.round_number}: {_NAMES[before.attacker]} {verb}"


def summary(rolled: janus.Contest) -> str:
    totals = f"{rolled.a.total} v {rolled.b.total}"
    if isinstance(rolled, janus.Attack):
        return f"{totals}: {words.boxes(rolled.boxes) if rolled.boxes else 'no damage'}"
    return f"{totals}: {_NAMES[rolled.outcome]}"


def round_ending(before: janus.Fight, after: janus.Fight) -> str:
    verb = "keeps" if after.holder == before.holder else "takes"
    return f"{_NAMES[str(after.holder)]} {verb} the initiative."


def _wounds(side: janus.Fighter) -> str:
    return f"{words.boxes(side.boxes)}, at {wound_effect(side.boxes)}" if side.boxes else "Unhurt"


def _comparison(printed: janus.Fight, corrected: janus.Fight, *first_row: str) -> object:
    rows = [first_row, ("Thrudd", _wounds(printed.a), _wounds(corrected.a))]
    rows.append(("Pee-Wee", _wounds(printed.b), _wounds(corrected.b)))
    return answers.table("Side by side", ("What", "As printed", "Corrected"), rows)


def _before_the_fight() -> Answer:
    fights = (example.opening(True), example.opening())
    printed, corrected = [" v ".join(map(words.signed, (f.a.attack, f.b.attack))) for f in fights]
    people = (("Thrudd", example.THRUDD), ("Pee-Wee", example.PEE_WEE))
    sums = [answers.working(janus.modifier(stats, KNIFE_FIGHT), who, True) for who, stats in people]
    call = answers.figure("A knife fight calls for Physical and In Close", corrected)
    table = _comparison(*fights, "Modifiers", printed, corrected)
    return Answer([call, sums], f"Before the fight: {corrected}.", details=table)


class Example(Calculator):
    title = "The worked fight"
    fields = {"step": _STEP, "version": _VERSION}
    defaults = {"step": "1"}
    more = "Both versions, side by side"

    def controls(self) -> object:
        markup = '<button type="button" class="btn primary" data-do="next" data-repeat>{}</button>'
        steps = controls.row(controls.stepper(self, "step"), html(markup, "Next step"))
        return [steps, controls.choices(self, "version")]

    def do_next(self) -> None:
        self.do_set("step", str(((self.if_valid("step", _STEP) or 0) + 1) % (_STEP.high + 1)))

    def answer(self, values: Values) -> Answer:
        index = values[_STEP] - 1
        if index < 0:
            return _before_the_fight()
        printed, corrected = _steps(True)[index], _steps(False)[index]
        before, rolled, after = printed if values[_VERSION] == "printed" else corrected
        dice = dict(zip("ab", map(answers.written_faces, example.DICE[index])))
        markup = '<div class="worked">{}{}</div>'
        sides = [
            html(markup, dice[side], answers.working(total, _NAMES[side]))
            for side, total in zip("ba" if before.attacker == "b" else "ab", (rolled.a, rolled.b))
        ]
        rolls = summary(printed[1]), summary(corrected[1])
        table = _comparison(printed[2], corrected[2], "Roll", *rolls)
        kept = before.opening is not None and answers.sentence(round_ending(before, after))
        title = html('<p class="outcome">{}</p>', heading(before))
        shown = [title, answers.figure("", summary(rolled)), controls.row(sides), kept]
        used = rolled.rulings + ((WOUNDS_AT_ONCE, FULL_ROW) if index > 1 else (INITIATIVE,))
        return Answer(
            shown, f"{heading(before)}. {summary(rolled)}.", used, details=table, result=after
        )
