"""The result of parsing one typed opponent, such as "Guard x2 +1", before defaults are added."""

from jteam.typing_compat import NotRequired, TypedDict


class FoeEntry(TypedDict):
    """One typed opponent, such as "Guard x2 +1". A missing attack or defence is None."""

    name: str
    count: int
    attack: "int | None"
    defence: "int | None"
    wounds: NotRequired[int]  # only from `parse_foes.read_with_wounds`
