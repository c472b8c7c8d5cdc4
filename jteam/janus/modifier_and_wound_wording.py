"""Describing modifiers, damage, wounds and fatigue in a player's words."""

from jteam import words
from jteam.caching import cached
from jteam.janus import combat, fatigue, wounds
from jteam.working import Working


def describe_modifier(modifier: Working) -> str:
    """Explain a modifier in sentences, such as "Stats give (3 + 2) ÷ 2, rounded down. …".

    Each other part of the modifier gets a sentence of its own, such as "Wounds: −1."
    """
    stats, *others = modifier.terms
    sentences = [f"Stats give {words.arithmetic(stats)}{words.rounding(stats)}."]
    sentences += [f"{words.label(term)}: {words.signed(term.value)}." for term in others]
    return " ".join(sentences)


def rolls_at(fighter: combat.Fighter) -> str:
    """Return a fighter's modifier, as "+2", or as "+2/+1" if their defence differs."""
    if fighter.defence == fighter.attack:
        return words.signed(fighter.attack)
    return f"{words.signed(fighter.attack)}/{words.signed(fighter.defence)}"


def describe_damage(attack: int, defence: int) -> str:
    """Explain an attack's damage, as in "12 against 8: a margin of 4 fills 2 rows."

    `attack` and `defence` are the two rolled totals, and the margin is their difference. The game
    lays the margin out as a pyramid, in rows of 1, 2, 3 and so on. The defender marks one wound box
    for each full row.
    """
    margin = attack - defence
    totals = f"{words.number(attack)} against {words.number(defence)}"
    if margin <= 0:
        return f"{totals}: the attack is not above the defence."
    return f"{totals}: a margin of {margin} fills {words.count(combat.damage(margin), 'row')}."


def describe_lead(names: tuple[str, str], lead: int) -> str:
    """Return a sentence that says how far the first side's modifier is ahead of the second's."""
    if not lead:
        return "The modifiers are level."
    return f"{names[0] if lead > 0 else names[1]} starts {abs(lead)} ahead."


def wound_effect(boxes: int) -> str:
    """Return what this many wound boxes mean: "Normal", a penalty, "Incapacitated" or "Dead"."""
    state = wounds.state(boxes)
    return words.signed(wounds.penalty(boxes)) if state == "wounded" else words.capital(state)


def fatigue_effect(levels: int) -> str:
    """Return what this many levels of fatigue mean: "Rested", a penalty or "Unconscious"."""
    if fatigue.unconscious(levels):
        return "Unconscious"
    return f"−{-fatigue.penalty(levels)}" if levels else "Rested"


def fatigue_levels(short: int, long: int) -> str:
    """Describe levels of fatigue, as in "2 long-term and 1 short-term", or return "none"."""
    kinds = (("long-term", long), ("short-term", short))
    return " and ".join([f"{levels} {kind}" for kind, levels in kinds if levels]) or "none"


@cached
def describe_condition(boxes: int, levels: int) -> str:
    """Describe wounds and fatigue, as in "3 boxes (−2), fatigue 2 (−1)", or return "Unhurt"."""
    parts = [f"{words.boxes(boxes)} ({wound_effect(boxes)})"] if boxes else []
    if levels:
        parts.append(f"fatigue {levels} ({fatigue_effect(levels)})")
    return words.capital(", ".join(parts)) or "Unhurt"


def disabled_by(boxes: int, levels: int) -> str:
    """Return why someone cannot act: "dead", "incapacitated" or "unconscious".

    Return "" if they can act. `boxes` is how many wound boxes they have marked, and `levels` is how
    many levels of fatigue they have.
    """
    if boxes >= wounds.INCAPACITATED:
        return wounds.state(boxes)
    return "unconscious" if fatigue.unconscious(levels) else ""


def overflow_notice(overflow: int) -> str:
    """Return a notice that `overflow` levels of fatigue do not fit on the fatigue track."""
    levels = words.count(overflow, "level does", "levels do")
    return f"{levels} not fit on the track: the rules leave that to the table."
