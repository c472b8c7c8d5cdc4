"""A bar that shows each side's chance of winning a duel."""

from jteam import janus
from jteam.book import answers
from jteam.book.html import Html

STALEMATE = "Neither side can land a blow, so the fight never ends."


def odds_bar(odds: janus.Duel, a_name: str, b_name: str) -> Html:
    """Draw one bar, split between each fighter winning and any chance of a stalemate."""
    parts = [(a_name + " wins", odds.chance, "good", "chance")]
    if odds.stalemate:
        parts.append(("Neither can land a blow", odds.stalemate, "mixed", ""))
    parts.append((b_name + " wins", odds.other_chance, "bad", ""))
    return answers.split(*parts)
