"""`AnyDice`, which gives a calculator a pad for rolling or entering dice of any kind."""

from jteam import words
from jteam.book import answers, controls, dice_pad
from jteam.book.any_dice.notation import DiceExpression, Throw, read_numbers
from jteam.book.calculator_dice_controls import DiceDeclaration, FormDice
from jteam.book.calculator_form import Form
from jteam.book.html import NOTHING, Html, html
from jteam.book.widget import FieldError, at_field, refusal
from jteam.dice import FACES
from jteam.fields import Line
from jteam.typing_compat import Callable, Sequence

_FIELD = "dice"
_TAPPED = "dice.tapped"
"""Holds the faces that the reader has tapped so far, until there is one for every die."""

_MOST_KEYS = 23
"""With Clear, this many keys fill four rows. Dice that would need more are typed instead."""

_FUDGE_SIGNS = {-1: "−", 0: "0", 1: "+"}


def _written(numbers: Sequence[int]) -> str:
    return ",".join(map(str, numbers))


_NUMBERS = Line("Dice", read_numbers, _written)


class AnyDice(DiceDeclaration):
    """Declares that a calculator has buttons for rolling or entering dice of any kind.

    Pass it as the calculator's `dice`. The calculator's function then gets the argument `roll`,
    which is a `Throw`, or None until the dice are rolled.

    Args:
        dice: The dice, such as "d20". If they depend on what the reader has entered, give a
            function instead. It is given every field by name, and returns the dice as text.
        needs_faces: Whether the function reads `roll.faces`, so that a bare total will not do.
    """

    fields = [_FIELD]
    kind = _NUMBERS

    def __init__(self, dice: "str | Callable[..., str]", needs_faces: bool = False) -> None:
        self.dice = dice
        self.needs_faces = needs_faces

    def of(self, form: Form) -> "AnyDicePad":
        return AnyDicePad(form, self)


