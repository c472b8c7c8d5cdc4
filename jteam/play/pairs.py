"""Who fights whom. The rules cover two fighters, so a bigger fight is played as pairs."""

from jteam import parsing
from jteam.caching import cache_latest
from jteam.play import condition, fight, janus_fields, names, records
from jteam.play.common_records import Holder
from jteam.play.facts import Fact, Played
from jteam.play.janus_records import PAIRING, Pairing
from jteam.play.records import Campaign, in_order, require, without

_UNPLAYED: Pairing = PAIRING.defaults()  # type: ignore[assignment]


@cache_latest
def able(campaign: Campaign) -> set[str]:
    """The fighters who can act."""
    return {key for key in campaign["fighters"] if not condition.out_of_action(campaign, key)}


@cache_latest
def live(campaign: Campaign) -> list[tuple[str, Pairing]]:
    """Each pairing that has a turn to come, in this round or a later one, with its id."""
    standing = able(campaign)
    return [
        (key, pairing)
        for key, pairing in in_order(campaign["pairings"])
        if pairing["a"] in standing
        and pairing["b"] in standing
        and not (pairing.get("ending") and pairing.get("played"))
    ]


def to_play(campaign: Campaign) -> list[str]:
    """The ids of the pairings that have not finished their turn in this round."""
    return [key for key, pairing in live(campaign) if not pairing.get("played")]


@cache_latest
def is_mid_round(campaign: Campaign) -> bool:
    """Whether a round has begun, and some pairing has yet to finish its turn."""
    waiting = [campaign["pairings"][key] for key in to_play(campaign)]
    if any(pairing.get("due") or "opening" in pairing for pairing in waiting):
        return True
    return bool(waiting) and any(p.get("played") for p in campaign["pairings"].values())


def starts_next_round(campaign: Campaign, pairing: Pairing) -> bool:
    """Whether a pairing was made during this round, and so has its first turn in the next."""
    return bool(pairing.get("played")) and not pairing["latest"] and is_mid_round(campaign)


@cache_latest
def engagements(campaign: Campaign) -> dict[str, list[str]]:
    """For each fighter, the ids of the pairings that they will still be in next round."""
    engaged: dict[str, list[str]] = {key: [] for key in campaign["fighters"]}
    for key, pairing in live(campaign):
        if not pairing.get("ending"):
            engaged[pairing["a"]].append(key)
            engaged[pairing["b"]].append(key)
    return engaged


@cache_latest
def proposed(campaign: Campaign) -> list[tuple[str, str]]:
    """A pairing, the players' side first, for each who is free: with whoever has fewest foes."""
    fighters, standing, offers = campaign["fighters"], able(campaign), []
    foes = {key: len(keys) for key, keys in engagements(campaign).items()}
    players, opponents = [
        [key for key in side if key in standing and not fighters[key].get("waits")]
        for side in fight.sides(campaign)
    ]
    for own, others in ((players, opponents), (opponents, players)):
        for key in own:
            if others and not foes[key]:
                foe = min([(foes[other], n, other) for n, other in enumerate(others)])[2]
                foes[key], foes[foe] = 1, foes[foe] + 1
                offers.append((key, foe) if own is players else (foe, key))
    return offers


def _waiting(campaign: Campaign, key: str, waits: bool) -> Campaign:
    fighter = campaign["fighters"][key]
    if fighter.get("waits", False) == waits:
        return campaign
    return fight.with_fighter(campaign, key, fighter | {"waits": waits})


def _ended(campaign: Campaign, key: str, keeps_turn: bool) -> Campaign:
    """End a pairing now, or once the round is over if it has struck a blow or `keeps_turn`."""
    pairing = campaign["pairings"][key]
    has_struck = "opening" in pairing or (pairing.get("played") and pairing["latest"])
    turn_to_come = keeps_turn and not pairing.get("played")
    if is_mid_round(campaign) and (has_struck or turn_to_come):
        return fight.with_pairing(campaign, key, pairing | {"ending": True})
    return campaign | {"pairings": without(campaign["pairings"], key)}


def _pairing_of(campaign: Campaign, a: str, b: str, single: bool) -> str:
    """The id of the pairing of this kind that these two are already in, or ""."""
    same = [(a, b)] if single else [(a, b), (b, a)]
    for key, pairing in campaign["pairings"].items():
        if pairing["single"] == single and (pairing["a"], pairing["b"]) in same:
            return key
    return ""


