"""What a move on a player's own page leaves for others, and how the MC settles it.

A player's phone has neither the rest of the crew nor the ship. So the crew's share of a
complication is kept on the player's sheet, travels with it, and is taken off once it is settled.
"""

from jteam import limits, parsing
from jteam.hints import Mapping
from jteam.play import crew, names
from jteam.play.facts import Fact, Played
from jteam.play.records import SHIP_STATE, Campaign, in_order, without
from jteam.spacecrew.suffering import TRACKS, Track

THINGS = TRACKS + ("victims", "wrecks", "ship")
"""What can be left: a share of a track, someone harmed, a wreck, and damage or a docking."""


def _left_by(campaign: Campaign, key: str) -> dict[str, int]:
    return crew.sheet_of(campaign, key).get("for_mc", {})


def _with_counts(campaign: Campaign, key: str, counts: dict[str, int]) -> Campaign:
    left = {what: count for what, count in (_left_by(campaign, key) | counts).items() if count}
    member = campaign["crew"][key].copy()
    member.pop("for_mc", None)
    if left:
        member["for_mc"] = left
    return campaign | {"crew": campaign["crew"] | {key: member}}


def leave(campaign: Campaign, key: str, what: str, amount: int = 1) -> Campaign:
    """Leave points of a track, someone harmed, or a wreck for the MC."""
    return _with_counts(campaign, key, {what: _left_by(campaign, key).get(what, 0) + amount})


def leave_ship(campaign: Campaign, key: str, damaged: bool) -> Campaign:
    """Leave the MC word that the ship was damaged, or else that it was docked.

    "ship" counts the reports that are waiting, and "damaged" says which kind the last one was.
    """
    return _with_counts(leave(campaign, key, "ship"), key, {"damaged": 1 if damaged else 0})


def waiting(campaign: Campaign) -> list[tuple[str, str]]:
    """Return each thing that is still to be settled, as who left it and what it is."""
    members = [(key, member) for key, member in in_order(campaign["crew"]) if "for_mc" in member]
    return [(key, what) for key, member in members for what in THINGS if what in member["for_mc"]]


def described(campaign: Campaign, key: str, what: str, amount: int = 0) -> str:
    """Say what someone has left. For a track that is all that waits, or else this `amount`."""
    name, left = names.crew(campaign)[key], _left_by(campaign, key)
    if what in TRACKS:
        return f"{name} left {amount or left[what]} {what} for the rest of the crew"
    if what == "victims":
        return f"{name}’s move harmed someone, and the MC says who"
    if what == "wrecks":
        return f"{name} wrecked the ship"
    return f"{name} damaged the ship" if "damaged" in left else f"{name} docked the ship"


def _taken_off(campaign: Campaign, key: str, what: str) -> Campaign:
    if parsing.choice("What is settled", what, THINGS) not in _left_by(campaign, key):
        raise ValueError("That has been settled already.")
    return _with_counts(campaign, key, {what: 0})


def dismiss(campaign: Campaign, key: str, what: str) -> Played:
    """Drop something that the MC has dealt with in another way."""
    after = _taken_off(campaign, key, what)
    return Played(after, Fact("Dismissed: " + described(campaign, key, what), who=[key]))


def share_out(campaign: Campaign, key: str, track: Track, shares: Mapping[str, int]) -> Played:
    """Mark the points that someone left for the rest of the crew, by each person's id."""
    played, left = Played(_taken_off(campaign, key, track)), _left_by(campaign, key)[track]
    given = sum([limits.within("A share", share, 0, left) for share in shares.values()])
    if given != left:
        raise ValueError(f"Share out {left} {track} in all, not {given}.")
    for person in crew.aboard(campaign):
        if shares.get(person):
            played = played.then(crew.gain(played.campaign, person, track, shares[person]))
    for person in without(shares, *crew.aboard(campaign)):
        crew.check_aboard(campaign, person)
    fact = Fact("Settled: " + described(campaign, key, track), played.titles(), [key])
    return Played(played.campaign, fact)


def ship_state_after(campaign: Campaign, key: str, what: str) -> str:
    """Return the state that the ship will be in once this wreck, damage or docking is settled."""
    state = campaign["ship"]["state"]
    if what == "wrecks" or state == "wrecked":
        return "wrecked"
    return "damaged" if "damaged" in _left_by(campaign, key) else "sound"


def mark_ship(campaign: Campaign, key: str, what: str) -> Played:
    """Let a wreck, damage or a docking take effect on the ship."""
    after, state = _taken_off(campaign, key, what), ship_state_after(campaign, key, what)
    marked = crew.set_ship(after, SHIP_STATE.parse(state))
    fact = Fact("Settled: " + described(campaign, key, what), [f"The ship is {state}."], [key])
    return Played(marked.campaign, fact)
