"""The ready-made opponents that The J Team's pages offer. They are not in the original rules."""

from dataclasses import dataclass

from jteam import parsing


@dataclass(frozen=True)
class Opponent:
    """One kind of opponent, and how many of them usually turn up."""

    name: str
    count: int
    attack: int
    defence: int


OPPONENTS = {
    "ruffian": Opponent("Ruffian", count=3, attack=-1, defence=-1),
    "dog": Opponent("Guard dog", count=2, attack=0, defence=-1),
    "soldier": Opponent("Soldier", count=2, attack=0, defence=0),
    "raptor": Opponent("Raptor", count=2, attack=1, defence=-1),
    "robot": Opponent("Security robot", count=1, attack=-1, defence=2),
    "officer": Opponent("Officer", count=1, attack=1, defence=1),
    "bear": Opponent("Bear", count=1, attack=2, defence=0),
    "lizard": Opponent("Giant lizard", count=1, attack=2, defence=2),
}


def opponent(key: str) -> Opponent:
    """Return the ready-made opponent with this key, such as "dog", or raise `ValueError`."""
    if key not in OPPONENTS:
        known = parsing.listed(sorted(OPPONENTS), "and")
        raise ValueError(f"there is no opponent called {parsing.quoted(key)}. There are {known}.")
    return OPPONENTS[key]
