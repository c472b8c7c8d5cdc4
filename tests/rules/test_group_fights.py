"""The odds of a group fight, against the exact duel and against fights played by the commands."""

import contextlib
import random

import pytest

from jteam import dice, janus
from jteam.janus import Fight, Fighter, checks, duel_course, duels
from jteam.janus.example_fight import THRUDD
from jteam.janus.group_fights import odds as group_odds
from jteam.janus.group_fights.odds import encounter_odds
from jteam.janus.group_fights.participants import LineUp
from jteam.janus.group_fights.seeded_dice import seeded_margins
from jteam.janus.group_fights.simulation import Simulation
from jteam.play import encounters, fight, fight_odds, gear, pairs, party, rounds
from jteam.play.records import EMPTY

CHARACTERS = list(janus.all_characters())


def simulated(line_up, margins):
    simulation = Simulation(line_up, margins)
    list(simulation.play())
    return simulation


def test_the_seeded_margins_fall_as_the_dice_do():
    margins = seeded_margins("dice")
    drawn = [next(margins) for _ in range(46_656)]
    for margin, cases in checks.MARGINS.counts:
        assert abs(drawn.count(margin) - cases) <= 4 * cases**0.5 + 1


def test_the_solvers_blows_are_those_of_the_attack_rule():
    for lead in (-64, -17, -3, 0, 2, 17, 64):
        misses, hits = duels.blow(lead, "b")
        odds = janus.combat.damage_odds(lead)
        chances = {boxes: cases / 46_656 for boxes, cases in odds.counts}
        assert ({0: misses} | dict(hits)) == {0: 0} | chances


def test_one_against_one_is_the_exact_duel():
    odds = encounter_odds([Fighter(1)], [Fighter(0)])
    assert (odds.chance, odds.down, odds.rounds) == pytest.approx((0.8691, 0.1309, 11.446641), 1e-5)
    assert (odds.fights, odds.margin) == (0, 0)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (Fighter(0), Fighter(0)),
        (Fighter(2, 0, boxes=3), Fighter(-1, 1)),
        (Fighter(0), Fighter(2, gives_up=-2)),
        (Fighter(1, gives_up=-3), Fighter(1, gives_up=-1)),
    ],
)
def test_a_simulated_duel_agrees_with_the_exact_one(a, b):
    exact = janus.fight_odds(Fight(a, b))
    margins = seeded_margins("duel")
    played = [simulated(LineUp([a], [b]), margins) for _ in range(4_000)]
    wins = sum(each.winner == "party" for each in played)
    assert wins / 4_000 == pytest.approx(exact.chance, abs=0.025)
    assert sum(each.rounds for each in played) / 4_000 == pytest.approx(exact.rounds, abs=0.2)
    assert sum(duel_course.winner_wounds(Fight(a, b))["a"]) == pytest.approx(exact.chance)


def any_fight(chooser):
    """Return a campaign whose fight has wounds, fatigue, gear, and opponents who may give up."""
    campaign = EMPTY
    for number in range(chooser.randint(1, 4)):
        added = party.add(campaign, f"Player {number}", chooser.choice(CHARACTERS))
        campaign = party.set_wounds(added.campaign, added.key, chooser.choice([0, 2, 9])).campaign
        tired = janus.Fatigue(chooser.choice([0, 0, 2]), 0)
        campaign = party.set_fatigue(campaign, added.key, tired).campaign
        if chooser.random() < 0.5:
            campaign = gear.add(campaign, added.key, "Sword +2/+1").campaign
    kinds = [
        {
            "name": name,
            "count": chooser.randint(1, 2),
            "attack": chooser.randint(-1, 2),
            "defence": 0,
        }
        for name in ("Rat", "Dog")
    ]
    gives_up = chooser.choice([0, 0, -2, -4])
    return encounters.bring_in(campaign, list(campaign["characters"]), kinds, "", gives_up).campaign


