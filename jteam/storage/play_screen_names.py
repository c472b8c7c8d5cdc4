"""The names of the play screens, and which of them a campaign uses."""

from jteam.play.records import Campaign

PLAYER_SCREENS = {"characters": "character", "crew": "crewmate"}
"""The screen on which a player sees only their own sheet, by the collection that holds it."""

GAMES = {
    "party": "janus",
    "fight": "janus",
    "character": "janus",
    "janus-house": "janus",
    "crew": "spacecrew",
    "crewmate": "spacecrew",
    "spacecrew-house": "spacecrew",
}
"""The game that each screen belongs to. Screens that serve both games are not listed."""

CAMPAIGNS_SCREENS = ("campaigns", "backup")
"""The Campaigns screen has two addresses. At the second, it starts with export and import."""


def used_by(campaign: Campaign) -> list[str]:
    """Return the referee's screens that a campaign needs, such as ["party", "fight"]."""
    used = []
    if campaign["characters"] or campaign["fighters"] or campaign["encounters"]:
        used += ["party", "fight"]
    if campaign["crew"]:
        used.append("crew")
    return used


def game_of(screen: str, campaign: Campaign) -> str:
    """Return the game that a screen belongs to.

    For a screen that serves both games, return the first game that the campaign uses, or "".
    """
    if screen in GAMES:
        return GAMES[screen]
    used = used_by(campaign)
    return GAMES[used[0]] if used else ""


def screen_to_resume(campaign: Campaign, *preferred: str) -> str:
    """Return the play screen on which to reopen a campaign, or "" if all would be empty.

    The first of the `preferred` screens that has something to show is chosen, if there is one.
    """
    useful = ["fight"] if campaign["fighters"] else []
    useful += used_by(campaign)
    if campaign["characters"]:
        useful.append(PLAYER_SCREENS["characters"])
    if campaign["crew"]:
        useful.append(PLAYER_SCREENS["crew"])
    candidates = [screen for screen in preferred if screen in useful] + useful
    return candidates[0] if candidates else ""