class AnyDicePad(FormDice):
    """The controls for dice of any kind: a Roll button, and keys or a text box for real dice.

    The roll is cleared if the dice to be rolled change, such as from 2d6 to 3d6.
    """

    def __init__(self, form: Form, declared: AnyDice) -> None:
        super().__init__(form)
        self.fields = form.fields
        self._declared = declared
        if self._has_valid_dice():
            self.keep_for(str(self.expression()), _FIELD, "rolled")

    def expression(self) -> DiceExpression:
        """Return the dice to roll. Raise a `ValueError` if they depend on an invalid field."""
        dice = self._declared.dice
        if not isinstance(dice, str):
            inputs = self.form.calculator.inputs
            dice = dice(**{each.name: self.form.required(each.name, each.kind) for each in inputs})
        return DiceExpression.parse(dice)

    def _has_valid_dice(self) -> bool:
        return not refusal(self.expression)

    def throw(self) -> Throw | None:
        """Return the dice that were rolled or entered, or None if there are none."""
        numbers = self.required(_FIELD, _NUMBERS)
        if not numbers:
            return None
        dice = self.expression()
        if self._declared.needs_faces and len(numbers) != dice.thrown:
            wanted = words.count(dice.thrown, "face")
            raise FieldError(f"Give {wanted}: this roll depends on what each die shows.", _FIELD)
        return at_field(_FIELD, lambda: dice.read(numbers))

    def arguments(self) -> dict[str, object]:
        return {"roll": self.throw()}

    def empty(self) -> None:
        self.forget(_FIELD, "rolled")

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        """Put back the plus signs in dice that came from a link.

        Fudge dice show "+", "-" or a blank. Decoding a URL turns each "+" into a space, so "+,-,+"
        arrives as " ,-, ".
        """
        faces = self.state.get(_FIELD, "").split(",")
        if len(faces) > 1:
            self.state[_FIELD] = ",".join(["+" if face == " " else face for face in faces])

    # Actions

    def _finish(self, numbers: Sequence[int]) -> None:
        self.forget(_FIELD)
        self.state[_FIELD] = _written(numbers)
        self.form.forget_answer()
        self.end_and_log_roll()

    def do_roll(self) -> None:
        self.context.reply["rolled"] = True
        self._finish(self.expression().roll(self.context.die).faces)

    def do_total(self, number: str) -> None:
        self._finish([int(number)])

    def do_face(self, face: str) -> None:
        """Take the face of one real die. The roll is finished once every die has been tapped."""
        faces = read_numbers(self.state.get(_TAPPED, "")) + (int(face),)
        if len(faces) >= self.expression().thrown:
            self._finish(faces)
            return
        self.forget(_FIELD)
        self.state[_TAPPED] = _written(faces)
        self.context.say(self._prompt(self.expression()))

    def do_clear(self) -> None:
        self.empty()

    def do_commit(self, field: str, text: str) -> None:
        self.end_and_log_roll()

    # Views

    def _keys_are_faces(self, dice: DiceExpression) -> bool:
        return dice.thrown > 1 and (self._declared.needs_faces or dice.is_d66)

    def _numbers_on_keys(self, dice: DiceExpression) -> Sequence[int]:
        """Return the numbers that a reader can tap to enter a roll of real dice.

        They are either one die's faces, or the possible totals before any bonus. The result is
        empty if there are too many for a keypad.
        """
        numbers = dice.faces if self._keys_are_faces(dice) else dice.naturals
        return numbers if len(numbers) <= _MOST_KEYS else ()

    def _prompt(self, dice: DiceExpression) -> str:
        if not self._numbers_on_keys(dice):
            return "Type what you rolled:"
        if self._keys_are_faces(dice):
            tapped = len(read_numbers(self.state.get(_TAPPED, "")))
            return f"Tap die {tapped + 1} of {dice.thrown}:"
        if dice.kept == 1 and dice.count > 1:
            return "Tap the highest die:" if dice.keep_rule == "kh" else "Tap the lowest die:"
        if dice.kept < dice.thrown:
            return "Tap the kept dice’s total:"
        return "Tap what you rolled:" if dice.thrown == 1 else "Tap the dice total:"

    def _text_box(self) -> Html:
        example = "Each die’s face" if self._declared.needs_faces else "Faces or total"
        if self.expression().thrown == 1:
            example = "The number rolled"
        return controls.text_field(self, _FIELD, "", "commit", example)

    def _dice_so_far(self, dice: DiceExpression) -> Html:
        throw = None if refusal(self.throw) else self.throw()
        drawn: list[Html]
        if throw and not throw.faces:
            drawn = [html('<b class="die called">{}</b>', words.number(throw.natural))]
        elif throw:
            drawn = _drawn_faces(dice, throw.faces)
        else:
            drawn = [_drawn_face(dice, face) for face in read_numbers(self.state.get(_TAPPED, ""))]
            drawn += [answers.BLANK_DIE] * (dice.thrown - len(drawn))
        return html('<span class="dice any-dice dice-{}">{}</span>', min(dice.thrown, 4), drawn)

    def view(self) -> Html:
        if not self._has_valid_dice():
            return NOTHING
        dice = self.expression()
        prompt = self._prompt(dice)
        verb = "face" if self._keys_are_faces(dice) else "total"
        keys = [
            dice_pad.key(f"{self.route}{verb}|{number}", words.number(number), repeats=True)
            for number in self._numbers_on_keys(dice)
        ]
        if keys:
            entry = dice_pad.keypad(self.route, prompt, keys)
        else:
            style = "shown" if self.errors.get(_FIELD) else ""
            entry = html('<div class="typed-dice {}">{}</div>', style, self._text_box())
        label = "Roll " + dice.in_words().partition(",")[0]
        top_row = [self._dice_so_far(dice), dice_pad.buttons(self.route, prompt, label)]
        return html('<div class="dice-pad"><div class="roll-row">{}</div>{}</div>', top_row, entry)

    def text_fields(self) -> Html:
        if not self._has_valid_dice() or not self._numbers_on_keys(self.expression()):
            return NOTHING
        return html('<div class="row typed">{}</div>', self._text_box())


def _drawn_face(dice: DiceExpression, face: int) -> Html:
    if len(dice.faces) == len(FACES):
        return answers.face(face)
    return html(
        '<b class="die numbered">{}</b>', _FUDGE_SIGNS[face] if dice.die_kind == "f" else face
    )


def _drawn_faces(dice: DiceExpression, faces: Sequence[int]) -> list[Html]:
    """Draw each die, and strike out those that do not count."""
    kept_faces = dice.kept_faces(faces)
    drawn: list[Html] = []
    for face in faces:
        if face in kept_faces:
            kept_faces.remove(face)
            drawn.append(_drawn_face(dice, face))
        else:
            markup = '<s>{}<span class="unseen"> does not count</span></s>'
            drawn.append(html(markup, _drawn_face(dice, face)))
    return drawn
