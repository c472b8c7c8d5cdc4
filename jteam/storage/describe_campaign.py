"""Short descriptions of a campaign, for the list of campaigns, restore points and imports."""

from jteam import words
from jteam.play import display_names
from jteam.play.records import Campaign
from jteam.typing_compat import Sequence

_NAMES_SHOWN = 12


def list_names(people: Sequence[str], most: int = _NAMES_SHOWN) -> str:
    """Return at most `most` names as text, such as "Ann, Bo, Cy and 2 more"."""
    shown = ", ".join(people[:most])
    if len(people) > most:
        return f"{shown} and {len(people) - most} more"
    return shown


def _play_in_progress(campaign: Campaign) -> list[str]:
    """Return a phrase for each thing in progress, such as a fight or a roll that is owed."""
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
    """Return a line such as "In a fight, round 2. Ann, Bo." that summarises a campaign."""
    people = [
        name for _, name in display_names.of_party(campaign) + display_names.of_crew(campaign)
    ]
    return words.sentences(_play_in_progress(campaign) + [list_names(people, 3) or "No sheets yet"])


def _name_with_counts(name: str, counts: Sequence[tuple[str, int]]) -> str:
    """Return a name with the counts that are not zero, such as "Mara (harm 2, stress 1)"."""
    shown = ", ".join([f"{what} {count}" for what, count in counts if count])
    return f"{name} ({shown})" if shown else name


def contents(campaign: Campaign) -> list[str]:
    """Return lines that summarise a campaign, such as "2 crew members: Mara (harm 2), Bo"."""
    sheets = campaign["characters"]
    crew = campaign["crew"]
    ship = campaign["ship"]
    lines = []
    if sheets:
        party = [
            _name_with_counts(name, [("wounds", sheets[key]["wounds"])])
            for key, name in display_names.of_party(campaign)
        ]
        lines.append(f"{words.count(len(party), 'J Team character')}: {list_names(party)}")
    if crew:
        aboard = [
            _name_with_counts(
                name, [(track, crew[key][track]) for track in ("harm", "stress", "jaded")]
            )
            for key, name in display_names.of_crew(campaign)
        ]
        lines.append(f"{words.count(len(aboard), 'crew member')}: {list_names(aboard)}")
        lines.append(f"{ship['name'] or 'The ship'}: {ship['state']}")
    if not lines:
        lines.append("No sheets")
    details = _play_in_progress(campaign)
    if campaign["rulings"]:
        details.append(words.count(len(campaign["rulings"]), "switch", "switches") + " set")
    if campaign["house"]:
        details.append(words.count(len(campaign["house"]), "house rule"))
    if details:
        lines.append(". ".join(details))
    return lines
