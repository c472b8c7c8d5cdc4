"""The document, and format 1's way into it."""

import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jteam import janus, json_text
from jteam.play import party
from jteam.play.records import EMPTY
from jteam.storage import document, layout
from jteam.storage.action_context import ActionContext
from jteam.storage.open_campaign import OpenCampaign
from tests import monkey
from tests.fake_storage import Storage
from tests.storage import frozen
from tests.tab import Tab


def opened(save):
    return document.copy_in(*document.opened({"value": save}))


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
    assert {part for entry in frozen.log(3) for part in entry} == set(layout.ENTRY)


def test_a_backup_of_version_2_opens_whole_with_its_unpaid_job():
    backup = frozen.backup(2)
    save = backup["campaigns"][0]["save"]
    leader = save["ship"]["unpaid"] = min(save["crew"])
    tab = Tab("backup")
    tab.receive(backup)
    tab.tap("Import")
    expected = save | {"version": 3, "ship": save["ship"] | {"unpaid": [leader]}}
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
    assert "Last backup: 2027-01-03 18:13 (11 days ago), with 7 changes to lose" in tab.view().text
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


def test_a_tab_of_the_old_release_and_a_new_one_both_keep_their_play():
    tab = Tab("party", storage=released())
    tab.tap("Thrudd …", "Wound box 4")
    old_tab_plays(tab.storage, lambda _, sheets: sheets["Thrudd"].update(notes="Old tab."))
    tab.storage.local["log"] = [*frozen.log(), frozen.log()[-1] | {"id": "later"}]
    tab.tap("Fatigue level 1…")
    thrudd = tab.sheet("Thrudd")
    assert (thrudd["wounds"], thrudd["short"], thrudd["notes"]) == (4, 1, "Old tab.")
    assert [entry["id"] for entry in tab.log].count("later") == 1
    old_tab_plays(tab.storage, lambda save, _: save["ship"].update(sessions=2))
    assert (tab.reload().sheet("Thrudd"), tab.save["ship"]["sessions"]) == (thrudd, 2)


@pytest.mark.parametrize(
    "change",
    [
        lambda _, sheets: sheets["Thrudd"].update(wounds=9),
        lambda save, _: save.update(characters={}, fighters={}, pairings={}),
    ],
)
def test_the_old_release_overwrites_nothing_unasked(change):
    tab = Tab("party", storage=released())
    tab.tap("Thrudd …", "Wound box 4")
    before = tab.save
    old_tab_plays(tab.storage, change)
    tab.send()
    assert (tab.save, "A tab of the earlier version" in tab.view("bar").text) == (before, True)
    tab.open("backup")
    tab.tap("Compare", "Replace")
    assert tab.save["characters"] == json.loads(tab.storage.local["save"])["characters"]
    old_tab_plays(tab.storage, lambda save, _: save["ship"].update(sessions=5))
    tab.open("campaigns")
    assert (tab.save["ship"]["sessions"], "earlier version" in tab.view("bar").text) == (5, False)
    tab.tap("Restore …")
    assert tab.save == before


def test_a_log_with_no_save_is_kept_and_the_save_joins_it():
    tab = Tab("log", storage=Storage(log=frozen.log()))
    assert tab.log == frozen.log()
    tab.storage.local["save"] = json.dumps(frozen.save())
    tab.reload()
    assert (set(tab.save["crew"]), tab.log) == (set(frozen.save()["crew"]), frozen.log())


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


@pytest.mark.parametrize("version", range(1, document.VERSION + 1))
def test_a_save_with_any_part_broken_is_refused_or_still_draws_and_merges(version):
    refused = 0
    for damaged in damaged_copies(frozen.save(version)):
        try:
            opened(damaged)
        except ValueError:
            refused += 1
            continue
        tab = Tab("party", "fight", "crew", storage=Storage(save=json.dumps(damaged)))
        assert tab.app.open_campaign.condition == "sound"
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
