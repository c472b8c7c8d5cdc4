"""The shape that a stored campaign, a log entry and a restore point must have."""

from jteam import limits
from jteam.dice import Roll
from jteam.fields import Choice, Flag, Line, Number, Text
from jteam.memo import remembered
from jteam.play import records
from jteam.play.records import CALL, ID, NAME, NOTES, ORDER, WOUNDS
from jteam.rulings import SWITCHES
from jteam.saves.shapes import Checked, Keyed, Listed, Optional, Parts
from jteam.spacecrew import moves


def _among(label: str, *values: str) -> Choice[str]:
    return Choice(label, [(value, value) for value in values])


def _check_house_rule(rule: object) -> None:
    from jteam.saves import house_layout  # loaded on demand

    house_layout.check_rule(rule)


def _check_gear(item: object) -> None:
    from jteam.saves import house_layout  # loaded on demand

    house_layout.check_gear(item)


_WORDS = Text("Text", 5_000)
_LINES = Listed("lines", _WORDS, 1_000)
_WHEN = Text("Local time", 32)
_DICE = Line("Dice", remembered(Roll.parse))
ROLL: Parts = {"title": _WORDS, "dice": Listed("sides", _DICE, 2), "lines": _LINES}
_SAYS = Optional(_LINES)
_RULE = Optional(Text("Rule", 100))
_REPORT: Parts = ROLL | {"results": Keyed("results", _WORDS, 10), "when": _WHEN, "rule": _RULE}
_LATEST = Listed("rolls", _REPORT | {"who": Optional(ID), "says": _SAYS}, 50)

_SKILL: Parts = {"order": ORDER, "name": records.SKILL, "xp": records.XP}
_SHEET: Parts = {"order": ORDER, "name": NAME, "notes": NOTES}
_SHEET["gear"] = Optional(Keyed("pieces of gear", Checked(_check_gear), limits.BONUSES))
_CHARACTER: Parts = _SHEET | {"side": records.SIDE, "stats": records.STAT_LINE}
_CHARACTER |= {"hero": records.HERO, "wounds": WOUNDS, "short": records.SHORT, "long": records.LONG}
_CHARACTER["skills"] = Keyed("skills", _SKILL, limits.SKILLS)
_CHECK: Parts = {"call": CALL, "against": _WORDS, "dice": _DICE, "working": _WORDS, "when": _WHEN}
_CHECK |= {"total": Number("Total", -limits.TOTAL, limits.TOTAL), "outcome": records.OUTCOME}
_CHECK["says"] = _SAYS
_USUAL: Parts = {"call": CALL, "skill": ID}
_CHARACTER["usual"] = Optional({"attack": _USUAL, "defence": _USUAL})
_STANCE: Parts = _USUAL | {"modifier": records.MODIFIER}
_FIGHTER: Parts = {"order": ORDER, "name": Optional(NAME), "wounds": Optional(WOUNDS)}
_FIGHTER |= {"attack": _STANCE, "defence": _STANCE}
_FIGHTER |= {"side": Optional(records.SIDE), "waits": Optional(Flag("Sits out"))}
_FIGHTER["named"] = Optional(Listed("modifiers", ID, limits.BONUSES))
PAIRING: Parts = {"order": ORDER, "a": ID, "b": ID, "single": Flag("Single attack")}
PAIRING |= {"holder": records.HOLDER, "round": Number("Round", 1, 10**6)}
PAIRING["opening"] = Optional(Number("Opening damage", 0, limits.TOTAL))
PAIRING["played"] = Optional(Flag("Played"))
_FOE: Parts = {"name": NAME, "count": records.ALIKE}
_FOE |= {"attack": records.MODIFIER, "defence": records.MODIFIER}
_ENCOUNTER: Parts = {"order": ORDER, "name": NAME, "foes": Listed("kinds", _FOE, limits.TYPED)}
_ENCOUNTER["sheets"] = Listed("sheets", ID, limits.CHARACTERS)
_MEMBER: Parts = _SHEET | records.COUNTS | {"npc": records.NPC, "gone": records.GONE}
_MEMBER["stats"] = dict(records.CREW_STATS)
SHIP: Parts = {"name": records.SHIP_NAME, "state": records.SHIP_STATE, "leader": ID}
SHIP["sessions"] = _SESSIONS = Number("Game sessions", 0, 10**6)
DUE: Parts = {"order": ORDER, "member": ID, "move": _among("Move", *moves.NAMES)}
_CHOICE: Parts = DUE | {"move": ID, "band": _among("Band", *moves.BANDS), "title": Optional(_WORDS)}
_CHOICE["picks"] = Optional(Number("Picks", 1, limits.PICKS))

CAMPAIGN: Parts = {
    "name": records.CAMPAIGN_NAME,
    "rulings": {name: Optional(_among(name, *SWITCHES[name])) for name in SWITCHES},
    "house": Keyed("house rules", Checked(_check_house_rule), limits.HOUSE_RULES),
    "characters": Keyed("characters", _CHARACTER, limits.CHARACTERS),
    "checks": Keyed("checks", _CHECK, limits.CHARACTERS),
    "fighters": Keyed("fighters", _FIGHTER, limits.CHARACTERS),
    "pairings": Keyed("pairings", PAIRING | {"latest": _LATEST}, limits.CHARACTERS),
    "encounters": Keyed("encounters", _ENCOUNTER, limits.ENCOUNTERS),
    "crew": Keyed("crew members", _MEMBER, limits.CHARACTERS),
    "ship": SHIP | {"latest": _LATEST, "unpaid": Optional(ID)},
    "choices": Keyed("open choices", _CHOICE, 1_000),
    "owed": Keyed("owed rolls", DUE | {"raised_from": Optional(records.HARM)}, 1_000),
}
ENTRY: Parts = {"id": ID, "at": Number("Time", 0, 10**14), "when": _WHEN, "title": _WORDS}
ENTRY |= {"lines": _LINES, "note": Optional(Flag("Note")), "session": Optional(_SESSIONS)}
ENTRY["rule"] = _RULE
ENTRY["who"] = Optional(Listed("people", ID, 4 * limits.CHARACTERS))
_COUNT = Number("Count", 0, limits.CREDIT)
_TALLY: Parts = {"who": ID, "name": _WORDS, "what": _WORDS, "before": _COUNT, "after": _COUNT}
ENTRY["tally"] = Optional(Listed("tallies", _TALLY, 5_000))
POINT: Parts = {"why": _WORDS, "when": _WHEN, "holds": _LINES}
