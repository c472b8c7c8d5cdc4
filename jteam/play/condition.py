"""How hurt and tired a J Team character or fighter is, and whether they may act."""

from jteam import parsing
from jteam.janus import wounds
from jteam.janus.modifier_and_wound_wording import disabled_by
from jteam.play import display_names
from jteam.play.records import Campaign, require


def wounds_and_fatigue(campaign: Campaign, key: str) -> tuple[int, int]:
    """Return the wound boxes and fatigue levels of a character, or of a fighter with no sheet."""
    if parsing.as_text("An id", key) not in campaign["characters"]:
        return require(campaign["fighters"], key)["wounds"], 0
    sheet = campaign["characters"][key]
    return sheet["wounds"], sheet["short"] + sheet["long"]


def out_of_action(campaign: Campaign, key: str) -> str:
    """Return why someone cannot act: "dead", "incapacitated" or "unconscious", or else ""."""
    return disabled_by(*wounds_and_fatigue(campaign, key))


def has_given_up(campaign: Campaign, key: str) -> bool:
    """Whether a fighter who could still act has fled or surrendered because of their wounds."""
    gives_up = require(campaign["fighters"], key).get("gives_up")
    if not gives_up or out_of_action(campaign, key):
        return False
    boxes, _ = wounds_and_fatigue(campaign, key)
    return boxes >= wounds.out_at(gives_up)


def can_fight(campaign: Campaign, key: str) -> bool:
    """Whether a fighter can act, and has not given up."""
    return not (out_of_action(campaign, key) or has_given_up(campaign, key))


def check_may_fight(campaign: Campaign, *keys: str) -> None:
    """Raise `ValueError` if any of these fighters cannot act, or has fled or surrendered.

    The error is also raised if an id is given twice, because nobody can fight themselves.
    """
    check_may_roll(campaign, *keys)
    for key in keys:
        if has_given_up(campaign, key):
            raise ValueError(f"{display_names.janus(campaign)[key]} has given up the fight.")


def is_dead(campaign: Campaign, key: str) -> bool:
    return out_of_action(campaign, key) == "dead"


def check_may_roll(campaign: Campaign, *keys: str) -> None:
    """Raise `ValueError` if any of these people is dead, incapacitated or unconscious.

    The error is also raised if an id is given twice, because nobody can roll against themselves.
    """
    for key in keys:
        why = out_of_action(campaign, key)
        if why:
            raise ValueError(f"{display_names.janus(campaign)[key]} is {why}, and makes no roll.")
        if keys.count(key) > 1:
            raise ValueError(f"{display_names.janus(campaign)[key]} cannot be on both sides.")


def check_alive(campaign: Campaign, key: str) -> None:
    """Refuse to go on if this character or fighter is dead."""
    if is_dead(campaign, key):
        raise ValueError(f"{display_names.janus(campaign)[key]} is dead.")
