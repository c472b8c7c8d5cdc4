"""The schema of a campaign saved in format 1, and its conversion to format 2.

Readers have saves in this format, so the schema must never change.
"""

from jteam.merge.change_tracking import fingerprint
from jteam.play import schema
from jteam.play.records import id_from, without
from jteam.play.schema import JsonObject, Shape
from jteam.storage.formats.schema_building_blocks import FLAG, NUMBER, TEXT, by_id, listed, record

ROLL: "dict[str, Shape]" = {"title": TEXT, "dice": listed(TEXT), "lines": listed(TEXT)}
CHARACTER: "dict[str, Shape]" = {
    "order": NUMBER,
    "name": TEXT,
    "side": TEXT,
    "stats": TEXT,
    "hero": FLAG,
    "skills": by_id(record({"order": NUMBER, "name": TEXT, "xp": NUMBER})),
    "wounds": NUMBER,
    "short": NUMBER,
    "long": NUMBER,
    "notes": TEXT,
}
_STANCE = record({"call": TEXT, "skill": TEXT, "modifier": NUMBER})
FIGHTER: "dict[str, Shape]" = {"order": NUMBER, "attack": _STANCE, "defence": _STANCE}
WITHOUT_A_SHEET: "dict[str, Shape]" = {"name": TEXT, "wounds": NUMBER}
PAIRING: "dict[str, Shape]" = {
    "order": NUMBER,
    "a": TEXT,
    "b": TEXT,
    "single": FLAG,
    "holder": TEXT,
    "round": NUMBER,
}
MEMBER: "dict[str, Shape]" = {
    "order": NUMBER,
    "name": TEXT,
    "npc": FLAG,
    "gone": FLAG,
    "stats": by_id(NUMBER),
    "harm": NUMBER,
    "stress": NUMBER,
    "jaded": NUMBER,
    "credit": NUMBER,
    "notes": TEXT,
}
SHIP: "dict[str, Shape]" = {"name": TEXT, "state": TEXT, "leader": TEXT, "sessions": NUMBER}
DUE: "dict[str, Shape]" = {"order": NUMBER, "member": TEXT, "move": TEXT}
_TOLD: "dict[str, Shape]" = {"told": listed(record(ROLL))}

DOCUMENT = record(
    {
        "rulings": by_id(TEXT),
        "characters": by_id(record(CHARACTER)),
        "fighters": by_id(record(FIGHTER, optional=WITHOUT_A_SHEET)),
        "pairings": by_id(record(PAIRING | _TOLD, optional={"opening": NUMBER})),
        "crew": by_id(record(MEMBER)),
        "ship": record(SHIP | _TOLD),
        "choices": by_id(record(DUE)),
        "owed": by_id(record(DUE)),
    }
)
LINK = record({}, optional={"characters": record(CHARACTER), "crew": record(MEMBER)})


def _with_dated_rolls(holder: JsonObject) -> object:
    rolls = [roll | {"results": {}, "when": ""} for roll in holder["told"]]
    return without(holder, "told") | {"latest": rolls}


def migrate(old: JsonObject) -> dict[str, object]:
    """Validate a campaign that was saved in format 1, and return it converted to format 2."""
    schema.validate(DOCUMENT, old)
    # A crew member who has left loses any rolls still to make and complications still to pick.
    gone = [key for key, member in old["crew"].items() if member["gone"]]
    # Format 1 did not store the result of the roll that caused a complication, so assume 7-9.
    choices = {key: due | {"band": "7-9"} for key, due in old["choices"].items()}
    return dict(old) | {
        "checks": {},
        "encounters": {},
        "house": {},
        "pairings": {key: _with_dated_rolls(pairing) for key, pairing in old["pairings"].items()},
        "ship": _with_dated_rolls(old["ship"]),
        "choices": {key: due for key, due in choices.items() if due["member"] not in gone},
        "owed": {key: due for key, due in old["owed"].items() if due["member"] not in gone},
    }


def migrate_link(old: dict[str, object]) -> dict[str, object]:
    """Validate a shared link's JSON in save format 1, and return it converted to format 2.

    A format 1 link holds only a character sheet, with no id. The sheet is given an id made from a
    hash of the link.
    """
    schema.validate(LINK, old)
    key = id_from(fingerprint(old))
    sheets: dict[str, object] = {collection: {key: sheet} for collection, sheet in old.items()}
    return sheets | {"left_out": ["campaign", "ship", "fight", "owed", "choice", "latest"]}
