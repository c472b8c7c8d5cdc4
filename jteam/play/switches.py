"""The switches that a campaign has set."""

from jteam.caching import cache_latest
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign
from jteam.rulings import DEFAULTS, RULINGS, Rulings


@cache_latest
def _rulings(settings: dict[str, str]) -> Rulings:
    return Rulings(**settings)


def of(campaign: Campaign) -> Rulings:
    """The campaign's rulings, to pass to the rules."""
    return _rulings(campaign["rulings"])


def described(switch: str, setting: str) -> str:
    return f"{RULINGS[switch].question} {dict(RULINGS[switch].settings)[setting]}"


def set_switch(campaign: Campaign, switch: str, setting: str) -> Played:
    """Change one switch."""
    setting = DEFAULTS.switched(switch, setting)[switch]
    rulings = campaign["rulings"] | {switch: setting}
    return Played(campaign | {"rulings": rulings}, Fact(described(switch, setting)))
