"""The odds of a campaign's fight, as it stands."""

from jteam.janus.group_fights.odds import FIGHTS, SEED, GroupOdds, line_up_odds
from jteam.janus.group_fights.participants import LineUp, Pairing
from jteam.play import display_names, fight, pairs
from jteam.play.records import Campaign

BUNDLE = "janus-screens"  # Every page loads `jteam.play`, but few need the simulation.


def _taking_part(campaign: Campaign) -> list[list[str]]:
    """Return [the players' side, the opponents] as two lists of ids, without anyone sitting out."""
    fighters = campaign["fighters"]
    return [
        [key for key in side if not fighters[key].get("waits")] for side in fight.sides(campaign)
    ]


def party_names(campaign: Campaign) -> list[str]:
    """Return the names of the fighters on the players' side, without anyone sitting out.

    The names are in the same order as the fighters in `line_up(campaign).party`.
    """
    return [display_names.janus(campaign)[key] for key in _taking_part(campaign)[0]]


def line_up(campaign: Campaign) -> LineUp:
    """Return the campaign's fight as a `LineUp`, the input for working out a fight's odds.

    It has the fighters on each side, and who is fighting whom. Anyone sitting out is left out.
    """
    players, opponents = _taking_part(campaign)
    place_of = {key: place for place, key in enumerate(players + opponents)}
    mid_round = pairs.is_mid_round(campaign)
    pairings = [
        Pairing(
            place_of[each["a"]],
            place_of[each["b"]],
            None if each["holder"] == "none" else each["holder"],
            each.get("opening"),
            single=each["single"],
            played=mid_round and each.get("played", False),
            ending=each.get("ending", False),
        )
        for _, each in pairs.live(campaign)
        if each["a"] in place_of and each["b"] in place_of
    ]
    return LineUp(
        [fight.as_rules_fighter(campaign, key) for key in players],
        [fight.as_rules_fighter(campaign, key) for key in opponents],
        pairings,
        mid_round,
    )


def of(campaign: Campaign, fights: int = FIGHTS, seed: str = SEED) -> GroupOdds:
    """Return each side's odds of winning the fight from now on, even in the middle of a round.

    The odds allow for wounds, fatigue, the stats that each fighter rolls, gear, who is fighting
    whom, and who has the initiative. Anyone sitting out is left out. Where the odds are estimated,
    `fights` is how many fights to simulate, and `seed` seeds their dice.
    """
    now = line_up(campaign)
    if not (now.party and now.opponents):
        raise ValueError("Each side needs at least one fighter.")
    return line_up_odds(now, fights, seed)
