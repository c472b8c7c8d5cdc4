"""A round of the whole fight, in which each pairing has its turn, and how the fight ends."""

from jteam import dice, parsing
from jteam.caching import cache_latest
from jteam.dice import Dice, Roll
from jteam.hints import Sequence
from jteam.play import blows, fight, pairs
from jteam.play.facts import Fact, Played
from jteam.play.janus_records import Pairing
from jteam.play.records import Campaign, require


def number(campaign: Campaign) -> int:
    """The round that is under way, or is next."""
    if pairs.is_mid_round(campaign):
        return max([campaign["pairings"][key]["round"] for key in pairs.to_play(campaign)])
    return max([1] + [pairing["round"] for pairing in campaign["pairings"].values()])


def _in_round(played: Played, round_number: int) -> Played:
    pairing = played.campaign["pairings"][played.key] | {"round": round_number}
    after = fight.with_pairing(played.campaign, played.key, pairing)
    return Played(after, *played.facts, key=played.key)


@cache_latest
def begin(campaign: Campaign) -> Played:
    """Between rounds, take up the pairings that are proposed and clear away those that are over."""
    if pairs.is_mid_round(campaign):
        return Played(campaign)
    kept: dict[str, Pairing] = {}
    for key, pairing in pairs.live(campaign):
        kept[key] = pairing | {"played": False} if pairing.get("played") else pairing
    played = Played(campaign | {"pairings": kept})
    for a, b in pairs.proposed(campaign):
        played = played.then(_in_round(pairs.pair(played.campaign, a, b), number(campaign)))
    return played


def next_pairing(campaign: Campaign) -> str:
    """The id, once the round has begun, of the pairing that rolls next. It is "" if none can."""
    waiting = pairs.to_play(begin(campaign).campaign)
    return waiting[0] if waiting else ""


def match(campaign: Campaign, a: str, b: str, how: str = "instead") -> Played:
    """Pair two fighters "instead" of their other foes, "as_well", or for a "single" attack.

    If everyone is on one side, one of the two changes sides. During a round, the old pairings
    finish that round and the new one starts in the next.
    """
    how = parsing.choice("How", how, ("instead", "as_well", "single"))
    require(campaign["fighters"], a), require(campaign["fighters"], b)
    players, opponents = fight.sides(campaign)
    if players and opponents:
        played = begin(campaign)
        confirms = {a, b} in [set(offer) for offer in pairs.proposed(campaign)]
        if confirms and how != "single" and played.facts:
            return Played(played.campaign, *played.facts, label="Pair them as proposed")
    else:
        played = fight.change_sides(campaign, b if players else a)
    make = pairs.pair if how == "as_well" else pairs.re_pair
    paired = make(played.campaign, a, b, how == "single")
    if paired.key not in campaign["pairings"] or not pairs.is_mid_round(campaign):
        starts_later = pairs.is_mid_round(played.campaign)
        paired = _in_round(paired, number(campaign) + (1 if starts_later else 0))
    return played.then(paired, paired.label)


def verdict(campaign: Campaign) -> str:
    """Who has won, once a side is down. Until then it is ""."""
    sides = fight.sides(campaign)
    players, opponents = [bool(pairs.able(campaign) & set(side)) for side in sides]
    if not all(sides) or (players and opponents):
        return ""
    if players or opponents:
        return f"The {'players' if players else 'opponents'} win"
    return "Both sides are down"


def _begun(campaign: Campaign) -> Played:
    """Begin the round, and note which pairings have a turn in it."""
    if not next_pairing(campaign):
        raise ValueError((verdict(campaign) or "Nobody is paired") + ": there is nothing to roll.")
    played = begin(campaign)
    pairings = dict(played.campaign["pairings"])
    for key in pairs.to_play(played.campaign):
        if not pairings[key].get("due"):
            pairings[key] = pairings[key] | {"due": True}
    return played.then(Played(played.campaign | {"pairings": pairings}))


def _concluded(played: Played, label: str) -> Played:
    won = verdict(played.campaign)
    return played.then(Played(played.campaign, *[Fact(won)] * bool(won)), label)


def exchange(campaign: Campaign, first: Dice, second: Dice, when: str = "") -> Played:
    """Make the fight's next opposed roll. The `first` dice are the attacker's, or else a's."""
    played = _begun(campaign)
    made = blows.exchange(played.campaign, next_pairing(campaign), first, second, when)
    return _concluded(played.then(made), made.label)


def roll(campaign: Campaign, die: dice.Die, thrown: Sequence[Roll] = (), when: str = "") -> Played:
    """Roll what is left of the round, for every pairing. Dice already `thrown` are used first."""
    played, label = _begun(campaign), f"Round {number(campaign)}"
    for key in pairs.to_play(played.campaign):
        if not blows.is_over(played.campaign, key):
            played = played.then(blows.finish_round(played.campaign, key, die, thrown, when))
            thrown = ()
    return _concluded(played, label)
