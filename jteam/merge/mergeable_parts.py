"""Splits a campaign into small values for merging, and rebuilds it from those values.

A campaign is first split into *parts*:

- "characters/ID" or "crew/ID" is one person's sheet.
- "ship" is the ship, and "fight" is the fight.
- "campaign" is the rest, such as the campaign's name and rules.

Each part is then split into *fields*, such as "credit" or "skill/ID", which are merged one at a
time. The `merge` options in the campaign's schema say where to split.
"""

from jteam.play.records import CAMPAIGN, SHIP, Campaign, in_order, next_order, without
from jteam.play.schema import APART, EachKey, JsonObject, Keyed, Record, Together
from jteam.typing_compat import Literal, Mapping

FieldValues = JsonObject
Collection = Literal["characters", "crew"]

COLLECTIONS: tuple[Collection, Collection] = ("characters", "crew")
EXISTS = "here"
"""The field that stands for a sheet's existence. Deleting the sheet is a change to this field."""
LATEST = "latest"
"""The field for the last rolls that a screen shows. A merge takes the newer without asking."""

_FIGHT_FIELDS = ("fighters", "pairings", "encounters")
_RECORDS = {
    "campaign": Record(without(CAMPAIGN.fields, *_FIGHT_FIELDS), CAMPAIGN.optional),
    "fight": Record({name: CAMPAIGN.fields[name] for name in _FIGHT_FIELDS}),
    "ship": SHIP,
}
# The rolls and choices that a crew member owes are stored outside their sheet, but are merged as
# part of it. Each pair is the prefix of those fields, and the collection that stores them.
_OWED_BY_CREW = (("owed", "owed"), ("choice", "choices"))


def is_sheet(part: str) -> bool:
    """Return whether `part` names someone's sheet, as "crew/ID" does and "ship" does not."""
    return "/" in part


def sheets_of(campaign: Campaign) -> list[str]:
    """Return a path, such as "characters/ID" or "crew/ID", for each sheet in a campaign."""
    return [f"{name}/{key}" for name in COLLECTIONS for key, _ in in_order(campaign[name])]


def parts_of(campaign: Campaign) -> list[str]:
    """Return the names of a campaign's parts, such as ["campaign", "crew/ID", "ship", "fight"]."""
    return ["campaign"] + sheets_of(campaign) + ["ship", "fight"]


def record_for(part: str) -> Record:
    """Return the schema for one part of a campaign, such as "ship" or "crew/ID"."""
    if not is_sheet(part):
        return _RECORDS[part]
    sheets = CAMPAIGN.fields[part.partition("/")[0]].shape
    record = sheets.item if isinstance(sheets, Keyed) else None
    assert isinstance(record, Record)
    return record


def _as_plain_dict(campaign: Campaign) -> JsonObject:
    """Return the same campaign, typed as a plain dict so that mypy allows `campaign[name]`."""
    return campaign  # type: ignore[return-value]


def changed_parts(before: Campaign, after: Campaign) -> list[str]:
    """Return the parts of a campaign that may have changed, such as ["crew/ID", "ship"]."""
    parts = set()
    old_data = _as_plain_dict(before)
    new_data = _as_plain_dict(after)
    for name in CAMPAIGN.names:
        old = old_data.get(name, ())
        new = new_data.get(name, ())
        # `is` is enough, because a campaign is never edited in place. Each change makes a new
        # campaign, which shares its unchanged data with the old campaign.
        if old is new or name == "checks":
            continue
        if name in COLLECTIONS:
            keys = [key for key in new if old.get(key) is not new[key]]
            keys += [key for key in old if key not in new]
            parts.update([f"{name}/{key}" for key in keys])
        elif name in ("owed", "choices"):
            for records in (old, new):
                parts.update(["crew/" + owed["member"] for owed in records.values()])
        elif name == "ship":
            parts.add("ship")
        else:
            parts.add("fight" if name in _FIGHT_FIELDS else "campaign")
    return sorted(parts)


