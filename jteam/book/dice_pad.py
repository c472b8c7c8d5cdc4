"""The dice pad: a Roll button for on-screen dice, and keys for entering a real roll's total."""

from jteam import dice
from jteam.book import answers, controls
from jteam.book.html import NOTHING, Content, Html, html
from jteam.book.widget import Component, Widget
from jteam.caching import cached
from jteam.dice import Roll
from jteam.fields import Field, Line
from jteam.typing_compat import Callable, Sequence

_EXAMPLE = "Faces or total"
_ON_SCREEN = html(' data-prefer="screen"')
_REAL_DICE = html('<button type="button" class="btn" data-prefer="real">Real dice</button>')
_REPEATS = html(" data-repeat")


def dice_field(read: Callable[[str], Roll]) -> Line[Roll | None]:
    """Return a field type that parses typed dice with `read`, and parses blank text as None."""
    parse = cached(lambda text: read(text) if text.strip() else None)
    return Line("Dice", parse, lambda rolled: str(rolled or ""))


def _two_dice(text: str) -> Roll:
    rolled = Roll.parse(text)
    if rolled.extra:
        raise ValueError("This roll has two dice, and no extra die.")
    return rolled


class DicePad(Component):
    """The control with which the reader rolls dice on screen, or enters real dice.

    Args:
        sides: The one or two people who roll, in order. Each is a pair: the field that stores their
            dice, and their name.
        finish: Called with the dice, once everyone has rolled.
        purpose: What the roll is for, such as "pick the lock". If given, the dice are cleared after
            each roll and whenever this text changes.
    """

    dice_kind = dice_field(_two_dice)

    def __init__(
        self,
        owner: Widget,
        sides: Sequence[tuple[str, str]],
        finish: Callable[[list[Roll]], None],
        purpose: str | None = None,
    ) -> None:
        super().__init__(owner, "dice")
        self.sides = sides
        self._finish = finish
        self._fields = [field for field, _ in sides]
        self._empties_after_roll = purpose is not None
        # If the pad empties after a roll, a second tap might land on whatever replaces its keys.
        self.double_tap_rolls_twice = not self._empties_after_roll
        if purpose is not None:
            self.keep_for(purpose, *sorted(self._fields))

    def kind(self, field: str) -> Field[object]:
        return self.dice_kind

    def is_unfinished(self, rolled: Roll) -> bool:
        """Whether the game needs more dice to finish this roll. By default, it never does."""
        return False

    def with_extra_dice(self, rolled: Roll) -> Roll:
        """Roll any extra dice that a game's rules add to this roll, and return the whole roll.

        By default there are no extra dice.
        """
        return rolled

    def thrown(self) -> list[Roll | None]:
        """Return the dice entered so far for each person who rolls.

        A person's item is None if their dice are missing or invalid.
        """
        return [self.if_valid(field, self.dice_kind) for field in self._fields]

    def waiting(self) -> list[tuple[str, str, Roll | None]]:
        """List the people who have not finished rolling.

        Each item is (the field that holds their dice, their name, their dice so far). The dice are
        None if they are missing or invalid.
        """
        return [
            (field, whose, rolled)
            for (field, whose), rolled in zip(self.sides, self.thrown())
            if rolled is None or self.is_unfinished(rolled)
        ]

    def rolls(self) -> list[Roll]:
        """Return each side's roll, or an empty list if any side has not finished rolling.

        A side is someone who rolls, such as the attacker or the defender.
        """
        return [] if self.waiting() else [rolled for rolled in self.thrown() if rolled]

    def roll_the_rest(self) -> list[Roll]:
        """Roll any dice that have not been entered yet, and return each person's roll."""
        for field, _, _ in self.waiting():
            rolled = self.required(field, self.dice_kind) or dice.roll(self.context.die)
            self.state[field] = str(self.with_extra_dice(rolled))
            self.context.reply["rolled"] = True
        return self.rolls()

    def empty(self) -> None:
        self.forget(*self._fields)

    def dice_changed(self, undo_label: str = "") -> None:
        """React to a change in the dice, by finishing the roll if everyone has now rolled.

        To let the reader undo the change, pass an `undo_label` that describes it, such as "Roll".
        """
        rolls = self.rolls()
        if rolls:
            if self._empties_after_roll:
                self.empty()
            self._finish(rolls)
        elif undo_label:
            self.context.say(self.prompt())  # A screen reader asks for the missing dice.
        if undo_label:
            self.context.make_undoable(undo_label)

    def do_roll(self) -> None:
        if not self._empties_after_roll:
            waiting = self.waiting()
            self.forget(*[f for f, _, rolled in waiting if not rolled and self.text(f).strip()])
            if not waiting:
                self.empty()
        self.roll_the_rest()
        self.dice_changed("Roll")

    def do_total(self, number: str) -> None:
        """Enter the total of two real dice, when the reader taps that number.

        The total goes to the first side that has not finished rolling. If every side has finished,
        a new roll starts.
        """
        if not self.waiting():
            self.empty()
        field, whose, _ = self.waiting()[0]
        self.state[field] = str(Roll(int(number)))
        self.dice_changed(f"{whose or 'Dice'}: {number}")

    def do_clear(self) -> None:
        if any(self.text(field) for field in self._fields):
            self.empty()
            self.dice_changed("Clear the dice")

    def do_commit(self, field: str, text: str) -> None:
        self.dice_changed()

    def whose_turn(self) -> str:
        """Return the next roller's name as a possessive ("Ann’s"), or "the" if unnamed.

        The word goes in a prompt such as "Tap Ann’s dice total".
        """
        waiting = self.waiting()
        whose = waiting[0][1] if waiting else self.sides[0][1]
        return whose + "’s" if whose else "the"

    def prompt(self) -> str:
        return f"Tap {self.whose_turn()} dice total:"

    def view(self, roll_label: str = "Roll", real: bool = False) -> Html:
        """Draw the controls for a roll: a Roll button, or a keypad for the total of real dice.

        The reader chooses which is visible. Pass `real=True` to show the keypad regardless.
        """
        keys = _total_keys(self.route, self.keys_repeat())
        return self.pad(roll_label, real, keys)

    def keys_repeat(self) -> bool:
        """Whether a quick double tap on a key of the keypad counts as two taps, rather than one."""
        if len(self.sides) == 1:
            return self.double_tap_rolls_twice
        # A double tap can enter both people's rolls. But if only one roll is missing, the second
        # tap would start a new roll by accident.
        return len(self.waiting()) != 1

    def pad(self, roll_label: str, real: bool, keys: Content, prompt_style: str = "") -> Html:
        """Draw the dice so far, a prompt, a Roll button, and `keys` for entering real dice.

        The prompt and keys are hidden if the reader prefers on-screen dice. Pass `real=True` to
        show them anyway. `prompt_style` is a CSS class for the prompt.
        """
        thrown = [self.if_valid(field, self.dice_kind, show_refusal=True) for field in self._fields]
        has_one_side = len(self.sides) == 1
        prompt = self.prompt()
        top_row = [
            answers.faces(thrown[0]) if has_one_side else NOTHING,
            buttons(self.route, prompt, roll_label, real, prompt_style),
        ]
        totals = keypad(self.route, prompt, keys)
        by_side = self._dice_by_side(thrown) if any(thrown) and not has_one_side else NOTHING
        markup = '<div class="dice-pad {}"><div class="roll-row">{}</div>{}{}</div>'
        return html(markup, "real" if real else "", top_row, totals, by_side)

    def _dice_by_side(self, thrown: list[Roll | None]) -> Html:
        sides = [
            html("<p><bdi>{}</bdi> {}</p>", whose, answers.faces(rolled))
            for (_, whose), rolled in zip(self.sides, thrown)
        ]
        return html('<div class="sides">{}</div>', sides)

    def text_fields(self) -> Html:
        """Draw a text box for each person who rolls, to type in their dice or their total."""
        fields = [
            controls.text_field(self, field, f"{whose}’s dice" if whose else "", "commit", _EXAMPLE)
            for field, whose in self.sides
        ]
        return html('<div class="row typed">{}</div>', fields)


