"""The foot of the fight screen: the dice for the round, or the pairing that is being tapped out."""

from jteam.book import controls
from jteam.book.html import Html, html
from jteam.dice import Roll
from jteam.fields import Choice
from jteam.janus.combat import OTHER
from jteam.janus.controls.boxcars_pad import BoxcarsPad
from jteam.play import condition, fight, names, pairs, rounds
from jteam.play.facts import Played
from jteam.screens.context import PlayContext
from jteam.screens.layout import dock
from jteam.screens.widget import InCampaign, PlayComponent, PlayWidget

_WAYS = (("instead", "Change foe"), ("as_well", "Add a foe"), ("single", "Attack once"))
_HOW = Choice("Now tap the foe", _WAYS)


class RoundPad(InCampaign, BoxcarsPad):
    """Its keys make the next roll, whosever that is. Its button rolls the rest of the round."""

    context: PlayContext

    def __init__(self, owner: PlayWidget) -> None:
        campaign, self._key = (
            rounds.begin(owner.campaign).campaign,
            rounds.next_pairing(owner.campaign),
        )
        if not self._key:
            raise ValueError("Nobody is paired: there is nothing to roll.")
        pairing, called = campaign["pairings"][self._key], names.janus(campaign)
        holder = "a" if pairing["holder"] == "none" else pairing["holder"]
        first = OTHER[holder] if "opening" in pairing else holder
        sides = [
            (f"dice.{self._key}.{side}", called[pairing[side]]) for side in (first, OTHER[first])
        ]
        verb = "counters" if "opening" in pairing else "attacks"
        step = "initiative, {} v {}" if pairing["holder"] == "none" else "{} " + verb + " {}"
        self.step = f"Round {rounds.number(owner.campaign)}: " + step.format(
            sides[0][1], sides[1][1]
        )
        after = "".join([report["title"] for report in pairing["latest"][-1:]])
        super().__init__(owner, sides, self._exchange, purpose=f"{self.step} {after}")

    def _exchange(self, rolls: list[Roll]) -> None:
        self._announce(self.do(rounds.exchange, rolls[0], rolls[1], self.context.when))
        self.reveal(self._key)

    def do_roll(self) -> None:
        self._announce(
            self.do(rounds.roll, self.context.die, self.roll_the_rest(), self.context.when)
        )
        self.empty()

    def _announce(self, played: Played) -> None:
        self.context.say(played.spoken())
        if self.state.get("open") not in self.campaign["pairings"]:
            self.forget("open")


class Dock(PlayComponent):
    """`picked` is the first of two names to pair."""

    fields = {"how": _HOW}

    def __init__(self, owner: PlayWidget) -> None:
        super().__init__(owner, "dock")
        if self.state.get("picked", "") not in pairs.able(self.campaign):
            self.forget("picked", "how")

    def dice(self) -> RoundPad:
        return RoundPad(self)

    def do_pick(self, key: str) -> None:
        campaign, first = self.campaign, self.state.get("picked")
        condition.check_may_roll(campaign, key)
        two_sides = all(fight.sides(campaign))
        if first == key:
            self.do_cancel()
        elif not first or (
            two_sides and fight.side_of(campaign, first) == fight.side_of(campaign, key)
        ):
            self.state["picked"] = key
            self.context.say(f"Now tap {names.janus(campaign)[key]}’s foe.")
        else:
            self.context.tell(self.do(rounds.match, first, key, self.text("how")).label + ": done.")
            self.forget("picked", "how")

    def do_cancel(self) -> None:
        self.forget("picked", "how")
        self.context.say("No pairing is changed.")

    def _picking(self, key: str) -> object:
        label = f"Now tap whom {names.janus(self.campaign)[key]} fights"
        how = controls.choices(self, "how", label, style="snug")
        return controls.row(how, controls.button("Cancel", self.route + "cancel"))

    def _standstill(self) -> Html:
        campaign, called = self.campaign, names.janus(self.campaign)
        if not rounds.verdict(campaign):
            return controls.notice("Nobody is paired. Tap two names, or bring in more fighters.")
        standing = [
            called[key]
            for side in fight.sides(campaign)
            for key in side
            if key in pairs.able(campaign)
        ]
        left = standing and f"Still standing: {', '.join(standing)}."
        markup = '<p class="verdict"><b>{}</b> <small>{}</small></p>'
        return html(markup, rounds.verdict(campaign), left)

    def _drop_orphaned_dice(self) -> None:
        """Drop dice that were entered for any pairing but the one that rolls next."""
        rolling = rounds.next_pairing(self.campaign)
        held = [field for field in self.state if field.startswith(("dice.", "for.dice."))]
        self.forget(*[field for field in held if field.split(".")[-2] != rolling])

    def view(self) -> Html:
        self._drop_orphaned_dice()
        if "picked" in self.state:
            return dock(self._picking(self.state["picked"]))
        if not rounds.next_pairing(self.campaign):
            return dock(self._standstill())
        pad = self.dice()
        return dock(html('<p class="next">{}</p>', pad.step), pad.view("Roll the round"))
