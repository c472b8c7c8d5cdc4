"""How a double six ("boxcars") affects a check's dice and its log entry.

The referee (the SG) picks what boxcars do: add an extra die, succeed automatically, or give an
unusual success.
"""

from jteam.dice import Roll

PICK_LABEL = "On boxcars, the SG picks"
PICK_UNDO_LABEL = "The SG’s pick for boxcars"
PICKS_WITHOUT_A_DIE = {"automatic": "an automatic success", "unusual": "an unusual success"}


def dice_that_count(rolled: Roll, boxcars: str) -> Roll:
    """Return the dice that count towards a check's total.

    `boxcars` is what the referee chose for a double six to do. Unless that is "extra_die", a double
    six loses any third die that was rolled with it. Any other roll is returned unchanged.
    """
    return Roll(rolled.natural) if rolled.boxcars and boxcars != "extra_die" else rolled


def boxcars_lines(rolled: Roll, boxcars: str) -> list[str]:
    """Return a log line that says what the referee chose for a double six ("boxcars") to do.

    The list is empty if the roll is not a double six, or if the choice was to add an extra die.
    """
    if rolled.boxcars and boxcars in PICKS_WITHOUT_A_DIE:
        return [f"Boxcars: the SG picked {PICKS_WITHOUT_A_DIE[boxcars]}"]
    return []
