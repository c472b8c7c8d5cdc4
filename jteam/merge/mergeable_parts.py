"""Splits a campaign into small values for merging, and rebuilds it from those values.

Two copies of a campaign are merged one value at a time. This package calls each value a *unit*, and
gives it a name such as "credit" or "skill/ID".

A unit's *subject* is the part of the campaign that the unit belongs to:

- "characters/ID" or "crew/ID" is one person's sheet.
- "ship" is the ship, and "fight" is the fight.
- "campaign" is the rest, such as the campaign's name and rules.

In the schema of a saved campaign, each field's `merge` option says how to split that field.
"""

from jteam.play.records import CAMPAIGN, SHIP, Campaign, in_order, next_order, without
from jteam.play.schema import APART, EachKey, JsonObject, Keyed, Record, Together
from jteam.typing_compat import Literal, Mapping

Units = JsonObject
Collection = Literal["characters", "crew"]

COLLECTIONS: tuple[Collection, Collection] = ("characters", "crew")
EXISTS = "here"
"""The unit that stands for a sheet's existence. Deleting the sheet is a change to this unit."""
LATEST = "latest"
"""The unit for the last rolls that a screen shows. A merge takes the newer rolls without asking."""

_FIGHT_FIELDS = ("fighters", "pairings", "encounters")
_RECORDS = {
    "campaign": Record(without(CAMPAIGN.fields, *_FIGHT_FIELDS), CAMPAIGN.optional),
    "fight": Record({name: CAMPAIGN.fields[name] for name in _FIGHT_FIELDS}),
    "ship": SHIP,
}
# The rolls and choices that a crew member owes are stored outside their sheet, but are merged as
# part of it. Each pair is the prefix of those units, and the collection that stores them.
_OWED_BY_CREW = (("owed", "owed"), ("choice", "choices"))


def is_sheet(subject: str) -> bool:
    """Return whether `subject` names someone's sheet, as "crew/ID" does and "ship" does not."""
    return "/" in subject


def sheets_of(campaign: Campaign) -> list[str]:
    """Return a path, such as "characters/ID" or "crew/ID", for each sheet in a campaign."""
    return [f"{name}/{key}" for name in COLLECTIONS for key, _ in in_order(campaign[name])]


def subjects_of(campaign: Campaign) -> list[str]:
    """Return the names of a campaign's parts, such as ["campaign", "crew/ID", "ship", "fight"]."""
    return ["campaign"] + sheets_of(campaign) + ["ship", "fight"]


def record_for(subject: str) -> Record:
    """Return the schema for one part of a campaign, such as "ship" or "crew/ID"."""
    if not is_sheet(subject):
        return _RECORDS[subject]
    sheets = CAMPAIGN.fields[subject.partition("/")[0]].shape
    record = sheets.item if isinstance(sheets, Keyed) else None
    assert isinstance(record, Record)
    return record


def _by_name(campaign: Campaign) -> JsonObject:
    """Return the campaign typed as a plain dict, so that mypy allows a variable as its key."""
    return campaign  # type: ignore[return-value]


def changed_subjects(before: Campaign, after: Campaign) -> list[str]:
    """Return the names of the campaign's parts that may have changed.

    An example result is ["crew/ID", "ship"].

    Parts are compared with `is`, not `==`. That is enough because a campaign is never edited in
    place. Each change makes a new campaign, which shares the unchanged parts with the old campaign.
    """
    subjects = set()
    old_parts = _by_name(before)
    new_parts = _by_name(after)
    for name in CAMPAIGN.names:
        old = old_parts.get(name, ())
        new = new_parts.get(name, ())
        if old is new or name == "checks":
            continue
        if name in COLLECTIONS:
            keys = [key for key in new if old.get(key) is not new[key]]
            keys += [key for key in old if key not in new]
            subjects.update([f"{name}/{key}" for key in keys])
        elif name in ("owed", "choices"):
            for records in (old, new):
                subjects.update(["crew/" + owed["member"] for owed in records.values()])
        elif name == "ship":
            subjects.add("ship")
        else:
            subjects.add("fight" if name in _FIGHT_FIELDS else "campaign")
    return sorted(subjects)


