"""Ready-made characters, which we created by following the game's rules.

They do not appear in the original game.
"""

from jteam.janus.stats import sheet


class Person:
    """A ready-made character, with a name, stats and a short background `story`.

    `poles` names the stats in which the character scores 3, 2 and 1, in that order.
    """

    def __init__(self, name: str, poles: tuple[str, str, str], story: str) -> None:
        self.name = name
        self.stats = sheet(*poles)
        self.story = story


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
    """Return the ready-made character with this name."""
    for person in PEOPLE:
        if person.name == name:
            return person
    raise ValueError(f"There is no ready-made character called {name}.")
