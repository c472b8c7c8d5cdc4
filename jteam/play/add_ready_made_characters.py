"""The commands that bring The J Team's ready-made characters and fights into a campaign."""

from jteam.janus.ready_made_characters import PEOPLE, Person
from jteam.play import condition, display_names, encounters, party
from jteam.play.facts import Fact, Played
from jteam.play.janus_data_types import Foe
from jteam.play.records import Campaign
from jteam.typing_compat import Sequence

CAMPAIGN_TITLE = "Ready-made team"


def is_in_party(campaign: Campaign, person: Person) -> bool:
    """Whether this ready-made character has already been added to the campaign.

    A sheet with the same name is not enough. The sheet must also have either the same stats, or the
    character's story in its notes.
    """
    return any(
        each["name"] == person.name
        and (each["stats"] == str(person.stats) or person.story in each["notes"])
        for each in campaign["characters"].values()
    )


def add_person(campaign: Campaign, person: Person, seed: str = "") -> Played:
    """Add a ready-made character, with their story as their notes."""
    own_seed = seed + person.name if seed else ""
    added = party.add(campaign, person.name, person.stats, side="player", seed=own_seed)
    noted = party.set_notes(added.campaign, added.key, person.story)
    return Played(noted.campaign, *added.facts, key=added.key)


def add_team(campaign: Campaign, rulings: dict[str, str], seed: str = "") -> Played:
    """Add all the ready-made characters to a campaign, and rename it "Ready-made team".

    `rulings` become the campaign's choices of how to read the unclear rules.
    """
    for person in PEOPLE:
        campaign = add_person(campaign, person, seed).campaign
    campaign = campaign | {"name": CAMPAIGN_TITLE, "rulings": dict(rulings)}
    return Played(campaign, Fact("Add the ready-made team", [person.name for person in PEOPLE]))


def start_fight(
    campaign: Campaign, foes: Sequence[Foe], seed: str = "", gives_up: int = 0
) -> Played:
    """Start a fight between `foes` and all the players' characters who can act.

    With `gives_up=-2`, a foe gives up once their wound penalty reaches -2. With 0, they never do.
    """
    if campaign["fighters"]:
        raise ValueError("No new fight was started. You can add them to the current one.")
    players = [
        key
        for key, _ in display_names.of_party(campaign)
        if campaign["characters"][key]["side"] == "player"
        and not condition.out_of_action(campaign, key)
    ]
    if not players:
        raise ValueError("Your party has nobody who can fight. Add a character first.")
    return encounters.bring_in(campaign, players, foes, seed, gives_up)
