"""The record for one kind of opponent as it was typed, before default modifiers are filled in."""

from jteam.hints import TypedDict


class FoeEntry(TypedDict):
    """One kind of opponent. An attack or a defence that the line does not give is None."""

    name: str
    count: int
    attack: "int | None"
    defence: "int | None"
