"""Backups, as a reader takes them in."""

import json
import random

import pytest

from tests import monkey
from tests.fake_storage import Storage
from tests.storage import frozen
from tests.storage.devices import device, offer, take, without_ids, wound
from tests.storage.test_campaigns import create
from tests.storage.test_tabs import add, names
from tests.tab import Tab


def test_a_campaign_that_is_not_here_opens_as_its_own_and_whole():
    tab = device("one", "crew")
    tab.fill("crew", name="Ann")
    tab.tap("Add to the crew")
    mine, backup = tab.save, frozen.backup(1)
    backup["ship"] |= {"state": "damaged", "sessions": 1, "name": "Wren"}
    tab.open("backup")
    tab.receive(backup)
    assert "Wren: damaged" in tab.view().text
    assert "My campaign (2) is open" in tab.tap("Import")["toast"]
    assert (tab.save["ship"]["state"], tab.save["ship"]["sessions"]) == ("damaged", 1)
    tab.open("campaigns")
    tab.tap("Open My campaign")
    assert tab.save == mine


def test_after_a_game_session_nobody_is_aboard_twice_and_no_roll_is_dropped(pair):
    first, second = pair
    second.open("crew")
    second.tap("Start a game session", "Pay and start session 1", "Mara’s sheet…")
    second.type("Harm", "5")
    second.act("crew", "ship/set", "state", "damaged")
    wound(second, "Thrudd", 3)
    second.open("fight")
    second.act("fight", "end")
    wound(first, "Pee-Wee", 2)
    assert {
        "Thrudd: wounds 0 → 3",
        "Mara: credit 6 → 4",
        "Mara: harm 0 → 5",
        "Mara: Dying rolls owed 0 → 1",
        "The ship: sound → damaged",
        "Game sessions: 0 → 1",
        f"The fight: Pee-Wee v Thrudd, round 1; {monkey.NAME} waiting → none",
        "Pee-Wee: wounds 2 here, 0 in the import",
    } <= set(offer(second, first))
    take(first)
    assert [first.save[part] for part in ("crew", "owed", "ship", "fighters")] == [
        second.save[part] for part in ("crew", "owed", "ship", "fighters")
    ]
    assert [first.sheet(name)["wounds"] for name in ("Pee-Wee", "Thrudd")] == [2, 3]
    assert {entry["id"] for entry in second.log} < {entry["id"] for entry in first.log}


@pytest.mark.parametrize(
    ("answer", "wounds"), [("Keep mine: 2", [2]), ("Take theirs: 5", [5]), ("Add both: 7", [7])]
)
def test_what_both_changed_must_be_answered(pair, answer, wounds):
    first, second = pair
    wound(first, "Thrudd", 2)
    wound(second, "Thrudd", 5)
    question = "Thrudd: wounds started at 0. This device added 2, and the other device added 5."
    assert question in offer(second, first)
    before = first.save
    assert (take(first)["say"], first.save) == ("Choose one of these first.", before)
    first.choose(answer)
    take(first)
    sheets = first.save["characters"].values()
    assert sorted(sheet["wounds"] for sheet in sheets if sheet["name"] == "Thrudd") == wounds


def test_an_older_backup_changes_nothing_unless_it_is_to_replace(pair):
    first, second = pair
    first.open("fight")
    first.act("fight", "end")
    first.open("party")
    add(first, "Ann")
    before = first.save
    offer(second, first)
    assert (take(first)["toast"], first.save) == ("My campaign is up to date.", before)
    offer(second, first)
    first.tap("Replace")
    assert first.save == second.save


def test_replace_can_be_taken_back_after_the_tab_has_gone_and_then_done_again(pair):
    first, second = pair
    wound(first, "Pee-Wee", 2)
    wound(second, "Thrudd", 3)
    before = first.save
    offer(second, first)
    first.tap("Replace")
    later = Tab("campaigns", storage=first.storage)
    assert (
        "Before an import 2027-01-15 08:00. 3 J Team characters: Pee-Wee (wounds 2)"
        in later.view().text
    )
    later.undo()
    assert later.save == before
    offer(second, later)
    take(later)
    assert [later.sheet(name)["wounds"] for name in ("Pee-Wee", "Thrudd")] == [2, 3]


