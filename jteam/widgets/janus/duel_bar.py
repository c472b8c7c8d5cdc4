"""Each side's chance of winning a duel, as one bar."""

from jteam import janus
from jteam.widgets import answers
from jteam.widgets.html import Html


def odds_bar(odds: janus.Duel, a: str, b: str) -> Html:
    stuck = [("Neither can land a blow", odds.stalemate, "mixed", "")] * bool(odds.stalemate)
    loses = (b + " wins", odds.other_chance, "bad", "")
    return answers.split((a + " wins", odds.chance, "good", "chance"), *stuck + [loses])
