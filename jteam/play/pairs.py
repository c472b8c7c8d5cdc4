"""Pairings: who fights whom. The rules cover two fighters, so a big fight is played in pairs."""

from jteam import parsing
from jteam.caching import cache_latest
from jteam.janus.who_fights_whom import propose
from jteam.play import condition, display_names, fight, janus_input_fields, records
from jteam.play.data_types_for_both_games import Holder
from jteam.play.facts import Fact, Played
from jteam.play.janus_data_types import PAIRING, Pairing
from jteam.play.records import Campaign, in_order, require, without

_NEW_PAIRING: Pairing = PAIRING.defaults()  # type: ignore[assignment]


@cache_latest
def able(campaign: Campaign) -> set[str]:
    """Return the ids of the fighters who can act, and have not given up."""
    return {key for key in campaign["fighters"] if condition.can_fight(campaign, key)}


@cache_latest
def live(campaign: Campaign) -> list[tuple[str, Pairing]]:
    """Return (id, record) for each pair of fighters who are still fighting each other.

    Both fighters must be able to act, and neither may have given up. A pair that is due to split up
    after this round counts until it has finished its rolls.
    """
    can_act = able(campaign)
    return [
        (key, pairing)
        for key, pairing in in_order(campaign["pairings"])
        if pairing["a"] in can_act
        and pairing["b"] in can_act
        and not (pairing.get("ending") and pairing.get("played"))
    ]


def to_play(campaign: Campaign) -> list[str]:
    """Return the ids of the pairs of fighters who have not finished their rolls for this round."""
    return [key for key, pairing in live(campaign) if not pairing.get("played")]


@cache_latest
def is_mid_round(campaign: Campaign) -> bool:
    """Whether a round of the fight has begun, and some pair of fighters has yet to finish it."""
    waiting = [campaign["pairings"][key] for key in to_play(campaign)]
    if any(pairing.get("due") or "opening" in pairing for pairing in waiting):
        return True
    return bool(waiting) and any(p.get("played") for p in campaign["pairings"].values())


def starts_next_round(campaign: Campaign, pairing: Pairing) -> bool:
    """Whether two fighters were paired during this round, and so do not roll until the next."""
    return bool(pairing.get("played")) and not pairing["latest"] and is_mid_round(campaign)


@cache_latest
def engagements(campaign: Campaign) -> dict[str, list[str]]:
    """Map each fighter's id to the ids of the pairs (one-on-one fights) that they are in.

    A fighter who faces two foes is in two pairs. Pairs that have stopped fighting, or that split up
    at the end of this round, are left out.
    """
    engaged: dict[str, list[str]] = {key: [] for key in campaign["fighters"]}
    for key, pairing in live(campaign):
        if not pairing.get("ending"):
            engaged[pairing["a"]].append(key)
            engaged[pairing["b"]].append(key)
    return engaged


@cache_latest
def proposed(campaign: Campaign) -> list[tuple[str, str]]:
    """Suggest an opponent for each fighter who has none, as (player's id, opponent's id) pairs.

    Each such fighter is matched with whoever on the other side is fighting the fewest people.
    """
    fighters = campaign["fighters"]
    can_act = able(campaign)
    players, opponents = [
        [key for key in side if key in can_act and not fighters[key].get("waits")]
        for side in fight.sides(campaign)
    ]
    paired = [(each["a"], each["b"]) for _, each in live(campaign) if not each.get("ending")]
    return propose(players, opponents, paired)


def _with_sitting_out(campaign: Campaign, key: str, waits: bool) -> Campaign:
    """Return the campaign with a fighter marked as sitting out of the fight (`waits`), or not."""
    fighter = campaign["fighters"][key]
    if fighter.get("waits", False) == waits:
        return campaign
    return fight.with_fighter(campaign, key, fighter | {"waits": waits})


def _end_pairing(campaign: Campaign, pairing_id: str, let_them_roll_first: bool) -> Campaign:
    """Return the campaign with a pair of fighters split up, now or when the round ends.

    In the middle of a round, a pair that has already attacked stays together until the round ends.
    With `let_them_roll_first`, so does a pair that is still waiting for its turn.
    """
    pairing = campaign["pairings"][pairing_id]
    has_struck = "opening" in pairing or (pairing.get("played") and pairing["latest"])
    turn_to_come = let_them_roll_first and not pairing.get("played")
    if is_mid_round(campaign) and (has_struck or turn_to_come):
        return fight.with_pairing(campaign, pairing_id, pairing | {"ending": True})
    return campaign | {"pairings": without(campaign["pairings"], pairing_id)}


def _pairing_of(campaign: Campaign, a: str, b: str, single: bool) -> str:
    """Return the id of the existing pair of fighters `a` and `b`, or "" if they are not paired.

    If `single` is true, look for a one-off attack by `a` on `b` instead of a two-way fight.
    """
    same = [(a, b)] if single else [(a, b), (b, a)]
    for key, pairing in campaign["pairings"].items():
        if pairing["single"] == single and (pairing["a"], pairing["b"]) in same:
            return key
    return ""


