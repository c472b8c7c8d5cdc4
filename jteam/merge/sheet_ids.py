"""Giving everyone in a copied campaign a new id, so that no link takes them for the originals."""

from jteam.hints import T
from jteam.play.common_records import PERSON
from jteam.play.records import Campaign, id_from
from jteam.play.schema import Keyed, Record, Shape


def new_ids(campaign: Campaign, seed: str) -> dict[str, str]:
    """Return a new id for each sheet, by its old id."""
    return {
        key: id_from(f"{seed} {key}") for key in set(campaign["characters"]) | set(campaign["crew"])
    }


def with_ids(shape: Shape, value: T, ids: dict[str, str]) -> T:
    """Return a campaign or a log entry with these ids in place of the old ones."""
    replaced: object = value
    if shape is PERSON and isinstance(value, str):
        replaced = ids.get(value, value)
    elif isinstance(shape, Keyed) and isinstance(value, list):
        replaced = [with_ids(shape.item(), item, ids) for item in value]
    elif isinstance(shape, Keyed) and isinstance(value, dict):
        replaced = {ids.get(k, k): with_ids(shape.item(), item, ids) for k, item in value.items()}
    elif isinstance(shape, Record) and isinstance(value, dict):
        fields = shape.fields
        replaced = {
            name: with_ids(fields[name].shape, part, ids) if name in fields else part
            for name, part in value.items()
        }
    return replaced  # type: ignore[return-value]