def test_keep_both_makes_a_second_campaign(pair):
    first, second = pair
    wound(second, "Thrudd", 3)
    mine, key = first.save, first.campaign
    offer(second, first)
    first.tap("Keep both")
    assert without_ids(first.save, first.log) == without_ids(second.save, second.log)
    assert not set(first.save["characters"]) & set(mine["characters"])
    first.open("campaigns")
    first.tap("Open My campaign")
    assert (first.campaign, first.save) == (key, mine)


def test_a_change_made_while_the_preview_is_open_is_not_overwritten_unseen(pair):
    first, second = pair
    wound(second, "Thrudd", 3)
    offer(second, first)
    wound(Tab("party", storage=first.storage), "Thrudd", 1)
    assert "Check the list again" in take(first)["toast"]
    assert (
        first.sheet("Thrudd")["wounds"],
        "device added 1, and the other device added 3" in first.view().text,
    ) == (1, True)


def test_format_1_is_known_by_its_sheets_and_asks_what_it_cannot_tell():
    tab = Tab("campaigns", storage=Storage(save=json.dumps(frozen.save())))
    tab.type("Campaign name", "Friday")
    backup = frozen.backup(1)
    backup["characters"]["5cbdf87ec2172"]["wounds"] = 3
    backup["characters"]["newcomer"] = backup["characters"]["5cbdf87ec2172"] | {"name": "Bo"}
    tab.open("backup")
    tab.receive(backup)
    assert [e["text"] for e in tab.view().elements if e["tag"] == "legend"] == [
        "Thrudd: wounds 0 here, 3 in the import"
    ]
    tab.choose("Keep mine: 0")
    take(tab)
    tab.receive(backup)
    assert take(tab)["toast"] == "Friday is up to date."
    assert (len(names(tab)), len(tab.storage.under("index/about/"))) == (4, 1)


def test_everything_that_is_exported_is_imported():
    first, second = monkey.furnished("campaigns"), device("second")
    first.tap("Make a copy")
    create(first, "Tuesday")
    offer(first, second)
    take(second)
    assert second.save["name"] == "Tuesday"

    def by_id(tab):
        return {campaign["save"]["id"]: campaign for campaign in tab.export()["campaigns"]}

    assert (by_id(second), len(by_id(second))) == (by_id(first), 3)
    offer(first, second)
    take(second)
    assert by_id(second) == by_id(first)
    assert [c["save"]["name"] for c in first.export("This campaign only")["campaigns"]] == [
        "Tuesday"
    ]


def test_importing_several_campaigns_leaves_the_tab_where_it_was(pair):
    first, second = pair
    wound(second, "Thrudd", 3)
    create(second, "Tuesday")
    create(first, "Here")
    offer(second, first)
    assert take(first)["toast"] == (
        "The backup is imported. To take back its changes to another campaign, open that one first."
    )
    assert first.save["name"] == "Here"
    first.open("campaigns")
    first.tap("Open My campaign")
    assert (first.sheet("Thrudd")["wounds"], "Before an import" in first.view().text) == (3, True)
    first.undo()
    assert first.sheet("Thrudd")["wounds"] == 0


def test_one_unreadable_campaign_does_not_hold_back_the_others():
    backup, tab = frozen.backup(2), device("one")
    backup["campaigns"].insert(0, {"save": frozen.save(2) | {"crew": []}, "log": []})
    tab.receive(backup)
    assert "Campaign 1It should be a record. (At crew.)" in tab.view().text
    take(tab)
    assert tab.document == frozen.migrated_from_2(frozen.save(2))


def test_importing_a_deleted_campaign_brings_it_back(pair):
    first, second = pair
    first.open("campaigns")
    first.tap("Delete", "Delete My campaign")
    offer(second, first)
    take(first)
    assert Tab("party", storage=first.storage).save == second.save


