"""A widget that changes a campaign in place fails whichever test it is running in."""

import pytest

from jteam.screens.widget_base_classes import PlayWidget
from tests import monkey
from tests.read_only import CampaignWriteError


def rename(campaign):
    campaign["name"] = "x"


def wound_someone(campaign):
    sheet = next(iter(campaign["characters"].values()))
    sheet["wounds"] += 1


def add_to_a_list(campaign):
    campaign["ship"]["latest"].append({})


def delete_everyone(campaign):
    campaign["characters"].clear()


def merge_in_place(campaign):
    campaign |= {"name": "x"}


WAYS_TO_THE_CAMPAIGN = {
    "widget": lambda widget: widget.campaign,
    "context": lambda widget: widget.context.stored_campaign,
    "storage": lambda widget: widget.context.open_campaign.campaign,
}


@pytest.mark.parametrize("way", WAYS_TO_THE_CAMPAIGN)
@pytest.mark.parametrize(
    "write", [rename, wound_someone, add_to_a_list, delete_everyone, merge_in_place]
)
def test_a_widget_that_writes_to_the_campaign_fails(monkeypatch, write, way):
    tab = monkey.furnished("party")

    def faulty_action(widget, action, arguments):
        write(WAYS_TO_THE_CAMPAIGN[way](widget))

    monkeypatch.setattr(PlayWidget, "act", faulty_action)
    with pytest.raises(CampaignWriteError):
        tab.act("party", "anything")
