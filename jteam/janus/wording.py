"""Wounds and fatigue in a player's words."""

from jteam import words
from jteam.janus import fatigue, wounds
from jteam.memo import remembered


def wound_effect(boxes: int) -> str:
    """The word on the pyramid: "Normal", a penalty, "Incapacitated" or "Dead"."""
    state = wounds.state(boxes)
    return words.signed(wounds.penalty(boxes)) if state == "wounded" else words.capital(state)


def fatigue_effect(levels: int) -> str:
    """The word on the track: "Rested", a penalty or "Unconscious"."""
    if fatigue.unconscious(levels):
        return "Unconscious"
    return f"−{-fatigue.penalty(levels)}" if levels else "Rested"


def fatigue_levels(short: int, long: int) -> str:
    """The levels of each kind, such as "2 long-term and 1 short-term", or "none"."""
    kinds = (("long-term", long), ("short-term", short))
    return " and ".join([f"{levels} {kind}" for kind, levels in kinds if levels]) or "none"


@remembered
def describe_condition(boxes: int, levels: int) -> str:
    parts = [f"{words.boxes(boxes)} ({wound_effect(boxes)})"] if boxes else []
    if levels:
        parts.append(f"fatigue {levels} ({fatigue_effect(levels)})")
    return words.capital(", ".join(parts)) or "Unhurt"


def disabled_by(boxes: int, levels: int) -> str:
    """Why these marks keep someone from acting: "dead", "incapacitated", "unconscious" or ""."""
    if boxes >= wounds.INCAPACITATED:
        return wounds.state(boxes)
    return "unconscious" if fatigue.unconscious(levels) else ""


def overflow_notice(overflow: int) -> str:
    levels = words.count(overflow, "level does", "levels do")
    return f"{levels} not fit on the track: the rules leave that to the table."
