"""The save format. It holds facts (boxes, xp) and nothing that the rules derive from them.

A save is never changed in place, so two of them share whatever did not change.
"""

from jteam import fields, limits
from jteam.dice import Roll
from jteam.fields import Choice, Flag, Line, Number, Text
from jteam.janus import fatigue, wounds
from jteam.janus.stats import Stats, parse_call
from jteam.memo import remembered
from jteam.rulings import SWITCHES
from jteam.saves import shapes
from jteam.saves.shapes import Keyed, Listed, Optional
from jteam.spacecrew import moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jteam.saves.shapes import Record

FORMAT = "jteam"
VERSION = 1

read_stats = remembered(Stats.parse)


def _among(label: str, *values: str) -> Choice:
    return Choice(label, [(value, value) for value in values])


NAME = Text("Name", limits.NAME, required=True)
NOTES = Text("Notes", limits.NOTES)
STAT_LINE = Line("Stat line", read_stats)
CALL = Line("Call", remembered(parse_call))
SIDE = Choice("Played by", (("player", "A player"), ("opponent", "The SG")))
WOUNDS = Number("Wound boxes", 0, wounds.DEAD)
SHORT = Number("Short-term", 0, fatigue.LEVELS)
LONG = Number("Long-term", 0, fatigue.LEVELS)
XP = Number("Experience", 0, limits.XP)
SKILL = Text("Skill", limits.NAME, required=True)
NPC = Flag("NPC")
HARM = Number("Harm", 0, limits.TOTAL)
STRESS = Number("Stress", 0, limits.TOTAL)
JADED = Number("Jaded", 0, limits.TOTAL)
CREDIT = Number("Credit", 0, limits.CREDIT)

_ORDER = Number("Order", 0, 10**9)
_ID = Text("Id", 32)
_WORDS = Text("Text", 2_000)
_MOVE = _among("Move", *moves.NAMES)
_MOVE_WITH_CHOICES = _among("Move", *[m.name for m in moves.ALL_MOVES if m.outcomes["7-9"].picks])
_TOLD = Listed(
    "rolls",
    {
        "title": _WORDS,
        "dice": Listed("sides", Line("Dice", Roll.parse), 2),
        "lines": Listed("lines", _WORDS, 1_000),
    },
    50,
)

CHARACTER = {
    "order": _ORDER,
    "name": NAME,
    "side": SIDE,
    "stats": STAT_LINE,
    "hero": Flag("Hero"),
    "skills": Keyed("skills", {"order": _ORDER, "name": SKILL, "xp": XP}, limits.SKILLS),
    "wounds": WOUNDS,
    "short": SHORT,
    "long": LONG,
    "notes": NOTES,
}
_STANCE = {"call": CALL, "skill": Text("Skill", 32), "modifier": fields.modifier()}
FIGHTER = {
    "order": _ORDER,
    "name": Optional(NAME),
    "wounds": Optional(WOUNDS),
    "attack": _STANCE,
    "defence": _STANCE,
}
PAIRING = {
    "order": _ORDER,
    "a": _ID,
    "b": _ID,
    "single": Flag("Single attack"),
    "holder": Choice("Initiative", (("none", "Not rolled"), ("a", "First"), ("b", "Second"))),
    "opening": Optional(Number("Opening damage", 0, limits.TOTAL)),
    "round": Number("Round", 1, 10**6),
    "told": _TOLD,
}
MEMBER = {
    "order": _ORDER,
    "name": NAME,
    "npc": NPC,
    "gone": Flag("Gone"),
    "stats": {stat.lower(): fields.modifier(stat) for stat in moves.STATS},
    "harm": HARM,
    "stress": STRESS,
    "jaded": JADED,
    "credit": CREDIT,
    "notes": NOTES,
}
_DUE = {"order": _ORDER, "member": _ID, "move": _MOVE}
SAVE = {
    "format": _among("Format", FORMAT),
    "version": Number("Version", 1, VERSION),
    "rulings": {name: Optional(_among(name, *SWITCHES[name])) for name in SWITCHES},
    "characters": Keyed("characters", CHARACTER, limits.CHARACTERS),
    "fighters": Keyed("fighters", FIGHTER, limits.CHARACTERS),
    "pairings": Keyed("pairings", PAIRING, limits.CHARACTERS),
    "crew": Keyed("crew members", MEMBER, limits.CHARACTERS),
    "ship": {
        "name": Text("Name", limits.NAME),
        "state": Choice(
            "Condition", (("sound", "Sound"), ("damaged", "Damaged"), ("wrecked", "Wrecked"))
        ),
        "leader": _ID,
        "sessions": Number("Game sessions", 0, 10**6),
        "told": _TOLD,
    },
    "choices": Keyed("open choices", dict(_DUE, move=_MOVE_WITH_CHOICES), 1_000),
    "owed": Keyed("owed rolls", _DUE, 1_000),
}
ENTRY = {
    "id": _ID,
    "at": Number("Time", 0, 10**14),
    "when": Text("Local time", 32),
    "title": _WORDS,
    "lines": Listed("lines", _WORDS, 1_000),
}

