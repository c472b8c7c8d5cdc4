"""What the SG's pick for boxcars means for a check's dice and for its log entry."""

from jteam.dice import Roll

PICK_LABEL = "On boxcars, the SG picks"
PICK_UNDO_LABEL = "The SG’s pick for boxcars"
PICKS_WITHOUT_A_DIE = {"automatic": "an automatic success", "unusual": "an unusual success"}


def dice_that_count(rolled: Roll, boxcars: str) -> Roll:
    """Return the roll without its extra die, unless the SG picked the extra die for boxcars."""
    return Roll(rolled.natural) if rolled.boxcars and boxcars != "extra_die" else rolled


def boxcars_lines(rolled: Roll, boxcars: str) -> list[str]:
    """Return a line for the log if the SG's pick, and not the total, decided a check."""
    if rolled.boxcars and boxcars in PICKS_WITHOUT_A_DIE:
        return [f"Boxcars: the SG picked {PICKS_WITHOUT_A_DIE[boxcars]}"]
    return []