def buttons(route: str, prompt: str, roll_label: str, real: bool = False, style: str = "") -> Html:
    """Draw a dice pad's prompt and its "Roll" and "Real dice" buttons.

    If `route` is "dice/", the Roll button sends the action "dice/roll". Pass `real=True` if the
    keypad for real dice is always visible, so that no "Real dice" button is needed. `style` is the
    prompt's CSS class.
    """
    markup = '<p class="prompt {}" aria-hidden="true">{}</p>'
    markup += '<button type="button" class="btn primary" data-do="{}roll"{}>{}</button>{}'
    on_screen, real_dice = (NOTHING, NOTHING) if real else (_ON_SCREEN, _REAL_DICE)
    return html(markup, style, prompt, route, on_screen, roll_label, real_dice)


def keypad(route: str, prompt: str, keys: Content) -> Html:
    """Draw the keys for entering real dice, followed by a key that clears them."""
    markup = '<div class="totals" role="group" aria-label="{}">{}<button type="button"'
    markup += ' class="clear" data-do="{}clear">Clear<span class="unseen"> the dice</span>'
    markup += "</button></div>"
    return html(markup, prompt, keys, route)


def key(action: str, label: Content, repeats: bool = False) -> Html:
    """Draw one key of a dice pad."""
    markup = '<button type="button" data-do="{}"{}>{}</button>'
    return html(markup, action, _REPEATS if repeats else NOTHING, label)


@cached
def _total_keys(route: str, repeats: bool) -> Html:
    keys = [key(f"{route}total|{total}", total, repeats) for total, _ in dice.TWO_DICE.counts]
    return html("{}", keys)
