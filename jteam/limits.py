"""The largest inputs that we accept. These are ours, not the games'."""

MODIFIER = 30
TOTAL = 99
XP = 999
CREDIT = 999_999
HOURS = 48
NAME = 100
NOTES = 20_000
CHARACTERS = 300
SKILLS = 100
PICKS = 5
SITUATION = 10
ALIKE = 30
ENCOUNTERS = 100
HOUSE_RULES = 200
HOUSE_TEXT = 1_000
BONUS = 10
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
TYPED = 200


def within(what: str, value: object, low: int, high: int) -> int:
    """Return `value` if it is a whole number from `low` to `high`, and refuse it otherwise."""
    if type(value) is not int:
        value = whole_number(what, value)
    if not low <= value <= high:
        raise ValueError(f"{what} must be from {low:,} to {high:,}, not {value}.")
    return value


def whole_number(what: str, value: object) -> int:
    if not isinstance(value, int) or isinstance(value, bool):
        raise ValueError(f"{what} must be a whole number.")
    return value


def modifier(value: int, what: str = "The modifier") -> int:
    return within(what, value, -MODIFIER, MODIFIER)
