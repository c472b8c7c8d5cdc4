"""A campaign as the things that two copies of it can disagree about.

A subject is "campaign" (its name, switches and house rules), "ship", "fight", or one sheet, such as
"crew/ID". Its values are by field. What makes sense only as a whole is one field: the fight, an
encounter, the two kinds of fatigue, a skill, and the rolls that someone owes for one move.
"""

import binascii
import hashlib

from jteam.hints import Any, Literal, Mapping, TypeAlias
from jteam.play.records import Campaign, Due, in_order, without
from jteam.rulings import DEFAULTS, SWITCHES

Values: TypeAlias = "dict[str, Any]"
Collection = Literal["characters", "crew"]

SHEETS: tuple[Collection, Collection] = ("characters", "crew")
ON_SHOW = "latest"
"""The field for rolls that a screen is showing. They are not play to choose between."""


def listed(campaign: Campaign) -> list[str]:
    sheets = [f"{kind}/{key}" for kind in SHEETS for key, _ in in_order(campaign[kind])]
    return ["campaign"] + sheets + ["ship", "fight"]


def touched(before: Campaign, after: Campaign) -> list[str]:
    """The subjects that may differ. Commands share all that they leave alone, so this is quick."""
    found = []
    if before["name"] != after["name"] or before["rulings"] is not after["rulings"]:
        found.append("campaign")
    if before["house"] is not after["house"]:
        found.append("campaign")
    if before["ship"] is not after["ship"]:
        found.append("ship")
    if before["fighters"] is not after["fighters"] or before["pairings"] is not after["pairings"]:
        found.append("fight")
    if before["encounters"] is not after["encounters"]:
        found.append("fight")
    for kind in SHEETS:
        old, new = before[kind], after[kind]
        if old is not new:
            found += [f"{kind}/{key}" for key in new if old.get(key) is not new[key]]
            found += [f"{kind}/{key}" for key in old if key not in new]
    if before["owed"] is not after["owed"] or before["choices"] is not after["choices"]:
        found += ["crew/" + due["member"] for due in _dues(before) + _dues(after)]
    return sorted(set(found))


def _dues(campaign: Campaign) -> list[Due]:
    return list(campaign["owed"].values()) + list(campaign["choices"].values())


def values(campaign: Campaign, subject: str) -> Values:
    """A subject's values, or none at all for a sheet that the campaign lacks."""
    kind, _, key = subject.partition("/")
    if kind == "campaign":
        switches = {name: campaign["rulings"].get(name, DEFAULTS[name]) for name in SWITCHES}
        return (
            {"name": campaign["name"]}
            | _under("switch", switches)
            | _under("house", campaign["house"])
        )
    if kind == "ship":
        return dict(campaign["ship"])
    if kind == "fight":
        kept = _under("encounter", campaign["encounters"])
        return kept | {"fight": [campaign["fighters"], campaign["pairings"]]}
    if kind == "characters":
        return _character(campaign, key) if key in campaign["characters"] else {}
    return _member(campaign, key) if key in campaign["crew"] else {}


def _under(group: str, parts: Mapping[str, object]) -> Values:
    return {group + "/" + name: value for name, value in parts.items()}


def _character(campaign: Campaign, key: str) -> Values:
    sheet = campaign["characters"][key]
    found = without(sheet, "order", "short", "long", "skills", "gear")
    found |= _under("skill", sheet["skills"]) | _under("gear", sheet.get("gear", {}))
    found["fatigue"] = [sheet["short"], sheet["long"]]
    if key in campaign["checks"]:
        found[ON_SHOW] = campaign["checks"][key]
    return found


def _member(campaign: Campaign, key: str) -> Values:
    member = campaign["crew"][key]
    found: Values = without(member, "order", "stats", "gear") | _under("stat", member["stats"])
    found |= _under("gear", member.get("gear", {}))
    for group, dues in (("owed", campaign["owed"]), ("choice", campaign["choices"])):
        for due_key, due in dues.items():
            if due["member"] == key:
                found.setdefault(group + "/" + due["move"], {})[due_key] = due
    return found


def fingerprint(value: object) -> str:
    """Ten letters that are the same for values that differ only in how their lists are ordered."""
    digest = hashlib.sha256()

    def feed(part: object) -> None:
        if isinstance(part, dict):
            part = [[key, part[key]] for key in sorted(part) if key != "order"]
        if isinstance(part, list):
            digest.update(f"[{len(part)}:".encode())
            for item in part:
                feed(item)
        else:
            digest.update(str(part).encode() + b"\xff")

    feed(value)
    return binascii.hexlify(digest.digest()[:5]).decode()
