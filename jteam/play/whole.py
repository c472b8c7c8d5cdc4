"""Commands on a campaign as a whole."""

from jteam.play import names
from jteam.play.facts import Fact, Played
from jteam.play.records import CAMPAIGN_NAME, Campaign


def rename(campaign: Campaign, name: str) -> Played:
    name = CAMPAIGN_NAME.check(name)
    fact = Fact(names.renamed("The campaign " + campaign["name"], name))
    return Played(campaign | {"name": name}, fact)


def become(other: Campaign, title: str, lines: list[str]) -> Played:
    """Take on all of another state of the campaign, such as a restore point or a merged copy."""
    return Played(other, Fact(title, lines))
