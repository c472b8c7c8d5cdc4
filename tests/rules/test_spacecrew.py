import pytest

from jteam import spacecrew
from jteam.rulings import Rulings
from jteam.spacecrew import moves


def test_bands():
    assert [spacecrew.band(total) for total in (6, 7, 9, 10)] == ["6-", "7-9", "7-9", "10+"]


def test_odds_match_brute_force():
    for modifier in range(-30, 31):
        totals = [a + b + modifier for a in range(1, 7) for b in range(1, 7)]
        counts = [
            sum(t >= 10 for t in totals),
            sum(7 <= t <= 9 for t in totals),
            sum(t <= 6 for t in totals),
        ]
        odds = spacecrew.move_odds(modifier)
        assert [float(odds[band]) for band in ("10+", "7-9", "6-")] == [n / 36 for n in counts]
    assert spacecrew.move_odds(5)["6-"].cases == 0


def test_what_each_move_adds_and_costs():
    facts = {
        name: (move.adds(), move.outcomes["7-9"].picks) for name, move in spacecrew.MOVES.items()
    }
    assert facts == {
        "risky": ("Cool", 1),
        "job": ("crew size", 1),
        "docking": ("Space", 2),
        "dying": ("Tough", 0),
        "stress": ("Empathy", 1),
        "jaded": ("Connection", 0),
    }
    assert spacecrew.MOVES["docking"].adds(Rulings(docking_stat="cool")) == "Cool"


def test_the_two_missing_results_stay_missing():
    silent = [name for name in spacecrew.MOVES if spacecrew.move(name, 0, 2).outcome.text is None]
    assert silent == ["stress", "jaded"]


def test_a_crew_has_no_fewer_than_nobody():
    assert spacecrew.move("job", 0, 7).total == 7
    with pytest.raises(ValueError, match="Crew size must be from 0"):
        spacecrew.move("job", -1, 7)


def test_a_move_that_names_an_unknown_ruling_is_refused():
    outcomes = tuple(spacecrew.MOVES["risky"].outcomes.values())
    with pytest.raises(ValueError, match="no ruling called “crew_sise”"):
        spacecrew.moves.Move("heist", "Heist", "you steal", "Cool", outcomes, ("crew_sise",))


def test_boxcars_mean_nothing():
    assert spacecrew.move("risky", -6, "6,6").band == "6-"
    with pytest.raises(ValueError, match="no extra die"):
        spacecrew.move("risky", 0, "6,6,1")


@pytest.mark.parametrize(("track", "threshold"), [("harm", 5), ("stress", 4), ("jaded", 3)])
def test_thresholds(track, threshold):
    cases = [
        (0, threshold - 1),
        (threshold - 1, 1),
        (0, threshold + 2),
        (threshold, 1),
        (threshold, 0),
    ]
    assert [spacecrew.owes_roll(track, *case) for case in cases] == [
        False,
        True,
        True,
        False,
        False,
    ]
    harsh = Rulings(suffering_trigger="every_gain")
    assert [spacecrew.owes_roll(track, *case, harsh) for case in cases] == [
        False,
        True,
        True,
        True,
        False,
    ]


def test_complications():
    assert spacecrew.gains("harm", [1, 3]) == [1, 3]
    assert spacecrew.gains("stress", [3, 0]) == [3, 0]
    assert spacecrew.gains("jaded", [0, 0]) == [2, 0]
    assert spacecrew.gains("ship", [0, 0]) == [0, 0]
    for name, shares, cause in (
        ("harm", [1, 2], "exactly 4"),
        ("stress", [0, 3], "at least 1"),
        ("harm", [5, -1], "0 to"),
    ):
        with pytest.raises(ValueError, match=cause):
            spacecrew.gains(name, shares)
    with pytest.raises(ValueError, match="different"):
        spacecrew.check_picks(["ship", "ship"])
    assert spacecrew.check_picks(["ship", "ship"], Rulings(repeat_complication="yes")) is None


def test_costs():
    assert [
        spacecrew.lifestyle(level, npcs).total for level in (1, 3) for npcs in (False, True)
    ] == [1, 2, 3, 4]
    downtime = spacecrew.healing(2, 3, 4)
    assert (downtime.credit, downtime.days, downtime.hours, downtime.service_days) == (5, 2, 3, 4)


def test_what_is_left_out_costs_nothing():
    nothing = spacecrew.healing()
    assert (nothing.credit, nothing.days, nothing.hours, nothing.service_days) == (0, 0, 0, 0)
    assert spacecrew.lifestyle(2).total == 2


def test_a_job_alone_adds_nothing():
    assert [moves.crew_size(aboard) for aboard in (0, 1, 2, 5)] == [0, 0, 1, 4]


def test_a_move_is_all_in_its_record():
    plain, deadly = moves.Outcome(None), moves.Outcome("Oh.", 2, True, "stress", "life")
    assert (plain.text, plain.picks, plain.optional) == (None, 0, False)
    assert (deadly.picks, deadly.erases, deadly.loses) == (2, "stress", "life")
    made = [
        moves.Move("m", "M", "", stat, (plain, plain, deadly))
        for stat in ("Cool", "crew size", "docking_stat")
    ]
    assert [(move.adds(), move.lowest_modifier, move.switches) for move in made] == [
        ("Cool", -30, ()),
        ("crew size", 0, ()),
        ("Space", -30, ("docking_stat",)),
    ]
    assert not made[0].answers_damage and made[0].outcomes["6-"] is deadly
    with pytest.raises(ValueError, match=r"each of 10\+, 7-9 and 6-"):
        moves.Move("m", "M", "", "Cool", (plain,))
