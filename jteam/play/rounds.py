"""Playing a fight in rounds, in which every pair of fighters rolls, and saying which side won."""

from jteam import dice, limits, parsing
from jteam.caching import cache_latest
from jteam.dice import Dice, Roll
from jteam.play import blows, fight, pairs
from jteam.play.facts import Fact, Played
from jteam.play.janus_data_types import Pairing
from jteam.play.records import Campaign, require
from jteam.typing_compat import Sequence
from jteam.working import Term, Working


def number(campaign: Campaign) -> int:
    """Return the number of the round that is under way, or else of the next round."""
    if pairs.is_mid_round(campaign):
        return max([campaign["pairings"][key]["round"] for key in pairs.to_play(campaign)])
    return max([1] + [pairing["round"] for pairing in campaign["pairings"].values()])


def _with_first_round(just_paired: Played, round_number: int) -> Played:
    """Set the round in which two newly paired fighters will first roll.

    `just_paired` is the result of the command that paired them. Return an updated copy of that
    result.
    """
    pairing = just_paired.campaign["pairings"][just_paired.key] | {"round": round_number}
    after = fight.with_pairing(just_paired.campaign, just_paired.key, pairing)
    return Played(after, *just_paired.facts, key=just_paired.key)


@cache_latest
def begin(campaign: Campaign) -> Played:
    """Set up the next round: find a foe for each fighter who has none, and drop finished pairs.

    In the middle of a round, this changes nothing.
    """
    if pairs.is_mid_round(campaign):
        return Played(campaign)
    kept: dict[str, Pairing] = {}
    for key, pairing in pairs.live(campaign):
        kept[key] = pairing | {"played": False} if pairing.get("played") else pairing
    played = Played(campaign | {"pairings": kept})
    for a, b in pairs.proposed(campaign):
        played = played.then(_with_first_round(pairs.pair(played.campaign, a, b), number(campaign)))
    return played


def waiting(campaign: Campaign) -> list[str]:
    """Return the ids of the pairs of fighters who have yet to roll in this round.

    The pairs can roll in any order. Between rounds, the list is for the next round, so it may
    include pairs that do not exist until `begin` creates them.
    """
    return pairs.to_play(begin(campaign).campaign)


def next_pairing(campaign: Campaign) -> str:
    """Return the id of the pair of fighters who roll next, or "" if no pair can roll.

    A pair with a counterattack still to roll comes first. The referee may choose another pair
    instead.
    """
    keys = waiting(campaign)
    pairings = begin(campaign).campaign["pairings"]
    countering = [key for key in keys if "opening" in pairings[key]]
    return (countering or keys)[0] if keys else ""


def checked_pairing(campaign: Campaign, pairing: str) -> str:
    """Return `pairing`, the id of a pair of fighters, after checking that they can roll.

    If `pairing` is "", return the id of the pair whose turn is next. Raise `ValueError` if the
    given pair has no roll left to make in this round.
    """
    if not parsing.as_text("The pairing", pairing):
        return next_pairing(campaign)
    if pairing not in waiting(campaign):
        raise ValueError("Those two have no roll left to make in this round.")
    return pairing


def match(campaign: Campaign, a: str, b: str, how: str = "instead") -> Played:
    """Set the fighters with the ids `a` and `b` to fight each other.

    `how` is one of these:

    - "instead": they leave their present foes where possible. `pairs.re_pair` has the details.
    - "as_well": they keep their present foes too.
    - "single": `a` makes one attack on `b`, who does not strike back.

    If the fight has only one side so far, `a` or `b` moves to the empty side.

    If a round is under way, the existing pairs finish it. `a` and `b` then start fighting in the
    next round.
    """
    how = parsing.choice("How", how, ("instead", "as_well", "single"))
    require(campaign["fighters"], a)
    require(campaign["fighters"], b)
    players, opponents = fight.sides(campaign)
    if players and opponents:
        played = begin(campaign)
        was_proposed = {a, b} in [set(offer) for offer in pairs.proposed(campaign)]
        if was_proposed and how != "single" and played.facts:
            return Played(played.campaign, *played.facts, label="Pair them as proposed")
    else:
        played = fight.change_sides(campaign, b if players else a)

    if how == "as_well":
        paired = pairs.pair(played.campaign, a, b)
    else:
        paired = pairs.re_pair(played.campaign, a, b, single=how == "single")
    if paired.key not in campaign["pairings"] or not pairs.is_mid_round(campaign):
        starts_later = pairs.is_mid_round(played.campaign)
        paired = _with_first_round(paired, number(campaign) + (1 if starts_later else 0))
    return played.then(paired, paired.label)


