"""The schema of a campaign saved in format 2, and its conversion to format 3.

Readers have saves in this format, so the schema must never change.
"""

from jteam.play import schema
from jteam.play.records import without
from jteam.play.schema import JsonObject, OneOf, Record, Shape
from jteam.storage.formats import format_1
from jteam.storage.formats.schema_building_blocks import FLAG, NUMBER, TEXT, by_id, listed, record

_GEAR: "dict[str, Shape]" = {
    "gear": by_id(
        record({"order": NUMBER, "name": TEXT, "amount": NUMBER, "to": TEXT, "in_use": FLAG})
    )
}
_USUAL = record({"call": TEXT, "skill": TEXT})
_CHARACTER = record(
    format_1.CHARACTER, optional=_GEAR | {"usual": record({"attack": _USUAL, "defence": _USUAL})}
)
_CHECK = record(
    {
        "call": TEXT,
        "against": TEXT,
        "dice": TEXT,
        "total": NUMBER,
        "outcome": TEXT,
        "working": TEXT,
        "when": TEXT,
    },
    optional={"says": listed(TEXT)},
)
_FIGHTER = record(
    format_1.FIGHTER,
    optional=format_1.WITHOUT_A_SHEET | {"side": TEXT, "waits": FLAG, "named": listed(TEXT)},
)
_REPORT = record(
    format_1.ROLL | {"results": by_id(TEXT), "when": TEXT},
    optional={"rule": TEXT, "who": TEXT, "says": listed(TEXT)},
)
_PAIRING = record(
    format_1.PAIRING | {"latest": listed(_REPORT)}, optional={"opening": NUMBER, "played": FLAG}
)
_FOE = record({"name": TEXT, "count": NUMBER, "attack": NUMBER, "defence": NUMBER})
_ENCOUNTER = record({"order": NUMBER, "name": TEXT, "foes": listed(_FOE), "sheets": listed(TEXT)})


def _house_rule(**own: Shape) -> Record:
    return record(own | {"order": NUMBER, "kind": TEXT, "game": TEXT, "name": TEXT})


_HOUSE_RULE = OneOf(
    "kind",
    {
        "answer": _house_rule(about=TEXT, text=TEXT),
        "rule": _house_rule(page=TEXT, text=TEXT),
        "modifier": _house_rule(amount=NUMBER, to=TEXT),
        "call": _house_rule(poles=TEXT),
        "move": _house_rule(
            when=TEXT,
            adds=TEXT,
            strong=TEXT,
            strong_picks=NUMBER,
            weak=TEXT,
            weak_picks=NUMBER,
            miss=TEXT,
            miss_picks=NUMBER,
        ),
        "complication": _house_rule(
            text=TEXT, track=TEXT, amount=NUMBER, shared=FLAG, credit=NUMBER, ship=TEXT
        ),
    },
)
_PARTS: "dict[str, Shape]" = {
    "rulings": by_id(TEXT),
    "house": by_id(_HOUSE_RULE),
    "characters": by_id(_CHARACTER),
    "checks": by_id(_CHECK),
    "fighters": by_id(_FIGHTER),
    "pairings": by_id(_PAIRING),
    "encounters": by_id(_ENCOUNTER),
    "crew": by_id(record(format_1.MEMBER, optional=_GEAR)),
    "ship": record(format_1.SHIP | {"latest": listed(_REPORT)}, optional={"unpaid": TEXT}),
    "choices": by_id(record(format_1.DUE | {"band": TEXT}, {"title": TEXT, "picks": NUMBER})),
    "owed": by_id(record(format_1.DUE, optional={"raised_from": NUMBER})),
}
_ENVELOPE: "dict[str, Shape]" = {
    "id": TEXT,
    "name": TEXT,
    "left_out": listed(TEXT),
    "rules_of": TEXT,
}

DOCUMENT = record(_PARTS, optional=_ENVELOPE)
PARTIAL_DOCUMENT = record({}, optional=_PARTS | _ENVELOPE)
"""The schema of a link or a file of house rules. Its `left_out` names the parts that it lacks."""


def migrate(old: JsonObject) -> dict[str, object]:
    """Validate a campaign that was saved in format 2, and return it converted to format 3."""
    shape = PARTIAL_DOCUMENT if old.get("left_out") else DOCUMENT
    schema.validate(shape, without(old, "changed"))
    new = dict(old)
    # Format 2 allows the ship one unpaid job, and format 3 has a list of them.
    if "unpaid" in old.get("ship", {}):
        new["ship"] = old["ship"] | {"unpaid": [old["ship"]["unpaid"]]}
    # Among its edit histories, format 2 keeps a hash of each deleted sheet under "was".
    if isinstance(old.get("changed"), dict):
        new["changed"] = {
            part: without(histories, "was") if isinstance(histories, dict) else histories
            for part, histories in old["changed"].items()
        }
    return new


def migrate_undo_step(old: JsonObject) -> dict[str, object]:
    """Convert one step of the undo history from save format 2 to format 3."""
    changes = []
    for path, before, after in old.get("changes", []):
        # The ship's one unpaid job becomes a list.
        if path == ["ship", "unpaid"]:
            before = [before] if before else None
            after = [after] if after else None
        changes.append((path, before, after))
    new = without(old, "stamps") | {"changes": changes}
    # Changes to edit histories are under "stamps" in format 2, and "versions" in format 3.
    if "stamps" in old:
        new["versions"] = []
        for path, before, after in old["stamps"]:
            if len(path) == 1:
                before = before or {}
                after = after or {}
            else:
                before = {path[1]: before}
                after = {path[1]: after}
            for field in sorted(without(before | after, "was")):
                new["versions"].append(([path[0], field], before.get(field), after.get(field)))
    return new
