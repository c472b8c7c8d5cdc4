"""Works out a character's modifier for a roll, from the stats that the referee chooses for it.

The game calls the referee the SG. It calls a stat a pole, because each stat is one end of a pair of
opposites, such as Physical and Mental.
"""

from jteam import parsing
from jteam.janus import experience
from jteam.janus import fatigue as fatigue_track
from jteam.janus import wounds as wound_track
from jteam.janus.rulings import (
    AFTER_DIVIDING,
    BROAD_CALLED,
    DEEPEST_LEVEL,
    FULL_ROW,
    NO_CAP,
    ROUNDING,
    XP_TOTALS,
)
from jteam.janus.stats import OPPOSITE, Stats, parse_call
from jteam.rulings import DEFAULTS, Rulings, checked
from jteam.typing_compat import Sequence
from jteam.working import Term, Working

# These labels are made on import, and not for every roll, as MicroPython is slow to make a string.
_OPPOSITE_LABELS = {pole: f"{pole} (has {opposite})" for pole, opposite in OPPOSITE.items()}
_BROAD_LABELS = {pole: f"Broad for {pole}" for pole in OPPOSITE}
_FOCUSED_LABELS = {pole: f"Focused for {pole}" for pole in OPPOSITE}


def modifier(
    stats: Stats,
    call: str | Sequence[str],
    xp: int = 0,
    wounds: int = 0,
    fatigue: int = 0,
    rulings: Rulings = DEFAULTS,
) -> Working:
    """Return the number that a character adds to their dice, as a sum with labelled terms.

    Args:
        stats: The character's stats.
        call: The names of the stats that the referee chose for this roll.
        xp: The character's experience in the skill that they are using.
        wounds: How many wound boxes they have marked.
        fatigue: How many levels of fatigue they have.

    Examples:
        >>> thrudd = Stats.parse("2 In Close, 3 Physical, 1 Focused")
        >>> modifier(thrudd, ["Physical", "In Close"]).total
        3
        >>> hurt = modifier(thrudd, "Physical, In Close", xp=6, wounds=3)
        >>> [(term.label, term.value) for term in hurt.terms]
        [('Stats', 3), ('Experience', 2), ('Wounds', -2)]
    """
    parsing.of_kind("The stats", stats, Stats)
    checked(rulings)
    poles = parse_call(call)
    used = []
    parts = [_pole_term(stats, pole) for pole in poles]
    if "Broad" in poles or "Focused" in poles:
        used.append(BROAD_CALLED)
    else:
        aptitude = _broad_or_focused(stats, poles)
        parts += aptitude
        if aptitude and (len(aptitude) > 1 or aptitude[0].value > 1):
            used.append(NO_CAP)

    summed = sum([part.value for part in parts])
    divided = summed // len(poles)
    if summed < 0 and summed % len(poles):
        used.append(ROUNDING)
        if rulings[ROUNDING] == "toward_zero":
            divided += 1

    terms = [Term("Stats", divided, parts, len(poles))]
    for label, amount, rule, ruling in (
        ("Experience", xp, experience.bonus, XP_TOTALS),
        ("Wounds", wounds, wound_track.penalty, FULL_ROW),
        ("Fatigue", fatigue, fatigue_track.penalty, DEEPEST_LEVEL),
    ):
        if amount != 0 or type(amount) is not int:
            terms.append(Term(label, rule(amount)))
            used.append(ruling)
    if len(terms) > 1:
        used.append(AFTER_DIVIDING)
    return Working(terms, used)


def _pole_term(stats: Stats, pole: str) -> Term:
    """Return what one stat (`pole`) adds to a roll, as a labelled number.

    A character with 3 Physical gets +3 for Physical, and -3 for its opposite, Mental.
    """
    opposed = stats.score(OPPOSITE[pole])
    if opposed:
        return Term(_OPPOSITE_LABELS[pole], -opposed)
    return Term(pole, stats.score(pole))


def _broad_or_focused(stats: Stats, poles: Sequence[str]) -> list[Term]:
    """Return the bonuses that a character's Broad or Focused stat adds to a roll.

    `poles` are the stats being rolled. On a Physical roll, for example, a Focused character gets a
    bonus if they have points in Physical. A Broad character gets a bonus if they have points in its
    opposite, Mental.
    """
    broad = stats.score("Broad")
    focused = stats.score("Focused")
    if broad:
        return [Term(_BROAD_LABELS[pole], broad) for pole in poles if stats.score(OPPOSITE[pole])]
    if focused:
        return [Term(_FOCUSED_LABELS[pole], focused) for pole in poles if stats.score(pole)]
    return []
