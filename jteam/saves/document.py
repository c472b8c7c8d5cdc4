"""The save format: a campaign under a header, the shape that it must have, and older versions."""

from jteam import limits
from jteam.dice import Roll
from jteam.fields import Choice, Flag, Line, Number, Text
from jteam.hints import Any, NotRequired, TypedDict
from jteam.janus import fatigue
from jteam.memo import remembered
from jteam.play import records
from jteam.play.records import CALL, EMPTY, ID, NAME, NOTES, WOUNDS, Campaign
from jteam.rulings import SWITCHES
from jteam.saves import shapes
from jteam.saves.copy import Copy
from jteam.saves.shapes import Keyed, Listed, Optional, Parts
from jteam.spacecrew import moves

FORMAT = "jteam"
VERSION = 2
HEADER = {"format": FORMAT, "version": VERSION}
READ_ONLY = "This campaign is from a newer version of the site: it is read-only."
UNNAMED = "old"
"""Starts the id of a campaign that came with none. Its sheets tell which campaign it is."""


def _among(label: str, *values: str) -> Choice[str]:
    return Choice(label, [(value, value) for value in values])


_ORDER = Number("Order", 0, 10**9)
_WORDS = Text("Text", 2_000)
_LINES = Listed("lines", _WORDS, 1_000)
_WHEN = Text("Local time", 32)
_DICE = Line("Dice", remembered(Roll.parse))
_ROLL: Parts = {"title": _WORDS, "dice": Listed("sides", _DICE, 2), "lines": _LINES}
_RULE = Optional(Text("Rule", 100))
_REPORT: Parts = _ROLL | {"results": Keyed("results", _WORDS, 10), "when": _WHEN, "rule": _RULE}
_LATEST = Listed("rolls", _REPORT | {"who": Optional(ID)}, 50)

_SKILL: Parts = {"order": _ORDER, "name": records.SKILL, "xp": records.XP}
_SHEET: Parts = {"order": _ORDER, "name": NAME, "notes": NOTES}
_CHARACTER: Parts = _SHEET | {"side": records.SIDE, "stats": records.STAT_LINE}
_CHARACTER |= {"hero": records.HERO, "wounds": WOUNDS, "short": records.SHORT, "long": records.LONG}
_CHARACTER["skills"] = Keyed("skills", _SKILL, limits.SKILLS)
_CHECK: Parts = {"call": CALL, "against": _WORDS, "dice": _DICE, "working": _WORDS, "when": _WHEN}
_CHECK |= {"total": Number("Total", -limits.TOTAL, limits.TOTAL), "outcome": records.OUTCOME}
_USUAL: Parts = {"call": CALL, "skill": ID}
_CHARACTER["usual"] = Optional({"attack": _USUAL, "defence": _USUAL})
_STANCE: Parts = _USUAL | {"modifier": records.MODIFIER}
_FIGHTER: Parts = {"order": _ORDER, "name": Optional(NAME), "wounds": Optional(WOUNDS)}
_FIGHTER |= {"attack": _STANCE, "defence": _STANCE}
_FIGHTER |= {"side": Optional(records.SIDE), "waits": Optional(Flag("Sits out"))}
_PAIRING: Parts = {"order": _ORDER, "a": ID, "b": ID, "single": Flag("Single attack")}
_PAIRING |= {"holder": records.HOLDER, "round": Number("Round", 1, 10**6)}
_PAIRING["opening"] = Optional(Number("Opening damage", 0, limits.TOTAL))
_PAIRING["played"] = Optional(Flag("Played"))
_FOE: Parts = {"name": NAME, "count": records.ALIKE}
_FOE |= {"attack": records.MODIFIER, "defence": records.MODIFIER}
_ENCOUNTER: Parts = {"order": _ORDER, "name": NAME, "foes": Listed("kinds", _FOE, limits.TYPED)}
_ENCOUNTER["sheets"] = Listed("sheets", ID, limits.CHARACTERS)
_MEMBER: Parts = _SHEET | records.COUNTS | {"npc": records.NPC, "gone": records.GONE}
_MEMBER["stats"] = dict(records.CREW_STATS)
_SHIP: Parts = {"name": records.SHIP_NAME, "state": records.SHIP_STATE, "leader": ID}
_SHIP["sessions"] = _SESSIONS = Number("Game sessions", 0, 10**6)
_DUE: Parts = {"order": _ORDER, "member": ID, "move": _among("Move", *moves.NAMES)}

