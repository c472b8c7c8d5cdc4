"""The Fight screen's "Chance of winning" panel, which gives the odds of the whole fight."""

from jteam import janus
from jteam.book import answers, controls
from jteam.book.html import Html, join
from jteam.book.widget import element_id
from jteam.play import blows, display_names, pairs
from jteam.play.records import Campaign
from jteam.screens.janus import encounter_odds

_ANY_DICE_TOTAL = 7


def _chance_to_wound(campaign: Campaign, key: str) -> Html:
    """Draw the chance that a fighter who is set to "Attack once" wounds their target.

    Such an attack gets no counterattack. `key` is the id of the two fighters' pairing.
    """
    pairing = campaign["pairings"][key]
    name_of = display_names.janus(campaign)
    attack = blows.present(campaign, key)
    a = attack.a
    b = attack.b
    # With the same dice on both sides, only the difference between the modifiers is left.
    lead = a.total(a.attack, _ANY_DICE_TOTAL).total - b.total(b.defence, _ANY_DICE_TOTAL).total
    chance = janus.combat.damage_odds(lead).chance(lambda boxes: boxes > 0)
    return answers.chance(f"that {name_of[pairing['a']]} wounds {name_of[pairing['b']]}", chance)


def chances_of_winning(campaign: Campaign) -> Html:
    """Draw the odds of the rest of the fight.

    For each fighter who is set to "Attack once", also draw the chance that they wound their target.
    """
    odds = encounter_odds.forecast_for(campaign)
    if odds:
        parts = [encounter_odds.in_full(element_id("fight", "odds"), odds)]
    else:
        parts = [controls.hint("There are no odds to give until each side has someone fighting.")]
    if odds and any(fighter.get("waits") for fighter in campaign["fighters"].values()):
        parts.append(controls.hint("Anyone who sits out is not counted."))
    singles = [key for key, pairing in pairs.live(campaign) if pairing["single"]]
    return join(parts, [_chance_to_wound(campaign, key) for key in singles])
