"""Rolling one character's attack, defence or initiative on a remote player's own device.

The roll gives only a total, which the player tells the referee. The fight itself is on the
referee's device, where `rounds.given_total` lets that total stand in for the player's dice.
"""

from jteam import dice, parsing, words
from jteam.dice import Dice
from jteam.house_rule_modifiers import Bonus, house_terms, with_terms
from jteam.janus import checks, wounds
from jteam.janus.input_fields import CALL
from jteam.play import condition, display_names, fight, party
from jteam.play.data_types_for_both_games import Role
from jteam.play.facts import Fact, Played
from jteam.play.janus_data_types import Fighter
from jteam.play.records import Campaign
from jteam.typing_compat import Sequence
from jteam.working import Term, Working

KINDS = ("attack", "defence", "initiative")


class Extras:
    """What a player chooses to add to one roll.

    `skill` names a skill to use in place of the usual one, and is ignored if the character lacks
    it. `situation` is a bonus or penalty. `named` lists house modifiers, such as "Darkness, -2".
    """

    def __init__(self, skill: str = "", situation: int = 0, named: Sequence[Bonus] = ()) -> None:
        self.skill = display_names.folded(skill)
        self.situation = situation
        self.named = named


def _with_character_fighting(campaign: Campaign, key: str) -> Campaign:
    """Return the campaign with this character added to the fight, if not already in it."""
    return campaign if key in campaign["fighters"] else fight.join(campaign, key).campaign


def fighter(campaign: Campaign, key: str) -> Fighter:
    """Return how a character attacks and defends in the fight, or would if they joined it."""
    return _with_character_fighting(campaign, key)["fighters"][key]


def _undo_temporary_join(original_campaign: Campaign, key: str, played: Played) -> Played:
    """Remove a character who was added to the fight only so that a command could run.

    Return the command's result, `played`, with that change made. A character who was already
    fighting in `original_campaign` stays in the fight.
    """
    if key in original_campaign["fighters"]:
        return played
    return Played(party.out_of_fight(played.campaign, key), *played.facts)


def set_call(campaign: Campaign, key: str, role: Role, call: Sequence[str]) -> Played:
    """Set the stats that a character attacks or defends with, even if they are in no fight."""
    played = fight.set_call(_with_character_fighting(campaign, key), key, role, call)
    return _undo_temporary_join(campaign, key, played)


def set_skill(campaign: Campaign, key: str, role: Role, skill: str) -> Played:
    """Set the skill that a character attacks or defends with.

    The character need not be in a fight. The choice is saved on their sheet, for their next fight.
    """
    played = fight.set_skill(_with_character_fighting(campaign, key), key, role, skill)
    return _undo_temporary_join(campaign, key, played)


def _role(kind: str) -> Role:
    """Return which of a fighter's two modifiers, "attack" or "defence", a `kind` of roll uses.

    A roll for "initiative" uses "attack".
    """
    return "defence" if parsing.choice("The roll", kind, KINDS) == "defence" else "attack"


def modifier(campaign: Campaign, key: str, kind: str, extras: Extras) -> Working:
    """Return what the character `key` adds to a roll in a fight, as an itemised sum.

    `kind` is "attack", "defence" or "initiative". The sum includes their wound penalty, and the
    `extras` that the player chose for this roll.
    """
    role = _role(kind)
    sheet = party.sheet_of(campaign, key)
    campaign = _with_character_fighting(campaign, key)
    for skill_key, skill in sheet["skills"].items():
        if display_names.folded(skill["name"]) == extras.skill:
            campaign = fight.set_skill(campaign, key, role, skill_key).campaign
    poles = CALL.parse(campaign["fighters"][key][role]["call"])

    terms = house_terms(extras.named, role, *poles)
    if extras.situation:
        terms.append(Term("Bonus" if extras.situation > 0 else "Penalty", extras.situation))
    added = with_terms(fight.stance(campaign, key, role), terms)
    hurt = (Term("Wounds", wounds.penalty(sheet["wounds"])),) if sheet["wounds"] else ()
    return Working(added.terms + hurt, added.rulings)


def make(campaign: Campaign, key: str, kind: str, rolled: Dice, extras: Extras) -> Played:
    """Log a remote player's roll in a fight, without changing any character sheet.

    `key` is their character's id. `kind` is "attack", "defence" or "initiative".
    """
    added = modifier(campaign, key, kind, extras)
    condition.check_may_roll(campaign, key)
    thrown = dice.as_roll(rolled)
    working = checks.total(thrown, added.total).spelt_out(added)
    name = display_names.janus(campaign)[key]
    fact = Fact(
        f"{name}: {words.capital(kind)} {words.number(working.total)}",
        [fighter(campaign, key)[_role(kind)]["call"]],
        who=[key],
        rolls=[("", thrown, working)],
        results={"total": str(working.total)},
        rule="initiative" if kind == "initiative" else "attack",
    )
    return Played(campaign, fact)
