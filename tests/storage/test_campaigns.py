"""Several campaigns on one device, and their restore points."""

import json

import pytest

from tests import monkey
from tests.storage.devices import without_ids
from tests.storage.test_tabs import add, names
from tests.tab import Tab


def create(tab, name):
    tab.open("campaigns")
    tab.type("Name of a new campaign", name)
    tab.tap("Create")


def tabs_shown(tab):
    return [link["text"] for link in tab.view().having("href") if link["parent"]["tag"] == "nav"]


@pytest.fixture
def two():
    """A tab in "Tuesday", which has Ann, on a device that also has a furnished campaign."""
    tab = monkey.furnished("party")
    create(tab, "Tuesday")
    tab.open("party")
    add(tab, "Ann")
    return tab


def test_each_campaign_has_its_own_sheets_switches_log_and_undo(two):
    two.open("switch-rounding")
    two.fill("switch-rounding", setting="toward_zero")
    tuesday = two.save
    assert (names(two), len(two.log), len(two.history.steps["undo"])) == (["Ann"], 2, 2)
    two.open("campaigns")
    two.tap("Open My campaign")
    assert (len(names(two)), two.save["rulings"]) == (3, {})
    assert two.undo()["toast"] == "Undid: Add Cook"
    two.tap("Open Tuesday")
    assert (two.save, tuesday["rulings"]) == (tuesday, {"rounding": "toward_zero"})


def test_the_tabs_are_those_of_the_games_in_use(two):
    assert tabs_shown(two) == ["Party", "Fight", "Log", "Campaigns Tuesday"]
    create(two, "Space")
    assert tabs_shown(two)[:3] == ["Party", "Fight", "Crew"]
    two.open("crew")
    two.fill("crew", name="Mara")
    two.tap("Add to the crew")
    assert tabs_shown(two) == ["Crew", "Log", "Campaigns Space"]


def test_home_continues_where_play_stood():
    assert "Play a campaign" in Tab("resume").view().text
    tab = monkey.furnished("fight")
    tab.tap("Roll the round")
    (link,) = Tab("resume", storage=tab.storage).view().having("href")
    assert link["href"].endswith("/play/fight/")
    assert link["text"] == (
        f"Continue My campaign In a fight, round 2. Pee-Wee, Thrudd, {monkey.NAME} and 3 more."
    )


def test_switching_never_redirects_another_tab(two):
    reading = Tab("check", storage=two.storage, screen="")
    idle = Tab("check", storage=two.storage, screen="")
    other = Tab("campaigns", storage=two.storage)
    other.tap("Open My campaign")
    add(two.reload(), "Bo")
    reading.tap(7)
    assert (names(two), len(two.log), len(names(other))) == (["Ann", "Bo"], 3, 3)
    assert "This page is still in Tuesday." in reading.view("bar").text
    idle.open("modifier")
    assert idle.campaign == Tab("check", storage=two.storage).campaign == other.campaign
    reading.at("bar").tap("Use My campaign")
    assert reading.campaign == other.campaign


def test_stay_pins_a_tab_that_has_not_been_played_in(two):
    reading = Tab("check", storage=two.storage, screen="")
    other = Tab("campaigns", storage=two.storage)
    other.tap("Open My campaign")
    reading.send()
    reading.at("bar").tap("Stay")
    reading.open("modifier")
    assert reading.campaign == two.campaign != other.campaign
    assert reading.reload().campaign == two.campaign


def test_stay_ends_the_offer_on_later_pages_until_the_tab_changes_campaign(two):
    rule_tab = Tab("check", storage=two.storage, screen="")

    def is_offered():
        return "This page is still in" in rule_tab.view("bar").text

    other = Tab("campaigns", storage=two.storage)
    other.tap("Open My campaign")
    rule_tab.send()
    assert is_offered()
    rule_tab.at("bar").tap("Stay")
    assert not is_offered()
    rule_tab.open("modifier")
    assert not is_offered()
    rule_tab.reload()
    assert not is_offered()

    # Changing campaign forgets the earlier Stay.
    other.tap("Make a copy", "Open My campaign 2")
    rule_tab.send()
    rule_tab.at("bar").tap("Use My campaign 2")
    other.tap("Open My campaign")
    rule_tab.send()
    assert is_offered()


def test_what_is_half_entered_stays_with_its_campaign():
    tab = monkey.furnished("fight")
    tab.tap(9)
    half, left = tab.view().text, tab.states
    tab.open("campaigns")
    tab.tap("Make a copy", "Open My campaign 2")
    tab.open("fight", states=left)
    assert "9" not in tab.states["fight"].values()
    tab.open("campaigns")
    tab.tap("Open My campaign")
    tab.open("fight")
    assert tab.view().text.replace("My campaign", "") == half.replace("My campaign", "")


def test_a_copy_has_the_sheets_and_the_log_and_then_goes_its_own_way():
    tab = monkey.furnished("campaigns")
    save, log, first = tab.save, tab.log, tab.campaign
    tab.tap("Make a copy", "Open My campaign 2")
    assert without_ids(tab.save, tab.log) == without_ids(save | {"name": "My campaign 2"}, log)
    assert not [
        key for key in (*save["characters"], *save["crew"]) if key in str([tab.save, tab.log])
    ]
    tab.type("Campaign name", "F", "Friday")
    assert tab.log[-1]["title"] == "The campaign My campaign 2 is now called Friday"
    tab.tap("Open My campaign")
    assert (tab.campaign, tab.save, tab.log) == (first, save, log)


