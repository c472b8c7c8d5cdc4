"""The bar at the foot of the Fight screen, which rolls the dice and pairs the fighters."""

from jteam.book import controls
from jteam.book.html import Html, html
from jteam.fields import Choice
from jteam.play import condition, display_names, fight, pairs, rounds
from jteam.screens.janus.fight_dice_pad import RoundPad
from jteam.screens.janus.next_roll_in_fight import PairingChoice
from jteam.screens.layout import dock
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget

_HOW_TO_PAIR = Choice(
    "Now tap the foe",
    (("instead", "Change foe"), ("as_well", "Add a foe"), ("single", "Attack once")),
)


class FightBottomBar(PlayComponent):
    """The Fight screen's bottom bar, for rolling dice and choosing who fights whom.

    The reader pairs two fighters by tapping one name and then the other.
    """

    fields = {"how": _HOW_TO_PAIR}

    def __init__(self, owner: PlayWidget) -> None:
        super().__init__(owner, "dock")
        if self.state.get("picked", "") not in pairs.able(self.campaign):
            self.forget("picked", "how")

    def order(self) -> PairingChoice:
        return PairingChoice(self)

    def dice(self) -> RoundPad:
        return RoundPad(self, self.order())

    def _are_allies(self, a: str, b: str) -> bool:
        """Whether fighters `a` and `b` are on the same side, and so should not be paired.

        In a fight with only one side, nobody counts as an ally, so any two can be paired.
        """
        if not all(fight.sides(self.campaign)):
            return False
        return fight.side_of(self.campaign, a) == fight.side_of(self.campaign, b)

    def do_pick(self, key: str) -> None:
        """Handle a tap on a fighter's name, when the reader is choosing who fights whom.

        The first tap selects a fighter. A tap on a foe then pairs the two, while a second tap on
        the same name cancels.
        """
        condition.check_may_fight(self.campaign, key)
        first = self.state.get("picked")
        if first == key:
            self.do_cancel()
        elif not first or self._are_allies(first, key):
            self.state["picked"] = key
            self.context.say(f"Now tap {display_names.janus(self.campaign)[key]}’s foe.")
        else:
            played = self.do(rounds.match, first, key, self.text("how"))
            self.context.show_and_say(played.label + ": done.")
            self.forget("picked", "how")

    def do_cancel(self) -> None:
        self.forget("picked", "how")
        self.context.say("No pairing is changed.")

    def _pairing_options(self, key: str) -> Html:
        label = f"Now tap whom {display_names.janus(self.campaign)[key]} fights"
        options = controls.choices(self, "how", label, style="compact")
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

    def _drop_stale_dice(self, next_pairing: str) -> None:
        """Discard half-entered dice, unless they are for the two fighters who roll next."""
        for field in list(self.state):
            # These fields are "dice.PAIRING.SIDE" and "for.dice.PAIRING.SIDE".
            is_dice = field.startswith(("dice.", "for.dice."))
            if is_dice and f"dice.{next_pairing}." not in field:
                del self.state[field]

    def view(self) -> Html:
        next_pairing = self.order().key
        self._drop_stale_dice(next_pairing)
        if "picked" in self.state:
            return dock(self._pairing_options(self.state["picked"]))
        if not next_pairing:
            return dock(self._nothing_to_roll())
        return dock(self.dice().view())
