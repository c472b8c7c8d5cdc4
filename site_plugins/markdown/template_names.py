"""The names that any page may use between double braces: the games' own, and ways to word them."""

from collections.abc import Callable

from jteam import words
from jteam.book import answers
from jteam.book.pages import number_and_list_wording
from jteam.rulings import SWITCHES, Rulings
from site_plugins.load_games import Site

_WORDING: dict[str, object] = {
    "signed": words.signed,
    "spelt": words.spelt,
    "capital": words.capital,
    "count": words.count,
    "fixed": words.fixed,
    "arithmetic": words.arithmetic,
    "listed": number_and_list_wording.listed,
    "ordinal": number_and_list_wording.ordinal,
    "odds": number_and_list_wording.odds,
    "percent": number_and_list_wording.whole_percent,
    "signed_decimal": number_and_list_wording.signed_decimal,
    "in_minutes": number_and_list_wording.minutes,
    "in_hours": number_and_list_wording.hours,
    "pick": number_and_list_wording.pick,
    "pips": answers.faces,
    "len": len,
    "share": float,
}


def _text_by_setting(switch: str, rulings: Rulings) -> Callable[..., str]:
    """Return a function with which a page words a sentence to suit how a rule is being read.

    The function takes a keyword argument for each setting of the ruling `switch`, and returns the
    text for the setting in `rulings`.
    """

    def pick(**texts: str) -> str:
        if sorted(texts) != sorted(SWITCHES[switch]):
            raise ValueError(
                f"give a text for each of {number_and_list_wording.listed(SWITCHES[switch])}."
            )
        return texts[rulings[switch]]

    return pick


def names(site: Site, rulings: Rulings) -> dict[str, object]:
    """Return everything that a page can quote as `{{name}}`, by name, under these rulings."""
    found = dict(_WORDING)
    for game in site.games:
        found.update(game.values(rulings))
    for switch in site.switches:
        found[switch] = _text_by_setting(switch, rulings)
    found["switches"] = len(site.switches)
    return found
