"""Commands that act on a campaign as a whole, such as renaming it."""

from jteam import limits
from jteam.play import display_names
from jteam.play.facts import Fact, Played
from jteam.play.records import CAMPAIGN_NAME, Campaign, id_from


def rename(campaign: Campaign, name: str) -> Played:
    """Change the campaign's name."""
    name = CAMPAIGN_NAME.check(name)
    fact = Fact(display_names.renamed("The campaign " + campaign["name"], name))
    return Played(campaign | {"name": name}, fact)


def delete_note(campaign: Campaign, key: str) -> Played:
    """Record that a note was deleted from the log, so that no backup brings it back."""
    deleted = sorted(campaign.get("deleted_notes", {}).values())[-limits.LOG_ENTRIES :] + [key]
    return Played(campaign | {"deleted_notes": {id_from(each): each for each in deleted}})


def replace_with(other: Campaign, title: str, lines: list[str]) -> Played:
    """Replace the whole campaign with `other`, such as the result of a merge.

    The change is logged, with `title` as the entry's heading and `lines` as its text.
    """
    return Played(other, Fact(title, lines))
