"""The shape that a stored campaign, a log entry and a restore point must have.

A game's own shapes are imported only for a campaign that has some of its records.
"""

from jteam import limits
from jteam.fields import Flag, Number
from jteam.play import records
from jteam.play.records import ID
from jteam.rulings import SWITCHES
from jteam.storage.layout_parts import LATEST, LINES, RULE, WHEN, WORDS, among
from jteam.storage.shapes import Checked, Keyed, Later, Listed, Optional, Parts


def _check_house_rule(rule: object) -> None:
    from jteam.storage import house_layout  # loaded on demand

    house_layout.check_rule(rule)


def _of_janus(collection: str) -> Parts:
    from jteam.storage import janus_layout  # loaded on demand

    return janus_layout.RECORDS[collection]


def _of_crew(collection: str) -> Parts:
    from jteam.storage import crew_layout  # loaded on demand

    return crew_layout.RECORDS[collection]


SHIP: Parts = {"name": records.SHIP_NAME, "state": records.SHIP_STATE, "leader": ID}
SHIP["sessions"] = _SESSIONS = Number("Game sessions", 0, 10**6)
CAMPAIGN: Parts = {
    "name": records.CAMPAIGN_NAME,
    "rulings": {name: Optional(among(name, *SWITCHES[name])) for name in SWITCHES},
    "house": Keyed("house rules", Checked(_check_house_rule), limits.HOUSE_RULES),
    "characters": Keyed("characters", Later(_of_janus, "characters"), limits.CHARACTERS),
    "checks": Keyed("checks", Later(_of_janus, "checks"), limits.CHARACTERS),
    "fighters": Keyed("fighters", Later(_of_janus, "fighters"), limits.CHARACTERS),
    "pairings": Keyed("pairings", Later(_of_janus, "pairings"), limits.CHARACTERS),
    "encounters": Keyed("encounters", Later(_of_janus, "encounters"), limits.ENCOUNTERS),
    "crew": Keyed("crew members", Later(_of_crew, "crew"), limits.CHARACTERS),
    "ship": SHIP | {"latest": LATEST, "unpaid": Optional(Listed("unpaid jobs", ID, 1_000))},
    "choices": Keyed("open choices", Later(_of_crew, "choices"), 1_000),
    "owed": Keyed("owed rolls", Later(_of_crew, "owed"), 1_000),
}
ENTRY: Parts = {"id": ID, "at": Number("Time", 0, 10**14), "when": WHEN, "title": WORDS}
ENTRY |= {"lines": LINES, "note": Optional(Flag("Note")), "session": Optional(_SESSIONS)}
ENTRY["rule"] = RULE
ENTRY["who"] = Optional(Listed("people", ID, 4 * limits.CHARACTERS))
_COUNT = Number("Count", 0, limits.CREDIT)
_TALLY: Parts = {"who": ID, "name": WORDS, "what": WORDS, "before": _COUNT, "after": _COUNT}
ENTRY["tally"] = Optional(Listed("tallies", _TALLY, 5_000))
POINT: Parts = {"why": WORDS, "when": WHEN, "holds": LINES}
