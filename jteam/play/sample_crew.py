"""A crew that is ready to play. It is a table aid: the rules do not say how to make a character."""

from jteam.play import crew
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign
from jteam.spacecrew.moves import STATS

CAMPAIGN = "Sample crew"
SHIP = "Second Mortgage"
CREDIT = 8
NPCS = ("Pocket",)
PEOPLE = [
    (name, role, dict(zip(STATS, scores + (0,) * len(STATS))))
    for name, role, scores in (
        ("Vesper", "the captain, who owes money in every port", (2, 0, 0, -1, 1)),
        ("Juno", "the pilot, who talks to the engines", (1, 2, -1, 0, 0)),
        ("Bram", "the mechanic, who does all the heavy lifting", (-1, 0, 2, 1, 0)),
        ("Odile", "the negotiator, who believes every sad story", (1, -1, 0, 2, 0)),
        ("Tam", "the deckhand, who has a cousin on every station", (0, 1, -1, 0, 2)),
        ("Pocket", "the cook, who was found in the cargo", (0, -1, 0, 1, 1)),
    )
]


def board(campaign: Campaign, rulings: dict[str, str], seed: str = "") -> Played:
    """Add the sample crew and name their ship, under the switches that the table is used to."""
    for name, role, scores in PEOPLE:
        stats, npc = {stat.lower(): score for stat, score in scores.items()}, name in NPCS
        added = crew.add(campaign, name, stats, 0 if npc else CREDIT, npc, seed and seed + name)
        campaign = crew.set_notes(added.campaign, added.key, f"{name} is {role}.").campaign
    campaign = crew.name_ship(campaign, SHIP).campaign
    campaign = campaign | {"name": CAMPAIGN, "rulings": dict(rulings)}
    return Played(campaign, Fact("Add the sample crew", [name for name, _, _ in PEOPLE]))
