"""Replay a fight from given dice."""

from jteam import janus
from jteam.words import percent

# Each opposed roll, as (Thrudd's dice, Pee-Wee's). "12,6" is boxcars and an extra 6.
rolls = [(6, 7), (9, 9), (5, 9), (8, 7), (3, "12,6")]
names = {"a": "Thrudd", "b": "Pee-Wee"}

fight = janus.Fight(janus.Fighter(3), janus.Fighter(-1))
for dice in rolls:
    attacker = fight.attacker
    fight, roll = fight.play(*dice)
    totals = f"{roll.a.total} v {roll.b.total}"
    if attacker is None:
        print(f"Initiative, {totals}")
    else:
        print(f"{names[attacker]} attacks, {totals}: {roll.boxes} boxes")

print(f"From here Thrudd wins {percent(janus.fight_odds(fight).chance)}")