def test_sixty_passes_through_the_screens_converge(pair):
    chooser = random.Random("passes")
    for number in range(60):
        giver, taker = pair if number % 2 else pair[::-1]
        before = giver.log
        for screen in ("party", "fight", "crew"):
            giver.open(screen)
            monkey.play(giver, screen, number, chooser.randrange(4))
        offer(giver, taker)
        # Undoing an update and then playing on is a change on both sides.
        undid = any("Undid: Update" in entry["title"] for entry in giver.log if entry not in before)
        assert undid or not [e for e in taker.view().elements if e["tag"] == "legend"]
        taker.act("backup", "incoming/answer_all", 0, chooser.choice(["mine", "theirs"]))
        take(taker)
    for source, target in ((taker, giver), (giver, taker)):
        offer(source, target)
        take(target)
    offer(taker, giver)
    assert "Nothing differs." in giver.view().text


def test_a_backup_counts_only_once_the_reader_has_it():
    tab = monkey.furnished("backup")
    tab.tap("Export")
    assert "Is the file there?" in tab.view().text
    assert "No backup yet. 9 changes could be lost" in tab.view().text
    wound(Tab("party", storage=tab.storage), "Thrudd", 1)
    assert "backed_up" not in tab.tap("Yes, I have the file")
    assert "Last backup: 2027-01-15 08:00. 1 change could be lost" in tab.view().text


def test_safari_is_led_to_the_home_screen():
    tab = Tab("party", safari="tab")
    assert "Safari" not in tab.view("bar").text
    add(tab, "Ann")
    assert "Safari erases this after a week away." in tab.view("bar").text
    tab.at("bar").tap("Later")
    assert "Safari" not in tab.reload().view("bar").text
    tab.open("backup")
    tab.tap("Pack my campaigns")
    assert [button["text"] for button in tab.view().having("data-share")] == ["Copy them"]
    app = Tab("party", safari="installed")
    assert "its own storage" in app.view().text
    app.receive(tab.copy_backup())
    take(app)
    assert (app.save, "Safari erases" in app.view("bar").text) == (tab.save, False)


def test_a_deleted_fighter_who_is_kept_can_keep_the_fight(pair):
    first, second = pair
    wound(first, "Thrudd", 2)
    second.open("party")
    second.act("party", "sheet_actions/delete", second.key("characters", "Thrudd"))
    before = first.save
    offer(second, first)
    first.choose("Keep the sheet")
    assert take(first)["say"] == "Choose one of these first."
    first.choose("Keep mine")
    take(first)
    assert first.save == before


def test_two_fights_at_the_same_round_are_told_apart_by_their_rolls(pair):
    for tab, dice in zip(pair, ((6, 7, 7, 11), (11, 2, 7, 11)), strict=True):
        tab.open("fight")
        tab.tap(*dice)
    (line,) = [line for line in offer(*pair) if line.startswith("The fight")]
    assert ("Thrudd goes first" in line, "Pee-Wee goes first" in line) == (True, True)


def test_a_copy_that_differs_only_in_its_log_says_so(pair):
    first, second = pair
    second.open("check")
    second.tap(7)
    assert ("1 log entry to add" in offer(second, first), "Nothing" in first.view().text) == (
        True,
        False,
    )
    take(first)
    assert first.log == second.log


def test_kept_encounters_and_usual_calls_merge_and_are_told_in_words(pair):
    for tab, line in zip(pair, ("Rat x2", "Ogre +2"), strict=True):
        tab.open("fight", states={"fight": {"foes": line}})
        tab.act("fight", "setup/keep")
    first, second = pair
    first.tap("Pee-Wee’s call…", "Ranged")
    told = offer(first, second)
    assert "A kept encounter: none → Rat (Rat x2 +0)" in told
    assert "Pee-Wee: usual calls none → attack Physical, Ranged; defence Physical, Ranged" in told
    take(second)
    assert sorted(kept["name"] for kept in second.save["encounters"].values()) == ["Ogre", "Rat"]
