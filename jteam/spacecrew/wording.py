"""Moves and prices in a player's words."""

from jteam import spacecrew, words
from jteam.spacecrew import moves


def rule_of(name: str) -> str:
    """A move of the table's own has no page."""
    move = moves.MOVES.get(name)
    return "" if not move else ("suffering/" if move.track else "move/") + name


def describe_downtime(downtime: spacecrew.Downtime) -> str:
    times = [(downtime.days, "day", "for harm"), (downtime.hours, "hour", "for stress")]
    times.append((downtime.service_days, "day", "of service"))
    spent = [f"{words.count(amount, unit)} {why}" for amount, unit, why in times if amount]
    return ", ".join([f"{downtime.credit} credit"] + spent)
