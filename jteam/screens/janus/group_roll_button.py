"""The Party screen's "Roll for all" button, which makes the same roll for every character.

The dice can be real or rolled on the screen.
"""

from jteam.book import controls
from jteam.book.html import NOTHING, Html, join
from jteam.dice import Roll
from jteam.janus.input_fields import CALL
from jteam.play import checks, condition, contests
from jteam.screens.janus.opponents_dice import OpponentsDice
from jteam.screens.janus.requested_roll_panel import CheckRoller
from jteam.screens.janus.roll_request_form import RollRequestForm
from jteam.screens.layout import dice_preference
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget


class _NextInLine(CheckRoller):
    """The keypad for entering the next character's real dice, after "Roll for all"."""

    def __init__(self, group: "RollForAll", key: str, form: RollRequestForm) -> None:
        super().__init__(group, key, form)
        # The keys have the same actions for every character. So the page keeps them in place from
        # one character to the next, and the referee can go on tapping.
        self.become_part_of(group, "next_in_line")
        self._group = group

    def _make_check(self, rolls: list[Roll]) -> None:
        super()._make_check(rolls)
        # Keep the pad in view, unless the roll was boxcars and the referee has a choice to make.
        if self._group.still_to_roll() and not rolls[0].boxcars:
            reply = self.context.reply
            reply.pop("reveal")
            self.context.say(f"{reply['say']}. {self._group.next_in_line().dice().prompt()}")


class RollForAll(PlayComponent):
    """The "Roll for all" button, which makes the same roll for several characters.

    `keys` are the characters' ids, and `form` describes the roll. Anyone who cannot act is skipped.
    Real dice are entered for one character at a time.
    """

    def __init__(self, owner: PlayWidget, keys: list[str], form: RollRequestForm) -> None:
        super().__init__(owner, "for_all")
        self._keys = keys
        self._form = form
        # `in_line` holds the ids of those waiting. Choosing different stats clears it.
        self.keep_for(CALL.show(form.poles), "in_line")

    def opponents_dice(self) -> OpponentsDice:
        return OpponentsDice(self)

    def next_in_line(self) -> CheckRoller:
        return _NextInLine(self, self._line()[0], self._form)

    def _can_roll(self, keys: list[str]) -> list[str]:
        rival = self._form.rival()
        return [
            key
            for key in keys
            if key in self.campaign["characters"]
            and not condition.out_of_action(self.campaign, key)
            and not (rival and rival.key == key)
        ]

    def still_to_roll(self) -> list[str]:
        """Return the ids of the characters whose players have yet to enter their real dice."""
        in_line = self.state.get("in_line", "").split()
        if not (in_line and self._form.can_be_rolled()):
            return []
        return [key for key in self._can_roll(in_line) if not self._form.has_rolled(key)]

    def _line(self) -> list[str]:
        keys = self.still_to_roll()
        if not keys:
            raise ValueError("Everyone has rolled. Tap “Roll for all” to roll again.")
        return keys

    def _roll_on_screen(self, keys: list[str]) -> None:
        context = self.context
        call = self._form.call()
        rival = self._form.rival()
        if rival:
            played = self.do(contests.roll_for_all, keys, call, rival, context.die, context.when)
        else:
            played = self.do(checks.roll_for_all, keys, call, context.die, context.when)
        rolled = [fact.who[0] for fact in played.facts]
        self._form.note_roll(*rolled)
        context.say(". ".join(played.titles()))
        context.reply["rolled"] = True
        with_boxcars = [key for key in rolled if "picks" in self.campaign["checks"][key]]
        if with_boxcars:
            self.reveal(with_boxcars[0] + "-rolled")  # The SG has a choice to make there.

    def _with_real_dice(self, keys: list[str]) -> list[str]:
        """Return the characters in `keys` who roll real dice."""
        if not self.context.event.get("real_dice"):
            return []
        if not self.opponents_dice().are_rolled_by_site():
            return keys
        return [key for key in keys if self.campaign["characters"][key]["side"] == "player"]

    def start(self) -> None:
        """Start the group's roll, by rolling for everyone who uses on-screen dice.

        Then ask for the rolls of the characters who use real dice, one at a time.
        """
        self._form.call()  # refuses a call that has no poles
        keys = self._can_roll(self._keys)
        by_hand = self._with_real_dice(keys)
        self.forget("in_line")
        if not by_hand:
            self._roll_on_screen(keys)
            return
        self.forget("rolled", "pad", "hand")
        self.state["in_line"] = " ".join(by_hand)
        on_screen = [key for key in keys if key not in by_hand]
        if on_screen:
            self._roll_on_screen(on_screen)
        said = self.context.reply.get("say")
        prompt = self.next_in_line().dice().prompt()
        self.context.say(f"{said}. {prompt}" if said else prompt)
        self.reveal("unfolded-in_line")

    def do_roll_rest(self) -> None:
        """Roll on-screen dice for everyone whose real dice have not been entered yet.

        The "real dice" setting stays on for later rolls.
        """
        self._roll_on_screen(self._line())
        self.context.reply["roll_ended"] = True

    def do_stop(self) -> None:
        self.forget("in_line", "hand")

    def dice_choices(self) -> Html:
        """Draw the controls that choose which dice "Roll for all" uses."""
        return join(dice_preference("Dice for “Roll for all”"), self.opponents_dice().view())

    def view(self) -> Html:
        """Draw the buttons for entering the dice that the next character rolled at the table.

        Draw nothing if no character is waiting to roll.
        """
        if not self.still_to_roll():
            self.forget("in_line")
            return NOTHING
        pad = self.next_in_line().dice()
        buttons = controls.row(
            controls.button("Roll the rest on screen", self.route + "roll_rest", "quiet"),
            controls.button("Cancel", self.route + "stop", "quiet"),
        )
        return controls.unfolded(self, "in_line", pad.view("Roll on screen", real=True), buttons)
