"""Commands that change several J Team characters' fatigue in one step."""

from jteam import janus, limits, parsing, words
from jteam.janus import Fatigue
from jteam.play import resting
from jteam.play.facts import Played
from jteam.play.records import Campaign
from jteam.typing_compat import Sequence

BUNDLE = "janus-screens"  # No rule page needs these commands.


def mark(campaign: Campaign, keys: Sequence[str], kind: str, levels: int) -> Played:
    """Add `levels` of fatigue to each character whose id is in `keys`.

    `kind` is "short" for short-term fatigue, or "long" for long-term. Nobody goes above six levels
    in all, and the log reports any levels that did not fit.
    """
    if not parsing.each_of_kind("The characters", keys, str):
        raise ValueError("Choose who marks fatigue.")
    kind = parsing.choice("The kind of fatigue", kind, ("short", "long"))
    limits.within("The levels to mark", levels, 1, janus.fatigue.LEVELS)

    def after_marking(before: Fatigue) -> tuple[Fatigue, int, Sequence[str]]:
        added = min(levels, janus.fatigue.LEVELS - before.levels)
        if kind == "short":
            return Fatigue(before.short + added, before.long), levels - added, ()
        return Fatigue(before.short, before.long + added), levels - added, ()

    action = f"marks {words.count(levels, kind + '-term level')} of fatigue"
    return resting.change_fatigue(campaign, keys, after_marking, rule="", action=action)


def sleep(campaign: Campaign, nights: Sequence[tuple[str, float]]) -> Played:
    """Have several characters sleep, to recover from fatigue.

    Each item of `nights` is (a character's id, the hours that the character sleeps).
    """
    keys = [key for key, _ in parsing.each_of_kind("The nights", nights, tuple)]
    if not keys:
        raise ValueError("Choose who sleeps.")
    _, first_hours = nights[0]
    if all(hours == first_hours for _, hours in nights):
        return resting.sleep(campaign, keys, first_hours)
    played = Played(campaign, label=f"{len(keys)} characters sleep")
    for key, hours in nights:
        played = played.then(resting.sleep(played.campaign, [key], hours))
    return played
