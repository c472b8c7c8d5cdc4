"""A document of version 1, as one of the present version."""

from jteam import limits
from jteam.hints import Any
from jteam.play import records
from jteam.storage import shapes
from jteam.storage.crew_layout import DUE
from jteam.storage.janus_layout import PAIRING
from jteam.storage.layout import CAMPAIGN, SHIP
from jteam.storage.layout_parts import ROLL
from jteam.storage.shapes import Keyed, Listed, Parts

_TOLD: Parts = {"told": Listed("rolls", ROLL, 50)}
_SHAPE: Parts = records.without(CAMPAIGN, "checks", "name", "encounters", "house")
_SHAPE["ship"] = SHIP | _TOLD
_SHAPE["pairings"] = Keyed("pairings", PAIRING | _TOLD, limits.CHARACTERS)
_SHAPE["choices"] = Keyed("open choices", DUE, 1_000)


def migrated(old: Any) -> Any:
    """Version 1 kept rolls undated as `told`, had picks only on 7-9, and let the gone owe rolls."""
    shapes.check(_SHAPE, old)
    gone = [key for key, member in old["crew"].items() if member["gone"]]

    def with_reports(holder: Any) -> object:
        reports = [roll | {"results": {}, "when": ""} for roll in holder["told"]]
        return records.without(holder, "told") | {"latest": reports}

    choices = {key: due | {"band": "7-9"} for key, due in old["choices"].items()}
    return old | {
        "checks": {},
        "encounters": {},
        "house": {},
        "pairings": {key: with_reports(pairing) for key, pairing in old["pairings"].items()},
        "ship": with_reports(old["ship"]),
        "choices": {key: due for key, due in choices.items() if due["member"] not in gone},
        "owed": {key: due for key, due in old["owed"].items() if due["member"] not in gone},
    }
