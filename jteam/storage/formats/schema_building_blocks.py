"""The building blocks for the schema of a released format.

A frozen schema says which parts a document has, and of what kind. It borrows no limit from the
present rules, which may change. Those limits are checked once the document has been migrated.
"""

from jteam.fields import Flag, Number, Text
from jteam.hints import Mapping
from jteam.play.schema import Keyed, Listed, Record, Shape, Stored

TEXT = Text("Text", 100_000)
NUMBER = Number("A number", -(10**14), 10**14)
FLAG = Flag("It")


def record(
    required: "Mapping[str, Shape]", optional: "Mapping[str, Shape] | None" = None
) -> Record:
    """Return the shape of a record with these required and optional fields."""
    shapes = dict(required) | dict(optional or {})
    return Record({name: Stored(shape) for name, shape in shapes.items()}, list(optional or ()))


def by_id(item: Shape) -> Keyed:
    """Return the shape of a dict of items, keyed by id."""
    return Keyed("records", item, 5_000)


def listed(item: Shape) -> Listed:
    """Return the shape of a list of items."""
    return Listed("items", item, 5_000)
