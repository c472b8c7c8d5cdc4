"""Gives new ids to the character sheets in a duplicated campaign.

A shared link finds its sheet by id. If the duplicate kept the original's ids, a link could update
the sheet in the wrong campaign.
"""

from jteam.play.data_types_for_both_games import PERSON
from jteam.play.records import Campaign, id_from
from jteam.play.schema import Keyed, Record, Shape
from jteam.typing_compat import T


def new_ids(campaign: Campaign, seed: str) -> dict[str, str]:
    """Return a dict that maps the id of each character and crew member to a new id."""
    old_ids = set(campaign["characters"]) | set(campaign["crew"])
    return {old_id: id_from(f"{seed} {old_id}") for old_id in old_ids}


def with_ids(shape: Shape, value: T, ids: dict[str, str]) -> T:
    """Return `value`, a campaign or a log entry, with people's old ids replaced by new ids.

    `ids` maps each old id to its new id. `shape` is the schema of `value`, which says where in it
    the ids are.
    """
    replaced: object = value
    if shape is PERSON and isinstance(value, str):
        replaced = ids.get(value, value)
    elif isinstance(shape, Keyed) and isinstance(value, list):
        replaced = [with_ids(shape.item, item, ids) for item in value]
    elif isinstance(shape, Keyed) and isinstance(value, dict):
        replaced = {
            ids.get(key, key): with_ids(shape.item, item, ids) for key, item in value.items()
        }
    elif isinstance(shape, Record) and isinstance(value, dict):
        fields = shape.fields
        replaced = {
            name: with_ids(fields[name].shape, part, ids) if name in fields else part
            for name, part in value.items()
        }
    return replaced  # type: ignore[return-value]
