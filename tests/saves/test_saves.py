import base64
import copy
import json
from pathlib import Path

import markdown
import pytest
from hypothesis import given
from hypothesis import strategies as st

from jteam import janus, json_text
from jteam.play import party
from jteam.play.records import EMPTY
from jteam.saves import backup, document, log, sharing
from jteam.saves.store import Store
from tests import monkey
from tests.tab import Tab, View

FIXTURES = Path(__file__).with_name("fixtures")


def frozen(version=1):
    return json.loads((FIXTURES / f"backup-v{version}.json").read_text(encoding="utf-8"))


def without_log(document):
    return {key: part for key, part in document.items() if key != "log"}


def test_the_present_version_opens_and_exports_unchanged():
    campaign, entries = backup.read({"value": frozen(2)})
    assert json.loads(backup.export(campaign, entries)[0]) == frozen(2)
    assert all(campaign.values()), "the fixture should use every part of the format"


def test_version_1_opens_whole():
    expected = frozen(1) | {"version": 2, "checks": {}, "name": "My campaign"}
    for holder in (expected["ship"], *expected["pairings"].values()):
        holder["latest"] = [roll | {"results": {}, "when": ""} for roll in holder.pop("told")]
    expected["choices"]["c8c416f0fba31"]["band"] = "7-9"
    assert json.loads(backup.export(*backup.read({"value": frozen(1)}))[0]) == expected


@pytest.mark.parametrize("version", range(1, document.VERSION + 1))
def test_every_version_is_shown_from_storage_and_left_alone_until_play(version):
    stored = json.dumps(without_log(frozen(version)))
    tab = Tab("party", "fight", "crew", storage={"save": stored})
    assert all(monkey.NAME in tab.view(screen).text for screen in ("party", "fight", "crew"))
    assert "Thrudd attacks Pee-Wee, 12 v 8: 2 boxes" in tab.view("fight").text
    assert tab.storage["save"] == stored
    tab.tap("Roll for all")
    assert (tab.save["version"], tab.save["crew"]) == (2, frozen(version)["crew"])


def test_what_version_1_left_half_entered_carries_on():
    states = {
        "fight": {"pad": "e95f0a64e0001", "dice.e95f0a64e0001.a": "9"},
        "crew": {"picks": "harm, ship", "share.0.11e90bc9dbf71": "4"},
    }
    tab = Tab(storage={"save": json.dumps(without_log(frozen(1)))})
    tab.open("fight", "crew", states=states)
    assert "Pee-Wee counters Thrudd, 7 v 8" in tab.tap(5)["say"]
    tab.at("crew").tap("Apply")
    assert (tab.sheet("Mara", "crew")["harm"], tab.save["ship"]["state"]) == (4, "damaged")


def test_someone_gone_in_version_1_no_longer_owes_a_roll():
    old = frozen(1)
    old["crew"]["15f5d9ec812a1"]["gone"] = True
    campaign, _ = backup.read({"value": old})
    assert (campaign["owed"], len(campaign["choices"])) == ({}, 1)


def leaves(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))


@pytest.mark.parametrize("version", range(1, document.VERSION + 1))
def test_a_backup_with_any_part_broken_is_refused_or_still_draws(version):
    refused = 0
    for path in list(leaves(frozen(version)))[1:]:
        for wrong in (None, [], {}, "x", -1, 1.5, True):
            damaged = holder = copy.deepcopy(frozen(version))
            for key in path[:-1]:
                holder = holder[key]
            holder[path[-1]] = wrong
            try:
                save, _ = backup.read({"value": damaged})
            except ValueError as error:
                assert str(error).startswith("This backup cannot be imported. ")
                refused += 1
                continue
            tab = Tab("party", "fight", "crew", storage={"save": Store().json(save)})
            assert tab.app.store.condition == "sound"
    assert refused > 1000


def test_a_choice_must_belong_to_a_move_that_has_one():
    damaged = frozen()
    next(iter(damaged["choices"].values()))["move"] = "dying"
    with pytest.raises(ValueError, match="an outcome that has one"):
        backup.read({"value": damaged})


