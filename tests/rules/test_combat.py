import functools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import odds_solved_with_icepool
from jteam import janus
from jteam.janus import Fight, Fighter, duels, example_fight
from jteam.janus.duel_course import Course


def test_wounds():
    penalties = [0, -1, -1, -2, -2, -2, -3, -3, -3, -3, -4, -4, -4, -4, -4]
    assert [janus.wounds.penalty(boxes) for boxes in range(15)] == penalties
    states = ["normal", "wounded", "wounded", "incapacitated", "incapacitated", "dead"]
    assert [janus.wounds.state(boxes) for boxes in (0, 1, 14, 15, 20, 21)] == states
    assert janus.wounds.mark(20, 5) == 21


def test_damage():
    expected = [0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5]
    assert [janus.damage(margin) for margin in range(-1, 16)] == expected
    assert janus.damage(198) == 19


def test_one_attack_between_equals():
    odds = janus.attack_odds(0, 0)
    assert [cases for _, cases in odds.counts] == [25941, 9381, 8274, 2574, 462, 24]
    assert odds.out_of == 46656


@pytest.mark.parametrize(
    ("printed", "totals", "wounds"),
    [
        (
            True,
            [(8, 6), (11, 8), (7, 7), (10, 5), (15, 5)],
            [(0, 0), (0, 2), (0, 2), (0, 4), (4, 4)],
        ),
        (
            False,
            [(9, 6), (12, 8), (7, 8), (11, 5), (15, 6)],
            [(0, 0), (0, 2), (0, 2), (0, 5), (3, 5)],
        ),
    ],
)
def test_the_worked_fight(printed, totals, wounds):
    steps = example_fight.worked_fight(printed)
    assert [(rolled.a.total, rolled.b.total) for _, rolled, _ in steps] == totals
    assert [(after.a.boxes, after.b.boxes) for _, _, after in steps] == wounds
    assert steps[-1][2].holder == "a"


@pytest.mark.parametrize(
    ("attack", "counter", "holder"),
    [((2, 9), (2, 9), "b"), ((9, 2), (2, 11), "a"), ((2, 9), (9, 2), "a"), ((9, 2), (9, 2), "a")],
)
def test_initiative_passes_only_for_damage_dealt_and_none_taken(attack, counter, holder):
    midway, _ = Fight(Fighter(0), Fighter(0), "a").play(*attack)
    assert midway.holder == "a"
    assert midway.play(*counter)[0].holder == holder


def test_tied_initiative_is_rolled_again_and_the_fallen_do_not_act():
    assert Fight(Fighter(1), Fighter(0)).play(6, 7)[0].holder is None
    felled, _ = Fight(Fighter(0), Fighter(0, boxes=14), "a").play(9, 2)
    for fight in (felled, Fight(Fighter(0), Fighter(0, unconscious=True))):
        with pytest.raises(ValueError, match="over"):
            fight.play(7, 7)


@pytest.mark.parametrize(
    ("a", "b", "chance", "rounds"),
    [
        (0, 0, 0.5, 12.985312),
        (1, 0, 0.869100, 11.446641),
        (-1, 2, 0.000489649, 7.362661),
        (-1, 3, 0.00000868552, 6.404686),
    ],
)
def test_duels(a, b, chance, rounds):
    odds = janus.duel(a, b)
    assert odds.chance == pytest.approx(chance, rel=1e-6)
    assert odds.rounds == pytest.approx(rounds, abs=1e-6)


def test_a_duel_is_certain_only_when_it_is():
    assert 0 < janus.duel(10, 0).other_chance < 1e-17
    assert janus.duel(10, 0).chance < 1
    assert (janus.duel(30, -30).chance, janus.duel(30, -30).rounds) == (1, 2)
    assert (janus.duel(0, 0, 15, 0).chance, janus.duel(0, 0, 15, 0).rounds) == (0, 0)


def test_fighters_who_cannot_hurt_each_other():
    odds = janus.fight_odds(Fight(Fighter(-20, 20), Fighter(-20, 20)))
    assert (odds.chance, odds.other_chance, odds.stalemate, odds.rounds) == (0, 0, 1, float("inf"))


