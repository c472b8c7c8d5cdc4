"""Effects of a player's move, such as damage to the ship, that wait for the MC (referee) to apply.

A player's phone has neither the rest of the crew nor the ship. So an effect on either is noted on
the player's sheet, is sent to the MC with the sheet, and is removed once the MC has dealt with it.
"""

from jteam import limits, parsing
from jteam.play import crew, display_names
from jteam.play.facts import Fact, Played
from jteam.play.records import SHIP_STATE, Campaign, in_order, without
from jteam.spacecrew.suffering import TRACKS, Track
from jteam.typing_compat import Mapping

THINGS = TRACKS + ("victims", "wrecks", "ship")
"""What can be left: a share of a track, someone harmed, a wreck, and damage or a docking."""


def _waiting_counts(campaign: Campaign, key: str) -> dict[str, int]:
    """Return the effects on a crew member's sheet that the MC has yet to apply.

    For example, {"stress": 2} means that the MC has 2 stress to share out.
    """
    return crew.sheet_of(campaign, key).get("for_mc", {})


def _with_waiting_effects(campaign: Campaign, member_id: str, counts: dict[str, int]) -> Campaign:
    """Return the campaign with new counts of the effects that the MC has yet to apply.

    The counts are kept on a crew member's sheet. For example, `{"stress": 2}` sets the waiting
    stress to 2, and leaves other effects unchanged. A count of 0 removes the effect.
    """
    left = {
        what: count
        for what, count in (_waiting_counts(campaign, member_id) | counts).items()
        if count
    }
    member = campaign["crew"][member_id].copy()
    member.pop("for_mc", None)
    if left:
        member["for_mc"] = left
    return campaign | {"crew": campaign["crew"] | {member_id: member}}


def record(campaign: Campaign, key: str, what: str, amount: int = 1) -> Campaign:
    """Note an effect of a move on the sheet of crew member `key`, for the MC to apply later.

    For example, `what="stress"` with `amount=2` adds 2 to the stress that the MC must share out.
    `THINGS` lists the kinds of effect.
    """
    return _with_waiting_effects(
        campaign, key, {what: _waiting_counts(campaign, key).get(what, 0) + amount}
    )


def note_ship_effect(campaign: Campaign, key: str, damaged: bool) -> Campaign:
    """Leave the referee a note that crew member `key` has damaged or docked the ship.

    `damaged` is True for damage, and False for a docking.
    """
    # "ship" counts the waiting notes, and "damaged" says whether the latest one was for damage.
    return _with_waiting_effects(
        record(campaign, key, "ship"), key, {"damaged": 1 if damaged else 0}
    )


def waiting(campaign: Campaign) -> list[tuple[str, str]]:
    """Return (crew member's id, kind of effect) for each effect that the MC has yet to apply."""
    members = [(key, member) for key, member in in_order(campaign["crew"]) if "for_mc" in member]
    return [(key, what) for key, member in members for what in THINGS if what in member["for_mc"]]


def described(campaign: Campaign, key: str, what: str, amount: int = 0) -> str:
    """Describe an effect that the MC has yet to apply, such as "Mara wrecked the ship".

    `key` is the id of the crew member who caused it, and `what` is one of `THINGS`. For harm,
    stress or jadedness, `amount` is the number of points to mention. It defaults to all the
    unapplied points.
    """
    name = display_names.crew(campaign)[key]
    left = _waiting_counts(campaign, key)
    if what in TRACKS:
        return f"{name} left {amount or left[what]} {what} for the rest of the crew"
    if what == "victims":
        return f"{name}’s move harmed someone, and the MC says who"
    if what == "wrecks":
        return f"{name} wrecked the ship"
    return f"{name} damaged the ship" if "damaged" in left else f"{name} docked the ship"


def _settled(campaign: Campaign, key: str, what: str) -> Campaign:
    """Return the campaign with the pending effect `what` cleared from a crew member's sheet.

    Raise `ValueError` if no such effect is waiting for the MC.
    """
    if parsing.choice("What is settled", what, THINGS) not in _waiting_counts(campaign, key):
        raise ValueError("That has been settled already.")
    return _with_waiting_effects(campaign, key, {what: 0})


def dismiss(campaign: Campaign, key: str, what: str) -> Played:
    """Discard an effect of a player's move that was waiting for the MC, without applying it."""
    after = _settled(campaign, key, what)
    return Played(after, Fact("Dismissed: " + described(campaign, key, what), who=[key]))


def share_out(campaign: Campaign, key: str, track: Track, shares: Mapping[str, int]) -> Played:
    """Divide among the crew the harm, stress or jadedness that a player's move caused.

    `key` is the id of the crew member who made the move. `shares` maps crew members' ids to the
    points that each takes. Raise `ValueError` unless the shares add up to the points that the move
    left to share out.
    """
    played = Played(_settled(campaign, key, track))
    left = _waiting_counts(campaign, key)[track]
    given = sum([limits.within("A share", share, 0, left) for share in shares.values()])
    if given != left:
        raise ValueError(f"Share out {left} {track} in all, not {given}.")
    for person in crew.aboard(campaign):
        if shares.get(person):
            played = played.then(crew.gain(played.campaign, person, track, shares[person]))
    for person in without(shares, *crew.aboard(campaign)):
        crew.check_aboard(campaign, person)
    fact = Fact("Settled: " + described(campaign, key, track), played.titles(), who=[key])
    return Played(played.campaign, fact)


def ship_state_after(campaign: Campaign, key: str, what: str) -> str:
    """Return the ship's state after a player's move: "sound", "damaged" or "wrecked".

    `key` is the id of the crew member who made the move. Pass "wrecks" as `what` if the move
    wrecked the ship. Pass "ship" if the move damaged the ship, or repaired it by docking.
    """
    state = campaign["ship"]["state"]
    # Docking repairs a damaged ship, but not a wrecked ship.
    if what == "wrecks" or state == "wrecked":
        return "wrecked"
    return "damaged" if "damaged" in _waiting_counts(campaign, key) else "sound"


def mark_ship(campaign: Campaign, key: str, what: str) -> Played:
    """Update the MC's ship after a player's move has wrecked, damaged or docked it.

    The move left a reminder for the MC on the sheet of crew member `key`, and this clears it.
    `what` says which reminder: "wrecks" for a wreck, or "ship" for damage or a docking.
    """
    after = _settled(campaign, key, what)
    state = ship_state_after(campaign, key, what)
    marked = crew.set_ship(after, SHIP_STATE.parse(state))
    fact = Fact("Settled: " + described(campaign, key, what), [f"The ship is {state}."], who=[key])
    return Played(marked.campaign, fact)
