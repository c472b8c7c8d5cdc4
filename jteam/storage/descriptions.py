"""A campaign in a few words, and which games and play screens it uses."""

from jteam import words
from jteam.hints import Sequence
from jteam.play import names
from jteam.play.records import Campaign

OWN_PAGES = {"characters": "character", "crew": "crewmate"}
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

_NAMES_SHOWN = 12


def screens(campaign: Campaign) -> list[str]:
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
    used = screens(campaign)
    return GAMES[used[0]] if used else ""


def screen_to_resume(campaign: Campaign, *preferred: str) -> str:
    """Return the first of these screens that the campaign has a use for, or else its likeliest."""
    useful = ["fight"] if campaign["fighters"] else []
    useful += screens(campaign)
    if campaign["characters"]:
        useful.append(OWN_PAGES["characters"])
    if campaign["crew"]:
        useful.append(OWN_PAGES["crew"])
    candidates = [screen for screen in preferred if screen in useful] + useful
    return candidates[0] if candidates else ""


def few(people: Sequence[str], most: int = _NAMES_SHOWN) -> str:
    """List the first few names, and say how many more there are."""
    more = len(people) - most
    return ", ".join(people[:most]) + (f" and {more} more" if more > 0 else "")


def _under_way(campaign: Campaign) -> list[str]:
    phrases = []
    if campaign["fighters"]:
        pairings = campaign["pairings"].values()
        still_to_play = [pairing for pairing in pairings if not pairing.get("played")]
        rounds = [pairing["round"] for pairing in still_to_play or pairings]
        current_round = max(rounds) if rounds else 1
        phrases.append(f"In a fight, round {current_round}")
    if campaign["ship"]["sessions"]:
        phrases.append(f"Game session {campaign['ship']['sessions']}")
    if campaign["owed"]:
        phrases.append(words.count(len(campaign["owed"]), "roll") + " owed")
    if campaign["choices"]:
        phrases.append("Complications to pick")
    return phrases


def standing(campaign: Campaign) -> str:
    """Say where play stands, and who is in it."""
    people = [name for _, name in names.of_party(campaign) + names.of_crew(campaign)]
    return words.sentences(_under_way(campaign) + [few(people, 3) or "No sheets yet"])


def _with_marks(name: str, marks: Sequence[tuple[str, int]]) -> str:
    shown = ", ".join([f"{what} {count}" for what, count in marks if count])
    return f"{name} ({shown})" if shown else name


def contents(campaign: Campaign) -> list[str]:
    """List each game's sheets with their wounds or tracks, the ship, and what is under way."""
    sheets, crew, ship, lines = campaign["characters"], campaign["crew"], campaign["ship"], []
    if sheets:
        party = [
            _with_marks(name, [("wounds", sheets[key]["wounds"])])
            for key, name in names.of_party(campaign)
        ]
        lines.append(f"{words.count(len(party), 'J Team character')}: {few(party)}")
    if crew:
        aboard = [
            _with_marks(name, [(track, crew[key][track]) for track in ("harm", "stress", "jaded")])
            for key, name in names.of_crew(campaign)
        ]
        lines.append(f"{words.count(len(aboard), 'crew member')}: {few(aboard)}")
        lines.append(f"{ship['name'] or 'The ship'}: {ship['state']}")
    rest = _under_way(campaign)
    if campaign["rulings"]:
        rest.append(words.count(len(campaign["rulings"]), "switch", "switches") + " set")
    if campaign["house"]:
        rest.append(words.count(len(campaign["house"]), "house rule"))
    return (lines or ["No sheets"]) + ([". ".join(rest)] if rest else [])
