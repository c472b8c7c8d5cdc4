"""Splitting a campaign into small values, such as one person's credit, and rebuilding it from them.

Two copies of a campaign are merged one value at a time, and this package calls each value a *unit*.
A unit has a name, such as "credit" or "skill/ID". Its owner is called its *subject*, and is one
sheet (such as "crew/ID"), "ship", "fight", or "campaign" for the name and the rules. The `merge`
option in each stored field's declaration says how the field is split.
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
    """Return the names of the campaign's parts that may have changed, such as ["crew/ID", "ship"].

    Records are compared with `is`, not `==`. That works because a command reuses every record that
    it does not change.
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


def _assemble(record: Record, units: Units, old: Mapping[str, object]) -> Units:
    """Rebuild a stored record from a flat dict of values, such as {"harm": 2, "stat/cool": 1}.

    Some fields are never in the dict, such as a sheet's place in its list. Those fields are
    declared `APART`, and are copied from the `old` record.
    """
    value: Units = {}
    for name, field in record.fields.items():
        merge = field.merge
        if isinstance(merge, EachKey):
            parts = _units_with_prefix(merge.prefix, units).items()
            kept = {key: part for key, part in parts if part != merge.defaults.get(key)}
            if kept or name not in record.optional:
                value[name] = kept
        elif isinstance(merge, Together):
            value[name] = units[merge.name][list(merge.fields).index(name)]
        elif merge == APART and name in old:
            value[name] = old[name]
        elif name in units:
            value[name] = units[name]
    return value


def with_units(campaign: Campaign, subject: str, units: Units) -> Campaign:
    """Return the campaign with one part, such as "crew/ID", rebuilt from a flat dict of values.

    `units` is a dict like those that `units_of` returns. An empty dict deletes a sheet.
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
        after.update(_collections_outside_sheet(after, collection, key, units))
    return after  # type: ignore[return-value]


def _collections_outside_sheet(campaign: Units, collection: str, key: str, units: Units) -> Units:
    """Rebuild the parts of a campaign that store a person's data outside their sheet.

    For a J Team character, return {"checks": ...}. For a crew member, return {"owed": ...,
    "choices": ...}. The entries for the person `key` come from `units`. Other entries are kept.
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