def pair(campaign: Campaign, a: str, b: str, single: bool = False) -> Played:
    """Set fighters `a` and `b` to fight each other, as well as any foes that they already have.

    If `single` is true, `a` makes one attack and `b` does not strike back. Fighters who are paired
    during a round first roll in the next round.
    """
    require(campaign["fighters"], a)
    require(campaign["fighters"], b)
    condition.check_may_fight(campaign, a, b)
    pairings = campaign["pairings"]
    name_of = display_names.janus(campaign)
    key = _pairing_of(campaign, a, b, parsing.of_kind("single", single, bool))
    if key and not pairings[key].get("ending"):
        raise ValueError(f"{name_of[a]} and {name_of[b]} are paired already.")

    if single:
        title = f"{name_of[a]} takes aim at {name_of[b]}"
    else:
        title = f"Pair {name_of[a]} with {name_of[b]}"
    if key:
        pairing = pairings[key] | {"ending": False}
    else:
        key = records.free_id(f"{a} {b} {single}", pairings)
        pairing = _NEW_PAIRING | {"order": records.next_order(pairings), "a": a, "b": b}
        pairing |= {"single": single, "holder": "a" if single else "none"}
        if is_mid_round(campaign):
            pairing |= {"played": True}
            title += ", from the next round"

    after = fight.with_pairing(campaign, key, pairing)
    for fighter in (a, b):
        after = _with_sitting_out(after, fighter, waits=False)
    return Played(after, Fact(title), key=key)


def _leave_foes(campaign: Campaign, a: str, b: str) -> Campaign:
    """Take fighters `a` and `b` away from their present foes, where possible.

    If a round is under way, their old fights last until the end of that round.
    """
    # Both leave every foe who has someone else to fight.
    for fighter in (a, b):
        for key in engagements(campaign)[fighter]:
            pairing = campaign["pairings"][key]
            foe = pairing["b"] if pairing["a"] == fighter else pairing["a"]
            if foe in (a, b) or len(engagements(campaign)[foe]) > 1:
                campaign = _end_pairing(campaign, key, let_them_roll_first=True)
    remaining_pairs = [engagements(campaign)[fighter] for fighter in (a, b)]
    # If both still have foes, each leaves the foe that they took on last. If only one has a foe,
    # that fight goes on, because ending it would leave the foe with nobody to fight.
    if all(remaining_pairs):
        for keys in remaining_pairs:
            campaign = _end_pairing(campaign, keys[-1], let_them_roll_first=True)
    return campaign


def re_pair(campaign: Campaign, a: str, b: str, single: bool = False) -> Played:
    """Take fighters `a` and `b` away from their present foes, and pair them together.

    A fighter may also stay paired with an old foe who has nobody else to fight.

    If `single` is true, `a` makes one attack and `b` does not strike back.
    """
    pair(campaign, a, b, single)  # refuses a pairing that is not allowed
    return pair(_leave_foes(campaign, a, b), a, b, single)


def unpair(campaign: Campaign, key: str) -> Played:
    """Split up the pair of fighters whose id is `key`.

    If a counterattack is due, they stay paired until the end of the round. A fighter who is left
    with no foe sits out of the fight.
    """
    pairing = require(campaign["pairings"], key)
    name_of = display_names.janus(campaign)
    after = _end_pairing(campaign, key, let_them_roll_first=False)
    a = pairing["a"]
    b = pairing["b"]
    if key in engagements(campaign)[a]:
        # If they did not sit out, the site would suggest pairing the same two again.
        for fighter in (a, b):
            after = _with_sitting_out(after, fighter, waits=not engagements(after)[fighter])
    when = ", after the counterattack" if "opening" in pairing else ""
    return Played(after, Fact(f"Unpair {name_of[a]} and {name_of[b]}{when}"))


def sit_out(campaign: Campaign, key: str, waits: bool) -> Played:
    """Have a fighter sit out of the fight, or let them rejoin it if `waits` is False.

    A counterattack that is due, by them or against them, is still made.
    """
    require(campaign["fighters"], key)
    after = campaign
    if parsing.of_kind("waits", waits, bool):
        for pairing_key, pairing in live(campaign):
            if key in (pairing["a"], pairing["b"]):
                after = _end_pairing(after, pairing_key, let_them_roll_first=False)
    fact = Fact(f"{display_names.janus(campaign)[key]} {'sits out' if waits else 'is back in'}")
    return Played(_with_sitting_out(after, key, waits), fact)


def set_initiative(campaign: Campaign, key: str, holder: Holder) -> Played:
    """Set who has the initiative in the pair of fighters `key`.

    `holder` is "a" or "b" for the pair's first or second fighter, or "none". If the pair had rolled
    an attack but not its counterattack, they start their round again.
    """
    pairing = require(campaign["pairings"], key) | {
        "holder": janus_input_fields.HOLDER.check(holder)
    }
    if pairing["single"]:
        raise ValueError("A single attack has no initiative.")
    pairing.pop("opening", None)
    who = "nobody" if holder == "none" else display_names.janus(campaign)[pairing[holder]]
    fact = Fact(f"{fight.title(campaign, pairing)}: {who} has the initiative")
    return Played(fight.with_pairing(campaign, key, pairing), fact)
