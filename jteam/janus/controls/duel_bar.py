"""Each side's chance of winning a duel, as one bar."""

from jteam import janus
from jteam.book import answers
from jteam.book.html import Html

STALEMATE = "Neither side can land a blow, so the fight never ends."


def odds_bar(odds: janus.Duel, a: str, b: str) -> Html:
    parts = [(a + " wins", odds.chance, "good", "chance")]
    if odds.stalemate:
        parts.append(("Neither can land a blow", odds.stalemate, "mixed", ""))
    parts.append((b + " wins", odds.other_chance, "bad", ""))
    return answers.split(*parts)
