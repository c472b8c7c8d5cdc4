"""Two copies of a campaign, changed apart and then brought together."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jteam import dice, janus
from jteam.janus.example_fight import PEE_WEE, THRUDD
from jteam.merge import campaign_differences, change_tracking, mergeable_parts, merging
from jteam.merge.change_tracking import Author, fingerprint
from jteam.merge.versioned_campaign import CampaignCopy
from jteam.play import (
    blows,
    campaign_commands,
    checks,
    costs,
    crew,
    fight,
    moves,
    pairs,
    party,
    switches,
)
from jteam.play.records import EMPTY
from jteam.storage import campaign_json_reader


class Device:
    def __init__(self, name, copy, now=1_800_000_000_000):
        self.name, self.copy, self.now = name, copy, now

    @property
    def campaign(self):
        return self.copy.campaign

    def author(self):
        self.now += 1
        return Author(self.name, self.now)

    def become(self, after):
        marks = change_tracking.after_play(self.copy.versions, self.campaign, after, self.author())
        self.copy = CampaignCopy(self.copy.id, after, marks)

    def do(self, command, *given, **named):
        played = command(self.campaign, *given, **named)
        self.become(played.campaign)
        return played.key

    def compare(self, other):
        return {d.key: d.automatic for d in campaign_differences.differences(self.copy, other.copy)}

    def take(self, other, asked=None):
        def pick(difference):
            assert difference.automatic or asked, f"{difference.key} should need no question"
            return difference.automatic or asked()

        self.copy = merging.merge(self.copy, other.copy, pick, self.author())
        campaign_json_reader.check(self.campaign)

    def meaning(self):
        names = mergeable_parts.parts_of(self.campaign)
        return {name: fingerprint(mergeable_parts.values_of(self.campaign, name)) for name in names}


def started():
    thrudd = party.add(EMPTY, "Thrudd", THRUDD)
    pee_wee = party.add(thrudd.campaign, "Pee-Wee", PEE_WEE)
    mara = crew.add(pee_wee.campaign, "Mara", {}, 6)
    return mara.campaign, thrudd.key, pee_wee.key, mara.key


START, T, P, M = started()


@pytest.fixture
def devices():
    # The second one's clock is a year behind, which must not matter.
    return Device("a", CampaignCopy("c", START, {})), Device(
        "b", CampaignCopy("c", START, {}), 1_770_000_000_000
    )


def test_what_one_side_changed_is_taken_from_that_side(devices):
    a, b = devices
    a.do(party.set_wounds, T, 3)
    a.do(crew.set_ship, "damaged")
    b.do(party.set_notes, T, "Limps.")
    b.do(crew.set_track, M, "harm", 5)
    b.do(costs.start_session, {})
    assert a.compare(b) == {
        f"characters/{T}/notes": "theirs",
        f"characters/{T}/wounds": "mine",
        f"crew/{M}/harm": "theirs",
        f"crew/{M}/owed/dying": "theirs",
        "ship/sessions": "theirs",
        "ship/state": "mine",
    }
    a.take(b)
    thrudd, ship = a.campaign["characters"][T], a.campaign["ship"]
    assert (thrudd["wounds"], thrudd["notes"]) == (3, "Limps.")
    assert (ship["state"], ship["sessions"], len(a.campaign["owed"])) == ("damaged", 1, 1)
    b.take(a)
    assert (a.campaign, a.copy.versions) == (b.campaign, b.copy.versions)


@pytest.mark.parametrize(("answer", "wounds"), [("mine", [3]), ("theirs", [5]), ("sum", [8])])
def test_what_both_changed_is_asked_once(devices, answer, wounds):
    a, b = devices
    a.do(party.set_wounds, T, 3)
    b.do(party.set_wounds, T, 5)
    assert a.compare(b) == {f"characters/{T}/wounds": None}
    a.take(b, lambda: answer)
    a.take(b)
    b.take(a)
    for device in devices:
        sheets = device.campaign["characters"].values()
        assert [sheet["wounds"] for sheet in sheets if sheet["name"] == "Thrudd"] == wounds


def test_the_same_change_on_both_sides_is_a_question_only_if_it_is_counted(devices):
    a, b = devices
    for device in devices:
        device.do(party.set_wounds, T, 3)
        device.do(party.add_skill, T, "Knife")
        device.do(party.set_notes, T, "Limps.")
    assert a.compare(b) == {f"characters/{T}/wounds": None}


@pytest.mark.parametrize(
    ("command", "undone", "kept"),
    [
        (party.set_wounds, 3, 5),
        (party.set_notes, "Limps.", "Snores."),
        (party.set_fatigue, janus.Fatigue(1, 1), janus.Fatigue(2, 0)),
        (party.rename, "Thrud", "Sir Thrudd"),
    ],
)
def test_a_change_that_was_undone_is_no_change(devices, command, undone, kept):
    a, b = devices
    a.do(command, T, undone)
    a.become(START)
    b.do(command, T, kept)
    assert (list(a.compare(b).values()), list(b.compare(a).values())) == (["theirs"], ["mine"])


def test_putting_back_what_the_other_side_has_seen_is_a_change(devices):
    a, b = devices
    a.do(party.set_notes, T, "Limps.")
    b.take(a)
    a.become(START)
    b.do(party.set_notes, T, "Snores.")
    assert a.compare(b) == {f"characters/{T}/notes": None}


@pytest.mark.parametrize(("answer", "wounds"), [("mine", 1), ("sum", 2)])
def test_two_devices_that_give_one_answer_at_once_are_not_asked_again(devices, answer, wounds):
    a, b = devices
    for device in devices:
        device.do(party.set_wounds, T, 1)
    sent_by_a = Device("", a.copy)
    a.take(b, lambda: answer)
    b.take(sent_by_a, lambda: answer)
    assert a.compare(b) == {}
    a.take(b)
    b.do(party.set_wounds, T, wounds + 2)
    a.take(b)
    assert a.campaign["characters"][T]["wounds"] == wounds + 2


def test_an_older_copy_adds_no_fighter_and_brings_back_nobody(devices):
    a, b = devices
    a.do(fight.join, T, P)
    b.take(a)
    a.do(fight.end)
    a.do(fight.add_fighter, "Guard", 1)
    a.do(party.delete, P)
    before = a.campaign
    a.take(b)
    assert a.campaign == before
    b.take(a)
    assert b.campaign == before


def test_a_sheet_deleted_on_one_side_and_changed_on_the_other_is_asked(devices):
    a, b = devices
    a.do(party.delete, T)
    b.do(party.set_wounds, T, 2)
    assert a.compare(b) == b.compare(a) == {f"characters/{T}/here": None}
    a.take(b, lambda: "theirs")
    b.take(a)
    assert a.campaign["characters"][T]["wounds"] == b.campaign["characters"][T]["wounds"] == 2


def test_a_deletion_that_is_undone_is_no_change(devices):
    a, b = devices
    a.do(party.delete, T)
    a.become(START)
    b.do(party.set_wounds, T, 2)
    assert a.compare(b) == {f"characters/{T}/wounds": "theirs"}


def test_declining_a_new_sheet_does_not_delete_it_from_its_owner(devices):
    a, b = devices
    ann = b.do(party.add, "Ann", THRUDD)
    a.copy = merging.merge(a.copy, b.copy, lambda _: "mine", a.author())
    b.take(a)
    assert (ann in a.campaign["characters"], ann in b.campaign["characters"]) == (False, True)


def test_a_copy_without_stamps_is_older_only_where_it_has_the_starting_value(devices):
    a, _ = devices
    a.do(party.set_wounds, T, 3)
    a.do(party.set_wounds, P, 3)
    old = party.set_hero(party.set_wounds(START, P, 1).campaign, T, True).campaign
    assert a.compare(Device("old", CampaignCopy("c", old, {}))) == {
        f"characters/{T}/hero": None,
        f"characters/{T}/wounds": "mine",
        f"characters/{P}/wounds": None,
    }


def test_one_sides_change_leaves_the_others_pointing_at_nothing(devices):
    a, b = devices
    a.do(party.delete, T)
    a.do(crew.set_gone, M, True)
    b.do(fight.join, T, P)
    b.do(pairs.pair, T, P)
    b.do(crew.set_track, M, "harm", 5)
    a.take(b)
    b.take(a)
    for device in devices:
        assert [list(device.campaign[part]) for part in ("fighters", "pairings", "owed")] == [
            [P],
            [],
            [],
        ]


def test_the_oldest_deleted_sheets_are_forgotten():
    device, keys = Device("a", CampaignCopy("c", EMPTY, {})), []
    for number in range(700):
        keys.append(device.do(party.add, "Guard", THRUDD, seed=str(number)))
        device.do(party.delete, keys[-1])
    remembered = ["characters/" + key in device.copy.versions for key in keys]
    assert (remembered[0], all(remembered[-150:]), sum(remembered) <= 600) == (False, True, True)


def play_at_random(device, chooser):
    campaign, seed = device.campaign, str(chooser.random())
    die = dice.seeded(seed)
    hero, other = (chooser.choice([*campaign["characters"], ""]) for _ in range(2))
    member = chooser.choice([*campaign["crew"], ""])
    skill = chooser.choice([*campaign["characters"].get(hero, {}).get("skills", ()), ""])
    small = chooser.randrange(6)
    command, *given = chooser.choice(
        [
            (party.add, "Ann", THRUDD, "player", seed),
            (party.delete, hero),
            (party.set_wounds, hero, small),
            (party.set_fatigue, hero, janus.Fatigue(small, chooser.randrange(7 - small))),
            (party.add_skill, hero, chooser.choice(["Knife", "Rifle"])),
            (party.set_xp, hero, skill, small),
            (party.drop_skill, hero, skill),
            (checks.make, hero, checks.Call("Mental"), 7, seed),
            (fight.join, hero),
            (pairs.pair, hero, other),
            (blows.finish_round, chooser.choice([*campaign["pairings"], ""]), die),
            (fight.end,),
            (crew.add, "Bo", {}, 9, False, seed),
            (crew.delete, member),
            (crew.set_track, member, chooser.choice(["harm", "stress"]), small),
            (crew.set_gone, member, small == 0),
            (moves.make, member, chooser.choice(["risky", "dying"]), 6 + small, None, seed),
            (moves.decline, chooser.choice([*campaign["choices"], ""])),
            (costs.start_session, {}),
            (switches.set_switch, "rounding", chooser.choice(["floor", "toward_zero"])),
            (campaign_commands.rename, f"Name {small}"),
        ]
    )
    try:
        device.do(command, *given)
    except ValueError:
        return
    if chooser.random() < 0.1:
        device.become(campaign)


def pass_around(devices, chooser, passes):
    def answer():
        return chooser.choice(["mine", "theirs"])

    for _ in range(passes):
        for device in chooser.choices(devices, k=chooser.randrange(4)):
            play_at_random(device, chooser)
        taker, giver = chooser.sample(devices, 2)
        taker.take(giver, answer)
        settled = taker.copy
        assert set(taker.compare(giver).values()) <= {"mine"}
        taker.take(giver)
        assert taker.meaning() == Device("", settled).meaning()
    first, *others = devices
    for other in others:
        first.take(other, answer)
    for other in others:
        other.take(first)
        assert (other.meaning(), other.compare(first)) == (first.meaning(), {})


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.integers(2, 4))
def test_any_play_and_any_answers_converge(seed, count):
    devices = [Device(f"d{n}", CampaignCopy("c", START, {}), 10**9 * n) for n in range(count)]
    pass_around(devices, random.Random(seed), 30)


def test_a_thousand_passes_converge_and_nothing_grows(devices):
    pass_around(list(devices), random.Random("a thousand"), 1000)
    for device in devices:
        orders = [
            s["order"]
            for kind in mergeable_parts.COLLECTIONS
            for s in device.campaign[kind].values()
        ]
        longest = max(len(stamp) for own in device.copy.versions.values() for stamp in own.values())
        assert (max(orders) < 100, longest < 300) == (True, True)
