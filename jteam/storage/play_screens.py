"""The names of the play screens, and which of them a campaign uses."""

from jteam.play.records import Campaign

PLAYER_SCREENS = {"characters": "character", "crew": "crewmate"}
"""A player's own screen, by the collection that holds their sheet."""

GAMES = {
    "party": "janus",
    "fight": "janus",
    "character": "janus",
    "janus-house": "janus",
    "crew": "spacecrew",
    "crewmate": "spacecrew",
    "spacecrew-house": "spacecrew",
}
"""The game of each screen that belongs to one."""

CAMPAIGNS_SCREENS = ("campaigns", "backup")
"""The Campaigns screen has two addresses. At the second, it starts with export and import."""


def used_by(campaign: Campaign) -> list[str]:
    """Return the referee's screens for the games that a campaign uses."""
    used = []
    if campaign["characters"] or campaign["fighters"] or campaign["encounters"]:
        used += ["party", "fight"]
    if campaign["crew"]:
        used.append("crew")
    return used


def game_of(screen: str, campaign: Campaign) -> str:
    """Return a screen's game. For a screen of both games it is the campaign's first, or ""."""
    if screen in GAMES:
        return GAMES[screen]
    used = used_by(campaign)
    return GAMES[used[0]] if used else ""


def screen_to_resume(campaign: Campaign, *preferred: str) -> str:
    """Return the first of these screens that the campaign has a use for, or else its likeliest."""
    useful = ["fight"] if campaign["fighters"] else []
    useful += used_by(campaign)
    if campaign["characters"]:
        useful.append(PLAYER_SCREENS["characters"])
    if campaign["crew"]:
        useful.append(PLAYER_SCREENS["crew"])
    candidates = [screen for screen in preferred if screen in useful] + useful
    return candidates[0] if candidates else ""
