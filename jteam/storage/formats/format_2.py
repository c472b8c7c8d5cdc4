"""A document of version 2, as one of version 3."""


def migrated(old: dict[str, object]) -> dict[str, object]:
    """Version 2 remembered only one unpaid job, as the id of whoever led it."""
    ship = old.get("ship")
    if not isinstance(ship, dict) or "unpaid" not in ship:
        return old
    return old | {"ship": ship | {"unpaid": [ship["unpaid"]]}}
