"""Every feature at the limits that the manual states, on MicroPython and by the real protocol."""

import json

import pytest

from jteam.janus.example_fight import THRUDD
from jteam.play import crew, encounters, foes, gear, house_rules, party
from jteam.play.records import EMPTY
from jteam.storage import campaign_json_reader
from tests.calculators.cases import query
from tests.fake_storage import Storage
from tests.parity.interpreter import Interpreter
from tests.tab import Tab

AWKWARD = 'é🎲 "quoted" \\ <b>&\n'


def words(length, start=""):
    return (start + AWKWARD * length)[: length - 1] + "."


def name(number):
    return words(100, f"{number:03} ").replace("\n", " ")


@pytest.fixture
def python(site, tmp_path):
    with Interpreter("micropython", site, tmp_path) as interpreter:
        yield interpreter


def backup_of(*campaigns, log=()):
    saves = [
        campaign_json_reader.HEADER | {"id": f"c{n}"} | each for n, each in enumerate(campaigns)
    ]
    return campaign_json_reader.HEADER | {
        "campaigns": [{"save": save, "log": list(log)} for save in saves]
    }


def opened(python, campaign, screen, log=()):
    tab = Tab("backup", storage=Storage(), interpreter=python)
    tab.receive(backup_of(campaign, log=log))
    tab.tap("Import")
    tab.open(screen)
    return tab


def with_party(count):
    campaign = EMPTY
    for number in range(count):
        campaign = party.add(campaign, name(number), THRUDD).campaign
    return campaign


def with_crew(count):
    campaign = EMPTY
    for number in range(count):
        campaign = crew.add(campaign, name(number), {}, credit=999_999).campaign
    return campaign


def with_parts(campaign, collection, **parts):
    return campaign | {collection: {k: each | parts for k, each in campaign[collection].items()}}


def count(tab, css_class):
    return len([e for e in tab.view().having("class") if css_class in e["class"].split()])


def test_a_full_log_is_read_to_its_end_copied_printed_and_exported(python):
    log = [
        {"id": f"e{n}", "at": n, "when": f"2027-01-{1 + n // 200:02} 20:00"}
        | {"title": f"Entry {n:04}", "lines": [words(200)]}
        for n in range(2_000)
    ]
    tab = opened(python, with_party(1), "log", log)
    assert tab.tap("Copy the whole log")["copy"].count("Entry ") == 2_000
    tab.tap("Print the whole log")
    assert "Entry 0000" in tab.view().text
    tab.open("log")
    while 'data-do="older"' in tab.markup["log"]:
        tab.act("log", "older")
    assert count(tab, "report-title") == 2_000
    tab.tap("Add a note for today")
    tab.type("Your note", words(2_000))
    tab.tap("Add the note")
    assert tab.export()["campaigns"][0]["log"][-1]["title"] == words(2_000)


def test_a_fight_of_300_is_shown_played_stored_printed_and_undone(python):
    kinds = foes.parse(", ".join(f"{kind} x30" for kind in "ABCDE"))
    campaign = with_party(150)
    campaign = encounters.bring_in(campaign, list(campaign["characters"]), kinds).campaign
    tab = opened(python, campaign, "fight")
    tab.tap("Roll the round")
    assert [pairing["round"] for pairing in tab.save["pairings"].values()] == [2] * 150
    assert tab.reload().view().text.count("Round 1: ") == 150
    tab.tap(7, 7, "Chance of winning")
    while not (parts := tab.act("fight", "work")["parts"]):
        pass
    (odds,) = parts.values()
    assert odds["html"].count('data-result="risk_') == 150
    tab.tap("Print the fight")
    assert tab.view().text.count("Latest blows: ") == 150
    for _ in range(3):
        tab.undo()
    assert tab.save == campaign


def test_300_characters_roll_sleep_gain_xp_and_print(python):
    campaign = with_parts(with_party(300), "characters", short=2)
    for key in campaign["characters"]:
        campaign = party.add_skill(campaign, key, "Knife").campaign
    tab = opened(python, campaign, "party")
    tab.tap("Physical", "Roll for all", "Show all 300")
    assert len(tab.save["checks"]) == 300
    tab.tap("Print the sheets")
    assert count(tab, "paper-sheet") == 300
    tab.tap("Show fewer", "Give xp")
    tab.tap(tab.view().buttons("…Knife…: more")[-1]["aria-label"], "Give the xp")
    assert [skill["xp"] for skill in tab.sheet(name(299))["skills"].values()] == [1]
    tab.tap("Rest or sleep", "Apply the …")
    assert {sheet["short"] for sheet in tab.save["characters"].values()} == {0}


def test_300_crew_pay_lifestyle_share_a_complication_and_print(python):
    tab = opened(python, with_crew(300), "crew")
    tab.tap("Start a game session", "Pay and start session 1")
    assert {member["credit"] for member in tab.save["crew"].values()} == {999_998}
    tab.tap("Print the sheets")
    assert count(tab, "paper-sheet") == 300
    tab.tap(7, "Stress", *["299 …, Stress: more…"] * 2, "Apply")
    assert [tab.sheet(name(number), "crew")["stress"] for number in (0, 299)] == [1, 2]


