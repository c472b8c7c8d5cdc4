"""How a stored field is declared: its shape, its default and its way of merging.

A record is a `TypedDict` whose fields are each annotated with a `Stored`. That one declaration
gives the record's type, checks it when it is read or written, and tells two copies how to merge it.
"""

from jteam import parsing
from jteam.fields import Field
from jteam.hints import Any, Callable, Mapping, Sequence, TypeAlias, declarations

Shape: TypeAlias = "Field[object] | Record | Keyed | Listed | OneOf"
JsonObject: TypeAlias = "dict[str, Any]"
Merge: TypeAlias = "str | EachKey | Together"

WHOLE = "whole"
"""Take the value from the side that changed it, and ask if both did."""
COUNTED = "counted"
"""The same, but keep each device's net change, so that both changes can be added up."""
SUMMED = "summed"
"""A count whose changes are always added up, with no question."""
APART = "apart"
"""Not merged as a part of this record."""

_ID_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_"


class EachKey:
    """Merge each key of the field on its own, as the unit "PREFIX/KEY".

    A key that has its value in `defaults` is left out of the stored field.
    """

    def __init__(self, prefix: str, defaults: Mapping[str, object] | None = None) -> None:
        self.prefix, self.defaults = prefix, dict(defaults or {})


class Together:
    """Merge several fields as the one unit `name`, because they make sense only together.

    If they have a `largest_total`, they are counts whose sum cannot pass it.
    """

    def __init__(self, name: str, fields: Sequence[str], largest_total: int | None = None) -> None:
        self.name, self.fields, self.largest_total = name, fields, largest_total


class Stored:
    """One field of a record. A stored record that lacks the field is given its `default`."""

    def __init__(self, shape: Shape, default: object = None, merge: Merge = WHOLE) -> None:
        self.shape, self.default, self.merge = shape, default, merge


class Record:
    """Named fields, of which the `optional` ones may be left out."""

    def __init__(self, fields: Mapping[str, Stored], optional: Sequence[str] = ()) -> None:
        self.fields, self.optional, self.names = fields, optional, sorted(fields)

    def field_kind(self, name: str) -> Field[object]:
        """Return the kind of value that a plain field holds, which can read it from typed text."""
        shape = self.fields[name].shape
        if isinstance(shape, (Record, Keyed, OneOf)):
            raise ValueError(f"The field {parsing.quoted(name)} is not a single value.")
        return shape

    def defaults(self) -> dict[str, object]:
        """Return the default of each field that has one."""
        fields = self.fields.items()
        return {name: field.default for name, field in fields if field.default is not None}


def record_of(typed_dict: object) -> Record:
    """Return the shape that a `TypedDict` declares."""
    fields, optional = {}, []
    for name, (field, is_required) in declarations(typed_dict).items():
        assert isinstance(field, Stored)
        fields[name] = field
        if not is_required:
            optional.append(name)
    return Record(fields, optional)


class Keyed:
    """Up to `most` values of one shape, by id. `what` names them in a refusal.

    The shape may be given as a function, so that its module loads only when there is such a value.
    """

    def __init__(self, what: str, item: "Shape | Callable[[], Shape]", most: int) -> None:
        self.what, self._item, self.most = what, item, most

    def item(self) -> Shape:
        if callable(self._item):
            self._item = self._item()
        return self._item


class Listed(Keyed):
    """Up to `most` values of one shape, in a list."""


class OneOf:
    """A record whose shape depends on its field `tag`."""

    def __init__(self, tag: str, records: Mapping[str, Record]) -> None:
        self.tag, self.records = tag, records

    def record_for(self, value: object) -> Record:
        tag = value.get(self.tag) if isinstance(value, dict) else None
        if not isinstance(tag, str) or tag not in self.records:
            raise ValueError(f"Its {self.tag} must be {parsing.listed(sorted(self.records))}.")
        return self.records[tag]


class ShapeError(ValueError):
    """Its arguments are the cause, and then the keys that lead to the value at fault."""


def validate(shape: Shape, value: object, known: object = None) -> None:
    """Refuse a value of another shape, and give its records any default that they lack.

    Parts that the value shares with `known`, an earlier valid value, are not checked again.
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
        is_known = is_same and part is not None
        if is_known:
            continue
        if isinstance(shape, Keyed):
            checked_id(key)
        try:
            validate(part_shape, part, known_part)
        except ValueError as error:
            raise ShapeError(error.args[0], key, *error.args[1:]) from None


def _fields_in(record: Record, value: object) -> "list[tuple[str, Shape, object]]":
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
    if isinstance(shape, Listed):
        if not isinstance(value, list):
            raise ValueError("It should be a list.")
        value = {str(index): item for index, item in enumerate(value)}
    if not isinstance(value, dict):
        raise ValueError("It should be a record.")
    if len(value) > shape.most:
        raise ValueError(f"There is room for {shape.most:,} {shape.what}, not {len(value):,}.")
    return [(key, shape.item(), item) for key, item in value.items()]


def is_valid(shape: Shape, value: object) -> bool:
    try:
        validate(shape, value)
    except ValueError:
        return False
    return True


def checked_id(key: str) -> str:
    if not 0 < len(key) <= 32 or key.strip(_ID_LETTERS):
        raise ValueError(f"{parsing.quoted(key)} is not an id.")
    return key


def explain(error: ValueError) -> str:
    """Return the cause of a refusal, and where in the document it lies."""
    cause = str(error.args[0])
    return f"{cause} (At {'/'.join(error.args[1:])}.)" if error.args[1:] else cause
