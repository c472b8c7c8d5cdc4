"""The document, and format 1's way into it."""

import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jteam import janus, json_text
from jteam.play import party
from jteam.play.log_entry_types import ENTRY
from jteam.play.records import EMPTY
from jteam.storage import campaign_json_reader
from jteam.storage.action_time_and_screen import ActionContext
from jteam.storage.loaded_campaign import OpenCampaign
from tests import monkey
from tests.fake_storage import Storage
from tests.storage import frozen
from tests.tab import Tab


def opened(save):
    return campaign_json_reader.read({"value": save})


def released(**more):
    """A browser as the released version left it."""
    return Storage(**{"save": json.dumps(frozen.save()), "log": frozen.log()} | more)


def old_tab_plays(storage, change):
    save = json.loads(storage.local["save"])
    change(save, {sheet["name"]: sheet for sheet in save["characters"].values()})
    storage.local["save"] = json.dumps(save)


def test_the_present_version_opens_and_exports_unchanged():
    tab = Tab("backup")
    tab.receive(frozen.backup(3))
    tab.tap("Import")
    assert tab.export()["campaigns"] == frozen.backup(3)["campaigns"]
    assert all(frozen.save(3).values()), "the fixture should use every part of the format"
    assert {part for entry in frozen.log(3) for part in entry} == set(ENTRY.names)


def test_a_backup_of_version_2_opens_whole_with_its_unpaid_job():
    backup = frozen.backup(2)
    save = backup["campaigns"][0]["save"]
    leader = save["ship"]["unpaid"] = min(save["crew"])
    tab = Tab("backup")
    tab.receive(backup)
    tab.tap("Import")
    expected = frozen.migrated_from_2(save) | {"ship": save["ship"] | {"unpaid": [leader]}}
    assert tab.export()["campaigns"] == [{"save": expected, "log": frozen.log(2)}]


def test_a_backup_of_version_1_opens_whole():
    tab = Tab("backup")
    tab.receive(frozen.backup(1))
    tab.tap("Import")
    assert (tab.save, tab.log) == (frozen.migrated(), frozen.log(1))


def test_storage_of_version_1_opens_whole():
    backup = {"changes": 7, "since": 5, "at": 1_799_000_000_000, "when": "2027-01-03 18:13"}
    tab = Tab("party", "fight", "crew", storage=released(backup=backup))
    assert (tab.save, tab.log) == (frozen.migrated(), frozen.log(1))
    assert all(monkey.NAME in tab.view(screen).text for screen in ("party", "fight", "crew"))
    assert "Thrudd attacks Pee-Wee, 12 v 8: 2 boxes" in tab.view("fight").text
    tab.open("campaigns")
    assert "Last backup: 2027-01-03 18:13 (11 days ago). 7 changes could be lost" in tab.view().text
    commits = tab.storage.commits
    Tab("party", storage=tab.storage)
    assert tab.storage.commits == commits


def test_the_migration_is_one_transaction_and_can_be_cut_off(monkeypatch):
    storage = released()
    with monkeypatch.context() as patch:
        patch.setattr(Storage, "commit", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            Tab("party", storage=storage)
    tab = Tab("party", storage=storage)
    assert (tab.save, tab.log, storage.commits) == (frozen.migrated(), frozen.log(1), 1)


def test_two_tabs_that_migrate_at_once_make_one_campaign():
    first, late = Tab("party", storage=released()), Tab("party", storage=released(seed="late"))
    first.tap("Thrudd …", "Wound box 2")
    first.storage.commit(late.storage.texts)
    assert Tab("party", storage=first.storage).sheet("Thrudd")["wounds"] == 2
    assert len(first.storage.under("index/about/")) == 1


def test_what_version_1_left_half_entered_carries_on():
    screens = {
        "fight": {"pad": "e95f0a64e0001", "dice.e95f0a64e0001.a": "9"},
        "crew": {"picks": "harm, ship", "share.0.11e90bc9dbf71": "4"},
    }
    tab = Tab("fight", storage=released(screens=screens))
    assert "Pee-Wee counters Thrudd, 7 v 8" in tab.tap(5)["say"]
    tab.open("crew")
    tab.tap("Apply")
    assert (tab.sheet("Mara", "crew")["harm"], tab.save["ship"]["state"]) == (4, "damaged")


def campaign_names(tab):
    return sorted(summary["name"] for summary in tab.storage.under("index/about/").values())


def test_later_play_in_the_first_release_comes_in_once_as_a_campaign_of_its_own():
    tab = Tab("party", storage=released())
    tab.tap("Thrudd …", "Wound box 4")
    before = tab.save
    old_tab_plays(tab.storage, lambda _, sheets: sheets["Thrudd"].update(wounds=9))
    tab.tap("Share")
    assert campaign_names(tab) == ["My campaign"]
    for _ in range(2):
        assert (tab.reload().save, "earlier version" in tab.view("bar").text) == (before, False)
    assert campaign_names(tab) == ["My campaign", "Play from the earlier version"]
    tab.open("campaigns")
    tab.tap("Open Play from the earlier version")
    assert (tab.sheet("Thrudd")["wounds"], tab.log) == (9, frozen.log())
    assert not set(tab.save["characters"]) & set(before["characters"])


def test_changes_that_format_2_had_seen_and_left_waiting_are_brought_in():
    tab = Tab("party", storage=released())
    tab.storage.commit({"index/old_waits": json.dumps(tab.campaign)})
    for _ in range(2):
        tab.reload()
    assert campaign_names(tab) == ["My campaign", "Play from the earlier version"]


def test_a_log_with_no_save_is_kept():
    assert Tab("log", storage=Storage(log=frozen.log())).log == frozen.log()


def test_someone_gone_in_version_1_no_longer_owes_a_roll():
    old = frozen.save(1)
    old["crew"]["15f5d9ec812a1"]["gone"] = True
    campaign = opened(old).campaign
    assert (campaign["owed"], len(campaign["choices"])) == ({}, 1)


def leaves(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))


