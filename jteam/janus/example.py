"""Pee-Wee, Thrudd, and the fight that the original works through."""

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
    """Thrudd (a) and Pee-Wee (b) before initiative; `printed` keeps the original's slip."""
    thrudd = THRUDD_AS_PRINTED if printed else modifier(THRUDD, KNIFE_FIGHT).total
    return Fight(Fighter(thrudd), Fighter(modifier(PEE_WEE, KNIFE_FIGHT).total))


def worked_fight(printed: bool = False) -> list[tuple[Fight, Contest, Fight]]:
    """Each opposed roll, with the fight before and after it."""
    steps = []
    before = opening(printed)
    for thrudd, pee_wee in DICE:
        after, rolled = before.play(thrudd, pee_wee)
        steps.append((before, rolled, after))
        before = after
    return steps
