"""The Fight screen's "Chance of winning" panel, which gives the odds for each pair of fighters."""

from jteam import janus
from jteam.book import answers, controls
from jteam.book.html import Html, join
from jteam.caching import cached
from jteam.janus.checks import Side
from jteam.janus.controls.duel_odds_bar import odds_bar
from jteam.play import blows, display_names, pairs
from jteam.play.records import Campaign

_ANY_DICE_TOTAL = 7


@cached
def _duel_odds(
    a: tuple[int, int, int], b: tuple[int, int, int], holder: Side | None, opening: int | None
) -> janus.Duel:
    """Return a duel's odds. Each fighter is given as (attack, defence, wound boxes).

    The solver has a cache of its own, but a large fight has more duels than that cache holds.
    """
    return janus.fight_odds(janus.Fight(janus.Fighter(*a), janus.Fighter(*b), holder, opening))


def _pairing_chance(campaign: Campaign, key: str) -> Html:
    """Draw each side's chance of winning a duel, or the chance that a single attack wounds."""
    pairing = campaign["pairings"][key]
    name_of = display_names.janus(campaign)
    a_name = name_of[pairing["a"]]
    b_name = name_of[pairing["b"]]
    duel = blows.present(campaign, key)
    a = duel.a
    b = duel.b
    if pairing["single"]:
        # With the same dice on both sides, only the difference between the modifiers is left.
        lead = a.total(a.attack, _ANY_DICE_TOTAL).total - b.total(b.defence, _ANY_DICE_TOTAL).total
        chance = janus.combat.damage_odds(lead).chance(lambda boxes: boxes > 0)
        return answers.chance(f"that {a_name} wounds {b_name}", chance)
    odds = _duel_odds(
        (a.attack, a.defence, a.boxes), (b.attack, b.defence, b.boxes), duel.holder, duel.opening
    )
    return odds_bar(odds, a_name, b_name)


def chances_of_winning(campaign: Campaign) -> Html:
    """Draw the chances for each pair of fighters who are facing each other.

    A duel is left out if either fighter also has another foe, as its odds assume that the two fight
    alone.
    """
    pairings_of = pairs.engagements(campaign)
    chances = [
        _pairing_chance(campaign, key)
        for key, pairing in pairs.live(campaign)
        if pairing["single"] or pairings_of[pairing["a"]] == pairings_of[pairing["b"]] == [key]
    ]
    if chances:
        note = "Each chance assumes that the two fight alone, and to the end."
    else:
        note = "No chance can be given."
    name_of = display_names.janus(campaign)
    outnumbered = sorted([name_of[key] for key in pairings_of if len(pairings_of[key]) > 1])
    if outnumbered:
        note += f" A duel’s odds do not hold against more than one foe: {', '.join(outnumbered)}."
    return join(chances, controls.hint(note))
