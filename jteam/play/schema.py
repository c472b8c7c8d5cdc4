"""Declaring the fields of stored records, and checking stored values against them.

A record, such as a character's sheet, is a `TypedDict`. Each field is annotated with a `Stored`
object, which gives the field's allowed values and its default. These annotations are used to check
the record when it is read or written. They also say how to merge two copies of the record.
"""

from jteam import parsing
from jteam.fields import Field
from jteam.typing_compat import Any, Mapping, Sequence, TypeAlias, declarations

Shape: TypeAlias = "Field[object] | Record | Keyed | Listed | OneOf"
JsonObject: TypeAlias = "dict[str, Any]"
Merge: TypeAlias = "str | EachKey | Together"

WHOLE = "whole"
"""Take the value from the side that changed it, and ask if both did."""
COUNTED = "counted"
"""Merge as `WHOLE` does, but keep each device's net change, so that the two can be added up."""
SUMMED = "summed"
"""Always add up both sides' changes to a count, without asking."""
APART = "apart"
"""Leave the field out when this record is merged."""

_ID_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_"


class EachKey:
    """Marks a dict field, such as a sheet's skills, whose entries are merged one by one.

    Two devices can then edit different skills without a conflict.

    Args:
        prefix: Names the entries during a merge. With "skill", the key "sword" becomes
            "skill/sword".
        defaults: The value to assume for each missing key. The merged dict omits entries that
            equal their default.
    """

    def __init__(self, prefix: str, defaults: Mapping[str, object] | None = None) -> None:
        self.prefix = prefix
        self.defaults = dict(defaults or {})


class Together:
    """Marks several fields that are merged as one value, such as the two kinds of fatigue.

    `name` is the name of the combined value. For fields that hold numbers, `largest_total` is the
    most that they may add up to after a merge.
    """

    def __init__(self, name: str, fields: Sequence[str], largest_total: int | None = None) -> None:
        self.name = name
        self.fields = fields
        self.largest_total = largest_total


class Stored:
    """The declaration of one stored field: its allowed values, its default and how it is merged.

    `shape` is the schema of the allowed values. A record that lacks the field gets the `default`.
    """

    def __init__(self, shape: Shape, default: object = None, merge: Merge = WHOLE) -> None:
        self.shape = shape
        self.default = default
        self.merge = merge


class Record:
    """The schema of a dictionary with named fields, of which the `optional` ones may be missing."""

    def __init__(self, fields: Mapping[str, Stored], optional: Sequence[str] = ()) -> None:
        self.fields = fields
        self.optional = optional
        self.names = sorted(fields)

    def field_kind(self, name: str) -> Field[object]:
        """Return the `Field`, such as a `Number` or a `Text`, that parses and checks field `name`.

        Raise `ValueError` if that field holds a record or a collection instead of a single value.
        """
        shape = self.fields[name].shape
        if isinstance(shape, (Record, Keyed, OneOf)):
            raise ValueError(f"The field {parsing.quoted(name)} is not a single value.")
        return shape

    def defaults(self) -> dict[str, object]:
        """Return the default of each field that has one."""
        fields = self.fields.items()
        return {name: field.default for name, field in fields if field.default is not None}


def record_of(typed_dict: object) -> Record:
    """Build a `Record` schema from a `TypedDict` whose fields are annotated with `Stored`."""
    fields = {}
    optional = []
    for name, (field, is_required) in declarations(typed_dict).items():
        assert isinstance(field, Stored)
        fields[name] = field
        if not is_required:
            optional.append(name)
    return Record(fields, optional)


class Keyed:
    """The schema of a dict that maps ids to values, such as a character's skills.

    The dict holds up to `most` values, and each must match the schema `item`. `what` is a plural
    noun for error messages, such as "skills".
    """

    def __init__(self, what: str, item: Shape, most: int) -> None:
        self.what = what
        self.item = item
        self.most = most


class Listed(Keyed):
    """The schema of a list of up to `most` values, which each match the schema `item`."""