CAMPAIGN: Parts = {
    "name": records.CAMPAIGN_NAME,
    "rulings": {name: Optional(_among(name, *SWITCHES[name])) for name in SWITCHES},
    "characters": Keyed("characters", _CHARACTER, limits.CHARACTERS),
    "checks": Keyed("checks", _CHECK, limits.CHARACTERS),
    "fighters": Keyed("fighters", _FIGHTER, limits.CHARACTERS),
    "pairings": Keyed("pairings", _PAIRING | {"latest": _LATEST}, limits.CHARACTERS),
    "encounters": Keyed("encounters", _ENCOUNTER, limits.ENCOUNTERS),
    "crew": Keyed("crew members", _MEMBER, limits.CHARACTERS),
    "ship": _SHIP | {"latest": _LATEST, "unpaid": Optional(ID)},
    "choices": Keyed("open choices", _DUE | {"band": _among("Band", *moves.BANDS)}, 1_000),
    "owed": Keyed("owed rolls", _DUE | {"raised_from": Optional(records.HARM)}, 1_000),
}
ENTRY: Parts = {"id": ID, "at": Number("Time", 0, 10**14), "when": _WHEN, "title": _WORDS}
ENTRY |= {"lines": _LINES, "note": Optional(Flag("Note")), "session": Optional(_SESSIONS)}
ENTRY["rule"] = _RULE
ENTRY["who"] = Optional(Listed("people", ID, 4 * limits.CHARACTERS))
_COUNT = Number("Count", 0, limits.CREDIT)
_TALLY: Parts = {"who": ID, "name": _WORDS, "what": _WORDS, "before": _COUNT, "after": _COUNT}
ENTRY["tally"] = Optional(Listed("tallies", _TALLY, 5_000))
POINT: Parts = {"why": _WORDS, "when": _WHEN, "holds": _LINES}
_ENVELOPE: Parts = {"id": Optional(ID), "left_out": Optional(Listed("parts", ID, 10))}

_TOLD: Parts = {"told": Listed("rolls", _ROLL, 50)}
_VERSION_1: Parts = records.without(CAMPAIGN, "checks", "name", "encounters")
_VERSION_1["ship"] = _SHIP | _TOLD
_VERSION_1["pairings"] = Keyed("pairings", _PAIRING | _TOLD, limits.CHARACTERS)
_VERSION_1["choices"] = Keyed("open choices", _DUE, 1_000)

_UNPARSED = {
    "empty": "It is empty.",
    "broken": "It is cut short or damaged: the text is not complete JSON.",
    "large": f"It is too large: the limit is {limits.IMPORT_BYTES // 10**6} MB.",
    "crowded": "It has another shape: it holds far more parts than a save does.",
    "long": "It holds a text far longer than a name or a note can be.",
    "encoding": "It was saved again in an encoding other than UTF-8, which breaks its accented"
    " letters. Use the file as it was exported, or save it as UTF-8.",
    "quotes": "Its quotation marks have been made curly on the way. Send it as a file.",
    "foreign": "It is neither a backup nor a link from this site: it has another shape.",
    "log": "Its log is damaged: an entry lacks its id or its time.",
    "scripts": "Its workbench scripts are damaged.",
    "link": "The link is cut short or damaged. Copy all of it, or ask for it again.",
    "browser": "This browser is too old to unpack it. Ask for a backup file instead.",
    "deep": "It is nested too deeply to be a save.",
}


class Parsed(TypedDict):
    """The browser's parse of a text: its `value`, or the `problem` with it."""

    value: NotRequired[Any]
    problem: NotRequired[str]


class Old(TypedDict):
    """Format 1's local storage. Its save and log are staged, and `mark` changes with them."""

    mark: str
    screens: dict[str, dict[str, str]]
    backup: dict[str, object]


class NewerVersionError(ValueError):
    """A document that a later release wrote."""


def opened(parsed: Parsed) -> tuple[int, dict[str, Any]]:
    """The version and the other parts of a document, if it is one of ours that we can read."""
    if "problem" in parsed:
        raise ValueError(_UNPARSED[parsed["problem"]])
    value = parsed["value"]
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise ValueError(_UNPARSED["foreign"])
    version = limits.within("The version", value.get("version"), 1, 10**6)
    if version > VERSION:
        formats = f"format {version}; this one reads {VERSION}"
        raise NewerVersionError(f"It is from a newer version of this site ({formats}).")
    return version, records.without(value, *HEADER)


