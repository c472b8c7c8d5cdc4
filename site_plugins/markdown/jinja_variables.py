"""Collects the variables and functions that any page can use in a `{{expression}}`.

They include each game's numbers, such as `sleep_hours`, and formatting functions, such as
`percent`.
"""

from collections.abc import Callable, Mapping

from jteam import words
from jteam.book import answers
from jteam.book.pages import number_and_list_wording
from jteam.rulings import SWITCHES, Rulings
from site_plugins.calculator_and_table_registry import Site

WORDING: dict[str, object] = {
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
    """Return a template function that picks one of several texts, to match a switch's setting.

    If the switch "rounding" is set to "floor", `{{rounding(floor="down", ceiling="up")}}` gives
    "down". A page must give a text for every setting.
    """

    def pick(**texts: str) -> str:
        if sorted(texts) != sorted(SWITCHES[switch]):
            raise ValueError(
                f"give a text for each of {number_and_list_wording.listed(SWITCHES[switch])}."
            )
        return texts[rulings[switch]]

    return pick


class _Decimal(float):
    """A float that a page may print without rounding, because it is a site constant.

    Printing any other float raises an error, so that authors remember to round calculated results.
    """

    def briefly(self) -> str:
        return repr(float(self)).replace("-", "−")


def _with_decimals(constants: Mapping[str, object]) -> dict[str, object]:
    def converted(value: object) -> object:
        if isinstance(value, dict):
            return _with_decimals(value)
        if isinstance(value, list):
            return list(map(converted, value))
        return _Decimal(value) if isinstance(value, float) else value

    return {name: converted(value) for name, value in constants.items()}


def names(site: Site, rulings: Rulings) -> dict[str, object]:
    """Return the variables and functions that a page's `{{expression}}` can use, by name.

    `rulings` gives the setting of each switch, which some of the values depend on.
    """
    found = dict(WORDING)
    found.update(_with_decimals(site.project.settings.constants))
    for game in site.games:
        found.update(game.values(rulings))
    for switch in site.switches:
        found[switch] = _text_by_setting(switch, rulings)
    found.setdefault("switches", len(site.switches))
    return found
