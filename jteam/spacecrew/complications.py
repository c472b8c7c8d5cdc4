"""Space Crew's complications, which are the setbacks that a player picks after a weak roll.

This module also checks how a complication's harm or stress is shared out among the crew.
"""

from jteam import limits, parsing
from jteam.immutable_value import Value
from jteam.rulings import DEFAULTS, Rulings, checked
from jteam.spacecrew.rulings import REPEAT_COMPLICATION
from jteam.spacecrew.suffering import Track
from jteam.typing_compat import Sequence

OWN_SHARE = 1
"""The smallest share of a shared complication that you must take yourself."""


class Complication(Value):
    """A setback that a player picks after a weak roll, such as harm or damage to the ship.

    Args:
        track: What the setback gives points of: "harm", "stress", "jaded", or None for no points.
        amount: How many points it gives, or None if the MC (the referee) decides.
        shared: Whether the crew can share the points. If not, the player takes them all.
        credit: How much money it costs.
        gap: The name of a rule that this setback needs but the game lacks, or "". For example,
            ship damage has "repairs", because the game does not say how to repair a ship.
        mc_says_who: Whether the MC chooses who is harmed.
    """

    def __init__(
        self,
        name: str,
        title: str,
        text: str,
        track: Track | None = None,
        amount: int | None = 0,
        shared: bool = False,
        damages_ship: bool = False,
        wrecks_ship: bool = False,
        credit: int = 0,
        gap: str = "",
        mc_says_who: bool = False,
    ) -> None:
        self.name = name
        self.title = title
        self.text = text.format(amount)
        self.track = track
        self.amount = amount
        self.shared = shared
        self.damages_ship = damages_ship
        self.wrecks_ship = wrecks_ship
        self.credit = credit
        self.gap = gap
        self.mc_says_who = mc_says_who


_SHARE_OUT = f"Share out {{}} %s among yourself and the crew, at least {OWN_SHARE} to yourself."
_SUFFER = "You knowingly let others suffer, and take {} jaded. The MC says who is harmed."
_DAMAGED = "The ship is damaged, so you must roll Docking Issues later."
_WOUNDED = "Someone aboard is badly wounded. The MC says who."
ALL_COMPLICATIONS = (
    Complication("harm", "Harm", _SHARE_OUT % "harm", "harm", 4, shared=True),
    Complication("stress", "Stress", _SHARE_OUT % "stress", "stress", 3, shared=True),
    Complication("jaded", "Let others suffer", _SUFFER, "jaded", 2, mc_says_who=True),
    Complication("ship", "Ship damage", _DAMAGED, damages_ship=True, gap="repairs"),
    Complication(
        "wounded",
        "Someone is wounded",
        _WOUNDED,
        track="harm",
        amount=None,
        shared=True,
        gap="badly_wounded",
        mc_says_who=True,
    ),
)
COMPLICATIONS = {each.name: each for each in ALL_COMPLICATIONS}
"""The complications by name: harm, stress, jaded, ship and wounded."""

NAMES = tuple([each.name for each in ALL_COMPLICATIONS])


def check_picks(picks: Sequence[str], rulings: Rulings = DEFAULTS) -> None:
    """Raise `ValueError` for an unknown complication, or for a repeat that `rulings` forbid."""
    picks = parsing.each_of_kind("The picks", picks, str)
    check_repeats([parsing.choice("A complication", pick, NAMES) for pick in picks], rulings)


def check_repeats(names: Sequence[str], rulings: Rulings) -> None:
    """Raise `ValueError` if the same complication is picked twice, unless `rulings` allow that."""
    if checked(rulings)[REPEAT_COMPLICATION] == "no" and len(set(names)) < len(names):
        raise ValueError("Two complications means two different ones.")


def gains(name: str | Complication, shares: Sequence[int]) -> list[int]:
    """Return the harm, stress or jaded that each crew member takes from a complication.

    `shares` is the proposed split, starting with the player who picked the complication. A split
    that breaks the rules raises `ValueError`.

    Examples:
        >>> gains("harm", [1, 3, 0])
        [1, 3, 0]
        >>> gains("harm", [0, 4])
        Traceback (most recent call last):
        ValueError: Take at least 1 harm yourself.
    """
    if isinstance(name, Complication):
        picked = name
    else:
        picked = COMPLICATIONS[parsing.choice("A complication", name, NAMES)]
    shares = parsing.each_of_kind("The shares", shares, int)
    total = sum([limits.within("A share", share, 0, limits.TOTAL) for share in shares])
    if not picked.shared:
        return [picked.amount or 0] + [0] * (len(shares) - 1)
    if picked.amount is not None:
        if total != picked.amount:
            raise ValueError(f"Share out exactly {picked.amount} {picked.track}: this is {total}.")
        if shares[0] < OWN_SHARE:
            raise ValueError(f"Take at least {OWN_SHARE} {picked.track} yourself.")
    return list(shares)
