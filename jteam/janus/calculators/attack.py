"""The calculator for one attack: its chance to wound, its dice and its damage."""

from jteam import fields, janus, words
from jteam.book import answers
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, HouseModifiers, Input, SavedSheet
from jteam.book.calculator_dice_controls import DiceInput
from jteam.book.character_making_the_roll import Roller
from jteam.book.html import Html
from jteam.book.question_patterns import Question
from jteam.caching import cached
from jteam.dice import Roll
from jteam.janus.calculators import search_phrases
from jteam.janus.calculators.opposed_roll_search_phrases import about_characters
from jteam.janus.controls import remembered_stats
from jteam.janus.controls.opposed_rolls import OpposedDice, sums_of_both_sides
from jteam.janus.modifier_and_wound_wording import describe_damage, describe_lead
from jteam.janus.rulings import EXTRA_DIE

_attack_odds = cached(janus.attack_odds)


@cached
def _damage_chances(attack: int, defence: int, dealt: int | None) -> Html:
    """Show the chance of each amount of damage, and highlight the amount that was dealt."""
    odds = _attack_odds(attack, defence)
    rows = [(words.boxes(n), cases / odds.out_of, n == dealt) for n, cases in odds.counts]
    return answers.bars("Damage dealt", rows)


_ATTACKS = "attack|attacker|atk|shoot|swing|strike|stab|punch"
_DEFENDS = "defence|defend|defender"
_NAMES = f"{_ATTACKS}|{_DEFENDS}|hit|damage|hurt|injure|blow|shot, to wound, wounding, how_many box"
_TOPICS = (
    "chance|modifier|bonus|land|deal|often|succeed|miss|fight|combat|mean|target|box|dice|single"
)
_SIDES = (["attacker", "dice_attacker"], ["defender", "dice_defender"])
_ATTACKER = (
    f"{search_phrases.SIDE}, {_ATTACKS} +#|1..5, +#|1..5 {_ATTACKS}, {_ATTACKS} with +#, with +#"
)
_DEFENDER = f"{search_phrases.SIDE}, {_DEFENDS} +#|1..5, +#|1..5 {_DEFENDS}, {_DEFENDS} with +#"
_MODIFIERS = {"attacker": _ATTACKER + ", 1..5 vs", "defender": _DEFENDER + ", vs 1..5"}
_RESTATED = "An attack at {attacker} against a defence of {defender}"
_VICTIM_FIRST = "by, from, be_hit, take|took attack|hit|stab|punch"
"""Phrases that put the victim first, as in "ann is hit by bo" or "ann gets hit"."""

_QUESTIONS = [
    Question(
        _RESTATED,
        _MODIFIERS,
        asked_by=(_NAMES, f"+#, modifier, {_DEFENDS} 1..5, 1..5 {_DEFENDS}"),
        also=_TOPICS,
        sides=_SIDES,
        examples=["chance to hit at +2 vs +1", "he defends at +2, I attack at -1"],
    ),
    Question(
        _RESTATED,
        {"attacker": _ATTACKER + ", 1..5", "defender": _DEFENDER + ", 1..5"},
        asked_by=(_NAMES, "chance"),
        also=_TOPICS,
        sides=_SIDES,
        examples=["odds of a hit, 2 against 1"],
    ),
    Question(
        "An attack of {dice_attacker} at {attacker} against {dice_defender} at {defender}",
        _MODIFIERS
        | dict.fromkeys(
            ("dice_attacker", "dice_defender"),
            search_phrases.ROLLED | {"#": "rolled|got|roll #, 6..12"},
        ),
        needs="dice_attacker dice_defender attacker|defender",
        asked_by=_NAMES,
        also=_TOPICS + ", rolled",
        sides=_SIDES,
        examples=["attack: rolled 9 at +3 vs rolled 6 at -1"],
    ),
] + about_characters(
    "An attack[ by {who.attacker} ({poles.attacker})][ using the {skill.attacker} skill]"
    " at {attacker}, against a defence of {defender}[ by {who.defender} ({poles.defender})]"
    "[ using the {skill.defender} skill]",
    ("attacker", "defender"),
    # Only the order says who attacks, as the +1 in "Thrudd attacks +1" is the defender's.
    {"attacker": "+#", "defender": "+#, defence +#|1..5, +#|1..5 defence"},
    asked_by="attack|shoot|stab|punch|hit, to wound",
    unless="with +#, attack|shoot|stab|punch|hit at +#, " + _VICTIM_FIRST,
    also=_TOPICS,
    examples=["thrudd attacks pee-wee"],
)


@Calculator(
    "attack",
    "Make an attack",
    [
        Input("attacker", fields.modifier("Attacker"), "+3"),
        Input("defender", fields.modifier("Defender"), "−1"),
    ],
    dice=DiceInput(("attacker", "defender"), OpposedDice),
    sheets=[
        SavedSheet("Saved attacker", {"attacker": "modifier"}, "attacker"),
        SavedSheet("Saved defender", {"defender": "modifier"}, "defender"),
    ],
    remembers=remembered_stats.as_modifier("attacker"),
    house_modifiers=[
        HouseModifiers("house_attacker", "attacker", kinds=["attack"]),
        HouseModifiers("house_defender", "defender", kinds=["defence"]),
    ],
    fold_label="Odds of each amount of damage",
    questions=_QUESTIONS,
)
def attack(attacker: int, defender: int, rolls: list[Roll], rollers: list[Roller]) -> Answer:
    attacking, defending = rollers
    to_attack = attacking.total(attacker)
    to_defend = defending.total(defender)
    odds = _attack_odds(to_attack, to_defend)
    any_damage = odds.chance(bool)
    mean = answers.result("mean", odds.mean, words.fixed(odds.mean, 2))
    chance = answers.chance("to wound", any_damage, [mean, " boxes on average"])
    used = attacking.rulings + defending.rulings + (EXTRA_DIE,)
    if not rolls:
        spoken = f"{words.percent(any_damage)} to wound."
        details = _damage_chances(to_attack, to_defend, None)
        lead = describe_lead(("The attacker", "The defender"), to_attack - to_defend)
        brief = [
            chance,
            answers.sentence("It wounds if its total is the higher. ", lead),
        ]
        return Answer(chance, spoken, result=odds, details=details, rulings=used, brief=brief)

    result = janus.attack(to_attack, to_defend, rolls[0], rolls[1])
    reason = describe_damage(result.a.total, result.b.total)
    boxes = words.boxes(result.boxes)
    title = f"Attack: {boxes}. {reason}"
    names = (attacking.name or "Attacker", defending.name or "Defender")
    sums, lines = sums_of_both_sides(result, names, (attacker, defender), rollers, rolls)
    return Answer(
        chance,
        title,
        result=result,
        details=_damage_chances(to_attack, to_defend, result.boxes),
        rulings=used + result.rulings,
        outcome=answers.figure(reason, answers.result("boxes", result.boxes, boxes)),
        sums=sums,
        log={"title": title, "lines": lines, "rule": "attack"},
    )
