"""Rest and sleep for J Team characters. The dead do neither."""

from jteam import janus, limits, parsing, words
from jteam.hints import Callable, Sequence, TypeAlias
from jteam.janus import Fatigue
from jteam.janus.wording import fatigue_effect, overflow_notice
from jteam.play import condition, house_lookup, names, party, switches
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign

Pause: TypeAlias = "Callable[[Fatigue], tuple[Fatigue, int, Sequence[str]]]"  # overflow, rulings


def _pause(campaign: Campaign, keys: Sequence[str], rule: str, why: str, pause: Pause) -> Played:
    if not parsing.each_of_kind("The characters", keys, str):
        raise ValueError("Nobody is left to rest.")
    facts, called = [], names.janus(campaign)
    for key in keys:
        after, overflow, used = pause(party.fatigue_of(party.sheet_of(campaign, key)))
        condition.check_alive(campaign, key)
        marked = party.set_fatigue(campaign, key, after)
        campaign, lines = marked.campaign, marked.facts[0].lines
        lines += [f"Fatigue now: {fatigue_effect(after.levels)}"]
        lines += [overflow_notice(overflow)] if overflow else []
        says = house_lookup.table_answers(campaign, "past_six" * bool(overflow), *used)
        results = {"short": str(after.short), "long": str(after.long), "overflow": str(overflow)}
        facts.append(
            Fact(f"{called[key]}: {why}", lines, [key], results=results, rule=rule, says=says)
        )
    return Played(campaign, *facts, label=f"Everyone {why}" if len(keys) > 1 else "")


def rest(campaign: Campaign, keys: Sequence[str], minutes: int) -> Played:
    """These characters rest."""
    why = "rests " + words.duration(limits.whole_number("Minutes of rest", minutes))

    def breather(before: Fatigue) -> tuple[Fatigue, int, Sequence[str]]:
        rested = janus.rest(before, minutes, switches.of(campaign))
        return rested.after, 0, rested.rulings

    return _pause(campaign, keys, "rest", why, breather)


def sleep(campaign: Campaign, keys: Sequence[str], hours: float) -> Played:
    """These characters sleep."""

    def night(before: Fatigue) -> tuple[Fatigue, int, Sequence[str]]:
        slept = janus.sleep(before, hours, switches.of(campaign))
        return slept.after, slept.overflow, slept.rulings

    why = "sleeps " + words.duration(janus.fatigue.whole_minutes(hours))
    return _pause(campaign, keys, "sleep", why, night)
