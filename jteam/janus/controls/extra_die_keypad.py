"""The J Team's dice pad, which asks for an extra die after boxcars."""

from jteam import dice
from jteam.book import answers, controls
from jteam.book.dice_pad import DicePad, dice_field, key
from jteam.book.html import Html, html
from jteam.dice import Roll

DICE = dice_field(Roll.parse)
"""Two dice, and after boxcars perhaps an extra die."""

_ROLL_EXTRA = "Roll extra die"


def _extra_die_keys(route: str, repeats: bool = False) -> list[Html]:
    return [key(f"{route}extra|{pips}", answers.face(pips), repeats) for pips in dice.FACES]


class BoxcarsPad(DicePad):
    """Buttons for entering dice, which ask for a third die after a double six ("boxcars")."""

    dice_kind = DICE

    waits_for_extra_die = True
    """If false, boxcars that are tapped go to `finish` at once, without their extra die."""

    def is_unfinished(self, rolled: Roll) -> bool:
        return rolled.boxcars and not rolled.extra

    def with_extra_dice(self, rolled: Roll) -> Roll:
        return rolled.with_extra(self.context.die()) if self.is_unfinished(rolled) else rolled

    def rolls(self) -> list[Roll]:
        if self.waits_for_extra_die:
            return super().rolls()
        thrown = [rolled for rolled in self.thrown() if rolled]
        return thrown if len(thrown) == len(self.sides) else []

    def boxcars_in_hand(self) -> Roll | None:
        """Return the double six ("boxcars") that is waiting for its third die, or else None."""
        waiting = self.waiting()
        return waiting[0][2] if waiting else None

    def do_extra(self, face: str) -> None:
        boxcars = self.boxcars_in_hand()
        if boxcars:
            field, _, _ = self.waiting()[0]
            self.state[field] = str(boxcars.with_extra(int(face)))
            self.dice_changed(f"Extra die: {face}")

    def prompt(self) -> str:
        if self.boxcars_in_hand():
            return f"Boxcars! Now {self.whose_turn()} extra die:"
        return super().prompt()

    def view(self, roll_label: str = "Roll", real: bool = False) -> Html:
        if not self.boxcars_in_hand():
            return super().view(roll_label, real)
        keys = _extra_die_keys(self.route, self.keys_repeat())
        return self.pad(_ROLL_EXTRA, real, keys, prompt_style="asking")


def extra_die_pad(route: str, whose: str) -> Html:
    """Draw buttons for rolling or entering the third die that follows a double six.

    `whose` is the roller's name. `route` is a prefix that sends each button's action to the right
    component, so that "dice/" turns the action "roll" into "dice/roll".
    """
    markup = (
        '<div class="dice-pad real"><div class="roll-row">'
        '<p class="prompt asking" aria-hidden="true">{0}</p>{1}</div>'
        '<div class="totals one-row" role="group" aria-label="{0}">{2}</div></div>'
    )
    roll = controls.button(_ROLL_EXTRA, route + "roll", "primary")
    return html(markup, f"Tap {whose}’s extra die:", roll, _extra_die_keys(route))
