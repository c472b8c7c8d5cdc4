"""How hurt and tired someone in The J Team is, and so whether they may act."""

from jteam import parsing, words
from jteam.janus import fatigue, wounds
from jteam.memo import remembered
from jteam.play import names
from jteam.play.records import Campaign, found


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
def described(boxes: int, levels: int) -> str:
    parts = [f"{words.boxes(boxes)} ({wound_effect(boxes)})"] if boxes else []
    if levels:
        parts.append(f"fatigue {levels} ({fatigue_effect(levels)})")
    return words.capital(", ".join(parts)) or "Unhurt"


def disabled_by(boxes: int, levels: int) -> str:
    """Why these marks keep someone from acting: "dead", "incapacitated", "unconscious" or ""."""
    if boxes >= wounds.INCAPACITATED:
        return wounds.state(boxes)
    return "unconscious" if fatigue.unconscious(levels) else ""


def marks(campaign: Campaign, key: str) -> tuple[int, int]:
    """The wound boxes and fatigue levels of a character, or of a fighter with no sheet."""
    if parsing.as_text("An id", key) not in campaign["characters"]:
        return found(campaign["fighters"], key)["wounds"], 0
    sheet = campaign["characters"][key]
    return sheet["wounds"], sheet["short"] + sheet["long"]


def out_of_action(campaign: Campaign, key: str) -> str:
    """Why someone cannot act: "dead", "incapacitated" or "unconscious", or "" if they can."""
    return disabled_by(*marks(campaign, key))


def is_dead(campaign: Campaign, key: str) -> bool:
    return out_of_action(campaign, key) == "dead"


def check_may_roll(campaign: Campaign, *keys: str) -> None:
    """Refuse a roll by anyone who is out of action, or by one person against themselves."""
    for key in keys:
        why = out_of_action(campaign, key)
        if why:
            raise ValueError(f"{names.janus(campaign)[key]} is {why}, and makes no roll.")
        if keys.count(key) > 1:
            raise ValueError(f"{names.janus(campaign)[key]} cannot be on both sides.")


def check_alive(campaign: Campaign, key: str) -> None:
    if is_dead(campaign, key):
        raise ValueError(f"{names.janus(campaign)[key]} is dead.")
