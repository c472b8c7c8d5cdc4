"""Detects whether Space Crew is being played on a player's own device, and not the referee's."""

from jteam.screens.campaign_access_for_widgets import PlayContext
from jteam.storage.play_screen_names import PLAYER_SCREENS


def is_away_from_mc(context: PlayContext) -> bool:
    """Whether this device seems to be a player's, and not the referee's (the MC's).

    The answer is yes on the My crewmate screen. On a rule page, it is yes if My crewmate was the
    last screen used with this campaign.
    """
    return (context.action.screen or context.open_campaign.summary["screen"]) == PLAYER_SCREENS[
        "crew"
    ]
