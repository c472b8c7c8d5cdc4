"""Rest and sleep for J Team characters. The dead do neither."""

from jteam import janus, limits, parsing, words
from jteam.hints import Callable, Sequence
from jteam.play import condition, party, switches
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign


def overflow_notice(overflow: int) -> str:
    return f"{words.count(overflow, 'level')} past the sixth: the rules leave that to the table."


def _pause(
    campaign: Campaign,
    keys: Sequence[str],
    why: str,
    outcome: Callable[[janus.Fatigue], tuple[janus.Fatigue, int]],
    start: janus.Fatigue | None,
) -> Played:
    if not parsing.each_of_kind("The characters", keys, str):
        raise ValueError("Nobody is left to rest.")
    facts = []
    for key in keys:
        marked = party.fatigue_of(party.sheet_of(campaign, key))
        condition.check_alive(campaign, key)
        after, overflow = outcome(marked if start is None else start)
        played = party.set_fatigue(campaign, key, after, why)
        campaign, (fact,) = played.campaign, played.facts
        lines = fact.lines + [f"Now at {condition.fatigue_effect(after.levels)}"] * bool(
            after.levels
        )
        lines += [overflow_notice(overflow)] if overflow else []
        results: dict[str, int | str] = {
            "short": after.short,
            "long": after.long,
            "overflow": overflow,
        }
        facts.append(Fact(fact.title, lines, [key], results=results))
    return Played(campaign, *facts, label=f"Everyone {why}" if len(keys) > 1 else "")


def rest(
    campaign: Campaign, keys: Sequence[str], minutes: int, start: janus.Fatigue | None = None
) -> Played:
    """These characters rest, from the fatigue on their sheets or from `start`."""
    rulings = switches.of(campaign)
    why = "rests " + words.duration(limits.whole("Minutes of rest", minutes))
    return _pause(
        campaign, keys, why, lambda was: (janus.rest(was, minutes, rulings).after, 0), start
    )


def sleep(
    campaign: Campaign, keys: Sequence[str], hours: float, start: janus.Fatigue | None = None
) -> Played:
    """These characters sleep, from the fatigue on their sheets or from `start`."""

    def night(before: janus.Fatigue) -> tuple[janus.Fatigue, int]:
        slept = janus.sleep(before, hours, switches.of(campaign))
        return slept.after, slept.overflow

    why = "sleeps " + words.duration(janus.fatigue.whole_minutes(hours))
    return _pause(campaign, keys, why, night, start)