def interrupted(campaign, chooser):
    """Make a few rolls, and perhaps pair two fighters by hand, as a referee might in mid-round."""
    for _ in range(chooser.randint(1, 12)):
        if rounds.verdict(campaign):
            break
        if chooser.random() < 0.3:
            a, b = [
                chooser.choice([k for k in s if k in pairs.able(campaign)])
                for s in fight.sides(campaign)
            ]
            how = chooser.choice(["instead", "as_well", "single"])
            with contextlib.suppress(ValueError):  # They may be paired already.
                campaign = rounds.match(campaign, a, b, how).campaign
        campaign = rounds.exchange(
            campaign, chooser.randint(2, 11), chooser.randint(2, 11)
        ).campaign
    return campaign


def margins_of(die):
    while True:
        yield janus.roll(die).total - janus.roll(die).total


@pytest.mark.parametrize("is_under_way", [False, True])
def test_with_the_same_dice_a_simulation_ends_just_as_the_commands_do(is_under_way):
    for seed in range(60):
        chooser = random.Random(seed)
        campaign = any_fight(chooser)
        if is_under_way:
            campaign = interrupted(campaign, chooser)
        simulation = simulated(fight_odds.line_up(campaign), margins_of(dice.seeded(str(seed))))

        die = dice.seeded(str(seed))
        played = 0
        while not rounds.verdict(campaign):
            campaign = rounds.roll(campaign, die).campaign
            played += 1
        boxes = [each.boxes for each in fight_odds.line_up(campaign).fighters]
        winner = {"The players win": "party", "The opponents win": "opponents"}
        ending = (boxes, played, winner[rounds.verdict(campaign)])
        assert (simulation.boxes, simulation.rounds, simulation.winner) == ending, seed


def test_a_campaigns_odds_leave_out_anyone_who_sits_out():
    campaign = party.add(EMPTY, "Ann", THRUDD).campaign
    rats = {"name": "Rat", "count": 2, "attack": 2, "defence": 2}
    campaign = encounters.bring_in(campaign, list(campaign["characters"]), [rats]).campaign
    assert fight_odds.of(campaign).fights == 1_000
    campaign = pairs.sit_out(campaign, fight.sides(campaign)[1][0], True).campaign
    assert fight_odds.of(campaign).chance == pytest.approx(0.8691)


def test_the_stated_margin_holds_the_true_chance_about_19_times_in_20():
    # A second opponent is needed to have it simulated. This one gives up at the first wound.
    sides = [Fighter(1, boxes=6)], [Fighter(0, boxes=3), Fighter(-30, gives_up=-1)]
    truth = encounter_odds(*sides, fights=10_000).chance
    tries = [encounter_odds(*sides, fights=100, seed=str(seed)) for seed in range(100)]
    assert 90 <= sum(abs(odds.chance - truth) <= odds.margin for odds in tries) <= 99


def test_a_sweep_still_has_a_margin_of_error():
    odds = encounter_odds([Fighter(9)] * 2, [Fighter(0)])
    assert (odds.chance, odds.margin) == (1, pytest.approx(0.0048, abs=1e-4))


def test_a_fight_that_never_ends_is_left_undecided_after_fewer_tries():
    odds = encounter_odds([Fighter(0, 20)] * 2, [Fighter(0, 20)] * 2, fights=100)
    assert (odds.chance, odds.undecided, odds.rounds, odds.fights) == (0, 1, 500, 25)


def test_four_against_three_is_cut_into_slices_and_has_an_early_estimate():
    slices = list(group_odds.odds_in_steps(LineUp([Fighter(0)] * 4, [Fighter(0)] * 3)))
    assert [odds.fights for odds in slices if odds] == [100]
    assert len(slices) > 50


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([], [Fighter(0)]), "at least one"),
        (([1], [Fighter(0)]), "must be a Fighter"),
        (([Fighter(0)], [Fighter(0)], 0), "number of fights"),
        (([Fighter(0)] * 300, [Fighter(0)]), "number of fighters"),
        (([Fighter(0, boxes=15)], [Fighter(0, boxes=15)]), "Both sides"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        encounter_odds(*arguments)
