"""The bar at the foot of the Fight screen, which rolls the dice and pairs the fighters."""

from jteam.book import controls
from jteam.book.html import Html, html
from jteam.dice import Roll
from jteam.fields import Choice
from jteam.janus.combat import OTHER
from jteam.janus.controls.boxcars_pad import BoxcarsPad
from jteam.play import condition, display_names, fight, pairs, rounds
from jteam.play.facts import Played
from jteam.play.janus_records import Pairing
from jteam.screens.layout import dock
from jteam.screens.play_widget_context import PlayContext
from jteam.screens.widget_base_classes import InCampaign, PlayComponent, PlayWidget

_HOW_TO_PAIR = Choice(
    "Now tap the foe",
    (("instead", "Change foe"), ("as_well", "Add a foe"), ("single", "Attack once")),
)


def _describe_next_roll(pairing: Pairing, first: str, second: str) -> str:
    """Describe the next roll between two fighters, as in "Ann attacks Bob".

    `first` and `second` are their names, in the order that they roll.
    """
    if pairing["holder"] == "none":
        return f"initiative, {first} v {second}"
    verb = "counters" if "opening" in pairing else "attacks"
    return f"{first} {verb} {second}"


class RoundPad(InCampaign, BoxcarsPad):
    """The dice buttons on the Fight screen.

    The number keys enter real dice for the two fighters who roll next. The Roll button rolls the
    rest of the round with on-screen dice.
    """

    context: PlayContext

    def __init__(self, owner: PlayWidget) -> None:
        with_proposed_pairings = rounds.begin(owner.campaign).campaign
        self._key = rounds.next_pairing(owner.campaign)
        if not self._key:
            raise ValueError("Nobody is paired: there is nothing to roll.")
        pairing = with_proposed_pairings["pairings"][self._key]
        holder = "a" if pairing["holder"] == "none" else pairing["holder"]
        # A pairing has an `opening` while its counterattack is still to be rolled.
        first = OTHER[holder] if "opening" in pairing else holder
        second = OTHER[first]
        name_of = display_names.janus(with_proposed_pairings)
        first_name = name_of[pairing[first]]
        second_name = name_of[pairing[second]]
        next_roll = _describe_next_roll(pairing, first_name, second_name)
        self.heading = f"Round {rounds.number(owner.campaign)}: {next_roll}"
        sides = [
            (f"dice.{self._key}.{first}", first_name),
            (f"dice.{self._key}.{second}", second_name),
        ]
        previous_roll = pairing["latest"][-1]["title"] if pairing["latest"] else ""
        purpose = f"{self.heading} {previous_roll}"
        super().__init__(owner, sides, self._make_next_roll, purpose=purpose)

    def _make_next_roll(self, rolls: list[Roll]) -> None:
        self._after_rolling(self.do(rounds.exchange, rolls[0], rolls[1], self.context.when))
        self.reveal(self._key)

    def do_roll(self) -> None:
        """Roll the rest of the round, starting from any dice that have been entered."""
        first_rolls = self.roll_the_rest()
        self._after_rolling(self.do(rounds.roll, self.context.die, first_rolls, self.context.when))
        self.empty()

    def _after_rolling(self, played: Played) -> None:
        """Announce what happened, and close any fighter's row so that the blows can be seen."""
        self.context.say(played.spoken())
        if self.state.get("open") not in self.campaign["pairings"]:
            self.forget("open")


class FightDock(PlayComponent):
    """The bar at the foot of the Fight screen, for rolling dice and choosing who fights whom.

    Two fighters are paired by tapping one name and then the other. Between the two taps, the
    state's `picked` holds the first fighter's id.
    """

    fields = {"how": _HOW_TO_PAIR}

    def __init__(self, owner: PlayWidget) -> None:
        super().__init__(owner, "dock")
        if self.state.get("picked", "") not in pairs.able(self.campaign):
            self.forget("picked", "how")

    def dice(self) -> RoundPad:
        return RoundPad(self)

    def _are_allies(self, a: str, b: str) -> bool:
        """Whether fighters `a` and `b` are on the same side, while the other side is not empty."""
        if not all(fight.sides(self.campaign)):
            return False
        return fight.side_of(self.campaign, a) == fight.side_of(self.campaign, b)

    def do_pick(self, key: str) -> None:
        """Handle a tap on a fighter's name, which starts, finishes or cancels a pairing."""
        condition.check_may_roll(self.campaign, key)
        first = self.state.get("picked")
        if first == key:
            self.do_cancel()
        elif not first or self._are_allies(first, key):
            self.state["picked"] = key
            self.context.say(f"Now tap {display_names.janus(self.campaign)[key]}’s foe.")
        else:
            played = self.do(rounds.match, first, key, self.text("how"))
            self.context.tell(played.label + ": done.")
            self.forget("picked", "how")

    def do_cancel(self) -> None:
        self.forget("picked", "how")
        self.context.say("No pairing is changed.")

    def _pairing_options(self, key: str) -> Html:
        label = f"Now tap whom {display_names.janus(self.campaign)[key]} fights"
        options = controls.choices(self, "how", label, style="snug")
        return controls.row(options, controls.button("Cancel", self.route + "cancel"))

    def _nothing_to_roll(self) -> Html:
        """Say how the fight ended, or else that nobody is paired yet."""
        verdict = rounds.verdict(self.campaign)
        if not verdict:
            return controls.notice("Nobody is paired. Tap two names, or bring in more fighters.")
        name_of = display_names.janus(self.campaign)
        able = pairs.able(self.campaign)
        fighters = [key for side in fight.sides(self.campaign) for key in side]
        standing = [name_of[key] for key in fighters if key in able]
        note = f"Still standing: {', '.join(standing)}." if standing else ""
        return html('<p class="verdict"><b>{}</b> <small>{}</small></p>', verdict, note)

    def _drop_stale_dice(self) -> None:
        """Discard half-entered dice, unless they are for the two fighters who roll next."""
        next_pairing = rounds.next_pairing(self.campaign)
        # These fields end in ".PAIRING.SIDE".
        dice_fields = [field for field in self.state if field.startswith(("dice.", "for.dice."))]
        self.forget(*[field for field in dice_fields if field.split(".")[-2] != next_pairing])

    def view(self) -> Html:
        self._drop_stale_dice()
        if "picked" in self.state:
            return dock(self._pairing_options(self.state["picked"]))
        if not rounds.next_pairing(self.campaign):
            return dock(self._nothing_to_roll())
        pad = self.dice()
        return dock(html('<p class="next">{}</p>', pad.heading), pad.view("Roll the round"))
