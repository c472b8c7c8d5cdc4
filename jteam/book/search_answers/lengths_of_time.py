"""Reads a length of time in the middle of a query, such as "7h30" or "half an hour"."""

from jteam.book.search_answers import english_vocabulary
from jteam.line_tokenizer import Token
from jteam.typing_compat import Sequence

_SHAPES = {
    "N and a half H": ((60,), 30),
    "N H and a half": ((60,), 30),
    "N H and N M": ((60, 1), 0),
    "a H and a half": ((), 90),
    "a quarter of a H": ((), 15),
    "quarter of a H": ((), 15),
    "a H and N M": ((1,), 60),
    "H and a half": ((), 90),
    "N H N M": ((60, 1), 0),
    "N : N H": ((60, 1), 0),
    "N half H": ((60,), 30),
    "N H N": ((60, 1), 0),
    "N : N": ((60, 1), 0),
    "a half H": ((), 30),
    "half a H": ((), 30),
    "half H": ((), 30),
    "N H": ((60,), 0),
    "N M": ((1,), 0),
    "a H": ((), 60),
    "a M": ((), 1),
}
"""For each way of writing a time: the minutes that each number N is worth, and any more minutes."""

_LONGEST_SHAPE = 5
_SYMBOLS = {word: word for word in ("a", "and", "half", "quarter", "of", ":")}
_SYMBOLS |= {"an": "a", "½": "half"}
_SYMBOLS |= dict.fromkeys(english_vocabulary.HOURS, "H") | dict.fromkeys(
    english_vocabulary.MINUTES, "M"
)


def _has_plausible_minutes(shape: str, numbers: Sequence[Token]) -> bool:
    """Whether a time's minutes are believable, as in "7h30" but not "7h 2 torches".

    `shape` is the pattern of the words, such as "N H N" (number, hours, number) for "7h30".
    """
    # In these shapes no word such as "minutes" follows, so the number might mean something else.
    if shape in ("N H N", "N : N", "N : N H"):
        minutes = numbers[1].text
        return len(minutes) == 2 and minutes < "60" and (numbers[1].joined or minutes >= "10")
    return True


def _whole_if_possible(number: float) -> str:
    return str(int(number)) if number == int(number) else f"{number:.2f}"


def read(tokens: Sequence[Token], start: int) -> tuple[str, str, int] | None:
    """Read the length of time that begins at `tokens[start]`, or return None if none does.

    The result gives the same time in two units, and then the index of the next token. For example,
    the three tokens of "7h30" give ("7:30", "450", 3), as 7:30 hours is 450 minutes.
    """
    symbols = []
    for token in tokens[start : start + _LONGEST_SHAPE]:
        symbol = (
            "N" if token.kind == "number" and len(token.text) < 10 else _SYMBOLS.get(token.text)
        )
        if not symbol:
            break
        symbols.append(symbol)
    for length in range(len(symbols), 1, -1):
        shape = " ".join(symbols[:length])
        if shape not in _SHAPES:
            continue
        numbers = [token for token in tokens[start : start + length] if token.kind == "number"]
        if _has_plausible_minutes(shape, numbers):
            worths, more = _SHAPES[shape]
            minutes = more + sum([float(n.text) * worth for n, worth in zip(numbers, worths)])
            # Plain hours stay as typed, so that a field can still refuse "7.30" as unclear.
            hours = numbers[0].text if shape == "N H" else _as_a_clock(int(minutes))
            return hours, _whole_if_possible(minutes), start + length
    return None


def _as_a_clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}" if minutes % 60 else str(minutes // 60)
