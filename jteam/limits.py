"""The largest inputs that the site accepts. These limits are not rules of either game."""

MODIFIER = 30
TOTAL = 99  # of a roll, or on one of Space Crew's tracks
XP = 999
CREDIT = 999_999
HOURS = 48
NAME = 100
NOTES = 20_000
CHARACTERS = 300
SKILLS = 100
PICKS = 5  # complications for one move
SITUATION = 10  # the SG's bonus or penalty for a check
ALIKE = 30  # opponents of one kind
ENCOUNTERS = 100
HOUSE_RULES = 200
HOUSE_TEXT = 1_000
BONUS = 10  # the size of a named modifier
BONUS_NAME = 40
BONUSES = 20  # on one sheet, and offered in one game
LOG_ENTRIES = 2_000
LOG_NOTE = 2_000
CAMPAIGNS = 50
RESTORE_POINTS = 10
DAYS_DELETED = 30
SAVE_BYTES = 4_000_000
IMPORT_BYTES = 50_000_000
LINK_BYTES = 200_000  # before it is compressed
CHAT_LETTERS = 2_000  # in one message on Discord
TYPED = 200  # letters in a line that is parsed


def within(what: str, value: object, low: int, high: int) -> int:
    """Return `value` if it is a whole number from `low` to `high`, or else raise `ValueError`.

    `what` names the value in the error message, such as "The modifier".
    """
    if type(value) is not int:
        value = whole_number(what, value)
    if not low <= value <= high:
        raise ValueError(f"{what} must be from {low:,} to {high:,}, not {value}.")
    return value


def whole_number(what: str, value: object) -> int:
    """Return `value` if it is an integer, or else raise a `ValueError` that calls it `what`."""
    if not isinstance(value, int) or isinstance(value, bool):
        raise ValueError(f"{what} must be a whole number.")
    return value


def modifier(value: int, what: str = "The modifier") -> int:
    """Return `value` if it is a whole number within ±`MODIFIER`, or else raise `ValueError`."""
    return within(what, value, -MODIFIER, MODIFIER)
