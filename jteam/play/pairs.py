"""Who fights whom. The rules cover two fighters, so a bigger fight is played as pairs."""

from jteam import parsing
from jteam.memo import latest
from jteam.play import condition, fight, janus_fields, names, records
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign, Pairing, found, in_order, without

_UNPLAYED: Pairing = {"order": 0, "a": "", "b": "", "single": False, "holder": "none", "round": 1,
    "latest": []}  # fmt: skip


@latest
def able(campaign: Campaign) -> set[str]:
    """The fighters who can act."""
    return {key for key in campaign["fighters"] if not condition.out_of_action(campaign, key)}


@latest
def live(campaign: Campaign) -> list[tuple[str, Pairing]]:
    """Each pairing in which both can act, with its id."""
    standing, every = able(campaign), in_order(campaign["pairings"])
    return [(key, p) for key, p in every if p["a"] in standing and p["b"] in standing]


@latest
def engagements(campaign: Campaign) -> dict[str, list[str]]:
    """For each fighter, the ids of their live pairings."""
    engaged: dict[str, list[str]] = {key: [] for key in campaign["fighters"]}
    for key, pairing in live(campaign):
        engaged[pairing["a"]].append(key)
        engaged[pairing["b"]].append(key)
    return engaged


@latest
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


def _without(campaign: Campaign, *keys: str) -> Campaign:
    return campaign | {"pairings": without(campaign["pairings"], *keys)}


def pair(campaign: Campaign, a: str, b: str, single: bool = False) -> Played:
    """Pair two fighters who can act. In a `single` attack, `a` strikes and `b` does not answer."""
    found(campaign["fighters"], a), found(campaign["fighters"], b)
    condition.check_may_roll(campaign, a, b)
    first, second, pairings = (
        names.janus(campaign)[a],
        names.janus(campaign)[b],
        campaign["pairings"],
    )
    same = [(a, b)] if parsing.of_kind("single", single, bool) else [(a, b), (b, a)]
    if [
        old for old in pairings.values() if old["single"] == single and (old["a"], old["b"]) in same
    ]:
        raise ValueError(f"{first} and {second} are paired already.")
    key = records.free_id(f"{a} {b} {single}", pairings)
    pairing = _UNPLAYED | {"order": records.next_order(pairings), "a": a, "b": b, "single": single}
    pairing |= {"holder": "a" if single else "none"}
    after = _waiting(_waiting(fight.with_pairing(campaign, key, pairing), a, False), b, False)
    fact = Fact(f"{first} takes aim at {second}" if single else f"Pair {first} with {second}")
    return Played(after, fact, key=key)


def _released(campaign: Campaign, a: str, b: str) -> Campaign:
    """Without the pairings that these two can leave.

    They leave any foe who has another. If both are still held after that, they swap foes.
    """
    for own in (a, b):
        for key in engagements(campaign)[own]:
            pairing = campaign["pairings"][key]
            foe = pairing["b"] if pairing["a"] == own else pairing["a"]
            if foe in (a, b) or len(engagements(campaign)[foe]) > 1:
                campaign = _without(campaign, key)
    held = [engagements(campaign)[own] for own in (a, b)]
    return _without(campaign, held[0][-1], held[1][-1]) if all(held) else campaign


def re_pair(campaign: Campaign, a: str, b: str, single: bool = False) -> Played:
    """Pair two fighters in place of their other pairings, as far as that leaves nobody idle."""
    pair(campaign, a, b, single)  # for its refusals
    return pair(_released(campaign, a, b), a, b, single)


def unpair(campaign: Campaign, key: str) -> Played:
    """End a pairing. Whoever is then free sits out, or it would only be proposed again."""
    pairing, called = found(campaign["pairings"], key), names.janus(campaign)
    after, a, b = _without(campaign, key), pairing["a"], pairing["b"]
    for own in (a, b) if key in dict(live(campaign)) else ():
        after = _waiting(after, own, not engagements(after)[own])
    return Played(after, Fact(f"Unpair {called[a]} and {called[b]}"))


def sit_out(campaign: Campaign, key: str, waits: bool) -> Played:
    """Keep a fighter out of every pairing, or let them be proposed for one again."""
    found(campaign["fighters"], key)
    left = engagements(campaign)[key] if parsing.of_kind("waits", waits, bool) else []
    fact = Fact(f"{names.janus(campaign)[key]} {'sits out' if waits else 'is back in'}")
    return Played(_waiting(_without(campaign, *left), key, waits), fact)


def set_initiative(campaign: Campaign, key: str, holder: records.Holder) -> Played:
    """Give a pairing's initiative to "a", "b" or "none" by hand, which restarts its round."""
    pairing = found(campaign["pairings"], key) | {"holder": janus_fields.HOLDER.check(holder)}
    if pairing["single"]:
        raise ValueError("A single attack has no initiative.")
    pairing.pop("opening", None)
    who = "nobody" if holder == "none" else names.janus(campaign)[pairing[holder]]
    fact = Fact(f"{fight.title(campaign, pairing)}: {who} has the initiative")
    return Played(fight.with_pairing(campaign, key, pairing), fact)
