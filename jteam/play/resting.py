"""Commands for J Team characters to rest and to sleep."""

from jteam import janus, limits, parsing, words
from jteam.janus import Fatigue
from jteam.janus.modifier_and_wound_wording import fatigue_effect, overflow_notice
from jteam.play import condition, display_names, house_rule_lookup, party, switches
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign
from jteam.typing_compat import Callable, Sequence, TypeAlias

# Takes someone's fatigue. Returns their fatigue afterwards, the levels that did not fit on the
# track, and the names of the rulings that were used.
FatigueChange: TypeAlias = "Callable[[Fatigue], tuple[Fatigue, int, Sequence[str]]]"


def change_fatigue(
    campaign: Campaign, keys: Sequence[str], change: FatigueChange, rule: str, action: str
) -> Played:
    """Apply `change`, such as a rest, to each character's fatigue, and report it.

    In the log, `action` follows the character's name, as in "Ann: rests 10 min". `rule` names the
    rule that the log links to.
    """
    if not parsing.each_of_kind("The characters", keys, str):
        raise ValueError("Nobody is left to rest.")
    names_by_id = display_names.janus(campaign)
    facts = []
    for key in keys:
        after, overflow, rulings = change(party.fatigue_of(party.sheet_of(campaign, key)))
        condition.check_alive(campaign, key)
        marked = party.set_fatigue(campaign, key, after)
        campaign = marked.campaign

        lines = marked.facts[0].lines + [f"Fatigue now: {fatigue_effect(after.levels)}"]
        topics = list(rulings)
        if overflow:
            lines.append(overflow_notice(overflow))
            topics.append("past_six")
        fact = Fact(
            f"{names_by_id[key]}: {action}",
            lines,
            who=[key],
            results={"short": str(after.short), "long": str(after.long), "overflow": str(overflow)},
            rule=rule,
            says=house_rule_lookup.table_answers(campaign, *topics),
        )
        facts.append(fact)
    if len(keys) == 1:
        return Played(campaign, *facts)
    living = [key for key in campaign["characters"] if not condition.is_dead(campaign, key)]
    who = "Everyone" if len(keys) == len(living) else f"Each of {len(keys)} characters"
    return Played(campaign, *facts, label=f"{who} {action}")


def rest(campaign: Campaign, keys: Sequence[str], minutes: int) -> Played:
    """Have these characters rest for so many minutes. A dead character is refused."""
    action = "rests " + words.duration(limits.whole_number("Minutes of rest", minutes))

    def after_rest(before: Fatigue) -> tuple[Fatigue, int, Sequence[str]]:
        rested = janus.rest(before, minutes, switches.of(campaign))
        return rested.after, 0, rested.rulings

    return change_fatigue(campaign, keys, after_rest, rule="rest", action=action)


def sleep(campaign: Campaign, keys: Sequence[str], hours: float) -> Played:
    """Have these characters sleep for so many hours. A dead character is refused."""

    def after_sleep(before: Fatigue) -> tuple[Fatigue, int, Sequence[str]]:
        slept = janus.sleep(before, hours, switches.of(campaign))
        return slept.after, slept.overflow, slept.rulings

    action = "sleeps " + words.duration(janus.fatigue.whole_minutes(hours))
    return change_fatigue(campaign, keys, after_sleep, rule="sleep", action=action)
