"""People and fights that are ready to play. They are table aids, and use only the game's rules."""

from jteam.hints import Sequence
from jteam.janus.stats import sheet
from jteam.play import condition, encounters, names, party
from jteam.play.facts import Fact, Played
from jteam.play.janus_records import Foe
from jteam.play.records import Campaign

CAMPAIGN = "Ready-made team"


class Person:
    """Someone from the base. `poles` run from the highest score down."""

    def __init__(self, name: str, poles: tuple[str, str, str], story: str) -> None:
        self.name, self.stats, self.story = name, sheet(*poles), story


PEOPLE = (
    Person(
        "Dana",
        ("Technical", "Mental", "Focused"),
        "Dana is a civilian contractor who keeps the generators running. She came in on her day"
        " off to fix one small thing.",
    ),
    Person(
        "Reyes",
        ("Ranged", "Physical", "Focused"),
        "Sergeant Reyes guards the main gate for the 66th Air Base Wing. She counts heads after"
        " every jump, and will not leave anyone behind.",
    ),
    Person(
        "Moose",
        ("Physical", "In Close", "Social"),
        "Moose runs the gym for the 66th Services Squadron. He can carry two people at once, and"
        " apologises to anyone he has to hit.",
    ),
    Person(
        "Lindqvist",
        ("Mental", "Ranged", "Broad"),
        "Captain Lindqvist tests radar for the 551st Electronic Systems Wing. He has read a book"
        " about everything, and is secretly having the time of his life.",
    ),
    Person(
        "Marge",
        ("Social", "Broad", "In Close"),
        "Marge manages the dining hall. She knows everyone’s name, and exactly how many days of"
        " coffee are left.",
    ),
    Person(
        "Theo",
        ("In Close", "Technical", "Broad"),
        "Theo is a paramedic who was visiting to teach a first-aid class. His day pass ran out"
        " several realities ago.",
    ),
)


def person_named(name: str) -> Person:
    for person in PEOPLE:
        if person.name == name:
            return person
    raise ValueError(f"There is no ready-made character called {name}.")


def is_in_party(campaign: Campaign, person: Person) -> bool:
    """Whether the party has this person, as opposed to someone else of the same name."""
    return any(
        each["name"] == person.name
        and (each["stats"] == str(person.stats) or person.story in each["notes"])
        for each in campaign["characters"].values()
    )


def add_person(campaign: Campaign, person: Person, seed: str = "") -> Played:
    """Add a ready-made character, with their story as their notes."""
    added = party.add(campaign, person.name, person.stats, "player", seed and seed + person.name)
    noted = party.set_notes(added.campaign, added.key, person.story)
    return Played(noted.campaign, *added.facts, key=added.key)


def add_team(campaign: Campaign, rulings: dict[str, str], seed: str = "") -> Played:
    """Add every ready-made character and name the campaign, under the table's usual switches."""
    for person in PEOPLE:
        campaign = add_person(campaign, person, seed).campaign
    campaign = campaign | {"name": CAMPAIGN, "rulings": dict(rulings)}
    return Played(campaign, Fact("Add the ready-made team", [person.name for person in PEOPLE]))


def start_fight(campaign: Campaign, foes: Sequence[Foe], seed: str = "") -> Played:
    """Start a fight between these opponents and every player's character who can act."""
    if campaign["fighters"]:
        raise ValueError("A fight is already under way. End it on the Fight screen first.")
    players = [
        key
        for key, _ in names.of_party(campaign)
        if campaign["characters"][key]["side"] == "player"
        and not condition.out_of_action(campaign, key)
    ]
    if not players:
        raise ValueError("Your party has nobody who can fight. Add a character first.")
    return encounters.bring_in(campaign, players, foes, seed)
