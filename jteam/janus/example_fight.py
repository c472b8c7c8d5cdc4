"""The characters Pee-Wee and Thrudd, and the example fight from the original rules."""

from jteam.janus.checks import Contest
from jteam.janus.combat import Fight, Fighter
from jteam.janus.modifiers import modifier
from jteam.janus.stats import KNIFE_FIGHT, sheet

PEE_WEE = sheet("Mental", "Social", "Broad")
THRUDD = sheet("Physical", "In Close", "Focused")
THRUDD_AS_PRINTED = 2
DICE = (("6", "7"), ("9", "9"), ("5", "9"), ("8", "7"), ("3", "12,6"))
"""Thrudd's dice and Pee-Wee's, for each opposed roll."""


def opening(printed: bool = False) -> Fight:
    """Return the fight between Thrudd (side a) and Pee-Wee (side b), before initiative.

    With `printed`, Thrudd has the mistaken modifier that the original rules give him.
    """
    thrudd = THRUDD_AS_PRINTED if printed else modifier(THRUDD, KNIFE_FIGHT).total
    return Fight(Fighter(thrudd), Fighter(modifier(PEE_WEE, KNIFE_FIGHT).total))


def worked_fight(printed: bool = False) -> list[tuple[Fight, Contest, Fight]]:
    """Play the rules' example fight, and return (fight before, roll, fight after) for each roll.

    With `printed`, the character Thrudd has the mistaken modifier that the original rules give him.
    """
    steps = []
    before = opening(printed)
    for thrudd, pee_wee in DICE:
        after, rolled = before.play(thrudd, pee_wee)
        steps.append((before, rolled, after))
        before = after
    return steps