@pytest.mark.parametrize(("label", "left"), [("Move there", []), ("Copy there", ["Ann"])])
def test_a_character_goes_to_another_campaign(two, label, left):
    two.tap("Ann Unhurt", "Wound box 2")
    key, sheet = two.key("characters", "Ann"), two.sheet("Ann")
    two.tap("Move", label)
    assert names(two) == left
    two.open("campaigns")
    two.tap("Open My campaign")
    assert two.sheet("Ann") == sheet | {"order": 4}
    assert (two.key("characters", "Ann") == key) == (not left)
    assert two.log[-1]["title"] == "Ann comes from Tuesday"
    assert (two.undo()["toast"], "Ann" in names(two)) == ("Undid: Add Cook", True)


def test_a_deleted_campaign_comes_back_whole_for_thirty_days(two):
    save, log, key = two.save, two.log, two.campaign
    two.open("campaigns")
    two.tap("Delete")
    delete = two.view().buttons("Delete Tuesday")[0]["data-do"].split("|")
    for _ in range(2):
        two.act("campaigns", *delete)
    assert (len(names(two)), "30 days left" in two.view().text) == (3, True)
    two.days = 29
    two.reload().tap("Bring back Tuesday")
    assert (two.save, two.log, two.undo()["toast"]) == (save, log, "Undid: Add Ann")
    two.tap("Delete", "Delete Tuesday")
    two.days = 60
    assert "Tuesday" not in two.reload().view().text
    assert [stored for stored in two.storage.texts if key in stored] == []


def test_deleting_the_last_campaign_starts_afresh():
    tab = monkey.furnished("campaigns")
    tab.tap("Delete", "Delete My campaign")
    tab.open("party")
    add(tab, "Ann")
    assert names(Tab("party", storage=tab.storage)) == ["Ann"]


@pytest.mark.parametrize("play", ["Wound box 2", "Physical|Real dice for Ann|12"])
def test_playing_on_in_a_campaign_that_another_tab_deleted_brings_it_back(two, play):
    other = Tab("campaigns", storage=two.storage)
    other.tap("Delete", "Delete Tuesday")
    two.tap("Ann Unhurt")
    assert "deleted in another tab" in two.view("bar").text
    two.tap(*play.split("|"))
    other.reload().tap("Open Tuesday")
    assert (other.save, "deleted" in two.view("bar").text) == (two.save, False)


def toast_after_reload(tab):
    return json.loads(tab.reload().replies[-1]).get("toast")


@pytest.mark.parametrize("delete_both", [False, True])
def test_a_reload_says_once_that_the_tabs_campaign_was_deleted(two, delete_both):
    other = Tab("campaigns", storage=two.storage)
    other.tap("Delete", "Delete Tuesday")
    if delete_both:
        other.tap("Delete", "Delete My campaign")
    assert toast_after_reload(two) == (
        "Tuesday was deleted in another tab, so this tab is now in My campaign."
    )
    assert toast_after_reload(two) is None


def test_a_tab_that_deleted_its_own_campaign_is_not_told_so_on_a_reload(two):
    two.open("campaigns")
    two.tap("Delete", "Delete Tuesday")
    assert toast_after_reload(two) is None


def test_namesakes_keep_their_numbers_when_one_is_deleted():
    tab = monkey.furnished("campaigns")
    create(tab, "My campaign")
    tab.tap("Open My campaign", "Delete", "Delete My campaign")
    assert tabs_shown(tab)[-1] == "Campaigns My campaign (2)"
    assert tab.view().buttons("Bring back My campaign")


def test_there_is_room_for_fifty():
    tab = Tab("campaigns")
    for number in range(51):
        create(tab, f"Table {number}")
    assert "room for 50 campaigns" in tab.view().text
    assert tab.view().value("Name of a new campaign") == "Table 50"


def test_each_days_play_starts_with_a_restore_point_and_ten_are_kept():
    tab = monkey.furnished("party")
    tab.tap("Thrudd SG Unhurt")
    for day in range(1, 13):
        for when, boxes in ((f"02-{day:02} 20:00", 14), (f"02-{day + 1:02} 00:30", day)):
            tab.when, tab.days = "2027-" + when, day
            tab.tap(f"Wound box {boxes}" if boxes not in (1, 3, 6, 10) else f"Wound box {boxes},…")
    tab.open("campaigns")
    assert len(tab.view().buttons("Restore …")) == len(tab.storage.under("point/")) == 10
    assert "2027-02-05 20:00. 3 J Team characters: Pee-Wee, Thrudd (wounds 4)," in tab.view().text
    tab.tap("Restore 2027-02-05 20:00")
    assert tab.sheet("Thrudd")["wounds"] == 4
    assert (tab.log[-1]["title"], tab.log[-1]["lines"][0]) == (
        "Go back to a restore point",
        "It was saved on 2027-02-05 at 20:00.",
    )
    assert "Before a restore 2027-02-13 00:30. 3 J Team" in tab.view().text
    Tab("party", storage=tab.storage).undo()
    assert tab.sheet("Thrudd")["wounds"] == 12
