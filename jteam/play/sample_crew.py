"""The command that brings the sample crew into a campaign."""

from jteam.play import crew
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign
from jteam.spacecrew.ready_made_crew import CREDIT, NPCS, PEOPLE, SHIP

CAMPAIGN_TITLE = "Sample crew"


def board(campaign: Campaign, rulings: dict[str, str], seed: str = "") -> Played:
    """Add the sample crew and their ship's name to a campaign, and rename it "Sample crew".

    `rulings` become the campaign's choices of how to read the unclear rules.
    """
    for name, role, scores in PEOPLE:
        added = crew.add(
            campaign,
            name,
            stats={stat.lower(): score for stat, score in scores.items()},
            credit=0 if name in NPCS else CREDIT,
            npc=name in NPCS,
            seed=seed + name if seed else "",
        )
        campaign = crew.set_notes(added.campaign, added.key, f"{name} is {role}.").campaign
    campaign = crew.name_ship(campaign, SHIP).campaign
    campaign = campaign | {"name": CAMPAIGN_TITLE, "rulings": dict(rulings)}
    return Played(campaign, Fact("Add the sample crew", [name for name, _, _ in PEOPLE]))