def values_of(source: Campaign, part: str) -> FieldValues:
    """Return one part of a campaign, such as "crew/ID", as a flat dict of the values to merge.

    For example, {"name": "Mara", "credit": 5, "stat/cool": 1, ...}. A missing sheet gives {}.
    """
    campaign = _as_plain_dict(source)
    collection, _, key = part.partition("/")
    if not key:
        return _split(_RECORDS[part], campaign["ship"] if part == "ship" else campaign)
    if key not in campaign[collection]:
        return {}
    values = _split(record_for(part), campaign[collection][key])
    values[EXISTS] = True
    if collection == "crew":
        for prefix, name in _OWED_BY_CREW:
            for owed_key, owed in campaign[name].items():
                if owed["member"] == key:
                    values.setdefault(f"{prefix}/{owed['move']}", {})[owed_key] = owed
    elif key in campaign["checks"]:
        values[LATEST] = campaign["checks"][key]
    return values


def _split(record: Record, value: FieldValues) -> FieldValues:
    """Flatten a stored record into the values to merge, such as {"harm": 2, "stat/cool": 1}."""
    values = {}
    for name, declared in record.fields.items():
        merge = declared.merge
        if isinstance(merge, EachKey):
            for key, item in (merge.defaults | value.get(name, {})).items():
                values[f"{merge.prefix}/{key}"] = item
        elif isinstance(merge, Together):
            values[merge.name] = [value[field_name] for field_name in merge.fields]
        elif merge != APART and name in value:
            values[name] = value[name]
    return values


def _values_with_prefix(prefix: str, values: FieldValues) -> FieldValues:
    start = prefix + "/"
    return {
        field[len(start) :]: value for field, value in values.items() if field.startswith(start)
    }


def _assemble(schema: Record, values: FieldValues, old: Mapping[str, object]) -> FieldValues:
    """Rebuild a stored record, such as a sheet, from a flat dict of its values.

    For example, {"stat/cool": 1} becomes {"stats": {"cool": 1}}. Fields that are not merged, such
    as a sheet's position in a list, are copied from the `old` record.
    """
    value: FieldValues = {}
    for name, declared in schema.fields.items():
        merge = declared.merge
        if isinstance(merge, EachKey):
            items = _values_with_prefix(merge.prefix, values).items()
            kept = {key: item for key, item in items if item != merge.defaults.get(key)}
            if kept or name not in schema.optional:
                value[name] = kept
        elif isinstance(merge, Together):
            value[name] = values[merge.name][list(merge.fields).index(name)]
        elif merge == APART and name in old:
            value[name] = old[name]
        elif name in values:
            value[name] = values[name]
    return value


def with_part(campaign: Campaign, part: str, values: FieldValues) -> Campaign:
    """Return a copy of the campaign with one part, such as "ship" or "crew/ID", replaced.

    `values` is the part's new data, such as {"name": "Mara", "stat/cool": 1, ...}. To delete a
    character sheet, pass {}.
    """
    collection, _, key = part.partition("/")
    after = dict(_as_plain_dict(campaign))
    if part == "ship":
        after["ship"] = _assemble(SHIP, values, {})
    elif not key:
        record = _RECORDS[part]
        after = without(after, *record.names) | _assemble(record, values, campaign)
    else:
        sheets = after[collection]
        after[collection] = without(sheets, key)
        if values:
            old = sheets.get(key) or {"order": next_order(sheets)}
            after[collection][key] = _assemble(record_for(part), values, old)
        after.update(_updated_rolls_and_choices(after, collection, key, values))
    return after  # type: ignore[return-value]


def _updated_rolls_and_choices(
    campaign: FieldValues, collection: str, key: str, values: FieldValues
) -> FieldValues:
    """Return the campaign's records about one person that are stored outside their sheet.

    They are a character's last check, or the rolls and choices that a crew member has yet to make.
    The records for the person `key` are replaced by those in `values`.
    """
    if collection == "characters":
        last_check = {key: values[LATEST]} if LATEST in values else {}
        return {"checks": without(campaign["checks"], key) | last_check}
    collections = {}
    for prefix, name in _OWED_BY_CREW:
        records = {
            owed_key: owed for owed_key, owed in campaign[name].items() if owed["member"] != key
        }
        for owed_for_one_move in _values_with_prefix(prefix, values).values():
            for owed_key, owed in owed_for_one_move.items():
                records[owed_key] = owed | {"member": key}
        collections[name] = records
    return collections
