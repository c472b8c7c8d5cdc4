"""Checks JSON against a shape: a `Field`, a dict of shapes, a `Keyed` or a `Listed`."""

from jteam import parsing
from jteam.fields import Field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Record = dict[str, Any]

_ID_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_"


class Keyed:
    """Records of one shape, by id."""

    def __init__(self, what: str, shape: "Any", most: int) -> None:
        self.what = what
        self.shape = shape
        self.most = most


class Listed(Keyed):
    """Values of one shape, in order."""


class Optional:
    """A field that a record may leave out."""

    def __init__(self, shape: Field) -> None:
        self.shape = shape


class ShapeError(ValueError):
    """Its arguments are the cause, then the keys that lead to it."""


def is_id(text: str) -> bool:
    return 0 < len(text) <= 32 and not text.strip(_ID_LETTERS)


def check(shape: "Any", value: "Any", known: "Any" = None) -> None:
    """Refuse a value of another shape. Parts that it shares with `known` are taken as sound."""
    if value is None:
        raise ValueError("It is missing.")
    shape = shape.shape if isinstance(shape, Optional) else shape
    if isinstance(shape, Field):
        shape.check(value)
        return
    known = known if isinstance(known, dict) else {}
    for key, part_shape, part in _parts(shape, value, known):
        if part is None or part is not known.get(key):
            try:
                check(part_shape, part, known.get(key))
            except ValueError as error:
                raise ShapeError(error.args[0], key, *error.args[1:]) from None


def _parts(shape: "Any", value: "Any", known: "Record") -> "list[tuple[str, Any, Any]]":
    kind: Any = list if isinstance(shape, Listed) else dict
    if type(value) is not kind:
        raise ValueError(f"It should be {'a list' if isinstance(shape, Listed) else 'a record'}.")
    if isinstance(shape, dict):
        unknown = [key for key in value if key not in shape]
        if unknown:
            raise ValueError(f"It has an unknown part, {parsing.quoted(min(unknown))}.")
        wanted = [key for key in shape if key in value or not isinstance(shape[key], Optional)]
        return [(key, shape[key], value.get(key)) for key in sorted(wanted)]
    if len(value) > shape.most:
        raise ValueError(f"There is room for {shape.most:,} {shape.what}, not {len(value):,}.")
    if isinstance(shape, Listed):
        return [(str(index), shape.shape, part) for index, part in enumerate(value)]
    fresh = [
        (key, shape.shape, p) for key, p in value.items() if p is None or p is not known.get(key)
    ]
    for key, _, _ in fresh:
        if not is_id(key):
            raise ValueError(f"{parsing.quoted(key)} is not an id.")
    return fresh


def explain(error: ValueError) -> str:
    """The cause of a refusal, and where in the document it lies."""
    cause = str(error.args[0])
    return f"{cause} (At {'/'.join(error.args[1:])}.)" if error.args[1:] else cause


def shape_at(shape: "Any", path: "Sequence[str]") -> "Any":
    for key in path:
        shape = shape.shape if isinstance(shape, Keyed) else shape[key]
    return shape


def known_parts(shape: "Any", value: "Any") -> "Any":
    """`value` without the parts that `shape` does not have."""
    if not isinstance(value, dict):
        return value
    if isinstance(shape, dict):
        return {key: known_parts(shape[key], value[key]) for key in value if key in shape}
    if isinstance(shape, Keyed):
        return {key: known_parts(shape.shape, part) for key, part in value.items()}
    return value
