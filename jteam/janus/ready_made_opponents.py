"""The ready-made opponents that The J Team's pages offer. They are not in the original rules."""

BUNDLE = "charts"  # In the browser, only a question about an encounter needs these.


class Opponent:
    """One kind of opponent, and how many of them usually turn up."""

    def __init__(self, name: str, count: int, attack: int, defence: int) -> None:
        self.name = name
        self.count = count
        self.attack = attack
        self.defence = defence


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

BY_NAME = OPPONENTS | {each.name.lower(): each for each in OPPONENTS.values()}
"""The opponents by every lower-case name that a reader might type, such as "guard dog"."""
