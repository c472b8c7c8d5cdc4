import random

import pytest

from jteam import dice, janus
from jteam.janus.example_fight import THRUDD
from jteam.play import display_names, encounters, fight, foes, pairs, party, rounds
from jteam.play.records import in_order


@pytest.fixture
def f(t):
    """Ann, Bo and Cy, each at +3, against two guards at +0."""
    t.do(fight.end)
    t.ann, t.bo, t.cy = (t.do(party.add, name, THRUDD).key for name in ("Ann", "Bo", "Cy"))
    t.do(encounters.bring_in, [t.ann, t.bo, t.cy], foes.parse("G x2"))
    t.g1, t.g2 = fight.sides(t.campaign)[1]
    return t


def lineup(t):
    """The pairings of the round that is under way or next."""
    campaign = rounds.begin(t.campaign).campaign
    called = display_names.janus(campaign)
    return sorted(" v ".join(sorted(called[p[s]] for s in "ab")) for _, p in pairs.live(campaign))


def test_everyone_is_proposed_a_foe_on_the_other_side(f):
    assert pairs.proposed(f.campaign) == [(f.ann, f.g1), (f.bo, f.g2), (f.cy, f.g1)]
    f.do(pairs.sit_out, f.ann, True)
    f.do(party.set_wounds, f.bo, 15)
    assert pairs.proposed(f.campaign) == [(f.cy, f.g1), (f.cy, f.g2)]


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize(
    ("two", "how", "expected"),
    [
        ("cy g2", "instead", ["Ann v G 1", "Bo v G 2", "Cy v G 2"]),
        ("bo g1", "instead", ["Ann v G 1", "Bo v G 1", "Cy v G 2"]),
        ("ann g1", "instead", ["Ann v G 1", "Bo v G 2", "Cy v G 1"]),
        ("bo g1", "as_well", ["Ann v G 1", "Bo v G 1", "Bo v G 2", "Cy v G 1"]),
    ],
)
def test_two_names_change_a_pairing_in_either_order_and_leave_nobody_idle(
    f, two, how, expected, backwards
):
    keys = [getattr(f, name) for name in two.split()]
    f.do(rounds.match, *keys[:: -1 if backwards else 1], how)
    assert lineup(f) == expected


def test_with_everyone_on_one_side_a_pairing_makes_the_other(t):
    t.do(fight.leave, t.pee_wee)
    t.do(rounds.match, t.guard, t.thrudd)
    assert (fight.sides(t.campaign), lineup(t)) == (([t.guard], [t.thrudd]), ["Guard v Thrudd"])


def test_those_who_are_unpaired_and_free_sit_out_until_they_are_paired(f):
    f.do(rounds.begin)
    key = in_order(f.campaign["pairings"])[2][0]
    f.do(pairs.unpair, key)
    assert lineup(f) == ["Ann v G 1", "Bo v G 2"]
    f.do(rounds.match, f.cy, f.g2)
    assert (lineup(f)[2], f.campaign["fighters"][f.cy]["waits"]) == ("Cy v G 2", False)


def test_dice_walk_through_every_pairing_and_then_start_the_next_round(f):
    titles = []
    for _ in range(10):
        titles += [
            (
                rounds.number(f.campaign),
                f.do(rounds.exchange, 4, 7 + (len(titles) in (0, 3, 6))).label,
            )
        ]
    steps = [(number, title.partition(",")[0]) for number, title in titles]
    assert steps == [
        *((1, "Initiative"), (1, "G 1 attacks Ann"), (1, "Ann counters G 1")),
        *((1, "Initiative"), (1, "G 2 attacks Bo"), (1, "Bo counters G 2")),
        *((1, "Initiative"), (1, "G 1 attacks Cy"), (1, "Cy counters G 1")),
        (2, "G 1 attacks Ann"),
    ]


def test_one_roll_finishes_the_round_from_wherever_it_stands(f):
    for _ in range(4):
        f.do(rounds.exchange, 7, 7)
    played = f.do(rounds.roll, dice.given([3, 4] * 10), [dice.Roll(2), dice.Roll(11)])
    assert (played.label, played.titles()[0]) == ("Round 1", "Bo attacks G 2, 5 v 11: no damage")
    assert (len(played.facts), rounds.number(f.campaign)) == (5, 2)


def test_someone_felled_fights_no_more_and_the_freed_wait_for_the_next_round(f):
    f.do(party.set_wounds, f.g1, 14)
    played = f.do(rounds.roll, dice.given([3, 4] * 10))
    assert not [title for title in played.titles() if "Cy" in title and "Pair" not in title]
    assert pairs.proposed(f.campaign) == [(f.ann, f.g2), (f.cy, f.g2)]
    assert (rounds.verdict(f.campaign), rounds.number(f.campaign)) == ("", 2)
    f.do(party.set_wounds, f.g2, 14)
    assert f.do(rounds.roll, dice.given([3, 4] * 10)).titles()[-1] == "The players win"
    f.refuses("The players win: there is nothing to roll.", rounds.roll, dice.seeded(""))


@pytest.mark.parametrize(
    ("down", "said"),
    [
        ("ann bo cy", "The opponents win"),
        ("ann bo cy g1 g2", "Both sides are down"),
        ("ann g1", ""),
    ],
)
def test_the_verdict(f, down, said):
    for name in down.split():
        f.do(party.set_wounds, getattr(f, name), 15)
    assert rounds.verdict(f.campaign) == said


@pytest.mark.parametrize("seed", range(12))
def test_a_fight_is_the_same_by_rounds_as_die_by_die_and_has_a_winner(t, seed):
    chooser = random.Random(seed)
    t.do(
        encounters.bring_in, [], foes.parse(f"Rat x{chooser.randint(1, 4)}", chooser.randint(-2, 2))
    )
    for key in list(t.campaign["fighters"])[2:]:
        if chooser.random() < 0.5:
            t.do(fight.change_sides, key)
    by_hand, die, same_die = t.campaign, dice.seeded(str(seed)), dice.seeded(str(seed))
    while not rounds.verdict(t.campaign):
        t.do(rounds.roll, die)
    while not rounds.verdict(by_hand):
        by_hand = rounds.exchange(by_hand, janus.roll(same_die), janus.roll(same_die)).campaign
    assert by_hand == t.campaign
