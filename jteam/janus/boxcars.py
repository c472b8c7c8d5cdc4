"""How a double six ("boxcars") affects a check's dice and its log entry.

The referee (the SG) picks what boxcars do: add an extra die, succeed automatically, or give an
unusual success.
"""

from jteam.dice import Roll

PICK_LABEL = "On boxcars, the SG picks"
PICK_UNDO_LABEL = "The SG’s pick for boxcars"
PICKS_WITHOUT_A_DIE = {"automatic": "an automatic success", "unusual": "an unusual success"}


def dice_that_count(rolled: Roll, boxcars: str) -> Roll:
    """Return a check's dice, without the third die if that die does not count.

    `boxcars` is the referee's choice of what a double six does. The third die counts only if the
    choice is "extra_die".
    """
    return Roll(rolled.natural) if rolled.boxcars and boxcars != "extra_die" else rolled


def boxcars_lines(rolled: Roll, boxcars: str) -> list[str]:
    """Return a list of one log line, such as "Boxcars: the SG picked an automatic success".

    `boxcars` is the referee's choice of what a double six does. The list is empty if the choice is
    "extra_die", or if the roll is not a double six.
    """
    if rolled.boxcars and boxcars in PICKS_WITHOUT_A_DIE:
        return [f"Boxcars: the SG picked {PICKS_WITHOUT_A_DIE[boxcars]}"]
    return []
