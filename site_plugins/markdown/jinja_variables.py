"""Collects the variables and functions that any page can use in a `{{expression}}`.

They include each game's numbers, such as `sleep_hours`, and formatting functions, such as
`percent`.
"""

from collections.abc import Callable, Mapping

from jteam import words
from jteam.book import answers
from jteam.book.pages import number_and_list_wording
from jteam.rulings import SWITCHES, Rulings
from site_plugins.content_available_to_pages import Site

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
    """Return a template function that picks its wording to match the setting of one ruling.

    Suppose that `switch` is "rounding", and is set to "floor" in `rulings`. Then
    `{{rounding(floor="down", toward_zero="toward zero")}}` gives "down". The page must give a text
    for every setting.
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

    Some values depend on a rule that can be read in several ways, such as how to round. `rulings`
    says which reading to use for each such rule.
    """
    found = dict(WORDING)
    found.update(_with_decimals(site.project.settings.constants))
    for game in site.games:
        found.update(game.values(rulings))
    for switch in site.switches:
        found[switch] = _text_by_setting(switch, rulings)
    found.setdefault("switches", len(site.switches))
    return found