EMPTY: "Record" = {
    "format": FORMAT,
    "version": VERSION,
    "rulings": {},
    "characters": {},
    "fighters": {},
    "pairings": {},
    "crew": {},
    "ship": {"name": "", "state": "sound", "leader": "", "sessions": 0, "told": []},
    "choices": {},
    "owed": {},
}

UNPARSED = {
    "empty": "It is empty.",
    "broken": "It is cut short or damaged: the text is not complete JSON.",
    "large": f"It is too large: the limit is {limits.IMPORT_BYTES // 10**6} MB.",
    "crowded": "It has another shape: it holds far more parts than a save does.",
    "long": "It holds a text far longer than a name or a note can be.",
    "deep": "It is nested too deeply to be a save.",
}
"""Why the browser could not parse a text."""


class NewerVersionError(ValueError):
    """A document that a later release wrote."""


def opened(parsed: "Record") -> "Record":
    """The document in the browser's parse of a text, if it is one of ours that we can read."""
    if "problem" in parsed:
        raise ValueError(UNPARSED[parsed["problem"]])
    value = parsed["value"]
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise ValueError("It has another shape: this site did not make it.")
    version = value.get("version")
    if type(version) is int and version > VERSION:
        raise NewerVersionError(
            f"It is from a newer version of this site (format {version}; this one reads {VERSION})."
        )
    return value


def check(save: "Record", known: "Record | None" = None) -> None:
    """Refuse a save of the wrong shape, or one whose records do not fit together."""
    known = known or EMPTY
    shapes.check(SAVE, save, known)
    for key, sheet in save["characters"].items():
        if sheet is not known["characters"].get(key):
            fatigue.Fatigue(sheet["short"], sheet["long"])
    people = len(save["characters"]) + len(save["crew"])
    if people > limits.CHARACTERS:
        raise ValueError(f"There is room for {limits.CHARACTERS} characters, not {people}.")
    for key, fighter in save["fighters"].items():
        own = [fighter.get(part) is not None for part in ("name", "wounds")]
        if own != [key not in save["characters"]] * 2:
            raise ValueError("A fighter needs either a sheet, or a name and wounds.")
    for pairing in save["pairings"].values():
        sides = {pairing["a"], pairing["b"]}
        if len([side for side in sides if side in save["fighters"]]) != 2:
            raise ValueError("A pairing needs two different fighters.")
        if pairing["holder"] == "none" and pairing.get("opening") is not None:
            raise ValueError("A round cannot be under way before initiative is rolled.")
    for due in list(save["choices"].values()) + list(save["owed"].values()):
        if due["member"] not in save["crew"]:
            raise ValueError("A move is owed by someone who is not in the crew.")


def in_order(records: "dict[str, Record]") -> "list[tuple[str, Record]]":
    return [(key, records[key]) for _, key in sorted([(r["order"], k) for k, r in records.items()])]


def changed(record: "Record", **parts: "Any") -> "Record":
    copy = dict(record)
    copy.update(parts)
    return copy
