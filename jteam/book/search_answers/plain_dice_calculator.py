"""The calculator for plain dice, such as 2d6+1. It follows no game's rules."""

from jteam import fields, limits, parsing, words
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.any_dice.combinatorics import sums_up_to
from jteam.book.any_dice.notation import roll_one
from jteam.book.calculator import Calculator, Input
from jteam.book.calculator_form import Form
from jteam.book.html import Html, join
from jteam.book.question_patterns import Question
from jteam.book.widget import Component, at_field
from jteam.caching import cached
from jteam.fields import Line, Number
from jteam.odds import Chance
from jteam.typing_compat import Sequence

MOST_DICE = 10
MOST_SIDES = 100

_MOST_BARS = 20
"""With more totals than this, a bar for each would be too long to read."""


def _read_size(text: str) -> tuple[int, int]:
    """Return how many dice "2d6" means, and how many sides each has."""
    count, letter, sides = parsing.normalise("Dice", text).partition("d")
    if not letter:
        raise ValueError(f"Dice must look like 2d6 or d20, not {parsing.quoted(text)}.")
    return (
        parsing.whole_number("The number of dice", count or "1", 1, MOST_DICE),
        parsing.whole_number("The number of sides", sides, 2, MOST_SIDES),
    )


def _read_faces(text: str) -> list[int]:
    parts = parsing.normalise("Faces", text).replace(",", " ").split()
    return [parsing.whole_number("A face", part, 1, MOST_SIDES) for part in parts]


_SIZE = Line("Dice", _read_size, lambda size: f"{size[0]}d{size[1]}")
_FACES = Line("Faces rolled", _read_faces, lambda faces: ",".join(map(str, faces)))
_MODIFIER = fields.modifier()
_TARGET = Number("Total needed", 0, MOST_DICE * MOST_SIDES + limits.MODIFIER)


@cached
def _chance_of_at_least(count: int, sides: int, total: int) -> Chance:
    throws = sides**count
    return Chance(throws - sums_up_to(count, sides, total - 1), throws)


class PlainDiceControls(Component):
    """The main controls of the plain dice calculator: the dice, the modifier and a Roll button.

    Changing the dice clears the faces that were rolled.
    """

    def __init__(self, form: Form) -> None:
        super().__init__(form, "throw")
        self._form = form
        self.fields = form.fields
        self.defaults = form.defaults

    def do_set(self, field: str, text: str) -> None:
        self.state["faces"] = ""
        super().do_set(field, text)

    def do_roll(self) -> None:
        count, sides = self.required("dice", _SIZE)
        self.required("modifier", _MODIFIER)
        self.required("target", _TARGET)
        self.state["faces"] = _FACES.show([roll_one(self.context.die, sides) for _ in range(count)])
        self._form.forget_answer()
        answer = self._form.answer()
        if answer and answer.log:
            self._form.add_on.log(answer.log, answer)

    def view(self) -> Html:
        roll = controls.button("Roll", self.route + "roll", "primary")
        return join(
            controls.text_field(self, "dice"),
            controls.row(controls.stepper(self.owner, "modifier"), roll),
        )


def _usual_targets(lowest: int, highest: int) -> list[int]:
    """Return up to three totals whose odds are worth showing when the reader gives no target.

    They lie 40%, 60% and 80% of the way from the `lowest` possible total to the `highest`.
    """
    targets = {lowest + ((highest - lowest) * tenths + 5) // 10 for tenths in (4, 6, 8)}
    return sorted(targets - {lowest})


def _odds(count: int, sides: int, modifier: int, target: int) -> list[Html]:
    """Draw the chance of rolling `target` or more, and the range and average of the totals.

    If `target` is 0, draw the chances of a few typical targets in its place.
    """
    lowest = count + modifier
    highest = count * sides + modifier
    mean = (lowest + highest) / 2
    average = answers.result("mean", mean, words.fixed(mean))
    span = f"Totals: {words.number(lowest)} to {words.number(highest)}, averaging "
    working = answers.sentence(span, average, ".")
    if target:
        chance = _chance_of_at_least(count, sides, target - modifier)
        return [answers.chance(f"for {target} or more", chance), working]
    chances = []
    for total in _usual_targets(lowest, highest):
        chance = _chance_of_at_least(count, sides, total - modifier)
        chances.append(answers.figure(f"for {words.number(total)}+", words.percent(chance)))
    return [answers.figures(chances), working]


def _bars(count: int, sides: int, modifier: int, rolled: Sequence[int]) -> Html | None:
    totals = range(count, count * sides + 1)
    if len(totals) > _MOST_BARS:
        return None
    rows = [
        (
            words.number(total + modifier),
            float(_chance_of_at_least(count, sides, total)),
            total == sum(rolled),
        )
        for total in totals
    ]
    return answers.bars("The chance of each total or more", rows)


def _check_faces(faces: Sequence[int], count: int, sides: int) -> None:
    if len(faces) != count or max(faces) > sides:
        raise ValueError(f"Give {words.count(count, 'face')} from 1 to {sides}, or none.")


_AT_LEAST = "# plus, # or more|higher|better|above|over|up, least|need|needing|target|dc|tn|vs #"


@Calculator(
    "dice",
    "Roll any dice",
    [
        Input("dice", _SIZE, "2d6"),
        Input("modifier", _MODIFIER, "+1"),
        Input("target", _TARGET, folded=True),
        Input("faces", _FACES, folded=True),
    ],
    controls=lambda form: PlainDiceControls(form).view(),
    fold_label="More options",
    components={"throw": PlainDiceControls},
    questions=[
        Question(
            "Roll {dice}[ {modifier}][, needing {target}]",
            {
                "dice": {"#d#": "# d #", "1d#": "d #", "2d6": "2 dice"},
                "modifier": "+#",
                "target": _AT_LEAST,
            },
            needs="dice",
            also="chance, dice, modifier, bonus, throw, total, roller, distribution, range, spread",
            # A target of 0 is how the calculator says that there is none.
            unless="equal, least|need|needing|target|dc|tn|vs 0, 0 plus|or",
            examples=["2d6+1", "d20", "chance of 15 or more on 3d6"],
            button=("Roll", "throw/roll"),
        )
    ],
)
def plain_dice(dice: tuple[int, int], modifier: int, target: int, faces: list[int]) -> Answer:
    count, sides = dice
    written = _SIZE.show(dice) + (words.signed(modifier) if modifier else "")
    odds = _odds(count, sides, modifier, target)
    bars = _bars(count, sides, modifier, faces)
    if not faces:
        spoken = f"{written} averages {words.fixed(count * (sides + 1) / 2 + modifier)}."
        if target:
            chance = _chance_of_at_least(count, sides, target - modifier)
            spoken = f"{words.percent(chance)} for {target} or more on {written}."
        return Answer(odds, spoken, details=bars)

    at_field("faces", lambda: _check_faces(faces, count, sides))
    total = sum(faces) + modifier
    added = f", and {words.signed(modifier)}" if modifier else ""
    line = f"{' + '.join(map(str, faces))} on the dice{added}"
    title = f"{written}: {words.number(total)}"
    outcome = answers.figure("from " + line, answers.result("total", total, words.number(total)))
    return Answer(
        odds,
        f"{title}, from {line}.",
        result=total,
        details=bars,
        outcome=outcome,
        brief=[odds[0], outcome],
        log={"title": title, "lines": [line], "rule": ""},
    )
