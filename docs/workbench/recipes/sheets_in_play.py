"""Play a fight on sheets, as the Fight screen does."""

from jteam import dice, janus
from jteam.play import blows, condition, fight, pairs, party, records

ann = party.add(records.EMPTY, "Ann", janus.Stats.parse("2 In Close, 3 Physical, 1 Focused"))
troll = fight.add_fighter(fight.join(ann.campaign, ann.key).campaign, "Troll", 2)
paired = pairs.pair(troll.campaign, ann.key, troll.key)

# A command changes nothing: it returns the next campaign, and the facts of what happened.
campaign, die = paired.campaign, dice.seeded("any words")
while not any(condition.out_of_action(campaign, key) for key in (ann.key, troll.key)):
    played = blows.finish_round(campaign, paired.key, die)
    campaign = played.campaign
    for fact in played.facts:
        print(fact.title)

print("Ann's wound boxes:", campaign["characters"][ann.key]["wounds"])
