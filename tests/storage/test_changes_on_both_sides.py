"""A referee and a player both change a sheet, and then exchange it."""

import pytest

from tests.storage.devices import (
    FRIDAY,
    on_saturday,
    questions,
    recap,
    send,
    set_count,
    share,
    take,
)


@pytest.mark.parametrize(("answer", "stress"), [("Keep mine: 1", 1), ("Add both: 2", 2)])
def test_equal_changes_raise_a_question(mc, player, answer, stress):
    for tab in (mc, player):
        set_count(tab, "stress", 1)
    send(player, "crewmate", mc)
    assert questions(mc)[0] == (
        "Mara: stress started at 0. This device added 1, and the other device added 1."
    )
    assert take(mc)["say"] == "Choose one of these first."
    mc.choose(answer)
    take(mc)
    share(mc, player)
    take(player)
    assert [tab.sheet("Mara", "crew")["stress"] for tab in (mc, player)] == [stress, stress]
    send(player, "crewmate", mc)
    assert "Nothing differs" in mc.view().text


@pytest.mark.parametrize(
    ("answer", "credit"), [("Keep mine: 3", 3), ("Take theirs: 9", 9), ("Add both: 7", 7)]
)
def test_a_charge_and_a_payment_can_be_added_and_the_recap_follows(mc, player, answer, credit):
    set_count(mc, "credit", 3)
    set_count(player, "credit", 9)
    on_saturday(mc, player)
    send(player, "crewmate", mc)
    assert "started at 5. This device took off 2, and the other device added 4." in questions(mc)[0]
    mc.choose(answer)
    take(mc)
    assert mc.sheet("Mara", "crew")["credit"] == credit
    assert {day: lines for day, lines in recap(mc).items() if lines} == {
        FRIDAY: [f"Mara: credit 5 → {credit}"]
    }


def test_a_change_that_was_undone_raises_no_question(mc, player):
    set_count(mc, "credit", 3)
    mc.undo()
    set_count(player, "credit", 9)
    send(player, "crewmate", mc)
    take(mc)
    assert mc.sheet("Mara", "crew")["credit"] == 9


@pytest.mark.parametrize(
    ("here", "there", "answer", "owed"),
    [
        (2, 2, "Add both: 4, and Mara will owe a Suffering roll", 1),
        (4, 1, "Add both: 5", 1),
        (4, 4, "Add both: 8", 1),
        (1, 4, "Keep mine: 1", 0),
    ],
)
def test_a_total_that_crosses_a_threshold_owes_one_roll(mc, player, here, there, answer, owed):
    set_count(mc, "stress", here)
    set_count(player, "stress", there)
    send(player, "crewmate", mc)
    mc.choose(answer)
    take(mc)
    assert [due["move"] for due in mc.save["owed"].values()] == ["stress"] * owed


def test_wounds_fatigue_and_xp_are_added_up_to_their_limits(referee, anns_player):
    key = referee.key("characters", "Ann")
    for tab, screen, boxes in ((referee, "party", 12), (anns_player, "character", 11)):
        tab.open(screen, states={screen: {"open": key, "new_skill": "Knife"}})
        tab.act(screen, f"sheet:{key}/add_skill")
        (skill,) = tab.sheet("Ann")["skills"]
        tab.act(screen, f"sheet:{key}/skill:{skill}/set", "xp", 2)
        tab.act(screen, f"sheet:{key}/editor/set", "wounds", boxes)
        tab.tap("Fatigue level 2…")
    send(anns_player, "character", referee)
    assert "Add both: 21 (the limit), which kills Ann" in referee.view().text
    assert "Keep mine: 2 short-term" in referee.view().text
    referee.tap("Add both where possible", "Update")
    ann = referee.sheet("Ann")
    assert (ann["wounds"], ann["short"], ann["skills"][skill]["xp"]) == (21, 4, 4)

    @pytest.mark.parametrize(
        ("box", "offer_ends"),
        [
            ("Wound box 8", "Add both: 16, which incapacitates Ann"),
            ("Fatigue level 5…", ", which leaves Ann unconscious"),
        ],
    )
    def test_a_sum_that_takes_someone_out_of_action_says_so(
        self, referee, anns_player, box, offer_ends
    ):
        key = referee.key("characters", "Ann")
        for tab, screen in ((referee, "party"), (anns_player, "character")):
            tab.open(screen, states={screen: {"open": key}})
            tab.tap(box)
        send(anns_player, "character", referee)
        labels = [each["text"] for each in referee.view().elements if each["tag"] == "label"]
        (add_both,) = [label for label in labels if label.startswith("Add both")]
        assert add_both.endswith(offer_ends)
