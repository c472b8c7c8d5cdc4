"""Decides when a character's harm, stress or jaded is high enough to force a Suffering roll."""

from jteam import limits, parsing
from jteam.rulings import DEFAULTS, Rulings, checked
from jteam.spacecrew.rulings import SUFFERING_TRIGGER
from jteam.typing_compat import Literal

Track = Literal["harm", "stress", "jaded"]

TRACKS: tuple[Track, ...] = ("harm", "stress", "jaded")
THRESHOLDS = {"harm": 5, "stress": 4, "jaded": 3}
"""The running total at which each track calls for its move."""


def owes_roll(track: str, before: int, gain: int, rulings: Rulings = DEFAULTS) -> bool:
    """Whether a rise in one of a character's tracks, such as stress, calls for a Suffering roll.

    The track stood at `before`, and rose by `gain`. By default, a roll is owed only when the track
    climbs to its threshold from below. The threshold for stress is 4.

    Examples:
        >>> owes_roll("stress", 3, 1), owes_roll("stress", 4, 1)
        (True, False)
        >>> owes_roll("stress", 4, 1, Rulings(suffering_trigger="every_gain"))
        True
    """
    threshold = THRESHOLDS[parsing.choice("The track", track, TRACKS)]
    limits.within(f"The {track} marked", before, 0, limits.TOTAL)
    every_gain = checked(rulings)[SUFFERING_TRIGGER] == "every_gain"
    if limits.whole_number("The gain", gain) <= 0 or before + gain < threshold:
        return False
    return before < threshold or every_gain
