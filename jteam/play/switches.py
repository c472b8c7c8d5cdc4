"""Reading and setting a campaign's switches, which are the rulings that a table can change."""

from jteam.caching import cache_latest
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign
from jteam.rulings import DEFAULTS, RULINGS, Rulings


@cache_latest
def _rulings(settings: dict[str, str]) -> Rulings:
    return Rulings(**settings)


def of(campaign: Campaign) -> Rulings:
    """Return the campaign's switches as `Rulings`, which the functions of the rules take."""
    return _rulings(campaign["rulings"])


def described(switch: str, setting: str) -> str:
    """Return a switch's question, followed by the answer that this setting gives.

    A switch is an unclear rule that each group can choose how to read.
    """
    return RULINGS[switch].describe(setting)


def set_switch(campaign: Campaign, switch: str, setting: str) -> Played:
    """Set one of the campaign's switches."""
    setting = DEFAULTS.switched(switch, setting)[switch]
    rulings = campaign["rulings"] | {switch: setting}
    return Played(campaign | {"rulings": rulings}, Fact(described(switch, setting)))