class OneOf:
    """The schema of a dict that can be one of several kinds of record.

    `tag` names the field that says which kind it is. With the tag "kind", {"kind": "move", ...}
    must match `records["move"]`.
    """

    def __init__(self, tag: str, records: Mapping[str, Record]) -> None:
        self.tag = tag
        self.records = records

    def record_for(self, value: object) -> Record:
        """Return the schema for the kind of record that the dict `value` says it is.

        For example, if `self.tag` is "kind", then {"kind": "move", ...} gives
        `self.records["move"]`. Raise `ValueError` if the kind is missing or unknown.
        """
        tag = value.get(self.tag) if isinstance(value, dict) else None
        if not isinstance(tag, str) or tag not in self.records:
            raise ValueError(f"Its {self.tag} must be {parsing.listed(sorted(self.records))}.")
        return self.records[tag]


class ShapeError(ValueError):
    """Says what is wrong with a value in a stored record, and where that value is.

    For example, `ShapeError("It is missing.", "ship", "name")` means that `record["ship"]["name"]`
    is missing.
    """


def validate(shape: Shape, value: object, known: object = None) -> None:
    """Raise `ValueError` unless `value` matches the schema `shape`.

    Missing fields that have defaults are filled in, which changes `value` in place. To skip
    checking the parts that have not changed, pass an earlier, valid version as `known`.
    """
    if value is None:
        raise ValueError("It is missing.")
    if isinstance(shape, OneOf):
        shape = shape.record_for(value)
    if isinstance(shape, Record):
        parts = _fields_in(shape, value)
    elif isinstance(shape, Keyed):
        parts = _items_in(shape, value)
    else:
        shape.check(value)
        return
    known_parts = known if isinstance(known, dict) else {}
    for key, part_shape, part in parts:
        known_part = known_parts.get(key)
        is_same = part is known_part or (type(part) is str and part == known_part)
        if is_same and part is not None:
            continue
        if isinstance(shape, Keyed):
            checked_id(key)
        try:
            validate(part_shape, part, known_part)
        except ValueError as error:
            raise ShapeError(error.args[0], key, *error.args[1:]) from None


def _fields_in(record: Record, value: object) -> "list[tuple[str, Shape, object]]":
    """Return (name, schema, value) for each field of the dict `value`.

    Missing fields that have a default are added to `value` itself.
    """
    if not isinstance(value, dict):
        raise ValueError("It should be a record.")
    unknown = [name for name in value if name not in record.fields]
    if unknown:
        raise ValueError(f"It has an unknown part, {parsing.quoted(min(unknown))}.")
    parts = []
    for name in record.names:
        field = record.fields[name]
        if name not in value and field.default is not None:
            value[name] = field.default
        if name in value or name not in record.optional:
            parts.append((name, field.shape, value.get(name)))
    return parts


def _items_in(shape: Keyed, value: object) -> "list[tuple[str, Shape, object]]":
    """Return the key, schema and value of each item in a dictionary or a list."""
    if isinstance(shape, Listed):
        if not isinstance(value, list):
            raise ValueError("It should be a list.")
        value = {str(index): item for index, item in enumerate(value)}
    if not isinstance(value, dict):
        raise ValueError("It should be a record.")
    if len(value) > shape.most:
        raise ValueError(f"There is room for {shape.most:,} {shape.what}, not {len(value):,}.")
    return [(key, shape.item, item) for key, item in value.items()]


def is_valid(shape: Shape, value: object) -> bool:
    """Whether `value` matches the schema `shape`.

    This can change `value`: if a missing field has a default, that default is added to `value`
    itself.
    """
    try:
        validate(shape, value)
    except ValueError:
        return False
    return True


def checked_id(key: str) -> str:
    """Return `key` if it is a valid id, and otherwise raise `ValueError`.

    An id is 1 to 32 characters long, and uses only a-z, 0-9 and "_".
    """
    if not 0 < len(key) <= 32 or key.strip(_ID_LETTERS):
        raise ValueError(f"{parsing.quoted(key)} is not an id.")
    return key


def explain(error: ValueError) -> str:
    """Return a validation error as text with its path, such as "It is missing. (At ship/name.)"."""
    cause = str(error.args[0])
    return f"{cause} (At {'/'.join(error.args[1:])}.)" if error.args[1:] else cause
