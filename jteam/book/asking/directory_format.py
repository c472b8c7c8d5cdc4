"""What the build tells the search box about the site's games and the calculators that answer."""

from jteam.hints import TypedDict


class GameEntry(TypedDict):
    """One game of the site."""

    name: str
    title: str
    words: str  # the phrases by which a query can name the game
    suggestions: list[str]  # queries for the empty search box


class CalculatorEntry(TypedDict):
    """A calculator that declares questions."""

    game: str  # "" for the book's own calculators
    page: str  # from the site's root, or "" if no page has the calculator
    section: str  # the anchor of the section that holds it, or ""


class Directory(TypedDict):
    """The shell downloads this as search opens, and sends it with each event for the cards."""

    bundles: list[str]
    games: list[GameEntry]
    calculators: dict[str, CalculatorEntry]
