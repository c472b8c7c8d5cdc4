"""Applies one Space Crew complication to the ship, and to the crew's credit and tracks."""

from jteam import parsing, spacecrew
from jteam.play import (
    crew,
    effects_awaiting_referee,
    move_lookup,
)
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign
from jteam.spacecrew import complications
from jteam.spacecrew.rulings import RUNNING_TOTALS, SHIP_DAMAGE
from jteam.typing_compat import TypeAlias

# A complication's name, and each person's share of it by id.
Pick: TypeAlias = "tuple[str, dict[str, int]]"

_SHIP_IS_THE_MCS = "The MC marks the ship when you send your sheet."
ELSEWHERE = "elsewhere"
"""The key, in a pick's shares, for the crew members whose sheets are on another device."""


def harm_ship(campaign: Campaign, key: str, wrecks: bool, away_from_mc: bool) -> Played:
    """Damage the ship, or wreck it if `wrecks` is true.

    Pass `away_from_mc=True` on a player's own phone, which does not keep the ship. The effect is
    then noted on crew member `key`'s sheet, for the MC to apply.
    """
    if away_from_mc and wrecks:
        return Played(
            effects_awaiting_referee.record(campaign, key, "wrecks"), Fact(_SHIP_IS_THE_MCS)
        )
    if away_from_mc:
        return Played(
            effects_awaiting_referee.note_ship_effect(campaign, key, damaged=True),
            Fact(_SHIP_IS_THE_MCS),
        )
    ship = campaign["ship"]
    if wrecks or ship["state"] == "sound":
        ship = ship | {"state": "wrecked" if wrecks else "damaged"}
    return Played(campaign | {"ship": ship})


def topics_of(picked: complications.Complication) -> list[str]:
    """Return the names of the unclear or missing rules that a complication involves.

    A name such as "ship_damage" is used to look up the house rules that settle that point.
    """
    topics = [picked.gap] if picked.gap else []
    if picked.damages_ship:
        topics.append(SHIP_DAMAGE)
    if picked.track:
        topics.append(RUNNING_TOTALS)
    return topics


def _lose_credit(campaign: Campaign, key: str, cost: int) -> Played:
    """Take `cost` in credit from a crew member, stopping at 0, and log any amount left unpaid."""
    had = campaign["crew"][key]["credit"]
    played = crew.set_count(campaign, key, "credit", max(0, had - cost))
    if had >= cost:
        return played
    return played.then(Played(played.campaign, Fact(f"That is {cost - had:,} credit short")))


def apply(campaign: Campaign, key: str, pick: Pick, away_from_mc: bool) -> Played:
    """Apply a complication (a bad side effect) from a move by the crew member `key`.

    `pick` is the complication's name and each person's share, such as `("harm", {ann_id: 1, bo_id:
    3})`.

    Pass `away_from_mc=True` on a player's own phone. Effects such as ship damage are then noted for
    the MC to apply later.
    """
    name, shares = pick
    picked = move_lookup.complication(campaign, name)
    for other, share in parsing.of_kind("The shares", shares, dict).items():
        if share and other != ELSEWHERE:
            crew.check_aboard(campaign, other)
    people = [key] + [other for other in crew.aboard(campaign) if other != key]
    gains = spacecrew.gains(picked, [shares.get(person, 0) for person in people + [ELSEWHERE]])
    gain_elsewhere = gains[-1]

    played = Played(campaign, Fact(picked.text))
    if picked.damages_ship or picked.wrecks_ship:
        played = played.then(harm_ship(campaign, key, picked.wrecks_ship, away_from_mc))
    if picked.credit:
        played = played.then(_lose_credit(played.campaign, key, picked.credit))
    if picked.track:
        for person, gain in zip(people, gains):
            if gain:
                # Anyone whose track gets too high then owes a Suffering roll.
                played = played.then(crew.gain(played.campaign, person, picked.track, gain))
        if gain_elsewhere:
            after = effects_awaiting_referee.record(
                played.campaign, key, picked.track, gain_elsewhere
            )
            points = f"{gain_elsewhere} {picked.track}"
            fact = Fact(f"The rest of the crew: {points}, for the MC to mark")
            played = played.then(Played(after, fact))
    is_shared_out = picked.shared and any(gains)
    if away_from_mc and picked.mc_says_who and not is_shared_out:
        played = played.then(
            Played(effects_awaiting_referee.record(played.campaign, key, "victims"))
        )
    return played
