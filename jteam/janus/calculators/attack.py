"""The calculator for one attack: its chance to wound, its dice and its damage."""

from jteam import fields, janus, words
from jteam.book import answers
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, HouseModifiers, Input, SavedSheet
from jteam.book.calculator_dice import DiceInput
from jteam.book.html import Html
from jteam.book.roller import Roller
from jteam.caching import cached
from jteam.dice import Roll
from jteam.janus.controls.opposed_rolls import OpposedDice, sums_of_both_sides
from jteam.janus.modifier_and_wound_wording import describe_damage
from jteam.janus.rulings import EXTRA_DIE

_attack_odds = cached(janus.attack_odds)


@cached
def _damage_chances(attack: int, defence: int, dealt: int | None) -> Html:
    """Show the chance of each amount of damage, and highlight the amount that was dealt."""
    odds = _attack_odds(attack, defence)
    rows = [(words.boxes(n), cases / odds.out_of, n == dealt) for n, cases in odds.counts]
    return answers.bars("Damage dealt", rows)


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
    house_modifiers=[
        HouseModifiers("house_attacker", "attacker", kinds=["attack"]),
        HouseModifiers("house_defender", "defender", kinds=["defence"]),
    ],
    fold_label="Odds of each amount of damage",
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
        return Answer(chance, spoken, result=odds, details=details, rulings=used)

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