def test_a_sheet_with_every_skill_and_all_its_gear_is_rolled_edited_and_shared(python):
    campaign = with_party(1)
    (key,) = campaign["characters"]
    for number in range(100):
        added = party.add_skill(campaign, key, name(number))
        campaign = party.set_xp(added.campaign, key, added.key, 999).campaign
    for _ in range(20):
        campaign = gear.add(campaign, key, "Very fine gear " + "x" * 25 + " +10").campaign
    tab = opened(python, campaign, "party")
    tab.tap("Physical", "Roll for all", "000 …Unhurt…")
    assert tab.save["checks"][key]["total"] >= 32
    tab.type("Notes", words(20_000))
    tab.tap("Share")
    shared = json.loads(tab.choose("Include the notes")["sharing"]["whole"])
    player = Tab("character", storage=Storage("player"), interpreter=python)
    player.receive(shared, is_link=True)
    player.tap("Add to this device")
    assert player.save["characters"] == tab.save["characters"]
    assert player.save["characters"][key]["notes"] == words(20_000)


def test_200_house_rules_are_shown_copied_printed_and_taken_from_a_file(python):
    campaign = EMPTY
    for number in range(200):
        texts = dict.fromkeys(("when", "strong", "weak", "miss"), words(1_000))
        campaign = house_rules.add(
            campaign, "spacecrew", "move", texts | {"name": name(number)}
        ).campaign
    tab = opened(python, campaign, "spacecrew-house")
    assert tab.tap("Copy as Markdown…")["copy"].count("/// house") == 200
    tab.tap("Print them")
    assert tab.view().text.count("199 é") >= 2
    shared = json.loads(tab.tap("Share")["sharing"]["whole"])
    tab.tap("Share")
    file = json.loads(tab.tap("…file")["download"]["text"])
    assert shared == file
    other = Tab("backup", storage=Storage("other"), interpreter=python)
    other.receive(file)
    other.tap("Take these rules")
    assert other.save["house"] == campaign["house"]


def test_100_kept_encounters_are_listed_and_one_is_fought(python):
    campaign = EMPTY
    for number in range(100):
        campaign = encounters.keep(campaign, [], foes.parse(f"Mark{number}s x30 +30")).campaign
    tab = opened(python, campaign, "fight")
    assert len(tab.view().buttons("Fight Mark…")) == 100
    tab.tap("Fight Mark99…")
    assert len(tab.save["fighters"]) == 30


def test_1200_differences_are_previewed_answered_and_undone(python):
    ours = with_party(300)
    theirs = with_parts(ours, "characters", wounds=3, short=1, hero=True, notes=words(300))
    tab = opened(python, ours, "backup")
    tab.receive(backup_of(theirs))
    assert len([e for e in tab.view().elements if e["tag"] == "legend"]) == 1_200
    tab.tap("Take all of theirs", "Update")
    assert tab.save == theirs
    tab.undo()
    assert tab.save == ours


def test_a_campaign_of_nearly_4_mb_is_played_restored_and_refuses_only_what_will_not_fit(python):
    campaign = with_parts(with_party(195), "characters", notes="x" * 20_000)
    tab = opened(python, campaign, "party")
    tab.tap("000 …Unhurt…", "Wound box 2")
    assert tab.sheet(name(0))["wounds"] == 2
    assert tab.tap("Duplicate", "Duplicate", "Duplicate")["say"].startswith("A campaign holds 4 MB")
    assert len(tab.save["characters"]) == 196
    tab.open("campaigns")
    tab.tap("Restore…")
    assert tab.save == campaign


def test_a_campaign_past_4_mb_is_refused_at_import(python):
    campaign = with_parts(with_party(280), "characters", notes="x" * 20_000)
    tab = Tab("backup", interpreter=python)
    tab.receive(backup_of(campaign))
    assert "It is 5.7 MB, and a campaign holds 4 MB." in tab.view().text
    assert (tab.view().buttons("Import"), tab.storage.texts) == ([], {})


def test_50_campaigns_are_imported_listed_and_exported_and_one_more_is_refused(python):
    tab = Tab("backup", interpreter=python)
    tab.receive(backup_of(*[with_party(2) | {"name": name(number)} for number in range(50)]))
    tab.tap("Import")
    tab.open("campaigns")
    assert len(tab.view().buttons("Open …")) == 49
    tab.type("Name of a new campaign", "One more")
    assert tab.tap("Create")["say"] == "There is room for 50 campaigns. Delete one first."
    assert len(tab.export()["campaigns"]) == 50


@pytest.mark.parametrize(
    ("calculator", "fields", "expected"),
    [
        ("check", {"modifier": "30", "dice": "6,6,6"}, {"total": "48"}),
        ("check", {"modifier": "-30", "dice": "2"}, {"total": "-28"}),
        ("contest", {"a": "30", "b": "-30"}, {"chance": "1.0"}),
        ("damage", {"attack": "99", "defence": "-99"}, {"boxes": "19"}),
        ("attack", {"attacker": "-30", "defender": "30"}, {"chance": "0.0"}),
        ("duel", {"a": "30", "b": "-30"}, {"chance": "1.0"}),
        ("experience", {"xp": "999"}, {"bonus": "3"}),
        ("rest", {"short": "6", "minutes": "2880"}, {"short": "0"}),
        ("sleep", {"long": "6", "hours": "48"}, {"long": "0"}),
        ("job", {"modifier": "30", "dice": "12"}, {"total": "42"}),
        ("healing", {"harm": "99", "stress": "99", "jaded": "99"}, {"credit": "198"}),
    ],
)
def test_a_calculator_answers_at_its_limits(python, calculator, fields, expected):
    tab = Tab(calculator, query=query(calculator, fields), interpreter=python)
    assert expected.items() <= tab.view().results.items()
