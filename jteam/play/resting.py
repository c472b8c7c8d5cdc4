"""Rest and sleep for J Team characters. The dead do neither."""

from jteam import janus, limits, parsing, words
from jteam.hints import Callable, Sequence, TypeAlias
from jteam.janus import Fatigue
from jteam.play import condition, names, party, switches
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign

Pause: TypeAlias = "Callable[[Fatigue], tuple[Fatigue, int]]"  # gives the overflow too


def overflow_notice(overflow: int) -> str:
    levels = words.count(overflow, "level does", "levels do")
    return f"{levels} not fit on the track: the rules leave that to the table."


def _pause(campaign: Campaign, keys: Sequence[str], rule: str, why: str, pause: Pause) -> Played:
    if not parsing.each_of_kind("The characters", keys, str):
        raise ValueError("Nobody is left to rest.")
    facts, called = [], names.janus(campaign)
    for key in keys:
        after, overflow = pause(party.fatigue_of(party.sheet_of(campaign, key)))
        condition.check_alive(campaign, key)
        marked = party.set_fatigue(campaign, key, after)
        campaign, lines = marked.campaign, marked.facts[0].lines
        lines += [f"Fatigue now: {condition.fatigue_effect(after.levels)}"]
        lines += [overflow_notice(overflow)] if overflow else []
        results = {"short": str(after.short), "long": str(after.long), "overflow": str(overflow)}
        facts.append(Fact(f"{called[key]}: {why}", lines, [key], results=results, rule=rule))
    return Played(campaign, *facts, label=f"Everyone {why}" if len(keys) > 1 else "")


def rest(campaign: Campaign, keys: Sequence[str], minutes: int) -> Played:
    """These characters rest."""
    why = "rests " + words.duration(limits.whole("Minutes of rest", minutes))
    rulings = switches.of(campaign)
    return _pause(campaign, keys, "rest", why, lambda f: (janus.rest(f, minutes, rulings).after, 0))


def sleep(campaign: Campaign, keys: Sequence[str], hours: float) -> Played:
    """These characters sleep."""

    def night(before: Fatigue) -> tuple[Fatigue, int]:
        slept = janus.sleep(before, hours, switches.of(campaign))
        return slept.after, slept.overflow

    why = "sleeps " + words.duration(janus.fatigue.whole_minutes(hours))
    return _pause(campaign, keys, "sleep", why, night)
