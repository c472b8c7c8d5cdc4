"""A campaign in a few words, and which games and play screens it uses."""

from jteam import words
from jteam.hints import Sequence
from jteam.play import names
from jteam.play.records import Campaign

_NAMES_SHOWN = 12


def list_names(people: Sequence[str], most: int = _NAMES_SHOWN) -> str:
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


def status(campaign: Campaign) -> str:
    """Say where play stands, and who is in it."""
    people = [name for _, name in names.of_party(campaign) + names.of_crew(campaign)]
    return words.sentences(_under_way(campaign) + [list_names(people, 3) or "No sheets yet"])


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
        lines.append(f"{words.count(len(party), 'J Team character')}: {list_names(party)}")
    if crew:
        aboard = [
            _with_marks(name, [(track, crew[key][track]) for track in ("harm", "stress", "jaded")])
            for key, name in names.of_crew(campaign)
        ]
        lines.append(f"{words.count(len(aboard), 'crew member')}: {list_names(aboard)}")
        lines.append(f"{ship['name'] or 'The ship'}: {ship['state']}")
    rest = _under_way(campaign)
    if campaign["rulings"]:
        rest.append(words.count(len(campaign["rulings"]), "switch", "switches") + " set")
    if campaign["house"]:
        rest.append(words.count(len(campaign["house"]), "house rule"))
    return (lines or ["No sheets"]) + ([". ".join(rest)] if rest else [])
