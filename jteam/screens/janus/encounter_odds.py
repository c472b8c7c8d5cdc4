"""The odds that the Fight screen shows for a fight, or for opponents who have yet to join it."""

from jteam.book.html import NOTHING, Html, join
from jteam.caching import cache_latest
from jteam.janus.group_fights import incremental_odds, odds_display
from jteam.janus.group_fights.incremental_odds import Forecast, Group
from jteam.janus.group_fights.participants import LineUp
from jteam.play import fight, fight_odds
from jteam.play.janus_data_types import Foe
from jteam.play.records import Campaign
from jteam.screens.slow_background_calculations import SlowPart
from jteam.typing_compat import Sequence

_STYLE = "group-odds"


@cache_latest
def _line_up_cache(campaign: Campaign) -> dict[object, tuple[LineUp, list[str]]]:
    """Return a cache for lists of fighters. It is the same dict until the campaign changes."""
    return {}


def _line_up_after_joining(
    campaign: Campaign, character_ids: Sequence[str], gives_up: int
) -> tuple[LineUp, list[str]]:
    """Return the fighters as they would be if these characters joined the fight.

    The result is (all the fighters, the names on the players' side). `gives_up` is the wound
    penalty at which the new opponents give up, such as -2, or 0 for never.
    """
    # Without the cache, this would be worked out again at each keystroke of a typed opponent.
    known = _line_up_cache(campaign)
    joining = (tuple(character_ids), gives_up)
    if joining not in known:
        joined = fight.join(campaign, *character_ids).campaign
        opponents = [key for key in character_ids if fight.side_of(joined, key) == "opponent"]
        joined = fight.with_giving_up(joined, opponents, gives_up)
        known[joining] = fight_odds.line_up(joined), fight_odds.party_names(joined)
    return known[joining]


def forecast_for(
    campaign: Campaign,
    keys: Sequence[str] = (),
    kinds: Sequence[Foe] = (),
    gives_up: int = 0,
    varies: bool = False,
) -> Forecast | None:
    """Return the odds of the current fight, as they would be if more fighters joined it.

    Return None if a side has nobody who can fight, or if the fight exceeds a size limit.

    Args:
        keys: The ids of the saved characters who would join.
        kinds: The groups of unsaved opponents who would join, such as two guards.
        gives_up: The wound penalty at which new opponents give up, such as -2, or 0 for never.
        varies: Whether to also try the largest group with one opponent more, and one fewer.
    """
    groups = [
        Group(
            foe["name"],
            foe["count"],
            incremental_odds.fighter(foe["attack"], foe["defence"], 0, gives_up),
        )
        for foe in kinds
    ]
    try:
        line_up, names = _line_up_after_joining(campaign, keys, gives_up)
        odds = Forecast(line_up, names, groups, varies)
    except ValueError:
        return None
    return odds if all(odds.line_up.able()) else None


def one_line(element_id: str, odds: Forecast | None, comes_first: bool = False) -> Html:
    """Draw a fight's odds on one line, such as "Party wins 72% · 0.8 players down · 4.5 rounds".

    "Down" means incapacitated, and the counts are averages. With `comes_first`, these odds are
    worked out before any others that are waiting. Draw nothing if `odds` is None.
    """
    if not odds:
        return NOTHING
    return SlowPart(element_id, odds, lambda: odds_display.one_line(odds)).view(_STYLE, comes_first)


def details(element_id: str, odds: Forecast | None) -> Html:
    """Draw the details of a fight's odds, or nothing if `odds` is None.

    The details are the chance of winning with one opponent more or fewer, each player's risk of
    being incapacitated, and whether the figures are exact or come from simulated fights.
    """
    if not odds:
        return NOTHING
    return SlowPart(element_id, odds, lambda: odds_display.details(odds)).view(_STYLE)


def in_full(element_id: str, odds: Forecast) -> Html:
    """Draw a fight's odds in large type, with details such as each player's risk below.

    The large figures are the party's chance of winning, the average number of players
    incapacitated, and the average number of rounds.
    """
    odds.solve_if_exact()
    part = SlowPart(
        element_id, odds, lambda: join(odds_display.headline(odds), odds_display.details(odds))
    )
    return part.view(_STYLE, comes_first=True)