def damaged_copies(whole):
    for path in list(leaves(whole))[1:]:
        for wrong in (None, [], {}, "x", -1, 1.5, True):
            damaged = holder = copy.deepcopy(whole)
            for key in path[:-1]:
                holder = holder[key]
            holder[path[-1]] = wrong
            yield damaged


@pytest.mark.parametrize("version", range(1, campaign_json_reader.VERSION + 1))
def test_a_save_with_any_part_broken_is_refused_or_still_draws_and_merges(version):
    refused = 0
    for damaged in damaged_copies(frozen.save(version)):
        try:
            opened(damaged)
        except ValueError:
            refused += 1
            continue
        tab = Tab("party", "fight", "crew", storage=Storage(save=json.dumps(damaged)))
        assert tab.app.play().open_campaign.is_editable
        tab.receive(frozen.backup(version))
        assert "A backup" in tab.view().text
    assert refused > 1000


def test_damage_beside_the_save_locks_nobody_out():
    played = Tab("party", storage=released())
    played.tap("Thrudd …", "Wound box 2")
    texts = played.storage.texts
    for key in [key for key in texts if "/save" not in key and not key.startswith("point/")]:
        broken = damaged_copies(json.loads(texts[key])) if "1800" in key or "about" in key else ()
        for text in ["{", "7", *map(json.dumps, list(broken)[::3])]:
            storage = Storage()
            storage.texts = texts | {key: text}
            tab = Tab("party", "log", "campaigns", storage=storage)
            assert "Thrudd" in tab.view().text, (key, text)


def test_a_choice_must_belong_to_a_move_that_has_one():
    damaged = frozen.save()
    next(iter(damaged["choices"].values()))["move"] = "dying"
    with pytest.raises(ValueError, match="an outcome that has one"):
        opened(damaged)


def test_a_campaign_has_limits():
    campaign, stats = EMPTY, janus.Stats.parse("3 Mental, 2 Social, 1 Broad")
    for number in range(300):
        campaign = party.add(campaign, f"Anon {number}", stats).campaign
    with pytest.raises(ValueError, match="room for 300"):
        party.add(campaign, "One more", stats)
    for key in list(campaign["characters"])[:210]:
        campaign = party.set_notes(campaign, key, "x" * 20_000).campaign
    with pytest.raises(ValueError, match="4 MB"):
        OpenCampaign().save(campaign, ActionContext())


@given(st.text(min_size=1, max_size=20))
def test_piecewise_json_is_json(text):
    value = {text: [{"a": text}, 1.5, None], "long": {"text": text * 10_001, "none": {}}}
    assert json.loads(json_text.dump(value, depth=3)) == value


def test_a_newer_save_shows_all_that_is_known_whichever_record_has_gained_a_field():
    def with_new_fields(value):
        if isinstance(value, list):
            return [with_new_fields(item) for item in value]
        if not isinstance(value, dict):
            return value
        gained = {"colour": "red"} if "name" in value or "title" in value else {}
        return {key: with_new_fields(part) for key, part in value.items()} | gained

    save = frozen.save(3)
    newer = with_new_fields({name: part for name, part in save.items() if name != "changed"})
    assert campaign_json_reader.readable_part(newer) == opened(save).campaign
