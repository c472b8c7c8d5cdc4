"""The odds that the Fight screen shows for a fight, or for opponents who have yet to join it."""

from jteam.book.html import NOTHING, Html, join
from jteam.caching import cache_latest
from jteam.hints import Sequence
from jteam.janus.group_fights import figures, forecast
from jteam.janus.group_fights.forecast import Forecast, Group
from jteam.janus.group_fights.line_up import LineUp
from jteam.play import fight, fight_odds
from jteam.play.janus_records import Foe
from jteam.play.records import Campaign
from jteam.screens.slow_parts import SlowPart

_STYLE = "group-odds"


@cache_latest
def _line_ups(campaign: Campaign) -> dict[object, tuple[LineUp, list[str]]]:
    """Return a cache that lasts until the campaign changes. Typing opponents leaves it intact."""
    return {}


def _with_sheets(
    campaign: Campaign, keys: Sequence[str], gives_up: int
) -> tuple[LineUp, list[str]]:
    """Return the fight once these saved characters have joined it, and the party's names."""
    known = _line_ups(campaign)
    joining = (tuple(keys), gives_up)
    if joining not in known:
        joined = fight.join(campaign, *keys).campaign
        opponents = [key for key in keys if fight.side_of(joined, key) == "opponent"]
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
    """Return the forecast for the fight once these characters and opponents have joined it.

    Return None if a side would have nobody who can fight, or the fight would be beyond the limits.
    """
    groups = [
        Group(
            foe["name"], foe["count"], forecast.fighter(foe["attack"], foe["defence"], 0, gives_up)
        )
        for foe in kinds
    ]
    try:
        line_up, names = _with_sheets(campaign, keys, gives_up)
        odds = Forecast(line_up, names, groups, varies)
    except ValueError:
        return None
    return odds if all(odds.line_up.able()) else None


def one_line(element_id: str, odds: Forecast | None, comes_first: bool = False) -> Html:
    """Draw the three main figures on one line."""
    if not odds:
        return NOTHING
    return SlowPart(element_id, odds, lambda: figures.one_line(odds)).view(_STYLE, comes_first)


def details(element_id: str, odds: Forecast | None) -> Html:
    """Draw each player's risk, the effect of one opponent more or fewer, and the precision."""
    if not odds:
        return NOTHING
    return SlowPart(element_id, odds, lambda: figures.details(odds)).view(_STYLE)


def in_full(element_id: str, odds: Forecast) -> Html:
    """Draw the main figures in large type, above their details."""
    odds.solve_if_exact()
    part = SlowPart(element_id, odds, lambda: join(figures.headline(odds), figures.details(odds)))
    return part.view(_STYLE, comes_first=True)
