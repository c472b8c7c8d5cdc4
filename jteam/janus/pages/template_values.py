"""The template variables for The J Team's Markdown pages, such as `{{sleep_hours}}`."""

import functools

from jteam import dice, janus, words
from jteam.book.pages import number_and_list_wording
from jteam.janus import checks, example_fight, experience, fatigue, stats, wounds
from jteam.janus.modifier_and_wound_wording import fatigue_effect, wound_effect
from jteam.janus.rulings import ROUNDING
from jteam.rulings import DEFAULTS, Rulings
from jteam.working import Working


@functools.cache
def _usual_modifiers(rounding: str) -> list[tuple[janus.Stats, int]]:
    """Return the modifier of every possible character for every common roll.

    Each item is (the character's stats, the modifier). The common rolls are `janus.usual_calls`.
    """
    rulings = Rulings(rounding=rounding)
    return [
        (character, janus.modifier(character, call, rulings=rulings).total)
        for character in janus.all_characters()
        for call in janus.usual_calls()
    ]


def _best_from_stats() -> int:
    return max(modifier for _, modifier in _usual_modifiers(DEFAULTS[ROUNDING]))


def _mean_modifier(rulings: Rulings, score: int) -> float:
    """Return the average modifier of all characters with this score in Broad or Focused.

    The average covers every roll listed by `janus.usual_calls`.
    """
    modifiers = [
        modifier
        for character, modifier in _usual_modifiers(rulings[ROUNDING])
        if character.in_pair(stats.PAIRS[-1])[0] == score
    ]
    return sum(modifiers) / len(modifiers)


def _with_settings(rulings: Rulings, settings: dict[str, str]) -> Rulings:
    for switch, setting in settings.items():
        rulings = rulings.switched(switch, setting)
    return rulings


def _modifier_for(rulings: Rulings, sheet: janus.Stats, call: str, **settings: str) -> Working:
    return janus.modifier(sheet, call, rulings=_with_settings(rulings, settings))


def _after_nights(rulings: Rulings, *nights: float, **settings: str) -> int:
    """Return the levels of long-term fatigue that a rested character has after several nights.

    Each of `nights` is the hours slept on one night.
    """
    marked = janus.Fatigue()
    for hours in nights:
        marked = janus.sleep(marked, hours, _with_settings(rulings, settings)).after
    return marked.long


@functools.cache
def _fixed_values() -> dict[str, object]:
    characters = len(list(janus.all_characters()))
    return checks.TARGETS | {
        "natural_boxcars": dice.BOXCARS,
        "throws": dice.TWO_DICE.out_of,
        "pairs": ["/".join(pair) for pair in stats.PAIRS],
        "poles": stats.POLES,
        "scores": stats.SCORES,
        "characters": characters,
        "sheets": characters * 2,  # The pair with a score of 0 has two poles to pick from.
        "usual_calls": len(janus.usual_calls()),
        "best_from_stats": _best_from_stats,
        "character": stats.sheet,
        "pee_wee": example_fight.PEE_WEE,
        "thrudd": example_fight.THRUDD,
        "all_rounder": stats.sheet("Broad", "Social", "Mental"),
        "knife_fight": stats.KNIFE_FIGHT,
        "chance": janus.check_chance,
        "xp_steps": experience.STEPS,
        "xp_bonus": experience.bonus,
        "best_bonus": experience.bonus(experience.STEPS[-1]),
        "fatigue_levels": fatigue.LEVELS,
        "fatigue_effect": fatigue_effect,
        "rest_minutes": fatigue.REST_MINUTES,
        "rest_periods": [number_and_list_wording.minutes(each) for each in fatigue.REST_MINUTES],
        "later_rest": fatigue.SIXTH_LEVEL_MINUTES,
        "sleep_hours": fatigue.SLEEP_HOURS,
        "pyramid": wounds.PYRAMID,
        "incapacitated": wounds.INCAPACITATED,
        "dead": wounds.DEAD,
        "boxes_of": words.boxes,
        "wound_effect": wound_effect,
        "wound_penalty": wounds.penalty,
        "duel": janus.duel,
        "worked_fight": example_fight.worked_fight,
        # Pee-Wee's wound boxes after each roll, as the original gives them.
        "as_printed": [after.b.boxes for _, _, after in example_fight.worked_fight(printed=True)],
        "thrudd_as_printed": example_fight.THRUDD_AS_PRINTED,
    }


def page_values(rulings: Rulings) -> dict[str, object]:
    """Return the template variables that The J Team's pages can use as `{{name}}`.

    Variables that depend on `rulings` are functions, which a page must call, as in
    `{{rest_times()}}`.
    """
    return _fixed_values() | {
        "modifier_for": functools.partial(_modifier_for, rulings),
        "mean_modifier": functools.partial(_mean_modifier, rulings),
        "rest_times": lambda: fatigue.rest_times(rulings),
        "after_nights": functools.partial(_after_nights, rulings),
    }
