"""Try a house rule on a duel."""

from jteam import janus
from jteam.charts import Chart, show
from jteam.words import percent

# The house rule: a shield adds to defence, but not to attack.
shields = range(5)
chances = []
for shield in shields:
    shielded = janus.Fighter(attack=0, defence=shield)
    odds = janus.fight_odds(janus.Fight(shielded, janus.Fighter(1)))
    chances.append(odds.chance)
    print(f"Shield +{shield}: wins {percent(odds.chance)} in {odds.rounds:.1f} rounds")

show(Chart("At 0 against +1, with a shield", "Shield", shields, {"Wins": chances}))
