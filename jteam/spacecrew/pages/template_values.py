"""The template variables that Space Crew's Markdown pages can quote as `{{name}}`."""

from jteam import dice, spacecrew
from jteam.rulings import Rulings
from jteam.spacecrew import complications, costs, moves, ready_made_crew, suffering
from jteam.spacecrew.pages import average_cost_of_job


def _modifier_sure_to_reach(total: int) -> int:
    """Return the least modifier with which even the worst dice reach this total."""
    worst_roll, _ = dice.TWO_DICE.counts[0]
    return total - worst_roll


def page_values(rulings: Rulings) -> dict[str, object]:
    """Return the template variables that Space Crew's pages can use as `{{name}}`.

    A variable that depends on a switch is a function, so a page writes `{{name(...)}}` instead.
    """
    strong, weak, miss = moves.BANDS
    return {
        "strong": moves.BAND_TITLES[strong],
        "weak": moves.BAND_TITLES[weak],
        "miss": moves.BAND_TITLES[miss],
        "band": moves.BAND_TITLES,
        "least_strong": moves.STRONG,
        "least_weak": moves.WEAK,
        "always_strong": _modifier_sure_to_reach(moves.STRONG),
        "never_misses": _modifier_sure_to_reach(moves.WEAK),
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
        "sample": {name.lower(): scores for name, _, scores in ready_made_crew.PEOPLE},
        "sample_credit": ready_made_crew.CREDIT,
        "sample_ship": ready_made_crew.SHIP,
        "typical_stat": average_cost_of_job.TYPICAL_STAT,
        "typical_lifestyle": average_cost_of_job.TYPICAL_LIFESTYLE,
        "complication_cost": average_cost_of_job.complication_cost,
        "roll_cost": average_cost_of_job.roll_cost,
        "average_job": average_cost_of_job.average_job,
    }
