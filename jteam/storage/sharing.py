"""What a shared link carries: a document that names the parts it has left out."""

from jteam.hints import Sequence
from jteam.json_text import dump
from jteam.memo import latest
from jteam.merge import merge_units as subjects
from jteam.merge import rebuilding
from jteam.merge.campaign_copy import CampaignCopy
from jteam.play.records import EMPTY, Campaign, in_order, without
from jteam.storage import document

_REFEREES = ["ship", "fight", subjects.ON_SHOW]


def part(copy: CampaignCopy, named: Sequence[str], left_out: Sequence[str] = ()) -> CampaignCopy:
    """Just these subjects of a copy, without the fields that are `left_out`."""
    left_out = _REFEREES + list(left_out) + ["campaign"] * ("campaign" not in named)
    campaign = EMPTY
    for subject in named:
        values = without(subjects.values(copy.campaign, subject), subjects.ON_SHOW)
        if "notes" in values and "notes" in left_out:
            values["notes"] = ""
        campaign = rebuilding.with_values(campaign, subject, values)
    marks = {name: without(copy.stamps[name], *left_out) for name in named if name in copy.stamps}
    return CampaignCopy(copy.id, campaign, marks, left_out)


def _json(shared: CampaignCopy) -> str:
    blank = dict(EMPTY)
    parts = {name: value for name, value in shared.campaign.items() if value != blank[name]}
    parts |= {"left_out": shared.left_out, "changed": shared.stamps}
    named = {"id": shared.id} if shared.carries("campaign") else {}
    return dump(document.HEADER | named | parts, depth=3)


def of_sheet(copy: CampaignCopy, subject: str) -> tuple[str, str]:
    """One sheet as JSON: whole, and without its notes."""
    return _json(part(copy, [subject])), _json(part(copy, [subject], ["notes"]))


def players(campaign: Campaign) -> list[str]:
    """The subjects that are players' sheets."""
    characters, crew = in_order(campaign["characters"]), in_order(campaign["crew"])
    named = ["characters/" + key for key, sheet in characters if sheet["side"] == "player"]
    return named + ["crew/" + key for key, member in crew if not member["npc"]]


@latest
def of_players(copy: CampaignCopy) -> str:
    """The players' sheets and the switches. Any notes may be the referee's, so none go."""
    return _json(part(copy, ["campaign"] + players(copy.campaign), ["notes"]))
