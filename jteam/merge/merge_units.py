"""Splitting a campaign into the units that are merged one by one, and putting it together again.

A *subject* is "campaign" (its name, switches and house rules), "ship", "fight", or one sheet, such
as "crew/ID". A *unit* is a part of a subject that is merged on its own, such as "credit" or
"skill/ID". The records' declarations say what the units are.
"""

from jteam.hints import Literal, Mapping
from jteam.play.records import CAMPAIGN, SHIP, Campaign, in_order, next_order, without
from jteam.play.schema import APART, EachKey, JsonObject, Keyed, Record, Together

Units = JsonObject
Collection = Literal["characters", "crew"]

COLLECTIONS: tuple[Collection, Collection] = ("characters", "crew")
EXISTS = "here"
"""The unit that every sheet has for as long as it is not deleted."""
LATEST = "latest"
"""The unit for the rolls that a screen is showing, which are not play to choose between."""

_FIGHT_FIELDS = ("fighters", "pairings", "encounters")
_RECORDS = {
    "campaign": Record(without(CAMPAIGN.fields, *_FIGHT_FIELDS), CAMPAIGN.optional),
    "fight": Record({name: CAMPAIGN.fields[name] for name in _FIGHT_FIELDS}),
    "ship": SHIP,
}
# What a crew member owes is stored beside their sheet, and merged with it: (unit, collection).
_DUES = (("owed", "owed"), ("choice", "choices"))


def is_sheet(subject: str) -> bool:
    return "/" in subject


def sheets_of(campaign: Campaign) -> list[str]:
    """Return the subject of each sheet, in order."""
    return [f"{name}/{key}" for name in COLLECTIONS for key, _ in in_order(campaign[name])]


def subjects_of(campaign: Campaign) -> list[str]:
    return ["campaign"] + sheets_of(campaign) + ["ship", "fight"]


def record_for(subject: str) -> Record:
    """Return the declaration that a subject's units follow."""
    if not is_sheet(subject):
        return _RECORDS[subject]
    sheets = CAMPAIGN.fields[subject.partition("/")[0]].shape
    record = sheets.item() if isinstance(sheets, Keyed) else None
    assert isinstance(record, Record)
    return record


def _by_name(campaign: Campaign) -> JsonObject:
    """Return the campaign, typed so that a part of it can be looked up by a name in a variable."""
    return campaign  # type: ignore[return-value]


def touched(before: Campaign, after: Campaign) -> list[str]:
    """Return the subjects that may differ. Commands share all that they leave alone."""
    subjects, old_parts, new_parts = set(), _by_name(before), _by_name(after)
    for name in CAMPAIGN.names:
        old, new = old_parts.get(name, ()), new_parts.get(name, ())
        if old is new or name == "checks":
            continue
        if name in COLLECTIONS:
            keys = [key for key in new if old.get(key) is not new[key]]
            keys += [key for key in old if key not in new]
            subjects.update([f"{name}/{key}" for key in keys])
        elif name in ("owed", "choices"):
            subjects.update(
                ["crew/" + due["member"] for dues in (old, new) for due in dues.values()]
            )
        elif name == "ship":
            subjects.add("ship")
        else:
            subjects.add("fight" if name in _FIGHT_FIELDS else "campaign")
    return sorted(subjects)


def units_of(whole: Campaign, subject: str) -> Units:
    """Return a subject's units by name. A sheet that the campaign lacks has none."""
    campaign = _by_name(whole)
    collection, _, key = subject.partition("/")
    if not key:
        return _split(_RECORDS[subject], campaign["ship"] if subject == "ship" else campaign)
    if key not in campaign[collection]:
        return {}
    units = _split(record_for(subject), campaign[collection][key])
    units[EXISTS] = True
    if collection == "crew":
        for prefix, name in _DUES:
            for due_key, due in campaign[name].items():
                if due["member"] == key:
                    units.setdefault(f"{prefix}/{due['move']}", {})[due_key] = due
    elif key in campaign["checks"]:
        units[LATEST] = campaign["checks"][key]
    return units


def _split(record: Record, value: Units) -> Units:
    units = {}
    for name, field in record.fields.items():
        merge = field.merge
        if isinstance(merge, EachKey):
            for key, part in (merge.defaults | value.get(name, {})).items():
                units[f"{merge.prefix}/{key}"] = part
        elif isinstance(merge, Together):
            units[merge.name] = [value[each] for each in merge.fields]
        elif merge != APART and name in value:
            units[name] = value[name]
    return units


def _under(prefix: str, units: Units) -> Units:
    start = prefix + "/"
    return {unit[len(start) :]: value for unit, value in units.items() if unit.startswith(start)}


def _joined(record: Record, units: Units, old: Mapping[str, object]) -> Units:
    """Return the record that has these units, keeping the `old` record's unmerged fields."""
    value: Units = {}
    for name, field in record.fields.items():
        merge = field.merge
        if isinstance(merge, EachKey):
            parts = _under(merge.prefix, units).items()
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
    """Return the campaign with these units for a subject. With none, a sheet is deleted."""
    collection, _, key = subject.partition("/")
    after = dict(_by_name(campaign))
    if subject == "ship":
        after["ship"] = _joined(SHIP, units, {})
    elif not key:
        record = _RECORDS[subject]
        after = without(after, *record.names) | _joined(record, units, campaign)
    else:
        sheets = after[collection]
        after[collection] = without(sheets, key)
        if units:
            old = sheets.get(key) or {"order": next_order(sheets)}
            after[collection][key] = _joined(record_for(subject), units, old)
        after.update(_kept_beside_sheet(after, collection, key, units))
    return after  # type: ignore[return-value]


def _kept_beside_sheet(campaign: Units, collection: str, key: str, units: Units) -> Units:
    """Return the other collections that hold some of a sheet's units, with those units in them."""
    if collection == "characters":
        last_check = {key: units[LATEST]} if LATEST in units else {}
        return {"checks": without(campaign["checks"], key) | last_check}
    collections = {}
    for prefix, name in _DUES:
        dues = {k: due for k, due in campaign[name].items() if due["member"] != key}
        for for_one_move in _under(prefix, units).values():
            dues.update({k: due | {"member": key} for k, due in for_one_move.items()})
        collections[name] = dues
    return collections