def verdict(campaign: Campaign) -> str:
    """Return a sentence that says who has won, or "" while both sides can still fight."""
    sides = fight.sides(campaign)
    players_stand, opponents_stand = [bool(pairs.able(campaign) & set(side)) for side in sides]
    if not all(sides) or (players_stand and opponents_stand):
        return ""
    if players_stand:
        return "The players win"
    if opponents_stand:
        return "The opponents win"
    return "Both sides are down"


def _begin_rolling(campaign: Campaign) -> Played:
    """Start the round if need be, and record which pairs of fighters have yet to roll in it.

    Raise `ValueError` if no pair can roll.
    """
    if not next_pairing(campaign):
        raise ValueError((verdict(campaign) or "Nobody is paired") + ": there is nothing to roll.")
    played = begin(campaign)
    pairings = dict(played.campaign["pairings"])
    for key in pairs.to_play(played.campaign):
        if not pairings[key].get("due"):
            # "due" stays set until the pair's turn ends. It tells `pairs.is_mid_round` that a round
            # is under way.
            pairings[key] = pairings[key] | {"due": True}
    return played.then(Played(played.campaign | {"pairings": pairings}))


def _with_verdict(played: Played, label: str) -> Played:
    """Return `played`, adding a log entry that says how the fight ended, if it is over.

    `label` becomes the text on the Undo button.
    """
    result = verdict(played.campaign)
    facts = [Fact(result)] if result else []
    return played.then(Played(played.campaign, *facts), label)


def given_total(total: int) -> Working:
    """Turn a total that a player rolled elsewhere into a roll for use in a fight.

    Pass the result to `exchange` in place of dice. The total must already include the player's
    modifiers.
    """
    total = limits.within("The total", total, -limits.TOTAL, limits.TOTAL)
    return Working([Term("Total given", total, kind="base")])


def exchange(
    campaign: Campaign,
    first: "Dice | Working",
    second: "Dice | Working",
    when: str = "",
    pairing: str = "",
) -> Played:
    """Resolve the next roll between two fighters: initiative, an attack or a counterattack.

    Args:
        first: The attacker's dice, or a total from `given_total`. For initiative, this is the roll
            of the fighter who is listed first in the pair.
        second: The other fighter's dice or total.
        pairing: The pair's id. It defaults to the pair whose turn is next.
    """
    key = checked_pairing(campaign, pairing)
    played = _begin_rolling(campaign)
    made = blows.exchange(played.campaign, key, first, second, when)
    return _with_verdict(played.then(made), made.label)


def roll(
    campaign: Campaign,
    die: dice.Die,
    thrown: "Sequence[Roll | Working]" = (),
    when: str = "",
    pairing: str = "",
) -> Played:
    """Roll the rest of the round for every pair of fighters.

    `pairing` is the id of the pair to start with, and defaults to the pair whose turn is next.
    `thrown` lists any dice that this pair has already rolled. `die` makes all the other rolls.
    """
    first = checked_pairing(campaign, pairing)
    others = [key for key in waiting(campaign) if key != first]
    played = _begin_rolling(campaign)
    label = f"Round {number(campaign)}"
    for key in [first] + others:
        if not blows.is_over(played.campaign, key):
            played = played.then(blows.finish_round(played.campaign, key, die, thrown, when))
            thrown = ()
    return _with_verdict(played, label)
