import pytest

from jteam import dice
from jteam.play import checks, contests, party
from jteam.play.checks import Call
from jteam.play.contests import Rival

BRAWL = "Physical, In Close"


def test_a_situation_is_in_the_working(t):
    logged = t.log(checks.make, t.thrudd, Call(BRAWL, situation=-2), 7)
    assert (logged[0], logged[-1][-16:]) == ("Thrudd: Success, 8", ", Penalty −2 = 8")


@pytest.mark.parametrize(
    ("theirs", "title"),
    [(10, "Thrudd: Wins, 11"), (11, "Thrudd: Ties, 11"), ("12,1", "Thrudd: Loses, 11")],
)
def test_against_a_number(t, theirs, title):
    assert (
        t.do(contests.make, t.thrudd, Call(BRAWL, situation=1), Rival(), 7, theirs).label == title
    )


def test_a_rival_rolls_the_same_call_and_skill_or_their_own_but_not_the_situation(t):
    t.do(party.set_xp, t.pee_wee, t.do(party.add_skill, t.pee_wee, "Knife").key, 6)
    call = Call(BRAWL, skill="knife", situation=3)
    t.do(contests.make, t.thrudd, call, Rival(t.pee_wee), 2, 7)
    last = t.campaign["checks"][t.thrudd]
    assert (last["against"], last["outcome"]) == ("Pee-Wee’s 8", "tie")
    assert last["working"] == (
        "Thrudd: Dice 2, Stats +3, Bonus +3 = 8. Pee-Wee: Dice 7, Stats −1, Experience +2 = 8"
    )
    assert contests.modifier(t.campaign, call, Rival(t.pee_wee, "Mental")).total == 3


def test_only_two_who_can_act_go_head_to_head(t):
    call, rival, everyone = Call(BRAWL), Rival(t.pee_wee), [t.thrudd, t.pee_wee]
    t.refuses("Pee-Wee cannot be on both sides.", contests.make, t.pee_wee, call, rival, 7, 7)
    played = t.do(contests.roll_for_all, everyone, call, rival, dice.given([6, 6, 1, 1, 1]))
    assert played.titles() == ["Thrudd: Wins, 16"]
    t.do(party.set_wounds, t.pee_wee, 15)
    t.refuses(
        "Pee-Wee is incapacitated, and makes no roll.", contests.make, t.thrudd, call, rival, 7, 7
    )


def test_xp_for_several_is_one_command(t):
    gains = [
        (key, t.do(party.add_skill, key, "Knife").key, xp)
        for key, xp in ((t.thrudd, 3), (t.pee_wee, 1))
    ]
    logged = ["Thrudd: Knife xp 0 → 3", "Knife reaches +1!", "Pee-Wee: Knife xp 0 → 1"]
    assert t.log(party.give_xp, gains) == logged
    t.refuses("Add some xp first.", party.give_xp, [])