def _from_version_1(old: Any) -> Any:
    """Version 1 kept rolls undated as `told`, had picks only on 7-9, and let the gone owe rolls."""
    shapes.check(_VERSION_1, old)
    gone = [key for key, member in old["crew"].items() if member["gone"]]

    def with_reports(holder: Any) -> object:
        reports = [roll | {"results": {}, "when": ""} for roll in holder["told"]]
        return records.without(holder, "told") | {"latest": reports}

    choices = {key: due | {"band": "7-9"} for key, due in old["choices"].items()}
    return old | {
        "checks": {},
        "encounters": {},
        "pairings": {key: with_reports(pairing) for key, pairing in old["pairings"].items()},
        "ship": with_reports(old["ship"]),
        "choices": {key: due for key, due in choices.items() if due["member"] not in gone},
        "owed": {key: due for key, due in old["owed"].items() if due["member"] not in gone},
    }


def copy_in(version: int, parts: Any) -> Copy:
    """The copy that a document's parts hold, brought up to date and checked."""
    parts = _from_version_1(parts) if version == 1 else parts
    envelope = {name: parts[name] for name in _ENVELOPE if name in parts}
    shapes.check(_ENVELOPE, envelope)
    left_out, stamps = parts.get("left_out", []), parts.get("changed", {})
    given: Any = records.without(parts, "changed", *_ENVELOPE)
    campaign: Campaign = (EMPTY if left_out else {"name": EMPTY["name"]}) | given
    check(campaign)
    _check_stamps(stamps)
    sheets = " ".join(sorted(campaign["characters"]) + sorted(campaign["crew"]))
    key = shapes.checked_id(parts.get("id", UNNAMED + records.id_from(sheets)))
    return Copy(key, campaign, stamps, left_out)


def _check_stamps(stamps: object) -> None:
    for subject, own in stamps.items() if isinstance(stamps, dict) else [("", None)]:
        kind, slash, key = subject.partition("/")
        known = kind in ("characters", "crew") if slash else kind in ("campaign", "ship", "fight")
        if not known or type(own) is not dict or [t for t in own.values() if type(t) is not str]:
            raise ValueError("Its record of who changed what is damaged.")
        shapes.checked_id(key if slash else kind)


def readable_part(newer: object) -> Campaign:
    """As much of a later release's document as this one understands."""
    try:
        return copy_in(VERSION, shapes.known_parts(CAMPAIGN, newer)).campaign
    except ValueError:
        return EMPTY


def check(campaign: Campaign, known: Campaign = EMPTY) -> None:
    """Refuse a wrong shape, or records that do not fit together. What is `known` is sound."""
    shapes.check(CAMPAIGN, campaign, known)
    sheets, crew = campaign["characters"], campaign["crew"]
    for key, sheet in sheets.items():
        if sheet is not known["characters"].get(key):
            fatigue.Fatigue(sheet["short"], sheet["long"])
    records.check_room(campaign, more=0)
    if [key for key in campaign["checks"] if key not in sheets]:
        raise ValueError("A check was made by someone who has no sheet.")
    for key, fighter in campaign["fighters"].items():
        if not ("name" in fighter) == ("wounds" in fighter) == (key not in sheets):
            raise ValueError("A fighter needs either a sheet, or a name and wounds.")
    for pairing in campaign["pairings"].values():
        if len([key for key in {pairing["a"], pairing["b"]} if key in campaign["fighters"]]) != 2:
            raise ValueError("A pairing needs two different fighters.")
        if pairing["holder"] == "none" and "opening" in pairing:
            raise ValueError("A round cannot be under way before initiative is rolled.")
    for choice in campaign["choices"].values():
        if not moves.MOVES[choice["move"]].outcomes[choice["band"]].picks:
            raise ValueError("An open choice must belong to an outcome that has one.")
    for due in list(campaign["choices"].values()) + list(campaign["owed"].values()):
        if due["member"] not in crew or crew[due["member"]]["gone"]:
            raise ValueError("A move is owed by someone who is not aboard.")
