"""Helpers for writing the schemas of older save formats.

These schemas check only field names and types. They use none of the present limits, such as the
longest name, because those may change. Limits are checked after conversion to the current format.
"""

from jteam.fields import Flag, Number, Text
from jteam.play.schema import Keyed, Listed, Record, Shape, Stored
from jteam.typing_compat import Mapping

TEXT = Text("Text", 100_000)
NUMBER = Number("A number", -(10**14), 10**14)
FLAG = Flag("It")


def record(
    required: "Mapping[str, Shape]", optional: "Mapping[str, Shape] | None" = None
) -> Record:
    """Return the schema of a dict with these required and optional fields."""
    shapes = dict(required) | dict(optional or {})
    return Record({name: Stored(shape) for name, shape in shapes.items()}, list(optional or ()))


def by_id(item: Shape) -> Keyed:
    """Return the schema of a dict whose keys are ids, and whose values each match `item`."""
    return Keyed("records", item, 5_000)


def listed(item: Shape) -> Listed:
    """Return the schema of a list whose values each match the schema `item`."""
    return Listed("items", item, 5_000)
