"""The next roll in a fight: which two fighters make it, and their modifiers and wounds."""

from jteam import words
from jteam.book import controls
from jteam.book.html import NOTHING, Html, html
from jteam.caching import cached
from jteam.janus import wounds
from jteam.janus.checks import Side
from jteam.janus.combat import OTHER
from jteam.janus.modifier_and_wound_wording import describe_condition
from jteam.play import condition, display_names, fight, rounds
from jteam.play.data_types_for_both_games import ID, Role
from jteam.play.records import Campaign
from jteam.screens.janus.miniature_wound_pyramid import wound_strip
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget


@cached
def _card(name: str, modifier: int, boxes: int, levels: int, dice: Html, is_asked: bool) -> Html:
    return html(
        '<p class="roller {}"><bdi>{}</bdi> <b>{}</b> {}<span class="unseen">{}</span> {}</p>',
        "asked" if is_asked else "",
        name,
        words.signed(modifier),
        wound_strip(boxes),
        describe_condition(boxes, levels),
        dice,
    )


class RollingFighter:
    """One of two fighters who are about to roll against each other.

    `field` is the name of the form input for this fighter's dice.
    """

    def __init__(self, campaign: Campaign, pairing_key: str, side: Side, role: Role) -> None:
        self._campaign = campaign
        self._role = role
        self.key = campaign["pairings"][pairing_key][side]
        self.name = display_names.janus(campaign)[self.key]
        self.field = f"dice.{pairing_key}.{side}"
        self.roll_name = (
            "initiative" if campaign["pairings"][pairing_key]["holder"] == "none" else role
        )
        self.is_player = fight.side_of(campaign, self.key) == "player"

    def modifier(self) -> int:
        """Return all that this fighter adds to their dice, including the penalty for wounds."""
        boxes, _ = condition.wounds_and_fatigue(self._campaign, self.key)
        return fight.stance(self._campaign, self.key, self._role).total + wounds.penalty(boxes)

    def card(self, dice: Html, is_asked: bool) -> Html:
        """Draw the fighter's name, modifier and wounds, and the `dice` entered for them so far."""
        boxes, levels = condition.wounds_and_fatigue(self._campaign, self.key)
        return _card(self.name, self.modifier(), boxes, levels, dice, is_asked)


class NextRoll:
    """The next roll between two fighters: who rolls, and what the roll is called.

    `key` is the id of the pair of fighters in `campaign["pairings"]`.
    """

    def __init__(self, campaign: Campaign, key: str) -> None:
        # The pairing may be one that the site proposes for the coming round, and has not saved.
        with_proposed_pairings = rounds.begin(campaign).campaign
        pairing = with_proposed_pairings["pairings"][key]
        is_initiative = pairing["holder"] == "none"
        # A pairing has an `opening` while its counterattack is still to be rolled.
        is_counterattack = "opening" in pairing
        holder: Side = "b" if pairing["holder"] == "b" else "a"
        side = OTHER[holder] if is_counterattack else holder
        second_role: Role = "attack" if is_initiative else "defence"
        first = RollingFighter(with_proposed_pairings, key, side, "attack")
        second = RollingFighter(with_proposed_pairings, key, OTHER[side], second_role)

        if is_initiative:
            what = f"initiative, {first.name} v {second.name}"
        else:
            what = f"{first.name} {'counters' if is_counterattack else 'attacks'} {second.name}"
        self.rollers = (first, second)
        """The two fighters, with any attacker first."""
        self.title = f"Round {rounds.number(campaign)}: {what}"
        """A heading such as "Round 2: Ann attacks Bob"."""
        self.previous_title = pairing["latest"][-1]["title"] if pairing["latest"] else ""


class PairingChoice(PlayComponent):
    """The drop-down list from which the referee chooses which two fighters roll next."""

    fields = {"next_pairing": ID}

    def __init__(self, owner: PlayWidget) -> None:
        super().__init__(owner, "order")
        self._waiting = rounds.waiting(self.campaign)
        self.keep_for(str(rounds.number(self.campaign)), "next_pairing")
        # The choice lasts until that pair has finished its turn.
        if self.state.get("next_pairing") not in self._waiting:
            self.state.pop("next_pairing", "")
        self.key = self.state.get("next_pairing") or rounds.next_pairing(self.campaign)
        """The id of the next pairing to roll, or "" if none can roll."""

    def text(self, field: str) -> str:
        return self.key

    def _title(self, key: str) -> str:
        campaign = rounds.begin(self.campaign).campaign
        return fight.title(campaign, campaign["pairings"][key])

    def do_set(self, field: str, text: str) -> None:
        key = self.state["next_pairing"] = rounds.checked_pairing(self.campaign, text)
        self.context.say(NextRoll(self.campaign, key).title)
        self.context.make_undoable(f"Turn to {self._title(key)}")

    def view(self) -> Html:
        if len(self._waiting) < 2:
            return NOTHING
        options = [(key, self._title(key)) for key in self._waiting]
        return controls.select(self, "next_pairing", options, "Other pairing")
