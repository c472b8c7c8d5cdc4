"""Gear names the move that it is for, so a name must mean one move that is in play."""

import pytest

from jteam.play import bonuses, house_rules
from jteam.play.records import EMPTY

GAME = "spacecrew"


def add(campaign, kind, **fields):
    return house_rules.add(campaign, GAME, kind, fields, f"{kind} {len(campaign['house'])}")


def targets(campaign):
    return [rule["to"] for rule in campaign["house"].values() if rule["kind"] == "modifier"]


def test_a_modifier_cannot_be_for_a_move_that_was_never_written():
    assert "New move" not in bonuses.kinds(GAME, add(EMPTY, "move").campaign)


def test_naming_an_unwritten_move_takes_no_modifier_from_another():
    written = add(EMPTY, "move", name="Haggle", when="When you bargain").campaign
    (key,) = written["house"]
    campaign = house_rules.change(written, key, "name", "New move").campaign
    campaign = add(campaign, "modifier", name="Bribe", amount=1, to="New move").campaign
    unwritten = add(campaign, "move")
    named = house_rules.change(unwritten.campaign, unwritten.key, "name", "Barter").campaign
    assert targets(named) == ["New move"]


def test_taking_house_rules_cannot_make_a_modifier_count_for_two_moves():
    shared = add(EMPTY, "move", name="Haggle")
    theirs = house_rules.change(shared.campaign, shared.key, "name", "Barter").campaign
    ours = add(shared.campaign, "modifier", name="Bribe", amount=1, to="Haggle").campaign
    assert targets(house_rules.take(ours, theirs, GAME).campaign) == ["Barter"]
    with pytest.raises(ValueError, match="another move is called Barter already"):
        house_rules.take(add(ours, "move", name="Barter").campaign, theirs, GAME)


@pytest.mark.parametrize(("second", "overlaps"), [("Lead a job", False), ("Cool", True)])
def test_a_roll_can_fit_a_move_and_a_stat_but_not_two_moves(second, overlaps):
    found = bonuses.parse_all(GAME, f"Charm +1 to Take a risk, +2 to {second}")
    assert ("fits more than one" in bonuses.in_words(found)) == overlaps
