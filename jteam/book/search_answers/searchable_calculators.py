"""Types for the search box's list of games, and of calculators that answer questions.

The list is made when the site is built.
"""

from jteam.typing_compat import TypedDict


class GameEntry(TypedDict):
    """What the search box knows about one game: its names, and questions to suggest for it."""

    name: str
    title: str
    words: str  # the phrases by which a query can name the game
    suggestions: list[str]  # queries for the empty search box


class CalculatorEntry(TypedDict):
    """Where to find a calculator that answers questions in search: its game, page and section."""

    game: str  # "" for the book's own calculators
    page: str  # from the site's root, or "" if no page has the calculator
    section: str  # the anchor of the section that holds it, or ""


class Directory(TypedDict):
    """The list of the site's games, and of the calculators that answer questions in search.

    The page's JavaScript downloads this list when search opens. It then includes the list whenever
    it asks Python for search answers.
    """

    bundles: list[str]
    games: list[GameEntry]
    calculators: dict[str, CalculatorEntry]