def pair(campaign: Campaign, a: str, b: str, single: bool = False) -> Played:
    """Pair two fighters who can act. In a `single` attack, `a` strikes and `b` does not answer.

    A pairing that is made during a round has its first turn in the next round.
    """
    require(campaign["fighters"], a), require(campaign["fighters"], b)
    condition.check_may_roll(campaign, a, b)
    pairings, called = campaign["pairings"], names.janus(campaign)
    key = _pairing_of(campaign, a, b, parsing.of_kind("single", single, bool))
    if key and not pairings[key].get("ending"):
        raise ValueError(f"{called[a]} and {called[b]} are paired already.")
    title = (
        f"{called[a]} takes aim at {called[b]}" if single else f"Pair {called[a]} with {called[b]}"
    )
    if key:
        pairing = pairings[key] | {"ending": False}
    else:
        key = records.free_id(f"{a} {b} {single}", pairings)
        pairing = _UNPLAYED | {"order": records.next_order(pairings), "a": a, "b": b}
        pairing |= {"single": single, "holder": "a" if single else "none"}
        if is_mid_round(campaign):
            pairing |= {"played": True}
            title += ", from the next round"
    after = _waiting(_waiting(fight.with_pairing(campaign, key, pairing), a, False), b, False)
    return Played(after, Fact(title), key=key)


def _released(campaign: Campaign, a: str, b: str) -> Campaign:
    """End the pairings that these two can leave. Each still has its turn in a round under way.

    They leave any foe who has another. If both are still held after that, they swap foes.
    """
    for own in (a, b):
        for key in engagements(campaign)[own]:
            pairing = campaign["pairings"][key]
            foe = pairing["b"] if pairing["a"] == own else pairing["a"]
            if foe in (a, b) or len(engagements(campaign)[foe]) > 1:
                campaign = _ended(campaign, key, keeps_turn=True)
    held = [engagements(campaign)[own] for own in (a, b)]
    if all(held):
        for keys in held:
            campaign = _ended(campaign, keys[-1], keeps_turn=True)
    return campaign


def re_pair(campaign: Campaign, a: str, b: str, single: bool = False) -> Played:
    """Pair two fighters in place of their other pairings, as far as that leaves nobody idle."""
    pair(campaign, a, b, single)  # for its refusals
    return pair(_released(campaign, a, b), a, b, single)


def unpair(campaign: Campaign, key: str) -> Played:
    """End a pairing. Whoever is then free sits out, or it would only be proposed again.

    A counterattack that is owed is still made.
    """
    pairing, called = require(campaign["pairings"], key), names.janus(campaign)
    after, a, b = _ended(campaign, key, keeps_turn=False), pairing["a"], pairing["b"]
    if key in engagements(campaign)[a]:
        for own in (a, b):
            after = _waiting(after, own, not engagements(after)[own])
    when = ", after the counterattack" if "opening" in pairing else ""
    return Played(after, Fact(f"Unpair {called[a]} and {called[b]}{when}"))


def sit_out(campaign: Campaign, key: str, waits: bool) -> Played:
    """Keep a fighter out of every pairing, or let them be proposed for one again.

    A counterattack that is owed, by them or against them, is still made.
    """
    require(campaign["fighters"], key)
    after = campaign
    if parsing.of_kind("waits", waits, bool):
        for pairing_key, pairing in live(campaign):
            if key in (pairing["a"], pairing["b"]):
                after = _ended(after, pairing_key, keeps_turn=False)
    fact = Fact(f"{names.janus(campaign)[key]} {'sits out' if waits else 'is back in'}")
    return Played(_waiting(after, key, waits), fact)


def set_initiative(campaign: Campaign, key: str, holder: Holder) -> Played:
    """Give a pairing's initiative to "a", "b" or "none" by hand, which restarts its round."""
    pairing = require(campaign["pairings"], key) | {"holder": janus_fields.HOLDER.check(holder)}
    if pairing["single"]:
        raise ValueError("A single attack has no initiative.")
    pairing.pop("opening", None)
    who = "nobody" if holder == "none" else names.janus(campaign)[pairing[holder]]
    fact = Fact(f"{fight.title(campaign, pairing)}: {who} has the initiative")
    return Played(fight.with_pairing(campaign, key, pairing), fact)
