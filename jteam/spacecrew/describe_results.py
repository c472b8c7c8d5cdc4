"""Describing the outcomes of moves, and the cost of healing, in a player's words."""

from jteam import words
from jteam.spacecrew import moves
from jteam.spacecrew.costs import Downtime


def rule_of(name: str) -> str:
    """Return the name of the rule that a move's log entry links to, such as "move/docking".

    Return "" for a move that the group made up, as the site has no page for it.
    """
    move = moves.MOVES.get(name)
    if not move:
        return ""
    return ("suffering/" if move.track else "move/") + name


def describe_outcome(outcome: moves.Outcome, has_house_rule: bool) -> str:
    """Return the text of a move's outcome, or a sentence saying that the rules give no result.

    If the players have no house rule for a missing result, also say that it is up to the MC.
    """
    if outcome.text:
        return outcome.text
    if has_house_rule:
        return "The rules give no result here."
    return "The rules give no result here: it is up to the MC."


def describe_downtime(downtime: Downtime) -> str:
    """Describe what healing costs in money and time, as in "2 credit, 2 days for harm"."""
    times = [
        (downtime.days, "day", "for harm"),
        (downtime.hours, "hour", "for stress"),
        (downtime.service_days, "day", "of service"),
    ]
    spent = [f"{words.count(amount, unit)} {why}" for amount, unit, why in times if amount]
    return ", ".join([f"{downtime.credit} credit"] + spent)