def test_merging_keeps_both_versions_and_is_idempotent():
    theirs, _ = backup.read({"value": frozen()})
    key = next(iter(theirs["characters"]))
    mine = party.set_notes(theirs, key, "Changed here.").campaign
    once = backup.merged(mine, theirs)
    document.check(once)
    assert len(once["characters"]) == len(theirs["characters"]) + 1
    assert once["characters"][key]["notes"] == "Changed here."
    assert backup.merged(once, theirs) == once
    assert backup.merged(EMPTY, theirs) == theirs


def two_tabs_on_thrudd():
    first = monkey.furnished("party")
    second = Tab("party", storage=first.storage)
    for tab in (first, second):
        tab.tap("Thrudd Unhurt")
    return first, second


def test_undo_leaves_another_tabs_changes_alone():
    first, second = two_tabs_on_thrudd()
    first.choose("Virtue: Hero")
    first.tap("Wound box 2")
    second.tap("Wound box 5")
    second.type("Notes", "Limps.")
    assert "another tab" in first.undo()["tell"]
    first.undo()
    thrudd = first.sheet("Thrudd")
    assert (thrudd["hero"], thrudd["wounds"], thrudd["notes"]) == (False, 5, "Limps.")


def test_typing_does_not_take_back_what_another_tab_did_meanwhile():
    first, second = two_tabs_on_thrudd()
    first.type("Notes", "L", leave=False)
    second.tap("Wound box 5")
    first.type("Notes", "Li")
    assert (first.sheet("Thrudd")["wounds"], first.sheet("Thrudd")["notes"]) == (5, "Li")


def test_changes_that_storage_refused_survive_another_tabs_write():
    first, second = two_tabs_on_thrudd()
    first.full = True
    first.tap("Wound box 2")
    second.tap("Fatigue level 1…")
    first.full = False
    first.choose("Virtue: Hero")
    thrudd = first.sheet("Thrudd")
    assert (thrudd["wounds"], thrudd["short"], thrudd["hero"]) == (2, 1, True)


def test_a_save_stays_small_enough_to_import():
    campaign, stats = EMPTY, janus.Stats.parse("3 Mental, 2 Social, 1 Broad")
    for number in range(300):
        campaign = party.add(campaign, f"Anon {number}", stats).campaign
    with pytest.raises(ValueError, match="room for 300"):
        party.add(campaign, "One more", stats)
    for key in list(campaign["characters"])[:210]:
        campaign = party.set_notes(campaign, key, "x" * 20_000).campaign
    with pytest.raises(ValueError, match="4 MB"):
        Store().accept(campaign)


@given(st.text(min_size=1, max_size=20))
def test_piecewise_json_is_json(text):
    value = {text: [{"a": text}, 1.5, None], "long": {"text": text * 10_001, "none": {}}}
    assert json.loads(json_text.dump(value, depth=3)) == value


names = st.text(min_size=1, max_size=30).filter(lambda name: name.strip(" \t\r\n"))


@given(names, st.text(max_size=200))
def test_a_shared_sheet_comes_back_exactly(name, notes):
    sheet = {**next(iter(frozen()["characters"].values())), "name": name, "notes": notes}
    text = base64.urlsafe_b64decode(sharing.encode("characters", sheet) + "==")
    assert json.loads(sharing.read("characters", {"value": json.loads(text)})) == sheet


@pytest.mark.parametrize("collection", ["characters", "crew"])
def test_a_link_shared_in_version_1_opens(collection):
    sheet = next(iter(frozen(1)[collection].values()))
    shared = {"format": "jteam", "version": 1, collection: sheet}
    assert json.loads(sharing.read(collection, {"value": shared})) == sheet


@given(st.text(alphabet="ab1 *_`[]()<>&#!\\|~-+.:/=@$🎲", min_size=1).filter(str.strip))
def test_markdown_shows_any_name_as_text(name):
    entry = {"title": f"Add {name}.", "when": "now", "lines": [name]}
    view = View(markdown.markdown(log.markdown([entry]), extensions=["extra"]))
    assert [element["tag"] for element in view.elements] == ["ul", "li", "strong", "ul", "li"]
    assert view.text.split() == f"Add {name}. (now) {name}".split()