def test_the_attack_agrees_with_icepool():
    odds = janus.attack_odds(3, -1)
    assert [cases / odds.out_of for _, cases in odds.counts] == odds_solved_with_icepool.attack(
        3, -1
    )


ROLLS = [(str(total), 6 * (6 - abs(total - 7))) for total in range(2, 12)] + [
    (f"12,{n}", 1) for n in range(1, 7)
]
modifiers, boxes = st.integers(-4, 4), st.integers(0, 14)
fighters = st.builds(Fighter, modifiers, modifiers, boxes)


@settings(max_examples=30)
@given(
    fighters,
    fighters,
    st.sampled_from([(None, None), ("a", None), ("b", None), ("a", 0), ("b", 0), ("a", 2)]),
)
def test_the_odds_are_the_mean_of_the_odds_after_every_real_roll(a, b, moment):
    fight = Fight(a, b, *moment)
    chance = functools.cache(lambda after: janus.fight_odds(after).chance)
    mean = sum(m * n * chance(fight.play(x, y)[0]) for x, m in ROLLS for y, n in ROLLS) / 46656
    assert janus.fight_odds(fight).chance == pytest.approx(mean, abs=1e-12)


@settings(max_examples=8)
@given(modifiers, modifiers, boxes, boxes)
def test_the_course_of_a_fight_adds_up_to_its_odds(a, b, wounds_a, wounds_b):
    course = Course(Fight(Fighter(a, boxes=wounds_a), Fighter(b, boxes=wounds_b)))
    while course.unfinished > 1e-12:
        course.advance()
    odds = janus.duel(a, b, wounds_a, wounds_b)
    assert sum(course.winner_wounds["a"]) == pytest.approx(odds.chance, abs=1e-9)
    assert sum(n * p for n, p in enumerate(course.ends_in, 1)) == pytest.approx(odds.rounds)
    assert not any(course.winner_wounds["a"][:wounds_a])


def test_a_blow_does_not_wake_the_unconscious():
    assert not Fighter(0, unconscious=True).hit(1).can_act


def test_rolling_initiative_again_keeps_the_round():
    after, _ = Fight(Fighter(0), Fighter(0), round_number=4).play(8, 7)
    assert (after.holder, after.round_number) == ("a", 4)


def test_a_course_starts_between_rounds_with_nothing_decided():
    course = Course(Fight(Fighter(0), Fighter(0)))
    assert (course.unfinished, sum(map(sum, course.winner_wounds.values()))) == (1, 0)
    for fight in (Fight(Fighter(0, boxes=15), Fighter(0)), Fight(Fighter(0), Fighter(0), "a", 1)):
        with pytest.raises(ValueError, match="between rounds"):
            Course(fight)


def test_the_example_is_corrected_unless_asked_for_as_printed():
    assert example_fight.opening().a.attack == example_fight.worked_fight()[0][0].a.attack == 3


def test_the_three_ends_of_a_fight_that_may_stall_add_up():
    odds = janus.fight_odds(Fight(Fighter(0, 14), Fighter(0, 14)))
    assert odds.rounds < float("inf") and odds.stalemate == 0
    stalling = duels.Duel(0.25, 0.5, float("inf"))
    assert (stalling.chance, stalling.other_chance, stalling.stalemate) == (0.25, 0.5, 0.25)


def test_a_fight_that_is_over_is_certain_for_whoever_stands():
    won, lost = janus.duel(0, 0, 0, 15), janus.duel(0, 0, 15, 0)
    assert (won.chance, won.other_chance, lost.chance, lost.other_chance) == (1, 0, 0, 1)
    assert 0 < janus.duel(-12, 0).chance < janus.duel(-12, 0).other_chance < 1


def test_a_course_from_a_known_holder_is_one_whole_fight():
    course = Course(Fight(Fighter(0), Fighter(0), "a"))
    course.advance()
    assert course.unfinished + sum(course.ends_in) == pytest.approx(1)
