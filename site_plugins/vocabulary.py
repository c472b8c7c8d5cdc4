"""Every name that a page may use between double braces."""

import functools
from collections.abc import Callable

from jteam import dice, janus, spacecrew, words
from jteam.book import answers
from jteam.janus import checks, example, experience, fatigue, stats, wounds
from jteam.janus.rulings import ROUNDING
from jteam.janus.wording import fatigue_effect, wound_effect
from jteam.rulings import DEFAULTS, SWITCHES, Rulings
from jteam.spacecrew import complications, costs, moves, suffering
from jteam.spacecrew import people as sample_crew
from site_plugins import job_costs
from site_plugins.markdown import phrases

_PRINTED = example.worked_fight(printed=True)
_WORDING: dict[str, object] = {
    "signed": words.signed,
    "spelt": words.spelt,
    "capital": words.capital,
    "count": words.count,
    "boxes_of": words.boxes,
    "fixed": words.fixed,
    "arithmetic": words.arithmetic,
    "listed": phrases.listed,
    "ordinal": phrases.ordinal,
    "odds": phrases.odds,
    "percent": phrases.whole_percent,
    "signed_decimal": phrases.signed_decimal,
    "in_minutes": phrases.minutes,
    "in_hours": phrases.hours,
    "pick": phrases.pick,
    "pips": answers.faces,
    "len": len,
    "share": float,
}


@functools.cache
def _usual_modifiers(rounding: str) -> list[tuple[janus.Stats, int]]:
    rulings = Rulings(rounding=rounding)
    return [
        (each, janus.modifier(each, call, rulings=rulings).total)
        for each in janus.all_characters()
        for call in janus.usual_calls()
    ]


def _under(rulings: Rulings, settings: dict[str, str]) -> Rulings:
    return functools.reduce(lambda so_far, item: so_far.switched(*item), settings.items(), rulings)


def _j_team(rulings: Rulings) -> dict[str, object]:
    def modifier_for(sheet: janus.Stats, call: str, **settings: str) -> object:
        return janus.modifier(sheet, call, rulings=_under(rulings, settings))

    def mean_modifier(aptitude: int) -> float:
        """Over the usual calls, for everyone with this score in Broad/Focused."""
        found = _usual_modifiers(rulings[ROUNDING])
        totals = [total for each, total in found if each.in_pair(stats.PAIRS[-1])[0] == aptitude]
        return sum(totals) / len(totals)

    def after_nights(*nights: float, **settings: str) -> int:
        """The long-term levels of someone who started rested."""
        marked = janus.Fatigue()
        for hours in nights:
            marked = janus.sleep(marked, hours, _under(rulings, settings)).after
        return marked.long

    characters = len(_usual_modifiers(DEFAULTS[ROUNDING])) // len(janus.usual_calls())
    return checks.TARGETS | {
        "natural_boxcars": dice.BOXCARS,
        "throws": dice.TWO_DICE.out_of,
        "pairs": ["/".join(pair) for pair in stats.PAIRS],
        "poles": stats.POLES,
        "scores": stats.SCORES,
        "characters": characters,
        "sheets": characters * 2,  # the pair with 0 has two poles to pick from
        "usual_calls": len(janus.usual_calls()),
        "best_from_stats": lambda: max(n for _, n in _usual_modifiers(DEFAULTS[ROUNDING])),
        "character": stats.sheet,
        "pee_wee": example.PEE_WEE,
        "thrudd": example.THRUDD,
        "all_rounder": stats.sheet("Broad", "Social", "Mental"),
        "knife_fight": stats.KNIFE_FIGHT,
        "modifier_for": modifier_for,
        "mean_modifier": mean_modifier,
        "chance": janus.check_chance,
        "xp_steps": experience.STEPS,
        "xp_bonus": experience.bonus,
        "best_bonus": experience.bonus(experience.STEPS[-1]),
        "fatigue_levels": fatigue.LEVELS,
        "fatigue_effect": fatigue_effect,
        "rest_minutes": fatigue.REST_MINUTES,
        "rest_periods": [phrases.minutes(each) for each in fatigue.REST_MINUTES],
        "later_rest": fatigue.SIXTH_LEVEL_MINUTES,
        "rest_times": lambda: fatigue.rest_times(rulings),
        "sleep_hours": fatigue.SLEEP_HOURS,
        "after_nights": after_nights,
        "pyramid": wounds.PYRAMID,
        "incapacitated": wounds.INCAPACITATED,
        "dead": wounds.DEAD,
        "wound_effect": wound_effect,
        "wound_penalty": wounds.penalty,
        "duel": janus.duel,
        "worked_fight": example.worked_fight,
        "as_printed": [after.b.boxes for _, _, after in _PRINTED],  # Pee-Wee's, after each roll
        "thrudd_as_printed": example.THRUDD_AS_PRINTED,
    }


def _space_crew(rulings: Rulings) -> dict[str, object]:
    def sure_of(band: moves.Band) -> int:
        """The least modifier with which the worst dice reach this band."""
        return {"10+": moves.STRONG, "7-9": moves.WEAK}[band] - dice.TWO_DICE.counts[0][0]

    strong, weak, miss = moves.BANDS
    return {
        "strong": moves.BAND_TITLES[strong],
        "weak": moves.BAND_TITLES[weak],
        "miss": moves.BAND_TITLES[miss],
        "band": moves.BAND_TITLES,
        "least_strong": moves.STRONG,
        "least_weak": moves.WEAK,
        "always_strong": sure_of(strong),
        "never_misses": sure_of(weak),
        "band_chance": lambda modifier, index: spacecrew.move_odds(modifier)[moves.BANDS[index]],
        "crew_stats": moves.STATS,
        "tracks": suffering.TRACKS,
        "threshold": suffering.THRESHOLDS,
        "adds": lambda name: moves.MOVES[name].adds(rulings),
        "crew_size": moves.crew_size,
        "erased": moves.ERASED,
        "complications": [each.title.lower() for each in complications.ALL_COMPLICATIONS],
        "amount": {each.name: each.amount for each in complications.ALL_COMPLICATIONS},
        "own_share": complications.OWN_SHARE,
        "lifestyles": costs.LEVELS,
        "for_npcs": costs.FOR_NPCS,
        "healing": spacecrew.healing,
        "sample": {name.lower(): scores for name, _, scores in sample_crew.PEOPLE},
        "sample_credit": sample_crew.CREDIT,
        "sample_ship": sample_crew.SHIP,
        "typical_stat": job_costs.TYPICAL_STAT,
        "typical_lifestyle": job_costs.TYPICAL_LIFESTYLE,
        "complication_cost": job_costs.complication_cost,
        "roll_cost": job_costs.roll_cost,
        "average_job": job_costs.average_job,
    }


def _switch(name: str, rulings: Rulings) -> Callable[..., str]:
    def text_for(**texts: str) -> str:
        if sorted(texts) != sorted(SWITCHES[name]):
            raise ValueError(f"give a text for each of {phrases.listed(SWITCHES[name])}.")
        return texts[rulings[name]]

    return text_for


def names(rulings: Rulings) -> dict[str, object]:
    """Whatever a switch bears on is a function, so that only its use reads the switch."""
    own = {name: _switch(name, rulings) for name in SWITCHES}
    return _WORDING | _j_team(rulings) | _space_crew(rulings) | own | {"switches": len(own)}
