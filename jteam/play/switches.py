"""Reading and setting a campaign's switches: the group's choices of how to read unclear rules."""

from jteam.caching import cache_latest
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign
from jteam.rulings import DEFAULTS, RULINGS, Rulings


@cache_latest
def _rulings(settings: dict[str, str]) -> Rulings:
    return Rulings(**settings)


def of(campaign: Campaign) -> Rulings:
    """Return the group's choices of how to read unclear rules, as a `Rulings` object."""
    return _rulings(campaign["rulings"])


def described(switch: str, setting: str) -> str:
    """Describe how a group reads one unclear rule, as the question followed by their answer.

    `switch` names the rule, such as "rounding", and `setting` is the reading that they chose.
    """
    return RULINGS[switch].describe(setting)


def set_switch(campaign: Campaign, switch: str, setting: str) -> Played:
    """Record the group's reading of an unclear rule.

    `switch` names the rule, such as "rounding", and `setting` is the reading that they chose.
    """
    setting = DEFAULTS.switched(switch, setting)[switch]
    rulings = campaign["rulings"] | {switch: setting}
    return Played(campaign | {"rulings": rulings}, Fact(described(switch, setting)))