def units_of(source: Campaign, subject: str) -> Units:
    """Return one part of a campaign, such as "crew/ID", as a flat dict of the values to merge.

    For example, {"name": "Mara", "credit": 5, "stat/cool": 1, ...}. A missing sheet gives {}.
    """
    campaign = _by_name(source)
    collection, _, key = subject.partition("/")
    if not key:
        return _split(_RECORDS[subject], campaign["ship"] if subject == "ship" else campaign)
    if key not in campaign[collection]:
        return {}
    units = _split(record_for(subject), campaign[collection][key])
    units[EXISTS] = True
    if collection == "crew":
        for prefix, name in _OWED_BY_CREW:
            for owed_key, owed in campaign[name].items():
                if owed["member"] == key:
                    units.setdefault(f"{prefix}/{owed['move']}", {})[owed_key] = owed
    elif key in campaign["checks"]:
        units[LATEST] = campaign["checks"][key]
    return units


def _split(record: Record, value: Units) -> Units:
    """Flatten a stored record into the values to merge, such as {"harm": 2, "stat/cool": 1}."""
    units = {}
    for name, field in record.fields.items():
        merge = field.merge
        if isinstance(merge, EachKey):
            for key, part in (merge.defaults | value.get(name, {})).items():
                units[f"{merge.prefix}/{key}"] = part
        elif isinstance(merge, Together):
            units[merge.name] = [value[field_name] for field_name in merge.fields]
        elif merge != APART and name in value:
            units[name] = value[name]
    return units


def _units_with_prefix(prefix: str, units: Units) -> Units:
    start = prefix + "/"
    return {unit[len(start) :]: value for unit, value in units.items() if unit.startswith(start)}


def _assemble(schema: Record, flat_values: Units, old: Mapping[str, object]) -> Units:
    """Rebuild a nested record, such as a sheet, from the flat dict that merging uses.

    For example, {"stat/cool": 1} becomes {"stats": {"cool": 1}}.

    Some fields are never merged, such as a character's position in the list of characters. These
    fields are copied from `old`, the record's previous version.
    """
    value: Units = {}
    for name, field in schema.fields.items():
        merge = field.merge
        if isinstance(merge, EachKey):
            parts = _units_with_prefix(merge.prefix, flat_values).items()
            kept = {key: part for key, part in parts if part != merge.defaults.get(key)}
            if kept or name not in schema.optional:
                value[name] = kept
        elif isinstance(merge, Together):
            value[name] = flat_values[merge.name][list(merge.fields).index(name)]
        elif merge == APART and name in old:
            value[name] = old[name]
        elif name in flat_values:
            value[name] = flat_values[name]
    return value


def with_units(campaign: Campaign, subject: str, units: Units) -> Campaign:
    """Return a copy of the campaign with one part replaced, such as a sheet or the ship.

    `subject` names the part, such as "ship" or "crew/ID". `units` holds the part's new values as a
    flat dict, such as {"name": "Mara", "stat/cool": 1, ...}. This is the form that `units_of`
    returns.

    If the part is a sheet and `units` is empty, the sheet is deleted.
    """
    collection, _, key = subject.partition("/")
    after = dict(_by_name(campaign))
    if subject == "ship":
        after["ship"] = _assemble(SHIP, units, {})
    elif not key:
        record = _RECORDS[subject]
        after = without(after, *record.names) | _assemble(record, units, campaign)
    else:
        sheets = after[collection]
        after[collection] = without(sheets, key)
        if units:
            old = sheets.get(key) or {"order": next_order(sheets)}
            after[collection][key] = _assemble(record_for(subject), units, old)
        after.update(_updated_rolls_and_choices(after, collection, key, units))
    return after  # type: ignore[return-value]


def _updated_rolls_and_choices(campaign: Units, collection: str, key: str, units: Units) -> Units:
    """Return the campaign fields that change when one person's rolls are replaced.

    Some of a person's data is stored outside their sheet. For a J Team character, this is their
    latest check. For a crew member, it is the rolls and choices that they have yet to make.

    `key` is the person's id, and `units` holds their new data. Everyone else's data is kept.
    """
    if collection == "characters":
        last_check = {key: units[LATEST]} if LATEST in units else {}
        return {"checks": without(campaign["checks"], key) | last_check}
    collections = {}
    for prefix, name in _OWED_BY_CREW:
        records = {
            owed_key: owed for owed_key, owed in campaign[name].items() if owed["member"] != key
        }
        for owed_for_one_move in _units_with_prefix(prefix, units).values():
            for owed_key, owed in owed_for_one_move.items():
                records[owed_key] = owed | {"member": key}
        collections[name] = records
    return collections
