"""The command that brings the sample crew into a campaign."""

from jteam.play import crew
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign
from jteam.spacecrew.people import CREDIT, NPCS, PEOPLE, SHIP

CAMPAIGN = "Sample crew"


def board(campaign: Campaign, rulings: dict[str, str], seed: str = "") -> Played:
    """Add the sample crew and name their ship, under the switches that the table is used to."""
    for name, role, scores in PEOPLE:
        stats, npc = {stat.lower(): score for stat, score in scores.items()}, name in NPCS
        added = crew.add(campaign, name, stats, 0 if npc else CREDIT, npc, seed and seed + name)
        campaign = crew.set_notes(added.campaign, added.key, f"{name} is {role}.").campaign
    campaign = crew.name_ship(campaign, SHIP).campaign
    campaign = campaign | {"name": CAMPAIGN, "rulings": dict(rulings)}
    return Played(campaign, Fact("Add the sample crew", [name for name, _, _ in PEOPLE]))
